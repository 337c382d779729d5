//! `craps` and `craps table`.

use std::io::{self, Write};

use anyhow::{Result, bail};

use super::shared::Shared;
use crate::app::{App, Saved, Setup};
use crate::engine::Generator;
use crate::lab::strategy::Library;
use crate::learn::coach::Review;
use crate::player::{DiceOrigin, Game};
use crate::saves::Store;
use crate::terminal::Abilities;
use crate::tui::{self, Ui, World};
use crate::wording;

pub(super) fn run(game: Game, shared: &Shared) -> Result<()> {
    run_after(game, shared, |_| {})
}

/// `prepare` takes the app to where the command starts.
pub(super) fn run_after(game: Game, shared: &Shared, prepare: impl FnOnce(&mut App)) -> Result<()> {
    let dice = match (shared.seed, &shared.dice) {
        (Some(_), _) => DiceOrigin::Seeded,
        (_, Some(_)) => DiceOrigin::FromFile,
        (None, None) => DiceOrigin::Fair,
    };
    let mut app =
        App::new(Setup { game, house: shared.rules()?, dice, rolls: shared.dice_source()? });
    let world = World::new((!shared.no_save).then(Store::locate).transpose()?);
    let world = world.with_library(Library::locate());
    app.receive(world.load_progress());
    app.context.learning.generator = Generator::new(shared.seed.unwrap_or_else(rand::random));
    prepare(&mut app);
    let mut abilities = Abilities::of_standard_output();
    abilities.is_ascii |= shared.ascii;

    let mut ui = Ui::new(app, world, abilities, !shared.no_animation);
    let ending = tui::run(&mut ui);
    ui.save_again();
    for outcome in ui.rescue_edits() {
        super::warn(&outcome);
    }
    say_goodbye(&ui.app, abilities.is_ascii);
    match &ui.app.context.saved {
        Saved::Failed(cause) => bail!("the last of this game was not saved: {cause}"),
        _ => ending,
    }
}

/// Leaves the sitting's result in the shell, which may be gone.
fn say_goodbye(app: &App, is_ascii: bool) {
    let Some(seat) = app.seat() else {
        return;
    };
    let saved = match app.context.saved {
        Saved::Safely | Saved::Unlocked => "The game is saved.",
        Saved::Never => "Nothing was saved, as --no-save asks.",
        Saved::Failed(_) => "",
    };
    let mut lines = vec![wording::sitting::result(&seat.player)];
    if let Some(review) = Review::of(&seat.player, &seat.log, &seat.prices) {
        let sentences = [review.cost_and_luck(), review.leak_and_cure()];
        lines.extend(sentences.map(|sentence| textwrap::fill(&sentence, 79)));
    }
    let text = format!("{}\n{saved}", lines.join("\n"));
    let text = if is_ascii { super::ascii::text(&text) } else { text };
    writeln!(io::stdout(), "{}", text.trim_end()).ok();
}
