# shellcheck shell=bash
# Makes what other people install, under target/package.

NPM_PACKAGE=target/npm/augury-sim

# Naming the stage too gives the libraries the features that the designer built them with.
compile_bindings() {
  cargo build --locked -p augury-bindings -p augury-stage "${AS_THE_DESIGNER[@]}"
}

# Builds the npm package's folder. Its types come from the schema that the binary $1 prints.
build_npm_package() {
  say "Building the npm package"
  use_node_packages
  compile_bindings
  rm -rf "$NPM_PACKAGE"
  mkdir -p "$NPM_PACKAGE"
  cp -R web/bindings/package/. LICENSE "$NPM_PACKAGE"
  cp docs/embedding.md "$NPM_PACKAGE/README.md"
  wasm-bindgen "target/$WASM/wasm/augury_bindings.wasm" --target web --out-name augury \
    --remove-name-section --out-dir "$NPM_PACKAGE"
  "$1" schema sim |
    json2ts --unreachableDefinitions --no-additionalProperties --bannerComment '' >"$NPM_PACKAGE/sim.d.ts"
}

package_all() {
  local name out=target/package
  build_release
  build_npm_package target/release/augury
  name=augury-$(target/release/augury --version | cut -d' ' -f2)
  rm -rf "$out"
  mkdir -p "$out/$name"
  cp -R target/release/augury README.md CHANGELOG.md LICENSE docs "$out/$name"
  tar -czf "$out/$name-$(rustc --print host-tuple).tar.gz" -C "$out" "$name"
  rm -r "${out:?}/$name"
  target/release/augury publish --out "$out/site"
  npm pack --silent --pack-destination "$out" "./$NPM_PACKAGE"
  say "Made $(echo "$out"/*)"
}
