//! What `mode=compare` calls. A problem is the text `N r c`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::compare::{self, Tally, run};
use crate::methods::{Method, Trace};
use crate::text::Lang;
use crate::wasm::{typed, word};

#[wasm_bindgen]
pub fn tally(problem: &str, method: Ts<Method>, tick: f64) -> Result<Ts<Tally>, JsValue> {
    typed(&compare::tally(Trace::new(problem.parse()?, word(method)?), tick as u64))
}

#[derive(Serialize, Tsify)]
pub struct WorstCases(Vec<[u64; 3]>);

#[wasm_bindgen(js_name = worstCases)]
pub fn worst_cases() -> Result<Ts<WorstCases>, JsValue> {
    typed(&WorstCases(compare::worst_cases()))
}

#[wasm_bindgen]
pub fn chart(n: u32, width: u32, lang: Ts<Lang>) -> Result<String, JsValue> {
    Ok(compare::chart(n, width, word(lang)?))
}

#[wasm_bindgen(js_name = runWalk)]
pub fn run_walk(problem: &str, times: u32) -> Result<f64, JsValue> {
    Ok(run::walk(problem.parse()?, times) as f64)
}

#[wasm_bindgen(js_name = runDescent)]
pub fn run_descent(problem: &str, times: u32) -> Result<f64, JsValue> {
    Ok(run::descend(problem.parse()?, times) as f64)
}
