//! Wins that deserve a moment of their own.

use super::{Hand, Player, Rolled};
use crate::engine::{Bet, BetKind, Event, Money};

/// About one shooter in eleven gets this far.
const LONG_HAND: u64 = 20;
const CHEER_EVERY: u64 = 10;

/// A win at these odds to one, or more, is a long shot.
const LONG_SHOT: i128 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BigWin {
    /// A side bet or another long shot came in, for these winnings.
    LongShot(Bet, Money),
    /// The balance reached twice the money put in, for the first time this sitting.
    Doubled(Money),
    LongHand(u64),
}

impl BigWin {
    /// For a player who has just rolled, and whose best change before that was `peak`.
    pub(crate) fn of(player: &Player, rolled: &Rolled, hand: Hand, peak: Money) -> Option<Self> {
        let money_in = player.sitting.money_in();
        let has_doubled = peak < money_in && player.profit() >= money_in;
        let is_milestone = hand.rolls >= LONG_HAND && hand.rolls.is_multiple_of(CHEER_EVERY);
        if let Some(long_shot) = Self::long_shot(rolled) {
            Some(long_shot)
        } else if has_doubled {
            Some(Self::Doubled(player.balance()))
        } else if is_milestone && !rolled.is_seven_out() {
            Some(Self::LongHand(hand.rolls))
        } else {
            None
        }
    }

    fn long_shot(rolled: &Rolled) -> Option<Self> {
        let mut best: Option<(Bet, Money)> = None;
        for event in &rolled.events {
            let Event::Won { bet, stake, winnings } = *event else {
                continue;
            };
            let is_long =
                bet.kind() == BetKind::Side || winnings.cents() >= LONG_SHOT * stake.cents();
            if is_long && best.is_none_or(|(_, most)| winnings > most) {
                best = Some((bet, winnings));
            }
        }
        best.map(|(bet, winnings)| Self::LongShot(bet, winnings))
    }
}
