# shellcheck shell=bash
# Builds the pages, and the binary that carries them.

# Builds the game with the Cargo profile $1 and the designer with $2, into dist/.
build_pages() {
  local options=(--skip-version-check "${@:3}")
  # Trunk fetches a wasm-opt of its own, unless the right one is at hand.
  if [[ $(wasm-opt --version 2>/dev/null) == *" $BINARYEN_VERSION"* ]]; then options+=(--offline); fi
  say "Building the game's page"
  trunk build "${options[@]}" --cargo-profile "$1" || return
  say "Building the designer's page"
  trunk build "${options[@]}" --cargo-profile "$2" --config web/design/Trunk.toml
}

# Also what server/build.rs runs for `cargo install`.
build_release_pages() {
  build_pages wasm wasm-forecast --release
}

build_release() {
  use_build_tools
  build_release_pages
  say "Building the server"
  cargo build --release --locked --package augury
}
