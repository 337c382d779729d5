//! The page that picks a strategy to bet for the player at the table, or to practise.

use super::action::{LabAction, ListAction};
use super::catalog::StrategyCatalog;
use super::comparison::Comparison;
use super::list::StrategyList;
use super::setting::{next_unit, within_limits};
use crate::app::action::Action;
use crate::app::next::Next;
use crate::app::permission::{Denied, Permission, only_if};
use crate::app::table::{ChosenStrategy, Mode};
use crate::engine::{MINIMUM_BET, Money, Rules};
use crate::strategy::Scenario;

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
        Self {
            list: StrategyList::at("", catalog),
            mode: Mode::Betting,
            scenario,
            lab_bankroll: None,
        }
    }

    /// Starts from the lab's selected strategy, and from its unit and bankroll.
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

    /// Refuses a strategy that can't play at the table.
    fn chosen(&self, catalog: &StrategyCatalog) -> Result<ChosenStrategy, Denied> {
        let source = self.list.source(catalog).ok_or(Denied::Quietly)?;
        source.check_file()?;
        let strategy = source.parse(&self.scenario)?;
        let text = source.text.clone();
        Ok(ChosenStrategy { strategy, text, unit: Some(self.scenario.unit), mode: self.mode })
    }
}
