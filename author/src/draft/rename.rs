//! Renames a part of a file together with whatever refers to it.

use super::Value;
use crate::{Diagnostics, KeyPath, Step};

/// What a file refers to by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    /// Of a site.
    Role,
    /// Of a site.
    Zone,
    /// Of a hero or a monster.
    Action,
}

/// Paths to references, in which `*` is every item of a list.
const ROLE_REFERENCES: &[&str] = &[
    "roles.*.knowsSecretsOf.*",
    "roles.*.relationshipConstraints.*.withRole",
    "triangles.*.roles.*",
    "triangles.*.relationshipConstraints.*.role",
    "triangles.*.relationshipConstraints.*.withRole",
    "triangles.*.crisis.choices.*.needs.*.learned",
    "triangles.*.crisis.choices.*.needs.*.knows.who",
    "triangles.*.crisis.choices.*.needs.*.knows.secretOf",
    "triangles.*.crisis.choices.*.needs.*.unaware.who",
    "triangles.*.crisis.choices.*.needs.*.unaware.secretOf",
];
/// Texts in which `{role}` becomes a name.
const ROLE_MENTIONS: &[&str] = &[
    "triangles.*.crisis.text",
    "triangles.*.crisis.choices.*.label",
    "triangles.*.crisis.choices.*.outcome",
];
const ZONE_REFERENCES: &[&str] = &["roles.*.routineTemplate.*.zone"];
/// From the action's owner.
const ACTION_REFERENCES: &[&str] = &["actions.*.multiattack.*.action", "riders.*.actions.*"];

impl Named {
    /// Sets the name at `at`, which is a key of an item of a list. A name that references could not
    /// follow, such as a sibling's, changes nothing and gives the reason.
    pub fn rename(self, file: &mut Value, at: &KeyPath, new: &str) -> Result<(), String> {
        let Some(Step::Key(key)) = at.steps().last() else { return Ok(()) };
        let (item, list) = (at.parent(), at.parent().parent());
        let name = |item: &KeyPath| Some(file.get(&item.key(key))?.as_str()?.to_owned());
        let others = file.item_paths(&list).into_iter().filter(|other| *other != item);
        let (old, taken): (_, Vec<_>) = (name(&item), others.filter_map(|o| name(&o)).collect());
        self.check(at, new, &taken)?;
        file.set(at, Value::text(new));
        // References to a name that was shared stay with the other that has it.
        let Some(old) = old.filter(|old| !taken.contains(old)) else { return Ok(()) };

        let root = KeyPath::root();
        let exact = |text: &str| (text == old).then(|| new.to_owned());
        match self {
            Self::Action => replace(file, &list.parent(), ACTION_REFERENCES, exact),
            Self::Zone => replace(file, &root, ZONE_REFERENCES, exact),
            Self::Role => {
                let slug = file.field("slug").and_then(Value::as_str).unwrap_or_default();
                for home in [String::new(), format!("{slug}/")] {
                    let (old, new) = (format!("{home}{old}"), format!("{home}{new}"));
                    replace(file, &root, ROLE_REFERENCES, |text| {
                        (text == old).then(|| new.clone())
                    });
                    let (old, new) = (format!("{{{old}}}"), format!("{{{new}}}"));
                    replace(file, &root, ROLE_MENTIONS, |text| {
                        text.contains(&old).then(|| text.replace(&old, &new))
                    });
                }
            }
        }
        Ok(())
    }

    fn check(self, at: &KeyPath, name: &str, taken: &[String]) -> Result<(), String> {
        let mut faults = Diagnostics::default();
        match self {
            _ if taken.iter().any(|other| other == name) => faults.error(at, "this name is taken"),
            Self::Role => faults.slug(at, name),
            Self::Zone | Self::Action => drop(faults.name(at, name)),
        }
        faults.0.pop().map_or(Ok(()), |fault| Err(fault.cause))
    }
}

fn replace(
    file: &mut Value,
    from: &KeyPath,
    patterns: &[&str],
    change: impl Fn(&str) -> Option<String>,
) {
    for pattern in patterns {
        let paths = pattern.split('.').fold(vec![from.clone()], |paths, step| match step {
            "*" => paths.iter().flat_map(|list| file.item_paths(list)).collect(),
            key => paths.iter().map(|map| map.key(key)).collect(),
        });
        for path in paths {
            if let Some(text) = file.get(&path).and_then(Value::as_str).and_then(&change) {
                file.set(&path, Value::Text(text));
            }
        }
    }
}
