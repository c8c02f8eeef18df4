use std::sync::Arc;

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, from_value, json};

use super::*;
use crate::{
    dice::{Scripted, SecretKey, SecretStream},
    event::Event,
};

/// Four roles. The first triangle starts at 10, gains 5 a minute, and its cook bears 40.
fn inn() -> Value {
    let fixed = |value: u8| json!({ "min": value, "max": value });
    let stay = |zone: &str| json!([{ "zone": zone, "minutes": 5 }]);
    json!({
        "slug": "inn", "name": "Inn",
        "space": {
            "tileCountMin": 30, "tileCountMax": 40,
            "privacyLevel": "Public", "trafficPattern": "Destination",
            "sightlineZones": [
                { "name": "bar", "radius": 4 },
                { "name": "cellar", "radius": 3, "privacyLevel": "Private" },
            ],
        },
        "pools": { "acquaintanceChance": 0 },
        "roles": [
            { "roleId": "keeper", "tolerance": fixed(90), "secrets": ["Waters the ale."],
              "requiredTraits": ["Proud"], "skillFocus": ["Brewing"],
              "routineTemplate": [{ "zone": "bar", "minutes": 5 }, { "zone": "cellar", "minutes": 5 }],
              "relationshipConstraints": [
                  { "withRole": "cook", "kind": "Family", "requiredTrust": { "min": 10, "max": 20 } },
                  { "withRole": "guest", "kind": "Friend", "requiredTrust": { "min": 10, "max": 20 } },
              ] },
            { "roleId": "cook", "tolerance": fixed(40), "routineTemplate": stay("bar") },
            { "roleId": "guest", "count": 3, "tolerance": fixed(90), "routineTemplate": stay("cellar") },
            { "roleId": "bard", "tolerance": fixed(90) },
        ],
        "triangles": [
            { "name": "Torn", "roles": ["keeper", "cook", "guest"], "conflictType": "LoyaltyConflict",
              "interestAxes": ["Relationships", "Want", "Secret"],
              "startTension": fixed(10), "rate": fixed(5),
              "crisis": { "text": "{cook} shouts.", "choices": [
                  { "id": "calm", "label": "Calm", "outcome": "{cook} sits down." },
                  { "id": "press", "label": "Press", "outcome": "", "needs": [{ "learned": "keeper" }] },
                  { "id": "ally", "label": "Ally", "outcome": "",
                    "needs": [{ "knows": { "who": "cook", "secretOf": "keeper" } }] },
                  { "id": "hush", "label": "Hush", "outcome": "",
                    "needs": [{ "unaware": { "who": "cook", "secretOf": "keeper" } }] },
              ] } },
            { "name": "Quiet", "roles": ["bard", "cook", "keeper"], "conflictType": "LatentTension",
              "interestAxes": ["Secret", "Want", "Skill"], "rate": fixed(5) },
        ],
    })
}

struct Scene {
    templates: Templates,
    world: World,
    unlearned: Unlearned,
    warnings: Vec<Warning>,
    events: Vec<Event>,
}

fn generated(templates: &[Value], seed: u64) -> Result<Scene, GenerationError> {
    let templates = templates.iter().map(|value| from_value::<Template>(value.clone()).unwrap());
    let templates = templates.map(|template| (template.slug.clone(), Arc::new(template))).collect();
    let (mut world, mut unlearned) = (World::new(seed.into()), Unlearned::default());
    let mut dice = SecretStream::new(SecretKey::from_seed(seed));
    let warnings = world.generate(&templates, "inn", &mut unlearned, &mut dice)?;
    Ok(Scene { templates, world, unlearned, warnings, events: Vec::new() })
}

fn entered(template: Value) -> Scene {
    let mut scene = generated(&[template], 1).unwrap();
    scene.world.focus(|_| true, &mut ());
    scene.world.enter("inn");
    scene
}

impl Scene {
    fn triangle(&self, index: usize) -> &Triangle {
        &self.world.sites["inn"].triangles[index]
    }

    fn npc(&self, role: &str) -> &Npc {
        self.world.sites["inn"].npcs.iter().find(|npc| npc.owner.role == role).unwrap()
    }

    fn wait(&mut self, minutes: u32) -> (Phase, u8) {
        self.world.escalate(0, minutes, &mut self.events);
        (self.triangle(0).phase, self.triangle(0).tension)
    }

    /// A minute at which the keeper is in that zone.
    fn keeper_in(&self, zone: usize) -> u32 {
        let keeper = self.npc("keeper");
        (0..10).find(|at| keeper.whereabouts(&self.templates["inn"], *at).0 == zone).unwrap()
    }

