//! What `mode=compare` calls. A problem is the text `N r c`.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::compare::{self, run};
use crate::keyword::Keyword;
use crate::text::Lang;
use crate::{Method, Trace};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Tally { step: number; calls: number; visited: number; skipped: number; finished: boolean }";

#[wasm_bindgen(unchecked_return_type = "Tally")]
pub fn tally(problem: &str, method: &str, tick: f64) -> Result<JsValue, JsValue> {
    to_js(&compare::tally(Trace::new(problem.parse()?, Method::parse(method)?), tick as u64))
}

#[wasm_bindgen(js_name = worstCases, unchecked_return_type = "number[][]")]
pub fn worst_cases() -> Result<JsValue, JsValue> {
    to_js(&compare::worst_cases())
}

#[wasm_bindgen]
pub fn chart(n: u32, width: u32, lang: &str) -> Result<String, JsValue> {
    Ok(compare::chart(n, width, Lang::parse(lang)?))
}

#[wasm_bindgen(js_name = runWalk)]
pub fn run_walk(problem: &str, times: u32) -> Result<f64, JsValue> {
    Ok(run::walk(problem.parse()?, times) as f64)
}

#[wasm_bindgen(js_name = runDescent)]
pub fn run_descent(problem: &str, times: u32) -> Result<f64, JsValue> {
    Ok(run::descend(problem.parse()?, times) as f64)
}
