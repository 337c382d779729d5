//! The table's answers about each bet, worked out once for a strategy that asks on every roll.

use std::sync::OnceLock;

use crate::engine::{
    Bet, BetKind, Call, ExpectedMoney, ExpectedValues, Money, Point, Refusal, Rules, Table,
};
use crate::strategy::situation::empty_table;

/// Every limit on odds comes to whole cents behind a flat bet of this many cents.
const SAMPLE_FLAT: i64 = 3_000;

#[derive(Debug)]
pub(crate) struct Offers([Vec<Offer>; Point::PUCK_INDEXES]);

impl Offers {
    pub(crate) fn new(rules: &Rules) -> Self {
        let mut offers: [Vec<Offer>; Point::PUCK_INDEXES] = Default::default();
        for point in rules.puck_positions() {
            let table = empty_table(rules, Money::ZERO, point);
            offers[Point::puck_index(point)] =
                Bet::all().map(|bet| Offer::new(&table, bet)).collect();
        }
        Self(offers)
    }

    /// The index into these is a bet's slot.
    pub(crate) fn at(&self, point: Option<Point>) -> &[Offer] {
        &self.0[Point::puck_index(point)]
    }
}

/// It holds for one bet, one set of rules and one point. All amounts are in cents.
#[derive(Debug)]
pub(crate) struct Offer {
    pub(crate) bet: Bet,
    /// The multiples of this stake pay evenly.
    pub(crate) even_step: i64,
    value_of_step: OnceLock<ExpectedMoney>,
    slot: u8,
    flat: Option<FlatBet>,
    /// It can be made now, at no cost but its stake, if any flat bet that it needs is up.
    is_plain: bool,
    minimum: i64,
    maximum: i64,
}

#[derive(Clone, Copy, Debug)]
struct FlatBet {
    slot: u8,
    /// This is the limit on the odds behind [`SAMPLE_FLAT`].
    sample_limit: i64,
}

impl Offer {
    fn new(table: &Table, bet: Bet) -> Self {
        let sample = Money::from_cents(SAMPLE_FLAT.into());
        let mut flat = None;
        if let Some(flat_bet) = bet.flat()
            && let Some((_, limit)) = table.odds_limit_behind(bet, sample)
        {
            flat = Some(FlatBet { slot: flat_bet.slot() as u8, sample_limit: limit.narrow() });
        }
        let is_open = match table.may_bet(bet) {
            Ok(()) => bet.kind() != BetKind::Side,
            Err(refusal) => matches!(refusal, Refusal::NoFlatBet(_)) && flat.is_some(),
        };
        Self {
            bet,
            even_step: table.payouts(bet).step().narrow(),
            value_of_step: OnceLock::new(),
            slot: bet.spot().slot() as u8,
            flat,
            is_plain: is_open && table.rules().commission_held(bet, sample).is_zero(),
            minimum: table.rules().minimum_on(bet).narrow(),
            maximum: table.rules().maximum_on(bet).min(Money::MAX_TYPED).narrow(),
        }
    }

    pub(crate) fn stake(&self, table: &Table) -> i64 {
        table.layout().cents_at(self.slot.into())
    }

    /// Gives 0 unless these are odds with a number to be on.
    pub(crate) fn flat_stake(&self, table: &Table) -> i64 {
        self.flat.map_or(0, |flat| table.layout().cents_at(flat.slot.into()))
    }

    /// Raises the bet to a total, if that is plainly allowed. If not, nothing has changed, and it
    /// is for [`Table::bet`] to say yes or no.
    #[inline(always)]
    pub(crate) fn try_raise(&self, table: &mut Table, total: i64) -> bool {
        let needed = i128::from(total - self.stake(table));
        let is_within_limit = |flat: FlatBet| {
            i128::from(total) * i128::from(SAMPLE_FLAT)
                <= i128::from(self.flat_stake(table)) * i128::from(flat.sample_limit)
        };
        let is_allowed = self.is_plain
            && (self.minimum..=self.maximum).contains(&total)
            && (1..=table.cash().cents()).contains(&needed)
            && self.flat.is_none_or(is_within_limit);
        if is_allowed {
            table.set_cash(Money::from_cents(table.cash().cents() - needed));
            table.layout_mut().fill(self.slot.into(), total);
        }
        is_allowed
    }

    /// Gives the expected value that the bet has gained since its stake was `before`.
    #[inline(always)]
    pub(crate) fn value_added(
        &self,
        values: &ExpectedValues,
        table: &Table,
        before: i64,
    ) -> ExpectedMoney {
        let value_at = move |cents: i64| {
            values.expected_value_at(table, self.bet.spot(), Money::from_cents(cents.into()))
        };
        let after = self.stake(table);
        let step = self.even_step as u64;
        let added = (after - before) as u64;
        let was_even = before == 0 || (before as u64).is_multiple_of(step);
        let is_called = table.layout().has_calls() && table.call_on(self.bet) != Call::Auto;
        if is_called || !was_even || !added.is_multiple_of(step) {
            return value_at(after) - value_at(before);
        }
        // No payout is rounded, so each step is worth the same.
        self.value_of_step.get_or_init(|| value_at(self.even_step)).times(added / step)
    }
}
