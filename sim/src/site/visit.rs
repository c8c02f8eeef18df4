//! Sites in a run: which are near, and the commands that the player gives at them.

use super::{Choice, NpcId, OpenCrisis, SiteRefusal, Template, TriangleId, World};
use crate::{
    content::{Content, NodeKind, part},
    dice::Dice,
    run::{Command, Execution, Halt, Refusal, View},
};

impl View {
    /// The site at which the walker is.
    pub fn site<'a>(&self, content: &'a Content) -> Result<&'a Template, Refusal> {
        match &self.node(content)?.kind {
            NodeKind::Site(slug) => Ok(part(&content.sites, "site", slug)?),
            _ => Err(SiteRefusal::NotAtSite.into()),
        }
    }

    pub(crate) fn check_talk(&self, content: &Content, npc: NpcId) -> Result<(), Refusal> {
        self.world.talk_chance(self.check_linger(content)?, npc, self.progress.minutes())?;
        Ok(())
    }

    pub(crate) fn check_confide(
        &self,
        content: &Content,
        npc: NpcId,
        about: NpcId,
    ) -> Result<(), Refusal> {
        Ok(self.world.check_confide(self.check_linger(content)?, npc, about)?)
    }

    /// The site, if the walker is free to spend time at it.
    pub(crate) fn check_linger<'a>(&self, content: &'a Content) -> Result<&'a Template, Refusal> {
        self.check_no_pending_fight()?;
        self.site(content)
    }

    /// Word of a crisis follows the walker, so it can be settled away from its site too.
    pub(crate) fn check_settle(
        &self,
        content: &Content,
        triangle: TriangleId,
        choice: &str,
    ) -> Result<(), Refusal> {
        self.check_no_pending_fight()?;
        self.require(
            content,
            &self.world.open_crisis(&content.sites, triangle)?.choose(choice)?.when,
        )
    }

    /// Site commands worth checking.
    pub(crate) fn site_commands(&self, content: &Content) -> Vec<Command> {
        let mut commands = Vec::new();
        if self.check_no_pending_fight().is_err() {
            return commands;
        }
        for OpenCrisis { triangle, crisis, .. } in self.world.open_crises(&content.sites) {
            let settle = |choice: &Choice| Command::Settle {
                triangle: triangle.id,
                choice: choice.id.clone(),
            };
            commands.extend(crisis.choices.iter().map(settle));
        }
        let site =
            self.site(content).ok().and_then(|template| self.world.sites.get(&template.slug));
        for npc in site.iter().flat_map(|site| site.npcs.iter().map(|npc| npc.id)) {
            commands.push(Command::Talk { npc });
            commands
                .extend(self.world.learned.keys().map(|&about| Command::Confide { npc, about }));
        }
        commands.push(Command::Linger {});
        commands
    }
}

impl Execution<'_> {
    /// Brings the sites' tiers in line with where the walker now is.
    pub(crate) fn approach_sites(&mut self) -> Result<(), Halt> {
        let (content, near) = (self.content, self.content.sites_near(&self.view.progress.node));
        let world = &mut self.view.world;
        for slug in near {
            if world.sites.contains_key(slug) {
                continue;
            }
            let secrets = self.secrets.read()?;
            if world.is_empty() {
                let Ok(seed) = secrets.stream.draw();
                *world = World::new(u64::from(seed).into());
            }
            // A closest match is the designer's concern, and the player gets the site regardless.
            world
                .generate(&content.sites, slug, &mut secrets.unlearned, &mut secrets.stream)
                .map_err(|_| Refusal::Damaged(format!("site \"{slug}\" that can be generated")))?;
        }
        world.focus(|slug| near.contains(slug), &mut self.events);
        if let Ok(template) = self.view.site(content) {
            self.view.world.enter(&template.slug);
        }
        Ok(())
    }

    pub(crate) fn talk(&mut self, npc: NpcId) -> Result<(), Halt> {
        let (template, minute) = (self.view.site(self.content)?, self.view.progress.minutes());
        let secrets = self.secrets.read()?;
        let (unlearned, dice) = (&mut secrets.unlearned, &mut secrets.stream);
        self.view
            .world
            .talk(template, npc, minute, unlearned, dice, &mut self.events)
            .map_err(Refusal::from)?;
        self.linger()
    }

    pub(crate) fn confide(&mut self, npc: NpcId, about: NpcId) -> Result<(), Halt> {
        let (template, minute) = (self.view.site(self.content)?, self.view.progress.minutes());
        self.view
            .world
            .confide(template, npc, about, minute, &mut self.events)
            .map_err(Refusal::from)?;
        self.linger()
    }

    pub(crate) fn linger(&mut self) -> Result<(), Halt> {
        self.pass_minutes(self.view.site(self.content)?.talk.minutes.into());
        Ok(())
    }

    pub(crate) fn settle(&mut self, triangle: TriangleId, choice: &str) -> Result<(), Halt> {
        // How it ends is left out of the content that a client has.
        self.secrets.read()?;
        let resolved =
            self.view.world.resolve(&self.content.sites, triangle, choice, &mut self.events);
        self.apply(&resolved.map_err(Refusal::from)?.then, None)
    }
}
