//! A record holds the totals of a lifetime. Saves hold them as they are named here.
//!
//! Rolls of chosen dice, and of the player's own, count as games, and stay out of luck and personal bests.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::dice::DiceOrigin;
use super::log::{Hand, Rolled};
use super::sitting::{PastSitting, Sitting};
use super::totals::{BetResults, History, MAX_COUNT, is_possible_amount};
use crate::engine::{BetKind, Money};

/// Older sittings are not listed, but stay in the totals.
const MAX_SITTINGS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) games: u64,
    /// It counts how often each total from 2 to 12 has rolled.
    pub(crate) totals: [u64; 11],
    pub(crate) longest_hand: u64,
    pub(crate) longest_streak: u64,
    #[serde(rename = "best_hand_cents")]
    pub(crate) best_hand: Money,
    /// The biggest win and loss are those of one roll.
    #[serde(rename = "biggest_win_cents")]
    pub(crate) biggest_win: Money,
    #[serde(rename = "biggest_loss_cents")]
    pub(crate) biggest_loss: Money,
    pub(crate) bets: BTreeMap<BetKind, BetResults>,
    pub(crate) chosen_rolls: u64,
    #[serde(rename = "chosen_net_cents")]
    pub(crate) chosen_net: Money,
    #[serde(default)]
    pub(crate) own_dice: Sevens,
    pub(crate) closed_sittings: u64,
    /// These are the latest closed sittings, oldest first.
    pub(crate) sittings: Vec<PastSitting>,
    /// New money has no part in this.
    pub(crate) net_history: History,
    /// Format 1 kept balances, in which new money and winnings are mixed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) old_balances: Option<History>,
}

/// So many of these rolls were sevens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sevens {
    pub(crate) rolls: u64,
    pub(crate) sevens: u64,
}

impl Record {
    pub(crate) fn rolls(&self) -> u64 {
        self.totals.iter().sum()
    }

    pub(crate) fn all_bets(&self) -> BetResults {
        self.bets.values().copied().sum()
    }

    pub(super) fn close(&mut self, sitting: PastSitting) {
        self.closed_sittings += 1;
        self.sittings.push(sitting);
        if self.sittings.len() > MAX_SITTINGS {
            self.sittings.remove(0);
        }
    }

    /// Counts a roll whose bets are booked, and which the sitting has counted.
    pub(super) fn count(
        &mut self,
        rolled: &Rolled,
        hand: Hand,
        sitting: &Sitting,
        dice: DiceOrigin,
    ) {
        let net = rolled.net();
        self.games += rolled.games().count() as u64;
        if dice == DiceOrigin::Own {
            self.own_dice.rolls += 1;
            self.own_dice.sevens += u64::from(rolled.roll.total() == 7);
        }
        if dice != DiceOrigin::Fair {
            self.chosen_rolls += 1;
            self.chosen_net += net;
            return;
        }
        self.totals[usize::from(rolled.roll.total()) - 2] += 1;
        self.longest_streak = self.longest_streak.max(sitting.fair_streak);
        self.biggest_win = self.biggest_win.max(net);
        self.biggest_loss = self.biggest_loss.max(-net);
        if !hand.on_chosen_dice {
            self.longest_hand = self.longest_hand.max(hand.rolls);
        }
        if !hand.on_chosen_dice && rolled.is_seven_out() {
            self.best_hand = self.best_hand.max(hand.net);
        }
        if !net.is_zero() {
            self.net_history.note(self.all_bets().net);
        }
    }

    pub(crate) fn is_possible(&self) -> bool {
        let counts = [
            self.games,
            self.longest_hand,
            self.longest_streak,
            self.chosen_rolls,
            self.closed_sittings,
        ];
        let amounts = [self.best_hand, self.biggest_win, self.biggest_loss, self.chosen_net.abs()];
        counts.iter().chain(&self.totals).all(|&count| count < MAX_COUNT)
            && amounts.into_iter().all(is_possible_amount)
            && (self.own_dice.sevens..=self.chosen_rolls).contains(&self.own_dice.rolls)
            && self.bets.values().all(BetResults::is_possible)
            && self.sittings.len() <= MAX_SITTINGS
            && self.sittings.iter().all(PastSitting::is_possible)
            && self.net_history.is_possible()
            && self.old_balances.as_ref().is_none_or(History::is_possible)
    }
}
