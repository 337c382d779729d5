//! Hands moves and commands to the engine, and records what came of them.

use super::interpreter::Interpreter;
use crate::engine::{
    Bet, BetSet, Call, Command, ExpectedMoney, Money, Order, Point, Refusal, Table, Target,
};
use crate::strategy::code::Filter;
use crate::strategy::decision::{Skip, TurnMove};
use crate::strategy::ranges::Ranges;

impl<R: Ranges, T: FnMut(TurnMove, &Table)> Interpreter<'_, R, T> {
    #[inline(never)]
    pub(super) fn take_down(&mut self, bets: BetSet, is_group: bool) {
        for bet in bets.and(self.position.table.layout().up()).iter() {
            let table = &self.position.table;
            // Odds may have come down already, with their flat bet.
            if table.is_up(bet) && !(is_group && table.may_take_down(bet).is_err()) {
                self.make_move(bet, Order::Down);
            }
        }
    }

    #[inline(never)]
    pub(super) fn call(&mut self, bets: BetSet, call: Call) {
        for bet in bets.and(self.position.table.layout().up()).iter() {
            if self.position.table.call_on(bet) != call {
                self.make_move(bet, Order::Call(call));
            }
        }
    }

    #[inline(never)]
    pub(super) fn press(&mut self, bets: BetSet, filter: Filter, order: Order) {
        let needs_winner = order != Order::HalfPress;
        if needs_winner && self.position.last_roll.won.is_empty() {
            return;
        }
        if filter == Filter::All && bets.len() > 1 {
            return self.carry_out(Command::Order(Target::Several(bets), order));
        }
        for bet in bets.iter() {
            self.carry_out(Command::Order(Target::One(bet), order));
        }
    }

    /// Makes all the moves of a command or none, as the dealer does.
    #[inline(never)]
    pub(super) fn carry_out(&mut self, command: Command) {
        let wins = self.position.last_roll.wins();
        let moves = match self.position.table.plain_moves(command, &wins) {
            Ok(moves) => moves,
            // An order on several bets passes over each that refuses it, even if all of them do.
            Err(_) if matches!(command, Command::Order(Target::Several(_), _)) => return,
            Err(refusal) if has_nothing_to_act_on(command, refusal) => return,
            Err(refusal) => {
                return self.refuse(first_bet(command), Order::Add(Money::ZERO), refusal);
            }
        };
        // Several moves are tried on a copy first, so that none is made if one would be refused.
        if let [(bet, order), _, ..] = moves[..]
            && let Err(refusal) = self.position.table.clone().carry_out(command, &wins)
        {
            if !has_nothing_to_act_on(command, refusal) {
                self.refuse(bet, order, refusal);
            }
            return;
        }
        for (bet, order) in moves {
            self.make_move(bet, order);
        }
    }

    #[inline(never)]
    pub(super) fn make_move(&mut self, bet: Bet, order: Order) {
        let table = &self.position.table;
        // Larger bets would not fit the simulator's sums, or a trace's lines.
        if let Order::Add(amount) = order
            && table.stake(bet) + amount > Money::MAX_TYPED
            && table.may_bet(bet).is_ok()
        {
            let maximum = table.rules().maximum_on(bet).min(Money::MAX_TYPED);
            return self.refuse(bet, order, Refusal::AboveMaximum(bet, maximum));
        }
        let value_before = self.value_with_odds(bet);
        match self.position.table.order(Target::One(bet), order) {
            Ok(()) => {
                let value_added = self.value_with_odds(bet) - value_before;
                self.position.bet_totals.predicted += value_added;
                self.accept(bet, order);
            }
            Err(refusal) => self.refuse(bet, order, refusal),
        }
    }

    /// The odds count too, because they come down with their flat bet.
    fn value_with_odds(&self, bet: Bet) -> ExpectedMoney {
        let table = &self.position.table;
        if !table.is_up(bet) {
            return ExpectedMoney::ZERO;
        }
        let value = |bet: Bet| self.program.offers.expected_value(table, bet.slot());
        value(bet.spot()) + bet.odds().map_or(ExpectedMoney::ZERO, value)
    }

    #[inline(always)]
    pub(super) fn accept(&mut self, bet: Bet, order: Order) {
        // With less cash than is now left over, the move would have been refused.
        self.ranges.reaches(self.position.table.cash(), Money::ZERO);
        self.note_cash(self.position.table.cash());
        self.position.notes.acted(self.line);
        (self.tell)(TurnMove { line: self.line, bet, order, refusal: None }, &self.position.table);
    }

    fn refuse(&mut self, bet: Bet, order: Order, refusal: Refusal) {
        if let Refusal::NotEnoughCash { needed, cash } = refusal {
            self.ranges.reaches(cash, needed);
            self.note_cash(cash - needed);
        }
        let skip = Skip::of(refusal);
        self.position.bet_totals.skips[skip as usize] += 1;
        self.position.decision.skipped[skip as usize] = true;
        self.position.notes.was_refused(self.line, skip);
        let refused = TurnMove { line: self.line, bet, order, refusal: Some(refusal) };
        (self.tell)(refused, &self.position.table);
    }

    fn note_cash(&mut self, cash: Money) {
        self.position.decision.lowest_cash =
            self.position.decision.lowest_cash.min(cash.cents() as i64);
    }
}

/// Such a command is passed over, as `press` is for a bet that is not up.
fn has_nothing_to_act_on(command: Command, refusal: Refusal) -> bool {
    match refusal {
        Refusal::NotUp(_) | Refusal::NoFlatBet(_) | Refusal::DidNotWin(_) | Refusal::NoneApply => {
            true
        }
        Refusal::NotEnoughCash { .. } => false,
        _ => command == Command::SameBet,
    }
}

/// A refused move names a bet, so a command that came to no moves needs one to stand for it.
fn first_bet(command: Command) -> Bet {
    let bet = match command {
        Command::Order(target, _) => target.bets().iter().next(),
        Command::Spread { group, .. } => {
            Point::STANDARD.into_iter().find(|&number| group.contains(number)).map(Bet::Place)
        }
        Command::Split(split, _) => split.parts().first().map(|&(bet, _)| bet),
        Command::Move(from, _) => Some(Bet::Place(from)),
        Command::SameBet => None,
    };
    bet.unwrap_or(Bet::Pass)
}
