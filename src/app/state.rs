//! The whole state of the game, and the three ways into it: an action, a paste and a reply.

use std::sync::Arc;

use super::action::Action;
use super::context::{Context, Setup};
use super::effect::{Effect, Reply, Saved};
use super::form::Phase;
use super::lab::{Lab, LabEffect};
use super::menu::Menu;
use super::next::Next;
use super::page::Page;
use super::permission::{Denied, Permission, only_if};
use super::screen::Screen;
use super::seat::Seat;
use super::table::{ChosenStrategy, TableScreen};
use super::text_input::{TextInput, Typing};
use crate::plan::{Plan, Way};

/// An overlay covers both the game and any page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    Menu(Menu),
    Help,
    /// A player who leaves the table is asked whether to review the night first.
    OfferReview,
    /// The player must read this about a save before going on.
    Notice(String),
}

impl Overlay {
    fn may(&self, action: Action) -> Permission {
        match (self, action) {
            (Self::Menu(_), Action::Menu(action)) => Menu::may(action),
            (Self::Help, _) if action.is_scrolling() => Ok(()),
            _ => only_if(action == Action::Close),
        }
    }

    fn act(&mut self, action: Action) -> Next {
        match (self, action) {
            (Self::Menu(menu), Action::Menu(action)) => menu.act(action),
            _ => Next::Stay,
        }
    }
}

/// These are the layers as they were at one moment, with whatever was typed in them.
pub(crate) struct Layers(Screen, Option<Page>, Option<Overlay>, Lab);

pub(crate) struct App {
    pub(crate) screen: Screen,
    pub(crate) page: Option<Page>,
    pub(crate) overlay: Option<Overlay>,
    /// It outlives its page, so that going elsewhere loses neither a setting nor an edit.
    pub(crate) lab: Lab,
    /// A strategy or a plan starts when a player sits down at the table.
    pub(crate) waiting_strategy: Option<ChosenStrategy>,
    pub(super) waiting_plan: Option<(Arc<Plan>, Way)>,
    pub(crate) context: Context,
    pub(crate) is_exiting: bool,
}

impl App {
    pub(crate) fn new(setup: Setup) -> Self {
        let game = setup.game;
        let mut context = Context::new(setup);
        context.ask(Effect::ListPlayers);
        Self {
            screen: Screen::empty(game, Phase::NoPlayer),
            page: None,
            overlay: None,
            lab: Lab::default(),
            waiting_strategy: None,
            waiting_plan: None,
            context,
            is_exiting: false,
        }
    }

    pub(crate) fn seat(&self) -> Option<&Seat> {
        self.screen.seat()
    }

    /// Returns the casino table that is on the screen, whether the game's or a page's.
    pub(crate) fn table(&self) -> Option<&TableScreen> {
        match (&self.page, &self.screen) {
            (Some(page), _) => page.table(&self.lab),
            (None, Screen::Table(table)) => Some(table),
            (None, _) => None,
        }
    }

    pub(crate) fn typing(&self) -> Option<Typing> {
        match (&self.overlay, &self.page) {
            (Some(_), _) => None,
            (None, Some(page)) => page.typing(&self.lab),
            (None, None) => self.screen.field().map(TextInput::typing),
        }
    }

    /// This is the one answer to "may I?". Dimming, keys, clicks and the key bar all ask here.
    pub(crate) fn may(&self, action: Action) -> Permission {
        let must_read_notice = matches!(self.overlay, Some(Overlay::Notice(_)));
        match action {
            Action::EXIT => Ok(()),
            Action::Go(destination) if !must_read_notice => self.may_go(destination),
            Action::SwitchGame if !must_read_notice => self.may_go(self.other_game()),
            Action::OpenMenu if matches!(self.overlay, None | Some(Overlay::Help)) => Ok(()),
            _ => match (&self.overlay, &self.page) {
                (Some(overlay), _) => overlay.may(action),
                (None, Some(page)) => page.may(action, &self.lab),
                (None, None) => self.screen.may(action, &self.context),
            },
        }
    }

