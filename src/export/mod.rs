//! Pictures to take away: one step, a contact sheet, or a film of the whole trace.

mod caption;
mod card;
mod comparison;
mod film;
mod gif;
mod svg;

pub use comparison::comparison;
pub use film::Film;
pub use gif::GifWriter;

use crate::figure::Figure;
use crate::input::{Error, Limit};
use crate::picture::{Motion, Palette, Rect, Scene, Shape};
use crate::settings::{Settings, Subject, Theme};
use card::Card;

keywords! {
    Format for "format" {
        Png = "png",
        Svg = "svg",
        Gif = "gif",
    }
}

/// The most characters in an author's own sentence.
pub const MAX_SENTENCE: u64 = 500;

/// A contact sheet of a longer trace shows evenly spaced steps.
const MAX_CARDS: u64 = 110;

impl Format {
    /// Larger pictures pass the canvas limits of phones, or take minutes to encode.
    pub fn width_limit(self) -> Limit {
        Limit::new("width", 240, if self == Format::Gif { 1280 } else { 3200 })
    }
}

/// A scene with a size in pixels, `ratio` of them to the unit.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub scene: Scene,
    pub width: u32,
    pub height: u32,
    pub ratio: f64,
    pub alt: String,
}

impl Image {
    /// Puts `shapes`, which take up `size`, on the theme's background.
    pub fn new(
        shapes: Vec<Shape>,
        size: (f64, f64),
        ratio: f64,
        palette: &Palette,
        alt: String,
    ) -> Image {
        let [width, height] = [size.0, size.1].map(|length| (length * ratio).round());
        let backdrop =
            Shape::Fill(Rect::new(0.0, 0.0, width / ratio, height / ratio), palette.background);
        let scene = Scene { shapes: std::iter::once(backdrop).chain(shapes).collect() };
        Image { scene, width: width as u32, height: height as u32, ratio, alt }
    }
}

#[derive(Clone, Debug)]
pub struct Export {
    settings: Settings,
    width: Option<u32>,
    /// The author's own words, by step.
    sentences: Vec<(u64, String)>,
}

impl Export {
    pub fn new(settings: Settings, format: Format, width: Option<&str>) -> Result<Export, Error> {
        let width = width.map(|text| format.width_limit().parse(text)).transpose()?;
        Ok(Export { settings, width: width.map(|width| width as u32), sentences: Vec::new() })
    }

    pub fn set_sentence(&mut self, step: &str, text: &str) -> Result<(), Error> {
        let step = Limit::new("step", 0, self.settings.subject.last()).parse(step)?;
        Limit::new("sentence length", 0, MAX_SENTENCE).check(text.chars().count() as u64)?;
        self.sentences.push((step, text.into()));
        Ok(())
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::new(self.settings.theme == Theme::Dark)
    }

    /// The current step.
    pub fn still(&self) -> Image {
        let card = Card::new(self, &[self.settings.step], self.width.unwrap_or(640));
        let figure = self.figure(self.settings.step);
        let shapes =
            card.shapes(self, &figure, Motion::still(&figure, card.viewport, self.settings.view));
        Image::new(shapes, card.size(), card.viewport.ratio, self.palette(), self.alt(&figure))
    }

    /// The steps from `from` to `to`, in rows.
    pub fn contact_sheet(&self) -> Image {
        let steps = self.steps(MAX_CARDS);
        let columns = (steps.len() * 3 / 2).isqrt().clamp(2, 12);
        let width = self.width.unwrap_or((640 * columns as u32).min(3200));
        let card =
            Card::with_ratio(self, &steps, f64::from(width) / (columns as f64 * card::WIDTH));
        let (across, down) = card.size();
        let mut shapes = Vec::new();
        for (i, &k) in steps.iter().enumerate() {
            let figure = self.figure(k);
            let mut own = card.shapes(self, &figure, Motion::still(&figure, card.viewport, None));
            own.push(card.step_number(self, k));
            let (right, down) = ((i % columns) as f64 * across, (i / columns) as f64 * down);
            shapes.extend(own.into_iter().map(|shape| card::moved(shape, right, down)));
        }
        let size = (across * columns as f64, down * steps.len().div_ceil(columns) as f64);
        Image::new(shapes, size, card.viewport.ratio, self.palette(), self.overall_alt())
    }

    fn figure(&self, step: u64) -> Figure {
        self.settings.figure(step)
    }

    /// At most `most` steps, evenly spaced, with both ends among them.
    fn steps(&self, most: u64) -> Vec<u64> {
        let (from, span) = (self.settings.from, self.settings.to - self.settings.from);
        let gaps = span.min(most - 1);
        (0..=gaps).map(|i| from + span * i / gaps.max(1)).collect()
    }

    fn alt(&self, figure: &Figure) -> String {
        let caption: String = self.caption(figure).into_iter().map(|(_, text)| text).collect();
        format!("{} {caption}", figure.alt_text()).trim_end().into()
    }

    fn overall_alt(&self) -> String {
        let (voice, first) = (&self.settings.voice, self.figure(self.settings.from));
        let Subject::Trace(trace) = self.settings.subject else { return self.alt(&first) };
        let (scene, method) = (first.alt_text(), trace.method.story().title(voice));
        tr!(
            voice,
            "{scene} The method, step by step: {method}.",
            "{scene} ‘{method}’ 풀이를 단계별로 보여 줍니다."
        )
    }
}
