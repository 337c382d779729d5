//! What a player can say to the dealer, built on the table's four basic moves: bet, reduce, take
//! down and call. A `Command` is anything that can be said, and an `Order` is what it does to a bet.

mod group;
mod order;

pub(crate) use group::{Division, Group, Split};
pub(crate) use order::{Order, Target};

use self::group::spread;
use self::order::{move_to, shared_refusal};
use crate::engine::{Bet, Call, Event, Money, Point, Refusal, Table, Totals};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Order(Target, Order),
    /// Places a group of numbers, as in `22 inside`.
    Spread {
        group: Group,
        amount: Money,
        division: Division,
        except: Totals,
        /// The bets become this much, up or down. Otherwise the amount is added to them.
        sets_total: bool,
    },
    /// Divides a total among several bets, as in `hi-lo 2`.
    Split(Split, Money),
    /// Moves a place bet from one number to another, unit for unit.
    Move(Point, Point),
    /// Puts back the winners that the last roll took down, as far as they can be made now.
    SameBet,
}

impl Table {
    /// A refused command has changed nothing.
    pub(crate) fn carry_out(
        &mut self,
        command: Command,
        last_roll: &[Event],
    ) -> Result<(), Refusal> {
        match command {
            Command::Order(Target::One(bet), order) => order.apply(self, bet, last_roll),
            Command::Order(Target::Several(bets), order) if order.is_one_by_one() => {
                let results: Vec<_> =
                    bets.iter().map(|bet| order.apply(self, bet, last_roll)).collect();
                if results.iter().any(Result::is_ok) {
                    return Ok(());
                }
                Err(shared_refusal(self, results.into_iter().filter_map(Result::err).collect()))
            }
            _ => {
                let mut trial = self.on_credit();
                for (bet, order) in self.plain_moves(command, last_roll)? {
                    order.apply(&mut trial, bet, last_roll)?;
                }
                // Cash is checked last and once, so that a refusal names what all of it takes.
                self.copy_bets_from(&trial)
            }
        }
    }

    pub(crate) fn order(&mut self, target: Target, order: Order) -> Result<(), Refusal> {
        self.carry_out(Command::Order(target, order), &[])
    }

    /// Lists the moves that a command stands for, whatever the cash. Those that free money come
    /// first. The table may still refuse them.
    pub(crate) fn plain_moves(
        &self,
        command: Command,
        last_roll: &[Event],
    ) -> Result<Vec<(Bet, Order)>, Refusal> {
        let mut moves = match command {
            Command::Order(target, order) => order.moves(self, target, last_roll)?,
            Command::Spread { group, amount, division, except, sets_total } => {
                let mut moves = Vec::new();
                for (bet, share) in spread(self, group, except, amount, division)? {
                    let total = if sets_total { share } else { self.stake(bet) + share };
                    moves.extend(move_to(self, bet, total));
                }
                moves
            }
            Command::Split(split, total) => {
                let shares = split.shares(total, self.rules())?;
                shares.into_iter().map(|(bet, share)| (bet, Order::Add(share))).collect()
            }
            Command::Move(from, to) => move_place_bet(self, from, to)?,
            Command::SameBet => same_bet(self, last_roll)?,
        };
        moves.sort_by_key(|(_, order)| !matches!(order, Order::Down | Order::Reduce(_)));
        Ok(moves)
    }
}

/// The bet keeps its call. One that is not in whole units is made even on its new number.
fn move_place_bet(table: &Table, from: Point, to: Point) -> Result<Vec<(Bet, Order)>, Refusal> {
    let old = Bet::Place(from);
    let new = Bet::Place(to);
    table.require_up(old)?;
    let stake = table.stake(old);
    let mut amount = Money::from_cents(stake.cents() * to.unit().cents() / from.unit().cents());
    if from.unit() != to.unit() && stake.round_down(from.unit()) != stake {
        let payouts = table.payouts(new);
        amount = payouts.even_from(amount.round_down(payouts.step()));
    }
    let mut moves = vec![(old, Order::Down), (new, Order::Add(amount))];
    if !table.is_up(new) && table.call_on(old) != Call::Auto {
        moves.push((new, Order::Call(table.call_on(old))));
    }
    Ok(moves)
}

/// What is back already counts, so that saying it twice doesn't double the bets.
fn same_bet(table: &Table, last_roll: &[Event]) -> Result<Vec<(Bet, Order)>, Refusal> {
    let mut moves = Vec::new();
    let mut obstacle = None;
    let wins = last_roll.iter().filter(|event| event.winner().is_some());
    for (winner, stake) in wins.filter_map(|win| win.removed()) {
        let bet = winner.origin();
        match table.may_bet(bet) {
            Ok(()) => moves.extend(move_to(table, bet, stake.max(table.stake(bet)))),
            // Odds follow their flat bet, so its refusal is the one to give.
            Err(_) if bet.flat().is_some() => {}
            Err(refusal) => obstacle = obstacle.or(Some(refusal)),
        }
    }
    if moves.is_empty() {
        return Err(obstacle.unwrap_or(Refusal::NothingToPutBack));
    }
    Ok(moves)
}
