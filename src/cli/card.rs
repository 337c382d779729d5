//! `craps card`: prints a card to take to a real table.

use std::io::Write;

use anyhow::Result;

use super::output;
use super::shared::SharedOptions;
use crate::engine::Rules;
use crate::learn::card;
use crate::player::Game;
use crate::saves::Store;

pub(super) fn run(shared: &SharedOptions, out: &mut dyn Write) -> Result<()> {
    let rules = shared.rules()?.or_else(last_players_rules).unwrap_or_default();
    output::lines(out, &card::lines(&card::for_table(rules)))
}

fn last_players_rules() -> Option<Rules> {
    let roster = Store::locate().ok()?.roster();
    let player = &roster.saves.first()?.player;
    match player.game {
        Game::Table => Some(*player.table.rules()),
        // The simple game has rules of its own, which no casino has.
        Game::PassLine => player.house,
    }
}
