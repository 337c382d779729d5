//! Exit leaves one line in the shell, which says how the sitting stands.

use crate::player::Player;
use crate::text::counted;

pub(crate) fn result(player: &Player) -> String {
    let profit = player.profit();
    let standing = match profit.cents().signum() {
        1 => format!("up {profit}"),
        -1 => format!("down {}", profit.abs()),
        _ => "even".to_owned(),
    };
    let sitting = &player.sitting;
    // Only a line bet makes a game, and a table can be played without one.
    let played = match sitting.games() {
        0 => counted(sitting.totals.iter().sum(), "roll"),
        games => counted(games, "game"),
    };
    let dice = match (sitting.on_chosen_dice, sitting.on_own_dice) {
        (true, _) => " on chosen dice",
        (_, true) => " on their own dice",
        _ => "",
    };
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
