//! One live figure.

use super::calls::Calls;
use super::combine::Combine;
use super::grow::Grow;
use super::pen::Pen;
use super::playhead::Playhead;
use super::quadtree::Bitmap;
use super::unroll::Unroll;
use super::{Animation, Topic};
use crate::picture::{Palette, Rect, Scene};
use crate::text::{Lang, Rich};

pub struct Stepper {
    animation: Box<dyn Animation>,
    bitmap: Option<Bitmap>,
    playhead: Playhead,
}

impl Stepper {
    pub fn new(topic: Topic) -> Stepper {
        let (animation, bitmap): (Box<dyn Animation>, _) = match topic {
            Topic::Grow => (Box::new(Grow), None),
            Topic::Unroll => (Box::new(Unroll), None),
            Topic::Calls => (Box::new(Calls), None),
            Topic::Quadtree => (Box::new(Combine::new(Bitmap::SAMPLE)), Some(Bitmap::SAMPLE)),
        };
        Stepper { animation, bitmap, playhead: Playhead::at(0) }
    }

    pub fn position(&self) -> u32 {
        self.playhead.position
    }

    pub fn last(&self) -> u32 {
        self.animation.last()
    }

    /// False if that would go past an end.
    pub fn step(&mut self, by: i32) -> bool {
        self.playhead.step(by, self.last())
    }

    /// Lets milliseconds pass. True while there is further to go.
    pub fn advance(&mut self, elapsed: f64) -> bool {
        self.playhead.advance(elapsed / self.animation.duration(self.playhead.ahead()))
    }

    pub fn bitmap(&self) -> Option<Bitmap> {
        self.bitmap
    }

    /// A figure at its end stays there, so that the text follows the brush.
    pub fn repaint(&mut self, change: impl FnOnce(Bitmap) -> Bitmap) {
        let Some(bitmap) = self.bitmap.map(change) else { return };
        let was_finished = self.position() == self.last();
        (self.animation, self.bitmap) = (Box::new(Combine::new(bitmap)), Some(bitmap));
        let kept = self.position().min(self.last());
        self.playhead = Playhead::at(if was_finished { self.last() } else { kept });
    }

    pub fn sentence(&self, lang: Lang) -> Rich {
        Rich(self.animation.sentence(self.position(), lang))
    }

    pub fn easel(&self, width: f64, height: f64) -> Option<Rect> {
        self.animation.easel(room(width, height))
    }

    pub fn scene(&self, width: f64, height: f64, lang: Lang, palette: &'static Palette) -> Scene {
        let mut pen = Pen { room: room(width, height), lang, palette, scene: Scene::default() };
        if pen.room.width.min(pen.room.height) >= 100.0 {
            self.animation.draw(&mut pen, self.playhead.time);
        }
        pen.scene
    }
}

/// Strokes along the edge need a margin.
fn room(width: f64, height: f64) -> Rect {
    Rect::new(0.0, 0.0, width, height).grown(-4.0)
}
