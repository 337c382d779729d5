//! The Learn page: its list, a lesson, a drill, the card, and the glossary over any of them.

mod coaching;
mod drill;
mod lesson;
mod lookup;

pub(crate) use drill::Drill;
pub(crate) use lesson::{Feedback, Playing};
pub(crate) use lookup::Lookup;

use std::time::Instant;

use super::action::{cycled, only_if};
use super::{Action, AtTable, Context, Effect, Field, Message, Permission, Place, ViewAction};
use crate::engine::{Bet, Generator, Prices, Rules};
use crate::learn::Progress;
use crate::learn::card::{self, Section};
use crate::learn::drill::Skill;
use crate::learn::glossary::{self, Term};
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
    ToggleCoach,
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
}

/// What outlasts the page.
pub(crate) struct Learning {
    pub(crate) progress: Progress,
    /// Why progress could not be read or written.
    pub(crate) problem: Option<String>,
    /// For the questions. They never draw on the game's dice.
    pub(crate) generator: Generator,
    /// When the front end took the present action.
    pub(crate) now: Option<Instant>,
}

pub(crate) enum Activity {
    List,
    Lesson(Box<Playing>),
    Drill(Box<Drill>),
    Card(Vec<Section>),
}

pub(crate) struct Learn {
    /// For the rules that the player would sit down under.
    pub(crate) prices: Prices,
    pub(crate) selected: Item,
    /// `None` if the page is open only for its glossary.
    pub(crate) activity: Option<Activity>,
    pub(crate) lookup: Option<Lookup>,
}

impl Item {
    pub(crate) fn all() -> Vec<Self> {
        let mut items: Vec<_> = (0..COURSE.len()).map(Self::Lesson).collect();
        items.push(Self::Drill(None));
        items.extend(Skill::ALL.map(|skill| Self::Drill(Some(skill))));
        items.extend([Self::Glossary, Self::Card, Self::Coach]);
        items
    }

    /// What a learner should do next.
    fn next(progress: &Progress) -> Self {
        progress.next_lesson().map_or(Self::Drill(None), Self::Lesson)
    }
}

impl Default for Learning {
    fn default() -> Self {
        Self {
            progress: Progress::default(),
            problem: None,
            generator: Generator::new(0),
            now: None,
        }
    }
}

impl Learning {
    pub(super) fn receive(&mut self, stored: Result<Progress, String>) {
        self.problem = stored.as_ref().err().cloned();
        if let Ok(progress) = stored {
            self.progress = progress;
        }
    }
}

impl Context {
    fn save_progress(&mut self) {
        self.ask(Effect::SaveProgress(self.learning.progress.clone()));
    }

    fn toggle_coach(&mut self) {
        let is_off = &mut self.learning.progress.is_coach_off;
        *is_off = !*is_off;
        let words = if *is_off { "The coach is off. v turns it on" } else { "The coach is on" };
        self.tell(Message::Did(words.to_owned()));
        self.save_progress();
    }
}

impl Learn {
    pub(super) fn new(rules: Rules, progress: &Progress) -> Self {
        Self {
            prices: Prices::new(rules),
            selected: Item::next(progress),
            activity: Some(Activity::List),
            lookup: None,
        }
    }

    pub(super) fn glossary(rules: Rules, bet: Option<Bet>) -> Self {
        Self {
            prices: Prices::new(rules),
            selected: Item::Glossary,
            activity: None,
            lookup: Some(Lookup::at(bet.and_then(glossary::about))),
        }
    }

    pub(crate) fn place(&self) -> Place {
        if self.activity.is_some() { Place::Learn } else { Place::Glossary }
    }

    /// The activity, unless the glossary lies over it.
    pub(crate) fn on_show(&self) -> Option<&Activity> {
        self.activity.as_ref().filter(|_| self.lookup.is_none())
    }

    /// Those of a lesson are its own.
    pub(crate) fn prices_on_show(&self) -> &Prices {
        match &self.activity {
            Some(Activity::Lesson(playing)) => &playing.at.seat.prices,
            _ => &self.prices,
        }
    }

    pub(super) fn table(&self) -> Option<&AtTable> {
        match self.on_show()? {
            Activity::Lesson(playing) => Some(&playing.at),
            Activity::Drill(drill) => drill.round.turn().map(|_| &drill.at),
            Activity::List | Activity::Card(_) => None,
        }
    }

    pub(super) fn field(&self) -> Option<&Field> {
        match (&self.lookup, &self.activity) {
            (Some(lookup), _) => Some(&lookup.field),
            (None, Some(Activity::Lesson(playing))) => playing.at.field(),
            (None, Some(Activity::Drill(drill))) => drill.is_typing().then_some(&drill.field),
            _ => None,
        }
    }

