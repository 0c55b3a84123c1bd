//! What `import { solve, locate, trace } from "z-descent"` calls.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::data;
use crate::input::Error;
use crate::methods::{Method, Trace};
use crate::order::{Cell, Field, Problem, Step};
use crate::text::Keyword;

fn problem(n: f64, r: f64, c: f64) -> Result<Problem, Error> {
    Problem::read(&|field, limit| limit.check_float([n, r, c][field as usize]))
}

fn trace(n: f64, r: f64, c: f64, method: &str) -> Result<Trace, Error> {
    Ok(Trace::new(problem(n, r, c)?, Method::parse(method)?))
}

#[wasm_bindgen]
pub fn solve(n: f64, r: f64, c: f64) -> Result<f64, JsValue> {
    Ok(problem(n, r, c)?.answer() as f64)
}

#[wasm_bindgen]
pub fn locate(n: f64, index: f64) -> Result<Ts<Cell>, JsValue> {
    let n = Field::N.limit(0).check_float(n)? as u32;
    let problem = Problem::at_index(n, |limit| limit.check_float(index))?;
    Ok(data(&problem.target()))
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
pub fn step(n: f64, r: f64, c: f64, method: &str, k: f64) -> Result<Ts<Step>, JsValue> {
    let trace = trace(n, r, c, method)?;
    Ok(data(&trace.nearest(trace.step_limit().check_float(k)?)))
}
