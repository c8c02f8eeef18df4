//! The fields of a template. Its pools and its crises are written in the YAML.

use augury_author::{
    KeyPath,
    draft::{Value, rename::Named, site},
};
use augury_stage::icons;
use leptos::prelude::*;

use crate::{
    form::{
        AddButton, Each, Form, NewItem, NumberField, RemoveButton, Section, SelectField, TextField,
    },
    frame::Tab,
    source::Source,
};

pub const TAB: Tab = Tab { name: "Build", icon: icons::LuHammer, view: || Build().into_any() };

const PRIVACY: &[&str] = &["Public", "SemiPrivate", "Private"];
const TRAFFIC: &[&str] = &["Thoroughfare", "Destination", "Restricted"];
const AXES: &[&str] =
    &["Want", "Secret", "Tolerance", "Relationships", "Personality", "Skill", "Routine"];
const CONFLICTS: &[&str] = &[
    "ResourceCompetition",
    "LoyaltyConflict",
    "SecretExposure",
    "AuthorityChallenge",
    "LatentTension",
];
const KINDS: &[&str] = &[
    "Acquaintance",
    "Colleague",
    "Friend",
    "Rival",
    "Family",
    "Romantic",
    "Superior",
    "Subordinate",
    "Creditor",
    "Debtor",
];

#[component]
fn Build() -> impl IntoView {
    let (space, roles, triangles) =
        (KeyPath::of("space"), KeyPath::of("roles"), KeyPath::of("triangles"));
    view! {
        <Form>
            <div class="fields">
                <TextField path=KeyPath::of("name") label="Site name" wide=true />
                <TextField path=KeyPath::of("slug") label="Slug" />
            </div>
            <Section title="Triangles">
                <Each path=triangles.clone() item=triangle />
                <AddButton path=triangles label="Add a triangle" template=NewItem::Fitted(site::new_triangle) />
            </Section>
            <Section title="Roles">
                <Each path=roles.clone() item=role />
                <AddButton path=roles label="Add a role" template=NewItem::Fitted(site::new_role) />
            </Section>
            <Section title="Space">
                <div class="fields">
                    <NumberField path=space.key("tileCountMin") label="Fewest tiles" />
                    <NumberField path=space.key("tileCountMax") label="Most tiles" />
                    <SelectField path=space.key("privacyLevel") label="Privacy" options=words(PRIVACY) />
                    <SelectField path=space.key("trafficPattern") label="Traffic" options=words(TRAFFIC) />
                </div>
                {rows(space.key("sightlineZones"), "Add a zone", NewItem::Fitted(site::new_zone), zone)}
            </Section>
        </Form>
    }
}

fn triangle(at: KeyPath) -> AnyView {
    let parties = [
        ("First role", "First's stake"),
        ("Second role", "Second's stake"),
        ("Third role", "Third's stake"),
    ];
    let parties = parties.into_iter().enumerate().map(|(index, (role, stake))| {
        view! {
            <SelectField path=at.key("roles").index(index) label=role options=named(site::role_ids) />
            <SelectField path=at.key("interestAxes").index(index) label=stake options=words(AXES) />
        }
    });
    let parties = parties.collect_view();
    let body = view! {
        <div class="fields">
            <TextField path=at.key("name") label="Name" wide=true />
            <SelectField path=at.key("conflictType") label="Conflict" options=words(CONFLICTS) wide=true />
            {parties}
            {span(at.key("startTension"), "Start")}
            {span(at.key("rate"), "Rate")}
        </div>
        {constraints(&at)}
    };
    entry(at, "name", body.into_any())
}

fn role(at: KeyPath) -> AnyView {
    let body = view! {
        <div class="fields">
            <TextField path=at.key("roleId") label="Id" names=Named::Role />
            <NumberField path=at.key("count") label="People" placeholder="1" />
            {span(at.key("tolerance"), "Tolerance")}
        </div>
        {rows(at.key("requiredTraits"), "Add a trait", "Proud", |at| text(at, "Trait"))}
        {rows(at.key("skillFocus"), "Add a skill", "Haggling", |at| text(at, "Skill"))}
        {rows(at.key("secrets"), "Add a secret", "Is not who they say.", |at| text(at, "Secret"))}
        {constraints(&at)}
        {rows(at.key("routineTemplate"), "Add a stop to the routine", NewItem::Fitted(site::new_stop), stop)}
    };
    entry(at, "roleId", body.into_any())
}

fn constraints(at: &KeyPath) -> AnyView {
    let fields = |at: KeyPath| {
        view! {
            <SelectField path=at.key("withRole") label="With" options=named(site::role_ids) />
            <SelectField path=at.key("kind") label="Who is their" options=words(KINDS) />
            {span(at.key("requiredTrust"), "Trust")}
        }
        .into_any()
    };
    rows(
        at.key("relationshipConstraints"),
        "Add a relationship",
        NewItem::Fitted(site::new_relationship),
        fields,
    )
}

fn zone(at: KeyPath) -> AnyView {
    let privacy = [vec![(String::new(), "As the site".into())], words(PRIVACY)].concat();
    view! {
        <TextField path=at.key("name") label="Zone" names=Named::Zone />
        <NumberField path=at.key("radius") label="Radius" />
        <SelectField path=at.key("privacyLevel") label="Privacy" options=privacy />
    }
    .into_any()
}

fn stop(at: KeyPath) -> AnyView {
    view! {
        <SelectField path=at.key("zone") label="Zone" options=named(site::zone_names) />
        <NumberField path=at.key("minutes") label="Minutes" />
        <TextField path=at.key("activity") label="Doing" />
    }
    .into_any()
}

fn text(path: KeyPath, label: &'static str) -> AnyView {
    view! { <TextField path label /> }.into_any()
}

fn span(at: KeyPath, label: &'static str) -> AnyView {
    view! {
        <NumberField path=at.key("min") label=format!("{label} from") />
        <NumberField path=at.key("max") label=format!("{label} to") />
    }
    .into_any()
}

/// A role or a triangle, folded away under the value of its key `title`.
fn entry(at: KeyPath, title: &'static str, body: AnyView) -> AnyView {
    let (source, path) = (Source::expect(), StoredValue::new(at.clone()));
    let title = Memo::new(move |_| source.text_at(&path.read_value().key(title)));
    view! {
        <details class="entry site-entry" class:wrong=move || source.has_problem_within(&path.read_value())>
            <summary>{title}</summary>
            <div class="entry-body">
                {body}
                <RemoveButton path=at label=Signal::derive(move || format!("Remove {}", title.read())) />
            </div>
        </details>
    }
    .into_any()
}

/// A list with one line of `fields` an item.
fn rows(
    list: KeyPath,
    label: &'static str,
    template: impl Into<NewItem>,
    fields: fn(KeyPath) -> AnyView,
) -> AnyView {
    let row = move |at: KeyPath| {
        let fields = fields(at.clone());
        view! { <div class="site-row"><div class="fields">{fields}</div><RemoveButton path=at label="Remove this line" /></div> }
            .into_any()
    };
    let template: NewItem = template.into();
    view! { <Each path=list.clone() item=row /> <AddButton path=list label template /> }.into_any()
}

fn words(words: &[&str]) -> Vec<(String, String)> {
    words.iter().map(|&word| (word.into(), word.into())).collect()
}

/// Names that the file gives, as options.
fn named(names: fn(&Value) -> Vec<&str>) -> Signal<Vec<(String, String)>> {
    let source = Source::expect();
    Memo::new(move |_| source.read(|file| words(&names(file)))).into()
}
