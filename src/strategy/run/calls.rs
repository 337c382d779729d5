//! Carries out players' calls, all or none.

use super::{Interpreter, Ranges, TurnMove};
use crate::engine::{Bet, Command, Money, Order, Point, Refusal, Table, Target};

impl<R: Ranges, T: FnMut(TurnMove, &Table)> Interpreter<'_, '_, R, T> {
    #[inline(never)]
    pub(super) fn make_call(&mut self, command: Command) {
        let wins = self.turn.last.results.wins();
        let moves = match self.turn.table.plain_moves(command, &wins) {
            Ok(moves) => moves,
            // A call on several bets passes over each that refuses it, even if that is all of them.
            Err(_) if matches!(command, Command::Order(Target::Several(_), _)) => return,
            Err(refusal) if has_nothing_to_act_on(command, refusal) => return,
            Err(refusal) => {
                return self.refuse(first_bet(command), Order::Add(Money::ZERO), refusal);
            }
        };
        // Several moves are tried on a copy first, so that none is made if one would be refused.
        if moves.len() > 1
            && let Err(refusal) = self.turn.table.clone().carry_out(command, &wins)
        {
            let (bet, order) = moves[0];
            if !has_nothing_to_act_on(command, refusal) {
                self.refuse(bet, self.in_money(bet, order), refusal);
            }
            return;
        }
        for (bet, order) in moves {
            match self.in_money(bet, order) {
                Order::Add(amount) if amount.is_zero() && order == Order::Press => {}
                Order::Add(amount) => self.add(bet, amount),
                order => self.carry_out(bet, order),
            }
        }
    }

    /// A press, as the amount that it adds.
    fn in_money(&self, bet: Bet, order: Order) -> Order {
        if order == Order::Press { Order::Add(self.turn.table.stake(bet)) } else { order }
    }
}

/// Such a call is passed over, as `press` is for a bet that is not up.
fn has_nothing_to_act_on(command: Command, refusal: Refusal) -> bool {
    match refusal {
        Refusal::NotUp(_) | Refusal::NoFlatBet(_) | Refusal::DidNotWin(_) | Refusal::NoneApply => {
            true
        }
        Refusal::NotEnoughCash { .. } => false,
        _ => command == Command::SameBet,
    }
}

/// A bet to stand for a call that came to no moves.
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
