//! Journals as text, so that a test can look at them and tamper with them.

use augury_sim::protocol::{
    SavedRun,
    record::{Packer, Unpacker},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::Db;

pub struct StoredEntry {
    pub run: u32,
    pub sequence: u32,
    pub text: String,
}

impl Db {
    /// Every run's own entries, in order.
    pub fn entries(&self) -> Vec<StoredEntry> {
        let record = if self.is_postgres() { "encode(record, 'hex')" } else { "hex(record)" };
        let select = format!(
            "SELECT run || ' ' || sequence || ' ' || {record} FROM steps ORDER BY run, sequence"
        );
        let mut unpacker = Unpacker::default();
        let unpack = |row: &String| {
            let [run, sequence, record] = *Vec::from_iter(row.split(' ')) else { panic!("{row}") };
            let text = unpacker.unpack(&hex::decode(record).unwrap()).unwrap().into();
            StoredEntry { run: run.parse().unwrap(), sequence: sequence.parse().unwrap(), text }
        };
        self.texts(&select).iter().map(unpack).collect()
    }

    pub fn edit_entries(&self, edit: impl Fn(&StoredEntry) -> String) {
        let update = |entry: &StoredEntry| {
            let StoredEntry { run, sequence, .. } = *entry;
            let record = hex::encode(Packer::default().pack(sequence, &edit(entry)));
            let record =
                if self.is_postgres() { format!(r"'\x{record}'") } else { format!("x'{record}'") };
            format!(
                "UPDATE steps SET record = {record} WHERE run = {run} AND sequence = {sequence};"
            )
        };
        self.execute(&self.entries().iter().map(update).collect::<String>());
    }
}

/// An exported file, with each step as its entry.
pub fn unpacked(file: &str) -> Value {
    let SavedRun { format, scenario, revision, rules_version, steps } =
        serde_json::from_str::<SavedRun>(file).unwrap();
    let mut unpacker = Unpacker::default();
    let unpack = |step: &String| -> Value {
        serde_json::from_str(unpacker.unpack(&BASE64_STANDARD.decode(step).unwrap()).unwrap())
            .unwrap()
    };
    let steps = Vec::from_iter(steps.iter().map(unpack));
    json!(SavedRun { format, scenario, revision, rules_version, steps })
}

/// The file for what [`unpacked`] gave, however it has been edited.
pub fn packed(save: &Value) -> String {
    let (mut save, mut packer) = (save.clone(), Packer::default());
    let steps = save.get_mut("steps").and_then(Value::as_array_mut);
    for (sequence, step) in (0..).zip(steps.into_iter().flatten()) {
        *step = BASE64_STANDARD.encode(packer.pack(sequence, &step.to_string())).into();
    }
    save.to_string()
}
