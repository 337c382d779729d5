//! The Learn page: its list, a lesson, a drill, the card, and the glossary over any of them.

use super::action::{Item, LearnAction};
use super::drill::Drill;
use super::lesson::OpenLesson;
use super::lookup::Lookup;
use crate::app::action::Action;
use crate::app::context::{Context, Learning};
use crate::app::destination::Destination;
use crate::app::next::Next;
use crate::app::permission::{Permission, only_if};
use crate::app::selection::cycled;
use crate::app::table::TableScreen;
use crate::app::text_input::{TextInput, TooLong};
use crate::engine::{Bet, ExpectedValues, Rules};
use crate::learn::Progress;
use crate::learn::card::{self, Section};
use crate::learn::course::COURSE;
use crate::learn::drill::Round;
use crate::learn::glossary::{self, Term};

#[derive(Clone)]
pub(crate) enum Activity {
    List,
    Lesson(Box<OpenLesson>),
    Drill(Box<Drill>),
    Card(Vec<Section>),
}

#[derive(Clone)]
pub(crate) struct Learn {
    /// These are for the rules that the player would sit down under.
    pub(crate) values: ExpectedValues,
    pub(crate) selected: Item,
    /// There is none if the page is open only for its glossary.
    pub(crate) activity: Option<Activity>,
    pub(crate) lookup: Option<Lookup>,
}

impl Learn {
    pub(in crate::app) fn new(rules: Rules, progress: &Progress) -> Self {
        Self {
            values: ExpectedValues::new(rules),
            selected: Item::next(progress),
            activity: Some(Activity::List),
            lookup: None,
        }
    }

    pub(in crate::app) fn glossary(rules: Rules, bet: Option<Bet>) -> Self {
        Self {
            values: ExpectedValues::new(rules),
            selected: Item::Glossary,
            activity: None,
            lookup: Some(Lookup::at(bet.and_then(glossary::about))),
        }
    }

    pub(in crate::app) fn location(&self) -> Destination {
        if self.activity.is_some() { Destination::Learn } else { Destination::Glossary }
    }

    /// Gives the activity, unless the glossary lies over it.
    pub(crate) fn on_show(&self) -> Option<&Activity> {
        self.activity.as_ref().filter(|_| self.lookup.is_none())
    }

    /// A lesson has rules of its own.
    pub(crate) fn values_on_show(&self) -> &ExpectedValues {
        match &self.activity {
            Some(Activity::Lesson(lesson)) => &lesson.screen.seat.expected_values,
            _ => &self.values,
        }
    }

    pub(in crate::app) fn table(&self) -> Option<&TableScreen> {
        match self.on_show()? {
            Activity::Lesson(lesson) => Some(&lesson.screen),
            Activity::Drill(drill) => (!drill.is_over()).then_some(&drill.screen),
            Activity::List | Activity::Card(_) => None,
        }
    }

    pub(in crate::app) fn field(&self) -> Option<&TextInput> {
        match (&self.lookup, &self.activity) {
            (Some(lookup), _) => Some(&lookup.field),
            (None, Some(Activity::Lesson(lesson))) => lesson.screen.field(),
            (None, Some(Activity::Drill(drill))) => drill.is_typing().then_some(&drill.field),
            _ => None,
        }
    }

    pub(in crate::app) fn may(&self, action: Action) -> Permission {
        use LearnAction::*;
        match (self.on_show(), action) {
            (_, Action::Edit(_)) => only_if(self.field().is_some()),
            (None, Action::Close) => only_if(self.activity.is_none()),
            (None, Action::Learn(Leave)) => only_if(self.activity.is_some()),
            (None, Action::Learn(Step(_) | Pick(_))) => Ok(()),
            (Some(Activity::List), Action::Close) => Ok(()),
            (Some(Activity::List), Action::Learn(Go | Step(_))) => Ok(()),
            (Some(Activity::List), Action::Learn(Open(item))) => {
                only_if(Item::all().contains(&item))
            }
            (Some(Activity::Lesson(lesson)), _) => lesson.may(action),
            (Some(Activity::Drill(drill)), Action::Learn(action)) => drill.may(action),
            (Some(Activity::Card(_)), Action::Learn(Leave)) => Ok(()),
            (Some(Activity::Card(_)), _) => only_if(action.is_scrolling()),
            _ => only_if(false),
        }
    }

