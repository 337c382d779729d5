//! Either game before a player sits down: an invitation, and then the sign-in form.

use jiff::Timestamp;

use super::context::Context;
use super::effect::{Claim, Effect};
use super::form::{Control, FormAction, Phase};
use super::message::Message;
use super::next::Next;
use super::permission::{Permission, only_if};
use super::seat::Seat;
use super::selection::cycled_index;
use super::text_input::TextInput;
use crate::engine::{MINIMUM_BET, Money};
use crate::player::{Game, Name, Player};
use crate::saves::{Found, Roster, Save};

#[derive(Clone)]
pub(crate) struct SignIn {
    pub(crate) game: Game,
    /// This is `NoPlayer` until the form opens.
    pub(crate) phase: Phase,
    pub(crate) name: TextInput,
    pub(crate) bankroll: TextInput,
    pub(crate) focus: Control,
    pub(crate) question: Option<Box<NewSitting>>,
}

/// Starting again gives up a saved balance, so it waits for a yes.
#[derive(Clone)]
pub(crate) struct NewSitting {
    pub(crate) earlier: Player,
    pub(crate) bankroll: Money,
    now: Timestamp,
}

impl SignIn {
    pub(super) fn new(game: Game, phase: Phase) -> Self {
        Self {
            game,
            phase,
            name: TextInput::for_text(Name::MAX_WIDTH),
            bankroll: TextInput::for_amount(),
            focus: phase.controls()[0],
            question: None,
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.phase == Phase::SignIn
    }

    /// An empty Name field stands for the last player, or for a guest.
    pub(crate) fn suggested_name(roster: &Roster) -> &str {
        roster.saves.first().map_or(Name::GUEST, |save| save.player.name.as_str())
    }

    /// An empty Bankroll field stands for this amount.
    pub(crate) fn suggested_bankroll(&self, context: &Context) -> Money {
        let returning = self.known_player(&context.roster).filter(|player| !player.is_broke());
        returning.map_or(context.default_bankroll(), Player::balance)
    }

    pub(crate) fn known_index(&self, roster: &Roster) -> Option<usize> {
        roster.position(&self.chosen_name(roster)?)
    }

    pub(crate) fn known_player<'a>(&self, roster: &'a Roster) -> Option<&'a Player> {
        Some(&roster.saves[self.known_index(roster)?].player)
    }

    pub(crate) fn field(&self) -> Option<&TextInput> {
        match self.focus {
            _ if self.question.is_some() => None,
            Control::Name => Some(&self.name),
            Control::Bankroll => Some(&self.bankroll),
            _ => None,
        }
    }

    pub(super) fn field_mut(&mut self) -> Option<&mut TextInput> {
        self.field()?;
        Some(if self.focus == Control::Name { &mut self.name } else { &mut self.bankroll })
    }

    pub(super) fn may(&self, action: FormAction, roster: &Roster) -> Permission {
        use FormAction::*;
        only_if(match action {
            Press(Control::Exit) => true,
            _ if self.question.is_some() => matches!(action, Confirm | Cancel),
            Press(control) => self.phase.enables(control),
            Recent(_) | PickPlayer(_) => self.is_open() && !roster.saves.is_empty(),
            _ => matches!(action, Submit | Tab(_)),
        })
    }

    pub(super) fn act(&mut self, action: FormAction, context: &mut Context) -> Next {
        use FormAction::*;
        let roster = &context.roster;
        match action {
            Submit => return self.act(Press(self.focus.submits_to()), context),
            Press(Control::NewPlayer) => return Next::SignOut,
            Press(Control::Exit) => return Next::EXIT,
            Press(Control::Play) => return self.play(context),
            Press(field) => {
                if field == Control::Bankroll && self.name.is_empty() {
                    self.name.set(Self::suggested_name(roster));
                }
                self.focus_on(field);
            }
            Tab(step) => self.focus_on(self.phase.tab_from(self.focus, step)),
            Recent(step) => {
                let current = self.known_index(roster).filter(|_| !self.name.is_empty());
                self.pick(cycled_index(current, step, roster.saves.len()), roster);
            }
            PickPlayer(index) => self.pick(index, roster),
            Confirm | Cancel | Dismiss => match self.question.take() {
                Some(sitting) if action == Confirm => return self.start_again(*sitting, context),
                _ => {
                    self.bankroll.select_all();
                    context.ask(Effect::Release);
                }
            },
        }
        Next::Stay
    }

    /// Goes on from Play, once the name is locked and its save is read.
    pub(super) fn receive(&mut self, claim: Claim, context: &mut Context) -> Next {
        let (name, found, now) = match claim {
            Claim::Granted { name, found, now } => (name, found, now),
            Claim::InUse => {
                let why = "That player is already signed in at another terminal";
                return self.refuse(Control::Name, why, context);
            }
            Claim::Failed(words) => return Next::Notify(words),
        };
        let typed = self.typed_bankroll().ok().flatten();
        let bankroll = typed.unwrap_or(context.default_bankroll());
        let player = Player::new(name, self.game, context.house_for(None), bankroll, now);
        let Save { mut player, log, .. } = match found {
            Found::Nobody => return Next::Sit(Box::new(Seat::new(player, Vec::new())), None),
            Found::SetAside(why) => {
                return Next::Sit(Box::new(Seat::new(player, Vec::new())), Some(why));
            }
            Found::Saved(save) => *save,
        };
        if player.is_broke() {
            self.start_again(NewSitting { earlier: player, bankroll, now }, context)
        } else if typed.is_none() {
            player.move_to(self.game, context.house_for(Some(&player)));
            Next::Sit(Box::new(Seat::new(player, log)), None)
        } else if player.has_stake() {
            context.ask(Effect::Release);
            let why = "A game is still open. Leave Bankroll empty to finish it";
            self.refuse(Control::Bankroll, why, context)
        } else {
            self.question = Some(Box::new(NewSitting { earlier: player, bankroll, now }));
            Next::Stay
        }
    }

    /// Text in a field that takes the focus is selected, so typing never adds to an old entry.
    fn focus_on(&mut self, control: Control) {
        self.focus = control;
        if let Some(field) = self.field_mut() {
            field.select_all();
        }
    }

    fn pick(&mut self, index: usize, roster: &Roster) {
        if let Some(save) = roster.saves.get(index) {
            self.name.set(save.player.name.as_str());
            self.focus_on(Control::Bankroll);
        }
    }

    fn chosen_name(&self, roster: &Roster) -> Option<Name> {
        match self.name.text() {
            "" => Name::new(Self::suggested_name(roster)),
            typed => Name::new(typed),
        }
    }

    fn typed_bankroll(&self) -> Result<Option<Money>, Message> {
        match self.bankroll.amount()? {
            Some(amount) if amount < MINIMUM_BET => {
                Err(format!("The minimum bankroll is {MINIMUM_BET}").into())
            }
            typed => Ok(typed),
        }
    }

    fn play(&mut self, context: &mut Context) -> Next {
        let Some(name) = self.chosen_name(&context.roster) else {
            return self.refuse(Control::Name, "Type a name to play under", context);
        };
        if let Err(why) = self.typed_bankroll() {
            return self.refuse(Control::Bankroll, why, context);
        }
        context.ask(Effect::Claim(name));
        Next::Stay
    }

    fn refuse(&mut self, field: Control, why: impl Into<Message>, context: &mut Context) -> Next {
        self.focus_on(field);
        context.refuse(why);
        Next::Stay
    }

    fn start_again(&self, sitting: NewSitting, context: &Context) -> Next {
        let NewSitting { earlier, bankroll, now } = sitting;
        let house = context.house_for(Some(&earlier));
        let mut player = Player::new(earlier.name.clone(), self.game, house, bankroll, now);
        player.succeed(earlier);
        Next::Sit(Box::new(Seat::new(player, Vec::new())), None)
    }
}
