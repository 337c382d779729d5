//! The totals of one sitting. Saves hold them as they are named here.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::record::{MAX_COUNT, is_possible_amount};
use super::{BetResults, DiceOrigin, History, Rolled};
use crate::engine::{Bet, Event, MINIMUM_BET, Money};

/// One shooter's turn with the dice, so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hand {
    pub(crate) rolls: u64,
    /// Points made.
    pub(crate) points: u64,
    #[serde(rename = "net_cents")]
    pub(crate) net: Money,
    pub(crate) on_chosen_dice: bool,
}

impl Hand {
    pub(crate) fn is_possible(&self) -> bool {
        self.rolls < MAX_COUNT && self.points <= self.rolls && is_possible_amount(self.net.abs())
    }
}

/// Play since the bankroll was typed. A game is a pass or don't pass bet won or lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub(crate) started: Timestamp,
    #[serde(rename = "bankroll_cents")]
    pub(crate) bankroll: Money,
    #[serde(rename = "rebuys_cents")]
    pub(crate) rebuys: Money,
    pub(crate) wins: u64,
    pub(crate) losses: u64,
    /// Wins in a row.
    pub(crate) streak: u64,
    /// Those of them that were all on fair dice.
    pub(crate) fair_streak: u64,
    pub(crate) hand: Hand,
    /// How often each total from 2 to 12 has rolled.
    pub(crate) totals: [u64; 11],
    /// Whether any roll came from `--seed` or `--dice`.
    pub(crate) on_chosen_dice: bool,
    /// The balance as it would be without the re-buys.
    pub(crate) history: History,
    /// What each bet has cost and won. A save lists these apart, by their names.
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

    /// The change over time, from nothing up to the one given.
    pub(crate) fn profits_up_to(&self, change: Money) -> Vec<Money> {
        self.history.less(self.bankroll).up_to(change)
    }

    /// The best change so far, as nearly as the history knows it.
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
        self.on_chosen_dice |= is_chosen;
        self.totals[usize::from(rolled.roll.total()) - 2] += 1;
        for is_won in rolled.events.iter().filter_map(game_result) {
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

/// Whether the game that an event ended was won; `None` if it ended none.
pub(super) fn game_result(event: &Event) -> Option<bool> {
    match event {
        Event::Won { bet: Bet::Pass | Bet::DontPass, .. } => Some(true),
        Event::Lost { bet: Bet::Pass | Bet::DontPass, .. } => Some(false),
        _ => None,
    }
}

fn is_bankroll(amount: Money) -> bool {
    (MINIMUM_BET..=Money::MAX_TYPED).contains(&amount)
}
