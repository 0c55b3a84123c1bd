//! What works out a learner's program from its recordings.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::replay::{self, MOST_EVENTS, OwnFigure, Recording};
use crate::text::Lang;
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

#[derive(Deserialize, Tsify)]
pub struct Recordings(Vec<Recording>);

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    is_drawn: bool,
    line: Option<u32>,
    /// That of the last beat, in English.
    sentence: String,
}

#[wasm_bindgen]
pub struct Study(pub(super) replay::Study);

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(recordings: Ts<Recordings>) -> Result<Study, JsError> {
        Ok(Study(replay::Study::new(&recordings.to_rust()?.0)))
    }

    pub fn summary(&self, recording: Ts<Recording>) -> Result<Ts<Summary>, JsError> {
        let summary =
            self.0.replay(&recording.to_rust()?, false, &Lang::En.into()).map(|replay| Summary {
                is_drawn: replay.is_drawn,
                line: replay.line,
                sentence: replay.beats.last().map_or(String::new(), |beat| beat.sentence.plain()),
            });
        Ok(data(&summary.unwrap_or_default()))
    }

    #[wasm_bindgen(js_name = ownFigure)]
    pub fn own_figure(&self) -> Option<Ts<OwnFigure>> {
        self.0.own_figure().as_ref().map(data)
    }
}
