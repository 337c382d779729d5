//! A plan at the player's table. It only shows its next move, which one key makes.

use std::sync::Arc;

use super::screen::TableScreen;
use crate::app::context::Context;
use crate::app::next::Next;
use crate::plan::{ActivePlan, NextMove, Plan, Way};

impl TableScreen {
    pub(in crate::app) fn start_plan(&mut self, plan: Arc<Plan>, way: Way, context: &mut Context) {
        if self.strategy.is_some() {
            self.stop_strategy(context);
        }
        match ActivePlan::start(plan, way, self.seat.table(), self.rolls()) {
            Ok(active) => self.plan = Some(Box::new(active)),
            Err(why) => context.refuse(format!("The plan can't be played here: {why:#}")),
        }
    }

    pub(crate) fn rolls(&self) -> u64 {
        self.seat.player.sitting.totals.iter().sum()
    }

    pub(crate) fn planned_move(&self) -> Option<NextMove> {
        Some(self.plan.as_ref()?.next_move(self.seat.table(), self.rolls()))
    }

    pub(super) fn make_planned_move(&mut self, context: &mut Context) -> Next {
        match self.planned_move() {
            Some(NextMove::Bet(table)) => self.commit(table, context),
            Some(NextMove::CashOut(table, _)) => {
                context.note(format!("You cash out with {}", table.cash()));
                self.commit(table, context);
                self.plan = None;
                return Next::SignOut;
            }
            Some(NextMove::Roll) | None => context.note("The plan's bets are up. Enter rolls"),
        }
        Next::Stay
    }
}
