//! Replays a scene on a 2D context.

use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::picture::{Colour, FONT, Label, Point, Rect, Scene, Shape};

// web-sys wraps each of these in a closure that catches errors, which costs time on every shape.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = CanvasRenderingContext2d)]
    type Context;
    #[wasm_bindgen(method)]
    fn arc(this: &Context, x: f64, y: f64, radius: f64, start: f64, end: f64);
    #[wasm_bindgen(method, js_name = roundRect)]
    fn round_rect(this: &Context, x: f64, y: f64, width: f64, height: f64, radius: f64);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &Context, text: &str, x: f64, y: f64, length: f64);
    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &Context, a: f64, b: f64, c: f64, d: f64, e: f64, f: f64);
}

/// All text is set at this size and scaled, since each new size would be a new font to load.
const EM: f64 = 16.0;

/// Paints `scene` in place of what the canvas had, with `ratio` pixels to the unit.
pub fn paint(context: &CanvasRenderingContext2d, scene: &Scene, ratio: f64) {
    let context: &Context = context.unchecked_ref();
    let mut painter = Painter { context, ratio, fill: None, bold: None };
    painter.use_scene_units();
    if !covers(scene.shapes.first(), &Rect::CANVAS) {
        context.clear_rect(0.0, 0.0, Rect::CANVAS.width, Rect::CANVAS.height);
    }
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_align("center");
    for (i, shape) in scene.shapes.iter().enumerate() {
        if !matches!(shape, Shape::Fill(rect, _) if covers(scene.shapes.get(i + 1), rect)) {
            painter.shape(shape);
        }
    }
}

/// Large fills are much of a frame's time, and some lie wholly under the next.
fn covers(shape: Option<&Shape>, under: &Rect) -> bool {
    matches!(shape, Some(Shape::Fill(over, colour)) if colour.channels()[3] == u8::MAX && over.encloses(under))
}

/// Remembers the context's style, since setting one means parsing a string.
struct Painter<'a> {
    context: &'a Context,
    ratio: f64,
    fill: Option<Colour>,
    bold: Option<bool>,
}

impl Painter<'_> {
    fn shape(&mut self, shape: &Shape) {
        let context = self.context;
        match shape {
            Shape::Fill(rect, colour) => {
                self.use_fill(*colour);
                context.fill_rect(rect.x, rect.y, rect.width, rect.height);
            }
            Shape::Rounded(rect, radius, colour) => {
                self.use_fill(*colour);
                context.begin_path();
                context.round_rect(rect.x, rect.y, rect.width, rect.height, *radius);
                context.fill();
            }
            Shape::Ring { centre, radius, width, colour } => {
                context.begin_path();
                context.arc(centre.x, centre.y, *radius, 0.0, TAU);
                self.stroke(*width, *colour);
            }
            Shape::Lines { segments, width, colour } => {
                context.begin_path();
                let mut pen = None;
                for (from, to) in segments {
                    if pen.replace(to) != Some(from) {
                        context.move_to(from.x, from.y);
                    }
                    context.line_to(to.x, to.y);
                }
                self.stroke(*width, *colour);
            }
            Shape::Text(label) => self.text(label, label.length()),
            #[cfg(any(feature = "cli", feature = "tools"))]
            Shape::Prose { start, size, runs } => {
                let mut start = *start;
                for (text, colour, bold) in runs {
                    self.use_font(*bold);
                    let width = context.measure_text(text).unwrap_throw().width() * size / EM;
                    let label =
                        Label::new(text.clone(), start.moved(width / 2.0, 0.0), *size, *colour);
                    self.text(&Label { size: *size, bold: *bold, ..label }, width);
                    start.x += width;
                }
            }
        }
    }

    /// Text wider than `length` is squeezed.
    fn text(&mut self, label: &Label, length: f64) {
        self.use_font(label.bold);
        self.use_fill(label.colour);
        let (context, ratio, scale) = (self.context, self.ratio, label.size / EM);
        let (cos, sin) = if label.turned { (0.0, -ratio * scale) } else { (ratio * scale, 0.0) };
        let Point { x, y } = label.centre;
        context.set_transform(cos, sin, -sin, cos, ratio * x, ratio * y);
        context.fill_text(&label.text, 0.0, Label::baseline(EM), length / scale);
        self.use_scene_units();
    }

    fn use_scene_units(&self) {
        self.context.set_transform(self.ratio, 0.0, 0.0, self.ratio, 0.0, 0.0);
    }

    fn stroke(&self, width: f64, colour: Colour) {
        self.context.set_line_width(width);
        self.context.set_stroke_style_str(&colour.to_string());
        self.context.stroke();
    }

    fn use_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&colour.to_string());
        }
    }

    fn use_font(&mut self, bold: bool) {
        if self.bold.replace(bold) != Some(bold) {
            let weight = if bold { "700" } else { "400" };
            self.context.set_font(&format!("{weight} {}px {FONT}", EM as u32));
        }
    }
}
