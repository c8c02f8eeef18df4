# shellcheck shell=bash
# Fuzzes the parsers side by side. Make an input that breaks one a test of that parser.

# Runs each for $1 seconds: the parsers $2..., or all of them.
fuzz() {
  local seconds=${1:-600} parsers=("${@:2}") parser corpus host status=0
  [[ ${#parsers[@]} != 0 ]] || parsers=(dice map stat-block link save)
  host=$(rustc --print host-tuple)
  # Naming the target keeps the coverage counters out of build scripts.
  RUSTFLAGS="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares" \
    cargo build --locked --package augury-fuzz --features engine --target "$host" \
    --profile checked --config profile.checked.opt-level=1
  for parser in "${parsers[@]}"; do
    corpus=target/fuzz/$parser
    mkdir -p "$corpus"
    [[ ! -d tests/fuzz/seeds/$parser ]] || cp -L "tests/fuzz/seeds/$parser"/* "$corpus"
    AUGURY_FUZZ=$parser "target/$host/checked/augury-fuzz" "$corpus" -max_total_time="$seconds" \
      -max_len=16384 -timeout=60 -artifact_prefix="$corpus-" 2>"$corpus.log" &
  done
  for parser in $(jobs -p); do wait "$parser" || status=1; done
  for parser in "${parsers[@]}"; do
    echo "$parser: $(grep -E -A1 '^Done |panicked at|Test unit written' "target/fuzz/$parser.log")"
  done
  return $status
}
