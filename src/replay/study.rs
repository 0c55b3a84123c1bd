//! What is learnt about one program from its runs on many inputs.

use std::collections::BTreeSet;

use super::beat::{OwnFigure, Replay};
use super::blame::Habits;
use super::fault::{first_fault, first_slip};
use super::follower::follow;
use super::guess::{meanings, varying};
use super::meaning::{Meaning, Place};
use super::own_figure::own_figure;
use super::placed::Placed;
use super::recording::Recording;
use super::story::Teller;
use super::visits::{Run, Site};
use crate::figure::Voice;

#[derive(Default)]
pub struct Study {
    /// The function or the loop that divides the grid, or failing that the busiest one.
    site: Option<Site>,
    runs: Vec<Run>,
    meaning: Option<Meaning>,
    habits: Habits,
}

impl Study {
    pub fn new(recordings: &[Recording]) -> Study {
        let sites: BTreeSet<Site> =
            recordings.iter().flat_map(|one| &one.events).filter_map(Site::of).collect();
        let studies = sites.into_iter().map(|site| Study::of(site, recordings));
        studies.max_by_key(Study::rank).unwrap_or_default()
    }

    /// Calls say more than the turns of a loop that makes them.
    fn rank(&self) -> (bool, bool, usize) {
        let visits = self.runs.iter().flat_map(|run| &run.visits);
        let inner = visits.filter(|visit| visit.parent.is_some()).count();
        let is_recursive = inner > 0 && matches!(self.site, Some(Site::Function(..)));
        (self.meaning.is_some(), is_recursive, inner)
    }

    fn of(site: Site, recordings: &[Recording]) -> Study {
        let runs: Vec<Run> = recordings.iter().filter_map(|one| follow(one, &site)).collect();
        // A meaning by which a right program does something wrong is the wrong meaning.
        let is_right =
            runs.iter().all(|run| run.is_right() || run.is_cut) && runs.iter().any(Run::is_right);
        let is_clean = |meaning: &Meaning| {
            placements(&runs, meaning).all(|one| first_slip(&one, meaning).is_none())
        };
        let meaning = meanings(&runs)
            .into_iter()
            .flat_map(with_simpler)
            .find(|meaning| !is_right || is_clean(meaning));
        let mut habits = Habits::default();
        if let Some(meaning) = &meaning {
            placements(&runs, meaning).for_each(|placed| habits.learn(&placed, meaning));
        }
        Study { site: Some(site), runs, meaning, habits }
    }

    /// `is_slow` asks for the calls into blocks without the target to be shown as waste.
    pub fn replay(&self, recording: &Recording, is_slow: bool, voice: &Voice) -> Option<Replay> {
        let site = self.site.as_ref()?;
        let run = follow(recording, site).filter(|run| !run.visits.is_empty())?;
        let teller = Teller { site, run: &run, names: varying(&self.runs), voice };
        let placed = self
            .meaning
            .as_ref()
            .and_then(|meaning| Some((Placed::new(&run, &meaning.size, &meaning.place)?, meaning)));
        let Some((placed, meaning)) = placed else { return Some(teller.list()) };
        let astray = first_fault(&placed, meaning);
        let line = astray.and_then(|astray| self.habits.blame(&placed, meaning, astray));
        Some(teller.tell(&placed, meaning, astray, line, is_slow))
    }

    pub fn own_figure(&self) -> Option<OwnFigure> {
        let meaning = self.meaning.as_ref()?;
        own_figure(
            self.site.as_ref()?,
            &placements(&self.runs, meaning).collect::<Vec<_>>(),
            meaning,
        )
    }
}

/// The meaning, then the same without its returns, then without its counter too, while something is left.
fn with_simpler(meaning: Meaning) -> impl Iterator<Item = Meaning> {
    let without_returns = Meaning { returns: None, ..meaning.clone() };
    let bare = Meaning { counter: None, ..without_returns.clone() };
    let stands = |simpler: &Meaning| simpler.place != Place::Around || simpler.counter.is_some();
    [meaning].into_iter().chain([without_returns, bare].into_iter().filter(stands))
}

fn placements<'a>(runs: &'a [Run], meaning: &Meaning) -> impl Iterator<Item = Placed<'a>> {
    runs.iter().filter_map(|run| Placed::new(run, &meaning.size, &meaning.place))
}
