//! What a report says, and how its settings are read.

use unicode_width::UnicodeWidthStr;

use super::{experiment, report, sampled, scenario, strategy, trials, with_goal};
use crate::engine::{Money, Rules};
use crate::sim::report::words::percentage;
use crate::sim::statistics::Basis;
use crate::sim::{self, Approach, Monitor, Report, Sampling, Variation};
use crate::strategy::{Length, Scenario, Settings};
use crate::testing::rolls;

const PRESS_ACROSS: &str = "if point is on: keep each place 1u\nif any place won: press each place";

fn seeded(text: &str, scenario: Scenario, trials: u64, seed: u64) -> Report {
    report(&[text], scenario, Approach::Sample(Sampling { seed, trials, threads: 1 }))
}

fn assert_one_screen(report: &Report) -> String {
    let lines = report.brief_lines(80);
    let text = lines.join("\n");
    assert!(lines.len() <= 24 && lines.iter().all(|line| line.width() <= 80), "{text}");
    text
}

#[test]
fn a_report_opens_with_cost_luck_and_ruin() {
    let verdict = report(&["pass"], scenario(300, 25, 400), Approach::Exact).verdict;
    assert!(verdict[0].starts_with("pass costs $10.47 an hour, or $0.89 a shooter: $3"));
    assert!(verdict[1].starts_with("You end ahead 4"), "{verdict:?}");
    assert_eq!(verdict[2..], ["You lose all your money 32% of the time."]);
}

/// Three losses take $70, and the next bet would be $80.
#[test]
fn each_ending_is_named_with_what_was_left() {
    let dice = rolls(&"1-1 ".repeat(9));
    let ending = |bankroll, maximum: i64| {
        let rules = Rules { maximum: Some(Money::dollars(maximum)), ..Rules::default() };
        let scenario = Scenario { rules, ..scenario(bankroll, 10, 99) };
        report(&["martingale"], scenario, Approach::Dice(&dice)).verdict[2..].join(" ")
    };
    assert_eq!(ending(70, 500), "You lose all your money.");
    assert_eq!(ending(120, 500), "You can't cover the next bet, with $50 left.");
    assert_eq!(ending(1000, 50), "You meet the table's limit, with $930 left.");
}

#[test]
fn a_martingale_seldom_loses_everything() {
    let rules = Rules { maximum: Some(Money::dollars(500)), ..Rules::default() };
    let deep = Scenario { rules, ..scenario(10_000, 10, 200) };
    for approach in [trials(4000, 1), Approach::Exact] {
        let result = &report(&["martingale"], deep, approach).results[0];
        let chances = result.chances;
        assert_eq!((chances.bust, chances.short.chance), (0.0, 0.0));
        assert!((chances.table_limit.chance - 0.38).abs() < 0.03, "{chances:?}");
        assert!(result.verdict()[2].starts_with("You meet the table's limit 3"));
        // Six losses in a row take $630, and each win before them has added $10.
        let left = chances.table_limit.money_left(&deep).unwrap();
        assert!((9370.0..9700.0).contains(&left.as_dollars()), "{left}");
    }
    let usual = sampled("martingale", scenario(1000, 10, 200), 4000);
    let left = usual.chances.short.money_left(&usual.scenario).unwrap();
    assert!(usual.chances.bust < 0.01 && (left.as_dollars() - 474.0).abs() < 15.0, "{left}");
}

#[test]
fn where_rare_evenings_rule_no_cost_is_headlined() {
    for seed in 1..=4 {
        let report = seeded(PRESS_ACROSS, scenario(1000, 10, 200), 2000, seed);
        let result = &report.results[0];
        let opening = "Rare evenings rule the average of test. The median evening nets -$99";
        assert!(report.verdict[0].starts_with(opening), "{:?}", report.verdict);
        assert!(assert_one_screen(&report).contains("each dollar bet"));
        assert!(!result.is_mean_trusted() && result.cost_per_evening() <= 1000.0);
    }
    for name in ["pass-odds", "iron-cross", "martingale"] {
        assert!(!sampled(name, scenario(1000, 10, 200), 2000).is_heavy_tailed(), "{name}");
    }
}

#[test]
fn no_cost_above_the_bankroll_is_headlined() {
    let report = report(&["keep seven 10u"], scenario(200, 10, 200), trials(500, 1));
    assert!(report.results[0].cost_per_hour().unwrap() > 1600.0);
    assert!(!report.verdict[0].contains("an hour"), "{:?}", report.verdict);
    let unlimited = Scenario { rolls: None, ..scenario(30, 10, 1) };
    for seed in 1..=6 {
        let result = &seeded("pass", unlimited, 200, seed).results[0];
        assert!(result.cost_per_evening() <= 30.0);
    }
}

