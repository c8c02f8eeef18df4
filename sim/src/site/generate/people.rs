//! People drawn within what their roles require.

use std::collections::BTreeSet;

use super::Draws;
use crate::site::{Npc, NpcId, Ownership, Span, Template, TemplateId, Unlearned, World};

pub(super) fn cast(
    world: &World,
    template: &Template,
    id: TemplateId,
    secrets: &mut Unlearned,
    dice: &mut impl Draws,
) -> Vec<Npc> {
    let pools = &template.pools;
    let taken: BTreeSet<_> =
        world.sites.values().flat_map(|site| site.npcs.iter()).map(|npc| &npc.name).collect();
    let mut names: Vec<_> = pools.names.iter().filter(|name| !taken.contains(name)).collect();

    let mut cast = Vec::new();
    for role in &template.roles {
        let wants = if role.wants.is_empty() { &pools.wants } else { &role.wants };
        let mut untaken_secrets: Vec<_> = role.secrets.iter().collect();
        for copy in 0..role.count {
            let npc = NpcId::new(id, &role.role_id, copy);
            let secret = dice.take(&mut untaken_secrets);
            secrets.0.extend(secret.map(|secret| (npc, secret.clone())));
            let nameless = || format!("{} {}", role.title(), copy + 1);
            cast.push(Npc {
                id: npc,
                name: dice.take(&mut names).map_or_else(nameless, String::clone),
                owner: Ownership { template: id, role: role.role_id.clone() },
                want: dice.pick(wants).cloned().unwrap_or_default(),
                has_secret: secret.is_some(),
                tolerance: dice.within(role.tolerance),
                relationships: Vec::new(),
                personality: plus_one(&role.required_traits, dice.pick(&pools.traits)),
                skills: plus_one(&role.skill_focus, dice.pick(&pools.skills)),
                routine_offset: dice.within(Span { min: 0, max: u8::MAX }),
                knows: BTreeSet::new(),
                rapport: 0,
            });
        }
    }
    cast
}

fn plus_one(required: &[String], drawn: Option<&String>) -> BTreeSet<String> {
    required.iter().chain(drawn).cloned().collect()
}
