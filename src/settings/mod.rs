//! What the attributes ask for, read and checked together.

mod attributes;
mod choices;
mod reading;
mod schema;
mod subject;

pub use attributes::{Attributes, Change, set, touches};
pub use choices::{CodeLang, Mode, Speed, Theme};
pub use schema::{Attribute, Declaration, Kind, SCHEMA};
pub use subject::Subject;

use reading::Reading;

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
        let mut read = Reading::new(given);
        let from = read.number(Attribute::From, 0, trace.last()).unwrap_or(0);
        let to = read.number(Attribute::To, from, trace.last()).unwrap_or(trace.last());
        let step = read.number(Attribute::Step, 0, trace.last()).unwrap_or(from);
        let beat = read.number(Attribute::Beat, 1, trace.beats(step)).unwrap_or(trace.beats(step));
        let subject = read_subject(&mut read, trace);
        let last = subject.last();
        let settings = Settings {
            position: trace.position(step, beat).min(subject.end()),
            from: from.min(last),
            to: to.min(last),
            style: read_style(&mut read, lang, &subject),
            theme: read.word(Attribute::Theme),
            view: (read.text(Attribute::View))
                .and_then(|text| read.keep(Camera::parse(text, trace.problem.grid())))
                .filter(|_| !matches!(subject, Subject::Round(_))),
            panels: read.list(Attribute::Panels),
            code: read.word(Attribute::Code),
            autoplay: read.flag(Attribute::Autoplay),
            looping: read.flag(Attribute::Loop),
            speed: read.word(Attribute::Speed),
            subject,
        };
        read.finish()?;
        Ok(settings)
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
    let (mut read, mut problem) = (Reading::new(given), Problem::EXAMPLE);
    for (&field, attribute) in Field::ALL.iter().zip(PROBLEM) {
        if let Some(text) = given.get(attribute) {
            problem = problem.with(field, text, 0)?;
        }
    }
    let trace = Trace::new(problem, read.word(Attribute::Method));
    read.finish()?;
    Ok(trace)
}

/// The changes that put `problem` in place.
pub fn posing(problem: Problem) -> Vec<Change> {
    let values = [problem.n(), problem.target().r, problem.target().c];
    PROBLEM.into_iter().zip(values).map(|(attribute, value)| set(attribute, &value)).collect()
}

fn read_subject(read: &mut Reading, trace: Trace) -> Subject {
    let difficulty = read.word(Attribute::Difficulty);
    let seed = read.number(Attribute::Seed, 0, u32::MAX.into());
    let mode: Mode = read.word(Attribute::Mode);
    let mistake = read.text(Attribute::Mistake).map(|_| read.word(Attribute::Mistake));
    match (mode, mistake) {
        (Mode::Predict, _) => Subject::Round(Quiz::new(seed, trace.problem, difficulty)),
        (_, Some(mistake)) => {
            read.keep(MISTAKE_N.check(trace.problem.n().into()));
            Subject::Mistake(trace.problem, mistake)
        }
        _ => Subject::Trace(trace),
    }
}

fn read_style(read: &mut Reading, lang: Lang, subject: &Subject) -> Style {
    let origin = read.word(Attribute::Origin);
    let text = |attribute| read.text(attribute).unwrap_or_default();
    let (names, call) = (text(Attribute::Names), text(Attribute::Call));
    let notation = Notation::read(names, origin, call, text(Attribute::Quadrants));
    let mut style = Style {
        voice: Voice {
            lang: read.text(Attribute::Lang).map_or(lang, Lang::from_tag),
            notation: read.keep(notation).unwrap_or_default(),
        },
        hide: read.list(Attribute::Hide),
        labels: read.word(Attribute::Labels),
    };
    // A round's answers, its hints and its stored moves are all in our own terms.
    if let Subject::Round(_) = subject {
        (style.voice.notation, style.labels) = (Notation::default(), Labels::Area);
    }
    style
}
