//! What must hold for any text given to a parser: it does not panic, and what it accepts is usable.

use std::sync::{Arc, LazyLock};

use augury_author::{draft::link, load_encounter, monsters};
use augury_sim::{
    content::Content,
    dice::{Formula, SecretKey, Xorshift32},
    forecast::replay,
    protocol::{CommandRequest, Importer, MemoryAuthority, envelope::SerdeJson},
    run::RunOptions,
    skirmish::Map,
};
use serde_json::json;

/// Says whether the text was accepted.
pub type Parser = fn(&str) -> bool;

pub const PARSERS: [(&str, Parser); 5] = [
    ("dice", dice),
    ("map", map),
    ("stat-block", stat_block),
    ("link", shared_link),
    ("save", save),
];

static CRYPT: LazyLock<Arc<Content>> = LazyLock::new(|| augury_tests::shipped("crypt"));

fn dice(text: &str) -> bool {
    let Ok(formula) = text.parse::<Formula>() else { return false };
    assert_eq!(formula.to_string().parse(), Ok(formula));
    let mut dice = Xorshift32::new(text.len() as u32);
    let Ok(roll) = formula.roll(&mut dice);
    assert!(formula.range().contains(&roll));
    true
}

fn map(text: &str) -> bool {
    let Ok(map) = text.parse::<Map>() else { return false };
    assert_eq!(map.to_string().parse().as_ref(), Ok(&map));
    let entry = |token: char| {
        let bow = json!({ "name": "Bow", "toHit": 5, "damage": 4, "range": 3 });
        json!({ "name": format!("Archer {token}"), "token": token, "hp": 9, "ac": 9, "actions": [bow] })
    };
    plays(&json!({ "map": text, "heroes": [entry('F')], "monsters": [entry('g')] }));
    true
}

fn stat_block(text: &str) -> bool {
    let Ok(imported) = monsters::import("pasted", text) else { return false };
    for monster in &imported.monsters {
        let hero = json!({ "name": "Fuzzed hero", "hp": 60, "ac": 12, "actions": [{ "name": "Axe", "toHit": 5, "damage": "2d8" }] });
        let fight = json!({ "heroes": [hero], "monsters": [monster] });
        assert!(plays(&fight), "an imported monster does not load: {monster:?}");
    }
    !imported.monsters.is_empty()
}

/// Random bytes never pass a link's checksum, so the text is also tried as what a link carries.
fn shared_link(text: &str) -> bool {
    let carried = link::decode(text).unwrap_or_else(|_| text.to_owned());
    let Ok(link) = link::encode(&carried) else { return false };
    assert_eq!(link::decode(&link).as_ref(), Ok(&carried));
    load_encounter("link", &carried).map(|encounter| replay(&encounter, 7)).is_ok()
}

fn save(text: &str) -> bool {
    let Ok(save) = Importer::open(text) else { return false };
    let imported =
        MemoryAuthority::import::<SerdeJson>(Arc::clone(&CRYPT), &save, SecretKey::from_seed(1));
    imported.map(|mut authority| take_turn(&mut authority)).is_ok()
}

/// Whether a skirmish with these keys loads. If so, it is played out.
fn plays(keys: &serde_json::Value) -> bool {
    let mut file = keys.clone();
    (file["name"], file["rules"]) = ("Fuzzed".into(), "skirmish".into());
    load_encounter("fuzzed", &file.to_string()).map(|encounter| replay(&encounter, 7)).is_ok()
}

fn take_turn(authority: &mut MemoryAuthority) {
    let view = authority.view();
    if let Some(command) = view.legal(authority.content()).into_iter().next() {
        let id = format!("{:032x}", u128::MAX - u128::from(view.sequence)).parse().expect("a UUID");
        let request = CommandRequest::new(id, view, command);
        authority.submit(&request).expect("a legal command is accepted");
    }
}

/// A short exported run to start from. It holds hashes, so it cannot be a file of seeds.
pub fn saved_run() -> String {
    let start =
        MemoryAuthority::start(Arc::clone(&CRYPT), &RunOptions::default(), SecretKey::from_seed(0));
    let mut authority = start.expect("the crypt starts");
    take_turn(&mut authority);
    authority.export("crypt").expect("a fight can be exported")
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    fn texts(folder: &str, parser: &str) -> Vec<String> {
        let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(parser));
        let files = files.into_iter().flatten();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    #[test]
    fn each_parser_accepts_its_seeds() {
        for (name, parse) in PARSERS {
            let seeds = if name == "save" { vec![saved_run()] } else { texts("seeds", name) };
            assert!(!seeds.is_empty() && seeds.iter().all(|seed| parse(seed)), "{name}");
        }
    }
}
