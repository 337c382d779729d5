//! `craps learn`: opens the course, or one part of it.

use std::time::Instant;

use anyhow::{Result, bail};

use super::play;
use super::shared::SharedOptions;
use crate::app::learn::{Item, LearnAction};
use crate::app::{Action, Destination};
use crate::learn::course::COURSE;
use crate::player::Game;
use crate::text::{quoted, suggestion};

const PARTS: [(&str, Item); 2] = [("drills", Item::Drill(None)), ("glossary", Item::Glossary)];

#[derive(clap::Args)]
pub(super) struct Options {
    /// Go straight to a lesson by its number, to `drills` or to `glossary`
    part: Option<String>,
}

pub(super) fn run(options: Options, shared: &SharedOptions) -> Result<()> {
    let item = options.part.as_deref().map(item).transpose()?;
    play::run_after(Game::Table, shared, |app| {
        app.context.learning.now = Some(Instant::now());
        app.act(Action::Go(Destination::Learn));
        if let Some(item) = item {
            app.act(Action::Learn(LearnAction::Open(item)));
        }
    })
}

fn item(part: &str) -> Result<Item> {
    if let Ok(number) = part.parse()
        && (1..=COURSE.len()).contains(&number)
    {
        return Ok(Item::Lesson(number - 1));
    }
    match PARTS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(part)) {
        Some((_, item)) => Ok(item),
        None => bail!(
            "{} is not a lesson from 1 to {}, `drills` or `glossary`{}",
            quoted(part),
            COURSE.len(),
            suggestion(part, PARTS.map(|(name, _)| name))
        ),
    }
}
