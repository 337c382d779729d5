//! A round of questions, and its score.

use std::collections::VecDeque;
use std::time::Duration;

use super::maker::Maker;
use super::question::{Question, Skill};
use crate::engine::{ExpectedValues, Generator};
use crate::learn::progress::{Progress, Score};

pub(crate) const ROUND_LENGTH: u32 = 10;

/// So many must be right at the first try.
pub(crate) const PASS_MARK: u32 = 8;

/// A miss is asked once more, after so many other questions.
const QUESTIONS_BEFORE_AGAIN: usize = 2;

/// The maker draws again whatever the table refuses, but some tables refuse everything.
const MAX_TRIES: usize = 60;

#[derive(Clone)]
pub(crate) struct Round {
    /// The first is on show. The flag marks a miss that has come back, which is not scored.
    questions: VecDeque<(Question, bool)>,
    /// Each first try has a score of its own.
    pub(crate) marks: Vec<(Skill, Score)>,
}

impl Round {
    /// With no skill given it asks about each, and then most about the weakest.
    /// It is shorter, or empty, where the table's limits leave little to ask.
    pub(crate) fn new(
        only: Option<Skill>,
        values: &ExpectedValues,
        progress: &Progress,
        generator: &mut Generator,
    ) -> Self {
        let mut maker = Maker { values, generator };
        let mut questions = Vec::new();
        for index in 0..ROUND_LENGTH as usize {
            let in_turn = Skill::ALL.get(index).copied();
            let skill = only.or(in_turn).unwrap_or_else(|| weak_skill(progress, &mut maker));
            let is_new = |new: &Question| !questions.iter().any(|old| new.is_like(old));
            let new = (0..MAX_TRIES).filter_map(|_| maker.question(skill)).find(is_new);
            questions.extend(new.or_else(|| (0..MAX_TRIES).find_map(|_| maker.question(skill))));
        }
        maker.shuffle(&mut questions);
        let questions = questions.into_iter().map(|question| (question, false)).collect();
        Self { questions, marks: Vec::new() }
    }

    /// Gives `None` once the round is over.
    pub(crate) fn question(&self) -> Option<&Question> {
        self.questions.front().map(|(question, _)| question)
    }

    pub(crate) fn is_second_try(&self) -> bool {
        matches!(self.questions.front(), Some((_, true)))
    }

    /// Marks the question on show, which stays there until [`Round::go_on`].
    pub(crate) fn mark(&mut self, guess: &str, time: Duration, progress: &mut Progress) {
        let Some((question, false)) = self.questions.front().cloned() else {
            return;
        };
        let score = Score::of_one(guess == question.answer, time);
        self.marks.push((question.skill, score));
        progress.add_score(question.skill, score);
        if guess != question.answer {
            let soon = self.questions.len().min(1 + QUESTIONS_BEFORE_AGAIN);
            self.questions.insert(soon, (question, true));
        }
    }

    pub(crate) fn go_on(&mut self) {
        self.questions.pop_front();
    }

    /// Gives the score in one skill, or in all.
    pub(crate) fn score(&self, only: Option<Skill>) -> Score {
        let marks = self.marks.iter().filter(|(skill, _)| only.is_none_or(|only| only == *skill));
        marks.map(|&(_, score)| score).sum()
    }

    pub(crate) fn is_passed(&self) -> bool {
        let total = self.score(None);
        total.asked > 0 && total.right * ROUND_LENGTH >= total.asked * PASS_MARK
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
