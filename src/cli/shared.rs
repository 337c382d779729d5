//! The options that may stand before or after any subcommand.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueHint;

use super::output::warn;
use crate::engine::{Generator, Rules};
use crate::files::dice::{self, DiceLog};
use crate::files::house;
use crate::player::DiceSource;

#[derive(clap::Args)]
#[command(next_help_heading = "Shared options")]
pub(super) struct SharedOptions {
    /// Repeat the same dice, on any machine
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    /// Take the rolls from a file: a list such as 3-4, or a spreadsheet's export
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) dice: Option<PathBuf>,
    /// House rules: vegas, reno, atlantic-city, tight, strip, crapless or a TOML file
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub(super) rules: Option<String>,
    /// Change one house rule, as in odds=10; may be repeated
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    pub(super) rule: Vec<String>,
    /// Don't tumble the dice
    #[arg(long, global = true)]
    pub(super) no_animation: bool,
    /// Don't read or write saved players
    #[arg(long, global = true)]
    pub(super) no_save: bool,
    /// Draw and print with ASCII characters only
    #[arg(long, global = true)]
    pub(super) ascii: bool,
}

impl SharedOptions {
    pub(super) fn rules(&self) -> Result<Option<Rules>> {
        if self.rules.is_none() && self.rule.is_empty() {
            return Ok(None);
        }
        let named = self.named_rules()?.unwrap_or_default();
        Ok(Some(self.with_changes(named)?))
    }

    pub(super) fn named_rules(&self) -> Result<Option<Rules>> {
        self.rules.as_deref().map(|name| house::load(name, Path::new(""))).transpose()
    }

    pub(super) fn with_changes(&self, rules: Rules) -> Result<Rules> {
        house::changed(rules, &self.rule).context("--rule")
    }

    /// Finds every `--rule`. If they stand on both sides of a subcommand, clap keeps only one side.
    pub(super) fn gather_rules(&mut self, arguments: impl Iterator<Item = OsString>) {
        self.rule.clear();
        let mut arguments = arguments.map(|argument| argument.to_string_lossy().into_owned());
        while let Some(argument) = arguments.next() {
            if argument == "--" {
                break;
            } else if argument == "--rule" {
                self.rule.extend(arguments.next());
            } else if let Some(setting) = argument.strip_prefix("--rule=") {
                self.rule.push(setting.to_owned());
            }
        }
    }

    /// Reads the dice file, and says on standard error what was taken if that wasn't plain.
    /// A caller that needs each die's face gives its reason, and a log of totals is then refused.
    pub(super) fn dice_log(&self, needs_faces: Option<&str>) -> Result<Option<DiceLog>> {
        let Some(path) = &self.dice else {
            return Ok(None);
        };
        let log = dice::read(path)?;
        if let Some(reason) = needs_faces {
            log.require_faces(reason)?;
        }
        if let Some(note) = &log.note {
            warn(note);
        }
        Ok(Some(log))
    }

    pub(super) fn dice_source(&self, needs_faces: Option<&str>) -> Result<DiceSource> {
        Ok(match self.dice_log(needs_faces)? {
            Some(log) => DiceSource::File(log.rolls.into_iter()),
            None => DiceSource::Seeded(self.generator()),
        })
    }

    pub(super) fn generator(&self) -> Generator {
        Generator::new(self.seed.unwrap_or_else(rand::random))
    }
}
