//! The pages: whole screens that lie over the game, and leave it untouched.

use super::action::Action;
use super::change_table::ChangeTable;
use super::context::Context;
use super::destination::Destination;
use super::lab::{Lab, StrategyPicker};
use super::learn::Learn;
use super::next::Next;
use super::permission::{Permission, only_if};
use super::plan::PlanScreen;
use super::review::Review;
use super::table::TableScreen;
use super::text_input::{TextInput, Typing};

#[derive(Clone)]
pub(crate) enum Page {
    Record,
    Review(Box<Review>),
    ChangeTable(Box<ChangeTable>),
    /// Its state is the app's [`Lab`], which lasts between visits.
    Lab,
    Strategy(Box<StrategyPicker>),
    Learn(Box<Learn>),
    Plan(Box<PlanScreen>),
}

impl Page {
    pub(super) fn location(&self) -> Destination {
        match self {
            Self::Review(_) => Destination::Review,
            Self::Record => Destination::Record,
            Self::ChangeTable(_) => Destination::ChangeTable,
            Self::Lab => Destination::Lab,
            Self::Plan(_) => Destination::Plan,
            Self::Strategy(_) => Destination::Strategy,
            Self::Learn(learn) => learn.location(),
        }
    }

    /// A lesson, a drill and a watched trial each have a table with play money.
    pub(super) fn table<'a>(&'a self, lab: &'a Lab) -> Option<&'a TableScreen> {
        match self {
            Self::Lab => lab.watching().map(|watching| &watching.replay.at),
            Self::Learn(learn) => learn.table(),
            _ => None,
        }
    }

    pub(super) fn typing(&self, lab: &Lab) -> Option<Typing> {
        match self {
            Self::Lab => lab.is_typing().then_some(Typing::Text),
            Self::Strategy(_) => Some(Typing::Text),
            Self::Review(page) => page.picker.is_some().then_some(Typing::Text),
            Self::Plan(plan) => (!plan.shows_card).then_some(Typing::Amount),
            Self::Learn(learn) => learn.field().map(TextInput::typing),
            _ => None,
        }
    }

    pub(super) fn may(&self, action: Action, lab: &Lab) -> Permission {
        match self {
            Self::Record => only_if(action == Action::Close || action.is_scrolling()),
            Self::ChangeTable(_) => {
                only_if(matches!(action, Action::Close | Action::ChangeTable(_)))
            }
            Self::Lab => lab.may(action),
            Self::Review(page) => page.may(action, lab),
            Self::Strategy(picker) => picker.may(action, &lab.comparison.catalog),
            Self::Learn(learn) => learn.may(action),
            Self::Plan(plan) => match action {
                Action::Plan(action) => plan.may(action),
                Action::Edit(_) => only_if(!plan.shows_card),
                _ => only_if(action == Action::Close),
            },
        }
    }

    pub(super) fn act(&mut self, action: Action, lab: &mut Lab, context: &mut Context) -> Next {
        match (self, action) {
            (Self::ChangeTable(page), Action::ChangeTable(action)) => page.act(action),
            (Self::Review(page), _) => page.act(action, lab, context),
            (Self::Lab, _) => lab.act(action, context),
            (Self::Strategy(picker), _) => picker.act(action, &lab.comparison.catalog),
            (Self::Learn(learn), _) => learn.act(action, context),
            (Self::Plan(plan), Action::Plan(action)) => plan.act(action, context),
            (Self::Plan(plan), Action::Edit(request)) => {
                plan.edit(request, context);
                Next::Stay
            }
            _ => Next::Stay,
        }
    }

    pub(super) fn paste(&mut self, text: &str, lab: &mut Lab, context: &mut Context) {
        match self {
            Self::Lab => lab.paste(text, context),
            Self::Strategy(picker) => picker.list.paste(text),
            Self::Review(page) => page.picker.iter_mut().for_each(|picker| picker.list.paste(text)),
            Self::Learn(learn) => learn.paste(text, context),
            Self::Plan(plan) => plan.paste(text, context),
            _ => {}
        }
    }
}
