//! Site templates: checking them, and studying what they generate.

mod check;
mod study;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use augury_sim::site::{Template, Templates};

pub(crate) use check::template as check;
pub use study::{CrisisSpread, NpcReport, Study, StudyReport, TriangleReport};

use crate::{Diagnostics, Document, KeyPath, read};

/// Templates that may name each other's roles, each with the file that it came from.
#[derive(Debug, Default)]
struct SiteFiles {
    templates: Templates,
    documents: BTreeMap<String, Document>,
}

impl SiteFiles {
    /// Reads one template, and gives its slug.
    fn add(&mut self, file: &str, text: &str) -> Result<String, Diagnostics> {
        let (template, document): (Template, _) = read(file, text)?;
        let slug = template.slug.clone();
        if let Some(earlier) = self.documents.get(&slug) {
            let mut faults = Diagnostics::default();
            faults.error(
                &KeyPath::root().key("slug"),
                format!("{} has this slug too", earlier.file()),
            );
            return Err(document.locate(faults));
        }
        self.templates.insert(slug.clone(), Arc::new(template));
        self.documents.insert(slug.clone(), document);
        Ok(slug)
    }

    /// Adds the templates that are linked to but not yet read. `find` gives the file name and the
    /// text of a slug, if there is such a file.
    fn add_linked(
        &mut self,
        mut find: impl FnMut(&str) -> Option<(String, String)>,
    ) -> Result<(), Diagnostics> {
        let mut sought = BTreeSet::new();
        loop {
            let mut links = self.templates.values().flat_map(|template| template.links());
            let is_new =
                |slug: &&str| !self.templates.contains_key(*slug) && !sought.contains(*slug);
            let Some(slug) = links.find(is_new).map(str::to_owned) else { return Ok(()) };
            drop(links);
            // A slug becomes a file name, so it must not be able to spell a path.
            if let Some((file, text)) = check::is_slug(&slug).then(|| find(&slug)).flatten() {
                self.add(&file, &text)?;
            }
            sought.insert(slug);
        }
    }

    fn finish(self) -> Result<Templates, Diagnostics> {
        let mut all = Diagnostics::default();
        for (template, document) in self.templates.values().zip(self.documents.values()) {
            all.append(document.locate(check(template, &self.templates)));
        }
        all.finish(self.templates)
    }
}

/// Reads and checks one template and those that it links to. Gives its slug, and all of them.
pub fn load_site(
    file: &str,
    text: &str,
    find: impl FnMut(&str) -> Option<(String, String)>,
) -> Result<(String, Templates), Diagnostics> {
    let mut files = SiteFiles::default();
    let slug = files.add(file, text)?;
    files.add_linked(find)?;
    Ok((slug, files.finish()?))
}