    fn talk_to_keeper(&mut self, zone: usize, faces: &[u32]) -> Result<(), SiteRefusal> {
        let (keeper, minute) = (self.npc("keeper").id, self.keeper_in(zone));
        let (inn, mut dice) = (&self.templates["inn"], Scripted::faces(faces.to_vec()));
        self.world.talk(inn, keeper, minute, &mut self.unlearned, &mut dice, &mut self.events)
    }

    fn open_choices(&self) -> Vec<&str> {
        let open = self.world.open_crisis(&self.templates, self.triangle(0).id).unwrap();
        let ids = open.crisis.choices.iter().map(|choice| choice.id.as_str());
        ids.filter(|id| open.choose(id).is_ok()).collect()
    }
}

#[test]
fn people_meet_what_their_roles_require() {
    for seed in 0..20 {
        let scene = generated(&[inn()], seed).unwrap();
        let keeper = scene.npc("keeper");
        assert!(keeper.personality.contains("Proud") && keeper.skills.contains("Brewing"));
        let tie = keeper.relationships_with(scene.npc("cook").id).next().unwrap();
        assert!(tie.kind == RelationshipKind::Family && (10..=20).contains(&tie.trust));
    }
}

#[test]
fn the_torn_party_gets_the_one_guest_that_they_know() {
    for seed in 0..20 {
        let scene = generated(&[inn()], seed).unwrap();
        let guest = scene.triangle(0).parties[2].npc;
        assert_eq!(scene.npc("keeper").relationships_with(guest).count(), 1);
        assert_eq!(scene.warnings, []);
    }
}

#[test]
fn when_nobody_fits_the_closest_are_taken_with_a_warning() {
    let mut template = inn();
    template["triangles"][0]["roles"][2] = json!("bard");
    let scene = generated(&[template], 1).unwrap();
    assert_eq!(scene.triangle(0).parties[2].npc, scene.npc("bard").id);
    let warnings: Vec<_> = scene.warnings.iter().map(Warning::to_string).collect();
    assert_eq!(warnings, ["\"Torn\" took the closest match: keeper has no relationship with bard"]);
}

#[test]
fn fewer_than_two_triangles_is_an_error() {
    let mut template = inn();
    template["triangles"].as_array_mut().unwrap().pop();
    assert_eq!(
        generated(&[template], 1).err(),
        Some(GenerationError::TooFewTriangles("inn".into()))
    );
}

#[test]
fn a_triangle_breaks_once_tension_exceeds_the_lowest_tolerance_and_not_at_equality() {
    let mut scene = entered(inn());
    assert_eq!(scene.wait(6), (Phase::Simmering, 40));
    assert_eq!(scene.wait(1), (Phase::Active, 45));
}

#[test]
fn a_crisis_is_told_once_while_tension_saturates_and_a_latent_triangle_never_breaks() {
    let mut scene = entered(inn());
    scene.wait(20);
    assert_eq!(scene.wait(u32::MAX), (Phase::Active, 255));
    assert_eq!((scene.triangle(1).phase, scene.triangle(1).tension), (Phase::Simmering, 255));
    let Triangle { id: triangle, parties, .. } = scene.triangle(0).clone();
    let trigger = scene.npc("cook").id;
    assert_eq!(
        scene.events,
        [SiteEvent::CrisisBroke { triangle, parties, trigger, minute: 7 }.into()]
    );
}

#[test]
fn nothing_escalates_before_the_player_enters_or_outside_the_active_tier() {
    let mut scene = generated(&[inn()], 1).unwrap();
    scene.world.focus(|_| true, &mut ());
    assert_eq!(scene.wait(60), (Phase::Dormant, 10));
    scene.world.enter("inn");
    scene.world.focus(|_| false, &mut ());
    assert_eq!(scene.wait(60), (Phase::Simmering, 10));
    scene.world.focus(|_| true, &mut ());
    assert_eq!(scene.wait(1), (Phase::Simmering, 15));
}

#[test]
fn resolving_changes_that_triangle_alone_and_for_good() {
    let mut scene = entered(inn());
    let id = scene.triangle(0).id;
    let resolve =
        |scene: &mut Scene| scene.world.resolve(&scene.templates, id, "calm", &mut ()).map(drop);
    assert_eq!(resolve(&mut scene), Err(SiteRefusal::NoCrisis));
    scene.wait(7);
    let mut expected = scene.world.clone();
    resolve(&mut scene).unwrap();

    let triangle = &mut expected.sites.get_mut("inn").unwrap().triangles[0];
    let outcome = format!("{} sits down.", scene.npc("cook").name);
    triangle.phase = Phase::Resolved;
    triangle.resolution = Some(Resolution { choice: "calm".into(), outcome }.into());
    assert_eq!(scene.world, expected);
    assert_eq!(resolve(&mut scene), Err(SiteRefusal::NoCrisis));
    assert_eq!(scene.wait(9), (Phase::Resolved, 45));
}

