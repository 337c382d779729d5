//! What is remembered of a learner. The progress file holds it as it is named here.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::drill::Skill;
use super::lesson::COURSE;

/// A longer time is a cup of tea, not a slow answer.
const MAX_ANSWER_LENGTH: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// By name.
    lessons: BTreeMap<String, Bookmark>,
    /// By the name of the skill.
    drills: BTreeMap<String, Score>,
    pub(crate) is_coach_off: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    pub(crate) is_done: bool,
    /// Where to go on from, counted from 0.
    pub(crate) step: usize,
}

/// First tries at some questions.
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
        COURSE.iter().filter(|chapter| self.bookmark(chapter.name).is_done).count()
    }

    /// The first lesson that is not done.
    pub(crate) fn next_lesson(&self) -> Option<usize> {
        COURSE.iter().position(|chapter| !self.bookmark(chapter.name).is_done)
    }

    pub(crate) fn score(&self, skill: Skill) -> Score {
        self.drills.get(skill.name()).copied().unwrap_or_default()
    }

    pub(crate) fn score_mut(&mut self, skill: Skill) -> &mut Score {
        self.drills.entry(skill.name().to_owned()).or_default()
    }

    /// Takes in what another terminal has got further with.
    pub(crate) fn absorb(&mut self, other: Self) {
        for (name, theirs) in other.lessons {
            self.lessons.entry(name).or_insert(theirs).is_done |= theirs.is_done;
        }
        for (name, theirs) in other.drills {
            let ours = self.drills.entry(name).or_default();
            if theirs.asked > ours.asked {
                *ours = theirs;
            }
        }
    }
}

impl Score {
    pub(crate) fn count(&mut self, is_right: bool, time: Duration) {
        let milliseconds = time.min(MAX_ANSWER_LENGTH).as_millis() as u64;
        *self = [*self, Self { asked: 1, right: is_right.into(), milliseconds }].into_iter().sum();
    }

    /// From 0 to 1.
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
