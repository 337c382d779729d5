//! Moves at the casino table.

use super::{App, Deal, Direction, Placed, Reach, Spot, cycled};
use crate::engine::{Bet, BetSet, Call, Event, Kind, Money, Order, Refusal, Table, Target};

pub(crate) const CHIPS: [Money; 5] = [
    Money::dollars(1),
    Money::dollars(5),
    Money::dollars(25),
    Money::dollars(100),
    Money::dollars(500),
];

/// What the table screen keeps besides the player.
pub(crate) struct Felt {
    pub(crate) selected: Spot,
    /// The column that moving up and down keeps to.
    lane: u16,
    pub(crate) chip: Money,
    /// What the last roll did, until the bets change.
    pub(crate) marks: Vec<Event>,
    /// The table before each move since the last roll.
    undo: Vec<Table>,
}

impl Default for Felt {
    fn default() -> Self {
        let mut felt = Self {
            selected: Spot::Hops,
            lane: 0,
            chip: CHIPS[1],
            marks: Vec::new(),
            undo: Vec::new(),
        };
        felt.select(Spot::Bet(Bet::Pass));
        felt
    }
}

impl Felt {
    pub(super) fn rolled(&mut self, marks: Vec<Event>) {
        self.marks = marks;
        self.undo.clear();
    }

    pub(super) fn step(&mut self, direction: Direction) {
        let row = self.placed().map_or(0, |placed| placed.row);
        let in_row =
            |row: u16| Placed::all().iter().filter(move |placed| placed.row == row % Placed::ROWS);
        match direction {
            Direction::Left | Direction::Right => {
                let spots: Vec<_> = in_row(row).map(|placed| placed.spot).collect();
                self.cycle(&spots, if direction == Direction::Left { -1 } else { 1 });
            }
            Direction::Up | Direction::Down => {
                let row = if direction == Direction::Up { row + Placed::ROWS - 1 } else { row + 1 };
                self.selected = in_row(row)
                    .find(|placed| placed.right > self.lane)
                    .map_or(self.selected, |it| it.spot);
            }
        }
    }

    pub(super) fn cycle(&mut self, spots: &[Spot], step: isize) {
        if let Some(&spot) = cycled(spots, &self.selected, step) {
            self.select(spot);
        }
    }

    pub(super) fn select(&mut self, spot: Spot) {
        self.selected = spot;
        self.lane = self.placed().map_or(0, |placed| placed.left.midpoint(placed.right));
    }

    fn placed(&self) -> Option<&'static Placed> {
        Placed::all().iter().find(|placed| placed.spot == self.selected)
    }
}

impl App {
    /// Makes a move that can be undone, and saves it. A refused one changes nothing.
    pub(super) fn change_table(
        &mut self,
        change: impl FnOnce(&mut Table) -> Result<(), Refusal>,
    ) -> bool {
        let Some(seat) = &mut self.seat else {
            return false;
        };
        let mut table = seat.player.table.clone();
        if let Err(refusal) = change(&mut table) {
            self.refuse(None, refusal);
            return false;
        }
        if table != seat.player.table {
            self.felt.undo.push(std::mem::replace(&mut seat.player.table, table));
            self.felt.marks.clear();
            seat.save();
        }
        true
    }

    pub(super) fn undo(&mut self) {
        match (self.felt.undo.pop(), &mut self.seat) {
            (Some(table), Some(seat)) => {
                seat.player.table = table;
                seat.save();
            }
            _ => self.refuse(None, "Nothing to undo since the last roll"),
        }
    }

    pub(super) fn click(&mut self, spot: Spot) {
        self.felt.select(spot);
        self.deal(Deal::AddChip, Reach::Selected);
    }

    pub(super) fn select_next_bet(&mut self, step: isize) {
        let is_stop = |spot: &Spot| {
            *spot == self.felt.selected
                || self.player().is_some_and(|it| !spot.up(&it.table).is_empty())
        };
        let spots: Vec<_> =
            Placed::all().iter().map(|placed| placed.spot).filter(is_stop).collect();
        self.felt.cycle(&spots, step);
    }

