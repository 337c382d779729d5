//! The state machine alone: actions go in, and effects come out.

mod effects;
mod navigation;
mod phases;

use jiff::Timestamp;

use super::table::{Move, TableAction};
use super::*;
use crate::player::{DiceOrigin, DiceSource, Game};
use crate::saves::Found;
use crate::testing::rolls;

const ADD_CHIP: Action = Action::Table(TableAction::Make(Move::AddChip));
const ROLL: Action = Action::Table(TableAction::Roll);

fn press(control: Control) -> Action {
    Action::Form(FormAction::Press(control))
}

fn started(game: Game, dice: &str) -> App {
    let rolls = DiceSource::File(rolls(dice).into_iter());
    App::new(Setup { game, house: None, dice: DiceOrigin::Fair, rolls })
}

/// A guest sits down with $100. The effects of that are taken already.
fn seated(game: Game, dice: &str) -> App {
    let mut app = started(game, dice);
    app.act(press(Control::NewPlayer));
    enter(&mut app, Control::Bankroll, "100", Control::Play);
    app
}

/// Types into a field, presses a button, and grants any name that the app claims.
fn enter(app: &mut App, field: Control, text: &str, button: Control) {
    app.act(press(field));
    app.paste(text);
    app.act(press(button));
    while let Some(effect) = app.next_effect() {
        if let Effect::Claim(name) = effect {
            let now = Timestamp::UNIX_EPOCH;
            app.receive(Reply::Claimed(Claim::Granted { name, found: Found::Nobody, now }));
        }
    }
}

fn effects(app: &mut App) -> Vec<Effect> {
    std::iter::from_fn(|| app.next_effect()).collect()
}

fn message(app: &App) -> &str {
    app.context.message.as_ref().map_or("", |message| &message.text)
}
