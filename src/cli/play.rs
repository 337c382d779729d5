//! `craps` and `craps table`.

use anyhow::{Result, bail};

use super::shared::Shared;
use crate::app::{App, Setup};
use crate::player::Game;
use crate::saves::Store;
use crate::tui;

pub(super) fn run(game: Game, shared: &Shared) -> Result<()> {
    let mut app = App::new(Setup {
        game,
        house: shared.rules()?.unwrap_or_default(),
        dice: shared.dice_source()?,
        store: (!shared.no_save).then(Store::locate).transpose()?,
        animate: !shared.no_animation,
    });
    let ending = tui::run(&mut app);
    match app.save_again() {
        Some(cause) => bail!("the last of this game was not saved: {cause}"),
        None => ending,
    }
}
