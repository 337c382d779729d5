//! A sitting is the play since the bankroll was typed. Saves hold its totals as they are named
//! here.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::dice::DiceOrigin;
use super::log::{Hand, Rolled};
use super::totals::{BetResults, History, MAX_COUNT, is_possible_amount};
use crate::engine::{Bet, MINIMUM_BET, Money};

/// A game is a pass or don't pass bet that was won or lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub(crate) started: Timestamp,
    #[serde(rename = "bankroll_cents")]
    pub(crate) bankroll: Money,
    #[serde(rename = "rebuys_cents")]
    pub(crate) rebuys: Money,
    pub(crate) wins: u64,
    pub(crate) losses: u64,
    pub(crate) streak: u64,
    /// It counts the wins in a row that were all on fair dice.
    pub(crate) fair_streak: u64,
    pub(crate) hand: Hand,
    /// It counts how often each total from 2 to 12 has rolled.
    pub(crate) totals: [u64; 11],
    pub(crate) on_chosen_dice: bool,
    #[serde(default)]
    pub(crate) on_own_dice: bool,
    /// An open game resumes on the dice of its last roll.
    #[serde(default)]
    pub(crate) last_on_own_dice: bool,
    /// It follows the balance as it would be without the re-buys.
    pub(crate) history: History,
    /// A save lists these apart.
    #[serde(skip)]
    pub(crate) bets: Vec<(Bet, BetResults)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastSitting {
    pub(crate) started: Timestamp,
    #[serde(rename = "bankroll_cents")]
    pub(crate) bankroll: Money,
    #[serde(rename = "rebuys_cents", default)]
    pub(crate) rebuys: Money,
    #[serde(rename = "closing_cents")]
    pub(crate) closing: Money,
    pub(crate) games: u64,
    #[serde(default)]
    pub(crate) on_chosen_dice: bool,
    #[serde(default)]
    pub(crate) on_own_dice: bool,
}

impl PastSitting {
    pub(crate) fn money_in(&self) -> Money {
        self.bankroll + self.rebuys
    }

    pub(crate) fn profit(&self) -> Money {
        self.closing - self.money_in()
    }

    pub(super) fn is_possible(&self) -> bool {
        is_bankroll(self.bankroll)
            && is_possible_amount(self.rebuys)
            && is_possible_amount(self.closing)
    }
}

impl Sitting {
    pub(super) fn new(bankroll: Money, started: Timestamp) -> Self {
        Self {
            started,
            bankroll,
            rebuys: Money::ZERO,
            wins: 0,
            losses: 0,
            streak: 0,
            fair_streak: 0,
            hand: Hand::default(),
            totals: [0; 11],
            on_chosen_dice: false,
            on_own_dice: false,
            last_on_own_dice: false,
            history: History::new(bankroll),
            bets: Vec::new(),
        }
    }

    pub(crate) fn games(&self) -> u64 {
        self.wins + self.losses
    }

    pub(crate) fn money_in(&self) -> Money {
        self.bankroll + self.rebuys
    }

    pub(crate) fn profits_up_to(&self, profit: Money) -> Vec<Money> {
        self.history.less(self.bankroll).up_to(profit)
    }

    /// Gives the best profit so far, as nearly as the history knows it.
    pub(crate) fn peak(&self) -> Money {
        self.history.samples().iter().max().map_or(Money::ZERO, |&most| most - self.bankroll)
    }

    pub(crate) fn summary(&self, closing: Money) -> PastSitting {
        PastSitting {
            started: self.started,
            bankroll: self.bankroll,
            rebuys: self.rebuys,
            closing,
            games: self.games(),
            on_chosen_dice: self.on_chosen_dice,
            on_own_dice: self.on_own_dice,
        }
    }

    /// A come bet is booked as one bet from the come box to its end.
    pub(super) fn book(&mut self, bet: Bet, results: BetResults) {
        let bet = bet.origin();
        match self.bets.iter_mut().find(|(booked, _)| *booked == bet) {
            Some((_, sum)) => *sum += results,
            None => self.bets.push((bet, results)),
        }
    }

    /// Counts a roll, and gives the hand that it belongs to.
    pub(super) fn count(&mut self, rolled: &Rolled, balance: Money, dice: DiceOrigin) -> Hand {
        let is_chosen = dice != DiceOrigin::Fair;
        self.on_chosen_dice |= is_chosen && dice != DiceOrigin::Own;
        self.last_on_own_dice = dice == DiceOrigin::Own;
        self.on_own_dice |= self.last_on_own_dice;
        self.totals[usize::from(rolled.roll.total()) - 2] += 1;
        for is_won in rolled.games() {
            self.count_game(is_won);
        }
        if is_chosen {
            self.fair_streak = 0;
        }
        if !rolled.net().is_zero() {
            self.history.note(balance - self.rebuys);
        }
        self.hand.rolls += 1;
        self.hand.points += u64::from(rolled.made_the_point());
        self.hand.net += rolled.net();
        self.hand.on_chosen_dice |= is_chosen;
        if rolled.is_seven_out() { std::mem::take(&mut self.hand) } else { self.hand }
    }

    fn count_game(&mut self, is_won: bool) {
        if is_won {
            self.wins += 1;
            self.streak += 1;
            self.fair_streak += 1;
        } else {
            self.losses += 1;
            self.streak = 0;
            self.fair_streak = 0;
        }
    }

    pub(crate) fn is_possible(&self) -> bool {
        is_bankroll(self.bankroll)
            && is_possible_amount(self.rebuys)
            && [self.wins, self.losses].iter().chain(&self.totals).all(|&count| count < MAX_COUNT)
            && self.streak <= self.wins
            && self.fair_streak <= self.streak
            && self.hand.is_possible()
            && self.history.is_possible()
            && self.bets.iter().all(|(_, results)| results.is_possible())
    }
}

fn is_bankroll(amount: Money) -> bool {
    (MINIMUM_BET..=Money::MAX_TYPED).contains(&amount)
}
