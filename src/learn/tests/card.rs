//! The card for a table, and the pocket card for a plan.

use super::{many_tables, preset};
use crate::engine::{Money, Rules};
use crate::learn::card;
use crate::plan::{Aim, DEFAULT_RISK, Question};
use crate::sim::Monitor;

const THREE_HOURS: Aim = Aim::Last { hours: 3.0, risk: DEFAULT_RISK };

fn pocket_card(rules: Rules, bankroll: i64, aim: Aim) -> Vec<String> {
    let question = Question { rules, bankroll: Money::dollars(bankroll), aim };
    card::lines(&card::for_plan(&question.answer(&Monitor::default()).unwrap()))
}

fn assert_fits(lines: &[String], height: usize) {
    let is_narrow = lines.iter().all(|line| line.len() <= 80 && line.is_ascii());
    assert!(is_narrow && lines.len() <= height, "{}", lines.join("\n"));
}

#[test]
fn the_card_is_one_page_of_80_columns() {
    for rules in many_tables() {
        assert_fits(&card::lines(&card::for_table(rules)), 60);
    }
}

#[test]
fn the_card_for_the_strip() {
    insta::assert_snapshot!(card::lines(&card::for_table(preset("strip"))).join("\n"));
}

#[test]
fn pocket_cards_fit_20_rows() {
    let cards = [
        pocket_card(preset("strip"), 300, THREE_HOURS),
        pocket_card(preset("strip"), 700, THREE_HOURS),
        pocket_card(preset("strip"), 60, THREE_HOURS),
        pocket_card(preset("strip"), 150, Aim::Reach(Money::dollars(300))),
        pocket_card(preset("crapless"), 50, Aim::Reach(Money::dollars(200))),
    ];
    for lines in &cards {
        assert_fits(lines, 20);
    }
    insta::assert_snapshot!(cards.map(|lines| lines.join("\n")).join("\n\n\n"));
}