#[test]
fn an_interval_above_zero_is_never_trusted() {
    let report = seeded("martingale", scenario(100_000, 10, 200), 1000, 143);
    let result = &report.results[0];
    assert!(result.net.interval().unwrap().0 > 0.0);
    assert!(!result.is_mean_trusted());
    assert!(result.warnings().last().unwrap().contains("can't be trusted"));

    // A flat bet has no rare results, so here it is the sign alone that tells.
    let results = (1..200).map(sampled_flat);
    let lucky: Vec<_> = results.filter(|result| result.net.interval().unwrap().0 > 0.0).collect();
    assert!(!lucky.is_empty() && lucky.iter().all(|result| !result.is_mean_trusted()));
}

fn sampled_flat(seed: u64) -> sim::Statistics {
    seeded("pass", scenario(1000, 10, 5), 20, seed).results.remove(0)
}

#[test]
fn the_interval_of_the_prediction_holds_the_exact_figure() {
    let scenario = scenario(200, 10, 40);
    let exact = report(&["martingale"], scenario, Approach::Exact).results[0].predicted;
    let mut misses = 0;
    for seed in 1..=20 {
        let result = &seeded("martingale", scenario, 1000, seed).results[0];
        let (low, high) = result.predicted_interval().unwrap();
        assert!(high - low < 0.1 * exact.abs(), "{low} {high}");
        misses += u32::from(!(low..=high).contains(&exact));
    }
    assert!(misses <= 3, "{misses}");
}

#[test]
fn a_noisy_prediction_casts_no_doubt_on_a_certain_loss() {
    let figures = sampled("pass", Scenario { rolls: None, ..scenario(100, 10, 1) }, 2000);
    assert_eq!((figures.net.mean, figures.is_mean_trusted()), (-100.0, true));
}

#[test]
fn a_comparison_leads_with_the_cost_of_the_evening() {
    let brief = "if rolls >= 5: stop\nkeep field 1u";
    let report = report(&["pass", brief], scenario(1000, 10, 100), Approach::Exact);
    // Five field bets lose 1 part in 36 of $50.
    assert!(report.verdict[0].starts_with("An evening costs $1.39 with test and $4."));
    let caution = "test costs less than pass only because it ends sooner";
    assert!(report.warnings[0].starts_with(caution), "{:?}", report.warnings);
    assert_eq!(report.results[0].label.strategy, "pass");
}

#[test]
fn a_line_that_fails_is_named_under_the_headline_with_its_cure() {
    let place_martingale = "counter level = 1\nif place 6 lost: set level = level * 2\n\
        if place 6 won: set level = 1\nkeep place 6 level * 6";
    let cases = [
        ("keep pass 1u\ncome 1u", "Line 2 (`come 1u`) was sometimes refused", "use `keep`"),
        ("keep pass 1u\nodds 2x", "Line 2 (`odds 2x`) adds to its bet", "put `keep` before it"),
        (place_martingale, "Line 4 (`keep place 6 level * 6`) never drops back", "BET to AMOUNT"),
        ("keep pass 1u\nkeep odds 10x", "Line 2 (`keep odds 10x`) was cut down", "write `max`"),
        ("keep pass 1u\nif profit > $900000: stop", "Line 2", "never did anything; check"),
        ("keep pass 40000", "Line 1 (`keep pass 40000`) was sometimes refused", "bring more"),
    ];
    for (text, problem, cure) in cases {
        for approach in [trials(200, 1), Approach::Exact] {
            let report = report(&[text], scenario(100_000, 10, 10), approach);
            let warning = &report.warnings[0];
            assert!(warning.starts_with(problem) && warning.contains(cure), "{warning}");
            let screen = assert_one_screen(&report);
            assert!(screen.split("\n\n").next().unwrap().contains(problem), "{screen}");
        }
    }
    let cured = place_martingale.replace("keep place 6", "place 6 to");
    assert_eq!(sampled(&cured, scenario(100_000, 10, 10), 200).remarks, []);
}

