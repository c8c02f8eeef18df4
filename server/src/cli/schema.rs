//! `augury schema`

use augury_author::{Diagnostic, EncounterFile, pack};
use augury_sim::{
    content::{Content, ProgressionPolicy, ResourcePolicy},
    event::Event,
    forecast::{Replay, Report},
    protocol::{
        ApiError, CommandRequest, CreateRun, EventPage, Receipt, RunReply, SavedRun,
        predictor::{Failure, Link, Request, Snapshot},
    },
    run::{Command, View},
    site::Template,
};
use schemars::{generate::SchemaSettings, schema_for, transform::RemoveRefSiblings};
use serde_json::{Value, json};

use super::Output;
use crate::http::openapi;

#[derive(clap::Args)]
pub struct Args {
    kind: Kind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// An encounter file
    Encounter,
    /// A file of a pack
    Pack,
    /// A pack's progression policy
    Progression,
    /// A pack's resource policy
    Resources,
    /// A social site's template
    Site,
    /// An exported run
    Save,
    /// The HTTP API, as OpenAPI 3.1
    Openapi,
    /// The values that the rules give out, under `$defs`
    Sim,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let schema = match self.kind {
            Kind::Encounter => schema_for!(EncounterFile).into(),
            Kind::Pack => pack::file_schema().into(),
            Kind::Progression => schema_for!(ProgressionPolicy).into(),
            Kind::Resources => schema_for!(ResourcePolicy).into(),
            Kind::Site => schema_for!(Template).into(),
            Kind::Save => schema_for!(SavedRun).into(),
            Kind::Openapi => openapi::document(),
            Kind::Sim => sim(),
        };
        output.print(&schema, format_args!("{schema:#}"))
    }
}

fn sim() -> Value {
    // Generators of TypeScript lose a `$ref` that has other keys beside it.
    let settings =
        SchemaSettings::draft2020_12().for_serialize().with_transform(RemoveRefSiblings::default());
    let dialect = settings.meta_schema.clone();
    let mut generator = settings.into_generator();
    generator.subschema_for::<(Command, Event, View, Content, Report, Replay, Diagnostic)>();
    generator
        .subschema_for::<(CreateRun, RunReply, CommandRequest, Receipt, EventPage, ApiError)>();
    generator.subschema_for::<(Request, Snapshot, Failure, Link)>();
    json!({ "$schema": dialect, "$defs": generator.take_definitions(true) })
}
