//! A drill's question, and the skill that it trains.

use crate::engine::{Bet, Roll, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    Payout,
    Amount,
    Odds,
    Roll,
    Cheaper,
}

impl Skill {
    pub(crate) const ALL: [Self; 5] =
        [Self::Payout, Self::Amount, Self::Odds, Self::Roll, Self::Cheaper];

    /// This is its key in the progress file.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Payout => "payout",
            Self::Amount => "amount",
            Self::Odds => "odds",
            Self::Roll => "roll",
            Self::Cheaper => "cheaper",
        }
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Payout => "What does it pay?",
            Self::Amount => "The right amount",
            Self::Odds => "How much odds?",
            Self::Roll => "What does a roll do?",
            Self::Cheaper => "Which is cheaper?",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) skill: Skill,
    pub(crate) text: String,
    pub(crate) table: Table,
    pub(crate) lit: Vec<Bet>,
    /// With none, the answer is an amount to type.
    pub(crate) choices: Vec<String>,
    pub(crate) answer: String,
    /// It shows how a dealer works the answer out.
    pub(crate) working: String,
    /// It is thrown once the question is answered, to bear the answer out.
    pub(crate) roll: Option<Roll>,
}

impl Question {
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let has_same_bets =
            self.lit.len() == other.lit.len() && self.lit.iter().all(|bet| other.lit.contains(bet));
        has_same_bets && self.answer == other.answer
    }
}
