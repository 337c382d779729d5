//! Sets up tables to ask about, by playing on the engine. What the house refuses is drawn again.

use super::{Question, Skill};
use crate::engine::{Bet, BetKind, ExpectedValues, Generator, Money, Point, Table};
use crate::learn::figures::roll_of;

const MAX_TRIES: usize = 60;

pub(super) struct Maker<'a> {
    pub(super) prices: &'a ExpectedValues,
    pub(super) generator: &'a mut Generator,
}

impl Maker<'_> {
    pub(super) fn question(
        &mut self,
        skill: Skill,
        is_wanted: impl Fn(&Question) -> bool,
    ) -> Option<Question> {
        (0..MAX_TRIES).find_map(|_| {
            let question = match skill {
                Skill::Payout => self.payout(),
                Skill::Amount => self.amount(),
                Skill::Odds => self.odds(),
                Skill::Roll => self.roll(),
                Skill::Cheaper => self.cheaper(),
            };
            question.filter(&is_wanted)
        })
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.generator.below(items.len() as u32) as usize]
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.generator.below(last as u32 + 1) as usize);
        }
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.generator.below(count) == 0
    }

    pub(super) fn number(&mut self) -> Point {
        self.pick(self.prices.rules().points())
    }

    /// A table whose point is on, with a line bet from before that if one is given.
    pub(super) fn table_with_point(&mut self, line: Option<Bet>) -> Option<Table> {
        let rules = *self.prices.rules();
        let mut table = Table::new(rules, rules.minimum.max(rules.prop_minimum).times(200));
        if let Some(line) = line {
            self.make(&mut table, line)?;
        }
        table.roll(roll_of(self.number().total()));
        Some(table)
    }

    /// A line bet and two or three more, sometimes with the point just made.
    pub(super) fn game_in_progress(&mut self) -> Option<Table> {
        let line = self.pick(&[Bet::Pass, Bet::Pass, Bet::Pass, Bet::DontPass]);
        let mut table = self.table_with_point(Some(line))?;
        if self.one_in(3) {
            self.make(&mut table, Bet::Come)?;
            table.roll(roll_of(self.number().total()));
        }
        let inside = self.pick(&[Point::Six, Point::Eight]);
        self.make(&mut table, Bet::Place(inside))?;
        if let Some(point) = table.point()
            && self.one_in(4)
        {
            table.roll(roll_of(point.total()));
        }
        let last = match table.point() {
            Some(_) => self.pick(&[line.odds()?, line.odds()?, Bet::Come, Bet::Field]),
            None => line,
        };
        self.make(&mut table, last)?;
        Some(table)
    }

    /// Bets a few units that pay evenly.
    pub(super) fn make(&mut self, table: &mut Table, bet: Bet) -> Option<Money> {
        let terms = table.payouts(bet);
        let unit = terms.step().max(Money::dollars(5)).round_up(terms.step());
        let more = if bet.is_line() && bet.kind() != BetKind::Odds { 4 } else { 6 };
        let stake = terms.even_from(table.rules().minimum) + unit.times(self.generator.below(more));
        table.bet(bet, stake).ok().map(|()| stake)
    }
}
