//! Site templates: checking them, and studying what they generate.

mod check;
mod study;

use std::{collections::BTreeSet, sync::Arc};

use augury_sim::site::{Template, Templates};

pub(crate) use check::template as check;
pub use study::{CrisisSpread, NpcReport, Study, StudyReport, TriangleReport};

use crate::{Diagnostics, Document, KeyPath, read};

/// Reads and checks one template and those that it links to. Gives its slug, and all of them.
/// `find` gives the file name and the text of a slug, if there is such a file.
pub fn load_site(
    file: &str,
    text: &str,
    mut find: impl FnMut(&str) -> Option<(String, String)>,
) -> Result<(String, Templates), Diagnostics> {
    let first: (Template, Document) = read(file, text)?;
    let slug = first.0.slug.clone();
    let (mut sought, mut pending) = (BTreeSet::from([slug.clone()]), vec![first]);
    let (mut templates, mut files) = (Templates::new(), Vec::new());
    while let Some((template, document)) = pending.pop() {
        let links =
            template.links().filter(|link| is_slug(link) && sought.insert((*link).to_owned()));
        for (file, text) in links.filter_map(&mut find) {
            pending.push(read(&file, &text)?);
        }
        let template = Arc::new(template);
        templates.entry(template.slug.clone()).or_insert_with(|| Arc::clone(&template));
        files.push((template, document));
    }

    let mut faults = Diagnostics::default();
    for (template, document) in files {
        faults.append(document.locate(check(&template, &templates)));
    }
    faults.finish((slug, templates))
}

/// A link becomes a file name, so it must not be able to spell a path.
fn is_slug(link: &str) -> bool {
    let mut faults = Diagnostics::default();
    faults.slug(&KeyPath::root(), link);
    faults.is_empty()
}