    pub(super) fn deal(&mut self, deal: Deal, reach: Reach) {
        let (spot, chip) = (self.felt.selected, self.felt.chip);
        if (deal, spot) == (Deal::AddChip, Spot::Hops) {
            return self.type_amount();
        }
        self.change_table(|table| {
            let bets = match reach {
                Reach::Selected => selected_target(table, spot, deal),
                Reach::Hardways => Target::matching(|bet| bet.kind() == Kind::Hardways),
                Reach::Everything => Target::everything(),
            };
            let order = match deal {
                Deal::AddChip => Order::AddChip(chip),
                Deal::RemoveChip => Order::RemoveChip(chip),
                Deal::Press => Order::Press,
                Deal::Down => Order::Down,
                Deal::FullOdds => Order::FullOdds,
                Deal::Toggle => return toggle(table, bets),
            };
            table.order(bets, order)
        });
    }

    /// Tops up each bet that the last roll to remove any took off, where it is legal now.
    pub(super) fn repeat(&mut self) {
        let removed = self.player().map(|player| player.removed.clone()).unwrap_or_default();
        if removed.is_empty() {
            return self.refuse(None, "No roll has taken a bet off yet");
        }
        let (mut any_back, mut left_out) = (false, None);
        let changed = self.change_table(|table| {
            // Come bets go back where they were made, as one.
            for bet in removed.iter().map(|(bet, _)| bet.origin()).collect::<BetSet>().iter() {
                let stakes = removed
                    .iter()
                    .filter(|(other, _)| other.origin() == bet)
                    .map(|&(_, stake)| stake);
                let missing = stakes.sum::<Money>() - table.stake(bet);
                if missing > Money::ZERO {
                    let result = table.bet(bet, missing);
                    any_back |= result.is_ok();
                    left_out = left_out.or(result.err());
                }
            }
            left_out.filter(|_| !any_back).map_or(Ok(()), Err)
        });
        match left_out {
            Some(refusal) if changed => {
                self.mention(format!("Put back what is legal now. {refusal}"))
            }
            None if !any_back => self.mention("Those bets are up already"),
            _ => {}
        }
    }
}

/// The bet that a move on a spot is meant for.
fn selected_target(table: &Table, spot: Spot, deal: Deal) -> Target {
    match spot {
        _ if deal == Deal::FullOdds => odds_target(table, spot),
        Spot::Hops => Target::Several(spot.bets()),
        // Where odds lie on a come bet, moves reach them first.
        Spot::Bet(own)
            if table.is_up(spot.takes_chips_on()) || deal == Deal::AddChip && table.is_up(own) =>
        {
            Target::One(spot.takes_chips_on())
        }
        Spot::Bet(own) => Target::One(own),
    }
}

/// The spot's own odds; from a come box, those of its bets that have travelled; else the line's.
fn odds_target(table: &Table, spot: Spot) -> Target {
    let travelled = |from: Bet| table.bets().any(|(bet, _)| bet != from && bet.origin() == from);
    match spot {
        Spot::Bet(own) if own.flat().is_some() || own.odds().is_some() && table.is_up(own) => {
            Target::One(own)
        }
        Spot::Bet(own) if travelled(own) => Target::matching(|bet| bet.origin() == own),
        _ if table.is_up(Bet::DontPass) && !table.is_up(Bet::Pass) => Target::One(Bet::DontOdds),
        _ => Target::One(Bet::Odds),
    }
}

fn toggle(table: &mut Table, bets: Target) -> Result<(), Refusal> {
    let callable: BetSet =
        bets.bets().iter().filter(|&bet| bet.is_callable() && table.is_up(bet)).collect();
    let turn_on = !callable.iter().any(|bet| table.is_working(bet));
    let call = if turn_on { Call::On } else { Call::Off };
    // Taking a call back returns the bet to the house's way, if that has it so now.
    let is_taken_back = |&bet: &Bet| {
        ![Call::Auto, call].contains(&table.call_on(bet))
            && table.rules().works_by_default(bet, table.point()) == turn_on
    };
    let taken_back: BetSet = callable.iter().filter(is_taken_back).collect();
    table.order(bets, Order::Call(call))?;
    taken_back.iter().try_for_each(|bet| table.call(bet, Call::Auto))
}
