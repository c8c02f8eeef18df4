# shellcheck shell=bash
# Serves a quick build, and rebuilds it and reloads the open pages whenever a source changes.

WATCHED=(Cargo.toml sim author server web public)

build_for_dev() {
  build_pages wasm-dev && cargo build --package augury || return
  tee -a dist/boot.js dist/design/boot.js <tools/reload.js >/dev/null
}

stop_server() {
  local job
  for job in $(jobs -p); do kill "$job" 2>/dev/null || true; done
  wait
}

develop() {
  local stamp=target/dev-stamp
  use_build_tools
  mkdir -p target
  trap stop_server EXIT
  while true; do
    touch "$stamp"
    if build_for_dev; then
      stop_server
      date +%s >dist/build.txt
      target/debug/augury serve --db target/dev.db "$@" &
    fi
    until [[ -n $(find "${WATCHED[@]}" -type f -newer "$stamp" -print -quit) ]]; do sleep 0.5; done
  done
}
