//! Works out how much a bet is to be, and makes it so.

use super::evaluate::narrow;
use super::{Actor, Fraction, Move, Ranges, VALUE_LIMIT};
use crate::engine::{Bet, Money, Order, Table};
use crate::lab::strategy::code::{Size, Staking, Wager};
use crate::lab::strategy::formula::ONE;
use crate::lab::strategy::syntax::{Operator, Verb};

impl<R: Ranges, T: FnMut(Move, &Table)> Actor<'_, '_, R, T> {
    #[inline]
    pub(super) fn stake(&mut self, staking: &Staking, wager: Wager) {
        let table = &*self.turn.table;
        let stake = narrow(table.stake(wager.bet));
        let applies = match staking.verb {
            Verb::Keep if stake >= staking.enough => false,
            Verb::Keep => table.may_bet(wager.bet).is_ok(),
            Verb::Add => true,
            Verb::Make => stake != 0 || table.may_bet(wager.bet).is_ok(),
            Verb::Press | Verb::PressTo | Verb::Reduce | Verb::Regress => stake != 0,
        };
        if applies {
            self.resize(staking, wager, stake);
        }
    }

    fn resize(&mut self, staking: &Staking, wager: Wager, stake: i64) {
        let exact = self.size(wager.bet, &staking.size);
        let size = exact.cut().max(0);
        let step = if matches!(staking.size, Size::AsWritten(_)) { 1 } else { wager.step };
        let only_raises = matches!(staking.verb, Verb::Keep | Verb::PressTo);
        if only_raises && size <= stake {
            return exact.stays_within(None, stake.saturating_add(1), self.ranges);
        }
        let wanted = match staking.verb {
            Verb::Add | Verb::Press => stake.saturating_add(size).min(VALUE_LIMIT),
            // Rounded like a press by the same amount, so that one undoes the other.
            Verb::Reduce => (stake - self.limited(wager.bet, round_up(size, step), staking)).max(0),
            Verb::Keep | Verb::Make | Verb::PressTo | Verb::Regress => size,
        };
        let even = round_up(wanted, step);
        if only_raises && wager.bet.flat().is_none() {
            // Every size that rounds to the same bet is as good as this one.
            exact.stays_within(Some(stake.max(even - step) + 1), even + 1, self.ranges);
        } else {
            exact.used(self.ranges);
        }
        if size == 0 && matches!(staking.verb, Verb::Add | Verb::Press | Verb::Reduce) {
            return;
        }
        let total = self.limited(wager.bet, even, staking);
        let may_lower = matches!(staking.verb, Verb::Make | Verb::Reduce | Verb::Regress);
        let may_raise = !matches!(staking.verb, Verb::Reduce | Verb::Regress);
        if total < wanted && may_raise {
            self.note_cut(wager.bet, wanted, total, &staking.size);
        }
        if total > stake && may_raise {
            self.add(wager.bet, money(total - stake));
        } else if total < stake && may_lower {
            self.carry_out(wager.bet, Order::Reduce(money(stake - total)));
        }
    }

    #[inline]
    fn size(&mut self, bet: Bet, size: &Size) -> Fraction {
        let table = &*self.turn.table;
        let flat = || bet.flat().map_or(0, |flat| narrow(table.stake(flat)));
        let limit = || table.odds_limit(bet).map_or(Money::ZERO, |(_, limit)| limit);
        match size {
            Size::AsWritten(cents) | Size::Fixed(cents) => Fraction::fixed(*cents),
            Size::Rounded(formula) => self.value(formula),
            Size::Times(formula) => {
                let flat = flat();
                let times = self.value(formula);
                match i64::try_from(times.above) {
                    Ok(above) if times.slope == 0 && times.below == 1 => Fraction {
                        above: i128::from(above) * i128::from(flat),
                        slope: 0,
                        below: ONE.into(),
                    },
                    _ => times.apply(Operator::Times, Fraction::fixed(flat), self.ranges),
                }
            }
            Size::Ladder(ladder) => Fraction::fixed(table.odds_at(bet, ladder.0).map_or(0, narrow)),
            Size::ToWin(formula) => {
                let win = money(self.number(formula));
                Fraction::fixed(self.turn.table.stake_to_win(bet, win).map_or(0, narrow))
            }
            Size::Max => Fraction::fixed(narrow(limit())),
        }
    }

    /// Odds that are not in plain dollars stop at their limit.
    #[inline]
    fn limited(&self, bet: Bet, total: i64, staking: &Staking) -> i64 {
        if bet.flat().is_none() || matches!(staking.size, Size::AsWritten(_)) {
            return total;
        }
        let full = self.turn.table.full_odds(bet).filter(|full| !full.is_zero());
        full.map_or(total, |full| total.min(narrow(full)))
    }

    /// Rounding down to an amount that pays evenly is no cut: only a wish past the limit is.
    #[cold]
    fn note_cut(&mut self, odds: Bet, wanted: i64, total: i64, size: &Size) {
        let is_past = |(_, limit)| money(wanted) > limit;
        if *size != Size::Max && self.turn.table.odds_limit(odds).is_some_and(is_past) {
            self.turn.notes.was_cut(self.line, money(wanted), money(total));
        }
    }
}

fn money(cents: i64) -> Money {
    Money::from_cents(cents.into())
}

/// For an amount that is not negative.
#[inline]
pub(super) fn round_up(cents: i64, step: i64) -> i64 {
    (cents as u64).next_multiple_of(step as u64) as i64
}
