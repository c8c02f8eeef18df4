//! The API as an OpenAPI document. Its bodies and queries come from the handlers' own types.

use augury_sim::{
    content::Content,
    digest::{Digest, Revision},
    protocol::{
        ApiError, AttemptPage, BranchRun, CommandRequest, CreateRun, DeviceLink, DeviceList,
        EventPage, Head, PlayerReply, PlayerStatus, Receipt, RedeemLink, RunPage, RunReply,
        SavedRun, ScenarioList,
    },
    run::Command,
};
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{
    cookie::SHARED_NAME,
    import::ImportQuery,
    runs::{AttemptFilter, EventFilter, RunFilter},
};

pub fn document() -> Value {
    let settings = SchemaSettings::draft2020_12()
        .with(|settings| settings.definitions_path = "/components/schemas".into());
    let mut api = Api { generator: settings.into_generator(), paths: json!({}) };

    api.add::<PlayerReply>("post /api/players", "createPlayer").public();
    api.add::<PlayerStatus>("put /api/players", "ensurePlayer").public();
    api.add::<()>("delete /api/players", "deletePlayer").no_content();
    api.add::<DeviceList>("get /api/devices", "listDevices");
    api.add::<()>("delete /api/devices/{device}", "unlinkDevice").no_content();
    api.add::<DeviceLink>("post /api/links", "createLink");
    api.add::<PlayerReply>("post /api/links/redeem", "redeemLink").body::<RedeemLink>().public();
    api.add::<ScenarioList>("get /api/scenarios", "listScenarios").public();
    api.add::<Content>("get /api/content/{revision}", "getContent").public();
    api.add::<RunPage>("get /api/runs", "listRuns").query::<RunFilter>();
    api.add::<RunReply>("post /api/runs", "createRun").body::<CreateRun>();
    api.add::<RunReply>("get /api/runs/{id}", "getRun");
    api.add::<()>("delete /api/runs/{id}", "deleteRun").no_content();
    api.add::<Vec<Command>>("get /api/runs/{id}/legal", "listLegalCommands");
    api.add::<Receipt>("post /api/runs/{id}/commands", "sendCommand").body::<CommandRequest>();
    api.add::<EventPage>("get /api/runs/{id}/events", "listEvents").query::<EventFilter>();
    api.add::<AttemptPage>("get /api/runs/{id}/attempts", "listAttempts").query::<AttemptFilter>();
    api.add::<Head>("get /api/runs/{id}/at/{sequence}", "getRunAt");
    api.add::<RunReply>("post /api/runs/{id}/branches", "branchRun").body::<BranchRun>();
    api.add::<SavedRun>("get /api/runs/{id}/export", "exportRun");
    api.add::<RunReply>("post /api/imports", "importRun").query::<ImportQuery>().body::<SavedRun>();

    json!({
        "openapi": "3.1.0",
        "info": { "title": "Augury", "version": env!("CARGO_PKG_VERSION") },
        "security": [{ "bearer": [] }, { "cookie": [] }],
        "paths": api.paths,
        "components": {
            "securitySchemes": {
                "bearer": { "type": "http", "scheme": "bearer" },
                "cookie": { "type": "apiKey", "in": "cookie", "name": SHARED_NAME,
                    "description": "The cookie that the server sets has its database's id after this name." },
            },
            "schemas": api.generator.take_definitions(true),
        },
    })
}

struct Api {
    generator: SchemaGenerator,
    paths: Value,
}

struct Operation<'a> {
    generator: &'a mut SchemaGenerator,
    json: &'a mut Value,
}

impl Api {
    fn add<Reply: JsonSchema>(&mut self, route: &str, id: &str) -> Operation<'_> {
        let (method, path) = route.split_once(' ').expect("a route is a method and a path");
        let generator = &mut self.generator;
        let parts = [
            ("id", generator.subschema_for::<Uuid>()),
            ("device", generator.subschema_for::<Digest>()),
            ("revision", generator.subschema_for::<Revision>()),
            ("sequence", generator.subschema_for::<u32>()),
        ];
        self.paths[path]["parameters"] = parts
            .into_iter()
            .filter(|(name, _)| path.contains(&format!("{{{name}}}")))
            .map(|(name, schema)| json!({ "name": name, "in": "path", "required": true, "schema": schema }))
            .collect();
        let json = &mut self.paths[path][method];
        *json = json!({
            "operationId": id,
            "responses": {
                "200": { "description": "Success", "content": content::<Reply>(generator) },
                "default": { "description": "An error", "content": content::<ApiError>(generator) },
            },
        });
        Operation { generator, json }
    }
}

impl Operation<'_> {
    fn public(self) {
        self.json["security"] = json!([]);
    }

    fn no_content(self) {
        let error = self.json["responses"]["default"].take();
        self.json["responses"] = json!({ "204": { "description": "Success" }, "default": error });
    }

    fn body<T: JsonSchema>(self) -> Self {
        self.json["requestBody"] =
            json!({ "required": true, "content": content::<T>(self.generator) });
        self
    }

    fn query<T: JsonSchema>(self) -> Self {
        let fields = T::json_schema(self.generator).to_value();
        let parameter = |(name, schema): (&String, &Value)| {
            let required =
                fields["required"].as_array().is_some_and(|all| all.contains(&json!(name)));
            json!({ "name": name, "in": "query", "required": required, "schema": schema })
        };
        self.json["parameters"] =
            fields["properties"].as_object().into_iter().flatten().map(parameter).collect();
        self
    }
}

fn content<T: JsonSchema>(generator: &mut SchemaGenerator) -> Value {
    json!({ "application/json": { "schema": generator.subschema_for::<T>() } })
}
