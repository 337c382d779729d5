//! Rolling on, until the hand ends or a bet needs the player.

use super::action::TableAction;
use super::screen::TableScreen;
use crate::app::context::Context;
use crate::engine::{Bet, Event, Money};
use crate::plan::NextMove;
use crate::player::Rolled;

impl TableScreen {
    /// Rolls once. While `is_rolling_on` is set, `tui` asks for the next roll after a pause.
    pub(super) fn roll_on(&mut self, context: &mut Context) {
        let log_length = self.seat.log.len();
        self.act(TableAction::Roll, context);
        if self.seat.log.len() > log_length && !self.stops_rolling_on(context) {
            self.is_rolling_on = true;
            context.note("Rolling on. Any key stops");
        }
    }

    /// Tells whether the last roll ends it, and then says why.
    pub(super) fn stops_rolling_on(&self, context: &mut Context) -> bool {
        let reason = self.seat.last_rolled().and_then(|rolled| self.reason_to_stop(rolled));
        match (&mut context.message, reason) {
            (Some(said), _) => said.text.insert_str(0, "Stopped. "),
            (None, Some(reason)) => context.note(format!("Stopped: {reason}")),
            (None, None) => return false,
        }
        true
    }

    fn reason_to_stop(&self, rolled: &Rolled) -> Option<String> {
        if rolled.is_seven_out() {
            return Some("the hand is over".to_owned());
        }
        if let Some(next) = self.planned_move() {
            return (!matches!(next, NextMove::Roll)).then(|| "the plan has a move".to_owned());
        }
        let Some(playing) = &self.strategy else {
            return rolled.events.iter().find_map(|&event| self.need_after(event));
        };
        if playing.played.has_quit || playing.played.is_stuck {
            return Some("the strategy bets no more".to_owned());
        }
        self.bets_to_place().first().map(|next| format!("{} is yours to change", next.bet.label()))
    }

    /// A winner that stays up needs nothing, and nor does a bet that was made again.
    fn need_after(&self, event: Event) -> Option<String> {
        let table = self.seat.table();
        let has_line_bet = table.is_up(Bet::Pass) || table.is_up(Bet::DontPass);
        let lacking_odds = |flat: Bet| {
            let lacks = flat.odds().is_some_and(|odds| table.is_up(flat) && !table.is_up(odds));
            lacks.then(|| format!("{} can take odds", flat.label()))
        };
        match event {
            Event::PointSet(_) => lacking_odds(Bet::Pass).or(lacking_odds(Bet::DontPass)),
            Event::Travelled { to, .. } => lacking_odds(to),
            Event::PointMade(_) if !has_line_bet => Some("the next roll is a come-out".to_owned()),
            _ => {
                let (bet, _) = event.removed()?;
                let is_missing = bet.flat().is_none() && !table.is_up(bet.origin());
                let verb = if event.net() < Money::ZERO { "lost" } else { "came down" };
                is_missing.then(|| format!("{} {verb}", bet.label()))
            }
        }
    }
}
