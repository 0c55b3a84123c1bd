//! Pictures to take away: one step, a contact sheet, or a film of the whole trace.

mod caption;
mod card;
mod comparison;
mod film;
mod gif;
mod opening;
mod svg;

pub use comparison::comparison;
pub use film::Film;
pub use gif::GifWriter;
pub use opening::opening;

use crate::figure::Part;
use crate::input::{Error, Limit};
use crate::picture::{Palette, Rect, Scene, Shape};
use crate::settings::{Settings, Subject, Theme};
use crate::text::num;
use card::{Card, Orientation};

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

/// In pixels, unless a width is asked for. dev.to takes no taller image.
const MAX_SHEET_HEIGHT: f64 = 4096.0;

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
    orientation: Orientation,
    /// The author's own words, by step.
    sentences: Vec<(u64, String)>,
}

impl Export {
    pub fn new(settings: Settings, format: Format, width: Option<&str>) -> Result<Export, Error> {
        let width = width.map(|text| format.width_limit().parse(text)).transpose()?;
        let width = width.map(|width| width as u32);
        Ok(Export { settings, width, orientation: Orientation::Portrait, sentences: Vec::new() })
    }

    /// For slides.
    pub fn set_landscape(&mut self) {
        self.orientation = Orientation::Landscape;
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
        let card = self.card(&[position]);
        Image::new(
            card.at_rest(self, position),
            card.size,
            card.viewport.ratio,
            self.palette(),
            self.alt(position),
        )
    }

    /// The steps that play, in rows. A short run has a card for every beat.
    pub fn contact_sheet(&self) -> Image {
        let (trace, (first, last)) = (self.settings.subject.trace(), self.run());
        let positions = match last - first < MAX_BEAT_CARDS {
            true => spread(first, last, MAX_CARDS),
            false => spread(self.settings.from, self.last_step(), MAX_CARDS)
                .into_iter()
                .map(|step| trace.end_of(step))
                .collect(),
        };
        let columns = match self.orientation {
            Orientation::Portrait => (positions.len() * 3 / 2).isqrt().clamp(2, 12),
            Orientation::Landscape => (positions.len() * 3).isqrt() + 1,
        }
        .min(positions.len());
        let mut card = Card::new(self, &positions, Orientation::Portrait, 1.0);
        let (across, down) = card.size;
        let mut size = (across * columns as f64, down * positions.len().div_ceil(columns) as f64);
        let mut shapes = Vec::new();
        if let Some(sampling) = self.sampling(&positions) {
            let (footer, height) = card::footer(self, &sampling, size.1, columns as f64 / 2.0);
            shapes.push(footer);
            size.1 += height;
        }
        let usual = (640.0 * columns as f64).min(3200.0).min(MAX_SHEET_HEIGHT * size.0 / size.1);
        card.viewport.ratio = self.width.map_or(usual.floor(), f64::from) / size.0;
        for (i, &position) in positions.iter().enumerate() {
            let mut own = card.at_rest(self, position);
            own.push(card.step_number(self, position));
            let (right, down) = ((i % columns) as f64 * across, (i / columns) as f64 * down);
            shapes.extend(own.into_iter().map(|shape| card::moved(shape, right, down)));
        }
        Image::new(shapes, size, card.viewport.ratio, self.palette(), self.overall_alt(&positions))
    }

    /// The last step of a film or sheet. They stop short of a hidden answer, which the end gives.
    fn last_step(&self) -> u64 {
        let Settings { from, to, subject, style, .. } = &self.settings;
        let gives_answer = *to == subject.last() && !style.shows(Part::Answer);
        if gives_answer && to > from { to - 1 } else { *to }
    }

    /// The positions of the first beat of a film or sheet, and of the last.
    fn run(&self) -> (u64, u64) {
        (self.settings.run().0, self.settings.subject.trace().end_of(self.last_step()))
    }

    /// Says so, if `positions` pass over any step.
    fn sampling(&self, positions: &[u64]) -> Option<String> {
        let trace = self.settings.subject.trace();
        let same_step = |a: &u64, b: &u64| trace.step_and_beat(*a).0 == trace.step_and_beat(*b).0;
        let shown = positions.chunk_by(same_step).count() as u64;
        let all = self.last_step() - self.settings.from + 1;
        (shown < all).then(|| {
            let (voice, shown, all) = (self.settings.voice(), num(shown), num(all));
            tr!(
                voice,
                "{shown} of the {all} steps are shown.",
                "{all}단계 중 {shown}개만 담았습니다."
            )
        })
    }

    /// A card that is the whole image.
    fn card(&self, positions: &[u64]) -> Card {
        let usual = if self.orientation == Orientation::Landscape { 1280 } else { 640 };
        let ratio = f64::from(self.width.unwrap_or(usual)) / self.orientation.width();
        Card::new(self, positions, self.orientation, ratio)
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

    fn overall_alt(&self, positions: &[u64]) -> String {
        let (voice, first) = (self.settings.voice(), self.settings.figure(0).board);
        let Subject::Trace(trace) = self.settings.subject else { return self.alt(0) };
        let (scene, method) = (first.alt_text(voice), trace.method.story().title(voice));
        let alt = tr!(
            voice,
            "{scene} The method, step by step: {method}.",
            "{scene} ‘{method}’ 풀이를 단계별로 보여 줍니다."
        );
        [alt].into_iter().chain(self.sampling(positions)).collect::<Vec<_>>().join(" ")
    }
}

/// At most `most` numbers from `first` to `last`, evenly spaced, with both ends among them.
fn spread(first: u64, last: u64, most: u64) -> Vec<u64> {
    let gaps = (last - first).min(most - 1);
    (0..=gaps).map(|i| first + (last - first) * i / gaps.max(1)).collect()
}
