//! Saving the bets that are up under a name, and putting them up again.

use super::action::{PickerKind, TableAction};
use super::command_line::LAYOUT;
use super::picker::Choice;
use super::screen::TableScreen;
use crate::app::context::Context;
use crate::player::{MAX_LAYOUTS, Name, NamedLayout, Wager};

/// The first layout has this function key, and this digit in their list.
const FIRST_KEY: usize = 5;

impl TableScreen {
    pub(crate) fn layout(&self, slot: usize) -> Option<&NamedLayout> {
        self.seat.player.layouts[slot].as_ref()
    }

    pub(super) fn layout_choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        for (slot, layout) in self.saved_layouts() {
            choices.push(Choice::new(FIRST_KEY + slot, &layout.name, TableAction::PutUp(slot)));
        }
        choices.push(Choice::new(
            's',
            "Save the bets that are up…",
            TableAction::StartLine(LAYOUT),
        ));
        if choices.len() > 1 {
            let delete = TableAction::Open(PickerKind::DeleteLayout);
            choices.push(Choice::new('x', "Delete a layout…", delete));
        }
        choices
    }

    /// These have no keys, so that only Enter or a click deletes.
    pub(super) fn deletion_choices(&self) -> Vec<Choice> {
        let layouts = self.saved_layouts();
        layouts.map(|(slot, it)| Choice::new("", &it.name, TableAction::Delete(slot))).collect()
    }

    pub(super) fn save_layout(&mut self, slot: usize, name: Name, context: &mut Context) {
        context.note(format!("Saved. F{} puts up {name}", FIRST_KEY + slot));
        let player = &mut self.seat.player;
        let wagers = Wager::all_on(&player.table, player.orders.odds);
        player.layouts[slot] = Some(NamedLayout { name, wagers });
        self.seat.save(context);
    }

    pub(super) fn delete_layout(&mut self, slot: usize, context: &mut Context) {
        if let Some(layout) = self.seat.player.layouts[slot].take() {
            context.note(format!("Deleted {}", layout.name));
            self.seat.save(context);
        }
    }

    pub(super) fn put_up(&mut self, slot: usize, context: &mut Context) {
        let Some(layout) = self.layout(slot) else {
            return context.refuse("That key has no layout yet. z saves the bets that are up");
        };
        let mut repeat = self.seat.player.repeat.clone();
        repeat.ask_for_layout(layout, self.seat.table());
        self.make_waiting_bets(repeat, context);
    }

    fn saved_layouts(&self) -> impl Iterator<Item = (usize, &NamedLayout)> {
        (0..MAX_LAYOUTS).filter_map(|slot| Some((slot, self.layout(slot)?)))
    }
}
