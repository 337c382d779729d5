use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::keys::normalised;
use super::paste::looks_pasted;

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
        "10:30",
        "$1,000",
        "3\t4",
        "a, b",
        "да\n",
    ];
    for text in texts {
        assert!(looks_pasted(text), "{text:?}");
    }
}

#[cfg(unix)]
mod bytes {
    use proptest::prelude::*;

    use super::super::decoder::Decoder;
    use super::super::events::into_incoming;
    use super::super::keyboard::Input;
    use super::super::{Focus, Incoming};
    use super::*;
    use crate::testing::seeded;

    /// An empty read stands for a pause too long to wait out.
    fn decoded(reads: &[&[u8]]) -> Vec<Input> {
        let mut decoder = Decoder::default();
        let mut inputs = Vec::new();
        for read in reads {
            inputs.extend(if read.is_empty() { decoder.give_up() } else { decoder.feed(read) });
        }
        inputs.extend(decoder.give_up());
        inputs
    }

    /// What a screen would be given, in words.
    fn seen(reads: &[&str], focus: Focus) -> String {
        let reads: Vec<_> = reads.iter().map(|read| read.as_bytes()).collect();
        let mut words = Vec::new();
        for incoming in into_incoming(decoded(&reads)) {
            let Incoming::Input(mut burst) = incoming else {
                words.push(format!("{incoming:?}"));
                continue;
            };
            while let Some(event) = burst.next(focus) {
                words.push(word_for(event));
            }
        }
        words.join(" ")
    }

    fn word_for(event: Event) -> String {
        match event {
            Event::Key(key) => {
                let code = match key.code {
                    KeyCode::Char(c) => c.to_string(),
                    code => format!("{code:?}"),
                };
                let names = key.modifiers.iter_names().map(|(name, _)| format!("{name}+"));
                names.collect::<String>() + &code
            }
            Event::Mouse(mouse) => format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row),
            other => format!("{other:?}"),
        }
    }

    const SEQUENCES: [(&str, &str); 18] = [
        ("\x1b[C", "Right"),
        ("\x1bOA", "Up"),
        ("\x1bOP", "F(1)"),
        ("\x1b[[B", "F(2)"),
        ("\x1b[13~", "F(3)"),
        ("\x1b[24~", "F(12)"),
        ("\x1b[6~", "PageDown"),
        ("\x1b[1;5D", "CONTROL+Left"),
        ("\x1b[Z", "BackTab"),
        ("\x1bOM", "Enter"),
        ("\x1b[99;5u", "CONTROL+c"),
        ("\x1b[<0;29;13M", "Down(Left)@28,12"),
        ("\x1b[<65;1;1M", "ScrollDown@0,0"),
        ("\x1b[M\"%&", "Down(Right)@4,5"),
        ("\x1b[32;300;6M", "Down(Left)@299,5"),
        ("\x1b[2;5R", "WideGlyphs"),
        ("\x1b[200~x\r\n\x1b[A\x1b[201~", "Paste(\"x\\n\\u{1b}[A\")"),
        ("\x1a", "Suspend"),
    ];

    #[test]
    fn a_sequence_means_the_same_wherever_it_is_split() {
        for (bytes, meaning) in SEQUENCES {
            assert_eq!(seen(&[bytes], Focus::Hotkeys), meaning);
            for at in 1..bytes.len() {
                let (start, end) = bytes.split_at(at);
                assert_eq!(seen(&[start, end], Focus::Hotkeys), meaning, "{start:?}");
            }
        }
        assert_eq!(decoded(&[b"\xe6", b"\x9d\x8e"]), decoded(&["李".as_bytes()]));
    }

    #[test]
    fn even_a_very_late_tail_is_no_hotkey() {
        assert_eq!(seen(&["\x1b", "", "[C"], Focus::Hotkeys), "Esc Right");
        assert_eq!(seen(&["\x1b", "", "OP"], Focus::Hotkeys), "Esc F(1)");
        assert_eq!(seen(&["\x1b", "", "O"], Focus::Hotkeys), "Esc O");
        let paused = ["\x1b[200~x", "", "\r\x1b[201~u"];
        assert_eq!(seen(&paused, Focus::Hotkeys), "Paste(\"x\") Paste(\"\\n\") u");
        assert_eq!(seen(&["\x1b[200~x", "\x03"], Focus::Hotkeys), "Paste(\"x\") CONTROL+c");
    }

    #[test]
    fn esc_and_a_key_in_one_read_are_both_kept() {
        let cases = [
            ("\x1bx", "Esc x"),
            ("\x1bf", "Esc f"),
            ("\x1b\r", "Esc Enter"),
            ("\x1b\x1b", "Esc Esc"),
            ("\x1b\x1b[A", "Esc Up"),
            ("\x1b\x03", "Esc CONTROL+c"),
            ("\x1bO", "Esc O"),
            ("\x1bO\r", "Esc O Enter"),
            ("\x1bP", "Esc P"),
        ];
        for (bytes, meaning) in cases {
            assert_eq!(seen(&[bytes], Focus::Hotkeys), meaning);
        }
    }

    #[test]
    fn alt_moves_by_words_in_a_field() {
        assert_eq!(seen(&["\x1bb\x1bf\x1bx"], Focus::Form), "CONTROL+Left CONTROL+Right Esc x");
        assert_eq!(seen(&["\x1b", "f"], Focus::Form), "Esc f");
    }

    #[test]
    fn an_unknown_sequence_is_dropped_whole() {
        let unknown = [
            "\x1b[E",
            "\x1bOE",
            "\x1b[I",
            "\x1b[2;3R",
            "\x1b[?62;4c",
            "\x1b[99999999~",
            "\x1b]11;rgb:00/00/00\x07",
            "\x1bP>|xterm\x1b\\",
        ];
        for bytes in unknown {
            assert_eq!(seen(&[&format!("{bytes}u")], Focus::Hotkeys), "u", "{bytes:?}");
        }
    }

    #[test]
    fn the_same_words_are_keys_in_a_form_and_a_paste_among_hotkeys() {
        assert_eq!(seen(&["Ann\r\n5\n\x08"], Focus::Form), "A n n Enter 5 Enter Backspace");
        assert_eq!(seen(&["Ann\r\n5\n\x08"], Focus::Hotkeys), "Paste(\"Ann\\n5\\n\") Backspace");
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_bytes_leave_ctrl_c_working(
            noise in prop::collection::vec(
                prop_oneof![prop::sample::select(&b"\x1b\x1b[[O<;M~20PR]"[..]), any::<u8>()],
                1..24,
            ),
        ) {
            let exit = Input::Event(key(KeyCode::Char('c'), KeyModifiers::CONTROL));
            prop_assert_eq!(decoded(&[&noise, b"", b"\x03"]).pop(), Some(exit));
        }
    }
}
