//! The list of strategies, which typing narrows down, and the page that picks one for the table.

use anyhow::{Result, bail};
use tui_input::InputRequest;

use super::action::{LabAction, ListAction};
use super::catalog::{StrategyCatalog, StrategyText};
use super::comparison::Comparison;
use super::setting::{next_unit, within_limits};
use crate::app::action::Action;
use crate::app::next::Next;
use crate::app::permission::{Denied, Permission, only_if};
use crate::app::table::{ChosenStrategy, Mode};
use crate::app::text_input::TextInput;
use crate::engine::{MINIMUM_BET, Money, Rules};
use crate::sim::MAX_STRATEGIES;
use crate::strategy::Scenario;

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
    pub(super) fn at(name: &str, catalog: &StrategyCatalog) -> Self {
        let selected = catalog.sources().iter().position(|source| source.name == name);
        let typed = TextInput::for_text(MAX_TYPED);
        Self { typed, selected: selected.unwrap_or(0), has_toggled: false }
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

#[derive(Clone)]
pub(crate) struct StrategyPicker {
    pub(crate) list: StrategyList,
    pub(crate) mode: Mode,
    /// It has the unit, and the rules of the table that the player will be at.
    pub(crate) scenario: Scenario,
    /// It is set only if the page was opened from the lab.
    pub(in crate::app) lab_bankroll: Option<Money>,
}

impl StrategyPicker {
    pub(in crate::app) fn new(rules: Rules, catalog: &StrategyCatalog) -> Self {
        let mut scenario = Scenario::usual(rules);
        scenario.unit = within_limits(scenario.unit, &rules);
        let list = StrategyList::at("", catalog);
        Self { list, mode: Mode::Betting, scenario, lab_bankroll: None }
    }

    pub(in crate::app) fn select_as_in(&mut self, lab: &Comparison) {
        self.list = StrategyList::at(&lab.column().name, &lab.catalog);
        self.scenario.unit = within_limits(lab.job.scenario.unit, &self.scenario.rules);
        self.lab_bankroll = Some(lab.job.scenario.bankroll.max(MINIMUM_BET));
    }

    pub(in crate::app) fn may(&self, action: Action, catalog: &StrategyCatalog) -> Permission {
        match action {
            Action::Lab(LabAction::List(ListAction::Choose)) => self.chosen(catalog).map(drop),
            Action::Lab(LabAction::List(action)) => only_if(action != ListAction::Toggle),
            _ => only_if(matches!(action, Action::Close | Action::Edit(_))),
        }
    }

    pub(in crate::app) fn act(&mut self, action: Action, catalog: &StrategyCatalog) -> Next {
        match action {
            Action::Edit(request) => self.list.edit(request),
            Action::Lab(LabAction::List(action)) => return self.act_on_list(action, catalog),
            _ => {}
        }
        Next::Stay
    }

    fn act_on_list(&mut self, action: ListAction, catalog: &StrategyCatalog) -> Next {
        match action {
            ListAction::Step(step) => self.list.step(step, catalog),
            // A click only selects, since taking a strategy stakes money.
            ListAction::Click(index) => self.list.selected = index,
            ListAction::NextUnit(step) => {
                self.scenario.unit = next_unit(self.scenario.unit, step, &self.scenario.rules);
            }
            ListAction::OtherMode => self.mode = self.mode.other(),
            ListAction::Choose => {
                if let Ok(strategy) = self.chosen(catalog) {
                    return Next::PlayStrategy(Box::new(strategy));
                }
            }
            ListAction::Toggle => {}
        }
        Next::Stay
    }

    fn chosen(&self, catalog: &StrategyCatalog) -> Result<ChosenStrategy, Denied> {
        let source = self.list.source(catalog).ok_or(Denied::Quietly)?;
        source.check_file()?;
        let strategy = source.parse(&self.scenario)?;
        let text = source.text.clone();
        Ok(ChosenStrategy { strategy, text, unit: Some(self.scenario.unit), mode: self.mode })
    }
}
