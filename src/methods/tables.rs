//! A beat as the calls in progress, as a recursion tree, and as bits.

use super::algorithm::Gait;
use super::cue::Cue;
use super::trace::Trace;
use crate::figure::{Axis, Board, Entry, Panel, Role, Style, Table};
use crate::order::{Block, Event};
use crate::text::{num, square};

/// A table has no more rows than this, so that it never needs scrolling.
const MOST_CALLS: usize = 9;
const MOST_LEVELS: usize = 6;

impl Trace {
    /// `None` for the code, which is a listing with a mark on it.
    pub(crate) fn table(self, panel: Panel, position: u64, style: &Style) -> Option<Table> {
        let (cue, board) = (self.cue(position, style), &self.figure(position, style).board);
        match panel {
            Panel::Code => None,
            Panel::Calls => Some(shortened(self.calls_table(&cue), 2, MOST_CALLS)),
            Panel::Tree => Some(shortened(self.tree(&cue, board), 1, MOST_LEVELS)),
            Panel::Bits => Some(self.bits(&cue, board)),
        }
    }

    /// The blocks of the calls in progress. A level's call is made in its last beat.
    fn open_calls(self, cue: &Cue) -> Vec<Block> {
        let is_early = cue.beat < self.beats(cue.step.k);
        let count = u64::from(self.problem.depth_of(cue.step.block) + u32::from(!is_early))
            .min(self.calls());
        cue.step.block.path(self.problem.n()).take(count as usize).collect()
    }

    fn calls_table(self, cue: &Cue) -> Table {
        let (story, voice, mut blocks) = (self.method.story(), cue.voice(), self.open_calls(cue));
        let open = blocks.len();
        // The call that returned last stays in view, so that its value is seen to be passed up.
        if cue.step.event == Event::Return && cue.step.block.size > 2 {
            blocks.push(cue.step.block.toward(cue.target()));
        }
        let mut rows = vec![vec![
            Entry::heading(voice.pick("call", "호출")),
            Entry::heading(&story.heading(voice)),
        ]];
        for (depth, block) in (1..).zip(blocks) {
            let role = if depth < open {
                Role::Plain
            } else if depth == open {
                Role::Now
            } else {
                Role::Done
            };
            let entry = |text| Entry::new(text, role, Some(self.step_of(block)));
            rows.push(vec![entry(story.call(cue, block)), entry(story.outcome(cue, block))]);
        }
        rows
    }

    /// A row for each call in progress, with the quadrants beside it that were passed or are to come.
    fn tree(self, cue: &Cue, board: &Board) -> Table {
        let blocks = self.open_calls(cue);
        let call = |block: Block| {
            let role = if blocks.last() == Some(&block) { Role::Now } else { Role::Open };
            Entry::new(square(block.size), role, Some(self.step_of(block)))
        };
        let mut rows = vec![vec![call(blocks[0])]];
        for &called in &blocks[1..] {
            let node = |block: Block| match block {
                _ if block == called => call(block),
                _ if block.first() + block.area() <= board.counted => {
                    let area = cue.coloured(block, &format!("+{}", num(block.area())));
                    Entry::new(
                        area,
                        Role::Done,
                        Some(self.step_of(block)).filter(|_| self.gait() != Gait::Levels),
                    )
                }
                _ => Entry::new(String::new(), Role::Later, None),
            };
            rows.push(called.parent().children().into_iter().map(node).collect());
        }
        rows
    }

    fn bits(self, cue: &Cue, board: &Board) -> Table {
        let voice = cue.voice();
        let names: [&str; 4] = [
            &voice.counted_from_0(Axis::Row),
            &voice.counted_from_0(Axis::Column),
            voice.pick("index", "번호"),
            voice.pick("base 4", "4진수"),
        ];
        let mut rows: Table = names.into_iter().map(|name| vec![Entry::heading(name)]).collect();
        for depth in 1..=self.problem.n() {
            let block = self.problem.block_at(depth);
            let digit = block.quadrant().digit();
            let is_known = block.holds(board.live.corner()) && block.size >= board.live.size;
            let role = if block.size == cue.step.block.size && !cue.is_end {
                Role::Now
            } else {
                Role::Plain
            };
            let texts = [
                (digit / 2).to_string(),
                (digit % 2).to_string(),
                block.quadrant().bits().into(),
                digit.to_string(),
            ];
            for (i, text) in texts.into_iter().enumerate() {
                let text = match i {
                    _ if is_known => cue.coloured(block, &text),
                    0 | 1 if cue.shows_target() => text,
                    _ => "·".into(),
                };
                rows[i].push(Entry::new(text, role, Some(self.step_of(block))));
            }
        }
        rows
    }
}

/// Keeps the first `head` rows and the last ones, with a row of dots between.
fn shortened(mut rows: Table, head: usize, most: usize) -> Table {
    if rows.len() > most {
        rows[head] = vec![Entry::new("⋯".into(), Role::Later, None)];
    }
    while rows.len() > most {
        rows.remove(head + 1);
    }
    rows
}
