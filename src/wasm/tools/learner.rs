//! What `mode=check` calls for a paste, and for a program that is run elsewhere.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::learner::{self, Counterexample, Interview, Paste, Reply};
use crate::text::Lang;
use crate::wasm::{data, word};

#[wasm_bindgen(js_name = readPaste)]
pub fn read_paste(text: &str, chosen: &str) -> Ts<Paste> {
    data(&learner::read_paste(text, chosen))
}

#[derive(Serialize, Tsify)]
pub struct Counterexamples(Vec<Counterexample>);

#[wasm_bindgen]
pub fn counterexamples() -> Ts<Counterexamples> {
    data(&Counterexamples(learner::counterexamples()))
}

/// Each input that was asked about, and what came of it.
#[derive(Deserialize, Tsify)]
pub struct Told(Vec<(String, Reply)>);

#[wasm_bindgen]
pub fn interview(told: Ts<Told>, lang: Ts<Lang>) -> Result<Ts<Interview>, JsError> {
    let read = |(input, reply): (String, Reply)| Ok((input.parse()?, reply));
    let told: Result<Vec<_>, JsError> = told.to_rust()?.0.into_iter().map(read).collect();
    Ok(data(&learner::interview(&told?, &word(lang).unwrap_or_default().into())))
}
