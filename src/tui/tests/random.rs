use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::app::Outlook;
use crate::engine::{Generator, Money};
use crate::testing::seeded;

fn any_event() -> impl Strategy<Value = Event> {
    let typed = |keys: &str| {
        select(keys.chars().collect::<Vec<_>>()).prop_map(|c| Event::Key(key_event(c)))
    };
    let codes = vec![
        KeyCode::F(1),
        KeyCode::F(2),
        KeyCode::F(3),
        KeyCode::PageUp,
        KeyCode::PageDown,
        KeyCode::Home,
        KeyCode::Delete,
    ];
    let kinds = vec![
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::ScrollUp,
        MouseEventKind::Moved,
    ];
    let click = |(kind, column, row)| {
        Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    };
    prop_oneof![
        30 => typed("\r"),
        20 => typed("     1234567890\u{1b}"),
        20 => typed("\t⇤←→↑↓\u{7f}\u{15}xXoOcCHprumlfh-:an?李"),
        4 => select(codes).prop_map(|code| Event::Key(code.into())),
        4 => (select(kinds), 0..100_u16, 0..30_u16).prop_map(click),
        2 => prop_oneof![".{0,50}", "[0-9]{1,12}", Just("field 7.5\nyo 1".to_owned())].prop_map(Event::Paste),
        2 => (80..170_u16, 24..55_u16).prop_map(|(width, height)| Event::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn random_input_keeps_the_game_whole(
        game in select(vec![Game::PassLine, Game::Table]),
        bankroll in select(vec!["20", "500", "999999999999.99"]),
        (animate, seed) in any::<(bool, u64)>(),
        events in prop::collection::vec(any_event(), 0..150),
        (width, height) in (0..90_u16, 0..30_u16),
    ) {
        let mut session = Session::new(Setup { animate, dice: DiceSource::Seeded(Generator::new(seed)), ..setup(game, "") });
        session.keys(&format!("\rAnn\r{bankroll}\r5"));
        for event in events {
            match event {
                Event::Resize(width, height) => session.resize(width, height),
                event => session.send(event),
            };
            let app = &session.app;
            prop_assert_eq!(app.allows(app.focus), Ok(()));
            prop_assert!(!session.screen().contains(|c: char| c.is_control() && c != '\n'));
            if let Some(player) = app.player() {
                let net: Money = player.record.bets.values().map(|results| results.net).sum();
                prop_assert_eq!((player.balance(), player.change()), (player.sitting.bankroll + net, net));
                prop_assert_eq!(player.record.games, player.sitting.wins + player.sitting.losses);
            }
        }
        prop_assert_eq!(session.resize(width, height).drawn.is_playable, width >= 80 && height >= 24);
    }

    #[test]
    fn the_strip_is_what_the_roll_pays_and_undo_restores_the_table(
        seed: u64,
        turns in prop::collection::vec("[ 1-3689xXoOcCHprmlfh←→↑↓-]{0,8}", 1..12),
    ) {
        let mut session = Session::new(Setup { dice: DiceSource::Seeded(Generator::new(seed)), ..setup(Game::Table, "") });
        session.keys("\rAnn\r5000\r");
        for keys in turns {
            let start = session.table().clone();
            prop_assert_eq!(session.keys(&keys).keys(ESC).keys(&"u".repeat(8)).table(), &start);
            let outlook = Outlook::at(session.keys(&keys).keys(ESC).table());
            let (net, roll) = (session.keys("\r").table().worth() - start.worth(), session.app.dice().unwrap());
            let foretold = outlook[usize::from(roll.total()) - 2];
            prop_assert!(foretold.net == net || foretold.depends_on_faces);
        }
    }
}
