//! What `mode=check` calls.

use wasm_bindgen::prelude::*;

use super::export::Image;
use super::to_js;
use crate::export::comparison;
use crate::judge::{self, Ending, MAX_OUTPUT_BYTES, Run};
use crate::keyword::Keyword;
use crate::picture::Palette;
use crate::text::Lang;
use crate::{Event, Method, Trace};

/// The page loads a runtime before it starts the clock, so only a program's imports are left.
const STARTUP_ALLOWANCE: f64 = 700.0;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Trial { input: string; deadline: number; maxOutput: number }
export interface Report {
  verdict: "accepted" | "wrong" | "slow" | "crashed";
  input: string | null; expected: string | null; got: string | null; mistake: string | null;
  cases: number; headline: string; explanation: string[]; error: string | null;
}
"#;

#[wasm_bindgen]
pub struct Judge(judge::Judge);

#[wasm_bindgen]
impl Judge {
    /// With `only`, a judge of that one input.
    #[wasm_bindgen(constructor)]
    pub fn new(only: Option<String>) -> Result<Judge, JsValue> {
        Ok(Judge(match only {
            Some(input) => judge::Judge::of_one(input.parse()?, STARTUP_ALLOWANCE),
            None => judge::Judge::new(STARTUP_ALLOWANCE),
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Trial | null")]
    pub fn trial(&self) -> Result<JsValue, JsValue> {
        #[derive(serde::Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Trial {
            input: String,
            deadline: f64,
            max_output: usize,
        }
        let trial = self.0.trial();
        to_js(&trial.map(|trial| Trial {
            input: trial.problem.to_string(),
            deadline: trial.deadline,
            max_output: MAX_OUTPUT_BYTES,
        }))
    }

    pub fn record(&mut self, ending: &str, output: String, error: String, time: f64) {
        let ending = match ending {
            "finished" => Ending::Finished,
            "timed-out" => Ending::TimedOut,
            "flooded" => Ending::Flooded,
            _ => Ending::Crashed(error),
        };
        self.0.record(Run { ending, output, time });
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self, lang: &str) -> Result<JsValue, JsValue> {
        to_js(&self.0.report(Lang::parse(lang)?))
    }

    pub fn picture(&self, lang: &str, dark: bool, stacked: bool) -> Result<Option<Image>, JsValue> {
        let grid = self.0.report(Lang::parse(lang)?).grid;
        Ok(grid.map(|figure| comparison(&figure, Palette::new(dark), stacked).into()))
    }
}

/// The calls of a right recursion on `input`, outermost first, each with its return value.
#[wasm_bindgen(js_name = rightCalls)]
pub fn right_calls(input: &str) -> Result<Vec<String>, JsValue> {
    let returning = Trace::new(input.parse()?, Method::Recurse)
        .steps()
        .filter(|step| step.event == Event::Return);
    let describe = |step: crate::Step| {
        step.stack
            .last()
            .map(|call| format!("z(n={}, r={}, c={}) → {}", call.n, call.r, call.c, step.count))
    };
    Ok(returning.filter_map(describe).collect::<Vec<_>>().into_iter().rev().collect())
}
