//! What an operator watches: health, and counters in Prometheus's format.

use std::time::Duration;

use augury_sim::{
    digest::Digest,
    protocol::{Receipt, Rejection},
};
use axum::{Json, extract::State, http::header, response::IntoResponse};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use serde_json::{Value, json};

use super::{Error, Shared};
use crate::store::StoreError;

type CounterBy<T> = Family<[(&'static str, T); 1], Counter>;

pub struct Metrics {
    registry: Registry,
    responses: CounterBy<u16>,
    commands: CounterBy<&'static str>,
    latency: Histogram,
    predictions: Counter,
    mismatches: Counter,
}

impl Metrics {
    pub fn new() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("augury"),
            responses: Family::default(),
            commands: Family::default(),
            latency: Histogram::new(exponential_buckets(0.000_25, 2.0, 16)),
            predictions: Counter::default(),
            mismatches: Counter::default(),
        };
        let Self { registry, responses, commands, latency, predictions, mismatches } = &mut metrics;
        registry.register("responses", "HTTP responses, by status", responses.clone());
        registry.register("commands", "Game commands, by result", commands.clone());
        registry.register("command_seconds", "From a command to its receipt", latency.clone());
        registry.register(
            "predictions",
            "Commands that came with a prediction",
            predictions.clone(),
        );
        registry.register("prediction_mismatches", "Predictions proved wrong", mismatches.clone());
        metrics
    }

    pub fn count_response(&self, status: u16) {
        self.responses.get_or_create(&[("status", status)]).inc();
    }

    pub fn count_command(
        &self,
        predicted: Option<Digest>,
        result: &Result<Receipt, StoreError>,
        took: Duration,
    ) {
        let (label, judged) = match result {
            Ok(receipt) if receipt.duplicate => ("duplicate", false),
            Ok(_) => ("accepted", true),
            Err(StoreError::Rejected(Rejection::Stale(_))) => ("stale", true),
            Err(StoreError::Rejected(_)) => ("refused", true),
            Err(_) => ("failed", false),
        };
        self.commands.get_or_create(&[("result", label)]).inc();
        self.latency.observe(took.as_secs_f64());
        if let Some(predicted) = predicted.filter(|_| judged) {
            self.predictions.inc();
            if !result.as_ref().is_ok_and(|receipt| receipt.hash == predicted) {
                self.mismatches.inc();
            }
        }
    }
}

pub async fn scrape(State(app): Shared) -> impl IntoResponse {
    let mut text = String::new();
    encode(&mut text, &app.metrics.registry).expect("a string takes any text");
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}

pub async fn health(State(app): Shared) -> Result<Json<Value>, Error> {
    app.store.check_health().await?;
    Ok(Json(json!({ "status": "ok" })))
}
