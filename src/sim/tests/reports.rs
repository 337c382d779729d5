//! What a report says, and how its settings are read.

use unicode_width::UnicodeWidthStr;

use super::{report, scenario, strategy, trials, with_goal};
use crate::engine::Money;
use crate::sim::report::percentage;
use crate::sim::{self, Approach, Basis, Variation};
use crate::strategy;
use crate::strategy::{Length, Settings};

#[test]
fn a_report_opens_with_cost_luck_and_ruin() {
    let opening = report(&["pass"], scenario(300, 25, 400), Approach::Exact).opening();
    assert_eq!(opening[0], "pass costs $10.47 an hour, or $0.89 a shooter.");
    assert!(opening[1].starts_with("You end ahead 4"), "{opening:?}");
    assert_eq!(opening[2], "You go broke 32% of the time.");
}

#[test]
fn a_rare_ruin_that_no_trial_met_makes_no_winner() {
    let with_recovery = "counter level = 1\ncounter games\nif pass lost: set level = level * 2\n\
        if pass won: set level = 1; set games = games + 1\nif games = 10: stop\nkeep pass level units";
    let report = report(&["pass", with_recovery], scenario(1_000_000_000, 10, 200), trials(300, 1));
    assert!(report.figures[1].net.interval().unwrap().0 > 0.0);
    let findings = report.findings().join("\n");
    for finding in ["test came out ahead by luck", "of test can't be trusted", "go by the cost"] {
        assert!(findings.contains(finding), "{findings}");
    }
    assert!(!findings.contains("of pass can't be trusted"), "{findings}");
}

#[test]
fn a_noisy_prediction_casts_no_doubt_on_a_certain_loss() {
    let scenario = strategy::Scenario { rolls: None, ..scenario(100, 10, 1) };
    let figures = report(&["pass"], scenario, trials(2000, 1)).figures.remove(0);
    assert_eq!((figures.net.mean, figures.is_misleading()), (-100.0, false));
}

#[test]
fn pulling_a_dont_bet_is_clearly_worse() {
    let pulled = "if point is off: keep dont-pass 1u\nif point is 6 or 8: down dont-pass";
    let findings =
        report(&["dont-pass", pulled], scenario(1000, 10, 200), trials(5000, 1)).findings();
    assert!(findings[0].ends_with("less than dont-pass on average."), "{findings:?}");
}

#[test]
fn a_report_mentions_idle_lines_and_bets_that_were_cut() {
    let text = "keep pass 1u\nkeep odds 10x\nif profit > $9000: stop";
    for approach in [trials(100, 1), Approach::Exact] {
        let findings = report(&[text], scenario(1000, 10, 10), approach).findings().join("\n");
        assert!(findings.contains("line 2") && findings.contains("odds limit"), "{findings}");
        assert!(findings.contains("line 3") && findings.contains("never did"), "{findings}");
    }
}

#[test]
fn a_report_fits_its_width() {
    let mut report =
        report(&["iron-cross"; 9], with_goal(scenario(1_000_000, 1000, 20), 50_000), trials(50, 1));
    report.figures[1].label.strategy = "李/".repeat(40);
    for width in [40, 80, 200] {
        for line in report.lines(width) {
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
