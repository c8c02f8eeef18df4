//! A site's ids and its people, which saves depend on.

use augury_author::site::{Study, load_site};
use augury_sim::digest::Digest;

use crate::everywhere;

fn tavern(seed: u64) -> Study {
    let text = include_str!("../../public/content/sites/tavern.yaml");
    let (slug, templates) = load_site("tavern.yaml", text, |_| None).expect("a sound template");
    Study::new(&templates, &slug, seed).expect("a template that generates")
}

/// Each is the first 8 bytes of the SHA-256 of a JSON list, such as `["0000000000000007","tavern"]`.
#[everywhere]
fn ids_are_fixed_hashes_of_the_world_seed_and_the_slugs() {
    let study = tavern(7);
    let site = study.site();
    assert_eq!(site.id.to_string(), "ae1e39876eb3e16f");
    assert_eq!(site.triangles[0].id.to_string(), "82ab53aad29cf1c9");
    assert_eq!(site.npcs[0].id.to_string(), "f63c2190adbcbf78");
    assert_ne!(tavern(8).site().id, site.id);
}

#[everywhere]
fn one_seed_gives_the_same_people_and_the_same_hour_on_every_target() {
    assert_eq!(Digest::of(&tavern(7).after(60).world).to_string(), "553db255683f898d");
}
