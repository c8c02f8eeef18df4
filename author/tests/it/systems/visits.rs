use std::collections::BTreeSet;

use augury_author::site::{Study, load_site};
use augury_sim::{
    content::Content,
    dice::SecretKey,
    event::Event,
    run::{Command, RunOptions, State},
    site::{ConflictType, Npc, Phase, RoleRef, Templates, Tier, Triangle, TriangleDef},
};

use super::{campaign, faults_after};

/// The shipped campaign, with the inn as its start and no fight on the way to the ferry.
struct Visit {
    content: Content,
    public: Content,
    state: State,
}

impl Visit {
    fn new(seed: u64) -> Self {
        let mut content = Content { start: "inn".into(), ..campaign() };
        for id in ["shrine", "barrow", "pedlar"] {
            let node = content.map.get_mut(id).expect("a shipped node");
            (node.kind, node.choices) = Default::default();
        }
        let started = State::start(
            &content,
            content.revision(),
            &RunOptions::default(),
            SecretKey::from_seed(seed),
        );
        Self { public: content.without_secrets(), state: started.expect("a run").0, content }
    }

    /// Plays a command, and holds a client to the same result wherever it can predict one.
    fn play(&mut self, command: Command) -> Vec<Event> {
        let predicted = self.state.view.predict(&self.public, &command).expect("a legal command");
        let (state, events) = self.state.apply(&self.content, &command).expect("a legal command");
        assert!(events.starts_with(&predicted.events));
        assert!(predicted.view.is_none_or(|view| view == state.view));
        self.state = state;
        events
    }

    fn travel(&mut self, nodes: &[&str]) {
        nodes.iter().for_each(|&to| drop(self.play(Command::Travel { to: to.into() })));
    }

    fn triangles(&self) -> &[Triangle] {
        &self.state.view.world.sites["inn"].triangles
    }

    fn tiers(&self) -> [Tier; 3] {
        ["inn", "ferry", "archive"].map(|slug| self.state.view.world.tier(slug))
    }

    fn settle(&mut self, choice: &str) {
        self.play(Command::Settle { triangle: self.triangles()[0].id, choice: choice.into() });
    }
}

#[test]
fn sites_near_the_walker_are_active_and_time_stands_still_in_the_others() {
    use Tier::{Active, StateSaved, Ungenerated};
    let mut visit = Visit::new(1);
    assert_eq!(visit.tiers(), [Active, Ungenerated, Ungenerated]);
    visit.travel(&["shrine"]);
    let latent = &visit.triangles()[2];
    assert_eq!(
        u32::from(latent.tension - latent.start_tension),
        visit.state.view.progress.minutes()
    );
    assert_eq!(visit.tiers(), [Active, Ungenerated, Ungenerated]);

    visit.travel(&["barrow"]);
    let left = visit.state.view.world.sites["inn"].clone();
    visit.travel(&["pedlar"]);
    assert_eq!(visit.tiers(), [StateSaved, Active, Ungenerated]);
    let ferry = |visit: &Visit| visit.state.view.world.sites["ferry"].triangles[1].clone();
    assert_eq!(ferry(&visit).phase, Phase::Dormant);
    visit.travel(&["ferry"]);
    assert_eq!(ferry(&visit).phase, Phase::Simmering);
    assert_eq!(visit.state.view.world.sites["inn"], left);
    assert_eq!(left.npc(ferry(&visit).parties[2].npc).unwrap().owner.role, "host");

    let saved = serde_json::to_string(&visit.state).unwrap();
    assert_eq!(serde_json::from_str::<State>(&saved).unwrap(), visit.state);
}

#[test]
fn a_crisis_follows_the_walker_and_settling_it_has_its_consequences_and_no_others() {
    let mut visit = Visit::new(1);
    visit.travel(&["shrine", "barrow"]);
    let (others, before) = (visit.triangles()[1..].to_vec(), visit.state.view.progress.clone());
    visit.settle("lambs");
    assert_eq!(
        visit.state.view.progress.reputation_with("wardens"),
        before.reputation_with("wardens") + 10
    );
    assert_eq!(
        (visit.triangles()[0].phase, &visit.triangles()[1..]),
        (Phase::Resolved, &others[..])
    );
}

#[test]
fn a_choice_can_start_a_fight_that_comes_before_any_more_talk() {
    let mut visit = Visit::new(1);
    while visit.triangles()[0].phase != Phase::Active {
        visit.play(Command::Linger {});
    }
    visit.settle("house");
    let Visit { content, state, .. } = &visit;
    assert_eq!(state.view.pending_encounter(content), Some("bruiser"));
    assert!(state.view.check(content, &Command::Linger {}).is_err());
}

