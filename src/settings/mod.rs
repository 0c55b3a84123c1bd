//! What the attributes ask for, read and checked together.

mod attributes;
mod choices;
mod schema;
mod subject;

pub use attributes::{Attributes, Change, set, touches};
pub use choices::{CodeLang, Mode, Speed, Theme};
pub use schema::{Attribute, Declaration, Kind, SCHEMA};
pub use subject::Subject;

use crate::figure::{Figure, Labels, Notation, Panel, Style, Voice};
use crate::input::{Error, Limit};
use crate::methods::Trace;
use crate::order::{Field, Problem};
use crate::picture::Camera;
use crate::quiz::Quiz;
use crate::text::{Keyword, Lang, Set};

/// The attributes that hold each [`Field`].
pub const PROBLEM: [Attribute; 3] = [Attribute::N, Attribute::R, Attribute::C];

/// A wrong numbering is only drawn where all of it can be read.
const MISTAKE_N: Limit = Limit::new("N (with mistake)", 1, 3);

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub subject: Subject,
    /// The beat on show, counted from the start.
    pub position: u64,
    /// The steps that play.
    pub from: u64,
    pub to: u64,
    pub style: Style,
    pub theme: Theme,
    /// Where the reader has put the camera. Without it, the camera follows the steps.
    pub view: Option<Camera>,
    pub panels: Set<Panel>,
    pub code: CodeLang,
    pub autoplay: bool,
    pub looping: bool,
    pub speed: Speed,
}

impl Settings {
    /// `lang` is that of the surroundings, for when the attributes have none.
    pub fn read(given: &Attributes, lang: Lang) -> Result<Settings, Error> {
        let trace = read_trace(given)?;
        let from = given.number(Attribute::From, 0, trace.last())?.unwrap_or(0);
        let to = given.number(Attribute::To, from, trace.last())?.unwrap_or(trace.last());
        let step = given.number(Attribute::Step, 0, trace.last())?.unwrap_or(from);
        let beat =
            given.number(Attribute::Beat, 1, trace.beats(step))?.unwrap_or(trace.beats(step));
        let view = given.get(Attribute::View).map(|text| Camera::parse(text, trace.problem.grid()));
        let subject = read_subject(given, trace)?;
        let last = subject.last();
        Ok(Settings {
            position: trace.position(step, beat).min(subject.end()),
            from: from.min(last),
            to: to.min(last),
            style: read_style(given, lang, &subject)?,
            theme: given.word(Attribute::Theme)?.unwrap_or_default(),
            view: view.transpose()?.filter(|_| !matches!(subject, Subject::Round(_))),
            panels: given.list(Attribute::Panels)?,
            code: given.word(Attribute::Code)?.unwrap_or_default(),
            autoplay: given.flag(Attribute::Autoplay),
            looping: given.flag(Attribute::Loop),
            speed: given.word(Attribute::Speed)?.unwrap_or_default(),
            subject,
        })
    }

    pub fn problem(&self) -> Problem {
        self.subject.trace().problem
    }

    pub fn voice(&self) -> &Voice {
        &self.style.voice
    }

    pub fn step(&self) -> u64 {
        self.subject.trace().step_and_beat(self.position).0
    }

    /// The positions of the first beat that plays, and of the last.
    pub fn run(&self) -> (u64, u64) {
        let trace = self.subject.trace();
        (trace.position(self.from, 1), trace.end_of(self.to))
    }

    /// The changes that put the beat at `position` on show.
    pub fn seeking(&self, position: u64) -> [Change; 2] {
        let trace = self.subject.trace();
        let (step, beat) = trace.step_and_beat(position.min(self.subject.end()));
        [
            set(Attribute::Step, &step),
            (Attribute::Beat, (beat < trace.beats(step)).then(|| beat.to_string())),
        ]
    }

    pub fn figure(&self, position: u64) -> Figure {
        let mut figure = self.subject.figure(position, &self.style);
        // A reader who zooms in is looking for the cells.
        figure.board.is_numbered |= self.view.is_some();
        figure
    }
}

pub fn read_trace(given: &Attributes) -> Result<Trace, Error> {
    let mut problem = Problem::EXAMPLE;
    for (&field, attribute) in Field::ALL.iter().zip(PROBLEM) {
        if let Some(text) = given.get(attribute) {
            problem = problem.with(field, text, 0)?;
        }
    }
    Ok(Trace::new(problem, given.word(Attribute::Method)?.unwrap_or_default()))
}

/// The changes that put `problem` in place.
pub fn posing(problem: Problem) -> Vec<Change> {
    let values = [problem.n(), problem.target().r, problem.target().c];
    PROBLEM.into_iter().zip(values).map(|(attribute, value)| set(attribute, &value)).collect()
}

fn read_subject(given: &Attributes, trace: Trace) -> Result<Subject, Error> {
    let difficulty = given.word(Attribute::Difficulty)?.unwrap_or_default();
    let seed = given.number(Attribute::Seed, 0, u32::MAX.into())?;
    Ok(match (given.word(Attribute::Mode)?, given.word(Attribute::Mistake)?) {
        (Some(Mode::Predict), _) => Subject::Round(Quiz::new(seed, trace.problem, difficulty)),
        (_, Some(mistake)) => {
            MISTAKE_N.check(trace.problem.n().into())?;
            Subject::Mistake(trace.problem, mistake)
        }
        _ => Subject::Trace(trace),
    })
}

fn read_style(given: &Attributes, lang: Lang, subject: &Subject) -> Result<Style, Error> {
    let text = |attribute| given.get(attribute).unwrap_or_default();
    let origin = given.word(Attribute::Origin)?.unwrap_or_default();
    let notation = Notation::read(
        text(Attribute::Names),
        origin,
        text(Attribute::Call),
        text(Attribute::Quadrants),
    )?;
    let mut style = Style {
        voice: Voice { lang: given.get(Attribute::Lang).map_or(lang, Lang::from_tag), notation },
        hide: given.list(Attribute::Hide)?,
        labels: given.word(Attribute::Labels)?.unwrap_or_default(),
    };
    // A round's answers, its hints and its stored moves are all in our own terms.
    if let Subject::Round(_) = subject {
        (style.voice.notation, style.labels) = (Notation::default(), Labels::Area);
    }
    Ok(style)
}
