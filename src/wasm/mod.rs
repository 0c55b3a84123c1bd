//! The JavaScript boundary. It converts values and replays scenes, and decides nothing.

#[cfg(feature = "api")]
mod api;
#[cfg(any(feature = "element", feature = "tools"))]
mod canvas;
#[cfg(feature = "element")]
mod element;
#[cfg(feature = "tools")]
mod tools;

use wasm_bindgen::prelude::*;

/// A quarter the size of the standard allocator, and constant time.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> JsValue {
        js_sys::RangeError::new(&error.message(crate::text::Lang::En)).into()
    }
}

/// Reads attributes from a plain object of strings.
#[cfg(any(feature = "element", feature = "tools"))]
fn attributes(object: &JsValue) -> impl Fn(&str) -> Option<String> {
    |name| js_sys::Reflect::get(object, &name.into()).ok()?.as_string()
}
