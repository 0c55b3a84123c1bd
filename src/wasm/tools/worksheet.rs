//! What `mode=worksheet` calls.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::text::Lang;
use crate::wasm::{typed, word};
use crate::worksheet::Worksheet;

/// Throws the message for the reader, as a string.
#[wasm_bindgen]
pub fn worksheet(seed: &str, lang: Ts<Lang>) -> Result<Ts<Worksheet>, JsValue> {
    let lang = word(lang)?;
    typed(&Worksheet::new(seed, lang).map_err(|error| error.message(lang))?)
}
