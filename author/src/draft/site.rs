//! New parts for a site's template, made from what it has so that it stays sound.
//!
//! Each function takes the file and the list that the part is for.

use super::Value;
use crate::KeyPath;

pub fn role_ids(file: &Value) -> Vec<&str> {
    names(file, &KeyPath::of("roles"), "roleId")
}

pub fn zone_names(file: &Value) -> Vec<&str> {
    names(file, &KeyPath::of("space").key("sightlineZones"), "name")
}

pub fn new_role(file: &Value, _: &KeyPath) -> Value {
    part("roleId", unused("newcomer", '-', &role_ids(file)), "{}")
}

pub fn new_zone(file: &Value, _: &KeyPath) -> Value {
    part("name", unused("Corner", ' ', &zone_names(file)), "{ radius: 3 }")
}

pub fn new_stop(file: &Value, _: &KeyPath) -> Value {
    part("zone", zone_names(file).first().copied().unwrap_or_default(), "{ minutes: 5 }")
}

/// With the first role that its owner, a role or a triangle, may regard and does not yet.
pub fn new_relationship(file: &Value, list: &KeyPath) -> Value {
    let owner = file.get(&list.parent()).unwrap_or(&Value::Null);
    let (own, mut others) = match owner.field("roleId") {
        Some(id) => (id.as_str(), role_ids(file)),
        None => (cast(owner).first().copied(), cast(owner)),
    };
    others.retain(|other| Some(*other) != own);
    let known = names(file, list, "withRole");
    let other = others.into_iter().min_by_key(|other| known.contains(other));
    part("withRole", other.unwrap_or_default(), "{ kind: Friend }")
}

/// Of three roles that share no triangle yet, or failing that in an order that none has.
pub fn new_triangle(file: &Value, list: &KeyPath) -> Value {
    const REST: &str = "{ roles: [], interestAxes: [Want, Skill, Personality], conflictType: ResourceCompetition }";
    // More roles than a site may have are not worth the time to combine.
    let roles: &Vec<_> = &role_ids(file).into_iter().take(16).collect();
    let casts: Vec<_> = file.get(list).map_or(&[][..], Value::items).iter().map(cast).collect();
    let pairs = roles.iter().flat_map(|a| roles.iter().map(move |b| (*a, *b)));
    let trios = pairs.flat_map(|(a, b)| roles.iter().map(move |c| [a, b, *c]));
    let trio = trios.filter(|[a, b, c]| a != b && b != c && a != c).min_by_key(|trio| {
        let alike = casts.iter().filter(|cast| trio.iter().all(|role| cast.contains(role)));
        (casts.iter().any(|cast| cast == trio), alike.count())
    });
    let mut triangle = part("name", unused("New triangle", ' ', &names(file, list, "name")), REST);
    let trio = trio.unwrap_or_default().map(Value::text);
    triangle.set(&KeyPath::of("roles"), Value::List(trio.into()));
    triangle
}

/// A map of `key`, and then the entries of the fragment `rest`.
fn part(key: &str, name: impl Into<String>, rest: &str) -> Value {
    let rest = Value::parse(rest).unwrap_or_default();
    Value::Map([&[(key.into(), Value::text(name))], rest.entries()].concat())
}

fn cast(triangle: &Value) -> Vec<&str> {
    triangle.field("roles").map_or(&[][..], Value::items).iter().filter_map(Value::as_str).collect()
}

fn names<'a>(file: &'a Value, list: &KeyPath, key: &str) -> Vec<&'a str> {
    let items = file.get(list).map_or(&[][..], Value::items);
    items.iter().filter_map(|item| item.field(key)?.as_str()).collect()
}

fn unused(name: &str, joint: char, taken: &[&str]) -> String {
    let numbered = (2..).map(|number| format!("{name}{joint}{number}"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    names.find(|name| !taken.contains(&name.as_str())).unwrap_or_default()
}
