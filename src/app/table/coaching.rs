//! The coach at the player's own table, which speaks about what an action has changed.

use super::action::TableAction;
use super::screen::TableScreen;
use super::spot::Spot;
use crate::app::context::Context;
use crate::app::message::MessageKind;
use crate::app::next::Next;
use crate::engine::Table;
use crate::learn::Remark;

struct Before {
    table: Table,
    selected: Spot,
    log_length: usize,
}

impl TableScreen {
    /// Acts, and then lets the coach speak. A lesson has its own teacher, and calls `act`.
    pub(in crate::app) fn act_with_coach(
        &mut self,
        action: TableAction,
        context: &mut Context,
    ) -> Next {
        let before = Before {
            table: self.seat.table().clone(),
            selected: self.selected,
            log_length: self.seat.log.len(),
        };
        let next = self.act(action, context);
        if self.may_coach_speak(context)
            && let Some(remark) = self.remark_since(&before)
        {
            context.note(remark);
        }
        next
    }

    /// The coach never hides a refusal or a note, and never argues with a strategy or a plan.
    fn may_coach_speak(&self, context: &Context) -> bool {
        let said = context.message.as_ref().map(|message| &message.kind);
        let is_line_free = matches!(said, None | Some(MessageKind::Tip));
        let bets_alone = self.strategy.is_none() && self.plan.is_none();
        is_line_free && bets_alone && !context.learning.progress.is_coach_off
    }

    fn remark_since(&self, before: &Before) -> Option<Remark> {
        let table = self.seat.table();
        let coach = self.seat.coach();
        let bet = self.selected_bet();
        if table.rules() != before.table.rules() {
            None
        } else if self.seat.log.len() != before.log_length {
            coach.on_roll(&before.table, table)
        } else if *table != before.table {
            coach.on_move(&before.table, table)
        } else if self.selected != before.selected && table.is_up(bet) {
            coach.on_bets(table, &[(bet, table.stake(bet))])
        } else {
            None
        }
    }
}
