//! Published figures, against those that the engine derives.

use num_rational::BigRational;
use num_traits::ToPrimitive;

use crate::engine::odds::{Odds, percent};
use crate::engine::{Bet, Event, Money, Point, Roll, Rules, Table};
use crate::language;
use crate::testing::{play, table_after};

/// Checks each figure, and returns the bets that it checked.
fn assert_edges(rules: Rules, cases: &[(&str, &str)]) -> Vec<Bet> {
    let mut checked = Vec::new();
    for (names, edge) in cases {
        for name in names.split(", ") {
            let bet = language::bet(name).unwrap();
            let odds = Odds::of(bet, &rules);
            assert_eq!(format!("{:.3}", percent(&odds.house_edge)), *edge, "{name}");
            checked.push(bet);
        }
    }
    checked
}

fn rules_with(settings: &[&str]) -> Rules {
    let mut rules = Rules::default();
    for (key, value) in settings.iter().filter_map(|setting| setting.split_once('=')) {
        rules = rules.with(key, value).unwrap();
    }
    rules
}

fn chance(bet: Bet, rules: Rules) -> f64 {
    Odds::of(bet, &rules).chance_to_win.to_f64().unwrap()
}

#[test]
fn pass_wins_244_in_495_and_takes_557_rolls_in_165_games() {
    let odds = Odds::of(Bet::Pass, &Rules::default());
    assert_eq!(odds.chance_to_win, BigRational::new(244.into(), 495.into()));
    assert_eq!(odds.rolls, BigRational::new(557.into(), 165.into()));
}

const EDGES_IN_BOTH_GAMES: &[(&str, &str)] = &[
    ("odds, come-odds 4, come-odds 5, come-odds 6", "0.000"),
    ("come-odds 8, come-odds 9, come-odds 10", "0.000"),
    ("place 4, place 10", "6.667"),
    ("place 5, place 9", "4.000"),
    ("place 6, place 8", "1.515"),
    ("buy 4, buy 10", "1.667"),
    ("buy 5, buy 9", "2.000"),
    ("buy 6, buy 8", "2.273"),
    ("put 4, put 10", "33.333"),
    ("put 5, put 9", "20.000"),
    ("put 6, put 8, big 6, big 8, hard 6, hard 8", "9.091"),
    ("hard 4, hard 10, any-craps, three, eleven, c-and-e", "11.111"),
    ("hop 1-2, hop 1-3, hop 1-4, hop 1-5, hop 1-6, hop 2-3, hop 2-4, hop 2-5", "11.111"),
    ("hop 2-6, hop 3-4, hop 3-5, hop 3-6, hop 4-5, hop 4-6, hop 5-6", "11.111"),
    ("two, twelve, hop 1-1, hop 2-2, hop 3-3, hop 4-4, hop 5-5, hop 6-6", "13.889"),
    ("field", "2.778"),
    ("any-seven", "16.667"),
    ("horn", "12.500"),
    ("world", "13.333"),
    ("small, tall", "18.303"),
    ("all", "20.609"),
];

const STANDARD_EDGES: &[(&str, &str)] = &[
    ("pass, come", "1.414"),
    ("dont-pass, dont-come", "1.364"),
    ("dont-odds, dc odds 4, dc odds 5, dc odds 6, dc odds 8, dc odds 9, dc odds 10", "0.000"),
    ("lay 4, lay 10", "1.667"),
    ("lay 5, lay 9", "2.000"),
    ("lay 6, lay 8", "2.273"),
    ("fire", "20.763"),
];

const CRAPLESS_EDGES: &[(&str, &str)] = &[
    ("pass, come", "5.382"),
    ("come-odds 2, come-odds 3, come-odds 11, come-odds 12", "0.000"),
    ("place 2, place 12", "7.143"),
    ("place 3, place 11", "6.250"),
    ("buy 2, buy 12", "0.714"),
    ("buy 3, buy 11", "1.250"),
    // Even money on one way against six, and on two.
    ("put 2, put 12", "71.429"),
    ("put 3, put 11", "50.000"),
];

#[test]
fn every_bet_of_both_games_has_its_published_edge() {
    for (game, edges) in [("game=standard", STANDARD_EDGES), ("game=crapless", CRAPLESS_EDGES)] {
        let rules = rules_with(&[game]);
        let mut checked = assert_edges(rules, &[EDGES_IN_BOTH_GAMES, edges].concat());
        checked.sort_by_key(|bet| bet.slot());
        assert_eq!(checked, rules.bets().collect::<Vec<_>>(), "{game}");
    }
    let pass = Odds::of(Bet::Pass, &rules_with(&["game=crapless"]));
    assert_eq!(pass.house_edge, BigRational::new(373.into(), 6930.into()));
}

