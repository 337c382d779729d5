//! The house rules: `house` holds them, and `setting` names each one for files, flags and screens.

mod house;
mod multiple;
mod setting;

pub(crate) use house::MINIMUM_BET;
pub use house::Rules;
pub(super) use house::{Commission, Rounding};
pub(crate) use multiple::{Multiple, Times};
pub use setting::RuleError;
pub(crate) use setting::{RULES, Rule};
