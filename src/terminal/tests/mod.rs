mod abilities;
#[cfg(unix)]
pub(super) mod bytes;
#[cfg(unix)]
mod screen;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::burst::looks_pasted;
use super::input::{AltCodes, normalised};

fn key(code: KeyCode, modifiers: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new(code, modifiers))
}

#[test]
fn keys_from_windows_are_spelt_as_on_unix() {
    use KeyCode::{BackTab, Backspace, Char, Enter};
    use KeyModifiers as With;
    let cases = [
        (key(Char('с'), With::CONTROL), key(Char('c'), With::CONTROL)),
        (key(Char('Я'), With::CONTROL | With::SHIFT), key(Char('z'), With::CONTROL)),
        (key(Char('ψ'), With::CONTROL), key(Char('c'), With::CONTROL)),
        (key(Char('ב'), With::CONTROL), key(Char('c'), With::CONTROL)),
        (key(Char('с'), With::NONE), key(Char('с'), With::NONE)),
        (key(Char('$'), With::CONTROL | With::ALT), key(Char('$'), With::NONE)),
        (key(Char('X'), With::SHIFT), key(Char('X'), With::NONE)),
        (key(Char('j'), With::CONTROL), key(Enter, With::NONE)),
        (key(Char('h'), With::CONTROL), key(Backspace, With::NONE)),
        (key(BackTab, With::SHIFT), key(BackTab, With::NONE)),
    ];
    for (reported, wanted) in cases {
        assert_eq!(normalised(reported), Some(wanted));
    }
    let release = KeyEvent::new_with_kind(Enter, With::NONE, KeyEventKind::Release);
    assert_eq!(normalised(Event::Key(release)), None);
}

#[test]
fn quick_keys_are_not_a_paste() {
    let keys = [
        "\n\n\n\n\n",
        "uuuuu",
        "lo",
        "6\n",
        "6 8 ",
        "36 8 \n",
        "l \no\n\n",
        "f \n \n \n:",
        "6p8p",
        "a25\n",
        "6$120\n\n",
        ":place 6 12\n",
        "6 :hard 8 5; yo 1\n\n",
        "?q",
        "\n:66 inside",
    ];
    for text in keys {
        assert!(!looks_pasted(text), "{text:?}");
    }
}

#[test]
fn words_lines_and_numbers_are_a_paste() {
    let texts = [
        "roll",
        "ok\n",
        "yo 1",
        "\n\nplace 6 12\n",
        "Note: x\n",
        "https://example.org",
        "3-4\n",
        "3 4\n",
        "6\n8\n",
        "25\n",
        "2026",
        "10 20 30",
        "$1,000",
        "3\t4",
        "a, b",
        "да\n",
    ];
    for text in texts {
        assert!(looks_pasted(text), "{text:?}");
    }
}

#[test]
fn a_release_with_no_key_down_is_a_letter_typed_by_its_alt_code() {
    use KeyEventKind::{Press, Release};
    let reported = [
        ('A', Press),
        ('A', Press),
        ('n', Press),
        ('a', Release),
        ('n', Release),
        ('é', Release),
        ('´', Release),
    ];
    let mut alt_codes = AltCodes::default();
    let typed = reported.into_iter().filter_map(|(letter, kind)| {
        let key = KeyEvent::new_with_kind(KeyCode::Char(letter), KeyModifiers::NONE, kind);
        normalised(alt_codes.pressed(Event::Key(key)))?.as_key_event()?.code.as_char()
    });
    assert_eq!(typed.collect::<String>(), "AAné");
}