#[test]
fn no_view_event_or_public_content_holds_a_secret_before_it_is_learned() {
    let mut visit = Visit::new(2);
    let roles = visit.content.sites.values().flat_map(|site| &site.roles);
    let secrets: Vec<_> = roles.flat_map(|role| role.secrets.clone()).collect();
    let held_in = |text: String| {
        secrets.iter().filter(|secret| text.contains(*secret)).cloned().collect::<BTreeSet<_>>()
    };
    assert_eq!(held_in(serde_json::to_string(&visit.public).unwrap()), BTreeSet::new());

    let is_talk = |command: &Command| matches!(command, Command::Talk { .. });
    while let Some(talk) = visit.state.view.legal(&visit.public).into_iter().find(is_talk) {
        let events = visit.play(talk);
        let sent = held_in(serde_json::to_string(&(&visit.state.view, events)).unwrap());
        assert_eq!(sent, visit.state.view.world.learned.values().cloned().collect());
    }
    assert_eq!(
        (visit.state.view.world.learned.len(), visit.state.secrets.unlearned.0.len()),
        (4, 0)
    );
}

#[test]
fn a_packs_sites_are_checked_against_its_story() {
    for (file, old, new, expected) in [
        ("sites/inn.yaml", "lore: the-slate", "lore: the-slat", "did you mean `the-slate`?"),
        (
            "sites/inn.yaml",
            "LatentTension",
            "LoyaltyConflict",
            "it can break, so it needs a `crisis`",
        ),
        ("sites/ferry.yaml", "withRole: inn/host", "withRole: inn/ghost", "unknown role `ghost`"),
        ("lowlands.yaml", "site: inn", "site: in", "unknown site `in`"),
    ] {
        let faults = faults_after(file, old, new);
        assert!(faults.starts_with(file) && faults.contains(expected), "{faults}");
    }
}

#[test]
fn the_campaign_has_every_kind_of_conflict_and_one_that_crosses_sites() {
    let sites = campaign().sites;
    let triangles: Vec<_> = sites.values().flat_map(|site| &site.triangles).collect();
    let count = |test: fn(&TriangleDef) -> bool| triangles.iter().filter(|def| test(def)).count();
    assert_eq!(triangles.iter().map(|def| def.conflict_type).collect::<BTreeSet<_>>().len(), 5);
    assert!(count(|def| def.crisis.is_some()) >= 3);
    assert!(count(|def| def.conflict_type == ConflictType::LatentTension) >= 2);
    assert!(count(|def| def.roles.iter().any(|role| role.0.contains('/'))) >= 1);
}

/// A second reading of the constraints, apart from the generator's own.
fn holds(def: &TriangleDef, people: [&Npc; 3]) -> bool {
    let [a, b, c] = people;
    let tied = |from: &Npc, to: &Npc| from.relationships.iter().any(|tie| tie.with == to.id);
    let conflict = match def.conflict_type {
        ConflictType::LoyaltyConflict => tied(a, b) && tied(a, c),
        ConflictType::AuthorityChallenge => tied(b, a),
        ConflictType::SecretExposure => {
            a.has_secret && (b.knows.contains(&a.id) || c.knows.contains(&a.id))
        }
        ConflictType::ResourceCompetition => BTreeSet::from(people.map(|npc| &npc.want)).len() < 3,
        ConflictType::LatentTension => true,
    };
    let holder =
        |role: &RoleRef| people[def.roles.iter().position(|own| own == role).expect("a party")];
    conflict
        && def.relationship_constraints.iter().all(|wanted| {
            let trust = wanted.required_trust.min..=wanted.required_trust.max;
            let mut ties = wanted
                .role
                .as_ref()
                .map_or(a, holder)
                .relationships_with(holder(&wanted.with_role).id);
            ties.any(|tie| tie.kind == wanted.kind && trust.contains(&tie.trust))
        })
}

#[test]
#[ignore = "slow: ./x test runs it optimised"]
fn over_10_000_seeds_each_assignment_meets_its_constraints_or_carries_a_warning() {
    let tavern = include_str!("../../../../public/content/sites/tavern.yaml");
    let mut templates: Templates = campaign().sites;
    templates.extend(load_site("tavern.yaml", tavern, |_| None).unwrap().1);
    let mut warned = 0;
    for (slug, seed) in templates.keys().flat_map(|slug| (0..10_000).map(move |seed| (slug, seed)))
    {
        let study = Study::new(&templates, slug, seed).unwrap();
        for (triangle, def) in study.site().triangles.iter().zip(&study.template().triangles) {
            let people =
                triangle.parties.each_ref().map(|party| study.world.npc(party.npc).unwrap());
            assert_eq!(
                people.map(|npc| &*npc.owner.role),
                def.roles.each_ref().map(|role| role.split(slug).1)
            );
            let has_warning = study.warnings.iter().any(|warning| warning.triangle == triangle.id);
            assert_ne!(holds(def, people), has_warning, "{} on seed {seed}", def.name);
            warned += u32::from(has_warning);
        }
    }
    assert!(warned > 0, "no seed tried the closest match");
}
