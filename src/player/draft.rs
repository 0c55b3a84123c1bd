//! Text that is being typed. Every keystroke starts again from how things stood before the first,
//! so passing through N = 1 on the way to 15, or ending in a typo, loses nothing.

use super::state::State;
use crate::input::{Error, Limit, whole_number};
use crate::order::{Field, Problem};
use crate::settings::{Attribute, Change, Settings, posing, set};

keywords! {
    /// Something that the reader can type into.
    Input for "input" {
        N = "n",
        R = "r",
        C = "c",
        Index = "index",
        Step = "step",
    }
}

impl Input {
    /// What it holds while nothing is being typed.
    pub fn value(self, settings: &Settings) -> String {
        let (problem, origin) = (settings.problem(), settings.voice().origin());
        match self {
            Input::N => problem.n().to_string(),
            Input::R => (problem.target().r + origin).to_string(),
            Input::C => (problem.target().c + origin).to_string(),
            Input::Index => String::new(),
            Input::Step => settings.step().to_string(),
        }
    }

    pub fn read(self, text: &str, settings: &Settings) -> Result<Vec<Change>, Error> {
        let (old, origin) = (settings.problem(), settings.voice().origin());
        let new = match self {
            Input::N => old.edited(Field::N, text, origin)?,
            Input::R => old.edited(Field::R, text, origin)?,
            Input::C => old.edited(Field::C, text, origin)?,
            Input::Index => Problem::at_index(old.n(), |limit| limit.parse(text))?,
            Input::Step => {
                let step = Limit::new("step", 0, settings.subject.last()).parse(text)?;
                return Ok(vec![set(Attribute::Step, &step)]);
            }
        };
        Ok(if new == old { vec![] } else { going_to(new) })
    }
}

/// The changes that show `problem` from afar, wherever the camera was.
pub fn going_to(problem: Problem) -> Vec<Change> {
    [posing(problem), vec![(Attribute::View, None)]].concat()
}

pub struct Typed {
    pub input: Input,
    pub text: String,
    pub error: Option<Error>,
}

#[derive(Default)]
pub struct Draft {
    /// Set from the first keystroke until the reader leaves the field.
    before: Option<State>,
    /// The field being typed in, then any that were left holding something bad.
    pub typed: Vec<Typed>,
}

impl Draft {
    pub fn write(&mut self, state: &mut State, input: Input, text: &str) {
        *state = self.before.get_or_insert_with(|| state.clone()).clone();
        let is_whole_problem = whole_number(text).is_err() && text.parse::<Problem>().is_ok();
        self.typed.retain(|other| other.input != input && !is_whole_problem);
        if input == Input::Index && text.trim().is_empty() {
            return;
        }
        self.typed.insert(0, Typed { input, text: text.into(), error: None });
        // A value that was too large may fit the new N.
        for typed in &mut self.typed {
            let changes = typed.input.read(&typed.text, state.settings());
            typed.error = changes.and_then(|changes| state.choose(&changes)).err();
            if typed.input == input && typed.error.is_some() {
                break;
            }
        }
    }

    /// Esc: back to how things stood.
    pub fn cancel(&mut self, state: &mut State) {
        if let Some(before) = std::mem::take(self).before {
            *state = before;
        }
    }

    /// Typing is over. Bad text stays with its message, unless the problem was set another way.
    pub fn interrupt(&mut self, has_new_problem: bool) {
        self.before = None;
        self.typed.retain(|typed| typed.error.is_some() && !has_new_problem);
    }

    pub fn error(&self) -> Option<Error> {
        self.typed.iter().find_map(|typed| typed.error)
    }
}
