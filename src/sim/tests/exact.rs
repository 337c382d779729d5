//! Exact figures, against formulas, each other and samples.

use proptest::prelude::*;
use proptest::sample::select;

use super::{any_plan, computed, experiment, refusal, sampled, scenario, with_goal};
use crate::engine::{Money, Rules};
use crate::files::house;
use crate::sim::exact::{Effort, attempt};
use crate::sim::statistics::Basis;
use crate::sim::statistics::Detail;
use crate::sim::trial::Runner;
use crate::sim::{Approach, Monitor, Statistics};
use crate::strategy;
use crate::strategy::Scenario;
use crate::testing::seeded;

fn unlimited(scenario: Scenario) -> Scenario {
    Scenario { rolls: None, ..scenario }
}

/// Lines that make, change, call and pull bets, at stakes that seldom pay evenly.
fn any_text() -> impl Strategy<Value = String> {
    let bet = select(vec![
        "pass",
        "dont-pass",
        "odds",
        "dont-odds",
        "come",
        "dont-come",
        "each come-odds",
        "each dont-come-odds",
        "place 6",
        "place 5",
        "place point",
        "buy 4",
        "buy 9",
        "lay 10",
        "lay 6",
        "big 8",
        "field",
        "hard 6",
        "hard 10",
        "horn",
        "world",
        "any craps",
        "fire",
        "small",
        "put 6",
    ]);
    let action = select(vec![
        "keep _ $7",
        "keep _ $11.50",
        "keep _ $25",
        "keep _ 1u",
        "keep _ 1u; on _",
        "keep _ $13; if",
        "press _",
        "reduce _ by $1",
        "down _",
        "off _",
        "auto _",
    ]);
    let condition = select(vec![
        "",
        "",
        "",
        "if point is on: ",
        "if point is off: ",
        "if point is 6 or 8: ",
        "if won: ",
        "if profit < 0: ",
    ]);
    let line = (condition, action, bet).prop_map(|(condition, action, bet)| {
        let action = action.replace("; if", "\nif roll is 5 or 6 or 9: down _");
        format!("{condition}{}\n", action.replace('_', bet))
    });
    let base = select(vec![
        "keep pass $11\n",
        "keep come $10\n",
        "keep dont-pass $15\n",
        "keep dont-come $10\n",
    ]);
    (base, prop::collection::vec(line, 1..5))
        .prop_map(|(base, lines)| base.to_owned() + &lines.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 1 << 20, ..seeded(120) })]

    #[test]
    fn the_exact_prediction_equals_the_exact_mean(text in any_text(), scenario in any_plan(), rolls in 1..5_u64) {
        let scenario = Scenario { rolls: Some(rolls), ..scenario };
        // The generator knows neither which bets a table offers nor which can be called.
        let source = crate::files::Source::new("test", &text).unwrap();
        let strategy = strategy::Strategy::parse(&source);
        prop_assume!(strategy.is_ok_and(|strategy| strategy.compile(&scenario).is_ok()));
        let runner = Runner::of(&experiment(&text, scenario)).unwrap();
        let figures = attempt(&runner, Effort::Quick, Detail::Totals, &Monitor::default());
        prop_assume!(figures.is_ok());
        let Statistics { predicted, net, .. } = figures.unwrap().unwrap();
        prop_assert!((predicted - net.mean).abs() < 1e-6, "{predicted} for {}", net.mean);
    }
}

#[test]
fn the_prediction_counts_uneven_payouts_and_bets_that_are_pulled() {
    let tight = Scenario::usual(house::load("tight", "".as_ref()).unwrap());
    let tight = Scenario { rules: tight.rules.with("minimum", "5").unwrap(), ..tight };
    let pulled = "if point is off: keep dont-pass 1u\nif point is 6 or 8: down dont-pass";
    for (text, scenario, mean) in
        [("keep place 6 $5", tight, "-19.45"), (pulled, scenario(1000, 10, 200), "-23.26")]
    {
        let figures = computed(text, scenario);
        assert_eq!([figures.net.mean, figures.predicted].map(|net| format!("{net:.2}")), [mean; 2]);
    }
}

#[test]
fn exact_matches_the_gamblers_ruin_formula() {
    let ratio: f64 = 251.0 / 244.0;
    let reaches = |start, goal| (1.0 - ratio.powi(start)) / (1.0 - ratio.powi(goal));
    let walked = computed("pass", with_goal(scenario(50, 5, 1_000_000_000), 50));
    assert_eq!(format!("{:.6}", walked.chances.stop_win), "0.429756");
    assert!((walked.chances.bust - (1.0 - reaches(10, 20))).abs() < 1e-11);
    assert!(matches!(walked.basis, Basis::Exact { unaccounted } if unaccounted < 1e-9));

    for (bankroll, goal) in [(1000, 1000), (10, 10), (10_000, 5000)] {
        let solved = computed("pass", unlimited(with_goal(scenario(bankroll, 10, 1), goal)));
        let chance = reaches(bankroll as i32 / 10, (bankroll + goal) as i32 / 10);
        assert!((solved.chances.goal / chance - 1.0).abs() < 1e-9, "{bankroll}");
        assert!((solved.chances.ruin() + chance - 1.0).abs() < 1e-9);
        // By Wald's identity, the mean net is the games played times the mean of one.
        let games = solved.rolls / (557.0 / 165.0);
        assert!((solved.net.mean / games + 10.0 * 7.0 / 495.0).abs() < 1e-9);
    }
}

