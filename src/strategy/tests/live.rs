//! Strategies and the player: at a live table, made from its bets, and kept in a folder.

use std::fs;

use proptest::prelude::{prop_assert_eq, proptest};

use super::*;
use crate::engine::tests::{any_rules, any_steps};
use crate::engine::{Bet, Order, Point, Refusal};
use crate::testing::{play, seeded, table_after};

fn live(text: &str, table: &Table) -> LiveStrategy {
    LiveStrategy::new(&parsed(text).unwrap(), table, Money::dollars(10)).unwrap()
}

fn throw(live: &mut LiveStrategy, table: &mut Table, roll: Roll) -> Played {
    let point = table.point();
    let events = table.roll(roll);
    live.rolled(roll, point, &events);
    live.take_turn(table)
}

#[test]
fn a_pilot_tells_each_move_with_its_line_and_lets_the_player_in() {
    let mut table = table_after("2-2");
    let text =
        "# Note\ncounter n\nif won: n = n + 1\nkeep place 6 1u\nfield 5000\nif profit > 30: stop";
    let mut live = live(text, &table);
    let moves = live.take_turn(&mut table).moves;
    let six = Bet::Place(Point::Six);
    assert_eq!(
        moves[0],
        TurnMove { line: 4, bet: six, order: Order::Add(Money::dollars(12)), refusal: None }
    );
    assert!(matches!(
        moves[1],
        TurnMove { line: 5, refusal: Some(Refusal::NotEnoughCash { .. }), .. }
    ));
    assert_eq!(live.take_turn(&mut table), Played::default());

    play(&mut table, "place 6 12");
    table.buy_in(Money::dollars(500));
    live.bought_in(Money::dollars(500));
    assert!(!throw(&mut live, &mut table, rolls("3-3")[0]).has_quit);
    assert!(throw(&mut live, &mut table, rolls("3-3")[0]).has_quit);
    assert_eq!(live.counters(), [("n".to_owned(), "2".to_owned())]);
}

#[test]
fn a_table_becomes_a_strategy() {
    let table =
        table_after("pass 10; 2-2; odds 25; come 5; 3-3; come 6 max; come 5; hard 8 1; off hard 8");
    let expected = "# Always bet like this.\nkeep pass $10\nkeep odds 2.5x\nkeep hard 8 $1\n\
                    off hard 8\nif come bets < 2: keep come $5\nkeep each come-odds max\n";
    assert_eq!(strategy_from_bets(&table), expected);
}

/// Plays the imitation from an empty table, with dice that lead to the same point and come bets.
fn assert_imitates(table: &Table, side: Bet) {
    let text = strategy_from_bets(table);
    let is_own = |bet: Bet| bet.flat().unwrap_or(bet).origin() == side;
    let own_numbers =
        table.bets().map(|(bet, _)| bet).filter(|&bet| is_own(bet) && bet.has_travelled());
    let mut numbers: Vec<_> = own_numbers.filter_map(Bet::number).collect();
    let free = table.rules().points().iter().copied().find(|point| !numbers.contains(point));
    let Some(point) = table.point().or(free) else { return };
    numbers.retain(|&number| number != point);

    let mut copy = Table::new(*table.rules(), Money::TYPED_LIMIT);
    let mut live = live(&text, &copy);
    live.take_turn(&mut copy);
    let same_on = |copy: &Table, test: &dyn Fn(Bet) -> bool| {
        for bet in table.rules().bets().filter(|&bet| test(bet) && bet.spot() == bet) {
            assert_eq!(copy.stake(bet), table.stake(bet), "{bet} in\n{text}");
            assert_eq!(copy.call_on(bet), table.call_on(bet), "{bet} in\n{text}");
        }
    };
    same_on(&copy, &|bet| !bet.is_line() || matches!(bet, Bet::Pass | Bet::DontPass));
    for number in [point].into_iter().chain(numbers) {
        throw(&mut live, &mut copy, Roll::making(number.total()).next().unwrap());
    }
    same_on(&copy, &|bet| is_own(bet));
    if table.point().is_some() {
        same_on(&copy, &|bet| matches!(bet, Bet::Odds | Bet::DontOdds));
    }
}

