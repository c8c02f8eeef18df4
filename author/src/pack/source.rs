//! A pack's files read into parts, each of which remembers where it was written.

use std::collections::BTreeMap;

use augury_sim::{
    content::{
        CardDesign, Catalog, Compartment, Faction, Inscription, Lore, Mastery, Module, Node,
        ProgressionPolicy, Quest, ResourcePolicy, TreeNode,
    },
    duel::DeckRules,
    site::Template,
};
use serde::de::{DeserializeOwned, IgnoredAny};

use super::{
    MANIFESTS, PackFiles,
    encounters::{BattleFile, OpponentFile},
    modes::ModeFile,
    walker::ClassFile,
};
use crate::{Diagnostic, Diagnostics, Document, KeyPath, effects::EffectTable, folder, limits};

// A file with one of these is one part, and not a list of sections.
const PROGRESSION_KEY: &str = "progressionPolicyId";
const RESOURCES_KEY: &str = "resourcePolicyId";
const SITE_KEY: &str = "slug";
const EFFECTS_KEY: &str = "effects";

/// One thing that a file declares.
pub(super) struct Part<T> {
    /// Absent when it has the wrong shape, which has been reported.
    pub value: Option<T>,
    /// Indexes the source's documents.
    pub file: usize,
    pub at: KeyPath,
}

/// How a part is read from its place in a document.
pub(super) trait Read: Sized {
    fn read(document: &Document, at: &KeyPath, faults: &mut Diagnostics) -> Option<Self>;
}

impl<T: DeserializeOwned> Read for T {
    fn read(document: &Document, at: &KeyPath, faults: &mut Diagnostics) -> Option<Self> {
        document.read_at(at, &[]).map_err(|more| faults.append(more)).ok()
    }
}

/// The file being read.
struct Reading<'a> {
    document: &'a Document,
    file: usize,
    earlier: &'a [Document],
    faults: &'a mut Diagnostics,
}

/// Declares the top-level keys: those set once in a pack, and those that any file may add to.
macro_rules! sections {
    (
        once { $($one:ident $one_key:literal: $one_type:ty,)+ }
        by_slug { $($many:ident $many_key:literal: $many_type:ty,)+ }
    ) => {
        /// Every key by which a file is known to be a pack's.
        const KEYS: &[&str] =
            &[$($one_key,)+ $($many_key,)+ PROGRESSION_KEY, RESOURCES_KEY, SITE_KEY, EFFECTS_KEY];

        /// The JSON Schema of a pack's YAML file, which may hold any of the sections.
        #[cfg(feature = "schema")]
        pub fn file_schema() -> schemars::Schema {
            let mut generator = schemars::SchemaGenerator::default();
            schemars::json_schema!({
                "$schema": generator.settings().meta_schema,
                "type": "object",
                "additionalProperties": false,
                "properties": {
                    $($one_key: generator.subschema_for::<$one_type>(),)+
                    $($many_key: generator.subschema_for::<Catalog<$many_type>>(),)+
                },
                "$defs": generator.take_definitions(true),
            })
        }

        #[derive(Default)]
        pub(super) struct Source {
            pub documents: Vec<Document>,
            /// Indexes the document that is blamed for what the pack as a whole lacks.
            pub manifest: Option<usize>,
            /// Something could not be read even for its names, so a reference may well be sound.
            pub has_gaps: bool,
            /// Every file and every part could be read.
            pub is_whole: bool,
            pub progression_policies: Catalog<Part<ProgressionPolicy>>,
            pub resource_policies: Catalog<Part<ResourcePolicy>>,
            pub sites: Catalog<Part<Template>>,
            pub effects: Option<Part<EffectTable>>,
            $(pub $one: Option<Part<$one_type>>,)+
            $(pub $many: Catalog<Part<$many_type>>,)+
        }

        impl Source {
            /// Gives `None` if the section's names could not be read.
            fn read_section(&mut self, key: &str, reading: &mut Reading) -> Option<()> {
                let at = KeyPath::root().key(key);
                match key {
                    $($one_key => reading.once(&mut self.$one, at),)+
                    $($many_key => reading.by_slug(&mut self.$many, &at),)+
                    _ => {
                        let known = [$($one_key,)+ $($many_key,)+];
                        let unknown = Diagnostic::unknown(&at, "key", key, known);
                        reading.faults.push(Diagnostic { in_key: true, ..unknown });
                        None
                    }
                }
            }
        }
    };
}

sections! {
    once {
        title "title": String,
        description "description": String,
        start "start": String,
        default_class "defaultClass": String,
        wallet "wallet": Catalog<u32>,
        tree_only_stats "treeOnlyStats": Vec<String>,
        deck "deck": DeckRules,
        compartments "compartments": Vec<Compartment>,
        modules "modules": Vec<Module>,
    }
    by_slug {
        modes "modes": ModeFile,
        classes "classes": ClassFile,
        tree "tree": TreeNode,
        masteries "masteries": Mastery,
        cards "cards": CardDesign,
        inscriptions "inscriptions": Inscription,
        opponents "opponents": OpponentFile,
        encounters "encounters": BattleFile,
        factions "factions": Faction,
        quests "quests": Quest,
        lore "lore": Lore,
        map "map": Node,
    }
}

