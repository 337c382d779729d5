//! A plan that is being played. It keeps no count of its own, so the player may bet otherwise.

use std::sync::Arc;

use anyhow::Result;

use super::answer::Plan;
use super::lasting::Way;
use crate::engine::{Money, Table};
use crate::strategy::{LiveStrategy, ROLLS_AN_HOUR};

#[derive(Clone)]
pub(crate) struct ActivePlan {
    pub(crate) plan: Arc<Plan>,
    /// A plan to last has a strategy, which remembers nothing.
    strategy: Option<LiveStrategy>,
    /// What the player had beyond the plan's bankroll is never staked.
    pub(crate) set_aside: Money,
    first_roll: u64,
}

/// A move comes with the table that it leaves.
pub(crate) enum NextMove {
    Bet(Table),
    Roll,
    CashOut(Table, Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    GoalReached,
    HoursOver,
    MoneyGone,
}

impl ActivePlan {
    /// `rolls` is the count of the sitting's rolls, here and below.
    pub(crate) fn start(plan: Arc<Plan>, way: Way, table: &Table, rolls: u64) -> Result<Self> {
        let strategy = match *plan {
            Plan::Last(_) => Some(LiveStrategy::new(&way.load()?, table, table.rules().minimum)?),
            Plan::Reach { .. } => None,
        };
        let set_aside = (table.balance() - plan.bankroll()).max(Money::ZERO);
        Ok(Self { plan, strategy, set_aside, first_roll: rolls })
    }

    pub(crate) fn money(&self, table: &Table) -> Money {
        (table.balance() - self.set_aside).max(Money::ZERO)
    }

    pub(crate) fn hours_played(&self, rolls: u64) -> f64 {
        rolls.saturating_sub(self.first_roll) as f64 / ROLLS_AN_HOUR as f64
    }

    /// It reaches 1 at the goal, or at the end of the hours.
    pub(crate) fn progress(&self, table: &Table, rolls: u64) -> f64 {
        match &*self.plan {
            Plan::Last(lasting) => self.hours_played(rolls) / lasting.night.hours,
            Plan::Reach { goal, .. } => self.money(table).as_dollars() / goal.as_dollars(),
        }
    }

    pub(crate) fn next_move(&self, table: &Table, rolls: u64) -> NextMove {
        let cleared = table.with_bets_down();
        if self.progress(table, rolls) >= 1.0 && cleared.is_empty() {
            let has_goal = matches!(*self.plan, Plan::Reach { .. });
            let ending = if has_goal { Ending::GoalReached } else { Ending::HoursOver };
            return NextMove::CashOut(cleared, ending);
        }
        let wanted = self.with_next_bets(table);
        if wanted != *table {
            NextMove::Bet(wanted)
        } else if table.is_empty() && self.money(table) < table.rules().minimum {
            NextMove::CashOut(cleared, Ending::MoneyGone)
        } else {
            NextMove::Roll
        }
    }

    fn with_next_bets(&self, table: &Table) -> Table {
        let held_back = self.set_aside.min(table.cash());
        let mut wanted = table.clone();
        wanted.set_cash(table.cash() - held_back);
        if let Some(strategy) = &self.strategy {
            strategy.clone().take_turn(&mut wanted);
        } else if let Plan::Reach { play, .. } = &*self.plan
            && let Some((bet, amount)) = play.next_bet(&wanted)
        {
            // A table that refuses this has other rules than the plan, and shows no move.
            wanted.bet(bet, amount).ok();
        }
        wanted.buy_in(held_back);
        wanted
    }
}
