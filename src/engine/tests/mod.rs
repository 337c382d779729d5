mod amounts;
mod figures;
mod moves;
mod pass_line;
mod properties;

pub(crate) use properties::{any_rules, any_steps};
