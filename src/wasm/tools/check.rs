//! What `mode=check` calls.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::export::Image;
use crate::export::comparison;
use crate::judge::{self, Ending, MAX_OUTPUT_BYTES, Report, Run};
use crate::picture::Palette;
use crate::text::Lang;
use crate::wasm::{data, word};

/// The page loads a runtime before it starts the clock, so only a program's imports are left.
const STARTUP_ALLOWANCE: f64 = 700.0;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    input: String,
    deadline: f64,
    max_output: usize,
    /// A local file of any name reads as the input. Otherwise there is none, as on a judge.
    lends_file: bool,
}

keywords! {
    End for "ending" {
        Finished = "finished",
        TimedOut = "timed-out",
        Flooded = "flooded",
        Crashed = "crashed",
        CompileError = "compile-error",
        Unchecked = "unchecked",
    }
}

#[wasm_bindgen]
pub struct Judge(judge::Judge);

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Judge {
        Judge(judge::Judge::new(STARTUP_ALLOWANCE))
    }

    pub fn trial(&self) -> Option<Ts<Trial>> {
        let describe = |judge::Trial { problem, deadline, lends_file }| {
            data(&Trial {
                input: problem.to_string(),
                deadline,
                max_output: MAX_OUTPUT_BYTES,
                lends_file,
            })
        };
        self.0.trial().map(describe)
    }

    pub fn record(
        &mut self,
        end: Ts<End>,
        output: String,
        error: String,
        time: f64,
        line: Option<u32>,
        file: Option<String>,
    ) -> Result<(), JsValue> {
        let ending = match word(end)? {
            End::Finished => Ending::Finished,
            End::TimedOut => Ending::TimedOut,
            End::Flooded => Ending::Flooded,
            End::Crashed => Ending::Crashed(error),
            End::CompileError => Ending::CompileError(error),
            End::Unchecked => Ending::Unchecked(error),
        };
        self.0.record(Run { line, file, ..Run::new(ending, output, time) });
        Ok(())
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    pub fn report(&self, lang: Ts<Lang>) -> Result<Ts<Report>, JsValue> {
        Ok(data(&self.0.report(&word(lang)?.into())))
    }

    pub fn picture(
        &self,
        lang: Ts<Lang>,
        dark: bool,
        stacked: bool,
    ) -> Result<Option<Image>, JsValue> {
        let voice = word(lang)?.into();
        let grid = self.0.report(&voice).grid;
        Ok(grid.map(|board| comparison(&board, &voice, Palette::new(dark), stacked).into()))
    }
}
