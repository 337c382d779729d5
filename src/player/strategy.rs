//! A strategy at the table is kept with its player as plain data, even if it no longer reads.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::repeat::Wager;
use crate::engine::Money;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptStrategy {
    pub(crate) name: String,
    pub(crate) text: String,
    #[serde(rename = "unit_cents")]
    pub(crate) unit: Money,
    pub(crate) is_practice: bool,
    pub(crate) rolls: u32,
    pub(crate) faithful_rolls: u32,
    /// Its last turn left these bets up, or asked for them.
    pub(crate) wanted: Vec<Wager>,
    pub(crate) state: StrategyState,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StrategyState {
    #[serde(rename = "bankroll_cents")]
    pub(crate) bankroll: Money,
    pub(crate) has_quit: bool,
    /// Each value of a counter or a list is a fraction of hundredths, such as 250 over 1 for 2.5.
    pub(crate) counters: BTreeMap<String, Vec<(i64, i64)>>,
}