    pub(in crate::app) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        use LearnAction::*;
        match (&mut self.lookup, action) {
            (_, Action::Edit(request)) => self.change_text(context, |field| field.edit(request)),
            (Some(_), Action::Learn(Leave)) => self.lookup = None,
            (Some(lookup), Action::Learn(action)) => lookup.act(action),
            (_, Action::Learn(LookUp)) => self.lookup = Some(Lookup::at(self.term_on_show())),
            (_, Action::Learn(Leave)) => self.leave(context),
            (_, Action::Learn(Open(item))) => return self.open(item, context),
            _ => return self.act_in_activity(action, context),
        }
        Next::Stay
    }

    fn act_in_activity(&mut self, action: Action, context: &mut Context) -> Next {
        use LearnAction::*;
        match (&mut self.activity, action) {
            (Some(Activity::Lesson(lesson)), _) if !lesson.is_over() => lesson.act(action, context),
            (Some(Activity::Lesson(lesson)), _) => {
                let next = lesson.index + 1;
                if next < COURSE.len() {
                    return self.open(Item::Lesson(next), context);
                }
                return Next::Go(Destination::Plan);
            }
            (Some(Activity::Drill(drill)), Action::Learn(action)) if !drill.is_over() => {
                drill.act(action, context);
            }
            (_, Action::Learn(Step(step))) => {
                self.selected = cycled(&Item::all(), self.selected, step);
            }
            // This also starts another round of a drill.
            (_, Action::Learn(Go)) => return self.open(self.selected, context),
            _ => {}
        }
        Next::Stay
    }

    pub(in crate::app) fn paste(&mut self, text: &str, context: &mut Context) {
        self.change_text(context, |field| field.paste(text));
    }

    fn change_text(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut TextInput) -> Result<(), TooLong>,
    ) {
        let result = match (&mut self.lookup, &mut self.activity) {
            (Some(lookup), _) => lookup.search(change),
            (None, Some(Activity::Lesson(lesson))) => {
                lesson.screen.field_mut().map_or(Ok(()), change)
            }
            (None, Some(Activity::Drill(drill))) if drill.is_typing() => change(&mut drill.field),
            _ => Ok(()),
        };
        if let Err(too_long) = result {
            context.refuse(too_long);
        }
    }

    fn open(&mut self, item: Item, context: &mut Context) -> Next {
        self.selected = item;
        match item {
            Item::Lesson(index) => {
                let step = context.learning.progress.bookmark(COURSE[index].name).step;
                let lesson = OpenLesson::new(index, step, context);
                self.activity = Some(Activity::Lesson(Box::new(lesson)));
            }
            Item::Drill(skill) => {
                let Learning { progress, generator, .. } = &mut context.learning;
                match Drill::new(Round::new(skill, &self.values, progress, generator), context) {
                    Some(drill) => self.activity = Some(Activity::Drill(Box::new(drill))),
                    None => context.refuse("This table's limits leave nothing to ask about that"),
                }
            }
            Item::Glossary => self.lookup = Some(Lookup::at(None)),
            Item::Card => {
                self.activity = Some(Activity::Card(card::for_table(*self.values.rules())))
            }
            Item::Coach => context.toggle_coach(),
            Item::Table => return Next::Go(Destination::Table),
        }
        Next::Stay
    }

    fn leave(&mut self, context: &Context) {
        if matches!(&self.activity, Some(Activity::Lesson(lesson)) if lesson.is_over()) {
            self.selected = Item::next(&context.learning.progress);
        }
        self.activity = Some(Activity::List);
    }

    /// Gives the word that a lesson has just brought in, or else the selected bet.
    fn term_on_show(&self) -> Option<&'static Term> {
        let word = match &self.activity {
            Some(Activity::Lesson(lesson)) => lesson.step().and_then(|step| step.terms().next()),
            _ => None,
        };
        word.and_then(glossary::named).or_else(|| glossary::about(self.table()?.selected_bet()))
    }
}
