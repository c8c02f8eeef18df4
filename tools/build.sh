# shellcheck shell=bash
# Builds the pages, and the binary that carries them.

# Builds every page into dist/ with the Cargo profile $1.
build_pages() {
  local options=(--skip-version-check --cargo-profile "$1")
  if [[ $1 == wasm ]]; then options+=(--release); fi
  # Trunk fetches a wasm-opt of its own, unless the right one is at hand.
  if [[ $(wasm-opt --version 2>/dev/null) == *" $BINARYEN_VERSION"* ]]; then options+=(--offline); fi
  say "Building the game's page"
  trunk build "${options[@]}" || return
  say "Building the designer's page"
  trunk build "${options[@]}" --config web/design/Trunk.toml
}

build_release() {
  use_build_tools
  build_pages wasm
  say "Building the server"
  cargo build --release --locked --package augury
}
