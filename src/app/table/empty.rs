//! The casino table before anyone has sat down: an invitation, and then the sign-in.

use crate::app::context::Context;
use crate::app::form::{Control, FormAction};
use crate::app::next::Next;
use crate::app::permission::{Permission, only_if};
use crate::app::sign_in::SignIn;
use crate::player::Game;

pub(crate) enum EmptyTable {
    NoPlayer { focus: Control },
    SignIn(Box<SignIn>),
}

impl EmptyTable {
    pub(in crate::app) const WAITING: Self = Self::NoPlayer { focus: Control::NewPlayer };

    pub(crate) fn sign_in(&self) -> Option<&SignIn> {
        match self {
            Self::NoPlayer { .. } => None,
            Self::SignIn(form) => Some(form),
        }
    }

    pub(crate) fn focus(&self) -> Control {
        match self {
            Self::NoPlayer { focus } => *focus,
            Self::SignIn(form) => form.focus,
        }
    }

    pub(in crate::app) fn may(&self, action: FormAction, context: &Context) -> Permission {
        match (self, action) {
            (Self::SignIn(form), _) => form.may(action, &context.roster),
            (_, FormAction::Press(control)) => only_if(is_open_to_anyone(control)),
            _ => only_if(matches!(action, FormAction::Submit | FormAction::Tab(_))),
        }
    }

    pub(in crate::app) fn act(&mut self, action: FormAction, context: &mut Context) -> Next {
        let focus = match self {
            Self::SignIn(form) => return form.act(action, context),
            Self::NoPlayer { focus } => focus,
        };
        match action {
            FormAction::Tab(step) => *focus = focus.tabbed(step, is_open_to_anyone),
            FormAction::Press(Control::Exit) => return Next::EXIT,
            FormAction::Submit if *focus == Control::Exit => return Next::EXIT,
            _ => *self = Self::SignIn(Box::new(SignIn::new(Game::Table, context))),
        }
        Next::Stay
    }
}

fn is_open_to_anyone(control: Control) -> bool {
    matches!(control, Control::NewPlayer | Control::Exit)
}
