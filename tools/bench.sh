# shellcheck shell=bash
# The benchmarks. Each prints ratios within its own run; docs/performance.md says how to read them.

run_benchmarks() {
  local name names=("$@")
  if [[ $# == 0 ]]; then
    for name in tests/benches/*.{rs,mjs}; do names+=("$(basename "${name%.*}")"); done
  fi
  build_release
  build_npm_package target/release/augury
  use_chromium
  export AUGURY_BIN=$PWD/target/release/augury
  for name in "${names[@]}"; do
    say "Benchmark: $name"
    if [[ -f tests/benches/$name.mjs ]]; then
      node "tests/benches/$name.mjs"
    else
      cargo bench --quiet --locked --package augury-tests --bench "$name"
    fi
  done
}
