//! Where a player may go, and what lies on top.

use super::Destination::*;
use super::*;

fn closed_places(app: &App) -> Vec<Destination> {
    Destination::MENU.into_iter().filter(|&place| app.may(Action::Go(place)).is_err()).collect()
}

#[test]
fn some_places_need_a_player_and_some_need_nothing_at_stake() {
    assert_eq!(closed_places(&started(Game::Table, "")), [ChangeTable, Record, Review]);
    let mut table = seated(Game::Table, "");
    assert_eq!(closed_places(&table), []);
    table.act(ADD_CHIP);
    assert_eq!(closed_places(&table), [PassLine, ChangeTable, OwnDice]);

    let mut pass_line = seated(Game::PassLine, "2-2");
    pass_line.act(press(Control::Go));
    assert_eq!(closed_places(&pass_line), [Table, ChangeTable, OwnDice, Strategy]);
    pass_line.act(Action::SwitchGame);
    assert_eq!(message(&pass_line), "You have money at stake: finish this game first");
    assert_eq!(pass_line.location(), PassLine);
}

#[test]
fn the_game_takes_no_action_under_a_page_or_an_overlay_and_close_lifts_one_at_a_time() {
    let mut app = seated(Game::Table, "3-4");
    app.act(Action::Go(Record));
    app.act(Action::OpenMenu);
    for location in [Record, Table] {
        assert_eq!(app.may(ROLL), Err(Denied::Quietly));
        app.act(Action::Close);
        assert_eq!(app.location(), location);
    }
    assert_eq!(app.may(ROLL), Ok(()));
}
