//! Drills: rounds of quick questions, which the engine makes and marks.

mod make;
mod questions;

use std::collections::VecDeque;
use std::time::Duration;

use self::make::Maker;
use super::{Progress, Score};
use crate::engine::{Bet, ExpectedValues, Generator, Money, Roll, Table};

/// The new questions in a round, and how many of them must be right the first time.
pub(crate) const ROUND: u32 = 10;
pub(crate) const PASS_MARK: u32 = 8;

/// A miss is asked once more, after so many other questions.
const QUESTIONS_BEFORE_AGAIN: usize = 2;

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

    /// Its key in the progress file.
    pub(super) fn name(self) -> &'static str {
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
    pub(crate) solution: Solution,
    /// The dealer's way to work it out.
    pub(crate) working: String,
    /// Thrown once it is answered, to bear the answer out.
    pub(crate) roll: Option<Roll>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Solution {
    Amount(Money),
    Choice { choices: Vec<String>, right: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Amount(Money),
    Choice(usize),
}

impl Question {
    /// About the same bets, and with the same answer.
    fn is_like(&self, other: &Self) -> bool {
        let has_same_bets =
            self.lit.len() == other.lit.len() && self.lit.iter().all(|bet| other.lit.contains(bet));
        has_same_bets && self.solution.right_words() == other.solution.right_words()
    }
}

impl Solution {
    pub(crate) fn right_words(&self) -> String {
        self.words(self.as_guess())
    }

    pub(crate) fn as_guess(&self) -> Guess {
        match *self {
            Self::Amount(amount) => Guess::Amount(amount),
            Self::Choice { right, .. } => Guess::Choice(right),
        }
    }

    pub(crate) fn words(&self, guess: Guess) -> String {
        match (guess, self) {
            (Guess::Amount(amount), _) => amount.brief(),
            (Guess::Choice(index), Self::Choice { choices, .. }) => choices[index].clone(),
            (Guess::Choice(_), Self::Amount(_)) => String::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct DrillTurn {
    pub(crate) question: Question,
    /// It was missed before in this round, and so is not scored.
    pub(crate) is_again: bool,
}

#[derive(Clone)]
pub(crate) struct Round {
    /// The question on show is the first.
    turns: VecDeque<DrillTurn>,
    scores: [Score; Skill::ALL.len()],
    /// Whether each new question so far was right.
    pub(crate) marks: Vec<bool>,
}

impl Round {
    /// With no skill given it asks about each, and then most about the weakest.
    /// It is shorter, or empty, where the table's limits leave little to ask.
    pub(crate) fn new(
        only: Option<Skill>,
        prices: &ExpectedValues,
        progress: &Progress,
        generator: &mut Generator,
    ) -> Self {
        let mut maker = Maker { prices, generator };
        let mut turns = VecDeque::<DrillTurn>::new();
        for index in 0..ROUND as usize {
            let in_turn = Skill::ALL.get(index).copied();
            let skill = only.or(in_turn).unwrap_or_else(|| weak_skill(progress, &mut maker));
            let is_new =
                |question: &Question| !turns.iter().any(|turn| turn.question.is_like(question));
            let question =
                maker.question(skill, is_new).or_else(|| maker.question(skill, |_| true));
            turns.extend(question.map(|question| DrillTurn { question, is_again: false }));
        }
        maker.shuffle(turns.make_contiguous());
        Self { turns, scores: Default::default(), marks: Vec::new() }
    }

    /// `None` once the round is over.
    pub(crate) fn turn(&self) -> Option<&DrillTurn> {
        self.turns.front()
    }

    /// Marks the question on show, which stays there until [`Round::go_on`].
    pub(crate) fn mark(&mut self, guess: Guess, time: Duration, progress: &mut Progress) -> bool {
        let Some(DrillTurn { question, is_again }) = self.turn().cloned() else {
            return false;
        };
        let is_right = guess == question.solution.as_guess();
        if is_again {
            return is_right;
        }
        self.marks.push(is_right);
        self.scores[question.skill as usize].count(is_right, time);
        progress.score_mut(question.skill).count(is_right, time);
        if !is_right {
            let soon = self.turns.len().min(1 + QUESTIONS_BEFORE_AGAIN);
            self.turns.insert(soon, DrillTurn { question, is_again: true });
        }
        is_right
    }

    pub(crate) fn go_on(&mut self) {
        self.turns.pop_front();
    }

    pub(crate) fn score(&self, skill: Skill) -> Score {
        self.scores[skill as usize]
    }

    pub(crate) fn total(&self) -> Score {
        self.scores.into_iter().sum()
    }

    pub(crate) fn is_passed(&self) -> bool {
        let total = self.total();
        total.asked > 0 && total.right * ROUND >= total.asked * PASS_MARK
    }
}

/// A skill that is always missed comes up five times as often as one that never is.
fn weak_skill(progress: &Progress, maker: &mut Maker) -> Skill {
    let mut lots = Vec::new();
    for skill in Skill::ALL {
        let missed = 1.0 - progress.score(skill).accuracy().unwrap_or(1.0);
        lots.extend(std::iter::repeat_n(skill, 2 + (missed * 8.0).round() as usize));
    }
    maker.pick(&lots)
}
