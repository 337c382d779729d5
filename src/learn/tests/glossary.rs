//! The glossary.

use super::preset;
use crate::engine::{Bet, ExpectedValues, Rules};
use crate::language;
use crate::learn::glossary::{self, TERMS};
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
        let rows = glossary::named(name).unwrap().prices(&ExpectedValues::new(rules));
        rows.iter().map(|row| row[..3].join(" ")).collect()
    };
    assert_eq!(
        quotes("place", preset("vegas")),
        ["Place 4, 10 9:5 6.67%", "Place 5, 9 7:5 4.00%", "Place 6, 8 7:6 1.52%"]
    );
    assert_eq!(quotes("field", preset("strip")), ["Field 1:1, 2:1 5.56%"]);
    assert_eq!(quotes("odds", preset("strip"))[0], "Odds on 4, 10 2:1 0%");
    assert!(quotes("lay", preset("crapless")).is_empty());
}
