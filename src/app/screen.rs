//! The screens. Each owns its state and its actions, and says where to go next.

use tui_input::InputRequest;

use super::action::only_if;
use super::{
    Action, AtTable, ChangeTable, Context, Door, Effect, Field, Hire, Learn, Message, PassLine,
    Permission, Phase, Place, Seat, SignIn, ViewAction,
};
use crate::engine::Rules;
use crate::player::Game;

/// The game that is being played, or waits under a page.
pub(crate) enum Screen {
    PassLine(Box<PassLine>),
    Door(Door),
    Table(Box<AtTable>),
}

/// A whole screen that lies over the game, and leaves it untouched.
pub(crate) enum Page {
    Record,
    ChangeTable(Box<ChangeTable>),
    /// Its state is in the app, which keeps it between visits.
    Lab,
    Strategy(Box<Hire>),
    Learn(Box<Learn>),
}

/// What lies over both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    /// With the place that is selected.
    Menu(Place),
    Help,
    /// Something about a save, which the player must see.
    Notice(String),
}

/// Where an action leads.
pub(super) enum Next {
    Stay,
    Sit(Box<Seat>),
    SitWithNotice(Box<Seat>, String),
    SignOut,
    ChangeHouse(Box<Rules>),
    Notice(String),
    Exit,
}

impl Screen {
    /// A game with nobody at it yet. The table's sign is that of whoever played last.
    pub(super) fn waiting(game: Game, context: &mut Context) -> Self {
        if game == Game::Table {
            context.ask(Effect::ListPlayers);
        }
        Self::empty(game)
    }

    fn empty(game: Game) -> Self {
        match game {
            Game::PassLine => Self::PassLine(Box::default()),
            Game::Table => Self::Door(Door::CLOSED),
        }
    }

    pub(super) fn signing_in(game: Game, context: &mut Context) -> Self {
        match game {
            Game::PassLine => Self::PassLine(Box::new(PassLine::signing_in(context))),
            Game::Table => Self::Door(Door::SignIn(Box::new(SignIn::new(game, context)))),
        }
    }

    pub(super) fn seated(seat: Box<Seat>) -> Self {
        match seat.player.game {
            Game::PassLine => Self::PassLine(Box::new(PassLine::seated(seat))),
            Game::Table => Self::Table(Box::new(AtTable::new(seat))),
        }
    }

    pub(crate) fn game(&self) -> Game {
        match self {
            Self::PassLine(_) => Game::PassLine,
            Self::Door(_) | Self::Table(_) => Game::Table,
        }
    }

    pub(crate) fn seat(&self) -> Option<&Seat> {
        match self {
            Self::PassLine(game) => game.seat(),
            Self::Door(_) => None,
            Self::Table(table) => Some(&table.seat),
        }
    }

    /// Leaves this screen empty.
    pub(super) fn take_seat(&mut self) -> Option<Box<Seat>> {
        match std::mem::replace(self, Self::empty(self.game())) {
            Self::PassLine(mut game) => game.take_seat(),
            Self::Door(_) => None,
            Self::Table(table) => Some(table.seat),
        }
    }

    pub(super) fn sign_in_mut(&mut self) -> Option<&mut SignIn> {
        match self {
            Self::PassLine(game) => match &mut game.phase {
                Phase::SignIn(form) => Some(form),
                _ => None,
            },
            Self::Door(Door::SignIn(form)) => Some(form),
            _ => None,
        }
    }

    /// The field that keys go into now.
    pub(super) fn field(&self) -> Option<&Field> {
        match self {
            Self::PassLine(game) => game.field(),
            Self::Door(door) => door.sign_in()?.field(),
            Self::Table(table) => table.field(),
        }
    }

    pub(super) fn may(&self, action: Action, context: &Context) -> Permission {
        let has_log = self.seat().is_some_and(|seat| !seat.log.is_empty());
        match (self, action) {
            (Self::PassLine(game), Action::Form(action)) => game.may(action, context),
            (Self::PassLine(game), Action::Edit(request)) => game.may_edit(request),
            (Self::Door(door), Action::Form(action)) => door.may(action, context),
            (Self::Table(table), Action::Table(action)) => table.may(action),
            (Self::Table(table), Action::View(ViewAction::Step(_))) => only_if(table.is_on_felt()),
            (_, Action::View(ViewAction::Scroll(_) | ViewAction::Page(_))) => only_if(has_log),
            (_, Action::Edit(_)) => only_if(self.field().is_some()),
            _ => only_if(false),
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match (self, action) {
            (Self::PassLine(game), Action::Form(action)) => game.act(action, context),
            (Self::Door(door), Action::Form(action)) => door.act(action, context),
            (Self::Table(table), Action::Table(action)) => table.act(action, context),
            (screen, Action::Edit(request)) => screen.edit(request, context),
            _ => Next::Stay,
        }
    }

    /// Puts text into a field, and never submits it.
    pub(super) fn paste(&mut self, text: &str, context: &mut Context) {
        let result = match self {
            Self::Table(table) => table.paste(text, context),
            screen => screen.field_mut().map_or(Ok(()), |field| field.paste(text)),
        };
        if let Err(too_long) = result {
            context.tell(Message::TooLong(too_long));
        }
    }

    fn edit(&mut self, request: InputRequest, context: &mut Context) -> Next {
        if let Some(Err(too_long)) = self.field_mut().map(|field| field.edit(request)) {
            context.tell(Message::TooLong(too_long));
        }
        Next::Stay
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.field()?;
        match self {
            Self::PassLine(game) => Some(game.field_mut()),
            Self::Door(Door::SignIn(form)) => Some(form.field_mut()),
            Self::Door(Door::NoPlayer { .. }) => None,
            Self::Table(table) => table.field_mut(),
        }
    }
}

impl Page {
    pub(crate) fn place(&self) -> Place {
        match self {
            Self::Record => Place::Record,
            Self::ChangeTable(_) => Place::ChangeTable,
            Self::Learn(learn) => learn.place(),
            Self::Lab => Place::Lab,
            Self::Strategy(_) => Place::Strategy,
        }
    }

    pub(super) fn may(&self, action: Action) -> Permission {
        let is_own = match self {
            Self::Record => {
                matches!(action, Action::View(ViewAction::Scroll(_) | ViewAction::Page(_)))
            }
            Self::ChangeTable(_) => matches!(action, Action::ChangeTable(_)),
            // These answer for themselves, with the app's help.
            Self::Learn(_) | Self::Lab | Self::Strategy(_) => false,
        };
        only_if(is_own || action == Action::Close)
    }

    pub(super) fn act(&mut self, action: Action) -> Next {
        match (self, action) {
            (Self::ChangeTable(page), Action::ChangeTable(action)) => page.act(action),
            _ => Next::Stay,
        }
    }
}

impl Overlay {
    pub(super) fn may(&self, action: Action) -> Permission {
        only_if(match (self, action) {
            (_, Action::Close) => true,
            (Self::Menu(_), Action::MenuStep(_) | Action::MenuEnter) => true,
            (Self::Menu(_), Action::MenuKey(key)) => Place::with_key(key).is_some(),
            (Self::Help, Action::View(ViewAction::Scroll(_) | ViewAction::Page(_))) => true,
            _ => false,
        })
    }
}
