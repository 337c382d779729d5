//! The one answer to "may I?". Dimming, Tab order, keys, clicks and the key bar all ask here.

use super::{Action, App, Control, Dialog, Field, Overlay, Phase};
use crate::player::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Denied {
    /// It means nothing here.
    Quietly,
    /// It would, but for this.
    Because(&'static str),
}

impl App {
    pub(crate) fn may(&self, action: Action) -> Result<(), Denied> {
        use Action::*;
        let (overlay, is_clear) = (self.overlay.as_ref(), self.overlay.is_none());
        let at = |phase| is_clear && self.phase == phase;
        only_if(match action {
            Press(Control::Exit) => true,
            Press(control) => return only_if(is_clear).and_then(|()| self.allows(control)),
            Submit | Help => is_clear,
            Tab(_) => is_clear && self.phase != Phase::AtTable,
            Edit(_) => self.typing_into().is_some(),
            Scroll(_) | Page(_) => !self.log().is_empty() || overlay.is_some_and(Overlay::is_page),
            Record => is_clear && self.player().is_some(),
            SwitchGame => {
                return only_if(is_clear && self.player().is_some())
                    .and_then(|()| self.may_leave());
            }

            Dismiss => {
                matches!(overlay, Some(Overlay::Dialog(dialog)) if !matches!(dialog, Dialog::NewSitting(_)))
            }
            Confirm => matches!(overlay, Some(Overlay::Dialog(Dialog::NewSitting(_)))),
            Cancel => self.may(Confirm).is_ok() || self.is_typing_command(),
            ClosePage => overlay.is_some_and(Overlay::is_page),

            Recent(_) | PickPlayer(_) => at(Phase::SignIn) && !self.roster.saves.is_empty(),

            WhatIf if at(Phase::AtTable) && !self.has_stake() => {
                return Err(Denied::Because(
                    "Put up some bets first, then ask what they do in the long run",
                ));
            }
            Move(_) | Jump(_) | NextBet(_) | Select(_) | Click(_) | Chip(_) | Deal(..) => {
                at(Phase::AtTable)
            }
            Repeat | Undo | TypeCommand | TypeAmount | WhatIf => at(Phase::AtTable),
            RunCommand | Complete | Recall(_) => self.is_typing_command(),
            SaveStrategy => matches!(overlay, Some(Overlay::WhatIf(_))),
        })
    }

    /// Whether the phase enables a control, whatever may be open on top of it.
    pub(crate) fn allows(&self, control: Control) -> Result<(), Denied> {
        use Control::*;
        only_if(match (self.phase, control) {
            (_, Exit) => true,
            (Phase::NoPlayer, NewPlayer) => true,
            (Phase::SignIn, Name | Bankroll | Play | NewPlayer) => true,
            (Phase::Betting, Bet | Go) => !self.player().is_some_and(Player::is_broke),
            (Phase::Betting, NewPlayer) => true,
            (Phase::AwaitingContinue, Continue) => true,
            (Phase::AtTable, Felt) => true,
            (Phase::AtTable, NewPlayer) => return self.may_leave(),
            _ => false,
        })
    }

    /// The field that keys go into now.
    pub(crate) fn typing_into(&self) -> Option<&Field> {
        match self.overlay {
            None => self.field(self.focus),
            Some(Overlay::CommandLine) => Some(&self.command_line.field),
            Some(_) => None,
        }
    }

    /// Whether every character is text now, so that none can be a hotkey.
    pub(crate) fn takes_any_character(&self) -> bool {
        self.typing_into().is_some() && matches!(self.focus, Control::Name | Control::Felt)
    }

    pub(crate) fn is_typing_command(&self) -> bool {
        matches!(self.overlay, Some(Overlay::CommandLine))
    }

    fn has_stake(&self) -> bool {
        self.player().is_some_and(Player::has_stake)
    }

    fn may_leave(&self) -> Result<(), Denied> {
        match self.phase {
            _ if !self.has_stake() => Ok(()),
            Phase::AtTable => Err(Denied::Because(
                "You can't leave with money at stake: take your bets down, or play them out",
            )),
            _ => {
                Err(Denied::Because("You can't leave with money at stake: finish this game first"))
            }
        }
    }
}

fn only_if(allowed: bool) -> Result<(), Denied> {
    if allowed { Ok(()) } else { Err(Denied::Quietly) }
}
