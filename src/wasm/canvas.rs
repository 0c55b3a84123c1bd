//! Replays a scene on a 2D context.

use std::f64::consts::{FRAC_PI_2, TAU};

use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Context;

use crate::picture::{Colour, FONT, Label, Point, Scene, Shape};

/// Paints `scene` on a cleared canvas, with `ratio` pixels to the unit.
pub fn paint(context: &Context, scene: &Scene, ratio: f64) -> Result<(), JsValue> {
    context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0)?;
    context.clear_rect(0.0, 0.0, 1e5, 1e5);
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_align("center");
    let mut painter = Painter { context, fill: None, font: None };
    for (i, shape) in scene.shapes.iter().enumerate() {
        if !is_covered(shape, scene.shapes.get(i + 1)) {
            painter.shape(shape)?;
        }
    }
    Ok(())
}

/// Large fills are much of a frame's time, and some lie wholly under the next.
fn is_covered(shape: &Shape, next: Option<&Shape>) -> bool {
    matches!((shape, next), (Shape::Fill(under, _), Some(Shape::Fill(over, colour)))
        if colour.channels()[3] == u8::MAX && over.encloses(under))
}

/// Remembers the context's style, since setting one means parsing a string.
struct Painter<'a> {
    context: &'a Context,
    fill: Option<Colour>,
    font: Option<(u32, bool)>,
}

impl Painter<'_> {
    fn shape(&mut self, shape: &Shape) -> Result<(), JsValue> {
        let context = self.context;
        match shape {
            Shape::Fill(rect, colour) => {
                self.use_fill(*colour);
                context.fill_rect(rect.x, rect.y, rect.width, rect.height);
            }
            Shape::Rounded(rect, radius, colour) => {
                self.use_fill(*colour);
                context.begin_path();
                context.round_rect_with_f64(rect.x, rect.y, rect.width, rect.height, *radius)?;
                context.fill();
            }
            Shape::Ring { centre, radius, width, colour } => {
                context.begin_path();
                context.arc(centre.x, centre.y, *radius, 0.0, TAU)?;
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
            Shape::Text(label) => self.text(label)?,
            // Only exports have captions.
            #[cfg(not(feature = "tools"))]
            Shape::Prose { .. } => {}
            #[cfg(feature = "tools")]
            Shape::Prose { start, size, runs } => {
                let mut start = *start;
                for (text, colour, bold) in runs {
                    self.use_font(*size, *bold);
                    self.use_fill(*colour);
                    let width = context.measure_text(text)?.width();
                    context.fill_text(
                        text,
                        start.x + width / 2.0,
                        start.y + Label::baseline(*size),
                    )?;
                    start.x += width;
                }
            }
        }
        Ok(())
    }

    fn text(&mut self, label: &Label) -> Result<(), JsValue> {
        let (context, Point { x, y }) = (self.context, label.centre);
        let drop = Label::baseline(label.size);
        self.use_font(label.size, label.bold);
        self.use_fill(label.colour);
        if !label.turned {
            return context.fill_text_with_max_width(&label.text, x, y + drop, label.length());
        }
        context.save();
        context.rotate(-FRAC_PI_2)?;
        context.fill_text_with_max_width(&label.text, -y, x + drop, label.length())?;
        context.restore();
        Ok(())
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

    fn use_font(&mut self, size: f64, bold: bool) {
        let font = (size as u32, bold);
        if self.font.replace(font) != Some(font) {
            self.context.set_font(&format!(
                "{} {}px {FONT}",
                if bold { "700" } else { "400" },
                font.0
            ));
        }
    }
}