#[test]
fn come_bets_keep_their_own_stakes_odds_and_calls() {
    for script in [
        "2-2; come 5; 3-3; come 25; 4-4; come-odds 8 7; come 10; 4-5; come-odds 9 max; on come-odds 9",
        "pass 15; 2-3; odds 7; put 5 20; come-odds 5 20; come 10",
        "dp 10; 3-3; dont-odds 13; dc 10; 2-2; dc 15; dont-come-odds 4 30; off dont-come-odds 4",
    ] {
        assert_imitates(&table_after(script), Bet::Come);
        assert_imitates(&table_after(script), Bet::DontCome);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_imitation_bets_what_was_on_the_table(rules in any_rules(), steps in any_steps()) {
        let mut table = Table::new(rules, Money::dollars(100_000));
        steps.into_iter().for_each(|step| step.play(&mut table));
        prop_assert_eq!(parsed(&strategy_from_bets(&table)).is_ok(), !table.is_empty());
        if !table.is_empty() {
            assert_imitates(&table, Bet::Come);
            assert_imitates(&table, Bet::DontCome);
            let played = live(&strategy_from_bets(&table), &table).take_turn(&mut table.clone());
            prop_assert_eq!(played.moves, []);
        }
    }
}

#[test]
fn a_saved_strategy_is_listed_found_and_never_lost() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::under(home.path());
    let text =
        |name| library::source_in(Some(&library), name).map(|source| source.text().to_owned());
    assert_eq!(library.entries(), []);
    assert_eq!(
        library.save(" Ann's Way ", "# First\npass 5", Overwrite::Never).unwrap(),
        "anns-way"
    );
    assert!(matches!(library.save("ANNS WAY", "", Overwrite::Never), Err(SaveError::Exists(_))));
    assert_eq!(text("Ann's way").unwrap(), "# First\npass 5");
    library.save("anns-way.craps", "# Second\npass 5", Overwrite::Allowed).unwrap();

    fs::write(
        home.path().join("strategies").join("By Hand.CRAPS"),
        "\u{feff}\r\n## Mine\r\npass 5",
    )
    .unwrap();
    fs::write(home.path().join("strategies").join("notes.txt"), "").unwrap();
    assert!(matches!(library.save("by-hand", "", Overwrite::Never), Err(SaveError::Exists(_))));
    let listed: Vec<_> =
        library.entries().into_iter().map(|own| (own.name, own.description)).collect();
    assert_eq!(listed, [("anns-way".into(), "Second".into()), ("By Hand".into(), "Mine".into())]);
    assert!(text("ann-way").unwrap_err().to_string().contains("did you mean `anns-way`?"));
    assert_eq!(fs::read_dir(home.path().join("strategies")).unwrap().count(), 3);
}

#[test]
fn a_stored_strategy_with_a_built_ins_name_is_reached_by_its_ending() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::under(home.path());
    let source = |name: &str| library::source_in(Some(&library), name);
    fs::create_dir(library.folder()).unwrap();
    for &(name, text) in BUILT_IN {
        let file_name = format!("{name}.craps");
        fs::write(library.folder().join(&file_name), "field 5").unwrap();
        let error = source(name).err().unwrap().to_string();
        assert!(error.contains(&format!("`built-in:{name}`")) && error.contains(&file_name));
        assert_eq!(source(&format!("built-in:{name}")).unwrap().text(), text);
        assert_eq!(source(&file_name).unwrap().text(), "field 5");
        assert!(library.entries().iter().any(|own| own.name == file_name));
    }
}

#[test]
fn a_name_that_is_unsafe_or_taken_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::under(home.path());
    for name in [
        "",
        "../up",
        "a/b",
        "a\\b",
        "-x",
        ".hidden",
        "NUL",
        "com1",
        "Iron Cross",
        "a\u{1b}b",
        &"x".repeat(41),
    ] {
        let saved = library.save(name, "pass 5", Overwrite::Allowed);
        assert!(matches!(saved, Err(SaveError::BadName(_))), "{name}");
    }
    assert!(!home.path().join("strategies").exists());
}

#[test]
fn a_pilot_tells_the_stake_after_each_move() {
    let strategy = parsed("keep place 6 12\npress place 6").unwrap();
    let mut table = Table::new(Rules::default(), Money::dollars(100));
    let mut live = LiveStrategy::new(&strategy, &table, Money::dollars(10)).unwrap();
    assert_eq!(live.take_turn(&mut table).stakes, [12, 24].map(Money::dollars));
}
