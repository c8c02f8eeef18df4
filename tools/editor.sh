#!/usr/bin/env bash
# Bundles the designer's YAML editor, with the schemas that it completes from, into the folder $1.
# Trunk runs this on every build of the designer.
set -euo pipefail
cd "$(dirname "$0")/.."

editor=web/design/editor
packages=$editor/node_modules
if [[ ! $packages/.package-lock.json -nt $editor/package-lock.json ]]; then
  npm ci --prefix "$editor"
fi

# The server prints schemas too, but it is built after the pages that it carries.
mkdir -p target
cargo run --quiet --locked --package augury-author --features schema --bin designer-schemas \
  >target/designer-schemas.json

"$packages/.bin/esbuild" "$editor/element.js" --bundle --minify --target=es2022 --log-level=warning \
  --banner:js="/*! Includes CodeMirror and Lezer. $(cat "$packages/@codemirror/view/LICENSE") */" \
  --outfile="$1/editor.js"
