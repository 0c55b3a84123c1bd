//! What the lesson's animated figures call. Lengths are in the picture's own units.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use crate::lesson::{Bitmap, Stepper, Topic};
use crate::picture::Palette;
use crate::text::{Lang, Rich};
use crate::wasm::{canvas, data, word};

#[derive(Serialize, Tsify)]
pub struct LessonView {
    position: u32,
    last: u32,
    sentence: Rich,
    /// Whether each cell is painted, row by row. Empty if the figure has none to paint.
    cells: Vec<bool>,
}

#[wasm_bindgen]
pub struct LessonFigure(Stepper);

#[wasm_bindgen]
impl LessonFigure {
    #[wasm_bindgen(constructor)]
    pub fn new(topic: Ts<Topic>) -> Result<LessonFigure, JsValue> {
        Ok(LessonFigure(Stepper::new(word(topic)?)))
    }

    pub fn step(&mut self, by: i32) -> bool {
        self.0.step(by)
    }

    pub fn advance(&mut self, elapsed: f64) -> bool {
        self.0.advance(elapsed)
    }

    #[wasm_bindgen(js_name = setCell)]
    pub fn set_cell(&mut self, cell: u32, is_painted: bool) {
        self.0.repaint(|bitmap| bitmap.with(cell, is_painted));
    }

    pub fn clear(&mut self) {
        self.0.repaint(|_| Bitmap::default());
    }

    pub fn view(&self, lang: &str) -> Ts<LessonView> {
        let cells = |bitmap: Bitmap| (0..Bitmap::CELLS).map(|cell| bitmap.has(cell)).collect();
        data(&LessonView {
            position: self.0.position(),
            last: self.0.last(),
            sentence: self.0.sentence(Lang::from_tag(lang)),
            cells: self.0.bitmap().map(cells).unwrap_or_default(),
        })
    }

    /// The left, top and side of the cells that can be painted.
    pub fn easel(&self, width: f64, height: f64) -> Option<Vec<f64>> {
        self.0.easel(width, height).map(|rect| vec![rect.x, rect.y, rect.width])
    }

    pub fn paint(
        &self,
        context: &Context,
        width: f64,
        height: f64,
        ratio: f64,
        lang: &str,
        dark: bool,
    ) {
        let scene = self.0.scene(width, height, Lang::from_tag(lang), Palette::new(dark));
        canvas::paint(context, &scene, ratio);
    }
}
