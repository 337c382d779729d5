//! The totals of one sitting, and of a lifetime. Saves hold these as they are named here.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::History;
use crate::engine::odds::{Edges, Prediction};
use crate::engine::{Bet, Event, Kind, MINIMUM_BET, Money, Roll};

/// How many past sittings are listed. Older ones stay in the totals.
const MOST_SITTINGS: usize = 50;

/// No play reaches these, so a save that does is damaged.
const MOST_COUNT: u64 = 1 << 56;
const MOST_MONEY: Money = Money::from_cents(1 << 110);

/// Play since the bankroll was typed. A game is a pass or don't pass bet won or lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub(crate) started: Timestamp,
    #[serde(rename = "bankroll_cents")]
    pub(crate) bankroll: Money,
    pub(crate) wins: u64,
    pub(crate) losses: u64,
    /// Wins in a row.
    pub(crate) streak: u64,
    /// The rolls of the current shooter.
    pub(crate) hand: u64,
    pub(crate) history: History,
}

impl Sitting {
    pub(super) fn new(bankroll: Money, started: Timestamp) -> Self {
        Self {
            started,
            bankroll,
            wins: 0,
            losses: 0,
            streak: 0,
            hand: 0,
            history: History::new(bankroll),
        }
    }

    pub(crate) fn games(&self) -> u64 {
        self.wins + self.losses
    }

    pub(crate) fn summary(&self, closing: Money) -> PastSitting {
        PastSitting { started: self.started, bankroll: self.bankroll, closing, games: self.games() }
    }

    pub(crate) fn is_possible(&self) -> bool {
        is_bankroll(self.bankroll)
            && [self.wins, self.losses, self.hand].iter().all(|&count| count < MOST_COUNT)
            && self.streak <= self.wins
            && self.history.is_possible()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastSitting {
    pub(crate) started: Timestamp,
    #[serde(rename = "bankroll_cents")]
    pub(crate) bankroll: Money,
    #[serde(rename = "closing_cents")]
    pub(crate) closing: Money,
    pub(crate) games: u64,
}

/// All that was resolved on one kind of bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results {
    #[serde(rename = "bet_cents")]
    pub(crate) risked: Money,
    #[serde(rename = "net_cents")]
    pub(crate) net: Money,
    #[serde(rename = "predicted_nanocents")]
    pub(crate) predicted: Prediction,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) games: u64,
    /// How often each total from 2 to 12 has rolled.
    pub(crate) totals: [u64; 11],
    pub(crate) longest_hand: u64,
    pub(crate) longest_streak: u64,
    /// On one roll.
    #[serde(rename = "biggest_win_cents")]
    pub(crate) biggest_win: Money,
    #[serde(rename = "biggest_loss_cents")]
    pub(crate) biggest_loss: Money,
    pub(crate) bets: BTreeMap<Kind, Results>,
    pub(crate) closed_sittings: u64,
    /// The latest of those, oldest first.
    pub(crate) sittings: Vec<PastSitting>,
    pub(crate) history: History,
}

impl Record {
    pub(super) fn new(bankroll: Money) -> Self {
        Self {
            games: 0,
            totals: [0; 11],
            longest_hand: 0,
            longest_streak: 0,
            biggest_win: Money::ZERO,
            biggest_loss: Money::ZERO,
            bets: BTreeMap::new(),
            closed_sittings: 0,
            sittings: Vec::new(),
            history: History::new(bankroll),
        }
    }

    pub(crate) fn rolls(&self) -> u64 {
        self.totals.iter().sum()
    }

    pub(super) fn close(&mut self, sitting: &Sitting, closing: Money, new_bankroll: Money) {
        self.closed_sittings += 1;
        self.sittings.push(sitting.summary(closing));
        self.sittings.drain(..self.sittings.len().saturating_sub(MOST_SITTINGS));
        self.history.note(new_bankroll);
    }

    /// Counts a roll here and in the sitting.
    pub(super) fn count(
        &mut self,
        sitting: &mut Sitting,
        roll: Roll,
        events: &[Event],
        balance: Money,
        edges: &Edges,
    ) {
        self.totals[usize::from(roll.total()) - 2] += 1;
        sitting.hand += 1;
        self.longest_hand = self.longest_hand.max(sitting.hand);
        for &event in events {
            match event {
                Event::Won { bet: Bet::Pass | Bet::DontPass, .. } => self.count_game(sitting, true),
                Event::Lost { bet: Bet::Pass | Bet::DontPass, .. } => {
                    self.count_game(sitting, false)
                }
                Event::SevenOut => sitting.hand = 0,
                _ => {}
            }
            if let Some((bet, stake)) = event.resolved() {
                let ((risked, predicted), results) =
                    (edges.assess(bet, stake), self.bets.entry(bet.kind()).or_default());
                results.risked += risked;
                results.net += event.net();
                results.predicted.add(predicted, 1);
            }
        }
        let net: Money = events.iter().map(|event| event.net()).sum();
        if !net.is_zero() {
            self.biggest_win = self.biggest_win.max(net);
            self.biggest_loss = self.biggest_loss.max(-net);
            self.history.note(balance);
            sitting.history.note(balance);
        }
    }

    fn count_game(&mut self, sitting: &mut Sitting, is_won: bool) {
        self.games += 1;
        *if is_won { &mut sitting.wins } else { &mut sitting.losses } += 1;
        sitting.streak = if is_won { sitting.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(sitting.streak);
    }

    pub(crate) fn is_possible(&self) -> bool {
        let counts = [self.games, self.longest_hand, self.longest_streak, self.closed_sittings];
        counts.iter().chain(&self.totals).all(|&count| count < MOST_COUNT)
            && [self.biggest_win, self.biggest_loss].into_iter().all(is_holding)
            && self
                .bets
                .values()
                .all(|results| is_holding(results.risked) && is_holding(results.net.abs()))
            && self.sittings.len() <= MOST_SITTINGS
            && self
                .sittings
                .iter()
                .all(|past| is_bankroll(past.bankroll) && is_holding(past.closing))
            && self.history.is_possible()
    }
}

/// Whether a player could have this much.
pub(crate) fn is_holding(amount: Money) -> bool {
    (Money::ZERO..MOST_MONEY).contains(&amount)
}

fn is_bankroll(amount: Money) -> bool {
    (MINIMUM_BET..=Money::TYPED_LIMIT).contains(&amount)
}
