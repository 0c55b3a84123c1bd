//! A step's words, broken into lines.

use super::Export;
use crate::figure::Part;
use crate::picture::text_width;
use crate::text::{Rich, Tone};

pub type Runs = Vec<(Tone, String)>;

fn runs(text: &Rich) -> Runs {
    text.runs().map(|(tone, run)| (tone, run.into())).collect()
}

impl Export {
    /// The author's sentence for this beat's step, or else the product's own.
    pub(super) fn caption(&self, position: u64) -> Runs {
        let (step, _) = self.settings.subject.trace().step_and_beat(position);
        match self.sentences.iter().find(|(own, _)| *own == step) {
            _ if !self.settings.style.shows(Part::Sentence) => vec![],
            Some((_, own)) => vec![(Tone::Plain, own.clone())],
            None => runs(&self.settings.figure(position).sentence),
        }
    }
}

/// Breaks at spaces outside emphasis, and inside a word only if it is wider than `ems` on its own.
pub fn wrap(runs: &Runs, ems: f64) -> Vec<Runs> {
    let characters: Vec<(Tone, char)> = runs
        .iter()
        .flat_map(|(tone, text)| text.chars().map(|character| (*tone, character)))
        .collect();
    let width = |piece: &[(Tone, char)]| {
        piece
            .iter()
            .map(|(_, character)| text_width(character.encode_utf8(&mut [0; 4])))
            .sum::<f64>()
    };
    let mut lines: Vec<Vec<(Tone, char)>> = Vec::new();
    for word in characters
        .split(|&(tone, character)| character.is_whitespace() && tone == Tone::Plain)
        .filter(|word| !word.is_empty())
    {
        let piece_length = if width(word) > ems { ems as usize } else { word.len() };
        for piece in word.chunks(piece_length) {
            match lines.last_mut() {
                Some(line) if width(line) + text_width(" ") + width(piece) <= ems => {
                    line.push((piece[0].0, ' '));
                    line.extend(piece);
                }
                _ => lines.push(piece.to_vec()),
            }
        }
    }
    let run =
        |run: &[(Tone, char)]| (run[0].0, run.iter().map(|(_, character)| character).collect());
    lines.iter().map(|line| line.chunk_by(|a, b| a.0 == b.0).map(run).collect()).collect()
}
