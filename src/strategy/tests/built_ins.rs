//! The strategies that come with the game.

use super::*;
use crate::sim::{self, Approach, Monitor, Sampling};

#[test]
fn fibonacci_steps_up_one_and_back_two() {
    let text = built_in("fibonacci").unwrap().1;
    let after = |dice| bets_after(text, dice);
    assert_eq!(after("1-1 1-1 1-1 1-1 1-1"), "pass $80");
    assert_eq!(after("1-1 1-1 1-1 1-1 1-1 3-4"), "pass $30");
    assert_eq!(after("1-1 3-4 1-1"), "pass $10");
}

#[test]
fn built_ins_pay_evenly_at_any_unit() {
    let dice = "2-3 3-3 4-5 4-4 3-3 2-3 1-1 4-4 2-3 4-6 3-4";
    for ((name, _), cents) in
        BUILT_IN.iter().flat_map(|it| [500, 700, 750, 1300].map(|cents| (it, cents)))
    {
        let rules = Rules::default().with("odds", "1").unwrap();
        let scenario = Scenario { unit: Money::from_cents(cents), ..Scenario::usual(rules) };
        for end in (3..dice.len()).step_by(4) {
            let table = table_under(scenario, &load(name).unwrap(), &dice[..end]);
            assert!(
                table.bets().all(|(bet, stake)| table.payouts(bet).pays_evenly(stake)),
                "{name} at {cents}"
            );
        }
    }
}

fn long_form(name: &str) -> Strategy {
    let path = format!("{}/tests/strategies/long/{name}.craps", env!("CARGO_MANIFEST_DIR"));
    load(&path).unwrap()
}

fn recorded_means() -> Vec<(String, f64)> {
    let text = include_str!("../../../tests/strategies/long/expected.json");
    let recorded: serde_json::Value = serde_json::from_str(text).unwrap();
    let means = recorded["mean_net"].as_object().unwrap().iter();
    means.map(|(file, mean)| (file.replace(".craps", ""), mean.as_f64().unwrap())).collect()
}

#[test]
fn short_forms_bet_as_the_long_forms_do() {
    let mut dice = crate::engine::Generator::new(1);
    for (name, _) in recorded_means() {
        for bankroll in [150, 1000, 100_000] {
            let scenario = Scenario { bankroll: Money::dollars(bankroll), ..usual() };
            let short = load(&name).unwrap().compile(&scenario).unwrap();
            let long = long_form(&name).compile_whole(&scenario).unwrap();
            for _ in 0..20 {
                let mut games =
                    [TestGame::open(&short, &scenario), TestGame::open(&long, &scenario)];
                for _ in 0..200 {
                    // The long Labouchere has room for only twelve numbers.
                    if name == "labouchere" && games[0].position.memory.lists[0].len() > 12 {
                        break;
                    }
                    assert_eq!(
                        games[0].position.table, games[1].position.table,
                        "{name} from ${bankroll}"
                    );
                    let roll = dice.roll();
                    for game in &mut games {
                        game.throw(roll);
                        game.act(&mut Untracked);
                    }
                }
            }
        }
    }
}

#[test]
fn the_long_forms_give_their_recorded_results() {
    let sampling = Sampling { seed: 1, trials: 5000, threads: 1 };
    for (name, mean) in recorded_means() {
        let experiments = [sim::Experiment::new(long_form(&name), usual())];
        let report = sim::run(&experiments, Approach::Sample(sampling), &Monitor::default());
        let found = report.unwrap().unwrap().results[0].net.mean;
        assert!((found - mean).abs() < 1e-6, "{name}: {found}");
    }
}

#[test]
fn labouchere_goes_on_past_twelve_numbers() {
    let scenario = Scenario { bankroll: Money::dollars(100_000), ..usual() };
    let text = built_in("labouchere").unwrap().1;
    let losses = "1-1 ".repeat(15);
    assert_eq!(bets_under(scenario, text, &losses), "pass $200");
    assert_eq!(bets_under(scenario, text, &format!("{losses} 3-4")), "pass $200");
    assert_eq!(bets_under(scenario, text, "3-4 3-4 1-1"), "pass $60");
}

#[test]
fn the_long_systems_are_short() {
    let lines = |name| built_in(name).unwrap().1.lines().count();
    assert!(lines("double-tap") <= 10 && lines("labouchere") <= 12);
}
