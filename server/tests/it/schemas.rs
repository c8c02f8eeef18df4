//! The generated JSON Schemas and OpenAPI document.

use serde_json::Value;

use crate::support::{Db, Server, augury};

fn schema(kind: &str) -> Value {
    serde_json::from_slice(&augury(&["schema", kind]).stdout).unwrap()
}

#[test]
fn every_reference_in_a_schema_leads_somewhere() {
    for kind in ["encounter", "pack", "progression", "resources", "site", "save", "openapi", "sim"]
    {
        let schema = schema(kind);
        let text = schema.to_string();
        let references: Vec<_> = text.split(r##""$ref":"#"##).skip(1).collect();
        assert_eq!(references.is_empty(), kind == "save", "{kind}");
        for (pointer, _) in references.iter().filter_map(|rest| rest.split_once('"')) {
            assert!(schema.pointer(pointer).is_some(), "{kind} lacks {pointer}");
        }
    }
}

#[test]
fn every_documented_operation_is_served_and_asks_for_a_token_as_documented() {
    let db = Db::sqlite();
    let server = Server::start(&db);
    let run = server.player().start("frost-wolf");
    for (path, item) in schema("openapi")["paths"].as_object().unwrap() {
        let path = path
            .replace("{id}", &run.id.to_string())
            .replace("{revision}", &run.view.revision.to_string())
            .replace("{device}", &"0".repeat(16))
            .replace("{sequence}", "0");
        for method in ["get", "post", "put", "delete"] {
            let reply =
                server.stranger().call(&method.to_uppercase(), &path, String::new()).unwrap();
            let expected: &[u16] = match item.get(method) {
                None => &[405],
                Some(operation) if operation.get("security").is_some() => &[200, 400],
                Some(_) => &[401],
            };
            assert!(expected.contains(&reply.status), "{method} {path}: {reply:?}");
        }
    }
}
