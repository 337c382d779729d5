//! A sitting in words.

use crate::player::Player;
use crate::text::counted;

/// How the sitting stands, for the line that Exit leaves in the shell.
pub(crate) fn result(player: &Player) -> String {
    let change = player.profit();
    let standing = match change.cents().signum() {
        1 => format!("up {change}"),
        -1 => format!("down {}", change.abs()),
        _ => "even".to_owned(),
    };
    let sitting = &player.sitting;
    // Only a line bet makes a game, and a table can be played without one.
    let played = match sitting.games() {
        0 => counted(sitting.totals.iter().sum(), "roll"),
        games => counted(games, "game"),
    };
    let dice = if sitting.on_chosen_dice { " on chosen dice" } else { "" };
    let at_stake = match player.table.on_table() {
        stake if stake.is_zero() => String::new(),
        stake => format!(", {stake} of it on the table"),
    };
    format!(
        "{} is {standing} after {played}{dice}, with {}{at_stake}.",
        player.name,
        player.balance()
    )
}
