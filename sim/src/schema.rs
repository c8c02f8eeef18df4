//! JSON Schemas of the types that serialise by hand. Every other type derives its own.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{
    dice::Formula,
    digest::Hex,
    skirmish::{Damage, Member, Set, SkirmishPlan, SkirmishSetup},
};

macro_rules! schema {
    ([$($generics:tt)*] $type:ty, |$generator:pat_param| $schema:expr) => {
        impl<$($generics)*> JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    };
}

schema!([const N: usize] Hex<N>, |_| {
    json_schema!({ "type": "string", "pattern": format!("^[0-9a-f]{{{}}}$", 2 * N) })
});
schema!([] Formula, |generator| dice(generator, "2d6+3"));
schema!([] Damage, |generator| dice(generator, "1d8+2 slashing"));
schema!([T: Member + JsonSchema] Set<T>, |generator| generator.subschema_for::<Vec<T>>());
schema!([] SkirmishSetup, |generator| generator.subschema_for::<SkirmishPlan>());

/// Dice are written as text, and also read from a bare number.
fn dice(generator: &SchemaGenerator, example: &str) -> Schema {
    let types: &[_] =
        if generator.contract().is_serialize() { &["string"] } else { &["string", "integer"] };
    json_schema!({ "type": types, "examples": [example] })
}
