//! Starts the full-screen game, for `craps`, `table`, `learn` and `lab`, and tidies up after it.

use std::io::{self, Write};

use anyhow::{Result, bail};

use super::ascii;
use super::output::warn;
use super::shared::SharedOptions;
use crate::app::{App, Saved, Setup};

use crate::describe;
use crate::player::{DiceOrigin, Game};
use crate::saves::Store;
use crate::strategy::Library;
use crate::terminal::Abilities;
use crate::tui::{self, Services, Ui};

const GOODBYE_WIDTH: usize = 79;

pub(super) fn run(game: Game, shared: &SharedOptions) -> Result<()> {
    run_after(game, shared, |_| {})
}

/// `prepare` takes the app to where the command starts.
pub(super) fn run_after(
    game: Game,
    shared: &SharedOptions,
    prepare: impl FnOnce(&mut App),
) -> Result<()> {
    let house = shared.rules()?;
    let reason = "this game shows both dice; `craps console` and `craps simulate` take totals";
    let rolls = shared.dice_source(Some(reason))?;
    let mut app = App::new(Setup { game, house, dice: dice_origin(shared), rolls });
    let store = if shared.no_save { None } else { Some(Store::locate()?) };
    let mut services = Services::new(store).with_library(Library::locate());
    app.receive(services.load_progress());
    app.context.learning.generator = shared.generator();
    prepare(&mut app);
    let mut abilities = Abilities::of_standard_output();
    abilities.is_ascii |= shared.ascii;

    let mut ui = Ui::new(app, services, abilities, !shared.no_animation);
    let ending = tui::run(&mut ui);
    ui.save_again();
    for outcome in ui.rescue_edits() {
        warn(&outcome);
    }
    say_goodbye(&ui.app, shared);
    match &ui.app.context.saved {
        Saved::Failed(cause) => bail!("the last of this game was not saved: {cause}"),
        _ => ending,
    }
}

fn dice_origin(shared: &SharedOptions) -> DiceOrigin {
    if shared.seed.is_some() {
        DiceOrigin::Seeded
    } else if shared.dice.is_some() {
        DiceOrigin::FromFile
    } else {
        DiceOrigin::Fair
    }
}

/// Leaves the sitting's result in the shell, which may be gone.
fn say_goodbye(app: &App, shared: &SharedOptions) {
    let Some(seat) = app.seat() else {
        return;
    };
    let saved = match &app.context.saved {
        Saved::Safely | Saved::Unlocked if app.screen.game() == Game::Table => {
            "The game is saved, and `craps history` prints your last sitting.".to_owned()
        }
        Saved::Safely | Saved::Unlocked => "The game is saved.".to_owned(),
        Saved::WithoutHistory(cause) => format!("The game is saved, but not its history: {cause}."),
        Saved::Never => "Nothing was saved, as --no-save asks.".to_owned(),
        Saved::Failed(_) => String::new(),
    };
    let mut sentences = vec![describe::sitting::result(&seat.player)];
    sentences.extend(seat.review(app.context.dice));
    sentences.push(saved);
    let text = textwrap::fill(&sentences.join("\n"), GOODBYE_WIDTH);
    let text = if shared.ascii { ascii::text(&text) } else { text };
    writeln!(io::stdout(), "{}", text.trim_end()).ok();
}
