mod amounts;
mod calls;
mod figures;
mod moves;
mod pass_line;
mod prices;
mod properties;
mod rules;

pub(crate) use properties::{any_rules, any_steps};
