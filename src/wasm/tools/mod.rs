//! What the page's tools and the build call.

mod check;
mod compare;
mod export;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::keyword::Keyword;
use crate::picture::Palette;
use crate::text::Lang;
use crate::{Method, Problem, SAMPLES};

fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// What the page needs before any wasm has loaded. The build writes it into the bundles.
#[wasm_bindgen]
pub fn facts() -> Result<JsValue, JsValue> {
    #[derive(Serialize)]
    struct Facts {
        palette: String,
        samples: [String; 6],
        methods: Vec<(&'static str, [&'static str; 2])>,
    }
    let titles =
        |method: &Method| (method.name(), [Lang::En, Lang::Ko].map(|lang| method.title(lang)));
    to_js(&Facts {
        palette: Palette::css(),
        samples: SAMPLES.map(|sample| sample.to_string()),
        methods: Method::ALL.iter().map(titles).collect(),
    })
}

/// Typed text as a clean `N r c`. Throws the message for the reader, as a string.
#[wasm_bindgen(js_name = readProblem)]
pub fn read_problem(text: &str, lang: &str) -> Result<String, JsValue> {
    let lang = Lang::parse(lang)?;
    Ok(text.parse::<Problem>().map_err(|error| error.message(lang))?.to_string())
}
