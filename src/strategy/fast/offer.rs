//! The table's answers about each bet, worked out once for a strategy that asks on every roll.

use crate::engine::{
    Bet, BetKind, BetSet, Call, ExpectedMoney, ExpectedValues, Money, Point, Ratio, Refusal, Rules,
    Table,
};
use crate::strategy::situation::empty_table;

/// Every limit on odds comes to whole cents behind a flat bet of this many cents.
const SAMPLE_FLAT: i64 = 3_000;

/// A bet that stays up is priced again at each win, so it lists this many of its values.
const LISTED_STEPS: u32 = 41;

#[derive(Debug)]
pub(crate) struct Offers {
    values: ExpectedValues,
    by_puck: [Vec<Offer>; Point::PUCK_INDEXES],
}

impl Offers {
    /// Only the strategy's own bets are priced, and the engine makes any other.
    pub(crate) fn new(rules: &Rules, own_bets: BetSet) -> Self {
        let values = ExpectedValues::new(*rules);
        let mut by_puck: [Vec<Offer>; Point::PUCK_INDEXES] = Default::default();
        for point in rules.puck_positions() {
            let table = empty_table(rules, Money::ZERO, point);
            let offer = |bet: Bet| Offer::new(&table, bet, own_bets.contains(bet.spot()), &values);
            by_puck[Point::puck_index(point)] = Bet::all().map(offer).collect();
        }
        Self { values, by_puck }
    }

    /// The index into these is a bet's slot.
    pub(crate) fn at(&self, point: Option<Point>) -> &[Offer] {
        &self.by_puck[Point::puck_index(point)]
    }

    /// Does what [`ExpectedValues::expected_value`] does, for the bet in a slot.
    #[inline(never)]
    pub(crate) fn expected_value(&self, table: &Table, slot: usize) -> ExpectedMoney {
        let offer = &self.at(table.point())[slot];
        let listed = offer.even_steps(table).and_then(|steps| offer.values.get(steps as usize));
        listed.copied().unwrap_or_else(|| self.values.expected_value(table, offer.bet))
    }
}

/// It holds for one bet, one set of rules and one point. All amounts are in cents.
#[derive(Debug)]
pub(crate) struct Offer {
    pub(crate) bet: Bet,
    /// The multiples of this stake pay evenly.
    pub(crate) even_step: u64,
    /// These are the expected values of no step, of one step, and so on.
    values: Box<[ExpectedMoney]>,
    value_of_step: ExpectedMoney,
    /// Only a bet that is priced lists the odds that it can win at.
    prizes: Box<[Ratio]>,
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
    fn new(table: &Table, bet: Bet, is_own: bool, values: &ExpectedValues) -> Self {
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
        let is_priced = is_open && is_own;
        let step = table.payouts(bet).step();
        let listed_steps = if is_priced && bet.stays_after_win() { LISTED_STEPS } else { 0 };
        let value = |steps| values.expected_value_at(table, bet.spot(), step.times(steps));
        Self {
            bet,
            even_step: step.cents() as u64,
            values: (0..listed_steps).map(value).collect(),
            value_of_step: value(is_priced.into()),
            prizes: if is_priced { table.payouts(bet).prizes().into() } else { [].into() },
            slot: bet.spot().slot() as u8,
            flat,
            is_plain: is_priced && table.rules().commission_held(bet, sample).is_zero(),
            minimum: table.rules().minimum_on(bet).narrow(),
            maximum: table.rules().maximum_on(bet).min(Money::MAX_TYPED).narrow(),
        }
    }

    pub(crate) fn stake(&self, table: &Table) -> i64 {
        table.layout().cents_at(self.slot.into())
    }

    /// Tells whether [`Table::may_bet`] would allow it.
    pub(crate) fn is_open(&self, table: &Table) -> bool {
        if !self.is_plain {
            return table.may_bet(self.bet).is_ok();
        }
        self.flat.is_none_or(|flat| flat.stake(table) != 0)
    }

    /// Does what [`Table::stake_to_win`] does.
    pub(crate) fn stake_to_win(&self, table: &Table, win: Money) -> Option<Money> {
        match self.prizes[..] {
            [odds] if win > Money::ZERO && self.is_open(table) => Some(odds.stake_for(win)),
            _ => table.stake_to_win(self.bet, win).ok(),
        }
    }

    /// Counts the steps in the stake, unless it is uneven or the player has called it on or off.
    #[inline(always)]
    fn even_steps(&self, table: &Table) -> Option<u64> {
        let stake = self.stake(table) as u64;
        if stake == 0 {
            return Some(0);
        }
        let is_called = table.call_on(self.bet) != Call::Auto;
        (!is_called && stake.is_multiple_of(self.even_step)).then(|| stake / self.even_step)
    }

    /// Raises the bet to what is wanted, if that is plainly allowed and pays evenly. If not,
    /// nothing has changed, and it is for [`Table::bet`] to say yes or no.
    #[inline(always)]
    pub(crate) fn try_raise(
        &self,
        table: &mut Table,
        wanted: i64,
        is_rounded: bool,
    ) -> Option<Raise> {
        let steps = (wanted as u64).div_ceil(self.even_step);
        let total = (steps * self.even_step) as i64;
        let steps_added = steps.checked_sub(self.even_steps(table)?)?;
        let cents = i128::from((total - self.stake(table)) as u64);
        let is_allowed = self.is_plain
            && (total == wanted || is_rounded)
            && steps_added > 0
            && (self.minimum..=self.maximum).contains(&total)
            && self.flat.is_none_or(|flat| flat.allows(table, total))
            && cents <= table.cash().cents();
        if !is_allowed {
            return None;
        }
        table.set_cash(Money::from_cents(table.cash().cents() - cents));
        table.layout_mut().fill(self.slot.into(), total);
        // No payout is rounded, so each step is worth the same.
        Some(Raise {
            amount: Money::from_cents(cents),
            value: self.value_of_step.times(steps_added),
        })
    }
}

/// This much was added to a bet, and to its expected value.
pub(crate) struct Raise {
    pub(crate) amount: Money,
    pub(crate) value: ExpectedMoney,
}

impl FlatBet {
    fn stake(self, table: &Table) -> i64 {
        table.layout().cents_at(self.slot.into())
    }

    fn allows(self, table: &Table, odds: i64) -> bool {
        let limit_times_sample = i128::from(self.stake(table)) * i128::from(self.sample_limit);
        i128::from(odds) * i128::from(SAMPLE_FLAT) <= limit_times_sample
    }
}
