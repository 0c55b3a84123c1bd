//! What `z-descent/export` calls.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::export::{self, Export, Film, Format};
use crate::picture::Palette;
use crate::settings::{Attributes, Settings};
use crate::text::Lang;
use crate::wasm::{Changes, canvas, changes, word};

#[wasm_bindgen]
pub struct Image {
    image: export::Image,
    /// How long a frame of a film stays, in milliseconds.
    #[wasm_bindgen(readonly)]
    pub delay: f64,
}

impl From<export::Image> for Image {
    fn from(image: export::Image) -> Image {
        Image { image, delay: 0.0 }
    }
}

#[wasm_bindgen]
impl Image {
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.image.width
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.image.height
    }

    #[wasm_bindgen(getter)]
    pub fn alt(&self) -> String {
        self.image.alt.clone()
    }

    pub fn svg(&self) -> String {
        self.image.svg()
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d) {
        canvas::paint(context, &self.image.scene, self.image.ratio);
    }
}

#[wasm_bindgen]
pub struct Exporter {
    export: Export,
    film: Option<Film>,
}

#[wasm_bindgen]
impl Exporter {
    #[wasm_bindgen(constructor)]
    pub fn new(
        given: Ts<Changes>,
        lang: Ts<Lang>,
        format: Ts<Format>,
        width: Option<String>,
    ) -> Result<Exporter, JsValue> {
        let settings = Settings::read(&Attributes::default().with(&changes(given)), word(lang)?)?;
        let export = Export::new(settings, word(format)?, width.as_deref())?;
        Ok(Exporter { export, film: None })
    }

    #[wasm_bindgen(js_name = setSentence)]
    pub fn set_sentence(&mut self, step: &str, text: &str) -> Result<(), JsValue> {
        Ok(self.export.set_sentence(step, text)?)
    }

    #[wasm_bindgen(js_name = setLandscape)]
    pub fn set_landscape(&mut self) {
        self.export.set_landscape();
    }

    pub fn still(&self) -> Image {
        self.export.still().into()
    }

    #[wasm_bindgen(js_name = contactSheet)]
    pub fn contact_sheet(&self) -> Image {
        self.export.contact_sheet().into()
    }

    #[wasm_bindgen(js_name = frameCount)]
    pub fn frame_count(&mut self) -> usize {
        self.film().frame_count()
    }

    pub fn frame(&mut self, index: usize) -> Image {
        let (image, delay) = self.film().frame(index);
        Image { image, delay }
    }

    fn film(&mut self) -> &Film {
        self.film.get_or_insert_with(|| Film::new(self.export.clone()))
    }
}

#[wasm_bindgen]
pub struct GifWriter(export::GifWriter);

#[wasm_bindgen]
impl GifWriter {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16, dark: bool) -> Result<GifWriter, JsError> {
        Ok(GifWriter(export::GifWriter::new(width, height, Palette::new(dark))?))
    }

    pub fn add(&mut self, pixels: Vec<u8>, milliseconds: f64) -> Result<(), JsError> {
        Ok(self.0.add(pixels, milliseconds)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.finish()?)
    }
}
