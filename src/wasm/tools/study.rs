//! What works out a learner's program from its recordings.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::replay::{self, MOST_EVENTS, Recording};
use crate::wasm::data;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordingPlan {
    inputs: Vec<String>,
    most_events: usize,
}

#[wasm_bindgen(js_name = recordingPlan)]
pub fn recording_plan() -> Ts<RecordingPlan> {
    let inputs = replay::inputs_to_study().iter().map(ToString::to_string).collect();
    data(&RecordingPlan { inputs, most_events: MOST_EVENTS })
}

#[wasm_bindgen]
pub fn study(_: Ts<Recording>) {}
