//! What a learner can ask for.

use crate::learn::Progress;
use crate::learn::course::COURSE;
use crate::learn::drill::Skill;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LearnAction {
    /// Takes what is selected or typed, rolls, or goes on.
    Go,
    /// Moves through a list, or among answers.
    Step(isize),
    /// Picks an answer, or a term of the glossary, by its place.
    Pick(usize),
    /// A digit could mean an answer's place or its amount, so it is refused.
    Digit,
    Open(Item),
    /// Leaves for the list, or closes the glossary.
    Leave,
    StepBack,
    /// Opens the glossary on what is selected.
    LookUp,
}

/// Each item is a row of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Lesson(usize),
    /// With no skill, it is a mixed round.
    Drill(Option<Skill>),
    Glossary,
    Card,
    Coach,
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

    /// Gives what a learner should do next.
    pub(super) fn next(progress: &Progress) -> Self {
        progress.next_lesson().map_or(Self::Drill(None), Self::Lesson)
    }
}
