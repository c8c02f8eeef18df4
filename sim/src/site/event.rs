//! What happens at sites.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{NpcId, Party, Tier, TriangleId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SiteEvent {
    SiteTierChanged {
        site: String,
        before: Tier,
        after: Tier,
    },
    /// Once for each triangle, when it turns Active.
    CrisisBroke {
        triangle: TriangleId,
        parties: Arc<[Party; 3]>,
        /// The one who broke.
        trigger: NpcId,
        minute: u32,
    },
    CrisisResolved {
        triangle: TriangleId,
        choice: String,
        outcome: String,
    },
    /// A secret follows when the d100 `roll` is at most `chance`.
    Talked {
        npc: NpcId,
        chance: u8,
        roll: u32,
    },
    SecretLearned {
        from: NpcId,
        about: NpcId,
        secret: String,
    },
    /// Someone was told another's secret, or overheard it.
    SecretSpread {
        to: NpcId,
        about: NpcId,
        overheard: bool,
    },
}
