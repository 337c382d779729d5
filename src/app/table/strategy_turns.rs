//! When a strategy takes its turn at the table, and how practice steers the player's bets.

use super::action::{ChosenStrategy, Mode};
use super::screen::TableScreen;
use super::spot::Spot;
use super::strategy::{Difference, TableStrategy};
use crate::app::context::Context;
use crate::app::effect::ShownRoll;
use crate::engine::{Money, Order, Table, Target};
use crate::player::KeptStrategy;
use crate::text::{counted, printable};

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

    /// It bets again after the next roll. One that can't carry on stays in the save, and is returned.
    pub(in crate::app) fn resume_strategy(
        &mut self,
        context: &mut Context,
    ) -> Option<&KeptStrategy> {
        let kept = self.seat.player.strategy.as_deref()?;
        let name = printable(&kept.name);
        match TableStrategy::resumed(kept, self.seat.table()) {
            Ok(playing) => {
                self.strategy = Some(Box::new(playing));
                context.note(format!("{name} carries on where you left it. S stops it"));
                None
            }
            Err(why) => {
                context.refuse(format!("{name} can't carry on, and is open in the Lab: {why:#}"));
                Some(kept)
            }
        }
    }

    pub(super) fn stop_strategy(&mut self, context: &mut Context) {
        self.seat.player.strategy = None;
        self.seat.save(context);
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
        if let Some(playing) = &self.strategy {
            self.commit(playing.wanted.clone(), context);
        }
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
        playing.wanted.buy_in(amount);
        self.seat.player.strategy = Some(Box::new(playing.kept()));
        if let Some(before_turn) = &mut playing.before_turn
            && playing.played.moves.iter().all(|made| made.refusal.is_some())
        {
            before_turn.bought_in(amount);
            playing.live = before_turn.clone();
            self.give_turn(context);
        }
    }

    fn begin(&mut self, chosen: ChosenStrategy, context: &mut Context) {
        if self.strategy.take().is_some() {
            self.seat.player.strategy = None;
        }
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
        playing.before_turn = Some(playing.live.clone());
        playing.wanted = self.seat.table().clone();
        playing.played = playing.live.take_turn(&mut playing.wanted);
        self.seat.player.strategy = Some(Box::new(playing.kept()));
        if playing.chosen.mode == Mode::Betting {
            let table = playing.wanted.clone();
            self.push_change(table, self.seat.player.repeat.clone(), context);
        } else if let Some(first) = self.bets_to_place().first() {
            self.selected = Spot::of(first.bet);
        }
    }
}
