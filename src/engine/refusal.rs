//! The table gives a typed reason for each move that it turns down.

use super::bet::Bet;
use super::money::Money;
use super::point::Point;

/// A refused move has changed nothing.
///
/// ```
/// use craps::engine::{Bet, Money, Rules, Table};
///
/// let mut table = Table::new(Rules::default(), Money::dollars(100));
/// let refusal = table.bet(Bet::Pass, Money::dollars(4)).unwrap_err();
/// assert_eq!(refusal.to_string(), "The minimum on Pass is $5.00");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No table has this bet.
    #[error("There is no {} bet", .0.label())]
    NoSuchBet(Bet),
    /// The amount is zero or less.
    #[error("An amount must be more than $0.00")]
    NotPositive,
    /// The bet's total would be under this minimum.
    #[error("The minimum on {name} is {1}", name = .0.label())]
    BelowMinimum(Bet, Money),
    /// The bet's total would be over this maximum.
    #[error("The maximum on {name} is {1}", name = .0.label())]
    AboveMaximum(Bet, Money),
    /// The odds on this number would be over this limit.
    #[error("Odds on {0} are limited to {1}")]
    OddsLimit(Point, Money),
    /// No more odds on this number would both pay evenly and stay within this limit.
    #[error("Odds on {0} are full: no more would pay whole dollars within the limit of {1}")]
    OddsAreFull(Point, Money),
    /// The player can't pay for it.
    #[error("That takes {needed}, and your cash is {cash}")]
    #[non_exhaustive]
    NotEnoughCash {
        /// The move costs this much, with any commission.
        needed: Money,
        /// The player has this much.
        cash: Money,
    },
    /// It can be made only while the point is off.
    #[error("{} can be bet only while the point is off", .0.label())]
    PointIsOn(Bet),
    /// It can be made only while the point is on.
    #[error("{} can be bet only while a point is on", .0.label())]
    PointIsOff(Bet),
    /// A command names the point while it is off.
    #[error("The point is off, so name a number")]
    NoPoint,
    /// Odds need this flat bet.
    #[error("These odds go behind a {} bet, and there is none", .0.label())]
    NoFlatBet(Bet),
    /// Only the dice move a bet to this spot.
    #[error("Only a roll can put money on {}; bet on {} instead", .0.label(), .0.origin().label())]
    OnlyByTravel(Bet),
    /// The time for this side bet has passed.
    #[error("{} can be bet only before a shooter's first roll{}", .0.label(),
        if *.0 == Bet::Fire { "" } else { ", or right after a 7" })]
    TooLate(Bet),
    /// It can't come down until it is decided.
    #[error("{} must stay up until it wins or loses", .0.label())]
    Locked(Bet),
    /// There is no money on it.
    #[error("There is no bet on {}", .0.label())]
    NotUp(Bet),
    /// There is less on it than was to be taken off.
    #[error("There is only {1} on {name}", name = .0.label())]
    NotThatMuch(Bet, Money),
    /// It always works.
    #[error("{} always works, so it can't be called on or off", .0.label())]
    NotCallable(Bet),
    /// A smaller flat bet would not carry its odds.
    #[error("That would leave the odds behind {} over their limit; reduce them first", .0.label())]
    OddsInTheWay(Bet),
    /// No odds can stand behind it.
    #[error("{} takes no odds{}", .0.label(),
        if matches!(.0, Bet::Come | Bet::DontCome) { " until it moves to a number" } else { "" })]
    TakesNoOdds(Bet),
    /// A move on several bets found none of them up.
    #[error("None of those bets is up")]
    NoneApply,
    /// A command needs what several bets have just won, and none did.
    #[error("None of those bets won on the last roll")]
    NoneWon,
    /// The other game has this bet, but this table doesn't.
    #[error("{} is not offered at {} table", .0.label(),
        if .0.is_dont() || *.0 == Bet::Fire { "a crapless" } else { "a standard" })]
    NotOffered(Bet),
    /// A total can't be divided among its bets. These two can.
    #[error("That total doesn't divide evenly; the nearest that do are {} and {}", .0.brief(), .1.brief())]
    TotalBetween(Money, Money),
    /// A total is under the least that can be divided among its bets.
    #[error("That total is too small to divide and meet each minimum; the least is {}", .0.brief())]
    TotalTooSmall(Money),
    /// The command needs what this bet has just won.
    #[error("{} didn't win on the last roll", .0.label())]
    DidNotWin(Bet),
    /// A command acts on the last roll's winners, and none of them is still up.
    #[error("No bet that is still up won on the last roll, so name a bet")]
    NoWinner,
    /// No winner of the last roll is still down.
    #[error("There is nothing to put back: no winner of the last roll is still down")]
    NothingToPutBack,
    /// No one stake wins a given amount on this bet.
    #[error("{} has several payouts, so name the stake", .0.label())]
    SeveralPayouts(Bet),
}
