//! The list of strategies, which typing narrows down.

use anyhow::{Result, bail};
use tui_input::InputRequest;

use super::action::ListAction;
use super::catalog::{StrategyCatalog, StrategyText};
use super::comparison::Comparison;
use crate::app::permission::{Denied, Permission, only_if};
use crate::app::text_input::TextInput;
use crate::sim::MAX_STRATEGIES;

const MAX_TYPED: usize = 40;

#[derive(Clone)]
pub(crate) struct StrategyList {
    pub(crate) typed: TextInput,
    /// It counts only the strategies that match.
    pub(crate) selected: usize,
    /// Once a strategy was added or taken out, Enter only closes the list.
    has_toggled: bool,
}

impl StrategyList {
    /// It starts at the top if no strategy has this name.
    pub(super) fn at(name: &str, catalog: &StrategyCatalog) -> Self {
        let selected = catalog.sources().iter().position(|source| source.name == name);
        Self {
            typed: TextInput::for_text(MAX_TYPED),
            selected: selected.unwrap_or(0),
            has_toggled: false,
        }
    }

    /// The closest names come first, and then those that match by their description.
    pub(crate) fn matches<'a>(&self, catalog: &'a StrategyCatalog) -> Vec<&'a StrategyText> {
        let typed = self.typed.text().to_lowercase();
        let rank = |source: &&StrategyText| {
            let is_described = source.description().to_lowercase().contains(&typed);
            let (name, typed) = (source.name.to_lowercase(), typed.replace(' ', "-"));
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

    /// What doesn't fit the field is dropped, since no name is that long.
    pub(super) fn edit(&mut self, request: InputRequest) {
        self.typed.edit(request).ok();
        self.selected = 0;
    }

    pub(in crate::app) fn paste(&mut self, text: &str) {
        self.typed.paste(text.trim()).ok();
        self.selected = 0;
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
