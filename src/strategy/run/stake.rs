//! Works out how much a bet is to be, and makes it so. Amounts here are in cents.

use super::interpreter::{Interpreter, RunResult};
use crate::engine::{Bet, BetSet, Money, Order, Table};
use crate::language::syntax::Verb;
use crate::strategy::code::StakeSize;
use crate::strategy::decision::TurnMove;
use crate::strategy::fast::{KeptBet, Offer};
use crate::strategy::fraction::Fraction;
use crate::strategy::ranges::Ranges;

/// This is what one line asks of one bet.
#[derive(Clone, Copy)]
struct Change<'a> {
    offer: &'a Offer,
    verb: Verb,
    is_rounded: bool,
    is_constant: bool,
    stake_before: i64,
}

impl<'a> Change<'a> {
    fn new(offer: &'a Offer, verb: Verb, size: &StakeSize, stake_before: i64) -> Self {
        let is_constant = matches!(size, StakeSize::AsWritten(_) | StakeSize::Constant(_));
        Self { offer, verb, is_rounded: size.is_rounded(), is_constant, stake_before }
    }

    fn step(self) -> i64 {
        if self.is_rounded { self.offer.even_step as i64 } else { 1 }
    }

    fn round_up(self, cents: i64) -> i64 {
        (cents as u64).next_multiple_of(self.step() as u64) as i64
    }
}

