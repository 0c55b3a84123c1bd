//! What plays a learner's run. Lengths are in CSS pixels.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::study::Study;
use crate::order::Problem;
use crate::picture::{Palette, Point, Viewport};
use crate::replay::{self, Happening, Recording, Viewer};
use crate::text::{Lang, Rich};
use crate::wasm::{canvas, data, word};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReplayView {
    position: u32,
    last: u32,
    is_playing: bool,
    is_drawn: bool,
    is_astray: bool,
    sentence: Rich,
    line: Option<u32>,
    faulty_line: Option<u32>,
    /// Each with its depth.
    calls: Vec<(usize, String)>,
}

#[wasm_bindgen(js_name = inputToReplay)]
pub fn input_to_replay(failure: Option<String>, is_long: bool) -> Result<String, JsValue> {
    let failure = failure.map(|input| input.parse()).transpose()?;
    Ok(replay::input_to_replay(failure, is_long).to_string())
}

#[wasm_bindgen(js_name = answerTo)]
pub fn answer_to(input: &str) -> Result<String, JsValue> {
    Ok(input.parse::<Problem>()?.answer().to_string())
}

#[wasm_bindgen]
pub struct ReplayFigure(Viewer, Lang);

#[wasm_bindgen]
impl ReplayFigure {
    /// Nothing, if the run has neither calls nor turns.
    pub fn of(
        study: &Study,
        recording: Ts<Recording>,
        is_slow: bool,
        lang: Ts<Lang>,
    ) -> Result<Option<ReplayFigure>, JsValue> {
        let (recording, lang) = (recording.to_rust().map_err(JsError::from)?, word(lang)?);
        let replay = study.0.replay(&recording, is_slow, &lang.into());
        Ok(replay.map(|replay| ReplayFigure(Viewer::new(replay), lang)))
    }

    pub fn step(&mut self, by: i32) {
        self.0.step(by);
    }

    pub fn toggle(&mut self) {
        self.0.toggle();
    }

    pub fn advance(&mut self, elapsed: f64, animates: bool) -> bool {
        self.0.advance(elapsed, animates)
    }

    pub fn view(&self) -> Ts<ReplayView> {
        let (viewer, beat) = (&self.0, self.0.beat());
        data(&ReplayView {
            position: viewer.playhead.position,
            last: viewer.last(),
            is_playing: viewer.is_playing(),
            is_drawn: viewer.replay.is_drawn,
            is_astray: beat.happening == Happening::Astray,
            sentence: beat.sentence.clone(),
            line: beat.line,
            faulty_line: viewer.replay.line,
            calls: viewer.calls().into_iter().map(|(depth, call)| (depth, call.into())).collect(),
        })
    }

    /// The input whose target is the cell at this point.
    #[wasm_bindgen(js_name = inputAt)]
    pub fn input_at(&self, width: f64, height: f64, x: f64, y: f64) -> Option<String> {
        let (Viewer { replay, playhead, .. }, point) = (&self.0, Point::new(x, y));
        let cell = replay.cell_at(playhead.time, Viewport { width, height, ratio: 1.0 }, point)?;
        Some(Problem::wrapping(replay.problem.n(), cell.r, cell.c).to_string())
    }

    pub fn paint(&self, context: &Context, width: f64, height: f64, ratio: f64, dark: bool) {
        let (Viewer { replay, playhead, .. }, viewport) =
            (&self.0, Viewport { width, height, ratio });
        canvas::paint(
            context,
            &replay.scene(playhead.time, viewport, self.1, Palette::new(dark)),
            ratio,
        );
    }
}
