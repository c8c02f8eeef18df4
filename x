#!/usr/bin/env bash
# Augury's one task script. Every task installs what it lacks.
set -euo pipefail
cd "$(dirname "$0")"

source tools/install.sh
source tools/build.sh
source tools/dev.sh
source tools/package.sh
source tools/test.sh
source tools/bench.sh
source tools/fuzz.sh

usage() {
  cat <<'END'
./x play [OPTIONS]   Build the game and serve it; OPTIONS go to `augury serve`
./x build            Leave the self-contained binary at target/release/augury
./x dev [OPTIONS]    Serve a quick build that rebuilds and reloads on every change
./x test [SUITE...]  Run every check, or some of: lint tools native browsers journeys
./x bench [NAME...]  Run every benchmark in tests/benches, or the named ones
./x fuzz [SECONDS]   Fuzz each parser, for ten minutes unless told otherwise
./x package          Make the archive, the static site and the npm package in target/package
END
}

task=${1:-help}
shift || true
case $task in
  play)
    build_release
    exec target/release/augury serve "$@"
    ;;
  build) build_release ;;
  dev) develop "$@" ;;
  bench) run_benchmarks "$@" ;;
  fuzz) fuzz "$@" ;;
  package) package_all ;;
  test) run_suites "$@" ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
