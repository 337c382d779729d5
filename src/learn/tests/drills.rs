//! The questions of the drills, and how a round is marked.

use std::time::Duration;

use super::{many_tables, preset};
use crate::engine::{Bet, Event, ExpectedValues, Generator, Money, Rules};
use crate::learn::drill::{Question, ROUND_LENGTH, Round, Skill};
use crate::learn::{Progress, Score};

fn questions(rules: Rules, only: Option<Skill>, progress: &Progress, rounds: u64) -> Vec<Question> {
    let values = ExpectedValues::new(rules);
    let mut questions = Vec::new();
    for seed in 0..rounds {
        let mut round = Round::new(only, &values, progress, &mut Generator::new(seed));
        while let Some(question) = round.question() {
            questions.push(question.clone());
            round.go_on();
        }
    }
    questions
}

#[test]
fn the_dealers_way_is_in_units() {
    let asked = questions(preset("strip"), Some(Skill::Payout), &Progress::default(), 30);
    let working =
        |about| &asked.iter().find(|question| question.text.contains(about)).unwrap().working;
    assert_eq!(working("$18 on Place 6"), "At 7:6, $18 is 3 units of $6, and each pays $7: $21.");
    assert_eq!(
        working("$40 on Buy"),
        "It pays 2:1, and 2 times $40 is $80. Less $2 commission, $78."
    );
}

#[test]
fn a_question_about_laid_odds_says_that_they_are_laid() {
    for skill in [Skill::Payout, Skill::Amount, Skill::Odds] {
        let mut asked = questions(Rules::default(), Some(skill), &Progress::default(), 10);
        asked.retain(|question| question.lit.contains(&Bet::DontOdds));
        assert!(!asked.is_empty());
        for Question { text, .. } in asked {
            assert!(text.contains(" laid ") || text.contains(" lay"), "{text}");
        }
    }
}

#[test]
fn playing_a_question_out_bears_its_answer_out() {
    for rules in many_tables() {
        for question in questions(rules, None, &Progress::default(), 15) {
            let Question { skill, choices, answer, lit, roll, mut table, text, working } = question;
            let bet = lit[lit.len() - 1];
            assert!(text.len() < 160 && working.len() < 230, "{text} {working}");
            let chosen = choices.iter().position(|choice| *choice == answer);
            match (skill, answer.parse::<Money>().ok(), chosen, roll) {
                (Skill::Payout, Some(amount), None, Some(roll)) => {
                    let is_paid = |event: &Event| {
                        event.resolved().is_some_and(|(won, _)| won == bet) && event.net() == amount
                    };
                    assert!(table.roll(roll).iter().any(is_paid), "{text}");
                }
                (Skill::Amount, Some(amount), None, None) => {
                    assert!(
                        table.payouts(bet).pays_evenly(amount) && table.bet(bet, amount).is_ok(),
                        "{text}"
                    );
                }
                (Skill::Odds, Some(amount), None, None) => {
                    table.buy_in(amount + amount);
                    assert!(
                        table.bet(bet, amount).is_ok()
                            && table.bet(bet, Money::dollars(1)).is_err(),
                        "{text}"
                    );
                }
                (Skill::Roll, _, Some(_), Some(roll)) => {
                    let net: Money = table.roll(roll).into_iter().map(Event::net).sum();
                    let said =
                        answer.replace("Win ", "").replace("Lose ", "-").replace("Even", "$0");
                    assert_eq!(said, net.brief(), "{text}");
                }
                (Skill::Cheaper, _, Some(right), None) => {
                    let edge = |index: usize| rules.edge(lit[index]).unwrap().percent();
                    assert!(edge(right) < edge(1 - right), "{working}");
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
                ROUND_LENGTH as usize,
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
    let missed = round.question().unwrap().clone();
    round.mark("$0.01", Duration::from_secs(600), &mut progress);
    let mut asked = Vec::new();
    round.go_on();
    while let Some(question) = round.question().cloned() {
        round.mark(&question.answer, Duration::from_secs(2), &mut progress);
        asked.push(question);
        round.go_on();
    }
    assert_eq!((asked.len(), &asked[2]), (10, &missed));
    let total = round.score(None);
    assert_eq!((total.asked, total.right, total.milliseconds), (10, 9, 78_000));
    assert!(round.is_passed());
}

#[test]
fn a_weak_skill_is_asked_about_more() {
    let mut progress = Progress::default();
    progress.add_score(Skill::Odds, Score::of_one(false, Duration::ZERO));
    let asked = questions(Rules::default(), None, &progress, 20);
    let count = |skill| asked.iter().filter(|question| question.skill == skill).count();
    assert!(count(Skill::Odds) > 2 * count(Skill::Roll) && count(Skill::Roll) >= 20);
}

#[test]
fn hard_questions_do_not_hold_up_the_rest() {
    let mut progress = Progress::default();
    let values = ExpectedValues::new(Rules::default());
    let mut round = Round::new(None, &values, &progress, &mut Generator::new(1));
    for _ in 0..2 * ROUND_LENGTH {
        round.mark("$0.01", Duration::ZERO, &mut progress);
        round.go_on();
    }
    assert_eq!(round.score(None).asked, ROUND_LENGTH);
}
