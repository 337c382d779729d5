//! These are the rules of craps, with no I/O, clock or terminal: a roll goes in as a value and
//! events come out.
//!
//! ```
//! use craps::engine::{Bet, Money, Roll, Rules, Table};
//!
//! let mut table = Table::new(Rules::default(), Money::dollars(100));
//! table.bet(Bet::Pass, Money::dollars(10))?;
//! table.roll(Roll::new(2, 2).unwrap());
//! table.bet(Bet::Odds, Money::dollars(30))?;
//! table.roll(Roll::new(1, 3).unwrap());
//! assert_eq!(table.cash(), Money::dollars(170));
//! # Ok::<(), craps::engine::Refusal>(())
//! ```

// Start with `table`, which settles a roll by asking `verdict` about each bet and `payouts` for the
// money. The engine imports only `text`.
mod bet;
mod commands;
mod dice;
mod event;
mod layout;
mod money;
mod payouts;
mod point;
mod refusal;
mod rules;
mod snapshot;
mod table;
mod verdict;

pub(crate) mod odds;

#[cfg(test)]
pub(crate) mod tests;

pub use bet::{Bet, Call, ParseBetError};
pub use dice::{Die, Generator, Roll};
pub use event::Event;
pub use money::{Money, ParseMoneyError};
pub use odds::Edge;
pub use point::Point;
pub use refusal::Refusal;
pub use rules::{RuleError, Rules};
pub use table::Table;

pub(crate) use bet::{BetKind, BetSet};
pub(crate) use commands::{Command, Division, Group, Order, Split, Target};
pub(crate) use layout::{Layout, SideProgress, Totals};
pub(crate) use money::{ExpectedMoney, Ratio};
pub(crate) use odds::ExpectedValues;
pub(crate) use payouts::Payouts;
pub(crate) use rules::{MINIMUM_BET, Multiple, RULES, Rule, Times};
pub(crate) use snapshot::Snapshot;
pub(crate) use table::Shooter;
pub(crate) use verdict::Verdict;
