//! What the panels beside the picture show.

use serde::Serialize;

use super::Player;
use crate::figure::{Entry, General, Marked, Panel, Table, Variable};
use crate::order::MAX_N;
use crate::picture::text_width;
use crate::text::Keyword;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PanelsView {
    pub tables: Vec<TableView>,
    pub marked: Marked,
    /// Identifiers in our listing, each with the author's for it.
    pub renames: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct TableView {
    pub panel: Panel,
    pub rows: Vec<Vec<Entry>>,
    /// In ems. The style sheet chooses type at which this fits.
    pub width: u32,
}

impl Player {
    /// `is_own_code` says that the listing is the author's. Ours keeps its own arguments, whatever `call` says.
    pub fn panels(&self, is_own_code: bool) -> PanelsView {
        let (settings, trace) = (self.settings(), self.settings().subject.trace());
        let table = |panel| {
            let rows = trace.table(panel, settings.position, &settings.style)?;
            Some(TableView { panel, width: width(panel, &rows), rows })
        };
        let mut style = settings.style.clone();
        style.voice.notation.call.retain(|_| is_own_code);
        let takes_corner = trace.method.story().general() == General::Corners;
        let rename = |(variable, name): (Variable, String)| match variable {
            Variable::R if takes_corner => ("top", name),
            Variable::C if takes_corner => ("left", name),
            _ => (variable.name(), name),
        };
        PanelsView {
            tables: settings.panels.members().filter_map(table).collect(),
            marked: trace.figure(settings.position, &style).marked,
            renames: style.voice.notation.names.into_iter().map(rename).collect(),
        }
    }
}

/// In whole steps, since each new size means setting the table again.
fn width(panel: Panel, rows: &Table) -> u32 {
    let mut columns = [0.0; 1 + MAX_N as usize];
    for row in rows {
        for (i, entry) in row.iter().enumerate() {
            // With room for bold type and for padding.
            let ems = 1.1 * entry.text.runs().map(|(_, run)| text_width(run)).sum::<f64>() + 0.15;
            // The tree's cells share a row equally, with gaps between.
            let (i, ems) =
                if panel == Panel::Tree { (0, 1.1 * ems * row.len() as f64) } else { (i, ems) };
            columns[i] = ems.max(columns[i]);
        }
    }
    columns.iter().sum::<f64>() as u32 + 2
}
