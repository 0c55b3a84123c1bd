//! A step as the calls in progress, as a recursion tree, and as bits.

use super::phrases::entered_by;
use super::trace::Trace;
use crate::figure::{Entry, Figure, Panel, Role, Table};
use crate::order::{Block, Call, Event};
use crate::text::{num, square};

impl Trace {
    /// `None` for the code, which is a listing with marks on it.
    pub(crate) fn table(self, panel: Panel, figure: &Figure) -> Option<Table> {
        match panel {
            Panel::Code => None,
            Panel::Calls => Some(self.calls_table(figure)),
            Panel::Tree => Some(self.tree(figure)),
            Panel::Bits => Some(self.bits(figure)),
        }
    }

    fn calls_table(self, figure: &Figure) -> Table {
        let (story, step) = (self.method.story(), &figure.step);
        let headings = [vec![figure.voice.pick("call", "호출")], story.headings(&figure.voice)];
        let mut rows = vec![headings.concat().into_iter().map(Entry::heading).collect()];
        // Calls that have returned stay in view, so that their blanks are seen to fill in.
        let deepest =
            if step.event == Event::Return { self.nearest(self.calls() - 1) } else { step.clone() };
        for (depth, Call { n, r, c, .. }) in (1..).zip(deepest.stack) {
            let block = Block::around(deepest.block.corner(), n);
            let role = match step.stack.len() {
                open if depth > open => Role::Done,
                open if depth == open => Role::Now,
                _ => Role::Plain,
            };
            let texts = [vec![format!("z({n}, {r}, {c})")], story.row(figure, block)].concat();
            let entry = |text| Entry::new(text, role, Some(self.step_of(block)));
            rows.push(texts.into_iter().map(entry).collect());
        }
        rows
    }

    fn tree(self, figure: &Figure) -> Table {
        let grid = self.problem.grid();
        let role = if figure.chosen.is_none() { Role::Now } else { Role::Open };
        let mut rows = vec![vec![Entry::new(square(grid.size), role, Some(0))]];
        for entered in figure.reached.path(grid.level()).skip(1) {
            let node = |block: Block| {
                let (role, text) = match block {
                    _ if figure.passed().contains(&block) => {
                        (Role::Done, format!("+{}", num(block.area())))
                    }
                    _ if block == entered => (Role::Open, square(block.size)),
                    _ => (Role::Later, String::new()),
                };
                let role = if figure.chosen == Some(block) { Role::Now } else { role };
                let step = (role != Role::Later).then(|| self.step_of(block));
                Entry::new(format!("{} {text}", entered_by(figure, block)), role, step)
            };
            rows.push(entered.parent().children().map(node).into());
        }
        rows
    }

    fn bits(self, figure: &Figure) -> Table {
        let voice = &figure.voice;
        let names = ["r", "c", voice.pick("index", "번호"), voice.pick("base 4", "4진수")];
        let mut rows: Table = names.map(|name| vec![Entry::heading(name)]).into();
        for block in (1..=self.problem.n()).map(|depth| self.problem.block_at(depth)) {
            let (quadrant, digit) = (block.quadrant(), block.quadrant().digit());
            let (r, c) = (digit / 2, digit % 2);
            let is_known =
                block.holds(figure.reached.corner()) && block.size >= figure.reached.size;
            let texts = match is_known {
                true => [&r, &c, &format!("{r}{c}") as &dyn std::fmt::Display, &digit]
                    .map(|text| quadrant.colour(text)),
                false => [r.to_string(), c.to_string(), "··".into(), "·".into()],
            };
            let role = if figure.chosen == Some(block) { Role::Now } else { Role::Plain };
            for (row, text) in rows.iter_mut().zip(texts) {
                row.push(Entry::new(text, role, Some(self.step_of(block))));
            }
        }
        rows
    }
}
