//! Presses, parlays and the other amounts that the dealer works out.

use super::command::Moves;
use super::verdict::true_odds;
use super::{Bet, MINIMUM_BET, Money, Multiple, Refusal, Table, Target, Wins};

/// How to work out a bet's new stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    /// Adds $5, or the bet's minimum if that is less, rounded up to pay evenly.
    PressUnit,
    /// Adds half, rounded up to pay evenly.
    HalfPress,
    /// Doubles it.
    FullPress,
    /// Adds what it just won, rounded up to pay evenly.
    PowerPress,
    /// Adds exactly what it just won. A winner that came down goes back too.
    Parlay,
    PressBy(Money),
    /// Makes it this much, up or down.
    To(Money),
    /// The same, for a bet that must be up already.
    RegressTo(Money),
    /// Adds odds of so many times the flat bet.
    Times(Multiple),
    /// Makes the odds so many times the flat bet.
    ToTimes(Multiple),
    /// Adds the stake that wins this much before commission.
    ToWin(Money),
}

impl Size {
    fn needs_bet_up(self) -> bool {
        matches!(
            self,
            Self::PressUnit
                | Self::HalfPress
                | Self::FullPress
                | Self::PressBy(_)
                | Self::RegressTo(_)
        )
    }
}

impl Table {
    /// Of several bets, it passes over those that the call doesn't apply to.
    pub(super) fn resize_moves(
        &self,
        target: Target,
        size: Size,
        wins: &Wins,
    ) -> Result<Moves, Refusal> {
        let mut totals = Vec::new();
        let mut refusals = Vec::new();
        for bet in self.named_by(target) {
            if !matches!(target, Target::Several(_)) {
                totals.push(self.resized(bet, size, wins)?);
                continue;
            }
            match self.resized_among_several(bet, size, wins) {
                Ok(resized) if totals.contains(&resized) => {}
                Ok(resized) => totals.push(resized),
                Err(refusal) => refusals.push(refusal),
            }
        }
        if totals.is_empty() {
            return Err(self.refusal_of_all(refusals));
        }
        Ok(totals.into_iter().filter_map(|(bet, total)| self.move_to(bet, total)).collect())
    }

    /// The same as [`Table::resized`], or why a call on several bets passes over this one.
    fn resized_among_several(
        &self,
        bet: Bet,
        size: Size,
        wins: &Wins,
    ) -> Result<(Bet, Money), Refusal> {
        self.require_offered(bet)?;
        if matches!(size, Size::To(_) | Size::ToWin(_)) {
            self.require_up(bet)?;
        }
        let (bet, total) = self.resized(bet, size, wins)?;
        if total < self.stake(bet) {
            self.may_take_down(bet)?;
        } else {
            self.may_bet(bet)?;
        }
        Ok((bet, total))
    }

    /// The bet that takes the change, and its new stake.
    fn resized(&self, bet: Bet, size: Size, wins: &Wins) -> Result<(Bet, Money), Refusal> {
        self.require_offered(bet)?;
        if size.needs_bet_up() {
            self.require_up(bet)?;
        }
        let stake = self.stake(bet);
        let even = |total| self.terms(bet).even_from(total);
        let total = match size {
            Size::PressUnit => even(stake + self.rules.minimum_on(bet).min(MINIMUM_BET)),
            Size::HalfPress => even(stake + Money::from_cents((stake.cents() + 1) / 2)),
            Size::FullPress => stake + stake,
            Size::PowerPress => return self.with_winnings(bet, wins, even),
            Size::Parlay => return self.with_winnings(bet, wins, |total| total),
            Size::PressBy(amount) => stake + positive(amount)?,
            Size::To(total) | Size::RegressTo(total) => total,
            Size::Times(multiple) => stake + self.odds_at(bet, multiple)?,
            Size::ToTimes(multiple) => self.odds_at(bet, multiple)?,
            Size::ToWin(win) => stake + self.stake_to_win(bet, win)?,
        };
        Ok((bet, total))
    }

    /// A come bet that won on its number goes back in the come.
    fn with_winnings(
        &self,
        winner: Bet,
        wins: &Wins,
        round: impl Fn(Money) -> Money,
    ) -> Result<(Bet, Money), Refusal> {
        let win = wins.of(winner).ok_or(Refusal::DidNotWin(winner))?;
        let bet = winner.origin();
        let stake = if bet.stays_after_win() && self.is_up(bet) {
            self.stake(bet)
        } else {
            self.stake(bet).max(win.stake)
        };
        Ok((bet, round(stake + win.winnings)))
    }

    /// Odds of so many times their flat bet, whatever the limit.
    ///
    /// On the don't side a ladder is what the odds win, as it is on the house's sign.
    pub(crate) fn odds_at(&self, odds: Bet, multiple: Multiple) -> Result<Money, Refusal> {
        let flat = odds.flat().ok_or(Refusal::TakesNoOdds(odds))?;
        self.may_bet(odds)?;
        let number = odds.number().or(self.point()).ok_or(Refusal::PointIsOff(odds))?;
        let times = multiple.on(number);
        Ok(match multiple {
            Multiple::Ladder(_) if odds.is_dont() => {
                times.laid(self.stake(flat), true_odds(number))
            }
            _ => times.of(self.stake(flat)),
        })
    }

    pub(crate) fn stake_to_win(&self, bet: Bet, win: Money) -> Result<Money, Refusal> {
        self.may_bet(bet)?;
        match self.terms(bet).prizes()[..] {
            [odds] => Ok(odds.stake_for(positive(win)?)),
            _ => Err(Refusal::SeveralPayouts(bet)),
        }
    }
}

fn positive(amount: Money) -> Result<Money, Refusal> {
    if amount > Money::ZERO { Ok(amount) } else { Err(Refusal::NotPositive) }
}
