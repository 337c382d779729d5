use std::path::Path;

use proptest::prelude::*;

use super::hand::HandFile;
use super::*;
use crate::engine::{Money, Roll, Rules};
use crate::testing::{rolls, seeded, word_salad};

fn dice_in(bytes: impl Into<Vec<u8>>) -> Result<Vec<Roll>, String> {
    source::text_in("f", bytes.into())
        .and_then(|text| dice::parse("f", &text))
        .map(|log| log.rolls)
        .map_err(|error| error.to_string())
}

fn rules_in(text: &str) -> Result<Rules, String> {
    Source::new("f", text)
        .and_then(|source| house::parse(&source))
        .map_err(|error| error.to_string())
}

fn hand_in(text: &str) -> Result<HandFile, String> {
    let hand =
        Source::new("f", text).and_then(|source| HandFile::check(source, Path::new(""), None));
    hand.map_err(|error| error.to_string())
}

#[test]
fn dice_read_alike_in_every_encoding() {
    let text = "# café\r\n3-4\r\n2\u{a0}6";
    let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{text}");
    let latin: Vec<_> = text.chars().map(|c| c as u8).collect();
    let files = [
        text.into(),
        marked.clone().into_bytes(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        utf_16(text, u16::to_le_bytes),
        utf_16(text, u16::to_be_bytes),
        latin,
    ];
    for bytes in files {
        assert_eq!(dice_in(bytes), Ok(rolls("3-4 2-6")));
    }
}

#[test]
fn the_marks_of_windows_1252_read_as_plain_ones() {
    let lines = ["3–4", "2\u{a0}6", "3\u{a0}–\u{a0}4", "odds = “3–4–5”", "don’t pass\u{a0}10"];
    let others = ["", "# café\n", "# Würfel\n", "# “hot” — 5 €\n", "bankroll 1\u{a0}000\n"];
    for text in lines.iter().flat_map(|line| others.map(|other| format!("{other}{line}"))) {
        let bytes = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
        assert_eq!(Source::decode("f", bytes).unwrap().text(), plain_text(&text));
    }
}

#[test]
fn a_rule_file_that_sets_no_rule_is_refused() {
    for text in ["", " \n", "# minimum = 10\n"] {
        assert!(rules_in(text).unwrap_err().starts_with("f sets no rule"), "{text}");
    }
}

#[test]
fn limits_are_refused_by_name() {
    assert!(dice_in("34".repeat(600_000)).unwrap_err().contains("limited to 1 MB"));
    assert!(rules_in(&"#".repeat(10_001)).unwrap_err().contains("limited to 10,000 characters"));
    assert!(rules_in(&format!("fire = {}", "[".repeat(5000))).unwrap_err().starts_with("f:1:"));
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(SMALL_FILE + 1).unwrap();
    let error = Source::read(file.path(), SMALL_FILE).unwrap_err();
    assert!(format!("{error:#}").ends_with("larger than the limit of 1 MB"));
}

#[test]
fn a_rule_file_names_only_what_differs() {
    let rules =
        rules_in("MAXIMUM = 3\r\nMinimum = “$2.50”\nHardways-On-Come-Out = FALSE\n").unwrap();
    let minimum = Money::from_cents(250);
    let maximum = Some(Money::dollars(3));
    assert_eq!(rules, Rules { minimum, maximum, hardways_on_come_out: false, ..Rules::default() });
    assert_eq!(house::load("Vegas", Path::new("")).unwrap(), Rules::default());
}

#[test]
fn a_bad_rule_gives_its_line_and_what_is_allowed() {
    let cases = [
        ("bar = 2\nminimun = 5", "f:2: unknown rule `minimun` (did you mean `minimum`?)"),
        (
            "\nodds = 101",
            "f:2: `odds` can't be `101`; it takes a number from 1 to 100 with at most two decimals",
        ),
        ("bar = 7", "f:1: `bar` can't be `7`; it takes 12 or 2"),
        ("minimum = -5", "f:1: `minimum` can't be `-5`; it takes an amount from $0.01"),
        ("fire = [1, 2]", "f:1: `fire` can't be `[1, 2]`; it takes the payouts for 4, 5 and 6"),
        ("minimum = 25\nmaximum = 10\nbar = 2", "f:2: `maximum` can't be $10.00"),
        ("maximum = 5.000", "f:1: `maximum` can't be `5.000`"),
        ("odds = 3-4-5", "f:1: this value needs quotes: odds = \"3-4-5\""),
        (
            "hardways_on_come_out = no",
            "f:1: `hardways_on_come_out` can't be `no`; it takes true or false",
        ),
        ("bar = 2\nbar = 2", "f:2: duplicate key"),
        ("bar = 2\nodds =\n", "f:2:"),
    ];
    for (text, start) in cases {
        let error = rules_in(text).unwrap_err();
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

#[test]
fn rules_survive_being_written_into_a_hand() {
    let rules = rules_in(
        "minimum = 1\nmaximum = 2.5\nodds = 7\nfire = [6, 29, 149, 299]\nrounding = 'dollar'",
    )
    .unwrap();
    let text = hand::rule_lines(&rules).join("\n") + "\nbankroll 5";
    assert_eq!(hand_in(&text).unwrap().rules, rules);
}

#[test]
fn a_hand_keeps_its_order() {
    let cases = [
        ("pass 10", "f:1: a line such as `bankroll 500`"),
        ("bankroll 5\nbankroll 6", "f:2: the bankroll is given once"),
        ("bankroll 50\npass 5\nrules tight", "f:3: the rules must come before"),
        (
            "rules tihgt\nbankroll 5",
            "f:1: `tihgt` is not a rule file or a preset (did you mean `tight`?)",
        ),
        ("bankroll 50\nroll 7", "f:2:6: `7` is only a total"),
        ("bankroll 50\n3-4", "f:2:1: a roll needs its word; write `roll 3-4`"),
        ("", "f holds no"),
    ];
    for (text, start) in cases {
        let error = hand_in(text).unwrap_err();
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

const WORDS: [&str; 16] = [
    "rules vegas",
    "rule",
    "bankroll",
    "roll",
    "pass",
    "die 1",
    "total",
    "odds",
    "fire",
    "minimum",
    "=",
    "[",
    "]",
    ";",
    "#",
    "\n",
];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_read_or_refused_in_one_clean_line(text in word_salad(&WORDS, 12)) {
        for error in [dice_in(&*text).err(), rules_in(&text).err(), hand_in(&text).err()].into_iter().flatten() {
            prop_assert!(error.starts_with('f') && !error.contains(char::is_control), "{error}");
        }
    }

    #[test]
    fn any_bytes_decode_without_control_codes(bytes in prop::collection::vec(any::<u8>(), 0..24)) {
        if let Ok(source) = Source::decode("f", bytes) {
            prop_assert!(!source.text().contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_write_follows_links_keeps_the_mode_and_leaves_no_other_file() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [link, real, circle] = ["link", "real", "circle"].map(|name| folder.path().join(name));
    symlink("real", &link).unwrap();
    super::write_atomically(&link, b"one").unwrap();
    fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
    super::write_atomically(&link, b"two").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(&real, Permissions::from_mode(0o440)).unwrap();
    let refusal = super::write_atomically(&link, b"three").unwrap_err();
    assert_eq!(refusal.to_string(), "the file is read-only");
    assert_eq!(fs::read(&real).unwrap(), b"two");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);

    symlink("circle", &circle).unwrap();
    assert!(super::write_atomically(&circle, b"four").is_err());
}
