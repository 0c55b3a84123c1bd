//! `z-descent svg`.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::problem::ProblemArgs;
use crate::export::{Export, Format};
use crate::input::Error;
use crate::settings::{
    Attribute, Attributes, Change, Declaration, Kind, PROBLEM, SCHEMA, Settings, posing,
};
use crate::text::{Keyword, Lang};

#[derive(Args)]
pub struct SvgArgs {
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    flags: Flags,
    /// Draw all the steps, as a contact sheet
    #[arg(long, conflicts_with_all = ["step", "sentence"])]
    sheet: bool,
    /// Lay it out for a slide: 16:9, or a wider contact sheet
    #[arg(long)]
    landscape: bool,
    /// The width in pixels, 240 to 3200
    #[arg(long)]
    width: Option<String>,
    /// Your own caption for the step
    #[arg(long, value_name = "TEXT")]
    sentence: Option<String>,
}

impl SvgArgs {
    pub fn draw(&self, lang: Lang) -> Result<String, Error> {
        let given = Attributes::default().with(&posing(self.problem.read()?)).with(&self.flags.0);
        let settings = Settings::read(&given, lang)?;
        let step = settings.step().to_string();
        let mut export = Export::new(settings, Format::Svg, self.width.as_deref())?;
        if self.landscape {
            export.set_landscape();
        }
        if let Some(sentence) = &self.sentence {
            export.set_sentence(&step, sentence)?;
        }
        Ok(if self.sheet { export.contact_sheet() } else { export.still() }.svg())
    }
}

/// A flag for each attribute that bears on a picture.
struct Flags(Vec<Change>);

/// The problem and the language are given as they are to every command.
fn declarations() -> impl Iterator<Item = &'static Declaration> {
    SCHEMA.iter().filter(|it| it.drawn && it.name != Attribute::Lang && !PROBLEM.contains(&it.name))
}

fn flag(&Declaration { name, takes, about, .. }: &Declaration) -> Arg {
    let help = match takes {
        Kind::Word(words) => format!("{about}: {}", words.join(", ")),
        Kind::List(words) => format!("{about}: any of {}", words.join(",")),
        _ => about.into(),
    };
    Arg::new(name.name()).long(name.name()).help(help).allow_negative_numbers(true)
}

impl Args for Flags {
    fn augment_args(command: Command) -> Command {
        command.args(declarations().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args(command)
    }
}

impl FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Flags, clap::Error> {
        Ok(Flags(
            declarations().map(|it| (it.name, matches.get_one(it.name.name()).cloned())).collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Flags::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
