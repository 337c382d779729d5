//! `craps card`: prints the crib card.

use std::io::Write;

use anyhow::Result;

use super::output;
use super::shared::SharedOptions;
use crate::learn::card;

pub(super) fn run(shared: &SharedOptions, out: &mut dyn Write) -> Result<()> {
    output::lines(out, &card::lines(shared.rules()?.unwrap_or_default()))
}
