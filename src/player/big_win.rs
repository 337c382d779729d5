//! Some wins deserve a moment of their own.

use super::log::{Hand, Rolled};
use super::sitting::Sitting;
use crate::engine::{Bet, BetKind, Event, Money};

/// About one shooter in eleven gets this far.
const LONG_HAND: u64 = 20;
const CHEER_EVERY: u64 = 10;

/// A win at these odds to one, or more, is a long shot.
const LONG_SHOT: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BigWin {
    /// A side bet or another long shot came in, for these winnings.
    LongShot(Bet, Money),
    /// The balance reached twice the money put in, for the first time this sitting.
    Doubled(Money),
    LongHand(u64),
}

impl BigWin {
    /// `peak` is the best profit before the roll, and `profit` is the one after it.
    pub(crate) fn of(
        rolled: &Rolled,
        hand: Hand,
        peak: Money,
        profit: Money,
        sitting: &Sitting,
    ) -> Option<Self> {
        let money_in = sitting.money_in();
        let has_doubled = peak < money_in && profit >= money_in;
        let is_milestone = hand.rolls >= LONG_HAND && hand.rolls.is_multiple_of(CHEER_EVERY);
        if let Some(long_shot) = Self::long_shot(rolled) {
            Some(long_shot)
        } else if has_doubled {
            Some(Self::Doubled(money_in + profit))
        } else if is_milestone && !rolled.is_seven_out() {
            Some(Self::LongHand(hand.rolls))
        } else {
            None
        }
    }

    fn long_shot(rolled: &Rolled) -> Option<Self> {
        let long_shots = rolled.events.iter().filter_map(|event| match *event {
            Event::Won { bet, stake, winnings }
                if bet.kind() == BetKind::Side || winnings >= stake.times(LONG_SHOT) =>
            {
                Some((bet, winnings))
            }
            _ => None,
        });
        let (bet, winnings) = long_shots.rev().max_by_key(|&(_, winnings)| winnings)?;
        Some(Self::LongShot(bet, winnings))
    }
}
