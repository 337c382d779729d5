//! What a learner can ask for.

use crate::learn::Progress;
use crate::learn::drill::Skill;
use crate::learn::lesson::COURSE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LearnAction {
    /// Takes what is selected or typed, rolls, or goes on.
    Go,
    /// Moves through a list, or among answers.
    Step(isize),
    /// An answer, or a term of the glossary, by its place.
    Pick(usize),
    Open(Item),
    /// Leaves for the list, or closes the glossary.
    Leave,
    StepBack,
    /// Opens the glossary on what is selected.
    LookUp,
}

/// A row of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Lesson(usize),
    /// Of one skill, or of all.
    Drill(Option<Skill>),
    Glossary,
    Card,
    Coach,
    /// Leaves for the casino table.
    Table,
}

impl Item {
    pub(crate) fn all() -> Vec<Self> {
        let mut items: Vec<_> = (0..COURSE.len()).map(Self::Lesson).collect();
        items.push(Self::Drill(None));
        items.extend(Skill::ALL.map(|skill| Self::Drill(Some(skill))));
        items.extend([Self::Glossary, Self::Card, Self::Coach, Self::Table]);
        items
    }

    /// What a learner should do next.
    pub(super) fn next(progress: &Progress) -> Self {
        progress.next_lesson().map_or(Self::Drill(None), Self::Lesson)
    }
}

pub(super) const ANSWER_FIRST: &str = "Choose an answer first: press its letter";
