//! What a bet can be expected to do. One solver, in `chances`, derives it from the verdicts: in
//! fractions for `exact`, and in floating point for `expected_values`.

mod chances;
mod exact;
mod expected_values;

pub use exact::Edge;
pub(crate) use exact::{Odds, percent};
pub(crate) use expected_values::ExpectedValues;
