//! A site's events, in words for the player.

use super::{SiteEvent, Templates, World};

impl SiteEvent {
    /// A line for the log, unless the event is mere bookkeeping. Any later `world` will do, since
    /// nobody is ever renamed or removed.
    pub fn describe(&self, world: &World, templates: &Templates) -> Option<String> {
        let name = |id: &_| world.name(*id);
        Some(match self {
            Self::Talked { npc, chance, roll } if *roll > u32::from(*chance) => format!(
                "{} gives nothing away (rolled {roll} against {chance}%), but warms to you",
                name(npc)
            ),
            Self::SecretLearned { from, about, secret } if from == about => {
                format!("{} confesses: {secret}", name(from))
            }
            Self::SecretLearned { from, about, secret } => {
                format!("{} tells you about {}: {secret}", name(from), name(about))
            }
            Self::SecretSpread { to, about, overheard: true } => {
                format!("{} overhears {}'s secret", name(to), name(about))
            }
            Self::SecretSpread { to, about, overheard: false } => {
                format!("You tell {} {}'s secret", name(to), name(about))
            }
            Self::CrisisBroke { triangle, .. } => {
                format!("Crisis: {}", world.triangle(templates, *triangle)?.1.name)
            }
            Self::CrisisResolved { triangle, .. } => {
                format!("Settled: {}", world.triangle(templates, *triangle)?.1.name)
            }
            // A talk that earns a secret is told by the secret.
            Self::Talked { .. } | Self::SiteTierChanged { .. } => return None,
        })
    }
}
