//! An empty database that lasts for one test.

use std::fs;

use postgres::{Client, NoTls};
use serde_json::Value;
use tempfile::TempDir;

use super::{augury, new_id};

pub struct Db {
    /// What `--db` takes.
    pub address: String,
    pub folder: TempDir,
    postgres_name: Option<String>,
}

impl Db {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let address = folder.path().join("augury.db").to_str().unwrap().into();
        Self { address, folder, postgres_name: None }
    }

    pub fn postgres() -> Self {
        let name = format!("augury_test_{}", new_id().simple());
        administer(&format!("CREATE DATABASE {name}"));
        let address = format!("{}/{name}", postgres_url().rsplit_once('/').unwrap().0);
        Self { address, folder: tempfile::tempdir().unwrap(), postgres_name: Some(name) }
    }

    pub fn execute(&self, sql: &str) {
        match self.postgres_name {
            Some(_) => Client::connect(&self.address, NoTls).unwrap().batch_execute(sql).unwrap(),
            None => rusqlite::Connection::open(&self.address).unwrap().execute_batch(sql).unwrap(),
        }
    }

    /// The first column of a query's rows.
    pub fn texts(&self, sql: &str) -> Vec<String> {
        if self.postgres_name.is_some() {
            let rows = Client::connect(&self.address, NoTls).unwrap().query(sql, &[]).unwrap();
            return rows.iter().map(|row| row.get(0)).collect();
        }
        let connection = rusqlite::Connection::open(&self.address).unwrap();
        let mut statement = connection.prepare(sql).unwrap();
        statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    }

    /// Takes the database away from its servers for as long as `meanwhile` runs.
    pub fn lose(&self, meanwhile: impl FnOnce()) {
        if let Some(name) = &self.postgres_name {
            administer(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false"));
            administer(&format!(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
            ));
            meanwhile();
            administer(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true"));
        } else {
            let elsewhere = self.folder.path().join("elsewhere");
            fs::rename(&self.address, &elsewhere).unwrap();
            meanwhile();
            fs::rename(&elsewhere, &self.address).unwrap();
        }
    }

    /// The report of an `augury verify` that must pass.
    pub fn verify(&self) -> Value {
        let output = augury(&["verify", "--json", "--db", &self.address]);
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

impl Drop for Db {
    fn drop(&mut self) {
        if let Some(name) = &self.postgres_name {
            administer(&format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

fn postgres_url() -> String {
    std::env::var("AUGURY_TEST_POSTGRES").expect("AUGURY_TEST_POSTGRES names a PostgreSQL")
}

fn administer(sql: &str) {
    Client::connect(&postgres_url(), NoTls).unwrap().batch_execute(sql).unwrap();
}
