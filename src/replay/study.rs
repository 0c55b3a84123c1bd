//! What is learnt about one program from its runs on many inputs.

use std::collections::BTreeSet;

use super::beat::{OwnFigure, Replay};
use super::blame::Habits;
use super::fault::{first_fault, first_slip};
use super::guess::{meanings, varying};
use super::meaning::{Meaning, Placed};
use super::own_figure::own_figure;
use super::recording::Recording;
use super::story::Teller;
use super::visits::{Run, Site};
use crate::figure::Voice;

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
        // Calls say more than the turns of a loop that makes them.
        let rank = |study: &Study| {
            let inner = study
                .runs
                .iter()
                .flat_map(|run| &run.visits)
                .filter(|visit| visit.parent.is_some())
                .count();
            (
                study.meaning.is_some(),
                inner > 0 && matches!(study.site, Some(Site::Function(..))),
                inner,
            )
        };
        studies.max_by_key(rank).unwrap_or(Study {
            site: None,
            runs: vec![],
            meaning: None,
            habits: Habits::default(),
        })
    }

    fn of(site: Site, recordings: &[Recording]) -> Study {
        let runs: Vec<Run> = recordings.iter().filter_map(|one| Run::new(one, &site)).collect();
        // A meaning by which a right program does something wrong is the wrong meaning.
        let is_right =
            runs.iter().all(|run| run.is_right() || run.is_cut) && runs.iter().any(Run::is_right);
        let is_clean = |meaning: &Meaning| {
            placements(&runs, meaning).all(|one| first_slip(&one, meaning).is_none())
        };
        let simpler = |meaning: Meaning| {
            let has_place = !meaning.place.names().is_empty();
            let bare = Meaning { counter: None, returns: None, ..meaning.clone() };
            let without_returns = Meaning { returns: None, ..meaning.clone() };
            let others =
                [(without_returns, has_place || meaning.counter.is_some()), (bare, has_place)];
            [meaning]
                .into_iter()
                .chain(others.into_iter().filter(|(_, stands)| *stands).map(|(other, _)| other))
        };
        let meaning = meanings(&runs)
            .into_iter()
            .flat_map(simpler)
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
        let run = Run::new(recording, site).filter(|run| !run.visits.is_empty())?;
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

fn placements<'a>(runs: &'a [Run], meaning: &Meaning) -> impl Iterator<Item = Placed<'a>> {
    runs.iter().filter_map(|run| Placed::new(run, &meaning.size, &meaning.place))
}
