//! New Player, Play, and moving between the two games.

use jiff::Timestamp;

use super::felt::Felt;
use super::seat::Seat;
use super::{App, Control, Dialog, Overlay, Phase, cycled};
use crate::engine::{MINIMUM_BET, Money};
use crate::player::{Game, Name, Player};
use crate::saves::{Found, InUse, Save, Slot, Store};

/// A known player's wish to start again, waiting for a yes.
pub(crate) struct NewSitting {
    pub(crate) earlier: Player,
    pub(crate) bankroll: Money,
    slot: Option<Slot>,
}

impl App {
    /// The saved player whose name is in the Name field.
    pub(crate) fn known_player(&self) -> Option<&Player> {
        Some(&self.roster.saves[self.known_index()?].player)
    }

    pub(crate) fn known_index(&self) -> Option<usize> {
        self.roster.position(&Name::new(self.name.text())?)
    }

    pub(super) fn new_player(&mut self) {
        if let Some(cause) = self.save_again() {
            let words = format!(
                "The last of that game was not saved ({cause}). The player's save is as it was before the warning."
            );
            self.open(Overlay::Dialog(Dialog::Notice(words)));
        }
        self.setup.game = self.game();
        self.seat = None;
        [&mut self.name, &mut self.bankroll, &mut self.bet]
            .into_iter()
            .for_each(|field| field.set(""));
        self.log_scroll.offset = 0;
        self.reload_roster();
        self.enter(Phase::SignIn);
    }

    pub(super) fn step_through_recent(&mut self, step: isize) {
        let indices: Vec<_> = (0..self.roster.saves.len()).map(Some).collect();
        if let Some(&Some(index)) = cycled(&indices, &self.known_index(), step) {
            self.pick_player(index);
        }
    }

    pub(super) fn pick_player(&mut self, index: usize) {
        if let Some(save) = self.roster.saves.get(index) {
            self.name.set(save.player.name.as_str());
            self.focus = Control::Bankroll;
        }
    }

    pub(super) fn play(&mut self) {
        let Some(name) = Name::new(self.name.text()) else {
            return self.refuse(Some(Control::Name), "Type a name to play under");
        };
        let is_empty = self.bankroll.text().trim().is_empty();
        let bankroll = match self.bankroll.text().parse() {
            Ok(amount) if amount >= MINIMUM_BET => Some(amount),
            Err(error) if !is_empty => return self.refuse(Some(Control::Bankroll), error),
            Err(_) if self.setup.store.as_ref().is_some_and(|store| store.has(&name)) => None,
            _ => return self.refuse(Some(Control::Bankroll), too_little()),
        };
        match self.setup.store.as_ref().map(|store| store.claim(&name)) {
            None => self.start(name, bankroll, None),
            Some(Ok((slot, Found::Nobody))) => self.start(name, bankroll, Some(slot)),
            Some(Ok((slot, Found::Saved(save)))) => self.welcome_back(*save, bankroll, Some(slot)),
            Some(Ok((slot, Found::SetAside(words)))) => {
                self.start(name, bankroll, Some(slot));
                self.message = None;
                self.reload_roster();
                self.open(Overlay::Dialog(Dialog::Notice(words)));
            }
            Some(Err(refusal)) if refusal.is::<InUse>() => {
                self.refuse(Some(Control::Name), refusal)
            }
            Some(Err(problem)) => self.open(Overlay::Dialog(Dialog::Notice(problem.to_string()))),
        }
    }

    pub(super) fn confirm_new_sitting(&mut self) {
        if let Some(Overlay::Dialog(Dialog::NewSitting(sitting))) = self.overlay.take() {
            self.start_again(*sitting);
        }
    }

    pub(super) fn switch_game(&mut self) {
        let other = if self.game() == Game::Table { Game::PassLine } else { Game::Table };
        if let Some(seat) = self.seat.take() {
            self.sit(seat.moved_to(other, self.setup.house));
        }
    }

    fn welcome_back(
        &mut self,
        Save { mut player, log, .. }: Save,
        bankroll: Option<Money>,
        slot: Option<Slot>,
    ) {
        let beside = Some(Control::Bankroll);
        match bankroll {
            None if player.is_broke() => {
                self.refuse(beside, format!("Only {} is left. {}", player.balance(), too_little()))
            }
            None => {
                player.move_to(self.setup.game, self.setup.house);
                self.sit(Seat::new(player, log, slot));
            }
            Some(_) if player.has_stake() => {
                self.refuse(beside, "A game is still open. Leave Bankroll empty to finish it")
            }
            Some(bankroll) if player.is_broke() => {
                self.start_again(NewSitting { earlier: player, bankroll, slot })
            }
            Some(bankroll) => {
                self.open(Overlay::Dialog(Dialog::NewSitting(
                    NewSitting { earlier: player, bankroll, slot }.into(),
                )));
            }
        }
    }

    fn start(&mut self, name: Name, bankroll: Option<Money>, slot: Option<Slot>) {
        match bankroll {
            Some(bankroll) => self.sit(Seat::new(self.newcomer(name, bankroll), Vec::new(), slot)),
            None => self.refuse(Some(Control::Bankroll), too_little()),
        }
    }

    fn start_again(&mut self, NewSitting { earlier, bankroll, slot }: NewSitting) {
        let mut player = self.newcomer(earlier.name.clone(), bankroll);
        player.succeed(earlier);
        self.sit(Seat::new(player, Vec::new(), slot));
    }

    fn reload_roster(&mut self) {
        self.roster = self.setup.store.as_ref().map(Store::roster).unwrap_or_default();
    }

    fn newcomer(&self, name: Name, bankroll: Money) -> Player {
        Player::new(name, self.setup.game, self.setup.house, bankroll, Timestamp::now())
    }

    fn sit(&mut self, mut seat: Seat) {
        seat.save();
        let player = &seat.player;
        self.name.set(player.name.as_str());
        self.bankroll.set(&player.sitting.bankroll.to_string());
        self.bet.set(&player.last_bet.map(|bet| bet.to_string()).unwrap_or_default());
        self.felt = Felt::default();
        let phase = Phase::of(player);
        self.seat = Some(seat);
        self.enter(phase);
    }
}

fn too_little() -> String {
    format!("The minimum bankroll is {MINIMUM_BET}")
}
