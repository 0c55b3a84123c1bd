//! The lesson's animated figures. Each is a function of time, which is a whole number at rest.

mod calls;
mod combine;
mod grow;
mod pen;
mod playhead;
mod quadtree;
mod stepper;
mod unroll;

pub use playhead::Playhead;
pub use quadtree::Bitmap;
pub use stepper::Stepper;

use crate::picture::Rect;
use crate::text::Lang;
use pen::Pen;

keywords! {
    Topic for "figure" {
        Grow = "grow",
        Unroll = "unroll",
        Calls = "calls",
        Quadtree = "quadtree",
    }
}

trait Animation {
    /// The last position. The first is 0.
    fn last(&self) -> u32;

    /// The milliseconds that it takes to reach `position` from the one before.
    fn duration(&self, position: u32) -> f64;

    /// In the markup of `Rich`.
    fn sentence(&self, position: u32, lang: Lang) -> String;

    fn draw(&self, pen: &mut Pen, time: f64);

    /// Where the cells that the reader can paint lie, if there are any.
    fn easel(&self, _room: Rect) -> Option<Rect> {
        None
    }
}
