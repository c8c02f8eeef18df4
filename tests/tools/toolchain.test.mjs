// Which toolchain `./x` picks on machines unlike this one, each played by fake programs on PATH.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const NEEDED = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^rust-version = "(.*)"/m)[1];
/** The only real programs that the scripts are given. */
const BASICS = ["bash", "cksum", "cp", "cut", "dirname", "mkdir", "rm", "sed", "touch"];

const RUSTUP = `
  toolchains=$HOME/rustup
  case "$1 $2" in
    "show active-toolchain") echo "stable (default)" ;;
    "run "*) exec "$toolchains/$2/rustc" --version ;;
    "toolchain install") cp -R "$HOME/online/$3" "$toolchains/$3" ;;
    "which rustc") echo "$toolchains/$RUSTUP_TOOLCHAIN/rustc" ;;
    "target add") mkdir "$toolchains/$RUSTUP_TOOLCHAIN/wasm" ;;
  esac`;
const MICROMAMBA = `mkdir -p "$5" && cp -R "$HOME/online/conda" "$5/bin"`;

class Machine {
  constructor(context) {
    this.home = mkdtempSync(join(tmpdir(), "augury-"));
    context.after(() => rmSync(this.home, { recursive: true }));
    this.program("bin/cc", "").cargo("true");
    for (const name of BASICS) {
      const real = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" });
      symlinkSync(real.trim(), join(this.home, "bin", name));
    }
  }

  program(path, script) {
    mkdirSync(dirname(join(this.home, path)), { recursive: true });
    writeFileSync(join(this.home, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return this;
  }

  rust(folder, version, { wasm = true } = {}) {
    this.program(`${folder}/rustc`, `[ "$1" = --version ] && echo "rustc ${version}" || echo "$(dirname "$0")/wasm"`);
    if (wasm) mkdirSync(join(this.home, folder, "wasm"));
    return this;
  }

  /** A cargo on which installing Trunk runs this script. */
  cargo(installTrunk) {
    return this.program("bin/cargo", `case "$1 $2" in "install trunk") ${installTrunk} ;; esac`);
  }

  /** Returns the chosen `rust`, which can target the browser, or else what the script `said`. */
  setUp() {
    const script = "source tools/install.sh; use_build_tools; has_wasm_target; rustc --version";
    const env = { HOME: this.home, PATH: join(this.home, "bin") };
    const options = { cwd: ROOT, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] };
    const { status, stdout, stderr } = spawnSync("bash", ["-euo", "pipefail", "-c", script], options);
    return { rust: status === 0 ? stdout.trim().replace("rustc ", "") : null, said: stderr };
  }
}

test("a recent Rust that can target the browser is used as it is", (context) => {
  const machine = new Machine(context).rust("bin", "1.200.0").program("bin/micromamba", "exit 1");
  assert.equal(machine.setUp().rust, "1.200.0");
});

test("an old Rust gives way to conda-forge's", (context) => {
  const machine = new Machine(context).rust("bin", "1.9.0").program("bin/micromamba", MICROMAMBA);
  assert.equal(machine.rust("online/conda", "1.200.0").setUp().rust, "1.200.0");
});

test("an old Rust ahead of rustup's on PATH gives way to it, and the target is added", (context) => {
  const machine = new Machine(context).rust("bin", "1.63.0").program("bin/rustup", RUSTUP);
  assert.equal(machine.rust("rustup/stable", "1.200.0", { wasm: false }).setUp().rust, "1.200.0");
});

test("where rustup's own is old, the version needed is installed beside it, once", (context) => {
  const machine = new Machine(context).program("bin/rustup", RUSTUP).rust("rustup/stable", "1.80.1");
  machine.rust(`online/${NEEDED}`, `${NEEDED}.0`, { wasm: false });
  assert.equal(machine.setUp().rust, `${NEEDED}.0`);
  rmSync(join(machine.home, "online"), { recursive: true });
  assert.equal(machine.setUp().rust, `${NEEDED}.0`);
});

test("with no way to a recent Rust, it says what it needs and what it found", (context) => {
  const old = () => new Machine(context).rust("bin", "1.63.0");
  for (const [machine, found] of [
    [new Machine(context), "none"],
    [old(), "rustc 1.63.0"],
    [old().program("bin/rustup", RUSTUP), "rustc 1.63.0"],
  ]) {
    const { rust, said } = machine.setUp();
    assert.equal(rust, null);
    assert.match(said, new RegExp(`needs Rust ${NEEDED} or later.* found ${found}\\. Install`));
  }
});

test("Trunk is compiled without the code that GCC 16 refuses", (context) => {
  const gcc16 = `case $CFLAGS in *_AVX512VNNI*_VPCLMULQDQ*) ;; *) exit 101 ;; esac`;
  assert.equal(new Machine(context).rust("bin", "1.200.0").cargo(gcc16).setUp().rust, "1.200.0");
});

test("if Trunk does not compile it says where to get one, and then uses that", (context) => {
  const machine = new Machine(context).rust("bin", "1.200.0").cargo("exit 101");
  const [, version] = machine.setUp().said.match(/Trunk did not compile\. Put Trunk (\S+) on PATH/);
  assert.equal(machine.program("bin/trunk", `echo trunk ${version}`).setUp().rust, "1.200.0");
});

test("a missing C compiler is named before anything is installed", (context) => {
  const machine = new Machine(context);
  rmSync(join(machine.home, "bin/cc"));
  assert.match(machine.setUp().said, /^x: No C compiler/);
});

test("the scripts use none of the usual things that macOS lacks", () => {
  const bash4 = /\b(mapfile|readarray|coproc|globstar|wait -n|(declare|local) -[Agn])\b|\$\{\w+(,|\^|@)|&>>|\|&|;;&|\[\[ -v |\w=\(\)/;
  const gnu = /(^|[\s|(])(timeout|nproc|realpath|sha256sum|tac|xargs -r|sed -[ir]|readlink -f|grep -\w*P|stat -c|date -d|sort -V)\s/;
  const scripts = readdirSync(join(ROOT, "tools")).filter((name) => name.endsWith(".sh"));
  for (const script of ["x", ...scripts.map((name) => `tools/${name}`)]) {
    const lines = readFileSync(join(ROOT, script), "utf8").split("\n");
    assert.deepEqual(lines.filter((line) => bash4.test(line) || gnu.test(line)), [], script);
  }
});
