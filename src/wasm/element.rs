//! What `<z-descent>` calls.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{attributes, canvas};
use crate::figure::Part;
use crate::keyword::Keyword;
use crate::narration::{alt_text, sentence, size_note, sum};
use crate::panels::Panel;
use crate::picture::{Palette, Point, Viewport};
use crate::quiz::{Move, Reply};
use crate::settings::{Settings, language};
use crate::text::{Lang, Rich, joined};
use crate::{Error, Field, Problem, Quadrant, viewer};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Problem { n: number; r: number; c: number }
/** What the attributes amount to, with the defaults filled in. */
export interface State extends Problem {
  method: string; step: number; from: number; to: number; answer: number; length: number;
  mode: string; difficulty: string; theme: string; code: string; speed: string; view: string; hide: string[]; panels: string[];
  autoplay: boolean; loop: boolean; playing: boolean; racing: boolean;
}
export interface QuizView {
  key: string; isFresh: boolean; difficulty: string; progress: string; quadrants: string[];
  wants: "quadrant" | "number" | "continue" | "again";
  reply: "opening" | "right" | "shown" | "wrong" | "remark";
}
/** `feedback`, `sentence` and `sum` are HTML. */
export interface Words { feedback: string; sentence: string; sum: string; answer: string; alt: string; note: string }
"#;

fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in entries {
        let _ = Reflect::set(&object, &JsValue::from_str(key), value);
    }
    object.into()
}

fn strings(items: &mut dyn Iterator<Item = &str>) -> JsValue {
    items.map(JsValue::from_str).collect::<Array>().into()
}

fn number(value: u64) -> JsValue {
    (value as f64).into()
}

fn problem_object(problem: Problem) -> JsValue {
    let (n, target) = (problem.n(), problem.target());
    object(&[("n", n.into()), ("r", target.r.into()), ("c", target.c.into())])
}

#[wasm_bindgen]
pub struct Viewer(viewer::Viewer);

