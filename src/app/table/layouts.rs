//! Saving the bets that are up under a name, and putting them up again.

use super::action::{PickerKind, TableAction};
use super::picker::Choice;
use super::screen::{Prompt, TableScreen};
use crate::app::context::Context;
use crate::app::message::Message;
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
        choices.push(Choice::new('s', "Save the bets that are up…", TableAction::AskLayoutName));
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

    /// Finds the layout that a name would replace, or else a free slot.
    pub(crate) fn slot_for(&self, typed: &str) -> Result<(usize, Name), Message> {
        let name = Name::new(typed).ok_or("Type a name for these bets")?;
        let same = self.saved_layouts().find(|(_, layout)| layout.name.key() == name.key());
        let free = (0..MAX_LAYOUTS).find(|&slot| self.layout(slot).is_none());
        let slot = same.map(|(slot, _)| slot).or(free);
        Ok((slot.ok_or("Every key has a layout. Type the name of one to replace it")?, name))
    }

    pub(super) fn save_layout(&mut self, context: &mut Context) {
        let Some(Prompt::LayoutName(field)) = &self.prompt else {
            return;
        };
        let (slot, name) = match self.slot_for(field.text()) {
            Ok(found) => found,
            Err(why) => return context.refuse(why),
        };
        context.note(format!("Saved. F{} puts up {name}", FIRST_KEY + slot));
        let player = &mut self.seat.player;
        let wagers = Wager::all_on(&player.table, player.orders.odds);
        player.layouts[slot] = Some(NamedLayout { name, wagers });
        self.prompt = None;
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
