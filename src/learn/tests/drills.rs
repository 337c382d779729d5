use std::time::Duration;

use super::{many_tables, preset};
use crate::engine::{Bet, Event, ExpectedValues, Generator, Money, Payouts, Point, Rules};
use crate::learn::drill::{Guess, Question, ROUND, Round, Skill, Solution};
use crate::learn::{Progress, dealer};

fn questions(rules: Rules, only: Option<Skill>, progress: &Progress, rounds: u64) -> Vec<Question> {
    let prices = ExpectedValues::new(rules);
    let mut questions = Vec::new();
    for seed in 0..rounds {
        let mut round = Round::new(only, &prices, progress, &mut Generator::new(seed));
        while let Some(turn) = round.turn() {
            questions.push(turn.question.clone());
            round.go_on();
        }
    }
    questions
}

#[test]
fn the_dealers_way_is_in_units() {
    let working = |house: &str, bet: Bet, dollars| {
        let rules = preset(house);
        let odds = Payouts { bet, point: None, rules: &rules }.prizes()[0];
        dealer::working(&rules, bet, Money::dollars(dollars), odds)
    };
    assert_eq!(
        working("vegas", Bet::Place(Point::Six), 18),
        "At 7:6, $18 is three units of $6, and each pays $7: $21."
    );
    assert_eq!(
        working("strip", Bet::Buy(Point::Four), 40),
        "It pays 2:1, and 2 times $40 is $80. Less $2 commission, $78."
    );
}

#[test]
fn playing_a_question_out_bears_its_answer_out() {
    for rules in many_tables() {
        for question in questions(rules, None, &Progress::default(), 15) {
            let Question { skill, solution, lit, roll, mut table, text, working } = question;
            let bet = lit[lit.len() - 1];
            assert!(text.len() < 160 && working.len() < 230, "{text} {working}");
            match (skill, &solution, roll) {
                (Skill::Payout, &Solution::Amount(amount), Some(roll)) => {
                    let is_paid = |event: &Event| {
                        event.resolved().is_some_and(|(won, _)| won == bet) && event.net() == amount
                    };
                    assert!(table.roll(roll).iter().any(is_paid), "{text}");
                }
                (Skill::Amount, &Solution::Amount(amount), None) => {
                    assert!(
                        table.payouts(bet).pays_evenly(amount) && table.bet(bet, amount).is_ok(),
                        "{text}"
                    );
                }
                (Skill::Odds, &Solution::Amount(amount), None) => {
                    table.buy_in(amount + amount);
                    assert!(
                        table.bet(bet, amount).is_ok()
                            && table.bet(bet, Money::dollars(1)).is_err(),
                        "{text}"
                    );
                }
                (Skill::Roll, Solution::Choice { choices, right }, Some(roll)) => {
                    let net: Money = table.roll(roll).into_iter().map(Event::net).sum();
                    let said = choices[*right]
                        .replace("Win ", "")
                        .replace("Lose ", "-")
                        .replace("Even", "$0");
                    assert_eq!(said, net.brief(), "{text}");
                }
                (Skill::Cheaper, Solution::Choice { right, .. }, None) => {
                    let edge = |index: usize| rules.edge(lit[index]).unwrap().percent();
                    assert!(edge(*right) < edge(1 - right), "{working}");
                }
                _ => panic!("{text}"),
            }
        }
    }
}

#[test]
fn every_preset_has_a_full_round_of_each_skill() {
    for (name, rules) in crate::files::house::presets() {
        for skill in Skill::ALL {
            assert_eq!(
                questions(rules, Some(skill), &Progress::default(), 1).len(),
                ROUND as usize,
                "{name}"
            );
        }
    }
}

#[test]
fn a_miss_comes_back_after_two_others_and_is_scored_once() {
    let mut progress = Progress::default();
    let mut round =
        Round::new(None, &ExpectedValues::new(Rules::default()), &progress, &mut Generator::new(1));
    let missed = round.turn().unwrap().question.clone();
    assert!(!round.mark(Guess::Amount(Money::ZERO), Duration::from_secs(600), &mut progress));
    let mut asked = Vec::new();
    round.go_on();
    while let Some(turn) = round.turn().cloned() {
        assert!(round.mark(
            turn.question.solution.as_guess(),
            Duration::from_secs(2),
            &mut progress
        ));
        asked.push(turn.question);
        round.go_on();
    }
    assert_eq!((asked.len(), &asked[2]), (10, &missed));
    let total = round.total();
    assert_eq!((total.asked, total.right, total.milliseconds), (10, 9, 78_000));
    assert!(round.is_passed());
}

#[test]
fn a_weak_skill_is_asked_about_more() {
    let mut progress = Progress::default();
    progress.score_mut(Skill::Odds).count(false, Duration::ZERO);
    let asked = questions(Rules::default(), None, &progress, 20);
    let count = |skill| asked.iter().filter(|question| question.skill == skill).count();
    assert!(count(Skill::Odds) > 2 * count(Skill::Roll) && count(Skill::Roll) >= 20);
}

#[test]
fn hard_questions_do_not_hold_up_the_rest() {
    let mut progress = Progress::default();
    let prices = ExpectedValues::new(Rules::default());
    let mut round = Round::new(None, &prices, &progress, &mut Generator::new(1));
    for _ in 0..2 * ROUND {
        round.mark(Guess::Amount(Money::ZERO), Duration::ZERO, &mut progress);
        round.go_on();
    }
    assert_eq!(round.total().asked, ROUND);
}
