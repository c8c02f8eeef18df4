//! An `augury serve` on loopback.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
};

use tempfile::NamedTempFile;

use super::{AUGURY, Db, Player};

/// Dropping it is a `kill -9`.
pub struct Server {
    pub url: String,
    process: Child,
    log: NamedTempFile,
}

impl Server {
    pub fn start(db: &Db) -> Self {
        Self::with(db, &[])
    }

    /// With room for a bot, unless `args` set a rate.
    pub fn with(db: &Db, args: &[&str]) -> Self {
        let rate: &[&str] =
            if args.contains(&"--rate-limit") { &[] } else { &["--rate-limit", "1000000"] };
        Self::with_default_limits(db, &[args, rate].concat())
    }

    pub fn with_default_limits(db: &Db, args: &[&str]) -> Self {
        Self::spawn(Command::new(AUGURY), db, args)
    }

    /// A server whose writes fail once a file reaches a few hundred kilobytes.
    pub fn on_a_small_disk(db: &Db) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap "" XFSZ; ulimit -f 600; exec "$0" "$@""#, AUGURY]);
        Self::spawn(shell, db, &[])
    }

    fn spawn(mut command: Command, db: &Db, args: &[&str]) -> Self {
        let log = NamedTempFile::new().unwrap();
        command.args(["serve", "--listen", "127.0.0.1:0", "--db", &db.address]).args(args);
        let process = command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut server = Self { url: String::new(), process, log };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.find("http://").unwrap_or_else(|| panic!("{}", server.log()));
        server.url = line[address..].trim().into();
        server
    }

    /// A caller with no token.
    pub fn stranger(&self) -> Player {
        Player::new(&self.url)
    }

    pub fn player(&self) -> Player {
        let mut player = self.stranger();
        player.token = player.post("/api/players", "").ok()["token"].as_str().map(String::from);
        player
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn ask_to_stop(&self) {
        let signal = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.wait();
    }
}
