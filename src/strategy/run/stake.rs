//! Works out how much a bet is to be, and makes it so.

use super::{Fraction, Interpreter, Ranges, TurnMove, VALUE_LIMIT};
use crate::engine::{Bet, Call, Money, Order, Table};
use crate::language::syntax::{Operator, Verb};
use crate::strategy::code::{StakeSize, Staking};
use crate::strategy::formula::ONE;
use crate::strategy::run_error::Cause;
use crate::strategy::wager::Wager;

impl<R: Ranges, T: FnMut(TurnMove, &Table)> Interpreter<'_, '_, R, T> {
    /// The amount is worked out for each bet that the line can make or change now, and no other.
    #[inline(always)]
    pub(super) fn stake(&mut self, staking: &Staking) -> Result<(), Cause> {
        let wagers = &*self.program.wagers;
        let point = self.turn.table.point();
        for wager in staking.bets.iter().filter_map(|bet| wagers.get(point, bet)) {
            let stake = wager.offer.cents_on(self.turn.table);
            if staking.verb != Verb::Keep {
                self.resize(staking, wager, stake)?;
            } else if stake < staking.size.enough() && wager.offer.is_open(self.turn.table) {
                self.top_up(staking, wager, stake)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn top_up(&mut self, staking: &Staking, wager: &Wager, stake: i64) -> Result<(), Cause> {
        match self.quick_size(wager, &staking.size) {
            Some(wanted) if wanted > stake => self.raise(staking, wager, stake, wanted),
            Some(_) => {}
            None => self.top_up_exactly(staking, wager, stake)?,
        }
        Ok(())
    }

    /// The size in cents, if it can be had in 64 bits and without narrowing the ranges.
    #[inline(always)]
    fn quick_size(&self, wager: &Wager, size: &StakeSize) -> Option<i64> {
        let table = &*self.turn.table;
        let share = |cents: i64, times: i64, over: i64| {
            cents
                .checked_mul(times)
                .filter(|&numerator| numerator <= VALUE_LIMIT)
                .map(|numerator| numerator / over)
        };
        match *size {
            StakeSize::AsWritten(cents) | StakeSize::Fixed(cents) => Some(cents),
            StakeSize::FixedTimes(times) => share(wager.offer.cents_behind(table)?, times, ONE),
            StakeSize::OfCash { times, over } if !self.ranges.is_tracked() => {
                share(table.cash().narrow(), times, over)
            }
            _ => None,
        }
    }

    #[inline(never)]
    fn top_up_exactly(
        &mut self,
        staking: &Staking,
        wager: &Wager,
        stake: i64,
    ) -> Result<(), Cause> {
        let exact = self.size(wager, &staking.size)?;
        let wanted = exact.truncated();
        if wanted <= stake {
            // A share of the cash falls with every loss, and is not meant to bring the bet down.
            let is_lower = exact.slope == 0 && (1..=stake - wager.even_step).contains(&wanted);
            if is_lower && wager.offer.bet.stays_after_win() {
                self.turn.notes.wanted_less(self.line);
            }
            exact.stays_within(None, stake + 1, self.ranges);
            return Ok(());
        }
        let step = staking.size.step(wager);
        let even = round_up(wanted, step);
        if wager.offer.bet.flat().is_none() {
            // Every size that rounds to the same bet is as good as this one.
            exact.stays_within(Some(stake.max(even - step) + 1), even + 1, self.ranges);
        } else {
            exact.into_cents(self.ranges);
        }
        self.raise(staking, wager, stake, wanted);
        Ok(())
    }

    #[inline(never)]
    fn resize(&mut self, staking: &Staking, wager: &Wager, stake: i64) -> Result<(), Cause> {
        let Staking { verb, size, .. } = staking;
        let bet = wager.offer.bet;
        let applies = match verb {
            Verb::Add => true,
            Verb::Keep | Verb::Make => stake != 0 || wager.offer.is_open(self.turn.table),
            Verb::Press | Verb::PressTo | Verb::Reduce | Verb::Regress => stake != 0,
        };
        if !applies {
            return Ok(());
        }
        if matches!(verb, Verb::Keep | Verb::PressTo) {
            return self.top_up(staking, wager, stake);
        }
        let amount = match self.quick_size(wager, size) {
            Some(cents) => cents.max(0),
            None => self.size(wager, size)?.into_cents(self.ranges).max(0),
        };
        let step = size.step(wager);
        let wanted = match verb {
            Verb::Add | Verb::Press | Verb::Reduce if amount == 0 => return Ok(()),
            Verb::Add | Verb::Press => stake.saturating_add(amount).min(VALUE_LIMIT),
            // Rounded like a press by the same amount, so that one undoes the other.
            Verb::Reduce => (stake - self.limited(bet, round_up(amount, step), staking)).max(0),
            _ => amount,
        };
        let even = round_up(wanted, step);
        let may_raise = !matches!(verb, Verb::Reduce | Verb::Regress);
        if even > stake && may_raise {
            self.raise(staking, wager, stake, wanted);
            return Ok(());
        }
        let total = self.limited(bet, even, staking);
        if total < stake && !matches!(verb, Verb::Add | Verb::Press) {
            self.carry_out(bet, Order::Reduce(money(stake - total)));
        }
        Ok(())
    }

    /// Takes a bet from its `stake` to what is `wanted`, rounded up to pay evenly.
    #[inline(always)]
    fn raise(&mut self, staking: &Staking, wager: &Wager, stake: i64, wanted: i64) {
        let bet = wager.offer.bet;
        let even = round_up(wanted, staking.size.step(wager));
        if !wager.offer.try_raise(self.turn.table, even) {
            return self.raise_to_limit(staking, bet, wanted, even);
        }
        let added = even - stake;
        match (self.turn.prices, self.even_steps(wager, stake, added)) {
            (Some(prices), Some(steps)) => {
                let price = || {
                    prices.expected_value_at(self.turn.table, bet.spot(), money(wager.even_step))
                };
                self.decision.cost -= wager.worth.get_or_init(price).times(steps);
            }
            _ => self.price_addition(bet, money(stake), money(added)),
        }
        self.accept(bet, Order::Add(money(added)));
    }

    /// How many even steps were added, if each is worth the same. Then one price serves for all.
    #[inline(always)]
    fn even_steps(&self, wager: &Wager, stake: i64, added: i64) -> Option<u64> {
        let is_even = stake % wager.even_step == 0 && added % wager.even_step == 0;
        let is_called = self.turn.table.call_on(wager.offer.bet) != Call::Auto;
        (is_even && !is_called).then_some((added / wager.even_step) as u64)
    }

    /// For a raise that the quick way would not take: it is cut to the odds limit, or refused.
    #[inline(never)]
    fn raise_to_limit(&mut self, staking: &Staking, bet: Bet, wanted: i64, even: i64) {
        let table = &*self.turn.table;
        let total = money(self.limited(bet, even, staking));
        let wanted = money(wanted);
        // Rounding down to an amount that pays evenly is no cut: only a wish past the limit is.
        if total < wanted && table.odds_limit(bet).is_some_and(|(_, limit)| wanted > limit) {
            self.turn.notes.was_cut(self.line, wanted, total);
        }
        if total > table.stake(bet) {
            self.add(bet, total - table.stake(bet));
        }
    }

    fn size(&mut self, wager: &Wager, size: &StakeSize) -> Result<Fraction, Cause> {
        let bet = wager.offer.bet;
        let table = &*self.turn.table;
        let flat_cents = || bet.flat().map_or(0, |flat| table.stake(flat).narrow());
        let or_zero = |amount: Option<Money>| Fraction::fixed(amount.map_or(0, Money::narrow));
        Ok(match size {
            StakeSize::AsWritten(cents) | StakeSize::Fixed(cents) => Fraction::fixed(*cents),
            StakeSize::Rounded(formula) => self.value(formula)?,
            StakeSize::OfCash { times, over } => Fraction::of_cash(table.cash(), *times, *over),
            StakeSize::FixedTimes(times) => {
                let numerator = i128::from(*times) * i128::from(flat_cents());
                Fraction { numerator, slope: 0, denominator: ONE.into() }
            }
            StakeSize::Times(formula) => {
                let flat = Fraction::fixed(flat_cents());
                self.value(formula)?.apply(Operator::Times, flat, self.ranges)?
            }
            StakeSize::Ladder(ladder) => or_zero(table.odds_at(bet, ladder.0).ok()),
            StakeSize::ToWin(formula) => {
                let win = self.money(formula)?;
                or_zero(self.turn.table.stake_to_win(bet, win).ok())
            }
            StakeSize::Stake => Fraction::fixed(wager.offer.cents_on(table)),
            StakeSize::Max => or_zero(table.odds_limit(bet).map(|(_, limit)| limit)),
        })
    }

    /// Odds stop at their limit. Plain dollars do so only under `keep`, and are otherwise refused.
    fn limited(&self, bet: Bet, total: i64, staking: &Staking) -> i64 {
        let Some((_, limit)) = self.turn.table.odds_limit(bet) else {
            return total;
        };
        if staking.size.is_exact() && (staking.verb != Verb::Keep || total <= limit.narrow()) {
            return total;
        }
        let full = self.turn.table.full_odds(bet).filter(|full| !full.is_zero());
        full.map_or(total, |full| total.min(full.narrow()))
    }
}

#[inline]
fn money(cents: i64) -> Money {
    Money::from_cents(cents.into())
}

/// For an amount that is not negative.
#[inline]
pub(super) fn round_up(cents: i64, step: i64) -> i64 {
    (cents as u64).next_multiple_of(step as u64) as i64
}
