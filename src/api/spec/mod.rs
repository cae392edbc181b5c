//! The OpenAPI document, made from the table of endpoints.

mod errors;
mod prose;

use bytes::Bytes;
use serde_json::{Map, Value, json};

use super::endpoint::{Endpoint, EndpointSpec, Handler, JSON, PictureHandler, SVG};
use super::schema;
use super::status::Health;
use crate::problem::Code;
use crate::server::METRICS_CONTENT_TYPE;

pub const CONTENT_TYPE: &str = "application/yaml";

pub fn yaml(endpoints: &[Endpoint]) -> Bytes {
    let mut paths: Value = endpoints.iter().map(|it| (it.path.as_str(), operations(it))).collect();
    let health = json!({JSON: {"schema": schema::of_answer::<Health>(), "example": Health::OK}});
    let metrics = json!({METRICS_CONTENT_TYPE: schema::text()});
    for (path, id, (summary, description), answer) in [
        ("/health", "health", prose::HEALTH, health),
        ("/metrics", "metrics", prose::METRICS, metrics),
        ("/openapi.yaml", "openapi", prose::SPEC, json!({CONTENT_TYPE: {}})),
    ] {
        paths[path]["get"] = json!({
            "tags": ["Service"],
            "summary": summary,
            "description": description,
            "operationId": id,
            "responses": responses(answer, |code| code == Code::MethodNotAllowed),
        });
    }
    let tags = prose::GROUPS.map(|(name, about)| json!({"name": name, "description": about}));
    let mut schemas = Map::new();
    take_definitions(&mut paths, &mut schemas);
    let document = json!({
        "openapi": "3.1.0",
        "info": {"title": "gridhop", "version": env!("CARGO_PKG_VERSION"), "description": prose::INTRODUCTION},
        "servers": [{"url": ".", "description": "this service"}],
        "tags": tags,
        "paths": paths,
        "components": {"schemas": schemas, "responses": errors::all()},
    });
    yaml_serde::to_string(&document).unwrap_or_default().into()
}

/// An endpoint's operations, by method.
fn operations(endpoint: &Endpoint) -> Value {
    let EndpointSpec { about, request, answer } = (endpoint.describe)();
    let id = endpoint.path[1..].replace('/', "_");
    let mut post = json!({
        "tags": [about.tag],
        "summary": about.summary,
        "description": about.description,
        "operationId": id,
        "responses": responses(answer, |code| code != Code::NotFound),
    });
    let mut get = None;
    if let Handler::Picture(PictureHandler { can_hide_answer, .. }) = endpoint.handler {
        let description = prose::picture(&endpoint.path, &about.description, can_hide_answer);
        post["description"] = description.as_str().into();
        // Without these, a viewer tries to invent an XML example, and shows an error.
        let image = &mut post["responses"]["200"]["content"][SVG]["schema"];
        image["xml"] = json!({"name": "svg"});
        image["examples"] = json!(["<svg …>…</svg>"]);
        post["parameters"] = json!([choice("format", prose::FORMAT, ["svg", "ascii"])]);
        if can_hide_answer {
            schema::push(
                &mut post["parameters"],
                choice("show", prose::SHOW, ["answer", "puzzle"]),
            );
        }
        let by_url = get.insert(post.clone());
        by_url["summary"] = format!("{}, by URL", about.summary).into();
        by_url["description"] = format!("{description}\n\n{}", prose::BY_URL).into();
        by_url["operationId"] = format!("{id}_by_url").into();
        let parameter = json!({
            "name": "request", "in": "query", "required": true,
            "description": "The JSON that a POST would have as its body.",
            "schema": {"type": "string"}, "example": about.example.to_string(),
        });
        schema::push(&mut by_url["parameters"], parameter);
    }
    post["requestBody"] = json!({"required": true, "content": request});
    [("post", post)].into_iter().chain(get.map(|get| ("get", get))).collect()
}

fn responses(answer: Value, can_fail: fn(Code) -> bool) -> Value {
    let mut success = json!({"description": "The answer."});
    success["content"] = answer;
    [("200".to_owned(), success)].into_iter().chain(errors::references(can_fail)).collect()
}

/// A parameter of the query. The first of its `values` is the default.
fn choice(name: &str, meaning: &str, values: [&str; 2]) -> Value {
    let description = format!("{meaning} The default is `{}`.", values[0]);
    json!({"name": name, "in": "query", "description": description, "schema": {"type": "string", "enum": values}})
}

/// Moves the `$defs` that [`schema::named`] left beside each reference into `definitions`.
fn take_definitions(value: &mut Value, definitions: &mut Map<String, Value>) {
    match value {
        Value::Array(items) => {
            for item in items {
                take_definitions(item, definitions);
            }
        }
        Value::Object(members) => {
            members.values_mut().for_each(|member| take_definitions(member, definitions));
            if let Some(Value::Object(own)) = members.shift_remove("$defs") {
                definitions.extend(own);
            }
        }
        _ => {}
    }
}
