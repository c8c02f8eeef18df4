//! Earning secrets, and passing them on.

use std::{collections::BTreeMap, convert::Infallible};

use serde::{Deserialize, Serialize};

use super::{Npc, NpcId, Privacy, SiteEvent, SiteRefusal, Template, World, generate::Draws};
use crate::{dice::Dice, event::Sink};

/// The secrets that the player has yet to earn, by whose they are. Only the authority has them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Unlearned(pub BTreeMap<NpcId, String>);

impl World {
    /// Whose secrets `npc` could still tell the player, their own among them.
    pub fn untold(&self, npc: &Npc) -> Vec<NpcId> {
        let own = npc.has_secret.then_some(&npc.id);
        npc.knows.iter().chain(own).filter(|id| !self.learned.contains_key(id)).copied().collect()
    }

    /// The percent chance that a talk with `npc` at this minute earns a secret.
    pub fn talk_chance(
        &self,
        template: &Template,
        npc: NpcId,
        minute: u32,
    ) -> Result<u8, SiteRefusal> {
        let npc = self.present(template, npc)?;
        if self.untold(npc).is_empty() {
            return Err(SiteRefusal::NothingToTell(npc.name.clone()));
        }
        let rules = template.talk;
        let base = match template.space.privacy(npc.whereabouts(template, minute).0) {
            Privacy::Public => rules.public_chance,
            Privacy::SemiPrivate => rules.semi_private_chance,
            Privacy::Private => rules.private_chance,
        };
        Ok(base.saturating_add(rules.rapport.saturating_mul(npc.rapport)).min(100))
    }

    /// The others in the same zone as `npc`, who overhear whatever secret is spoken there.
    pub fn bystanders(&self, template: &Template, npc: &Npc, minute: u32) -> Vec<NpcId> {
        let zone = |npc: &Npc| npc.whereabouts(template, minute).0;
        let here = self.sites.get(&template.slug).into_iter().flat_map(|site| site.npcs.iter());
        let near = here.filter(|other| other.id != npc.id && zone(other) == zone(npc));
        near.map(|other| other.id).collect()
    }

    /// Rolls for a secret. A talk that earns none makes the next more likely to.
    pub fn talk(
        &mut self,
        template: &Template,
        npc: NpcId,
        minute: u32,
        unlearned: &mut Unlearned,
        dice: &mut impl Dice<Error = Infallible>,
        events: &mut impl Sink<SiteEvent>,
    ) -> Result<(), SiteRefusal> {
        let chance = self.talk_chance(template, npc, minute)?;
        let Ok(roll) = dice.roll(100);
        events.emit(SiteEvent::Talked { npc, chance, roll });

        let speaker = self.present(template, npc)?;
        let bystanders = self.bystanders(template, speaker, minute);
        let told = (roll <= chance.into())
            .then(|| unlearned.0.remove_entry(dice.pick(&self.untold(speaker))?))
            .flatten();
        if let Some(speaker) = self.npc_mut(npc) {
            speaker.rapport = if told.is_some() { 0 } else { speaker.rapport.saturating_add(1) };
        }
        if let Some((about, secret)) = told {
            self.learned.insert(about, secret.clone());
            events.emit(SiteEvent::SecretLearned { from: npc, about, secret });
            self.spread(&bystanders, about, true, events);
        }
        Ok(())
    }

    /// The worst that a talk could do: the bystanders overhear every secret that `npc` might tell.
    pub(crate) fn overhear_everything(&mut self, template: &Template, npc: NpcId, minute: u32) {
        let Ok(speaker) = self.present(template, npc) else { return };
        let bystanders = self.bystanders(template, speaker, minute);
        for about in self.untold(speaker) {
            self.spread(&bystanders, about, true, &mut ());
        }
    }

    /// Whether the player can tell `npc` the secret of `about`.
    pub fn check_confide(
        &self,
        template: &Template,
        npc: NpcId,
        about: NpcId,
    ) -> Result<(), SiteRefusal> {
        self.present(template, npc)?;
        self.check_learned(about)?;
        self.check_knows(npc, about, false)
    }

    pub fn confide(
        &mut self,
        template: &Template,
        npc: NpcId,
        about: NpcId,
        minute: u32,
        events: &mut impl Sink<SiteEvent>,
    ) -> Result<(), SiteRefusal> {
        self.check_confide(template, npc, about)?;
        let bystanders = self.bystanders(template, self.present(template, npc)?, minute);
        self.spread(&[npc], about, false, events);
        self.spread(&bystanders, about, true, events);
        Ok(())
    }

    pub(super) fn check_learned(&self, about: NpcId) -> Result<(), SiteRefusal> {
        let learned = self.learned.contains_key(&about);
        learned.then_some(()).ok_or_else(|| SiteRefusal::NotLearned(self.name(about).into()))
    }

    pub(super) fn check_knows(
        &self,
        who: NpcId,
        about: NpcId,
        expected: bool,
    ) -> Result<(), SiteRefusal> {
        let knows = who == about || self.npc(who).is_some_and(|npc| npc.knows.contains(&about));
        if knows == expected {
            return Ok(());
        }
        let [who, about] = [who, about].map(|id| self.name(id).to_owned());
        Err(if knows {
            SiteRefusal::AlreadyKnows { who, about }
        } else {
            SiteRefusal::DoesNotKnow { who, about }
        })
    }

    fn present(&self, template: &Template, npc: NpcId) -> Result<&Npc, SiteRefusal> {
        self.sites.get(&template.slug).and_then(|site| site.npc(npc)).ok_or(SiteRefusal::NotHere)
    }

    fn spread(
        &mut self,
        listeners: &[NpcId],
        about: NpcId,
        overheard: bool,
        events: &mut impl Sink<SiteEvent>,
    ) {
        for &to in listeners.iter().filter(|to| **to != about) {
            if self.npc_mut(to).is_some_and(|listener| listener.knows.insert(about)) {
                events.emit(SiteEvent::SecretSpread { to, about, overheard });
            }
        }
    }
}
