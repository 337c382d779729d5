//! When a strategy takes its turn at the table, and how practice steers the player's bets.

use super::action::{ChosenStrategy, Mode};
use super::screen::TableScreen;
use super::spot::Spot;
use super::strategy::{Difference, TableStrategy};
use crate::app::context::Context;
use crate::app::effect::ShownRoll;
use crate::engine::{Money, Order, Table, Target};
use crate::text::counted;

impl TableScreen {
    /// Lists what a practising player has still to do.
    pub(crate) fn bets_to_place(&self) -> Vec<Difference> {
        match &self.strategy {
            Some(playing) if playing.chosen.mode == Mode::Practice => {
                playing.differences(self.seat.table())
            }
            _ => Vec::new(),
        }
    }

    /// In practice, a chip or full odds that would pass the amount that is asked for stops at it.
    pub(super) fn stop_at_practised_amounts(&self, after: &mut Table) {
        for Difference { bet, yours, wanted, .. } in self.bets_to_place() {
            let excess = after.stake(bet) - wanted;
            if yours < wanted && excess > Money::ZERO {
                after.order(Target::One(bet), Order::Reduce(excess)).ok();
            }
        }
    }

    pub(in crate::app) fn start_strategy(&mut self, chosen: ChosenStrategy, context: &mut Context) {
        self.begin(chosen, context);
        self.seat.save(context);
    }

    pub(super) fn stop_strategy(&mut self, context: &mut Context) {
        let practised =
            self.strategy.take().filter(|playing| playing.chosen.mode == Mode::Practice);
        match practised {
            Some(playing) if playing.rolls > 0 => {
                let (right, rolls) = (playing.faithful_rolls, counted(playing.rolls, "roll"));
                context.note(format!("Practice over: {right} of {rolls} right. Your bets stay up"));
            }
            _ => context.note("The strategy has stopped. Your bets stay up"),
        }
    }

    pub(super) fn place_for_me(&mut self, context: &mut Context) {
        let Some(playing) = &self.strategy else {
            return;
        };
        let mut table = self.seat.table().clone();
        let mut differences = playing.differences(&table);
        // What comes down pays for what goes up, and odds need their flat bet.
        differences.sort_by_key(|each| (each.wanted > each.yours, each.bet.flat().is_some()));
        for difference in differences {
            if let Err(refusal) = playing.fix(difference, &mut table) {
                context.refuse(refusal);
            }
        }
        self.commit(table, context);
    }

    pub(super) fn before_strategy_roll(&mut self) {
        if let Some(playing) = &mut self.strategy {
            playing.strayed = playing.differences(self.seat.table());
            playing.rolls += 1;
            playing.faithful_rolls += u64::from(playing.strayed.is_empty());
        }
    }

    /// The caller saves.
    pub(super) fn after_strategy_roll(&mut self, shown: &ShownRoll, context: &mut Context) {
        let Some(playing) = &mut self.strategy else {
            return;
        };
        if playing.wanted.rules() == self.seat.table().rules() {
            playing.live.rolled(shown.rolled.roll, shown.point_before, &shown.rolled.events);
            self.give_turn(context);
        } else {
            let chosen = playing.chosen.clone();
            self.begin(chosen, context);
        }
    }

    /// A strategy that could afford nothing gets its turn again. The caller saves.
    pub(super) fn tell_strategy_of_rebuy(&mut self, amount: Money, context: &Context) {
        let Some(playing) = &mut self.strategy else {
            return;
        };
        playing.live.bought_in(amount);
        playing.before_turn.bought_in(amount);
        if playing.played.moves.iter().all(|made| made.refusal.is_some()) {
            playing.live = playing.before_turn.clone();
            self.give_turn(context);
        }
    }

    fn begin(&mut self, chosen: ChosenStrategy, context: &mut Context) {
        self.strategy = None;
        match TableStrategy::new(chosen, self.seat.table()) {
            Ok(playing) => self.strategy = Some(Box::new(playing)),
            Err(why) => {
                context.refuse(format!("The strategy can't play here: {why:#}"));
            }
        }
        self.give_turn(context);
    }

    fn give_turn(&mut self, context: &Context) {
        let Some(playing) = &mut self.strategy else {
            return;
        };
        playing.before_turn = playing.live.clone();
        playing.wanted = self.seat.table().clone();
        playing.played = playing.live.take_turn(&mut playing.wanted);
        if playing.chosen.mode == Mode::Betting {
            let table = playing.wanted.clone();
            self.push_change(table, self.seat.player.repeat.clone(), context);
        } else if let Some(first) = self.bets_to_place().first() {
            self.selected = Spot::of(first.bet);
        }
    }
}
