# shellcheck shell=bash
# Finds or installs the tools. They live in the user's cache, so a fresh clone reuses them.
#
# These scripts keep to bash 3.2 and to options that BSD tools have too, as macOS needs.

CACHE=${AUGURY_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/augury}
WASM=wasm32-unknown-unknown
RUST_VERSION=$(sed -n 's/^rust-version = "\(1\.[0-9]*\).*/\1/p' Cargo.toml)
TRUNK_VERSION=0.21.14
# shellcheck disable=SC2034 # Read by build.sh.
BINARYEN_VERSION=121

say() { printf '\n==> %s (%ss)\n' "$*" "$SECONDS" >&2; }
has() { command -v "$1" >/dev/null; }
fail() {
  echo "x: $*" >&2
  exit 1
}

# Puts the conda-forge environment that tools/$1.yml describes first on PATH.
use_conda() {
  local prefix
  prefix=$CACHE/$1-$(cksum <"tools/$1.yml" | cut -d' ' -f1)
  if [[ ! -e $prefix/complete ]]; then
    say "Installing the $1 tools"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --file "tools/$1.yml"
    touch "$prefix/complete"
  fi
  PATH=$prefix/bin:$PATH
}

# Puts version $3 of the program $1, from the crate $2, on PATH. The rest goes to cargo.
use_crate() {
  PATH=$CACHE/$2-$3/bin:$PATH
  if [[ $("$1" --version 2>/dev/null) != "$1 $3"* ]]; then
    say "Installing $2 $3"
    # Lightly optimised: it builds in half the time, and runs for seconds.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install "$2" --version "$3" --locked --root "$CACHE/$2-$3" "${@:4}"
  fi
}

# Whether the rustc that "$@" runs is version $RUST_VERSION or later.
is_recent() {
  [[ $("$@" --version 2>/dev/null) =~ ^rustc\ 1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= ${RUST_VERSION#1.}))
}

has_wasm_target() {
  [[ -d $(rustc --print target-libdir --target "$WASM") ]]
}

# Puts one of rustup's toolchains first on PATH: the user's own if it is recent enough, and
# otherwise one that is installed beside it. Their default stays as it is.
use_rustup() {
  local toolchain
  toolchain=$(rustup show active-toolchain 2>/dev/null | cut -d' ' -f1) || true
  if ! is_recent rustup run "$toolchain" rustc; then
    toolchain=$RUST_VERSION
    if ! is_recent rustup run "$toolchain" rustc; then
      say "Installing Rust $toolchain"
      rustup toolchain install "$toolchain" --no-self-update || return
    fi
  fi
  export RUSTUP_TOOLCHAIN=$toolchain
  PATH=$(dirname "$(rustup which rustc)"):$PATH
  has_wasm_target || rustup target add "$WASM"
}

use_rust() {
  if is_recent rustc && has_wasm_target; then
    :
  elif has micromamba; then
    use_conda build
  elif ! { has rustup && use_rustup; }; then
    fail "Augury needs Rust $RUST_VERSION or later with the $WASM target, and found" \
      "$(rustc --version 2>/dev/null || echo none). Install it with https://rustup.rs, or install micromamba."
  fi
}

use_trunk() {
  # Trunk's lock file holds a libdeflate whose AVX-512 code GCC 16 refuses. These leave that out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" use_crate trunk trunk "$TRUNK_VERSION" ||
    fail "Trunk did not compile. Put Trunk $TRUNK_VERSION on PATH, from your package manager or" \
      "from https://github.com/trunk-rs/trunk/releases, and try again."
}

use_build_tools() {
  has cc || fail "No C compiler was found. Install gcc or clang; on macOS, run xcode-select --install."
  use_rust
  cargo fetch --locked
  use_trunk
  # Its default feature is TLS, which a browser on loopback does not need.
  use_crate wasm-bindgen wasm-bindgen-cli "$(cargo pkgid wasm-bindgen | sed 's/.*@//')" --no-default-features
}

use_node() {
  has npm && return
  has micromamba || fail "Node.js was not found. Install version 20 or later, or install micromamba."
  use_conda node
}

use_node_packages() {
  use_node
  if [[ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]]; then
    say "Installing the test packages"
    npm ci --prefix tests
  fi
  PATH=$PWD/tests/node_modules/.bin:$PATH
}

# Installs those of the Debian packages $2... that provide the missing program $1.
use_debian() {
  has "$1" && return
  has apt-get || fail "$1 was not found. Install it and put it on PATH."
  say "Installing ${*:2}"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${@:2}" >/dev/null
}

use_chromium() {
  use_debian chromedriver chromium chromium-driver fonts-dejavu-core
}

use_test_tools() {
  use_chromium
  use_node_packages
  # Only Debian and its kin are known to package WebKit's driver.
  if has apt-get; then
    use_debian WebKitWebDriver webkit2gtk-driver
    use_debian Xvfb xvfb
  fi
  if has micromamba; then use_conda test; fi
  local tool
  for tool in firefox geckodriver initdb shellcheck; do
    has "$tool" || fail "$tool was not found. Put it on PATH, or install micromamba to have it fetched."
  done
}
