//! Strategies and the player: at a live table, and made from its bets.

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
fn a_live_strategy_tells_each_move_with_its_line_and_lets_the_player_in() {
    let mut table = table_after("2-2");
    let text =
        "# Note\ncounter n\nif won: n = n + 1\nkeep place 6 1u\nfield 5000\nif profit > 30: stop";
    let mut live = live(text, &table);
    let moves = live.take_turn(&mut table).moves;
    let six = Bet::Place(Point::Six);
    let Play { line, bet, order, refusal, .. } = moves[0];
    assert_eq!((line, bet, order, refusal), (Some(4), six, Order::Add(Money::dollars(12)), None));
    assert!(matches!(
        moves[1],
        Play { line: Some(5), refusal: Some(Refusal::NotEnoughCash { .. }), .. }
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

    let mut copy = Table::new(*table.rules(), Money::MAX_TYPED);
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
fn a_live_strategy_tells_the_stake_after_each_move() {
    let strategy = parsed("keep place 6 12\npress place 6").unwrap();
    let mut table = Table::new(Rules::default(), Money::dollars(100));
    let mut live = LiveStrategy::new(&strategy, &table, Money::dollars(10)).unwrap();
    let moves = live.take_turn(&mut table).moves;
    let stakes: Vec<_> = moves.iter().map(|made| made.table.stake(made.bet)).collect();
    assert_eq!(stakes, [12, 24].map(Money::dollars));
}
