//! What the page's tools and the build call.

mod check;
mod compare;
mod export;
mod learner;
mod lesson;
mod replay;
mod study;
mod worksheet;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{data, word};
use crate::export::opening;
use crate::figure::Moment;
use crate::methods::Method;
use crate::order::{Problem, SAMPLES};
use crate::picture::Palette;
use crate::settings::{CodeLang, Declaration, SCHEMA};
use crate::text::{Keyword, Lang};

/// What the front end needs before any wasm has loaded. The build writes it into the bundles.
#[derive(Serialize, Tsify)]
pub struct Facts {
    palette: String,
    /// As SVG, light and then dark.
    opening: [String; 2],
    schema: Vec<Declaration>,
    samples: Vec<String>,
    /// Each with its title in English and in Korean.
    methods: Vec<(Method, [&'static str; 2])>,
    /// Each with the moments that it has.
    moments: Vec<(Method, Vec<Moment>)>,
    /// Each with its title and its file.
    languages: Vec<(CodeLang, (&'static str, &'static str))>,
}

#[wasm_bindgen]
pub fn facts() -> Ts<Facts> {
    let titles =
        |method: Method| [Lang::En, Lang::Ko].map(|lang| method.story().title(&lang.into()));
    data(&Facts {
        palette: Palette::css(),
        opening: [false, true].map(|dark| opening(Palette::new(dark)).svg()),
        schema: SCHEMA.into(),
        samples: SAMPLES.map(|sample| sample.to_string()).into(),
        methods: Method::ALL.iter().map(|&method| (method, titles(method))).collect(),
        moments: Method::ALL.iter().map(|&method| (method, method.moments())).collect(),
        languages: CodeLang::ALL.iter().map(|&code| (code, code.title_and_file())).collect(),
    })
}

/// Typed text as a clean `N r c`. Throws the message for the reader, as a string.
#[wasm_bindgen(js_name = readProblem)]
pub fn read_problem(text: &str, lang: Ts<Lang>) -> Result<String, JsValue> {
    let lang = word(lang)?;
    Ok(text.parse::<Problem>().map_err(|error| error.message(lang))?.to_string())
}