impl<R: Ranges, T: FnMut(TurnMove, &Table)> Interpreter<'_, R, T> {
    /// Does what [`Self::stake`] does for `keep`, which runs on nearly every roll. A plain size and
    /// a plain raise need no fractions and no word from the engine.
    #[inline(always)]
    pub(super) fn keep(&mut self, bets: &[KeptBet]) -> RunResult {
        for kept in bets {
            let table = &self.position.table;
            let wanted = kept.wanted(table, R::IS_TRACKED);
            if wanted.is_some_and(|wanted| wanted <= table.layout().cents_at(kept.slot.into())) {
                continue;
            }
            self.line = kept.line;
            let offer = &self.offers[usize::from(kept.slot)];
            match wanted {
                Some(wanted) if self.try_raise(offer, wanted, kept.is_rounded) => {}
                Some(wanted) => self.keep_by_engine(offer, &kept.size, wanted),
                None => self.stake_one(offer, Verb::Keep, &kept.size)?,
            }
        }
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn keep_by_engine(&mut self, offer: &Offer, size: &StakeSize, wanted: i64) {
        if offer.is_open(&self.position.table) {
            let change = Change::new(offer, Verb::Keep, size, offer.stake(&self.position.table));
            self.raise_by_engine(change, wanted);
        }
    }

    #[inline(never)]
    pub(super) fn stake(&mut self, bets: BetSet, verb: Verb, size: &StakeSize) -> RunResult {
        let offers = self.offers;
        bets.slots().try_for_each(|slot| self.stake_one(&offers[slot], verb, size))
    }

    /// The amount is worked out only if the line can make or change the bet now.
    #[inline(never)]
    fn stake_one(&mut self, offer: &Offer, verb: Verb, size: &StakeSize) -> RunResult {
        let table = &self.position.table;
        let change = Change::new(offer, verb, size, offer.stake(table));
        let is_up = change.stake_before != 0;
        let applies = match verb {
            Verb::Add => true,
            Verb::Keep => offer.is_open(table),
            Verb::Make => is_up || offer.is_open(table),
            Verb::Press | Verb::PressTo | Verb::Reduce | Verb::Regress => is_up,
        };
        if applies {
            let amount = self.amount(offer, size)?;
            match verb {
                Verb::Keep | Verb::PressTo => self.top_up(change, amount),
                _ => self.resize(change, amount),
            }
        }
        Ok(())
    }

    fn amount(&mut self, offer: &Offer, size: &StakeSize) -> RunResult<Fraction> {
        let table = &self.position.table;
        let or_zero = |amount: Option<Money>| amount.map_or(Fraction::ZERO, Fraction::from_money);
        Ok(match size {
            StakeSize::AsWritten(cents) | StakeSize::Constant(cents) => {
                Fraction::from_hundredths(*cents)
            }
            StakeSize::Value(value) => self.value(value)?,
            StakeSize::TimesCash(factor) => {
                Fraction::from_cash(table.cash()).times(*factor, self.ranges)
            }
            StakeSize::TimesFlatBet(times) => {
                let flat = or_zero(offer.bet.flat().map(|flat| table.stake(flat)));
                self.value(times)?.times(flat, self.ranges)
            }
            StakeSize::Ladder(ladder) => or_zero(table.odds_at(offer.bet, *ladder).ok()),
            StakeSize::ToWin(win) => {
                let win = self.money(win)?;
                or_zero(offer.stake_to_win(&self.position.table, win))
            }
            StakeSize::MaxOdds => or_zero(table.odds_limit(offer.bet).map(|(_, limit)| limit)),
            StakeSize::Current => Fraction::from_hundredths(offer.stake(table)),
        })
    }

    fn top_up(&mut self, change: Change, amount: Fraction) {
        let Change { offer, stake_before, .. } = change;
        let wanted = amount.hundredths();
        if wanted <= stake_before {
            // A constant is a floor, and a share of the cash falls with every loss. Neither is
            // meant to bring the bet down.
            let means_less = !change.is_constant && !amount.depends_on_cash();
            let is_lower = (1..=stake_before - offer.even_step as i64).contains(&wanted);
            if is_lower && means_less && offer.bet.stays_after_win() {
                self.position.notes.wanted_less(self.line);
            }
            return amount.note_bound(stake_before + 1, self.ranges);
        }
        let total = change.round_up(wanted);
        if offer.bet.flat().is_some() {
            // A remark on the odds limit quotes the very amount.
            amount.pinned(self.ranges);
        } else {
            // Every amount that rounds to the same bet is as good as this one.
            amount.note_bound(stake_before.max(total - change.step()) + 1, self.ranges);
            amount.note_bound(total + 1, self.ranges);
        }
        self.raise(change, wanted);
    }

    fn resize(&mut self, change: Change, amount: Fraction) {
        let Change { offer, verb, stake_before, .. } = change;
        let amount = amount.pinned(self.ranges).hundredths().max(0);
        let wanted = match verb {
            Verb::Add | Verb::Press | Verb::Reduce if amount == 0 => return,
            Verb::Add | Verb::Press => stake_before + amount,
            // It is rounded like a press by the same amount, so that one undoes the other.
            Verb::Reduce => (stake_before - self.limited(change, change.round_up(amount))).max(0),
            _ => amount,
        };
        let total = change.round_up(wanted);
        if total > stake_before && !matches!(verb, Verb::Reduce | Verb::Regress) {
            return self.raise(change, wanted);
        }
        let total = self.limited(change, total);
        if total < stake_before {
            self.make_move(offer.bet, Order::Reduce(money(stake_before - total)));
        }
    }

    #[inline(always)]
    fn try_raise(&mut self, offer: &Offer, wanted: i64, is_rounded: bool) -> bool {
        let Some(raise) = offer.try_raise(&mut self.position.table, wanted, is_rounded) else {
            return false;
        };
        self.position.bet_totals.predicted += raise.value;
        self.accept(offer.bet, Order::Add(raise.amount));
        true
    }

    fn raise(&mut self, change: Change, wanted: i64) {
        if !self.try_raise(change.offer, wanted, change.is_rounded) {
            self.raise_by_engine(change, wanted);
        }
    }

    /// Odds are cut to their limit, and then the engine decides.
    fn raise_by_engine(&mut self, change: Change, wanted: i64) {
        let bet = change.offer.bet;
        let total = self.limited(change, change.round_up(wanted));
        // Rounding down to an amount that pays evenly is no cut. Only a wish past the limit is.
        if total < wanted && self.odds_limit(bet).is_some_and(|limit| wanted > limit) {
            self.position.notes.was_cut(self.line, money(wanted), money(total));
        }
        if total > change.stake_before {
            self.make_move(bet, Order::Add(money(total - change.stake_before)));
        }
    }

    /// Odds stop at their limit. Plain dollars do so only under `keep`, and are otherwise refused.
    fn limited(&self, change: Change, total: i64) -> i64 {
        let bet = change.offer.bet;
        let Some(limit) = self.odds_limit(bet) else {
            return total;
        };
        if !change.is_rounded && (change.verb != Verb::Keep || total <= limit) {
            return total;
        }
        let full = self.position.table.full_odds(bet).filter(|full| !full.is_zero());
        full.map_or(total, |full| total.min(full.narrow()))
    }

    fn odds_limit(&self, bet: Bet) -> Option<i64> {
        self.position.table.odds_limit(bet).map(|(_, limit)| limit.narrow())
    }
}

fn money(cents: i64) -> Money {
    Money::from_cents(cents.into())
}
