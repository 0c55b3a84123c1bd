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

use crate::input::{Error, Limit};
use crate::picture::{Palette, Rect, Scene, Shape};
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

/// Past this many beats, a contact sheet has only the last of each step.
const MAX_BEAT_CARDS: u64 = 16;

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

    /// The beat on show.
    pub fn still(&self) -> Image {
        let position = self.settings.position;
        let card = Card::new(self, &[position], self.ratio());
        Image::new(
            card.at_rest(self, position),
            card.size(),
            card.viewport.ratio,
            self.palette(),
            self.alt(position),
        )
    }

    /// The steps from `from` to `to`, in rows. A short run has a card for every beat.
    pub fn contact_sheet(&self) -> Image {
        let (&Settings { from, to, .. }, (first, last)) = (&self.settings, self.settings.run());
        let positions = match last - first < MAX_BEAT_CARDS {
            true => spread(first, last, MAX_CARDS),
            false => spread(from, to, MAX_CARDS)
                .into_iter()
                .map(|step| self.settings.subject.trace().end_of(step))
                .collect(),
        };
        let columns = (positions.len() * 3 / 2).isqrt().clamp(2, 12).min(positions.len());
        let width = self.width.unwrap_or((640 * columns as u32).min(3200));
        let card = Card::new(self, &positions, f64::from(width) / (columns as f64 * card::WIDTH));
        let (across, down) = card.size();
        let mut shapes = Vec::new();
        for (i, &position) in positions.iter().enumerate() {
            let mut own = card.at_rest(self, position);
            own.push(card.step_number(self, position));
            let (right, down) = ((i % columns) as f64 * across, (i / columns) as f64 * down);
            shapes.extend(own.into_iter().map(|shape| card::moved(shape, right, down)));
        }
        let size = (across * columns as f64, down * positions.len().div_ceil(columns) as f64);
        Image::new(shapes, size, card.viewport.ratio, self.palette(), self.overall_alt())
    }

    /// The pixels to the unit of a single card.
    fn ratio(&self) -> f64 {
        f64::from(self.width.unwrap_or(640)) / card::WIDTH
    }

    fn alt(&self, position: u64) -> String {
        let caption: String = self.caption(position).into_iter().map(|(_, text)| text).collect();
        format!(
            "{} {caption}",
            self.settings.figure(position).board.alt_text(self.settings.voice())
        )
        .trim_end()
        .into()
    }

    fn overall_alt(&self) -> String {
        let (voice, first) = (self.settings.voice(), self.settings.figure(0).board);
        let Subject::Trace(trace) = self.settings.subject else { return self.alt(0) };
        let (scene, method) = (first.alt_text(voice), trace.method.story().title(voice));
        tr!(
            voice,
            "{scene} The method, step by step: {method}.",
            "{scene} ‘{method}’ 풀이를 단계별로 보여 줍니다."
        )
    }
}

/// At most `most` numbers from `first` to `last`, evenly spaced, with both ends among them.
fn spread(first: u64, last: u64, most: u64) -> Vec<u64> {
    let gaps = (last - first).min(most - 1);
    (0..=gaps).map(|i| first + (last - first) * i / gaps.max(1)).collect()
}
