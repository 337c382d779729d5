//! Choosing a spot on the felt, and a chip to bet there.

use super::action::PickerKind;
use super::screen::{CHIPS, TableScreen};
use super::spot::Spot;
use crate::app::context::Context;
use crate::app::message::Message;
use crate::app::selection::cycled;
use crate::engine::Bet;

impl TableScreen {
    /// Returns the top bet of the selected spot, or else the one that a chip there would make.
    pub(in crate::app) fn selected_bet(&self) -> Bet {
        let table = self.seat.table();
        match self.selected.stakes(table).last() {
            Some(&(bet, _)) => bet,
            None => self.selected.takes_chips_on(table),
        }
    }

    /// Some spots stand for several bets, so a chip there needs a picker.
    pub(crate) fn picker_for_selected(&self) -> Option<PickerKind> {
        match self.selected {
            Spot::Hops => Some(PickerKind::Hops),
            Spot::Bet(Bet::Horn) => Some(PickerKind::Horn),
            Spot::Bet(_) => None,
        }
    }

    pub(super) fn jump(&mut self, spots: &[Spot], context: &mut Context) {
        let table = self.seat.table();
        match cycled(spots, self.selected, 1) {
            Spot::Bet(bet) if !table.rules().offers(bet) => {
                context.message = table.may_bet(bet).err().map(Message::from);
            }
            spot => self.selected = spot,
        }
    }

    /// A number that has no box at this table is a one-roll bet.
    pub(super) fn go_to_number(&mut self, digit: u8, follows_one: bool) {
        let total = match digit {
            0..=2 if follows_one => 10 + digit,
            0 | 1 => 10,
            _ => digit,
        };
        self.has_typed_one = digit == 1 && !follows_one;
        self.selected = match (self.seat.table().rules().point(total), total) {
            (Some(number), _) => Spot::place(number),
            (None, 2) => Spot::Bet(Bet::Two),
            (None, 3) => Spot::Bet(Bet::Three),
            (None, 11) => Spot::Bet(Bet::Eleven),
            (None, 12) => Spot::Bet(Bet::Twelve),
            (None, _) => Spot::Bet(Bet::AnySeven),
        };
    }

    pub(super) fn select_next_bet(&mut self, step: isize) {
        let mut spots = Vec::new();
        for (bet, _) in self.seat.table().bets() {
            if !spots.contains(&Spot::of(bet)) {
                spots.push(Spot::of(bet));
            }
        }
        self.selected = cycled(&spots, self.selected, step);
    }

    /// It stops at both ends, so one key too many never turns $1 into $500.
    pub(super) fn next_chip(&mut self, step: isize) {
        let index = CHIPS.iter().position(|&chip| chip == self.chip).unwrap_or(0);
        let next = index.saturating_add_signed(step).min(CHIPS.len() - 1);
        self.chip = CHIPS[next];
    }
}
