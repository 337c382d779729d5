//! Where a game's rolls come from.

use crate::engine::{Generator, Roll};

#[derive(Debug)]
pub(crate) enum DiceSource {
    Seeded(Generator),
    File(std::vec::IntoIter<Roll>),
}

/// A roll was asked for after the last one in the file.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the dice file has no more rolls")]
pub(crate) struct OutOfDice;

impl DiceSource {
    pub(crate) fn roll(&mut self) -> Result<Roll, OutOfDice> {
        match self {
            Self::Seeded(generator) => Ok(generator.roll()),
            Self::File(rolls) => rolls.next().ok_or(OutOfDice),
        }
    }
}
