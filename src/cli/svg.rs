//! `z-descent svg`.

use clap::Args;
use z_descent::Error;
use z_descent::export::{Export, Format};
use z_descent::keyword::Set;
use z_descent::settings::{Settings, Theme};
use z_descent::text::Lang;

use crate::{TraceArgs, keyword};

#[derive(Args)]
pub struct SvgArgs {
    #[command(flatten)]
    trace: TraceArgs,
    /// The step to draw
    #[arg(long, value_name = "K", default_value = "0", allow_negative_numbers = true)]
    step: String,
    /// Draw all the steps, as a contact sheet
    #[arg(long, conflicts_with_all = ["step", "sentence"])]
    sheet: bool,
    /// The width in pixels, 240 to 3200
    #[arg(long)]
    width: Option<String>,
    /// The colours
    #[arg(long, default_value = "light", value_parser = keyword::<Theme>())]
    theme: Theme,
    /// What to leave out: any of answer,target,numbers,curve,strip,sentence,sum
    #[arg(long, value_name = "PARTS")]
    hide: Option<String>,
    /// Your own caption for the step
    #[arg(long, value_name = "TEXT")]
    sentence: Option<String>,
}

impl SvgArgs {
    pub fn draw(&self, lang: Lang) -> Result<String, Error> {
        let trace = self.trace.read()?;
        let settings = Settings {
            trace,
            step: trace.step_limit().parse(&self.step)?,
            to: trace.last(),
            theme: self.theme,
            hide: Set::parse(self.hide.as_deref().unwrap_or_default())?,
            ..Settings::example(lang)
        };
        let mut export = Export::new(settings, Format::Svg, self.width.as_deref())?;
        if let Some(sentence) = &self.sentence {
            export.set_sentence(&self.step, sentence)?;
        }
        Ok(if self.sheet { export.contact_sheet() } else { export.still() }.svg())
    }
}
