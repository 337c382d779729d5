//! The state machine of the full-screen game.
//!
//! It takes [`Action`]s and asks for [`Effect`]s. It knows nothing of drawing, files or the clock.

mod action;
mod change_table;
mod context;
mod door;
mod effect;
mod field;
mod form;
mod lab;
mod learn;
mod menu;
mod message;
mod pass_line;
mod screen;
mod seat;
mod sign_in;
mod table;

pub(crate) use action::{Action, Denied, Direction, Permission, ViewAction};
pub(crate) use change_table::{ChangeTable, ChangeTableAction, TableChoice};
pub(crate) use context::{Context, Setup};
pub(crate) use door::Door;
pub(crate) use effect::{Claim, Effect, Reply, Saved, ShownRoll};
pub(crate) use field::{Field, TooLong};
pub(crate) use form::{Control, FormAction};
pub(crate) use lab::*;
pub(crate) use learn::{
    Activity, Drill, Feedback, Item, Learn, LearnAction, Learning, Lookup, Playing,
};
pub(crate) use menu::Place;
pub(crate) use message::Message;
pub(crate) use pass_line::{Dialog, PassLine, Phase};
pub(crate) use screen::{Overlay, Page, Screen};
pub(crate) use seat::Seat;
pub(crate) use sign_in::{NewSitting, SignIn};
pub(crate) use table::*;

use self::action::{cycled, only_if, unless};
use self::screen::Next;
use crate::engine::Rules;
use crate::files::house;
use crate::player::Game;

pub(crate) struct App {
    pub(crate) screen: Screen,
    pub(crate) page: Option<Page>,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) lab: Lab,
    /// A strategy that waits for a player to sit down at the table.
    engaged: Option<Engagement>,
    pub(crate) context: Context,
    pub(crate) is_exiting: bool,
}

impl App {
    pub(crate) fn new(setup: Setup) -> Self {
        let game = setup.game;
        let mut context = Context::new(setup);
        Self {
            screen: Screen::waiting(game, &mut context),
            page: None,
            overlay: None,
            lab: Lab::default(),
            engaged: None,
            context,
            is_exiting: false,
        }
    }

    pub(crate) fn seat(&self) -> Option<&Seat> {
        self.screen.seat()
    }

    /// Where the player is, as the menu and the header name it.
    pub(crate) fn place(&self) -> Place {
        match (&self.page, self.screen.game()) {
            (Some(page), _) => page.place(),
            (None, Game::PassLine) => Place::PassLine,
            (None, Game::Table) => Place::Table,
        }
    }

    /// The field that keys go into now.
    pub(crate) fn field(&self) -> Option<&Field> {
        match (&self.overlay, &self.page) {
            (None, None) => self.screen.field(),
            (None, Some(Page::Learn(learn))) => learn.field(),
            _ => None,
        }
    }

    /// The casino table that is on show, if one is.
    pub(crate) fn table(&self) -> Option<&AtTable> {
        match (&self.page, &self.screen) {
            (None, Screen::Table(table)) => Some(table),
            (Some(Page::Learn(learn)), _) => learn.table(),
            (Some(Page::Lab), _) => self.lab.watching().map(|watching| &watching.shown.at),
            _ => None,
        }
    }

    /// The one answer to "may I?". Dimming, Tab order, keys, clicks and the key bar all ask here.
    pub(crate) fn may(&self, action: Action) -> Permission {
        let is_blocked = matches!(self.overlay, Some(Overlay::Notice(_)));
        match (action, &self.overlay, &self.page) {
            (Action::EXIT, ..) => Ok(()),
            (Action::Go(place), ..) if !is_blocked => self.may_go(place),
            (Action::SwitchGame, ..) if !is_blocked => self.may_go(self.other_game()),
            (Action::OpenMenu, None | Some(Overlay::Help), _) => Ok(()),
            (_, Some(overlay), _) => overlay.may(action),
            _ if self.is_for_learning(action) => self.may_learn(action),
            _ if self.is_for_lab(action) => self.may_in_lab(action),
            (_, None, Some(page)) => page.may(action),
            (_, None, None) => self.screen.may(action, &self.context),
        }
    }

    /// Does what [`App::may`] allows, and otherwise at most says why not.
    pub(crate) fn act(&mut self, action: Action) {
        match self.may(action) {
            Err(Denied::Quietly) => return,
            Err(Denied::Because(why)) => return self.context.tell(why),
            Ok(()) => self.context.message = None,
        }
        match (action, &self.overlay) {
            (Action::Go(place), _) => self.go(place),
            (Action::SwitchGame, _) => self.go(self.other_game()),
            (Action::OpenMenu, _) => self.overlay = Some(Overlay::Menu(self.place())),
            (Action::MenuStep(step), &Some(Overlay::Menu(place))) => {
                self.overlay = cycled(&Place::MENU, place, step).map(Overlay::Menu);
            }
            (Action::MenuEnter, &Some(Overlay::Menu(place))) => self.act(Action::Go(place)),
            (Action::MenuKey(key), _) => {
                self.overlay = Place::with_key(key).map(Overlay::Menu);
                self.act(Action::MenuEnter);
            }
            (Action::Close, Some(_)) => self.overlay = None,
            (Action::Close, None) => self.page = None,
            _ if self.is_for_learning(action) => self.learn(action),
            _ if self.is_for_lab(action) => self.act_in_lab(action),
            _ => {
                let before = self.glance();
                let next = match &mut self.page {
                    Some(page) => page.act(action),
                    None => self.screen.act(action, &mut self.context),
                };
                self.follow(next);
                self.coach(before);
            }
        }
        self.catch_up();
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.paste_in_lab(text);
        if let (None, Some(Page::Learn(learn))) = (&self.overlay, &mut self.page) {
            learn.paste(text, &mut self.context);
        }
        if self.overlay.is_none() && self.page.is_none() {
            self.context.message = None;
            self.screen.paste(text, &mut self.context);
        }
    }

