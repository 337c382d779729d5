use proptest::prelude::*;

use super::*;
use crate::terminal::decoder::Decoder;
use crate::terminal::events::into_incoming;
use crate::terminal::input::Input;
use crate::terminal::{Focus, Incoming};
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

/// Gives what the main loop would get from these reads.
pub(crate) fn incoming(reads: &[&[u8]]) -> Vec<Incoming> {
    into_incoming(decoded(reads))
}

/// Puts what a screen would be given into words.
fn seen(reads: &[&str], focus: Focus) -> String {
    let reads: Vec<_> = reads.iter().map(|read| read.as_bytes()).collect();
    let mut words = Vec::new();
    for incoming in incoming(&reads) {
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

const SEQUENCES: [(&str, &str); 24] = [
    ("\x1bx", "ALT+x"),
    ("\x1b\r", "ALT+Enter"),
    ("\x1b\t", "BackTab"),
    ("\x1bb", "CONTROL+Left"),
    ("\x1b\x1b[D", "CONTROL+Left"),
    ("\x1b[7$", "SHIFT+Home"),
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
    for (reads, meaning) in [
        (&["\x1b", "", "[C"][..], "Esc FalseEscape Right"),
        (&["\x1b", "", "[", "1;5", "Cx"], "Esc FalseEscape CONTROL+Right x"),
        (&["\x1b", "", "O", "P"], "Esc FalseEscape F(1)"),
        (&["\x1b[", "", "C"], "Right"),
        (&["\x1b", "", "O"], "Esc O"),
        (&["\x1b", "", "O", "l"], "Esc O l"),
        (&["\x1b", "", "[", "\r"], "Esc [ Enter"),
        (&["\x1b", "", "x"], "Esc x"),
    ] {
        assert_eq!(seen(reads, Focus::Hotkeys), meaning);
    }
    let paused = ["\x1b[200~x", "", "\r\x1b[201~u"];
    assert_eq!(seen(&paused, Focus::Hotkeys), "Paste(\"x\") Paste(\"\\n\") u");
    assert_eq!(seen(&["\x1b[200~x", "\x03"], Focus::Hotkeys), "Paste(\"x\") CONTROL+c");
}

#[test]
fn alt_and_a_key_is_never_esc_and_a_hotkey() {
    let cases = [
        ("\x1bq", "ALT+q"),
        ("\x1bPx", "ALT+P x"),
        ("\x1b\x18", "CONTROL+ALT+x"),
        ("\x1b\x1b[A", "ALT+Up"),
        ("\x1bO\r", "ALT+O Enter"),
        ("\x1b[7$u", "SHIFT+Home u"),
        ("\x1b\x03", "CONTROL+c"),
        ("\x1b\x1b", "Esc Esc"),
    ];
    for (bytes, meaning) in cases {
        assert_eq!(seen(&[bytes], Focus::Hotkeys), meaning);
    }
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