#[test]
fn ownership_and_references_survive_unloading_saving_and_loading() {
    let (mut inn, mut mill) = (inn(), inn());
    mill["slug"] = json!("mill");
    inn["roles"][3]["relationshipConstraints"] =
        json!([{ "withRole": "mill/cook", "kind": "Debtor" }]);
    inn["triangles"][1]["roles"][1] = json!("mill/cook");
    let Scene { mut world, .. } = generated(&[inn, mill], 1).unwrap();

    let [from_template, to_template] = ["inn", "mill"].map(|slug| world.sites[slug].id);
    let link = Reference {
        from_template,
        to_template,
        via_role: "bard".into(),
        kind: RelationshipKind::Debtor,
    };
    assert_eq!(world.references, [link].into());
    let borrowed = world.sites["inn"].triangles[1].parties[1].npc;
    assert_eq!(
        world.npc(borrowed).unwrap().owner,
        Ownership { template: to_template, role: "cook".into() }
    );

    world.focus(|_| true, &mut ());
    let loaded = world.clone();
    world.focus(|_| false, &mut ());
    assert_eq!([world.tier("mill"), world.tier("forge")], [Tier::StateSaved, Tier::Ungenerated]);
    let mut world: World = serde_json::from_str(&serde_json::to_string(&world).unwrap()).unwrap();
    world.focus(|_| true, &mut ());
    assert_eq!(world, loaded);
}

#[test]
fn a_secret_comes_less_readily_in_public_and_more_readily_after_talking() {
    let mut scene = entered(inn());
    let chances = |scene: &Scene| {
        let (inn, keeper) = (&scene.templates["inn"], scene.npc("keeper").id);
        [0, 1].map(|zone| scene.world.talk_chance(inn, keeper, scene.keeper_in(zone)).unwrap())
    };
    assert_eq!(chances(&scene), [15, 65]);
    scene.talk_to_keeper(0, &[16]).unwrap();
    assert_eq!(chances(&scene), [25, 75]);
    assert!(!json!([scene.world, scene.events]).to_string().contains("Waters"));

    scene.talk_to_keeper(0, &[25, 1]).unwrap();
    assert_eq!(scene.world.learned[&scene.npc("keeper").id], "Waters the ale.");
    assert!(matches!(scene.talk_to_keeper(0, &[]), Err(SiteRefusal::NothingToTell(_))));
}

#[test]
fn what_the_player_and_the_others_know_changes_the_choices() {
    let mut scene = entered(inn());
    scene.wait(7);
    assert_eq!(scene.open_choices(), ["calm", "hush"]);
    scene.talk_to_keeper(1, &[1, 1]).unwrap();
    assert_eq!(scene.open_choices(), ["calm", "press", "hush"]);
    let (cook, keeper) = (scene.npc("cook").id, scene.npc("keeper").id);
    scene.world.confide(&scene.templates["inn"], cook, keeper, 0, &mut ()).unwrap();
    assert_eq!(scene.open_choices(), ["calm", "press", "ally"]);
}

#[test]
fn only_people_in_the_same_zone_overhear() {
    let mut scene = entered(inn());
    scene.talk_to_keeper(0, &[1, 1]).unwrap();
    let knows = |role| scene.npc(role).knows.contains(&scene.npc("keeper").id);
    assert_eq!([knows("cook"), knows("guest")], [true, false]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn any_span_of_time_equals_its_minutes_one_by_one(
        tension: u8, rate in 0..9u8, lowest_tolerance in prop_oneof![0..=255u8, Just(255)], minutes in 0..300u32,
    ) {
        let mut triangle = Triangle { tension, rate, lowest_tolerance, ..entered(inn()).triangle(0).clone() };
        let (mut stepped, mut broke) = (tension, None);
        for minute in 1..=minutes {
            stepped = stepped.saturating_add(rate);
            broke = broke.or((stepped > lowest_tolerance).then_some(minute));
        }
        triangle.escalate(0, minutes, &mut ());
        prop_assert_eq!((triangle.tension, triangle.crisis_minute), (stepped, broke));
    }
}
