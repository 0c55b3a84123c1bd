//! What `import { solve, locate, trace } from "z-descent"` calls.

use wasm_bindgen::prelude::*;

use crate::keyword::Keyword;
use crate::{Cell, Error, Field, MAX_N, Method, Problem, Trace};

fn problem(n: f64, r: f64, c: f64) -> Result<Problem, Error> {
    Problem::read(&|field, limit| limit.check_float([n, r, c][field as usize]))
}

fn trace(n: f64, r: f64, c: f64, method: &str) -> Result<Trace, Error> {
    Ok(Trace::new(problem(n, r, c)?, Method::parse(method)?))
}

/// The answer, or -1 where [`solve`] would throw. A call that can't throw costs far less.
#[wasm_bindgen(js_name = solveQuickly)]
pub fn solve_quickly(n: f64, r: f64, c: f64) -> f64 {
    let (level, cell) = (n as u32, Cell { r: r as u32, c: c as u32 });
    let is_whole = f64::from(level) == n && f64::from(cell.r) == r && f64::from(cell.c) == c;
    let fits = is_whole && (1..=MAX_N).contains(&level) && (cell.r | cell.c) >> level == 0;
    if fits { cell.index() as i64 as f64 } else { -1.0 }
}

#[wasm_bindgen]
pub fn solve(n: f64, r: f64, c: f64) -> Result<f64, JsValue> {
    Ok(problem(n, r, c)?.answer() as f64)
}

#[wasm_bindgen]
pub fn locate(n: f64, index: f64) -> Result<JsValue, JsValue> {
    let n = Field::N.limit(0).check_float(n)? as u32;
    let problem = Problem::at_index(n, |limit| limit.check_float(index))?;
    Ok(serde_wasm_bindgen::to_value(&problem.target())?)
}

#[wasm_bindgen]
pub fn length(n: f64, r: f64, c: f64, method: &str) -> Result<f64, JsValue> {
    Ok(trace(n, r, c, method)?.length() as f64)
}

#[wasm_bindgen]
pub fn calls(n: f64, r: f64, c: f64, method: &str) -> Result<f64, JsValue> {
    Ok(trace(n, r, c, method)?.calls() as f64)
}

#[wasm_bindgen]
pub fn step(n: f64, r: f64, c: f64, method: &str, k: f64) -> Result<JsValue, JsValue> {
    let trace = trace(n, r, c, method)?;
    Ok(serde_wasm_bindgen::to_value(&trace.nearest(trace.step_limit().check_float(k)?))?)
}
