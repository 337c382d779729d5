use crate::engine::{ExpectedValues, Money, Rules};
use crate::learn::blanks::Blanks;
use crate::learn::glossary;
use crate::learn::lesson::{COURSE, FILES, Judgement, Task, judge};
use crate::testing::table_after;

fn fill(script: &str, text: &str) -> Result<String, String> {
    let table = table_after(script);
    let prices = ExpectedValues::new(Rules::default());
    let figures = Blanks { table: &table, prices: &prices, last_net: Money::ZERO };
    figures.fill(text).map_err(|error| format!("{error:#}"))
}

#[test]
fn figures_are_the_published_ones() {
    let text =
        "{edge pass} {chance pass} {price place 6} {pays place 6 at 18} {ways field} {hour pass}";
    assert_eq!(fill("", text).unwrap(), "1.41% 49.3% 7:6 $21 16 $2.09");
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
    for chapter in COURSE.iter() {
        for step in &chapter.lesson().steps {
            assert!(step.text.len() <= 220, "{}", step.text);
            for term in step.terms() {
                assert!(glossary::named(term).is_some(), "{term}");
            }
            if let Task::Answer { answers, .. } = &step.task {
                let mut texts: Vec<_> = answers.iter().map(|answer| &answer.text).collect();
                texts.sort();
                texts.dedup();
                assert_eq!(texts.len(), answers.len(), "{}", step.text);
            }
        }
    }
    assert_eq!(COURSE.iter().map(|chapter| chapter.minutes()).sum::<u64>(), 20);
}

/// The engine fills in every figure, so this is where a change to a lesson's amounts shows.
#[test]
fn the_words_of_the_course() {
    let mut lines = Vec::new();
    for chapter in COURSE.iter() {
        lines.push(format!("# {}", chapter.name));
        for step in &chapter.lesson().steps {
            lines.push(step.text.clone());
            if let Task::Answer { answers, .. } = &step.task {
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
fn a_move_is_judged_by_what_it_does() {
    let start = table_after("2-2");
    let goal = table_after("2-2; place 6 12");
    let judged = |moves: &str| judge(&start, &table_after(&format!("2-2; {moves}")), &goal);
    assert_eq!(judged("place 6 6; press 6"), Judgement::Done);
    assert_eq!(judged("place 6 6"), Judgement::OnTheWay);
    assert_eq!(judged("place 6 18"), Judgement::WrongAmount("place 6".parse().unwrap()));
    assert_eq!(judged("big 6 12"), Judgement::OtherBet("big 6".parse().unwrap()));
    assert_eq!(judged("place 6 12; off place 6"), Judgement::Unasked);
}