    /// Does what [`App::may`] allows, and otherwise at most says why not.
    pub(crate) fn act(&mut self, action: Action) {
        match self.may(action) {
            Err(Denied::Quietly) => return,
            Err(Denied::Because(why)) => {
                self.context.clear_status();
                return self.context.refuse(why);
            }
            Ok(()) => self.context.clear_status(),
        }
        let next = match action {
            Action::EXIT => {
                self.overlay = None;
                Next::EXIT
            }
            Action::Go(destination) => Next::Go(destination),
            Action::SwitchGame => Next::Go(self.other_game()),
            Action::OpenMenu => {
                return self.overlay = Some(Overlay::Menu(Menu { selected: self.location() }));
            }
            Action::Close => Next::Close,
            _ => match (&mut self.overlay, &mut self.page) {
                (Some(overlay), _) => overlay.act(action),
                (None, Some(page)) => page.act(action, &mut self.lab, &mut self.context),
                (None, None) => self.screen.act(action, &mut self.context),
            },
        };
        self.follow(next);
    }

    /// Puts text where typing would go, and never submits it.
    pub(crate) fn paste(&mut self, text: &str) {
        if self.overlay.is_some() {
            return;
        }
        self.context.clear_status();
        match &mut self.page {
            Some(page) => page.paste(text, &mut self.lab, &mut self.context),
            None => self.screen.paste(text, &mut self.context),
        }
    }

    pub(crate) fn layers(&self) -> Layers {
        Layers(self.screen.clone(), self.page.clone(), self.overlay.clone(), self.lab.clone())
    }

    /// Takes back the closing of a field. No money may have moved since the layers were kept.
    pub(crate) fn restore(&mut self, layers: Layers) {
        Layers(self.screen, self.page, self.overlay, self.lab) = layers;
        self.context.message = None;
        if self.is_in_lab() {
            // Its work starts again, since an answer may have come meanwhile.
            self.context.ask(Effect::Lab(LabEffect::ListOwn));
        } else if let Some(Page::Plan(plan)) = &mut self.page {
            plan.ask(&mut self.context);
        }
    }

    pub(crate) fn next_effect(&mut self) -> Option<Effect> {
        self.context.effects.pop_front()
    }

    pub(crate) fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Players(roster) => self.context.roster = roster,
            Reply::Claimed(claim) => {
                if let Screen::SignIn(form) = &mut self.screen {
                    let next = form.receive(claim, &mut self.context);
                    self.follow(next);
                }
            }
            Reply::Saved(saved) => {
                if saved == Saved::Unlocked && self.context.saved == Saved::Never {
                    self.context.note(
                        "Saved, but this disk has no locks: play this name in one terminal only",
                    );
                }
                if let Saved::WithoutHistory(cause) = &saved
                    && saved != self.context.saved
                {
                    self.context.note(format!("The game is saved, but not its history: {cause}"));
                }
                self.context.saved = saved;
            }
            Reply::Sitting(sitting) => self.open_review(sitting),
            Reply::Released => {
                if let Saved::Failed(cause) = std::mem::take(&mut self.context.saved) {
                    self.overlay = Some(Overlay::Notice(format!(
                        "The last of that game was not saved ({cause}). \
                         The player's save is as it was before the warning."
                    )));
                }
            }
            Reply::Planned(answer) => {
                if let Some(Page::Plan(screen)) = &mut self.page {
                    screen.receive(answer);
                    if let Some(action) = screen.waiting.take() {
                        self.act(Action::Plan(action));
                    }
                }
            }
            Reply::Progress(stored) => self.context.receive_progress(stored),
            Reply::Lab(reply) => self.lab.receive(reply, self.is_in_lab(), &mut self.context),
        }
    }

    /// Gives a failed save one more try, before the player leaves.
    pub(crate) fn save_again(&mut self) {
        if let (Some(seat), Saved::Failed(_) | Saved::WithoutHistory(_)) =
            (self.screen.seat(), &self.context.saved)
        {
            seat.save(&mut self.context);
        }
    }
}
