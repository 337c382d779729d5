//! The player who is signed in, with their log and their save.

use crate::engine::Rules;
use crate::engine::odds::Edges;
use crate::files::house;
use crate::player::{Entry, Game, Player};
use crate::saves::Slot;

pub(super) struct Seat {
    pub(super) player: Player,
    pub(super) log: Vec<Entry>,
    pub(super) edges: Edges,
    pub(super) house_name: &'static str,
    slot: Option<Slot>,
    pub(super) save_failure: Option<String>,
}

impl Seat {
    pub(super) fn new(player: Player, log: Vec<Entry>, slot: Option<Slot>) -> Self {
        let rules = *player.table.rules();
        Self {
            player,
            log,
            edges: Edges::new(rules),
            house_name: house::name(&rules),
            slot,
            save_failure: None,
        }
    }

    /// The same seat at another game or house, unless money is at stake here.
    pub(super) fn moved_to(mut self, game: Game, house: Rules) -> Self {
        self.player.move_to(game, house);
        Self::new(self.player, self.log, self.slot)
    }

    /// Call after every change. A failure is remembered, and play goes on.
    pub(super) fn save(&mut self) {
        if let Some(slot) = &mut self.slot {
            let cause = |error: std::io::Error| {
                error.to_string().split(" (os error").next().map(str::to_lowercase)
            };
            self.save_failure = slot.save(&self.player, &self.log).err().and_then(cause);
        }
    }
}
