//! The page that picks a strategy to bet for the player at the table, or to practise.

use super::setting::{next_unit, within_limits};
use super::{Lab, LabAction, LabRefusal, ListAction, Shelf, StrategyList};
use crate::app::action::only_if;
use crate::app::{Action, ChosenStrategy, Denied, Mode, Next, Permission};
use crate::engine::{MINIMUM_BET, Money, Rules};
use crate::lab::Plan;

pub(crate) struct StrategyPicker {
    pub(crate) list: StrategyList,
    pub(crate) mode: Mode,
    /// It has the unit, and the rules of the table that the player will be at.
    pub(crate) plan: Plan,
    /// `None` unless it was opened from the lab.
    pub(in crate::app) lab_bankroll: Option<Money>,
}

impl StrategyPicker {
    pub(in crate::app) fn new(rules: Rules) -> Self {
        let mut plan = Plan::usual(rules);
        plan.unit = within_limits(plan.unit, &rules);
        Self { list: StrategyList::default(), mode: Mode::Betting, plan, lab_bankroll: None }
    }

    /// Starts from the lab's selected strategy, and from its unit and bankroll.
    pub(in crate::app) fn select_as_in(&mut self, lab: &Lab) {
        self.list = StrategyList::at(&lab.column().name, &lab.shelf);
        self.plan.unit = within_limits(lab.terms.plan.unit, &self.plan.rules);
        self.lab_bankroll = Some(lab.terms.plan.bankroll.max(MINIMUM_BET));
    }

    pub(in crate::app) fn may(&self, action: Action, shelf: &Shelf) -> Permission {
        match action {
            Action::Lab(LabAction::List(ListAction::Take)) => self.chosen(shelf).map(drop),
            Action::Lab(LabAction::List(action)) => only_if(action != ListAction::Tick),
            _ => only_if(matches!(action, Action::Close | Action::Edit(_))),
        }
    }

    pub(in crate::app) fn act(&mut self, action: Action, shelf: &Shelf) -> Next {
        match action {
            Action::Edit(request) => self.list.edit(request),
            Action::Lab(LabAction::List(action)) => return self.act_on_list(action, shelf),
            _ => {}
        }
        Next::Stay
    }

    fn act_on_list(&mut self, action: ListAction, shelf: &Shelf) -> Next {
        match action {
            ListAction::Step(step) => self.list.step(step, shelf),
            // A click only selects, since taking a strategy stakes money.
            ListAction::Click(index) => self.list.selected = index,
            ListAction::NextUnit(step) => {
                self.plan.unit = next_unit(self.plan.unit, step, &self.plan.rules);
            }
            ListAction::OtherMode => self.mode = self.mode.other(),
            ListAction::Take => {
                if let Ok(strategy) = self.chosen(shelf) {
                    return Next::PlayStrategy(Box::new(strategy));
                }
            }
            ListAction::Tick => {}
        }
        Next::Stay
    }

    /// The selected strategy, if it can play at the table.
    fn chosen(&self, shelf: &Shelf) -> Result<ChosenStrategy, Denied> {
        let source = self.list.source(shelf).ok_or(Denied::Quietly)?;
        source.check_file()?;
        let strategy = source.read(&self.plan).map_err(|why| LabRefusal::Other(why.to_string()))?;
        let text = source.text.clone();
        Ok(ChosenStrategy { strategy, text, unit: Some(self.plan.unit), mode: self.mode })
    }
}
