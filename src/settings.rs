//! The element's attributes, which are also the page's query parameters, read and checked together.

use crate::figure::{Figure, Part};
use crate::keyword::{Keyword, Set};
use crate::mistake::Mistake;
use crate::panels::{CodeLang, Panel};
use crate::picture::Camera;
use crate::quiz::{Difficulty, Quiz, round};
use crate::text::Lang;
use crate::{Error, Field, Limit, Problem, Trace};

keywords! {
    Theme for "theme" {
        Auto = "auto",
        Light = "light",
        Dark = "dark",
    }
}

keywords! {
    Speed for "speed" {
        Normal = "1",
        Half = "0.5",
        Double = "2",
        Quadruple = "4",
    }
}

keywords! {
    Mode for "mode" {
        Watch = "watch",
        Predict = "predict",
    }
}

/// A wrong numbering is only drawn where all of it can be read.
const MISTAKE_N: Limit = Limit::new("N (with mistake)", 1, 3);

/// Looks up an attribute's text by name.
pub type Attributes<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub trace: Trace,
    pub step: u64,
    pub lang: Lang,
    pub theme: Theme,
    pub panels: Set<Panel>,
    pub hide: Set<Part>,
    pub code: CodeLang,
    pub autoplay: bool,
    pub looping: bool,
    pub from: u64,
    pub to: u64,
    pub speed: Speed,
    /// Where the reader has put the camera. Without it, the camera follows the steps.
    pub view: Option<Camera>,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// In Predict, plays a generated round rather than the one problem.
    pub seed: Option<u64>,
    pub mistake: Option<Mistake>,
}

impl Settings {
    pub fn read(attribute: Attributes) -> Result<Settings, Error> {
        let number = |limit: Limit, default| {
            attribute(limit.name).map_or(Ok(default), |text| limit.parse(&text))
        };
        let flag = |name| attribute(name).is_some_and(|text| text != "false" && text != "0");

        let mut problem = Problem::EXAMPLE;
        for &field in Field::ALL {
            if let Some(text) = attribute(field.name()) {
                problem = problem.with(field, &text)?;
            }
        }
        let trace = Trace::new(problem, keyword(attribute)?);
        let from = number(Limit::new("from", 0, trace.last()), 0)?;
        let mistake = attribute("mistake").map(|word| Mistake::parse(&word)).transpose()?;
        if mistake.is_some() {
            MISTAKE_N.check(problem.n().into())?;
        }
        Ok(Settings {
            mode: keyword(attribute)?,
            difficulty: keyword(attribute)?,
            seed: attribute("seed")
                .map(|text| Limit::new("seed", 0, u32::MAX.into()).parse(&text))
                .transpose()?,
            mistake,
            trace,
            step: number(trace.step_limit(), from)?,
            lang: language(attribute),
            theme: keyword(attribute)?,
            panels: Set::parse(&attribute("panels").unwrap_or_default())?,
            hide: Set::parse(&attribute("hide").unwrap_or_default())?,
            code: keyword(attribute)?,
            autoplay: flag("autoplay"),
            looping: flag("loop"),
            from,
            to: number(Limit::new("to", from, trace.last()), trace.last())?,
            speed: keyword(attribute)?,
            view: attribute("view").map(|text| Camera::parse(&text, problem.grid())).transpose()?,
        })
    }

    /// The example problem with every default, in `lang`.
    pub fn example(lang: Lang) -> Settings {
        let Ok(defaults) = Settings::read(&|_| None) else { unreachable!() };
        Settings { lang, ..defaults }
    }

    pub fn figure(&self) -> Figure {
        match self.mistake {
            Some(mistake) => Figure::claimed(self.trace.problem, self.lang, self.hide, &|cell| {
                Some(mistake.output(cell))
            }),
            None => Figure::new(self.trace, self.step, self.lang, self.hide),
        }
    }

    /// In Predict, the round before its first move.
    pub fn quiz(&self) -> Option<Quiz> {
        let problems = || self.seed.map_or(vec![self.trace.problem], round);
        (self.mode == Mode::Predict).then(|| Quiz::new(problems(), self.difficulty))
    }
}

/// `lang` is also an HTML attribute, so any language tag is allowed and only Korean differs.
pub fn language(attribute: Attributes) -> Lang {
    let tag = attribute("lang").unwrap_or_default();
    tag.split('-').next().and_then(|primary| Lang::parse(primary).ok()).unwrap_or_default()
}

fn keyword<K: Keyword + Default>(attribute: Attributes) -> Result<K, Error> {
    attribute(K::OPTION).map_or(Ok(K::default()), |word| K::parse(&word))
}
