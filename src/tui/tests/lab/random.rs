//! Random keys, clicks and sizes, deep in the lab's screens.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::strategy::Library;
use crate::testing::seeded;

#[derive(Clone, Debug)]
enum Step {
    Key(char),
    Text(&'static str),
    Paste(String),
    Click(u16, u16),
    Resize(u16, u16),
    Wait(u64),
}

fn any_step() -> impl Strategy<Value = Step> {
    let key = |keys: &str| select(keys.chars().collect::<Vec<_>>()).prop_map(Step::Key);
    let texts =
        vec!["999999999999\r", "5\r", "\u{13}\r", "\u{f}a\r→\r", "qa", "keep yo 1\r", "sd "];
    prop_oneof![
        12 => key("\r\r\u{1b}\u{1b} \t⇤←→↑↓\u{7f}\u{13}\u{15}\u{17}\u{19}"),
        12 => key("sewulfcpxndytrSW+-01#?李\u{301}"),
        3 => select(texts).prop_map(Step::Text),
        1 => "(?s).{0,200}".prop_map(Step::Paste),
        3 => (0..120_u16, 1..40_u16).prop_map(|(column, row)| Step::Click(column, row)),
        3 => (80..210_u16, 24..60_u16).prop_map(|(width, height)| Step::Resize(width, height)),
        2 => (0..1500_u64).prop_map(Step::Wait),
    ]
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn random_input_keeps_the_lab_whole(
        names in select(vec![&["field"][..], &["pass", "dont-pass", "martingale", "field"]]),
        way_in in select(vec!["", "e", "w", "s", "f", "c", "p\r\rAnn\r90\r", "p\t\r\rAnn\r90\r"]),
        colours in select(vec![Colours::Rgb, Colours::Sixteen, Colours::None]),
        is_ascii: bool,
        steps in prop::collection::vec(any_step(), 0..70),
    ) {
        let home = tempfile::TempDir::new().unwrap();
        let mut session = in_lab(names);
        session.ui.services.lab.library = Some(Library::under(home.path()));
        session.keys("→→0:06\r←←").sampled().look(colours, is_ascii).keys(way_in);
        for step in steps {
            match step {
                Step::Key(key) => session.keys(&key.to_string()),
                Step::Text(text) => session.keys(text),
                Step::Paste(text) => session.paste(&text),
                Step::Click(x, y) => session.click_at((x, y)),
                Step::Resize(width, height) => session.resize(width, height),
                Step::Wait(milliseconds) => session.wait(milliseconds),
            };
            let screen = session.screen();
            prop_assert!(!screen.contains(|c: char| c.is_control() && c != '\n'));
            prop_assert!(!is_ascii || screen.is_ascii());
            let lab = &session.ui.app.lab;
            prop_assert!((1..=4).contains(&lab.comparison.columns.len()) && lab.comparison.job.scenario.checked().is_ok());
            for (index, column) in lab.comparison.columns.iter().enumerate() {
                prop_assert!(lab.comparison.catalog.get(&column.name).is_some(), "{}", column.name);
                prop_assert_eq!(lab.comparison.position(&column.name), Some(index));
            }
            if let LabView::Editor(editor) = &lab.view {
                let text = &lab.comparison.source().unwrap().text;
                prop_assert_eq!(editor.lines().join("\n").trim_end().to_owned(), text.trim_end());
            }
        }
    }
}

#[test]
fn every_view_shows_its_subject_at_every_size_with_any_amounts() {
    let views = [
        ("", "Bankroll over time"),
        ("cc", "How evenings end"),
        ("f", "All the figures"),
        ("\u{1b}s", "type to find one"),
        ("\u{1b}w→→→", "a typical evening"),
        ("\u{1b}e", "No mistakes"),
    ];
    for (names, bankroll) in
        [(&["field"][..], "5\r"), (&["pass", "field", "inside"], "999999999999\r")]
    {
        let mut session = in_lab(names);
        session.keys(bankroll).keys("→→0:03\r").sampled();
        for (keys, subject) in views {
            session.keys(keys);
            for step in 0..8 {
                session.resize(80 + 17 * step, 24 + 11 * step % 37).shows(subject);
            }
        }
    }
}
