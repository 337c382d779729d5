//! Published figures, against those that the engine derives.

use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

use crate::engine::odds::{Odds, percent};
use crate::engine::{Bet, Event, Kind, Money, Point, Roll, Rules, Table};
use crate::notation;
use crate::testing::{play, table_after};

fn assert_edges(rules: Rules, cases: &[(&str, &str)]) {
    for (names, edge) in cases {
        for name in names.split(", ") {
            let odds = Odds::of(notation::bet(name).unwrap(), &rules);
            assert_eq!(format!("{:.3}", percent(&odds.house_edge)), *edge, "{name}");
        }
    }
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

#[test]
fn every_edge_under_the_default_rules() {
    assert_edges(
        Rules::default(),
        &[
            ("pass, come", "1.414"),
            ("dont-pass, dont-come", "1.364"),
            ("place 4, place 10", "6.667"),
            ("place 5, place 9", "4.000"),
            ("place 6, place 8", "1.515"),
            ("buy 4, buy 10, lay 4, lay 10", "1.667"),
            ("buy 5, buy 9, lay 5, lay 9", "2.000"),
            ("buy 6, buy 8, lay 6, lay 8", "2.273"),
            ("big 6, big 8, hard 6, hard 8", "9.091"),
            ("hard 4, hard 10, any-craps, three, eleven, hop 1-2, c-and-e", "11.111"),
            ("field", "2.778"),
            ("any-seven", "16.667"),
            ("two, twelve, hop 3-3", "13.889"),
            ("horn", "12.500"),
            ("world", "13.333"),
            ("fire", "20.763"),
            ("small, tall", "18.303"),
            ("all", "20.609"),
        ],
    );
    for bet in Bet::all().filter(|bet| bet.kind() == Kind::Odds) {
        assert!(Odds::of(bet, &Rules::default()).house_edge.is_zero(), "{bet}");
    }
}

#[test]
fn edges_under_other_house_rules() {
    let rules = Rules { commission_up_front: true, field_12: 2, bar: 2, ..Rules::default() };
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
    let fire = |fire| chance(Bet::Fire, Rules { fire, ..Rules::default() });
    let exactly = [[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]].map(fire);
    let others = [Bet::Small, Bet::Tall, Bet::All].map(|bet| chance(bet, Rules::default()));
    assert_eq!(format!("{exactly:.6?}"), "[0.008798, 0.001640, 0.000162]");
    assert_eq!(format!("{others:.6?}"), "[0.026354, 0.026354, 0.005258]");
}

/// The chance, net and money bet of each way that a $10 pass bet with full odds can end.
fn outcomes_with_odds(odds: Option<u32>) -> Vec<(f64, f64, f64)> {
    let mut outcomes = Vec::new();
    for first in Roll::all() {
        let mut table = Table::new(Rules { odds, ..Rules::default() }, Money::dollars(10_000));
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
    let multiples = [Some(1), Some(2), None, Some(5), Some(10), Some(100)];
    let edges = multiples.map(|odds| -100.0 * mean(odds, |net, _| net) / mean(odds, |_, bet| bet));
    assert_eq!(format!("{edges:.3?}"), "[0.848, 0.606, 0.374, 0.326, 0.184, 0.021]");
    let variance = mean(None, |net, _| net * net) - mean(None, |net, _| net).powi(2);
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
        for ((table, chance), roll) in
            tables.iter().zip(before).flat_map(|it| Roll::all().map(move |roll| (it, roll)))
        {
            let mut table = table.clone();
            if !table.roll(roll).contains(&Event::SevenOut) {
                alive[index(table.point())] += chance / 36.0;
            }
        }
    }
    assert!((lasts.iter().sum::<f64>() - 1671.0 / 196.0).abs() < 1e-9);
    assert_eq!(format!("{:.2}", 1e-9 / lasts[153]), "5.59");
}
