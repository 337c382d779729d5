//! The pages: whole screens that lie over the game, and leave it untouched.

use super::action::only_if;
use super::{
    Action, ChangeTable, Context, Destination, Lab, Learn, Next, Permission, StrategyPicker,
    TableScreen, TextInput, Typing,
};

pub(crate) enum Page {
    Record,
    ChangeTable(Box<ChangeTable>),
    /// Its state is the app's [`Lab`], which lasts between visits.
    Lab,
    Strategy(Box<StrategyPicker>),
    Learn(Box<Learn>),
}

impl Page {
    pub(super) fn location(&self) -> Destination {
        match self {
            Self::Record => Destination::Record,
            Self::ChangeTable(_) => Destination::ChangeTable,
            Self::Lab => Destination::Lab,
            Self::Strategy(_) => Destination::Strategy,
            Self::Learn(learn) => learn.location(),
        }
    }

    /// The page's own table, with play money.
    pub(super) fn table<'a>(&'a self, lab: &'a Lab) -> Option<&'a TableScreen> {
        match self {
            Self::Lab => lab.watching().map(|watching| &watching.shown.at),
            Self::Learn(learn) => learn.table(),
            Self::Record | Self::ChangeTable(_) | Self::Strategy(_) => None,
        }
    }

    pub(super) fn typing(&self, lab: &Lab) -> Option<Typing> {
        match self {
            Self::Lab => lab.is_typing().then_some(Typing::Text),
            Self::Strategy(_) => Some(Typing::Text),
            Self::Learn(learn) => learn.field().map(TextInput::typing),
            Self::Record | Self::ChangeTable(_) => None,
        }
    }

    pub(super) fn may(&self, action: Action, lab: &Lab) -> Permission {
        match self {
            Self::Record => only_if(action == Action::Close || action.is_scrolling()),
            Self::ChangeTable(_) => ChangeTable::may(action),
            Self::Lab => lab.may(action),
            Self::Strategy(picker) => picker.may(action, &lab.catalog),
            Self::Learn(learn) => learn.may(action),
        }
    }

    pub(super) fn act(&mut self, action: Action, lab: &mut Lab, context: &mut Context) -> Next {
        match self {
            Self::Record => Next::Stay,
            Self::ChangeTable(page) => page.act(action),
            Self::Lab => lab.act(action, context),
            Self::Strategy(picker) => picker.act(action, &lab.catalog),
            Self::Learn(learn) => learn.act(action, context),
        }
    }

    pub(super) fn paste(&mut self, text: &str, lab: &mut Lab, context: &mut Context) {
        match self {
            Self::Lab => lab.paste(text, context),
            Self::Strategy(picker) => picker.list.paste(text),
            Self::Learn(learn) => learn.paste(text, context),
            Self::Record | Self::ChangeTable(_) => {}
        }
    }
}
