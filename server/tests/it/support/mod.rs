//! Real servers on real databases, and players to call them.

mod database;
mod journal;
mod player;
mod server;

use std::{
    process::{Command, Output},
    thread,
    time::{Duration, Instant},
};

pub use database::Db;
pub use journal::{packed, unpacked};
pub use player::{Player, Reply, Run, new_id};
pub use server::Server;

pub const AUGURY: &str = env!("CARGO_BIN_EXE_augury");

/// Runs a subcommand to its end, from the repository's root.
pub fn augury(args: &[&str]) -> Output {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    Command::new(AUGURY).args(args).current_dir(root).output().unwrap()
}

/// What a subcommand that must fail cleanly says.
pub fn complaint(args: &[&str]) -> String {
    let output = augury(args);
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{}: {stderr}", output.status);
    stderr
}

#[track_caller]
pub fn wait_until(is_so: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !is_so() {
        assert!(Instant::now() < deadline, "it never came about");
        thread::sleep(Duration::from_millis(20));
    }
}

/// Makes each function of a [`Db`] a test on SQLite and a test on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $test() {
                super::$test(&crate::support::Db::sqlite());
            })+
        }

        mod postgres {
            $(#[test]
            #[ignore = "needs AUGURY_TEST_POSTGRES: ./x test sets it"]
            fn $test() {
                super::$test(&crate::support::Db::postgres());
            })+
        }
    };
}
