//! The attributes that are in effect, and the rules by which they change.

use crate::input::Error;
use crate::methods::Trace;
use crate::quiz::{Move, Quiz};
use crate::settings::{
    Attribute, Attributes, Change, PROBLEM, Settings, Subject, read_trace, touches,
};
use crate::text::{Keyword, Lang};

#[derive(Clone)]
pub struct State {
    /// Always good.
    accepted: Attributes,
    /// What `accepted` reads as, with any moves of a round made.
    settings: Settings,
    /// What the host wrote last, if it can't be shown.
    refused: Option<(Attributes, Error)>,
    host_lang: Lang,
    /// The trace that the host last asked for, and so the one that its own sentences are about.
    /// `None` until its attributes have once been good.
    authors_trace: Option<Trace>,
}

impl State {
    pub fn new() -> State {
        let accepted = Attributes::default();
        let Ok(settings) = Settings::read(&accepted, Lang::En) else {
            unreachable!("the defaults are good")
        };
        State { accepted, settings, refused: None, host_lang: Lang::En, authors_trace: None }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn accepted(&self) -> &Attributes {
        &self.accepted
    }

    pub fn written(&self) -> &Attributes {
        self.refused.as_ref().map_or(&self.accepted, |(written, _)| written)
    }

    pub fn error(&self) -> Option<Error> {
        self.refused.as_ref().map(|(_, error)| *error)
    }

    /// Whether the example is on show in place of a problem that could not be read.
    pub fn is_stand_in(&self) -> bool {
        self.authors_trace.is_none() && read_trace(self.written()).is_err()
    }

    pub fn has_been_good(&self) -> bool {
        self.authors_trace.is_some() || self.refused.is_none()
    }

    pub fn is_authors_trace(&self) -> bool {
        self.authors_trace.is_some_and(|trace| self.settings.subject == Subject::Trace(trace))
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        if let Subject::Round(quiz) = &self.settings.subject { Some(quiz) } else { None }
    }

    /// The host's changes. Bad ones are kept as written, since its next change may mend them.
    pub fn declare(&mut self, changes: &[Change], lang: Lang) {
        self.host_lang = lang;
        let (before, written) =
            (read_trace(&self.accepted), self.changed(self.written(), changes, &[]));
        self.refused = self.accept(written.clone()).err().map(|error| (written, error));
        let trace = read_trace(&self.accepted);
        match (&self.refused, self.authors_trace) {
            (None, Some(_)) if trace == before => {}
            (None, _) => self.authors_trace = trace.ok(),
            (Some(_), None) => self.salvage(),
            (Some(_), Some(_)) => {}
        }
    }

    /// The reader's changes. They are made to what is on screen, so bad attributes give way.
    pub fn choose(&mut self, changes: &[Change]) -> Result<(), Error> {
        self.accept(self.changed(&self.accepted, changes, &[Attribute::From, Attribute::To]))?;
        self.refused = None;
        Ok(())
    }

    /// Playback's change, which leaves any complaint standing.
    pub fn advance(&mut self, position: u64) {
        if position != self.settings.position {
            self.accepted = self.accepted.clone().with(&self.settings.seeking(position));
            self.settings.position = position;
        }
    }

    pub fn play(&mut self, made: Move) {
        if let Subject::Round(quiz) = &mut self.settings.subject {
            quiz.play(made);
        }
    }

    /// A new trace drops the step and `also_stale`, a new step the beat, and a new grid the view,
    /// unless they are set too.
    fn changed(
        &self,
        old: &Attributes,
        changes: &[Change],
        also_stale: &[Attribute],
    ) -> Attributes {
        let new = old.clone().with(changes);
        let (Ok(before), Ok(after)) = (read_trace(&self.accepted), read_trace(&new)) else {
            return new;
        };
        let mut stale = Vec::new();
        if before != after {
            stale.push(Attribute::Step);
            stale.extend(also_stale);
        }
        if before != after || touches(changes, Attribute::Step) {
            stale.push(Attribute::Beat);
        }
        if before.problem.n() != after.problem.n() {
            stale.push(Attribute::View);
        }
        let removals: Vec<Change> = stale.into_iter().map(|attribute| (attribute, None)).collect();
        new.with(&removals).with(changes)
    }

    fn accept(&mut self, attributes: Attributes) -> Result<(), Error> {
        let mut settings = Settings::read(&attributes, self.host_lang)?;
        if let (Subject::Round(new), Some(old)) = (&mut settings.subject, self.quiz())
            && new.key == old.key
        {
            new.clone_from(old);
        }
        (self.accepted, self.settings) = (attributes, settings);
        Ok(())
    }

    /// With nothing good to go back to, keeps each attribute that can be kept.
    fn salvage(&mut self) {
        let written = self.written().clone();
        let copy = |attribute: Attribute| (attribute, written.get(attribute).map(String::from));
        // Half a problem would be another problem, so its three values go together.
        let _ = self.accept(Attributes::default().with(&PROBLEM.map(copy)));
        for &attribute in &Attribute::ALL[PROBLEM.len()..] {
            let _ = self.accept(self.accepted.clone().with(&[copy(attribute)]));
        }
    }
}
