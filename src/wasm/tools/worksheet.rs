//! What `mode=worksheet` calls.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::text::Lang;
use crate::wasm::{data, word};
use crate::worksheet::Worksheet;

/// Throws the message for the reader, as a string.
#[wasm_bindgen]
pub fn worksheet(seed: &str, lang: Ts<Lang>) -> Result<Ts<Worksheet>, JsValue> {
    let lang = word(lang)?;
    Ok(data(&Worksheet::new(seed, lang).map_err(|error| error.message(lang))?))
}
