//! What a template generates, seen with its secrets showing.

use std::{collections::BTreeMap, fmt, ops::Range};

use augury_sim::{
    dice::{SecretKey, SecretStream},
    site::{
        ConflictType, GenerationError, Npc, NpcId, Phase, Reference, RoleRef, Site, Template,
        TemplateId, Templates, Triangle, TriangleId, Unlearned, Warning, World,
    },
};
use serde::Serialize;

/// One site on one seed, which the player enters at minute 0 and never leaves.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub templates: Templates,
    pub slug: String,
    pub world: World,
    pub secrets: Unlearned,
    pub warnings: Vec<Warning>,
    pub minute: u32,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StudyReport<'a> {
    pub name: &'a str,
    pub template_id: TemplateId,
    pub tiles: u16,
    pub minute: u32,
    /// The site's own people. A triangle may also name one of another site.
    pub npcs: Vec<NpcReport<'a>>,
    pub triangles: Vec<TriangleReport<'a>>,
    pub references: Vec<&'a Reference>,
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct NpcReport<'a> {
    #[serde(flatten)]
    pub npc: &'a Npc,
    pub role: &'a str,
    pub secret: Option<&'a str>,
    pub zone: &'a str,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TriangleReport<'a> {
    pub id: TriangleId,
    pub name: &'a str,
    pub conflict_type: ConflictType,
    pub roles: &'a [RoleRef; 3],
    pub npcs: [NpcId; 3],
    pub phase: Phase,
    pub tension: u8,
    pub start_tension: u8,
    pub rate: u8,
    pub lowest_tolerance: u8,
    pub first_to_break: NpcId,
    /// Absent until it has broken.
    pub crisis_minute: Option<u32>,
}

/// When a template's first crisis comes, over many seeds.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CrisisSpread {
    pub seeds: u32,
    /// How many seeds first break in each minute. Those that never do are left out.
    pub by_minute: BTreeMap<u32, u32>,
    /// Seeds on which some triangle took the closest match.
    pub with_warnings: u32,
}

impl Study {
    pub fn new(templates: &Templates, slug: &str, seed: u64) -> Result<Self, GenerationError> {
        let (mut world, mut secrets) = (World::new(seed.into()), Unlearned::default());
        let mut dice = SecretStream::new(SecretKey::from_seed(seed));
        let mut warnings = world.generate(templates, slug, &mut secrets, &mut dice)?;
        warnings.retain(|warning| warning.site == slug);
        world.focus(|site| site == slug, &mut ());
        world.enter(slug);
        Ok(Self {
            templates: templates.clone(),
            slug: slug.into(),
            world,
            secrets,
            warnings,
            minute: 0,
        })
    }

    pub fn after(mut self, minutes: u32) -> Self {
        self.world.escalate(self.minute, minutes, &mut ());
        self.minute = self.minute.saturating_add(minutes);
        self
    }

    pub fn template(&self) -> &Template {
        &self.templates[&self.slug]
    }

    pub fn site(&self) -> &Site {
        &self.world.sites[&self.slug]
    }

    pub fn report(&self) -> StudyReport<'_> {
        let (template, site) = (self.template(), self.site());
        let npcs = site.npcs.iter().map(|npc| NpcReport {
            npc,
            role: &npc.owner.role,
            secret: self.secrets.0.get(&npc.id).map(String::as_str),
            zone: &template.space.sightline_zones[npc.whereabouts(template, self.minute).0].name,
        });
        let triangles =
            site.triangles.iter().zip(&template.triangles).map(|(state, def)| TriangleReport {
                id: state.id,
                name: &def.name,
                conflict_type: state.conflict_type,
                roles: &def.roles,
                npcs: state.parties.each_ref().map(|party| party.npc),
                phase: state.phase,
                tension: state.tension,
                start_tension: state.start_tension,
                rate: state.rate,
                lowest_tolerance: state.lowest_tolerance,
                first_to_break: state.first_to_break,
                crisis_minute: state.crisis_minute,
            });
        StudyReport {
            name: &template.name,
            template_id: site.id,
            tiles: site.tiles,
            minute: self.minute,
            npcs: npcs.collect(),
            triangles: triangles.collect(),
            references: self.world.references.iter().collect(),
            warnings: self.warnings.iter().map(Warning::to_string).collect(),
        }
    }
}

impl CrisisSpread {
    /// Adds more seeds, so that a page can draw the spread as it grows.
    pub fn sample(
        &mut self,
        templates: &Templates,
        slug: &str,
        seeds: Range<u64>,
    ) -> Result<(), GenerationError> {
        for seed in seeds {
            let study = Study::new(templates, slug, seed)?;
            self.seeds += 1;
            self.with_warnings += u32::from(!study.warnings.is_empty());
            if let Some(minute) =
                study.site().triangles.iter().filter_map(Triangle::minutes_to_crisis).min()
            {
                *self.by_minute.entry(minute).or_default() += 1;
            }
        }
        Ok(())
    }

    /// The earliest, the median and the latest, among the seeds that break.
    pub fn summary(&self) -> Option<[u32; 3]> {
        let (half, mut seen) = (self.by_minute.values().sum::<u32>().div_ceil(2), 0);
        let (median, _) = self.by_minute.iter().find(|(_, count)| {
            seen += **count;
            seen >= half
        })?;
        Some([*self.by_minute.first_key_value()?.0, *median, *self.by_minute.last_key_value()?.0])
    }
}

impl fmt::Display for CrisisSpread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seeds, with_warnings, .. } = self;
        write!(f, "Over {seeds} seeds, ")?;
        match self.summary() {
            Some([earliest, median, latest]) => write!(
                f,
                "the first crisis comes after {earliest} to {latest} minutes (median {median})."
            )?,
            None => f.write_str("nothing ever breaks.")?,
        }
        let calm = seeds - self.by_minute.values().sum::<u32>();
        if (1..*seeds).contains(&calm) {
            write!(f, " On {calm}, nothing ever breaks.")?;
        }
        write!(f, " {with_warnings} needed a closest match.")
    }
}
