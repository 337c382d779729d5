//! What each move of a sitting cost on average. It is never told what rolled.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::engine::{Bet, BetKind, ExpectedMoney, ExpectedValues, Money, Point, Table};
use crate::learn::advice::OddsAdvice;
use crate::learn::coach::{Coach, LEAVE_IT_UP};
use crate::learn::figures::{MAX_GOOD_EDGE, percent, usual_edge};
use crate::text::{capitalised, counted};

const MAX_COSTLY_MOVES: usize = 3;

/// The coach is asked about only so many of the costliest moves, which keeps a review quick.
const MAX_ASKED: usize = 200;

/// A move that had a cheaper alternative, with its cost over every time that it was made.
#[derive(Debug)]
pub(crate) struct CostlyMove {
    pub(crate) bet: Bet,
    pub(crate) name: String,
    pub(crate) cost: Money,
    pub(crate) cure: String,
    /// It was first made after so many rolls.
    pub(crate) rolls: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Move {
    Made(Bet, Money),
    TookDown(Bet),
}

#[derive(Default)]
struct Entry {
    cost: ExpectedMoney,
    times: u64,
    first: Option<usize>,
}

pub(super) struct Ledger<'a> {
    values: &'a ExpectedValues,
    entries: FxHashMap<Move, Entry>,
    takes_odds: bool,
    advice: OddsAdvice,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(values: &'a ExpectedValues) -> Self {
        Self {
            values,
            entries: FxHashMap::default(),
            takes_odds: false,
            advice: OddsAdvice::default(),
        }
    }

    pub(super) fn total(&self) -> ExpectedMoney {
        self.entries.values().map(|entry| entry.cost).sum()
    }

    /// Books the moves that were made after so many rolls, as one change.
    pub(super) fn book_moves(&mut self, before: &Table, after: &Table, rolls: usize) {
        let values = self.values;
        for (bet, mut cost) in values.move_costs(before, after) {
            let (old, new) = (before.stake(bet), after.stake(bet));
            self.takes_odds |= bet.kind() == BetKind::Odds;
            if bet.stays_after_win() && !old.is_zero() {
                // The old stake gets back the price of the decision that it will not see.
                let refund = values.expected_value(before, bet);
                self.book(Move::Made(bet, old), refund, rolls);
                cost -= refund;
            }
            let made = match bet {
                Bet::DontPass | Bet::DontComeOn(_) if new < old => Move::TookDown(bet.origin()),
                Bet::ComeOn(_) => Move::Made(bet.made_as(), new - old),
                _ => Move::Made(bet, new),
            };
            self.book(made, cost, rolls).times += u64::from(new != old);
        }
    }

    /// A winner that stays up is a new bet, so the next roll has a price too.
    pub(super) fn book_roll(&mut self, table: &Table, rolls: usize) {
        let values = self.values;
        for (bet, cost) in values.roll_costs(table) {
            self.book(Move::Made(bet, table.stake(bet)), cost, rolls);
        }
    }

    /// Gives the costliest first, and names each bet once.
    pub(super) fn costly_moves(&self, table_after: impl Fn(usize) -> Table) -> Vec<CostlyMove> {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|(_, entry)| (Reverse(entry.cost), entry.first));
        let mut moves: Vec<CostlyMove> = Vec::new();
        for (&made, entry) in entries.into_iter().take(MAX_ASKED) {
            if let Some(costly) = self.judge(made, entry, &table_after)
                && moves.iter().all(|known| known.bet != costly.bet)
            {
                moves.push(costly);
            }
            if moves.len() == MAX_COSTLY_MOVES {
                break;
            }
        }
        moves
    }

    fn judge(
        &self,
        made: Move,
        entry: &Entry,
        table_after: impl Fn(usize) -> Table,
    ) -> Option<CostlyMove> {
        let cost = entry.cost.to_money();
        let rolls = entry.first.filter(|_| cost > Money::ZERO)?;
        let (bet, mut name, cure) = match made {
            Move::Made(bet, stake) => {
                let cure = self.cure(&table_after(0), &table_after(rolls), bet, stake)?;
                (bet, format!("{} on {}", stake.brief(), bet.label()), cure)
            }
            Move::TookDown(bet) => {
                (bet, format!("Taking down {}", bet.label()), LEAVE_IT_UP.to_owned())
            }
        };
        if entry.times > 1 {
            name += &format!(", {}", counted(entry.times, "time"));
        }
        Some(CostlyMove { bet, name, cost, cure: capitalised(&cure), rolls })
    }

    /// At the table the coach lets a small edge pass, but a night of it can cost the most.
    fn cure(&self, opening: &Table, table: &Table, bet: Bet, stake: Money) -> Option<String> {
        let coach = Coach {
            values: self.values,
            advice: &self.advice,
            own_table: opening,
            takes_odds: self.takes_odds,
        };
        if let Some(remark) = coach.on_bets(table, &[(bet, stake)]) {
            return Some(remark.cure);
        }
        let (best, best_edge) = [Bet::Pass, Bet::Place(Point::Six)]
            .map(|plain| (plain, usual_edge(self.values, plain)))
            .into_iter()
            .min_by(|first, second| first.1.total_cmp(&second.1))?;
        let edge = self.values.edge_percent(bet, stake, table.point());
        let (mine, least) = (percent(edge), percent(best_edge));
        (edge > MAX_GOOD_EDGE)
            .then(|| format!("its edge is {mine}, and {} has {least}", best.label()))
    }

    fn book(&mut self, made: Move, cost: ExpectedMoney, rolls: usize) -> &mut Entry {
        let entry = self.entries.entry(made).or_default();
        entry.cost += cost;
        if cost > ExpectedMoney::ZERO {
            entry.first.get_or_insert(rolls);
        }
        entry
    }
}