    /// The oldest effect that has not been carried out.
    pub(crate) fn next_effect(&mut self) -> Option<Effect> {
        self.context.effects.pop_front()
    }

    pub(crate) fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Players(roster) => self.context.roster = roster,
            Reply::Claimed(claim) => {
                // What was said while signing in must not follow the player to the seat.
                self.context.message = None;
                if let Some(form) = self.screen.sign_in_mut() {
                    let next = form.receive(claim, &mut self.context);
                    self.follow(next);
                }
            }
            Reply::Saved(saved) => {
                if saved == Saved::Unlocked && self.context.saved == Saved::Never {
                    self.context.tell(Message::NoLock);
                }
                self.context.saved = saved;
            }
            Reply::Progress(stored) => self.context.learning.receive(stored),
            Reply::Lab(reply) => self.receive_in_lab(reply),
            Reply::Released => {
                if let Saved::Failed(cause) = std::mem::take(&mut self.context.saved) {
                    self.overlay = Some(Overlay::Notice(format!(
                        "The last of that game was not saved ({cause}). \
                         The player's save is as it was before the warning."
                    )));
                }
            }
        }
    }

    /// Gives a failed save one more try, before the player leaves.
    pub(crate) fn save_again(&mut self) {
        if let (Some(seat), Saved::Failed(_)) = (self.screen.seat(), &self.context.saved) {
            seat.save(&mut self.context);
        }
    }

    /// Those of the casino table that the player is at, or would sit down at.
    fn table_rules(&self) -> Rules {
        match &self.screen {
            Screen::Table(at) => *at.seat.table().rules(),
            _ => self.context.house_for(self.seat().map(|seat| &seat.player)),
        }
    }

    fn other_game(&self) -> Place {
        match self.screen.game() {
            Game::PassLine => Place::Table,
            Game::Table => Place::PassLine,
        }
    }

    fn may_go(&self, place: Place) -> Permission {
        let has_stake = self.seat().is_some_and(|seat| seat.player.has_stake());
        let at_stake = match self.screen.game() {
            Game::PassLine => Message::FinishTheGame,
            Game::Table => Message::TakeBetsDown,
        };
        match place {
            Place::PassLine | Place::Table => {
                unless(has_stake && place == self.other_game(), at_stake)
            }
            Place::Lab | Place::Learn | Place::Glossary => Ok(()),
            Place::Strategy => self.may_go(Place::Table),
            Place::ChangeTable => {
                unless(self.seat().is_none(), Message::SignInFirst)?;
                unless(has_stake, at_stake)
            }
            Place::Record => unless(self.seat().is_none(), Message::SignInFirst),
            Place::Help => only_if(self.overlay != Some(Overlay::Help)),
            Place::Exit => Ok(()),
        }
    }

    fn go(&mut self, place: Place) {
        self.overlay = None;
        match place {
            Place::PassLine => self.play(Game::PassLine),
            Place::Table => self.play(Game::Table),
            Place::ChangeTable => {
                let rules = self.context.house_for(self.seat().map(|seat| &seat.player));
                self.page = Some(Page::ChangeTable(Box::new(ChangeTable::new(rules))));
            }
            Place::Record => self.page = Some(Page::Record),
            Place::Help => self.overlay = Some(Overlay::Help),
            Place::Learn | Place::Glossary => self.open_learn(place),
            Place::Lab => self.open_lab(),
            Place::Strategy => self.open_hire(None, None),
            Place::Exit => self.exit(),
        }
    }

    fn play(&mut self, game: Game) {
        self.page = None;
        if game == self.screen.game() {
            return;
        }
        match self.screen.take_seat() {
            Some(mut seat) => {
                seat.move_to(game, self.context.house_for(Some(&seat.player)));
                self.sit(seat);
            }
            None => {
                self.context.ask(Effect::Release);
                self.screen = Screen::waiting(game, &mut self.context);
            }
        }
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Sit(seat) => self.sit(seat),
            Next::SitWithNotice(seat, words) => {
                self.sit(seat);
                self.overlay = Some(Overlay::Notice(words));
            }
            Next::SignOut => {
                self.save_again();
                self.context.ask(Effect::Release);
                self.screen = Screen::signing_in(self.screen.game(), &mut self.context);
            }
            Next::ChangeHouse(rules) => self.change_house(*rules),
            Next::Notice(words) => self.overlay = Some(Overlay::Notice(words)),
            Next::Exit => self.exit(),
        }
    }

    fn sit(&mut self, seat: Box<Seat>) {
        seat.save(&mut self.context);
        if let Some(wanted) = self.context.house
            && seat.player.game == Game::Table
            && wanted != *seat.table().rules()
        {
            let wanted = house::name(&wanted);
            self.context.tell(Message::ResumedUnder { rules: seat.house_name, wanted });
        }
        self.screen = Screen::seated(seat);
        self.catch_up();
    }

    fn change_house(&mut self, rules: Rules) {
        self.page = None;
        // The player has spoken since the flags did.
        self.context.house = None;
        if let Some(mut seat) = self.screen.take_seat() {
            seat.player.house = Some(rules);
            seat.move_to(Game::Table, rules);
            self.context.tell(Message::ChangedOver(seat.house_name));
            self.sit(seat);
        }
    }
}