#[test]
fn solving_agrees_with_walking() {
    let close = |one: f64, other: f64| (one - other).abs() < 1e-6;
    // The last has a band too wide to eliminate in.
    for (text, bankroll) in
        [("pass-odds", 100), ("martingale", 150), ("keep pass 1u\nkeep odds $30.01", 60)]
    {
        let scenario = with_goal(scenario(bankroll, 10, 1_000_000), bankroll);
        let walked = computed(text, scenario);
        let solved = computed(text, unlimited(scenario));
        assert!(
            close(walked.net.mean, solved.net.mean) && close(walked.rolls, solved.rolls),
            "{text}"
        );
        assert!(close(walked.chances.ruin(), solved.chances.ruin()), "{text}");
        assert!(close(walked.chances.goal, solved.chances.goal), "{text}");
        assert!(close(solved.predicted, solved.net.mean), "{text}");
    }
}

#[test]
fn exact_gives_the_reference_figures() {
    let one_game = computed("pass-odds", scenario(1000, 10, 1));
    assert!((one_game.rolls - 557.0 / 165.0).abs() < 1e-9);
    let with_odds = "if pass won or pass lost: stop\nkeep pass 1u\nkeep odds max";
    let with_odds = computed(with_odds, scenario(1000, 10, 1000));
    assert_eq!(format!("{:.6}", with_odds.net.sd / 10.0), "4.915632");
    let edge = |figures: Statistics| format!("{:.3}", figures.loss_per_dollar().unwrap() * 100.0);
    assert_eq!(edge(with_odds), "0.374");
    for (text, expected) in [
        ("keep pass 1u", "1.414"),
        ("keep dp 1u", "1.364"),
        ("keep place 6 1u", "1.515"),
        ("keep fire $1", "20.763"),
    ] {
        assert_eq!(edge(computed(text, scenario(100_000, 10, 6))), expected, "{text}");
    }
}

/// A game costs 7/495 of the bet and takes 557/165 rolls, and a shooter takes 1671/196.
#[test]
fn the_line_costs_what_the_textbooks_say() {
    let figures = computed("pass", scenario(10_000, 10, 100));
    let per_roll = 10.0 * 7.0 / 495.0 / (557.0 / 165.0);
    assert!((figures.cost_per_hour().unwrap() - 100.0 * per_roll).abs() < 1e-8);
    assert!((figures.cost_per_shooter().unwrap() - 1671.0 / 196.0 * per_roll).abs() < 1e-8);
}

#[test]
fn sampled_figures_lie_around_the_exact_ones() {
    const TRIALS: u64 = 10_000;
    let scenario = with_goal(scenario(200, 10, 12), 100);
    for &(name, _) in strategy::BUILT_IN {
        let is_offered = |rules| {
            experiment(name, scenario).strategy.compile(&Scenario { rules, ..scenario }).is_ok()
        };
        let houses = [Rules::default(), Rules::default().with("game", "crapless").unwrap()];
        let scenario = Scenario {
            rules: houses.into_iter().find(|&rules| is_offered(rules)).unwrap(),
            ..scenario
        };
        let truth = computed(name, scenario);
        let sample = sampled(name, scenario, TRIALS);
        assert!(
            (sample.net.mean - truth.net.mean).abs() < 2.0 * sample.net.margin.unwrap(),
            "{name}"
        );
        assert!((truth.predicted - truth.net.mean).abs() < 1e-5, "{name}");
        assert!((sample.risked / truth.risked - 1.0).abs() < 0.02, "{name}");
        let chances = |Statistics { chances, .. }| {
            [chances.ahead, chances.bust, chances.stuck(), chances.stop_win, chances.goal]
        };
        for (seen, chance) in chances(sample).into_iter().zip(chances(truth)) {
            let margin = (4.0 * (chance * TRIALS as f64).sqrt() + 1.0) / TRIALS as f64;
            assert!((seen - chance).abs() <= margin, "{name}: {seen} for {chance}");
        }
    }
}

#[test]
fn a_refusal_names_what_multiplied_the_states() {
    let refused = |text, scenario| refusal(text, scenario, Approach::Exact);
    let long = refused("three-point-molly", scenario(1_000_000, 10, 1_000_000));
    assert!(long.contains("over 1,000,000 rolls") && long.contains("its bets lie in"), "{long}");
    assert!(long.contains("drop --exact to sample it"));
    let counting = "counter n\nset n = n * 11 + roll\nif n > 999999999: stop\nkeep pass 1u";
    let counting = refused(counting, scenario(1000, 10, 200));
    assert!(counting.contains("`n` takes"), "{counting}");
    let shares = refused("keep pass cash / 20\nkeep come cash / 50", scenario(1000, 10, 200));
    assert!(shares.contains("line 1 makes its bets follow the cash"), "{shares}");
    let pass = scenario(100, 10, 1);
    assert!(refused("pass", unlimited(pass)).contains("needs a --stop-win"));
    let idle = refused("keep place 6 1u\noff place 6", unlimited(with_goal(pass, 10)));
    assert!(idle.contains("would never end"), "{idle}");
    let far = Scenario { stop_win: Some(Money::dollars(1_000_000_000)), ..unlimited(pass) };
    assert!(refused("pass", far).contains("between the stops: so far the bankroll takes"));
}
