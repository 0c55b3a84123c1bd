//! The JavaScript boundary. It converts values and replays scenes, and decides nothing.

#[cfg(feature = "api")]
mod api;
#[cfg(any(feature = "element", feature = "tools"))]
mod canvas;
#[cfg(feature = "element")]
mod element;
#[cfg(feature = "tools")]
mod tools;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::input::Error;
use crate::settings::{Attribute, Change};
use crate::text::{Keyword, Lang, UnknownWord};

/// A quarter the size of the standard allocator, and constant time.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// The element's build is trimmed of panic messages.
#[cfg(any(feature = "api", feature = "tools"))]
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}

/// `f64::powf` calls this. The browser has one, so the module needn't carry its own.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn pow(base: f64, exponent: f64) -> f64 {
    js_sys::Math::pow(base, exponent)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        js_sys::RangeError::new(&error.message(Lang::En)).into()
    }
}

impl From<UnknownWord> for JsValue {
    fn from(word: UnknownWord) -> JsValue {
        Error::from(word).into()
    }
}

// js-sys has these too, but wrapped to catch exceptions that can't arise here.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    fn parse_json(json: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = Reflect, js_name = get)]
    fn property(object: &JsValue, name: &str) -> JsValue;
}

/// A value for JavaScript, under the type that is generated for it.
fn data<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    let Ok(json) = serde_json::to_string(value) else { unreachable!("every key is a string") };
    Ts::new_unchecked(parse_json(&json))
}

fn word<K: Keyword + Tsify>(value: Ts<K>) -> Result<K, UnknownWord> {
    K::parse(&value.js_value().as_string().unwrap_or_default())
}

/// An object with a string for each attribute to set, and `null` for each to remove.
#[derive(Tsify)]
#[tsify(type = "Partial<Record<Attribute, string | null>>")]
pub struct Changes;

fn changes(object: Ts<Changes>) -> Vec<Change> {
    let object = object.js_value();
    let change = |&attribute: &Attribute| {
        let value = property(&object, attribute.name());
        (!value.is_undefined()).then(|| (attribute, value.as_string()))
    };
    Attribute::ALL.iter().filter_map(change).collect()
}
