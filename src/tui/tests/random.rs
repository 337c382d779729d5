//! Random keys, clicks, pastes and sizes, on every screen.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::app::{Action, Destination};
use crate::engine::{Generator, Money};
use crate::testing::seeded;
use crate::tui::widgets::rolls::NextPay;

#[derive(Clone, Debug)]
enum Step {
    Send(Event),
    Resize(u16, u16),
    Wait(u64),
    /// Opens a place of the menu.
    Visit(Destination),
}

fn any_step() -> impl Strategy<Value = Step> {
    use KeyCode::*;
    let typed = |keys: &str| {
        select(keys.chars().collect::<Vec<_>>())
            .prop_map(|key| Step::Send(Event::Key(key_event(key))))
    };
    let codes = vec![F(1), F(2), F(3), F(5), PageUp, PageDown, Home, Delete];
    let kinds = vec![
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Down(MouseButton::Right),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::Up(MouseButton::Left),
        MouseEventKind::ScrollUp,
        MouseEventKind::Moved,
    ];
    let click = |(kind, column, row)| {
        Step::Send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    };
    let pasted = prop_oneof![".{0,50}", "[0-9]{1,12}", Just("field 7.5\nyo 1".to_owned())];
    prop_oneof![
        30 => typed("\r"),
        20 => typed("     1234567890\u{1b}\u{1b}"),
        15 => typed("\t⇤←→↑↓\u{7f}\u{15}[]-:?李"),
        20 => typed("abcdefghijklmnoprstuvwxyzCEGHILMORSWX"),
        3 => select(codes).prop_map(|code| Step::Send(Event::Key(code.into()))),
        12 => (select(kinds), 0..100_u16, 0..30_u16).prop_map(click),
        2 => pasted.prop_map(|text| Step::Send(Event::Paste(text))),
        3 => (80..170_u16, 24..55_u16).prop_map(|(width, height)| Step::Resize(width, height)),
        6 => (0..1200_u64).prop_map(Step::Wait),
        3 => select(Destination::MENU.to_vec()).prop_map(Step::Visit),
    ]
}

fn on_seed(game: Game, seed: u64) -> Start {
    let mut start = start(game, "");
    start.setup.rolls = DiceSource::Seeded(Generator::new(seed));
    start
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn random_input_keeps_the_game_whole(
        game in select(vec![Game::PassLine, Game::Table]),
        rules in select(vec!["", "game=crapless", "minimum=15 rounding=dollar commission=up-front"]),
        bankroll in select(vec!["20", "500", "999999999999.99"]),
        colours in select(vec![Colours::Rgb, Colours::Sixteen, Colours::None]),
        (is_animated, is_ascii, seed) in any::<(bool, bool, u64)>(),
        steps in prop::collection::vec(any_step(), 0..120),
        (width, height) in (0..90_u16, 0..30_u16),
    ) {
        let mut session = Start { is_animated, ..on_seed(game, seed) }.with_rules(rules).with_bankroll(bankroll);
        session.look(colours, is_ascii);
        for step in steps {
            match step {
                Step::Send(event) => session.send(event),
                Step::Resize(width, height) => session.resize(width, height),
                Step::Wait(milliseconds) => session.wait(milliseconds),
                Step::Visit(place) => {
                    session.ui.act(Action::Go(place), session.now);
                    session.draw()
                }
            };
            let screen = session.screen();
            prop_assert!(!screen.contains(|c: char| c.is_control() && c != '\n'));
            prop_assert!(!is_ascii || screen.is_ascii());
            let app = &session.ui.app;
            if let Screen::PassLine(game) = &app.screen {
                prop_assert!(game.phase().enables(game.focus));
            }
            if let Some(seat) = app.seat() {
                let player = &seat.player;
                let net: Money = player.sitting.bets.iter().map(|(_, results)| results.net).sum();
                prop_assert_eq!(player.profit(), net);
                prop_assert_eq!(player.record.all_bets().net, net);
                prop_assert_eq!(player.record.games, player.sitting.games());
            }
        }
        let is_playable = session.resize(width, height).ui.drawn.is_playable;
        prop_assert_eq!(is_playable, width >= 80 && height >= 24);
    }

    #[test]
    fn next_pays_is_what_the_roll_pays_and_undo_restores_the_table(
        seed: u64,
        turns in prop::collection::vec("[ 1-9xXoOcCHprmlfhies←→↑↓\\[\\]-]{0,8}", 1..8),
    ) {
        let mut session = on_seed(Game::Table, seed).with_bankroll("5000");
        let leave_any_list = |session: &mut Session| {
            if !session.at_table().is_on_felt() {
                session.keys(ESC);
            }
        };
        for keys in turns {
            let before = session.table().clone();
            let balance = session.player().balance();
            leave_any_list(session.keys(&keys));
            prop_assert_eq!(session.keys(&"u".repeat(8)).table(), &before);
            leave_any_list(session.keys(&keys));
            let outlook = NextPay::at(session.table());
            // The undo takes back any waiting bets that the roll let in.
            let player = session.keys("\r").keys("u").player();
            let foretold = outlook[usize::from(player.last_roll.unwrap().total()) - 2];
            prop_assert!(foretold.net == player.balance() - balance || foretold.depends_on_faces);
        }
    }
}
