//! A run's beats, in the program's own names.

use super::beat::{Beat, Happening, Replay};
use super::complaint::complaint;
use super::fault::Astray;
use super::meaning::{Meaning, Returns};
use super::placed::Placed;
use super::visits::{Edge, Run, Site};
use crate::figure::Voice;
use crate::text::{Rich, hued, num, square};

/// A name or a value of the learner's, which must not be taken for markup.
pub fn plain(text: &dyn std::fmt::Display) -> String {
    text.to_string().replace('*', "∗")
}

pub struct Teller<'a> {
    pub site: &'a Site,
    pub run: &'a Run,
    /// The variables that a turn of a loop shows.
    pub names: Vec<String>,
    pub voice: &'a Voice,
}

impl Teller<'_> {
    /// For a run that can't be drawn.
    pub fn list(&self) -> Replay {
        let run = self.run;
        let beat = |&(edge, visit): &(Edge, usize)| {
            let (this, label) = (&run.visits[visit], plain(&self.label(visit)));
            Some(match (edge, this.returned) {
                (Edge::Enter, _) => {
                    self.beat(Happening::Enter, Some(this.from), visit, format!("*{label}*"))
                }
                (Edge::Exit, Some((Some(value), line))) => {
                    self.beat(Happening::Return, Some(line), visit, format!("{label} → *{value}*"))
                }
                _ => return None,
            })
        };
        let mut beats: Vec<Beat> = run.order.iter().filter_map(beat).collect();
        let last = run.order.last().map_or(0, |&(_, visit)| visit);
        beats.push(self.ending(last));
        Replay { problem: run.problem, beats, is_drawn: false, line: None, origin: 0 }
    }

    pub fn tell(
        &self,
        placed: &Placed,
        meaning: &Meaning,
        astray: Option<Astray>,
        line: Option<u32>,
        is_slow: bool,
    ) -> Replay {
        let (run, answer) = (self.run, self.run.problem.answer());
        let (mut beats, mut counted, mut wasted) = (Vec::new(), 0, 0);
        let mut add = |beat: Beat, visit: usize, counted: u64| {
            let squares =
                run.lineage(visit).into_iter().map(|visit| placed.squares[visit]).collect();
            beats.push(Beat { squares, counted, ..beat });
        };
        for &(edge, visit) in &run.order[..astray.map_or(run.order.len(), |astray| astray.at)] {
            let Some(block) = placed.block(visit).filter(|_| !placed.is_below_cell(visit)) else {
                continue;
            };
            let is_waste =
                run.visits[visit].parent.is_some_and(|parent| !placed.holds_target(parent));
            if edge == Edge::Exit {
                if let Some(beat) = self.returning(placed, meaning, visit) {
                    counted = answer;
                    add(beat, visit, counted);
                }
            } else if block.first() <= answer || is_waste && is_slow {
                counted = block.first().min(answer);
                wasted += u32::from(is_waste);
                let beat = if is_waste {
                    self.wasting(visit, wasted)
                } else {
                    self.entering(placed, meaning, visit)
                };
                add(beat, visit, counted);
            }
        }
        let innermost = placed.innermost().unwrap_or(0);
        match astray {
            Some(astray) => {
                let sentence = complaint(placed, meaning, astray, self.voice);
                add(
                    self.beat(Happening::Astray, line, astray.visit, sentence),
                    astray.visit,
                    counted,
                );
            }
            None => add(
                self.ending(innermost),
                innermost,
                if run.is_right() { answer } else { counted },
            ),
        }
        Replay { problem: run.problem, beats, is_drawn: true, line, origin: meaning.place.origin() }
    }

    fn entering(&self, placed: &Placed, meaning: &Meaning, visit: usize) -> Beat {
        let (this, voice, problem) = (&self.run.visits[visit], self.voice, self.run.problem);
        let block = placed.block(visit).unwrap_or(problem.grid());
        let (size, position) = (square(block.size()), voice.position(block.quadrant()));
        let mut sentence = if this.parent.is_none() {
            tr!(voice, "It starts with the whole {size}.", "{size} 격자 전체에서 시작합니다.")
        } else if placed.holds_target(visit) {
            tr!(
                voice,
                "It goes into the *{position}* {size}.",
                "*{position}* {size} 블록으로 들어갑니다."
            )
        } else if this.children.is_empty() {
            tr!(
                voice,
                "The *{position}* {size} doesn’t hold the target.",
                "*{position}* {size} 블록에는 목표가 없습니다."
            )
        } else {
            tr!(
                voice,
                "The *{position}* {size} doesn’t hold the target, yet it is divided.",
                "*{position}* {size} 블록에는 목표가 없는데도 넷으로 나눕니다."
            )
        };
        let counter = meaning.counter.as_ref().filter(|_| block.first() > 0);
        if let Some((name, value)) =
            counter.and_then(|counter| Some((&counter.name, this.value(&counter.name)?)))
        {
            let count = hued(problem.depth_of(block) - 1, &format!("{} = {value}", plain(name)));
            let cells = voice.cells(num(block.first()));
            sentence += &tr!(
                voice,
                " With {cells} before it, {count}.",
                " 그 앞에 {cells}이 있고, {count}입니다."
            );
        }
        self.beat(Happening::Enter, Some(this.from), visit, sentence)
    }

    fn wasting(&self, visit: usize, wasted: u32) -> Beat {
        let sentence = tr!(
            self.voice,
            "Calls inside blocks without the target: *{wasted}*. None of them can find it.",
            "목표가 없는 블록 안에서 호출한 횟수: *{wasted}회*. 여기서는 목표가 나올 수 없습니다."
        );
        self.beat(Happening::Waste, Some(self.run.visits[visit].from), visit, sentence)
    }

    fn returning(&self, placed: &Placed, meaning: &Meaning, visit: usize) -> Option<Beat> {
        let is_told = meaning.returns == Some(Returns::Index) && placed.holds_target(visit);
        let (value, line) = self.run.visits[visit].returned.filter(|_| is_told)?;
        let (value, size) = (value?, square(placed.block(visit)?.size()));
        let sentence = tr!(
            self.voice,
            "It returns *{value}*, the target’s index in this {size}.",
            "이 {size} 블록 안에서 목표의 순서를 반환합니다: *{value}*."
        );
        Some(self.beat(Happening::Return, Some(line), visit, sentence))
    }

    fn ending(&self, visit: usize) -> Beat {
        let (voice, answer) = (self.voice, num(self.run.problem.answer()));
        let (happening, sentence) = match self.run.printed {
            _ if self.run.is_right() && self.run.has_printed_more => (
                Happening::Stop,
                tr!(
                    voice,
                    "It ends with the right *t|{answer}*, but has printed more.",
                    "마지막 출력은 정답(*t|{answer}*)이지만 다른 것도 출력했습니다."
                ),
            ),
            _ if self.run.is_right() => (
                Happening::Found,
                tr!(
                    voice,
                    "It prints *t|{answer}*, which is right.",
                    "출력은 *t|{answer}*, 정답입니다."
                ),
            ),
            _ if self.run.is_cut => (
                Happening::Stop,
                tr!(
                    voice,
                    "The recording ends here, and the program goes on.",
                    "기록은 여기까지이고, 프로그램은 계속 실행됩니다."
                ),
            ),
            Some(printed) => (
                Happening::Stop,
                tr!(
                    voice,
                    "It prints *{printed}*, and the answer is *t|{answer}*.",
                    "출력은 *{printed}*, 정답은 *t|{answer}*입니다."
                ),
            ),
            None => (
                Happening::Stop,
                tr!(voice, "It ends without printing a number.", "수를 출력하지 않고 끝납니다."),
            ),
        };
        self.beat(happening, self.run.print.map(|(line, _)| line), visit, sentence)
    }

    fn beat(
        &self,
        happening: Happening,
        line: Option<u32>,
        visit: usize,
        sentence: String,
    ) -> Beat {
        let stack = self.run.lineage(visit).into_iter().map(|visit| self.label(visit)).collect();
        // No name has a hyphen, so each is a number's sign.
        let sentence = Rich(sentence.replace('-', "−"));
        Beat { happening, line, stack, sentence, squares: vec![], counted: 0 }
    }

    fn label(&self, visit: usize) -> String {
        let this = &self.run.visits[visit];
        let list = |names: &[String]| {
            let pairs =
                names.iter().filter_map(|name| Some(format!("{name}={}", this.value(name)?)));
            pairs.collect::<Vec<_>>().join(", ")
        };
        match self.site {
            Site::Function(name, _) => format!("{name}({})", list(&this.arguments)),
            Site::Loop(_) => list(&self.names),
        }
    }
}
