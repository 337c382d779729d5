//! The list of strategies, which typing narrows down.

use anyhow::{Result, bail};
use tui_input::InputRequest;

use super::action::ListAction;
use super::catalog::{StrategyCatalog, StrategyText};
use super::comparison::Comparison;
use crate::app::permission::{Denied, Permission, only_if};
use crate::sim::MAX_STRATEGIES;
use crate::text::is_unprintable;

const MAX_TYPED: usize = 40;

#[derive(Default)]
pub(crate) struct StrategyList {
    pub(crate) typed: String,
    /// It counts only the strategies that match.
    pub(crate) selected: usize,
    /// Once a strategy was added or taken out, Enter only closes the list.
    has_toggled: bool,
}

impl StrategyList {
    pub(super) fn at(name: &str, catalog: &StrategyCatalog) -> Self {
        let selected = catalog.sources().iter().position(|source| source.name == name);
        Self { selected: selected.unwrap_or(0), ..Self::default() }
    }

    /// The closest names come first, and then those that match by their description.
    pub(crate) fn matches<'a>(&self, catalog: &'a StrategyCatalog) -> Vec<&'a StrategyText> {
        let typed = self.typed.to_lowercase();
        let rank = |source: &&StrategyText| {
            let name = source.name.to_lowercase();
            let is_described = source.description().to_lowercase().contains(&typed);
            let tests =
                [name == typed, name.starts_with(&typed), name.contains(&typed), is_described];
            tests.iter().position(|&passes| passes)
        };
        let mut matches: Vec<_> =
            catalog.sources().iter().filter(|source| rank(source).is_some()).collect();
        matches.sort_by_cached_key(rank);
        matches
    }

    pub(crate) fn source<'a>(&self, catalog: &'a StrategyCatalog) -> Option<&'a StrategyText> {
        self.matches(catalog).get(self.selected).copied()
    }

    pub(super) fn step(&mut self, step: isize, catalog: &StrategyCatalog) {
        let last = self.matches(catalog).len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(step).min(last);
    }

    pub(super) fn edit(&mut self, request: InputRequest) {
        match request {
            InputRequest::InsertChar(character) => {
                if !is_unprintable(character) && self.typed.chars().count() < MAX_TYPED {
                    self.typed.push(if character == ' ' { '-' } else { character });
                }
            }
            InputRequest::DeletePrevChar => drop(self.typed.pop()),
            InputRequest::DeletePrevWord | InputRequest::DeleteLine => self.typed.clear(),
            _ => return,
        }
        self.selected = 0;
    }

    pub(in crate::app) fn paste(&mut self, text: &str) {
        for character in text.trim().chars().take(MAX_TYPED) {
            self.edit(InputRequest::InsertChar(character));
        }
    }

    pub(super) fn may(&self, action: ListAction, comparison: &Comparison) -> Permission {
        let source = self.source(&comparison.catalog).ok_or(Denied::Quietly)?;
        match action {
            ListAction::Choose if !self.has_toggled => Ok(source.check_file()?),
            ListAction::Step(_) | ListAction::Click(_) | ListAction::Toggle => Ok(()),
            _ => only_if(false),
        }
    }

    /// Also clears what was typed, so that the next name can follow.
    pub(super) fn toggle(&mut self, comparison: &mut Comparison) -> Result<()> {
        let Some(source) = self.source(&comparison.catalog) else {
            return Ok(());
        };
        source.check_file()?;
        let name = source.name.clone();
        match comparison.position(&name) {
            Some(index) => comparison.remove(index)?,
            None if comparison.columns.len() < MAX_STRATEGIES => comparison.select(name.clone()),
            None => bail!("the lab compares up to {MAX_STRATEGIES} strategies: take one out first"),
        }
        *self = Self { has_toggled: true, ..Self::at(&name, &comparison.catalog) };
        Ok(())
    }
}