impl Source {
    pub fn read(folder: &str, files: &PackFiles, faults: &mut Diagnostics) -> Self {
        let shown = |path: &str| match folder.trim_end_matches('/') {
            "" => path.to_owned(),
            folder => format!("{folder}/{path}"),
        };
        let mut source = Self::default();
        let refusal = if files.len() > limits::PACK_FILES {
            Some(format!("a pack may have {} files at most", limits::PACK_FILES))
        } else if !MANIFESTS.iter().any(|&name| files.contains_key(name)) {
            Some("every pack needs this file".into())
        } else {
            None
        };
        if let Some(cause) = refusal {
            faults.push(Diagnostic { file: shown(MANIFESTS[0]), cause, ..Diagnostic::default() });
            return Self { has_gaps: true, ..source };
        }

        let mut documents = Vec::new();
        for (path, text) in files {
            let is_manifest = MANIFESTS.contains(&path.as_str());
            if !is_manifest && let Some(warning) = folder::not_of_a_pack(&shown(path), text, KEYS) {
                faults.push(warning);
                continue;
            }
            let Ok(document) = Document::parse(&shown(path), text).map_err(|e| faults.append(e))
            else {
                source.has_gaps = true;
                continue;
            };
            let (file, mut found) = (documents.len(), document.warnings());
            if is_manifest {
                source.manifest = Some(file);
            }
            let earlier = &documents;
            source.read_file(&mut Reading {
                document: &document,
                file,
                earlier,
                faults: &mut found,
            });
            faults.append(document.locate(found));
            documents.push(document);
        }
        Self { documents, is_whole: !faults.has_errors(), ..source }
    }

    fn read_file(&mut self, reading: &mut Reading) {
        if reading.whole(&mut self.progression_policies, PROGRESSION_KEY)
            || reading.whole(&mut self.resource_policies, RESOURCES_KEY)
            || reading.whole(&mut self.sites, SITE_KEY)
        {
            return;
        }
        if reading.document.has(&KeyPath::root().key(EFFECTS_KEY)) {
            reading.once(&mut self.effects, KeyPath::root());
            return;
        }
        let keys = reading.keys(&KeyPath::root());
        self.has_gaps |= keys.is_none();
        for key in keys.into_iter().flatten() {
            self.has_gaps |= self.read_section(&key, reading).is_none();
        }
    }
}

impl Reading<'_> {
    fn keys(&mut self, at: &KeyPath) -> Option<Vec<String>> {
        let keys: BTreeMap<String, IgnoredAny> = Read::read(self.document, at, self.faults)?;
        Some(keys.into_keys().collect())
    }

    fn part<T: Read>(&mut self, at: KeyPath) -> Part<T> {
        Part { value: T::read(self.document, &at, self.faults), file: self.file, at }
    }

    fn twice<T>(&mut self, at: &KeyPath, first: &Part<T>) {
        let file = self.earlier.get(first.file).unwrap_or(self.document).file();
        self.faults.error(at, format!("already defined in {file}"));
    }

    fn once<T: Read>(&mut self, slot: &mut Option<Part<T>>, at: KeyPath) -> Option<()> {
        match slot {
            Some(first) => self.twice(&at, first),
            None => *slot = Some(self.part(at)),
        }
        Some(())
    }

    fn by_slug<T: Read>(&mut self, parts: &mut Catalog<Part<T>>, at: &KeyPath) -> Option<()> {
        let slugs = self.keys(at)?;
        if parts.len() + slugs.len() > limits::PACK_PARTS {
            self.faults.error(at, format!("a pack may have {} of these", limits::PACK_PARTS));
            return None;
        }
        for slug in slugs {
            self.add(parts, at.key(&slug), slug);
        }
        Some(())
    }

    /// Reads the whole file as one part, such as a policy, if it has that kind's id key.
    fn whole<T: Read>(&mut self, parts: &mut Catalog<Part<T>>, id_key: &str) -> bool {
        let at = KeyPath::root().key(id_key);
        if let Some(id) = self.document.optional(&at, self.faults) {
            self.add(parts, KeyPath::root(), id);
        }
        self.document.has(&at)
    }

    fn add<T: Read>(&mut self, parts: &mut Catalog<Part<T>>, at: KeyPath, slug: String) {
        self.faults.slug(&at, &slug);
        match parts.get(&slug) {
            Some(first) => self.twice(&at, first),
            None => drop(parts.insert(slug, self.part(at))),
        }
    }
}

impl Diagnostics {
    /// Slugs travel in addresses, commands and saves, so they are kept plain.
    pub(crate) fn slug(&mut self, at: &KeyPath, slug: &str) {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        if !(1..=limits::SLUG_CHARS).contains(&slug.len()) || !slug.chars().all(is_plain) {
            let most = limits::SLUG_CHARS;
            self.error(at, format!("an id is 1 to {most} of a-z, A-Z, 0-9, `-` and `_`"));
        }
    }
}
