//! Choosing a strategy to bet for the player at the table, or to practise.

use super::setting::{next_unit, within_limits};
use super::{LabAction, LabRefusal, ListAction, Script, Shelf, StrategyList};
use crate::app::action::only_if;
use crate::app::{Action, Denied, Engagement, Mode, Permission};
use crate::engine::{Money, Rules};
use crate::lab::Plan;

pub(crate) struct Hire {
    pub(crate) list: StrategyList,
    pub(crate) mode: Mode,
    /// It has the unit, and the rules of the table that the player will be at.
    pub(crate) plan: Plan,
}

impl Hire {
    pub(super) fn new(list: StrategyList, rules: Rules, unit: Option<Money>) -> Self {
        let mut plan = Plan::usual(rules);
        plan.unit = within_limits(unit.unwrap_or(plan.unit), &rules);
        Self { list, mode: Mode::Betting, plan }
    }

    pub(super) fn engagement(&self, script: &Script) -> Result<Engagement, LabRefusal> {
        script.check_file()?;
        let strategy = script.read(&self.plan).map_err(|why| LabRefusal::Other(why.to_string()))?;
        let text = script.text.clone();
        Ok(Engagement { strategy, text, unit: Some(self.plan.unit), mode: self.mode })
    }

    pub(in crate::app) fn may(&self, action: Action, shelf: &Shelf) -> Permission {
        match action {
            Action::Lab(LabAction::List(ListAction::Take)) => {
                let script = self.list.script(shelf).ok_or(Denied::Quietly)?;
                self.engagement(script).map(drop).map_err(|why| Denied::Because(why.into()))
            }
            Action::Lab(LabAction::List(action)) => only_if(action != ListAction::Tick),
            action => only_if(matches!(action, Action::Close | Action::Edit(_))),
        }
    }

    /// A click only selects, since Enter stakes money.
    pub(super) fn act(&mut self, action: ListAction, shelf: &Shelf) {
        match action {
            ListAction::Step(step) => self.list.step(step, shelf),
            ListAction::Click(index) => self.list.selected = index,
            ListAction::NextUnit(step) => {
                self.plan.unit = next_unit(self.plan.unit, step, &self.plan.rules);
            }
            ListAction::OtherMode => {
                self.mode = if self.mode == Mode::Betting { Mode::Practice } else { Mode::Betting };
            }
            ListAction::Tick | ListAction::Take => {}
        }
    }
}