#[test]
fn edges_at_a_costly_crapless_table() {
    let payouts = ["pays_2_12=29", "pays_3_11=14", "place_2_12=25:5", "place_3_11=13 to 5"];
    let rules = rules_with(&[&payouts[..], &["game=crapless", "commission=on-win-4-10"]].concat());
    assert_edges(
        rules,
        &[
            ("two, three, hop 2-2, hop 1-6, horn, world", "16.667"),
            ("c-and-e", "13.889"),
            ("place 2", "14.286"),
            ("place 11", "10.000"),
            ("buy 4, buy 10", "1.667"),
            ("buy 2, buy 5, buy 6", "4.762"),
        ],
    );
}

#[test]
fn edges_under_other_house_rules() {
    let rules = rules_with(&["commission=up-front", "field_12=2", "bar=2"]);
    assert_edges(
        rules,
        &[
            ("field", "5.556"),
            ("buy 4, buy 5, buy 6", "4.762"),
            ("lay 4", "2.439"),
            ("lay 5", "3.226"),
            ("lay 6", "4.000"),
            ("dont-pass", "1.364"),
        ],
    );
}

#[test]
fn chances_of_the_side_bets() {
    // One more for a prize takes its chance off the edge.
    let edge = |setting| Odds::of(Bet::Fire, &rules_with(&[setting])).house_edge;
    let exactly = ["fire=2,1,1", "fire=1,2,1", "fire=1,1,2"]
        .map(|setting| (edge("fire=1,1,1") - edge(setting)).to_f64().unwrap());
    let others = [Bet::Small, Bet::Tall, Bet::All].map(|bet| chance(bet, Rules::default()));
    assert_eq!(format!("{exactly:.6?}"), "[0.008798, 0.001640, 0.000162]");
    assert_eq!(format!("{others:.6?}"), "[0.026354, 0.026354, 0.005258]");
}

/// The chance, net and money bet of each way that a $10 pass bet with full odds can end.
fn outcomes_with_odds(odds: &str) -> Vec<(f64, f64, f64)> {
    let mut outcomes = Vec::new();
    for first in Roll::all() {
        let mut table =
            Table::new(Rules::default().with("odds", odds).unwrap(), Money::dollars(10_000));
        play(&mut table, "pass 10");
        let mut nets = vec![table.preview(first)];
        let mut stake = table.on_table();
        table.roll(first);
        if table.point().is_some() {
            play(&mut table, "odds max");
            nets =
                Roll::all().map(|roll| table.preview(roll)).filter(|net| !net.is_zero()).collect();
            stake = table.on_table();
        }
        let chance = 1.0 / 36.0 / nets.len() as f64;
        outcomes.extend(nets.iter().map(|net| (chance, net.as_dollars(), stake.as_dollars())));
    }
    outcomes
}

#[test]
fn pass_with_odds() {
    let mean = |odds, of: fn(f64, f64) -> f64| -> f64 {
        outcomes_with_odds(odds).iter().map(|&(chance, net, bet)| chance * of(net, bet)).sum()
    };
    let multiples = ["1", "2", "3-4-5", "5", "10", "100"];
    let edges = multiples.map(|odds| -100.0 * mean(odds, |net, _| net) / mean(odds, |_, bet| bet));
    assert_eq!(format!("{edges:.3?}"), "[0.848, 0.606, 0.374, 0.326, 0.184, 0.021]");
    let variance = mean("3-4-5", |net, _| net * net) - mean("3-4-5", |net, _| net).powi(2);
    assert_eq!(format!("{:.6}", variance.sqrt() / 10.0), "4.915632");
}

/// The chance of 154 rolls is from Ethier and Hoppe, 2009.
#[test]
fn how_long_a_shooter_lasts() {
    let tables = ["", "2-2", "2-3", "3-3", "4-4", "4-5", "5-5"].map(table_after);
    let index =
        |point: Option<Point>| tables.iter().position(|table| table.point() == point).unwrap();
    let mut alive = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
    let mut lasts = Vec::new();
    for _ in 0..300 {
        lasts.push(alive.iter().sum::<f64>());
        let before = std::mem::take(&mut alive);
        for (table, chance) in tables.iter().zip(before) {
            for roll in Roll::all() {
                let mut table = table.clone();
                if !table.roll(roll).contains(&Event::SevenOut) {
                    alive[index(table.point())] += chance / 36.0;
                }
            }
        }
    }
    assert!((lasts.iter().sum::<f64>() - 1671.0 / 196.0).abs() < 1e-9);
    assert_eq!(format!("{:.2}", 1e-9 / lasts[153]), "5.59");
}
