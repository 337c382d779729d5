mod amounts;
mod calls;
mod expected_values;
mod figures;
mod moves;
mod pass_line;
mod properties;
mod rules;

pub(crate) use properties::{any_rules, any_steps};
