//! What `mode=compare` calls. A problem is the text `N r c`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::compare::{self, Tally, run};
use crate::judge::TIME_LIMIT;
use crate::methods::{Method, Trace};
use crate::order::{JUDGE_MAX_N, Problem};
use crate::text::Lang;
use crate::wasm::{data, word};

#[wasm_bindgen]
pub fn tally(problem: &str, method: Ts<Method>, tick: f64) -> Result<Ts<Tally>, JsValue> {
    Ok(data(&compare::tally(Trace::new(problem.parse()?, word(method)?), tick as u64)))
}

/// The judge's hardest input.
#[derive(Serialize, Tsify)]
pub struct Hardest {
    problem: String,
    /// In milliseconds.
    limit: f64,
    /// Of the walk, the pruned walk and the descent.
    calls: [u64; 3],
}

#[wasm_bindgen]
pub fn hardest() -> Ts<Hardest> {
    data(&Hardest {
        problem: Problem::last_cell(JUDGE_MAX_N).to_string(),
        limit: TIME_LIMIT,
        calls: compare::worst_cases()[JUDGE_MAX_N as usize - 1],
    })
}

/// `walk` is how many milliseconds the walk took on the hardest input, once that is known.
#[wasm_bindgen]
pub fn chart(width: u32, lang: Ts<Lang>, walk: Option<f64>) -> Result<String, JsValue> {
    Ok(compare::chart(width, word(lang)?, TIME_LIMIT, walk))
}

#[wasm_bindgen(js_name = runPruned)]
pub fn run_pruned(problem: &str, times: u32) -> Result<f64, JsValue> {
    Ok(run::prune(problem.parse()?, times) as f64)
}

#[wasm_bindgen(js_name = runWalk)]
pub fn run_walk(problem: &str, times: u32) -> Result<f64, JsValue> {
    Ok(run::walk(problem.parse()?, times) as f64)
}

#[wasm_bindgen(js_name = runDescent)]
pub fn run_descent(problem: &str, times: u32) -> Result<f64, JsValue> {
    Ok(run::descend(problem.parse()?, times) as f64)
}
