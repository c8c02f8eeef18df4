//! Skills and sites as packs and skirmishes use them.

mod skills;
mod visits;

use std::{fs, path::Path};

use augury_author::pack::{Pack, PackFiles};
use augury_sim::content::Content;

const CAMPAIGN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../public/content/campaign");

fn files() -> PackFiles {
    let in_folder = |folder: &'static str| {
        let entries = fs::read_dir(Path::new(CAMPAIGN).join(folder)).expect("the shipped pack");
        entries.flatten().filter_map(move |entry| {
            let path = format!("{folder}{}", entry.file_name().to_str()?);
            Pack::reads(&path).then_some((path, fs::read_to_string(entry.path()).ok()?))
        })
    };
    ["", "policies/", "sites/"].into_iter().flat_map(in_folder).collect()
}

fn campaign() -> Content {
    let mut pack = Pack::load("", &files()).expect("a sound pack");
    pack.modes.remove("campaign").expect("the default mode")
}

/// What is wrong with the shipped pack once `old` is replaced in one file.
fn faults_after(file: &str, old: &str, new: &str) -> String {
    let mut files = files();
    let text = files.get_mut(file).expect("a file of the pack");
    assert!(text.contains(old), "{file} has no {old}");
    *text = text.replacen(old, new, 1);
    Pack::load("", &files).expect_err("a fault").to_string()
}
