//! What the element shows around its canvas, but for the panels.

use serde::Serialize;

use super::Player;
use super::draft::Input;
use crate::figure::{Labels, Origin, Panel, Part, Voice};
use crate::methods::Method;
use crate::order::{Event, JUDGE_MAX_N, Quadrant, Step};
use crate::quiz::{Difficulty, Quiz, Reply};
use crate::settings::{CodeLang, Speed, Subject, Theme};
use crate::text::{Keyword, Lang, Rich, Tone};

const MOST_SEGMENTS: u64 = 64;

/// What is on screen, and the `detail` of a `z-change` event.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Shown {
    pub n: u32,
    pub r: u32,
    pub c: u32,
    pub method: Method,
    pub step: u64,
    /// From 1.
    pub beat: u64,
    pub answer: u64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub shown: Shown,
    pub length: u64,
    pub position: u64,
    pub last_position: u64,
    /// The steps after the first, unless they are too many to tell apart.
    pub timeline: Vec<Segment>,
    pub from: u64,
    pub to: u64,
    pub has_been_good: bool,
    pub lang: Lang,
    pub theme: Theme,
    pub speed: Speed,
    pub labels: Labels,
    pub origin: Origin,
    pub code: CodeLang,
    pub difficulty: Difficulty,
    pub hide: Vec<Part>,
    pub panels: Vec<Panel>,
    pub is_steered: bool,
    /// Whether the reader is dragging the ring or the timeline.
    pub is_held: bool,
    pub is_playing: bool,
    /// Whether steps go by too fast to be read.
    pub is_racing: bool,
    /// Playback that somebody asked for goes on out of sight. Autoplay waits for its reader.
    pub keeps_time: bool,
    /// Whether the author's own sentences still apply.
    pub is_authors: bool,
    pub sentence: Rich,
    pub sum: String,
    pub alt: String,
    pub note: String,
    pub alert: String,
    pub fields: Vec<FieldView>,
    pub round: Option<RoundView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FieldView {
    pub name: Input,
    pub text: String,
    pub is_bad: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Segment {
    pub beats: u64,
    pub hue: Tone,
}

keywords! {
    /// Which of Predict's controls comes next.
    Wants for "wants" {
        Quadrant = "quadrant",
        Number = "number",
        Continue = "continue",
        Again = "again",
    }
}

keywords! {
    Outcome for "outcome" {
        Fresh = "fresh",
        Right = "right",
        Wrong = "wrong",
        Remark = "remark",
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct RoundView {
    /// Where and what to store, so that the round survives a reload.
    pub key: String,
    pub moves: Vec<String>,
    pub progress: String,
    pub quadrants: Vec<String>,
    pub wants: Wants,
    pub outcome: Outcome,
    pub feedback: Rich,
    /// What to revisit, each as its section of the lesson and its title.
    pub concepts: Vec<(&'static str, String)>,
}

impl Player {
    pub fn view(&self) -> View {
        let (settings, figure) =
            (self.settings(), self.settings().figure(self.settings().position));
        let (trace, voice) = (settings.subject.trace(), settings.voice());
        let (problem, has_steps) = (trace.problem, matches!(settings.subject, Subject::Trace(_)));
        let hide = if has_steps {
            settings.style.hide
        } else {
            settings.style.hide.with(Part::Controls).with(Part::Sum)
        };
        let (step, beat) = trace.step_and_beat(settings.position);
        View {
            shown: Shown {
                n: problem.n(),
                r: problem.target().r,
                c: problem.target().c,
                method: trace.method,
                step: self.state.quiz().map_or(step, |quiz| quiz.depth().into()),
                beat,
                answer: problem.answer(),
            },
            length: settings.subject.last() + 1,
            position: settings.position,
            last_position: settings.subject.end(),
            timeline: timeline(&settings.subject),
            from: settings.from,
            to: settings.to,
            has_been_good: self.state.has_been_good(),
            lang: voice.lang,
            theme: settings.theme,
            speed: settings.speed,
            labels: settings.style.labels,
            origin: voice.notation.origin,
            code: settings.code,
            difficulty: self.state.quiz().map(|quiz| quiz.difficulty).unwrap_or_default(),
            hide: hide.members().collect(),
            panels: settings.panels.members().filter(|_| has_steps).collect(),
            is_steered: settings.view.is_some(),
            is_held: self.screen.is_held(),
            is_playing: self.playback.is_some(),
            is_racing: self.playback.is_some_and(|playback| playback.is_racing(settings)),
            keeps_time: self.playback.is_some() && !settings.autoplay,
            is_authors: self.state.is_authors_trace(),
            sum: figure.board.sum(voice),
            alt: figure.board.alt_text(voice),
            sentence: figure.sentence,
            note: match problem.n() {
                0..=JUDGE_MAX_N => String::new(),
                _ => tr!(
                    voice,
                    "Past the judge’s limit ({JUDGE_MAX_N})",
                    "원래 제한(N ≤ {JUDGE_MAX_N}) 초과"
                ),
            },
            alert: self.alert(),
            fields: Input::ALL.iter().map(|&input| self.field(input)).collect(),
            round: self.state.quiz().map(|quiz| round(quiz, voice)),
        }
    }

    fn alert(&self) -> String {
        let voice = self.settings().voice();
        let Some(error) = self.draft.error().or(self.state.error()) else { return String::new() };
        let stand_in = voice.pick(" The example is shown instead.", " 대신 예제를 보여 줍니다.");
        error.message(voice.lang) + if self.state.is_stand_in() { stand_in } else { "" }
    }

    fn field(&self, name: Input) -> FieldView {
        match self.draft.typed.iter().find(|typed| typed.input == name) {
            Some(typed) => {
                FieldView { name, text: typed.text.clone(), is_bad: typed.error.is_some() }
            }
            None => FieldView { name, text: name.value(self.settings()), is_bad: false },
        }
    }
}

fn timeline(subject: &Subject) -> Vec<Segment> {
    let trace = subject.trace();
    let segment = |k| {
        let Step { block, event, .. } = trace.outline(k);
        // A return deals with the level below its own block.
        let depth = trace.problem.depth_of(block) + u32::from(event == Event::Return);
        Segment { beats: trace.beats(k), hue: Tone::hue(depth - 1) }
    };
    if subject.last() > MOST_SEGMENTS {
        vec![]
    } else {
        (1..subject.last() + 1).map(segment).collect()
    }
}

fn round(quiz: &Quiz, voice: &Voice) -> RoundView {
    RoundView {
        key: quiz.key.clone(),
        moves: quiz.moves.clone(),
        progress: quiz.progress(voice),
        quadrants: Quadrant::ALL
            .map(|quadrant| format!("{} ({})", voice.position(quadrant), voice.label(quadrant)))
            .into(),
        wants: match quiz.question() {
            Some(question) if question.wants_quadrant() => Wants::Quadrant,
            Some(_) => Wants::Number,
            None if quiz.is_over() => Wants::Again,
            None => Wants::Continue,
        },
        outcome: match quiz.reply() {
            Reply::Opening | Reply::Shown(_) => Outcome::Fresh,
            Reply::Right(_) => Outcome::Right,
            Reply::Wrong(..) => Outcome::Wrong,
            Reply::Hint | Reply::NotANumber => Outcome::Remark,
        },
        feedback: quiz.feedback(voice),
        concepts: quiz.concepts(voice),
    }
}