#[wasm_bindgen]
impl Viewer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Viewer {
        Viewer(viewer::Viewer::new(Settings::example(Lang::En)))
    }

    /// Returns what is wrong with the attributes, if anything, and then changes nothing.
    pub fn configure(&mut self, given: &JsValue) -> Option<String> {
        let given = attributes(given);
        let outcome = Settings::read(&given).map(|settings| self.0.configure(settings));
        outcome.err().map(|error| error.message(language(&given)))
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        let settings = self.0.settings();
        let (trace, problem) = (settings.trace, settings.trace.problem);
        let hidden = Part::ALL.iter().filter(|&&part| settings.hide.has(part));
        let panels = Panel::ALL
            .iter()
            .filter(|&&panel| settings.panels.has(panel) && self.0.quiz().is_none());
        object(&[
            ("n", problem.n().into()),
            ("r", problem.target().r.into()),
            ("c", problem.target().c.into()),
            ("method", trace.method.name().into()),
            ("step", number(settings.step)),
            ("from", number(settings.from)),
            ("to", number(settings.to)),
            ("answer", number(problem.answer())),
            ("length", number(trace.length())),
            ("mode", settings.mode.name().into()),
            ("difficulty", settings.difficulty.name().into()),
            ("theme", settings.theme.name().into()),
            ("code", settings.code.name().into()),
            ("speed", settings.speed.name().into()),
            ("view", settings.view.map_or(String::new(), |camera| camera.to_string()).into()),
            ("hide", strings(&mut hidden.map(|part| part.name()))),
            ("panels", strings(&mut panels.map(|panel| panel.name()))),
            ("autoplay", settings.autoplay.into()),
            ("loop", settings.looping.into()),
            ("playing", self.0.is_playing().into()),
            ("racing", self.0.is_racing().into()),
        ])
    }

    #[wasm_bindgen(unchecked_return_type = "Words")]
    pub fn words(&self) -> JsValue {
        let figure = self.0.figure();
        let [feedback, sentence, sum, answer] = match self.0.quiz() {
            Some(quiz) => [
                quiz.feedback(figure.lang),
                quiz.prompt(figure.lang),
                Rich::default(),
                Rich::default(),
            ],
            None => {
                [Rich::default(), sentence(figure), sum(figure), Rich(figure.answer().to_string())]
            }
        };
        object(&[
            ("feedback", feedback.html().into()),
            ("sentence", sentence.html().into()),
            ("sum", sum.html().into()),
            ("answer", answer.html().into()),
            ("alt", alt_text(figure).into()),
            ("note", size_note(figure).into()),
        ])
    }

    #[wasm_bindgen(unchecked_return_type = "QuizView | undefined")]
    pub fn quiz(&self) -> JsValue {
        let (Some(quiz), settings) = (self.0.quiz(), self.0.settings()) else {
            return JsValue::UNDEFINED;
        };
        let wants = match quiz.question() {
            Some(question) if question.wants_quadrant() => "quadrant",
            Some(_) => "number",
            None if quiz.is_over() => "again",
            None => "continue",
        };
        let reply = match quiz.reply() {
            Reply::Opening => "opening",
            Reply::Right(_) => "right",
            Reply::Shown(_) => "shown",
            Reply::Wrong(..) => "wrong",
            Reply::Hint | Reply::NotANumber => "remark",
        };
        let round =
            settings.seed.map_or(settings.trace.problem.to_string(), |seed| seed.to_string());
        let names = Quadrant::ALL.map(|quadrant| quadrant.name(settings.lang));
        object(&[
            ("key", format!("{}:{round}", settings.difficulty.name()).into()),
            ("isFresh", (settings.quiz().as_ref() == Some(quiz)).into()),
            ("difficulty", settings.difficulty.name().into()),
            ("progress", quiz.progress(settings.lang).into()),
            ("quadrants", strings(&mut names.iter().map(String::as_str))),
            ("wants", wants.into()),
            ("reply", reply.into()),
        ])
    }

    #[wasm_bindgen(js_name = makeMove)]
    pub fn make_move(&mut self, made: &str) {
        self.0.make_move(match (made.strip_prefix('='), made) {
            (Some(text), _) => Move::Answer(text),
            (_, "hint") => Move::Hint,
            (_, "show") => Move::Show,
            _ => Move::Continue,
        });
    }

    #[wasm_bindgen(js_name = quadrantAt)]
    pub fn quadrant_at(&self, x: f64, y: f64) -> Option<u8> {
        self.0.quadrant_at(Point::new(x, y)).map(|quadrant| quadrant.digit() as u8)
    }

    /// The rows of a panel, one on each line.
    pub fn panel(&self, name: &str) -> String {
        Panel::parse(name).map_or(String::new(), |panel| joined(&panel.rows(self.0.figure()), "\n"))
    }

    /// The problem `n r c` after `text` is typed into a field, or a message.
    #[wasm_bindgen(unchecked_return_type = "Problem | string")]
    pub fn edit(&self, n: u32, r: u32, c: u32, field: &str, text: &str) -> JsValue {
        self.answer(Problem::new(n, r, c).and_then(|old| old.edited(Field::parse(field)?, text)))
    }

    /// The problem whose answer is the index in `text`, or a message.
    #[wasm_bindgen(unchecked_return_type = "Problem | string")]
    pub fn find(&self, text: &str) -> JsValue {
        self.answer(Problem::at_index(self.0.figure().problem().n(), |limit| limit.parse(text)))
    }

    #[wasm_bindgen(unchecked_return_type = "Problem | undefined")]
    pub fn pick(&self, x: f64, y: f64) -> JsValue {
        self.0.pick(Point::new(x, y)).map_or(JsValue::UNDEFINED, problem_object)
    }

    #[wasm_bindgen(unchecked_return_type = "Problem | undefined")]
    pub fn nudge(&self, rows: i32, columns: i32) -> JsValue {
        self.0.nudge(rows, columns).map_or(JsValue::UNDEFINED, problem_object)
    }

    /// Returns whether the picture changes. NaN means that the pointer has left.
    pub fn point(&mut self, x: f64, y: f64) -> bool {
        self.0.point(optional_point(x, y))
    }

    /// With NaN for `x`, the zoom is about the middle of the grid.
    pub fn steer(&mut self, right: f64, down: f64, magnify: f64, x: f64, y: f64) {
        self.0.steer(Point::new(right, down), magnify, optional_point(x, y));
    }

    pub fn play(&mut self, pressed: bool) {
        self.0.play(pressed);
    }

    pub fn pause(&mut self) {
        self.0.pause();
    }

    pub fn fit(&mut self, width: f64, height: f64, ratio: f64, animates: bool) {
        self.0.fit(Viewport { width, height, ratio }, animates);
    }

    /// Returns the milliseconds until the next frame is due, or -1 if none is.
    pub fn tick(&mut self, now: f64) -> f64 {
        self.0.tick(now).unwrap_or(-1.0)
    }

    pub fn step(&self) -> f64 {
        self.0.settings().step as f64
    }

    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        ratio: f64,
        dark: bool,
    ) -> Result<(), JsValue> {
        canvas::paint(context, &self.0.scene(Palette::new(dark)), ratio)
    }

    fn answer(&self, outcome: Result<Problem, Error>) -> JsValue {
        outcome.map_or_else(|error| error.message(self.0.settings().lang).into(), problem_object)
    }
}

fn optional_point(x: f64, y: f64) -> Option<Point> {
    (!x.is_nan()).then_some(Point::new(x, y))
}
