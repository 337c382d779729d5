//! The lessons' figures and words, and the judging of a move.

use crate::engine::{Bet, Table};
use crate::learn::course::{COURSE, FILES};
use crate::learn::lesson::{Step, Task};
use crate::learn::rehearsal::Rehearsal;
use crate::learn::{advice, glossary};
use crate::testing::table_after;

fn fill(script: &str, text: &str) -> Result<String, String> {
    Rehearsal::new(table_after(script)).fill(text).map_err(|error| format!("{error:#}"))
}

#[test]
fn figures_are_the_published_ones() {
    let text =
        "{edge pass} {chance pass} {price place 6} {pays place 6 at 18} {ways field} {hour pass}";
    assert_eq!(fill("", text).unwrap(), "1.41% 49.3% 7:6 $21 16 $2.09");
    assert_eq!(fill("", "{edge field} {strip: edge field}").unwrap(), "2.78% 5.56%");
    assert_eq!(
        fill("dont-pass 30; 2-2", "{worth dont-pass} {limit dont-odds}").unwrap(),
        "$10 $180"
    );
}

#[test]
fn a_claim_that_the_engine_belies_is_an_error() {
    assert_eq!(fill("pass 5", "{wins 3-4}").unwrap(), "$5");
    for claim in ["{loses 3-4}", "{nothing 3-4}", "{wins 1-1}", "{won}", "{price field}", "{edge"] {
        assert!(fill("pass 5", claim).is_err(), "{claim}");
    }
}

#[test]
fn no_lesson_writes_an_amount_a_chance_or_a_price_itself() {
    for &(name, text) in FILES {
        let has_ratio = text
            .as_bytes()
            .windows(3)
            .any(|w| w[0].is_ascii_digit() && w[1] == b':' && w[2].is_ascii_digit());
        assert!(!text.contains(['$', '%']) && !has_ratio, "{name}");
    }
}

#[test]
fn steps_are_short_and_their_terms_are_in_the_glossary() {
    for lesson in COURSE.iter() {
        for step in lesson.steps() {
            assert!(step.text.len() <= 220, "{}", step.text);
            for term in step.terms() {
                assert!(glossary::named(term).is_some(), "{term}");
            }
            if let Task::Answer(answers) = &step.task {
                let mut texts: Vec<_> = answers.iter().map(|answer| &answer.text).collect();
                texts.sort();
                texts.dedup();
                assert_eq!(texts.len(), answers.len(), "{}", step.text);
            }
        }
    }
    assert_eq!(COURSE.iter().map(|lesson| lesson.minutes).sum::<u64>(), 20);
}

/// The engine fills in every figure, so this is where a change to a lesson's amounts shows.
#[test]
fn the_words_of_the_course() {
    let mut lines = Vec::new();
    for lesson in COURSE.iter() {
        lines.push(format!("# {}", lesson.name));
        for step in lesson.steps() {
            lines.push(step.text.clone());
            if let Task::Answer(answers) = &step.task {
                for answer in answers {
                    let verdict = answer.why_not.as_deref().unwrap_or("Right.");
                    lines.push(format!("    {}: {verdict}", answer.text));
                }
            }
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn no_lesson_takes_more_odds_than_its_money_carries() {
    let mut checked = 0;
    for lesson in COURSE.iter() {
        let opening = lesson.opening_table();
        for step in lesson.steps() {
            let Task::Make { goal, .. } = &step.task else { continue };
            for (bet, stake) in
                goal.bets().filter(|(bet, _)| matches!(bet, Bet::Odds | Bet::ComeOdds(_)))
            {
                let way = advice::most_odds(*goal.rules(), opening.balance()).unwrap();
                let point = bet.number().or(goal.point()).unwrap();
                assert!(stake <= advice::odds_taken(way, *goal.rules(), point), "{}", step.text);
                checked += 1;
            }
        }
    }
    assert!(checked >= 4);
}

#[test]
fn a_move_is_judged_by_what_it_does() {
    let after = |moves: &str| table_after(&format!("2-2; {moves}"));
    let step = |goal: Table, call: Option<&str>| Step {
        text: String::new(),
        task: Task::Make { goal: Box::new(goal), call: call.map(str::to_owned) },
        roll: None,
        lit: Vec::new(),
        picture: None,
        shows_sign: false,
    };
    let judged = |call, moves| {
        let mistake =
            step(after("place 6 12"), call).mistake(&table_after("2-2"), &after(moves))?;
        Some(mistake.strip_suffix(" This step wants $12 on Place 6.").unwrap().to_owned())
    };
    assert_eq!(judged(None, "place 6 6; press 6"), None);
    assert_eq!(judged(None, "place 6 6"), None);
    let mistakes = [
        (Some("6 for 12"), "place 6 6", "That made it $6 on *Place 6*."),
        (None, "place 6 10", "That made it $10 on *Place 6*, which is not in units of $6."),
        (None, "place 6 18", "That made it $18 on *Place 6*."),
        (None, "big 6 12", "That was *Big 6*, another bet."),
        (None, "place 6 12; off place 6", "That is a move for a real game."),
    ];
    for (call, moves, words) in mistakes {
        assert_eq!(judged(call, moves).as_deref(), Some(words));
    }
}
