//! What the app asks of the world, and in which order.

use super::*;
use crate::engine::Money;

#[test]
fn a_roll_is_saved_as_settled_before_it_is_shown() {
    let mut table = seated(Game::Table, "3-4");
    table.act(ADD_CHIP);
    effects(&mut table);
    let pass_line = seated(Game::PassLine, "3-4");
    for (mut app, roll, dollars) in [(table, ROLL, 105), (pass_line, press(Control::Go), 110)] {
        app.act(roll);
        let effects = effects(&mut app);
        let [Effect::NoteRoll(..), Effect::Save(player, _), Effect::Show(_)] = &effects[..] else {
            panic!("{effects:?}");
        };
        assert_eq!(player.balance(), Money::dollars(dollars));
    }
}

#[test]
fn a_bet_and_its_undo_are_each_saved() {
    let mut app = seated(Game::Table, "");
    for (action, dollars) in [(ADD_CHIP, 5), (Action::Table(TableAction::Undo), 0)] {
        app.act(action);
        let effects = effects(&mut app);
        let [Effect::Save(player, _)] = &effects[..] else { panic!("{effects:?}") };
        assert_eq!(player.table.on_table(), Money::dollars(dollars));
    }
}

#[test]
fn a_failed_save_is_tried_again_before_the_name_is_released_and_then_must_be_read() {
    let mut app = seated(Game::Table, "");
    app.receive(Reply::Saved(Saved::Failed("disk full".to_owned())));
    app.act(Action::Table(TableAction::NewPlayer));
    assert!(matches!(effects(&mut app)[..], [Effect::Save(..), Effect::Release, ..]));
    app.receive(Reply::Released);
    assert!(matches!(&app.overlay, Some(Overlay::Notice(text)) if text.contains("disk full")));
    assert_eq!(app.may(Action::Go(Destination::Lab)), Err(Denied::Quietly));
    assert_eq!(app.may(Action::EXIT), Ok(()));
}
