//! The glossary.

use super::preset;
use crate::engine::{Bet, ExpectedValues, Rules};
use crate::language;
use crate::learn::blanks::bankroll_for;
use crate::learn::glossary::{self, TERMS};
use crate::sim::{self, Approach, Experiment, Monitor};
use crate::strategy;
use crate::strategy::Scenario;
use crate::testing::{play, table_after};

#[test]
fn every_bet_and_every_call_has_a_term() {
    for bet in Bet::all() {
        assert!(glossary::about(bet).is_some(), "{bet}");
    }
    let mut missing = language::completions("");
    missing.retain(|phrase| glossary::search(phrase).is_empty());
    assert_eq!(missing, [""; 0]);
}

#[test]
fn every_example_can_be_typed() {
    for command in TERMS.iter().filter_map(|term| term.typed.as_deref()) {
        if !command.starts_with("rebuy") {
            play(&mut table_after("pass 15; 2-2; place 6 36"), command);
        }
    }
}

#[test]
fn a_search_puts_the_likeliest_term_first() {
    let cases = [
        ("place", "Place bet"),
        ("PRESS", "Press"),
        ("9:5", "Payout"),
        ("house edge", "House edge"),
        ("dont pass", "Don't Pass"),
        ("hard 8", "Hardway"),
        ("vig", "Commission"),
        ("comission", "Commission"),
        ("snake", "Aces"),
    ];
    for (typed, name) in cases {
        assert_eq!(glossary::search(typed)[0].name, name);
    }
    assert!(glossary::search("blackjack").is_empty());
}

#[test]
fn a_terms_prices_follow_the_rules() {
    let quotes = |name: &str, rules: Rules| -> Vec<String> {
        let quotes = glossary::named(name).unwrap().quotes(&ExpectedValues::new(rules));
        quotes
            .iter()
            .map(|quote| format!("{} {} {:.2}", quote.name, quote.pays, quote.edge))
            .collect()
    };
    assert_eq!(
        quotes("place", preset("vegas")),
        ["Place 4, 10 9:5 6.67", "Place 5, 9 7:5 4.00", "Place 6, 8 7:6 1.52"]
    );
    assert_eq!(quotes("field", preset("strip")), ["Field 1:1, 2:1 5.56"]);
    assert!(quotes("lay", preset("crapless")).is_empty());
}

#[test]
fn an_advised_bankroll_is_enough_and_not_far_more() {
    let cases =
        [("vegas", "pass-odds"), ("strip", "pass-odds"), ("strip", "pass"), ("strip", "place-6-8")];
    for (house, name) in cases {
        let rules = preset(house);
        let bankroll = bankroll_for(name, rules).unwrap();
        let scenario = Scenario { bankroll, unit: rules.minimum, ..Scenario::usual(rules) };
        let experiments = [Experiment::new(strategy::load(name).unwrap(), scenario)];
        let report = sim::run(&experiments, Approach::Exact, &Monitor::default());
        let ruin = report.unwrap().unwrap().results[0].statistics.chances.ruin();
        assert!((0.01..=0.05).contains(&ruin), "{name} at {house}: {ruin} with {bankroll}");
    }
}
