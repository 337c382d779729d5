//! A game's rolls come from a generator or from a file.

use crate::engine::{Generator, Roll};

#[derive(Debug)]
pub(crate) enum DiceSource {
    Seeded(Generator),
    File(std::vec::IntoIter<Roll>),
}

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

/// Seeded dice and those of a file are chosen, so they say nothing about luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiceOrigin {
    Fair,
    Seeded,
    FromFile,
    /// The player throws real dice, and types what they show.
    Own,
}

impl DiceOrigin {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Fair => "fair dice",
            Self::Seeded => "seeded dice",
            Self::FromFile => "dice file",
            Self::Own => "own dice",
        }
    }
}
