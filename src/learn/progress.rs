//! What is remembered of a learner. The progress file holds it as it is named here.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::course::COURSE;
use super::drill::question::Skill;

/// A longer wait is a break, and not a slow answer.
const MAX_ANSWER_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    lessons: BTreeMap<String, Bookmark>,
    drills: BTreeMap<String, Score>,
    pub(crate) is_coach_off: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    pub(crate) is_done: bool,
    /// The lesson goes on from this step, counted from 0.
    pub(crate) step: usize,
}

/// Only first tries are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Score {
    pub(crate) asked: u32,
    pub(crate) right: u32,
    pub(crate) milliseconds: u64,
}

impl Progress {
    pub(crate) fn bookmark(&self, lesson: &str) -> Bookmark {
        self.lessons.get(lesson).copied().unwrap_or_default()
    }

    pub(crate) fn bookmark_mut(&mut self, lesson: &str) -> &mut Bookmark {
        self.lessons.entry(lesson.to_owned()).or_default()
    }

    pub(crate) fn lessons_done(&self) -> usize {
        COURSE.iter().filter(|lesson| self.bookmark(lesson.name).is_done).count()
    }

    pub(crate) fn next_lesson(&self) -> Option<usize> {
        COURSE.iter().position(|lesson| !self.bookmark(lesson.name).is_done)
    }

    pub(crate) fn score(&self, skill: Skill) -> Score {
        self.drills.get(skill.name()).copied().unwrap_or_default()
    }

    pub(crate) fn add_score(&mut self, skill: Skill, score: Score) {
        self.drills.insert(skill.name().to_owned(), [self.score(skill), score].into_iter().sum());
    }

    /// Takes in only what another terminal has changed, so that its stale parts undo nothing.
    pub(crate) fn merge(&mut self, before: &Self, after: &Self) {
        for (name, &bookmark) in &after.lessons {
            if bookmark != before.bookmark(name) {
                let is_done = bookmark.is_done || self.bookmark(name).is_done;
                *self.bookmark_mut(name) = Bookmark { is_done, ..bookmark };
            }
        }
        for skill in
            Skill::ALL.into_iter().filter(|&skill| after.score(skill) != before.score(skill))
        {
            self.add_score(skill, after.score(skill).since(before.score(skill)));
        }
        if after.is_coach_off != before.is_coach_off {
            self.is_coach_off = after.is_coach_off;
        }
    }
}

impl Score {
    pub(crate) fn of_one(is_right: bool, time: Duration) -> Self {
        let milliseconds = time.min(MAX_ANSWER_TIME).as_millis() as u64;
        Self { asked: 1, right: is_right.into(), milliseconds }
    }

    fn since(self, earlier: Self) -> Self {
        Self {
            asked: self.asked.saturating_sub(earlier.asked),
            right: self.right.saturating_sub(earlier.right),
            milliseconds: self.milliseconds.saturating_sub(earlier.milliseconds),
        }
    }

    pub(crate) fn accuracy(self) -> Option<f64> {
        (self.asked > 0).then(|| (f64::from(self.right) / f64::from(self.asked)).min(1.0))
    }

    pub(crate) fn seconds_each(self) -> Option<f64> {
        (self.asked > 0).then(|| self.milliseconds as f64 / 1000.0 / f64::from(self.asked))
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        let mut sum = Self::default();
        for score in scores {
            sum.asked = sum.asked.saturating_add(score.asked);
            sum.right = sum.right.saturating_add(score.right);
            sum.milliseconds = sum.milliseconds.saturating_add(score.milliseconds);
        }
        sum
    }
}
