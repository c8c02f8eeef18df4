# shellcheck shell=bash
# Builds the pages, and the binary that carries them.

# What else is built with these options shares the designer's optimised libraries.
# shellcheck disable=SC2034 # Read by package.sh and test.sh.
AS_THE_DESIGNER=(--target "$WASM" --profile wasm --config web/design/.cargo/config.toml)

# Builds the game and the designer with the Cargo profile $1, into dist/.
build_pages() {
  local fresh=$PWD/target/pages options=(--skip-version-check --cargo-profile "$@")
  # Trunk fetches a wasm-opt of its own, unless the right one is at hand.
  if [[ $(wasm-opt --version 2>/dev/null) == *" $BINARYEN_VERSION"* ]]; then options+=(--offline); fi
  use_node
  say "Building the game's page"
  trunk build "${options[@]}" --dist "$fresh" || return
  say "Building the designer's page"
  (cd web/design && trunk build "${options[@]}" --dist "$fresh/design") || return
  # Touching dist/ has the server compress and compile again, so equal pages are left alone.
  diff -rq "$fresh" dist &>/dev/null || { rm -rf dist && cp -R "$fresh" dist; }
}

# Also what server/build.rs runs for `cargo install`.
build_release_pages() {
  build_pages wasm --release
}

build_release() {
  use_build_tools
  build_release_pages
  say "Building the server"
  cargo build --release --locked --package augury
}
