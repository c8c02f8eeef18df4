//! Local storage whose writes never fail: what does not fit waits in this tab until it does.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{DefaultHasher, Hash, Hasher},
    mem,
};

use serde::{Deserialize, Serialize};

use super::{Area, Browser, NoRoom};

const WAITING_KEY: &str = "augury.unsaved";

pub(super) struct Records {
    pub browser: Box<dyn Browser>,
    waiting: BTreeMap<String, Waiting>,
}

#[derive(Serialize, Deserialize)]
struct Waiting {
    value: String,
    /// A digest of the stored value that this one was made from.
    replaces: Option<u64>,
}

impl Records {
    pub fn new(browser: Box<dyn Browser>) -> Self {
        let noted = browser.get(Area::Session, WAITING_KEY);
        let waiting = noted.and_then(|noted| serde_json::from_str(&noted).ok()).unwrap_or_default();
        let mut records = Self { browser, waiting };
        records.flush();
        records
    }

    /// What follows `prefix` in each key that has it.
    pub fn keys_under(&self, prefix: &str) -> BTreeSet<String> {
        let keys = self.browser.keys(Area::Local).into_iter().chain(self.waiting.keys().cloned());
        keys.filter_map(|key| key.strip_prefix(prefix).map(String::from)).collect()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let waiting = self.waiting.get(key).map(|waiting| waiting.value.clone());
        waiting.or_else(|| self.browser.get(Area::Local, key))
    }

    pub fn set(&mut self, key: String, value: String) {
        let replaces = match self.waiting.get(&key) {
            Some(waiting) => waiting.replaces,
            None => self.browser.get(Area::Local, &key).as_deref().map(digest),
        };
        self.waiting.insert(key, Waiting { value, replaces });
        self.flush();
    }

    /// For what the user has elsewhere too, such as in a file, and so need not wait here.
    pub fn try_set(&mut self, key: &str, value: &str) -> Result<(), NoRoom> {
        self.browser.set(Area::Local, key, value)?;
        self.waiting.remove(key);
        Ok(())
    }

    pub fn remove(&mut self, key: &str) {
        self.browser.remove(Area::Local, key);
        self.waiting.remove(key);
        self.flush();
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.waiting.contains_key(key)
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Stores whatever now fits, and notes the rest where a reload will find it.
    pub fn flush(&mut self) {
        let mut copy = None;
        for (key, waiting) in mem::take(&mut self.waiting) {
            // If another tab has written the key meanwhile, this value goes beside that one.
            let is_overtaken = self.browser.get(Area::Local, &key).is_some_and(|stored| {
                stored != waiting.value && Some(digest(&stored)) != waiting.replaces
            });
            let place = match is_overtaken {
                true => format!("{key}-{}", copy.get_or_insert_with(|| self.browser.new_id())),
                false => key.clone(),
            };
            if self.browser.set(Area::Local, &place, &waiting.value).is_err() {
                self.waiting.insert(key, waiting);
            }
        }
        if self.waiting.is_empty() {
            self.browser.remove(Area::Session, WAITING_KEY);
        } else {
            // With no room here either, the page's warning is all that can be done.
            let note = serde_json::json!(self.waiting).to_string();
            let _ = self.browser.set(Area::Session, WAITING_KEY, &note);
        }
    }
}

fn digest(value: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
