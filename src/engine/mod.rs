//! The rules of craps, with no I/O, clock or terminal: a roll goes in as a
//! value and events come out.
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

// To read the engine, start with `table`, which holds a `layout`. That settles a roll by asking
// `verdict` about each bet.
mod bet;
mod bet_name;
mod bet_set;
mod chances;
mod commands;
mod dice;
mod edge;
mod event;
mod kind;
mod layout;
mod money;
mod money_text;
mod multiple;
mod payout;
mod point;
mod prices;
mod progress;
mod ratio;
mod refusal;
mod restore;
mod rule_table;
mod rule_value;
mod rules;
mod setting;
mod slot;
mod table;
mod terms;
mod verdict;

pub(crate) mod odds;

#[cfg(test)]
pub(crate) mod tests;

pub use bet::{Bet, Call};
pub use bet_name::ParseBetError;
pub use dice::{Die, Generator, Roll};
pub use edge::Edge;
pub use event::Event;
pub use money::Money;
pub use money_text::ParseMoneyError;
pub use point::Point;
pub use refusal::Refusal;
pub use rules::Rules;
pub use setting::RuleError;
pub use table::Table;

pub(crate) use bet_set::BetSet;
pub(crate) use commands::{Command, Division, Group, Order, Split, Target};
pub(crate) use kind::BetKind;
pub(crate) use layout::Layout;
pub(crate) use money::ExpectedMoney;
pub(crate) use multiple::{Multiple, Times};
pub(crate) use prices::ExpectedValues;
pub(crate) use progress::{SideProgress, Totals};
pub(crate) use ratio::Ratio;
pub(crate) use restore::Snapshot;
pub(crate) use rule_table::RULES;
pub(crate) use rules::MINIMUM_BET;
pub(crate) use setting::Rule;
pub(crate) use table::Shooter;
pub(crate) use terms::Payouts;
pub(crate) use verdict::Verdict;
