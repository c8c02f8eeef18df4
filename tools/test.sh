# shellcheck shell=bash
# The test suites.

NATIVE_CRATES=(-p augury-sim -p augury-author -p augury -p augury-tests -p augury-fuzz)
WEB_CRATES=(-p augury-stage -p augury-play -p augury-design -p augury-bindings)

# Runs `cargo test $2...`, in which at least $1 programs must find tests. Cargo passes with none.
cargo_test() {
  local log=target/last-suite.log
  cargo test --locked "${@:2}" 2>&1 | tee "$log"
  [[ $(grep -Ec '^test result: ok\. [1-9]' "$log") -ge $1 ]] || fail "cargo test ${*:2} missed some tests"
}

# Writes into $1 a certificate for 127.0.0.1, its issuer's, and a stranger's.
make_certificates() (
  cd "$1" || exit
  umask 077
  local new=(openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2) name
  for name in issuer stranger; do
    "${new[@]}" -subj "/CN=$name" -keyout "$name.key" -out "$name.crt" 2>/dev/null
  done
  "${new[@]}" -subj /CN=server -keyout server.key -out server.crt -CA issuer.crt -CAkey issuer.key \
    -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE 2>/dev/null
)

# Starts a PostgreSQL on loopback for as long as this script runs.
start_postgres() {
  local data port as_user=(env) deadline=$((SECONDS + 60))
  data=$(mktemp -d)
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(s.address().port + ""); s.close(); })')
  # PostgreSQL refuses to run as root, so root runs it under another user id.
  [[ $EUID != 0 ]] || as_user=(unshare --user --map-user=1000 --map-group=1000)
  "${as_user[@]}" initdb --pgdata "$data" --username augury --auth trust --encoding UTF8 --no-sync >/dev/null
  make_certificates "$data"
  "${as_user[@]}" postgres -D "$data" -c ssl=on -h 127.0.0.1 -p "$port" -k "$data" 2>target/postgres.log &
  # shellcheck disable=SC2064 # The locals are gone by the time that the trap runs.
  trap "kill -INT $!; wait $!; rm -rf '$data'" EXIT
  until pg_isready -q -h 127.0.0.1 -p "$port"; do
    ((SECONDS < deadline)) || fail "PostgreSQL did not start; see target/postgres.log"
    sleep 0.2
  done
  export AUGURY_TEST_POSTGRES=postgres://augury@127.0.0.1:$port/postgres AUGURY_TEST_CERTIFICATES=$data
}

suite_lint() {
  cargo fmt --all --check
  shellcheck --external-sources x .ci/run tools/*.sh
  eslint --config tests/eslint.config.mjs --max-warnings 0 .
  cargo clippy --locked "${NATIVE_CRATES[@]}" --all-targets --all-features --profile checked -- -D warnings
  cargo clippy --locked "${WEB_CRATES[@]}" -p augury-tests --all-targets --target "$WASM" --profile wasm -- -D warnings
}

suite_tools() {
  node --test tests/tools/*.test.mjs
}

suite_native() {
  start_postgres
  cargo_test 11 "${NATIVE_CRATES[@]}" --profile checked --no-fail-fast -- --include-ignored
}

BROWSER_TESTS=(-p augury-tests -p augury-stage --test portable --lib "${AS_THE_DESIGNER[@]}")

suite_browsers() {
  local driver
  export WASM_BINDGEN_TEST_TIMEOUT=600 WASM_BINDGEN_TEST_DRIVER_TIMEOUT=60
  export WASM_BINDGEN_TEST_WEBDRIVER_JSON=$PWD/tests/webdriver.json
  for driver in chromedriver geckodriver; do
    say "Testing in the browser of $driver"
    (
      export "$(tr '[:lower:]' '[:upper:]' <<<"$driver")=$(command -v "$driver")"
      cargo_test 2 "${BROWSER_TESTS[@]}"
    )
  done
}

# The optimised pages, inside the server that the native suite built.
suite_journeys() {
  export AUGURY_BIN=$PWD/target/checked/augury
  build_release_pages
  say "Putting the pages in the server"
  # The example brings in the tests' libraries, and so their features.
  AUGURY_EMBED=1 cargo build --locked "${NATIVE_CRATES[@]}" --profile checked --bin augury --example record
  build_npm_package "$AUGURY_BIN"
  # Here and not with the linters, because the package's types come from the build.
  tsc --project tests/tsconfig.json
  playwright test --config tests/playwright.config.mjs
}

# Optimising a page keeps only one core busy, so it is begun while the native suite runs. The
# suites that need the results build them again, which is where a failure shows.
begin_web_builds() {
  set -m
  {
    build_release_pages
    compile_bindings
    cargo test --locked "${BROWSER_TESTS[@]}" --no-run
  } &>target/web-builds.log </dev/null &
  set +m
  # shellcheck disable=SC2064 # It is this job's group that is to end.
  trap "kill -- -$! 2>/dev/null || true" EXIT
}

run_suite() {
  say "Suite: $1"
  ("suite_$1")
}

run_suites() {
  local suite
  for suite in "$@"; do
    has "suite_$suite" || fail "there is no suite called $suite"
  done
  use_build_tools
  use_test_tools
  mkdir -p target
  if [[ $# == 0 ]]; then
    run_suite lint
    run_suite tools
    begin_web_builds
    run_suite native
    say "Finishing the web builds"
    wait
    set -- browsers journeys
  fi
  for suite in "$@"; do run_suite "$suite"; done
  say "Every check passed"
}
