//! Site templates, sound and broken.

use augury_author::{
    site::{CrisisSpread, load_site},
    to_yaml,
};

const TAVERN: &str = include_str!("../../../public/content/sites/tavern.yaml");

/// Checks that replacing `old` is refused for `cause`, on the line that `new` ends on.
#[track_caller]
fn assert_refused(old: &str, new: &str, cause: &str) {
    let line = TAVERN[..TAVERN.find(old).expect("text to replace")].matches('\n').count()
        + new.lines().count();
    let faults =
        load_site("tavern.yaml", &TAVERN.replacen(old, new, 1), |_| None).expect_err("a fault");
    let found = faults.iter().find(|fault| fault.message().contains(cause));
    assert_eq!(found.and_then(|fault| fault.position).map(|at| at.line), Some(line), "{faults}");
}

#[test]
fn a_template_round_trips_through_yaml() {
    let (slug, templates) = load_site("tavern.yaml", TAVERN, |_| None).unwrap();
    let written = to_yaml(&templates[&slug]).unwrap();
    assert_eq!(load_site("again.yaml", &written, |_| None).unwrap().1, templates);
}

#[test]
fn each_fault_of_a_role_has_its_line_and_cause() {
    assert_refused("roleId: cook", "roleId: keeper", "duplicate roleId `keeper`");
    assert_refused("withRole: cook", "withRole: keeper", "cannot have a relationship with itself");
    assert_refused("withRole: cook", "withRole: tavern/keeper", "with itself");
    assert_refused("withRole: cook", "withRole: cok", "unknown role `cok`; did you mean `cook`?");
    assert_refused("withRole: cook", "withRole: mill/cook", "unknown site `mill`");
    assert_refused("zone: Snug", "zone: Snog", "unknown zone `Snog`");
    assert_refused("min: 90, max: 170", "min: 171, max: 170", "the minimum 171 is above");
    assert_refused("min: 10, max: 70", "min: 71, max: 70", "the minimum 71 is above");
}

#[test]
fn each_fault_of_a_space_or_a_triangle_has_its_line_and_cause() {
    assert_refused(
        "tileCountMin: 48",
        "tileCountMin: 65",
        "the minimum 65 is above the maximum 64",
    );
    assert_refused("[server, keeper, regular]", "[server, keeper, server]", "`server` is repeated");
    assert_refused("[keeper, cook, server]", "[keeper, cook, cat]", "unknown role `cat`");
    assert_refused("[keeper, cook, server]", "[server, keeper, regular]", "duplicate roles");
    assert_refused("[Relationships, Want, Secret]", "[Want, Want, Want]", "no axis diverges");
    assert_refused("{keeper} orders", "{cook} orders", "unknown role of this triangle `cook`");
    assert_refused("learned: keeper", "learned: regular", "`regular` has no secrets");
}

#[test]
fn fewer_than_two_triangles_is_refused() {
    let (one, _) = TAVERN.split_once("  - name: Whose kitchen").unwrap();
    let faults = load_site("tavern.yaml", one, |_| None).unwrap_err().to_string();
    assert!(faults.contains("triangles: needs at least 2, and has 1"), "{faults}");
}

#[test]
fn a_linked_template_is_sought_by_its_slug_and_never_by_a_path() {
    let linking =
        |slug: &str| TAVERN.replacen("withRole: cook", &format!("withRole: {slug}/cook"), 1);
    let mill = |_: &str| Some(("mill.yaml".into(), TAVERN.replace("slug: tavern", "slug: mill")));
    assert_eq!(load_site("tavern.yaml", &linking("mill"), mill).unwrap().1.len(), 2);
    assert!(load_site("tavern.yaml", &linking(".."), |slug| panic!("sought {slug}")).is_err());
}

#[test]
#[ignore = "slow: ./x test runs it optimised"]
fn the_taverns_first_crisis_ranges_at_least_from_5_to_30_minutes() {
    let (slug, templates) = load_site("tavern.yaml", TAVERN, |_| None).unwrap();
    let mut spread = CrisisSpread::default();
    spread.sample(&templates, &slug, 0..10_000).unwrap();
    let [earliest, _, latest] = spread.summary().unwrap();
    assert!(earliest <= 5 && latest >= 30, "{spread}");
}