#[test]
fn up_to_three_strategies_fit_one_screen_with_their_warnings() {
    let faulty = format!("keep pass 1u\n{}", "keep field 1\nodds 2x\n".repeat(10));
    let scenario = Scenario { stop_loss: Some(Money::dollars(990)), ..scenario(1000, 10, 50) };
    let texts = ["martingale", PRESS_ACROSS, &faulty];
    for count in 1..=3 {
        for approach in [trials(200, 1), trials(1, 1)] {
            assert_one_screen(&report(&texts[..count], with_goal(scenario, 500), approach));
        }
    }
    let crowded = report(&[&faulty], scenario, trials(200, 1));
    assert!(assert_one_screen(&crowded).contains(" more warnings, and every figure."));
    assert!(crowded.full_lines(80).join("\n").contains("! Line 21 "));
}

#[test]
fn twelve_variations_are_one_ranked_table() {
    let strategies = [strategy("martingale")];
    let variations = ["unit=25,5,10", "maximum=5000,100,200,500"]
        .map(|text| Variation::parse(text, &strategies).unwrap());
    let experiments = sim::experiments(&strategies, Settings::default(), &[], &variations).unwrap();
    let report = sim::run(&experiments, trials(200, 1), &Monitor::default()).unwrap().unwrap();
    let screen = assert_one_screen(&report);
    let rows = screen.split("\n\n").nth(1).unwrap().lines().skip(2);
    let cost = |row: &str| row.split_whitespace().nth(2).unwrap().parse::<Money>().unwrap();
    let costs: Vec<_> = rows.map(cost).collect();
    assert!(costs.len() == 12 && costs.is_sorted(), "{screen}");
    assert!(report.results.iter().map(|it| &it.label).eq(experiments.iter().map(|it| &it.label)));
}

#[test]
fn a_report_fits_its_width() {
    let scenario = with_goal(scenario(1_000_000, 1000, 20), 50_000);
    let mut experiments = vec![experiment("iron-cross", scenario); 9];
    experiments[1].label.strategy = "李/".repeat(40);
    let report = sim::run(&experiments, trials(50, 1), &Monitor::default()).unwrap().unwrap();
    for width in [40, 80, 200] {
        for line in [report.brief_lines(width), report.full_lines(width)].concat() {
            assert!(line.width() <= width, "{width}: {line}");
        }
    }
}

#[test]
fn a_chance_is_never_rounded_to_never_or_always() {
    let texts = [0.0, 1e-9, 0.0005, 0.032, 0.444, 0.9991, 0.999_99, 1.0].map(percentage);
    assert_eq!(
        texts,
        ["0%", "under 0.01%", "0.05%", "3.2%", "44%", "99.91%", "over 99.99%", "100%"]
    );
}

/// Wilson's interval for none of ten, and for half of a hundred.
#[test]
fn chances_have_intervals_even_at_zero() {
    let interval = |trials, chance| {
        let (low, high) = Basis::Sample { trials, rolls: 0 }.interval(chance).unwrap();
        format!("{low:.4} {high:.4}")
    };
    assert_eq!(interval(10, 0.0), "0.0000 0.2775");
    assert_eq!(interval(100, 0.5), "0.4038 0.5962");
}

#[test]
fn hours_are_read_as_people_write_them() {
    for text in ["2.5", "2,5", "2:30", " 2.5 hours", "2.5H"] {
        assert_eq!(Length::parse_hours(text), Ok(Length::Hours(2.5)), "{text}");
    }
    assert_eq!(Length::parse_hours("1,000"), Ok(Length::Hours(1000.0)));
    for text in ["0", "-1", "nan", "inf", "2:75", "2:5", "", "1e9"] {
        assert!(Length::parse_hours(text).is_err(), "{text}");
    }
}

#[test]
fn variations_multiply_in_order_and_defaults_follow_them() {
    let strategies = [strategy("pass"), strategy("field")];
    let variations = ["minimum=5,25", "Stop_Win=none,$50"]
        .map(|text| Variation::parse(text, &strategies).unwrap());
    let experiments = sim::experiments(&strategies, Settings::default(), &[], &variations).unwrap();
    assert_eq!(experiments.len(), 8);
    assert_eq!(experiments[1].label.to_string(), "pass (minimum=5, stop_win=$50)");
    assert_eq!(
        (experiments[1].scenario.unit, experiments[1].scenario.stop_win),
        (Money::dollars(10), Some(Money::dollars(50)))
    );
    assert_eq!(
        (experiments[2].scenario.unit, experiments[2].scenario.stop_win),
        (Money::dollars(25), None)
    );
    assert_eq!(experiments[4].label.strategy, "field");
}