    pub(super) fn may(&self, action: Action) -> Permission {
        use LearnAction::*;
        match (self.on_show(), action) {
            (_, Action::Edit(_)) => only_if(self.field().is_some()),
            (None, Action::Close) => only_if(self.activity.is_none()),
            (None, Action::Learn(Leave)) => only_if(self.activity.is_some()),
            (None, Action::Learn(Step(_) | Pick(_))) => Ok(()),
            (Some(Activity::List), Action::Close) => Ok(()),
            (Some(Activity::List), Action::Learn(Go | Step(_) | Open(_))) => Ok(()),
            (Some(Activity::Lesson(playing)), _) => playing.may(action),
            (Some(Activity::Drill(drill)), Action::Learn(action)) => drill.may(action),
            (Some(Activity::Card(_)), Action::Learn(Leave)) => Ok(()),
            (
                Some(Activity::Card(_)),
                Action::View(ViewAction::Scroll(_) | ViewAction::Page(_)),
            ) => Ok(()),
            _ => only_if(false),
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        use LearnAction::*;
        match (&mut self.lookup, &mut self.activity, action) {
            (.., Action::Edit(request)) => self.change_text(context, |field| field.edit(request)),
            (Some(_), _, Action::Learn(Leave)) => self.lookup = None,
            (Some(lookup), _, Action::Learn(action)) => lookup.act(action),
            (None, _, Action::Learn(LookUp)) => self.lookup = Some(Lookup::at(self.term_on_show())),
            (None, _, Action::Learn(Leave)) => self.leave(context),
            (None, _, Action::Learn(Open(item))) => self.open(item, context),
            (None, Some(Activity::List), Action::Learn(Go)) => self.open(self.selected, context),
            (None, Some(Activity::List), Action::Learn(Step(step))) => {
                self.selected = cycled(&Item::all(), self.selected, step).unwrap_or(self.selected);
            }
            (None, Some(Activity::Lesson(playing)), _) if playing.step().is_some() => {
                playing.act(action, context);
            }
            (None, Some(Activity::Lesson(playing)), Action::Learn(Go)) => match playing.index + 1 {
                next if next < COURSE.len() => self.open(Item::Lesson(next), context),
                _ => self.leave(context),
            },
            (None, Some(Activity::Drill(drill)), Action::Learn(action)) => match drill.round.turn()
            {
                Some(_) => drill.act(action, context),
                None => self.open(self.selected, context),
            },
            _ => {}
        }
    }

    pub(super) fn paste(&mut self, text: &str, context: &mut Context) {
        self.change_text(context, |field| field.paste(text));
    }

    fn change_text(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Field) -> Result<(), super::TooLong>,
    ) {
        let result = match (&mut self.lookup, &mut self.activity) {
            (Some(lookup), _) => lookup.search(change),
            (None, Some(Activity::Lesson(playing))) => {
                playing.at.field_mut().map_or(Ok(()), change)
            }
            (None, Some(Activity::Drill(drill))) if drill.is_typing() => change(&mut drill.field),
            _ => Ok(()),
        };
        if let Err(too_long) = result {
            context.tell(Message::TooLong(too_long));
        }
    }

    fn open(&mut self, item: Item, context: &mut Context) {
        self.selected = item;
        match item {
            Item::Lesson(index) => {
                let step = context.learning.progress.bookmark(COURSE[index].name).step;
                self.activity =
                    Some(Activity::Lesson(Box::new(Playing::new(index, step, context))));
            }
            Item::Drill(skill) => match Drill::new(skill, &self.prices, context) {
                Some(drill) => self.activity = Some(Activity::Drill(Box::new(drill))),
                None => context
                    .tell(Message::NotNow("This table's limits leave nothing to ask about that")),
            },
            Item::Glossary => self.lookup = Some(Lookup::at(None)),
            Item::Card => {
                self.activity = Some(Activity::Card(card::sections(*self.prices.rules())))
            }
            Item::Coach => context.toggle_coach(),
        }
    }

    fn leave(&mut self, context: &Context) {
        if matches!(&self.activity, Some(Activity::Lesson(playing)) if playing.step().is_none()) {
            self.selected = Item::next(&context.learning.progress);
        }
        self.activity = Some(Activity::List);
    }

    /// The word that a lesson has just brought in, or else the selected bet.
    fn term_on_show(&self) -> Option<&'static Term> {
        let word = match &self.activity {
            Some(Activity::Lesson(playing)) => playing.step().and_then(|step| step.terms().next()),
            _ => None,
        };
        word.and_then(glossary::named).or_else(|| glossary::about(self.table()?.selected_bet()))
    }
}
