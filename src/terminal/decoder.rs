//! From a terminal's bytes to input, however the bytes are split between reads.
//!
//! Tried beside crossterm's reader and termina's on a pty, only this one survives a split arrow
//! key, a split mouse report and a lost paste end.

use std::time::Duration;
use std::{mem, str};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::input::{Input, normalised, probe_result, text_of};

/// A key that follows Esc within this time is that key with Alt.
const ESC_TIMEOUT: Duration = Duration::from_millis(60);
/// The rest of a paste, or of a sequence that has lost its Esc, may take this long.
const REST_TIMEOUT: Duration = Duration::from_secs(1);

const PASTE_END: &[u8] = b"\x1b[201~";
/// A strategy file may be this large. What is pasted past it is dropped.
const MAX_PASTE_BYTES: usize = 1 << 20;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7f;

/// Anything longer is noise, and is dropped rather than stored.
const MAX_SEQUENCE_LENGTH: usize = 1024;

/// The older mouse reports add this to their numbers, to make them printable.
const MOUSE_OFFSET: u16 = 32;

#[derive(Default)]
pub(super) struct Decoder {
    pending: Vec<u8>,
    /// A bracketed paste so far. It stays open through any pause, so that none of it acts as keys.
    paste: Option<Vec<u8>>,
    /// The last Esc was taken for a key, but the rest of its sequence may only be late.
    follows_escape: bool,
}

impl Decoder {
    /// Says how long to wait before calling `give_up`. A sequence that has begun waits for ever.
    pub(super) fn timeout(&self) -> Option<Duration> {
        match (&self.paste, &self.pending[..]) {
            (Some(text), _) => (!text.is_empty()).then_some(REST_TIMEOUT),
            (None, [ESC] | [ESC, ESC]) => Some(ESC_TIMEOUT),
            (None, [_, ..]) if self.follows_escape => Some(REST_TIMEOUT),
            (None, _) => None,
        }
    }

    pub(super) fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
        let mut unread = mem::take(&mut self.pending);
        unread.extend_from_slice(bytes);

        let mut rest = &unread[..];
        while let Some(length) = self.step(rest, &mut inputs) {
            rest = &rest[length..];
        }
        self.pending = rest.to_vec();
        inputs
    }

    fn step(&mut self, bytes: &[u8], inputs: &mut Vec<Input>) -> Option<usize> {
        if self.paste.is_some() {
            return self.step_in_paste(bytes, inputs);
        }
        let late = if self.follows_escape { late_tail(bytes)? } else { None };
        self.follows_escape = false;
        inputs.extend(late.is_some().then_some(Input::FalseEscape));
        let (parsed, length) = late.or_else(|| parse(bytes))?;
        match parsed {
            Parsed::Input(Input::Event(event)) => {
                inputs.extend(normalised(event).map(Input::Event))
            }
            Parsed::Input(input) => inputs.push(input),
            Parsed::PasteStart => self.paste = Some(Vec::new()),
            Parsed::Unknown => {}
        }
        Some(length)
    }

    fn step_in_paste(&mut self, bytes: &[u8], inputs: &mut Vec<Input>) -> Option<usize> {
        let text = self.paste.as_mut()?;
        // Ctrl+C is the way out of a paste whose end was lost. It is then read again, as a key.
        let is_interrupted = bytes == [CTRL_C];
        if bytes.starts_with(PASTE_END) || is_interrupted {
            inputs.extend(paste_of(text));
            self.paste = None;
            return Some(if is_interrupted { 0 } else { PASTE_END.len() });
        }
        let may_be_the_end = PASTE_END.starts_with(bytes);
        if may_be_the_end {
            return None;
        }
        if text.len() < MAX_PASTE_BYTES {
            text.push(bytes[0]);
        }
        Some(1)
    }

    /// Makes the best of what is pending, since no more came in time.
    pub(super) fn give_up(&mut self) -> Vec<Input> {
        if let Some(text) = &mut self.paste {
            return paste_of(text).into_iter().collect();
        }
        match self.pending[..] {
            [] => Vec::new(),
            [ESC] | [ESC, ESC] => {
                self.follows_escape = true;
                let escape = Input::Event(Event::Key(KeyCode::Esc.into()));
                vec![escape; mem::take(&mut self.pending).len()]
            }
            _ => {
                self.follows_escape = false;
                self.feed(&[])
            }
        }
    }
}

fn paste_of(bytes: &mut Vec<u8>) -> Option<Input> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    bytes.clear();
    (!text.is_empty()).then_some(Input::Event(Event::Paste(text)))
}

enum Parsed {
    Input(Input),
    PasteStart,
    /// It is dropped whole, so that none of its letters acts as a key.
    Unknown,
}

/// Gives the first thing in the bytes and its length, or `None` if it is unfinished.
fn parse(bytes: &[u8]) -> Option<(Parsed, usize)> {
    let parsed = match *bytes {
        [] | [ESC] | [ESC, ESC] | [ESC, b']' | b'P' | b'_'] => None,
        // Some terminals put an Esc before a whole sequence for Alt.
        [ESC, ESC, b'[' | b'O', ..] => with_alt(parse(&bytes[1..])),
        [ESC, ESC, ..] => Some((key(KeyCode::Esc, KeyModifiers::NONE), 1)),
        [ESC, b'[', ..] => control_sequence(bytes),
        [ESC, b'O', ..] => keypad_sequence(bytes),
        [ESC, b']', b'0'..=b'9', ..]
        | [ESC, b'P', b'0' | b'1' | b'>' | b'!' | b'=', ..]
        | [ESC, b'_', b'G', ..] => string_reply(bytes),
        [ESC, ..] => with_alt(plain_key(&bytes[1..])),
        _ => plain_key(bytes),
    };
    if parsed.is_none() && bytes.len() > MAX_SEQUENCE_LENGTH {
        return Some((Parsed::Unknown, bytes.len()));
    }
    parsed
}

/// Reads bytes that follow an Esc which was taken for a key, as the rest of its sequence.
///
/// It gives `None` if they are unfinished, and `Some(None)` if they are only text.
fn late_tail(bytes: &[u8]) -> Option<Option<(Parsed, usize)>> {
    if !matches!(bytes.first()?, b'[' | b'O') {
        return Some(None);
    }
    let start = &bytes[..bytes.len().min(MAX_SEQUENCE_LENGTH)];
    let (parsed, length) = parse(&[&[ESC], start].concat())?;
    let is_sequence = match &parsed {
        // The keypad's sequences are spelt like the start of a name, such as Olga.
        Parsed::Input(Input::Event(event)) => length > 2 && text_of(event).is_none(),
        Parsed::Input(_) | Parsed::PasteStart => true,
        Parsed::Unknown => bytes[0] == b'[',
    };
    Some(is_sequence.then_some((parsed, length - 1)))
}

fn key(code: KeyCode, modifiers: KeyModifiers) -> Parsed {
    Parsed::Input(Input::Event(Event::Key(KeyEvent::new(code, modifiers))))
}

fn plain_key(bytes: &[u8]) -> Option<(Parsed, usize)> {
    let plain = |code, length| Some((key(code, KeyModifiers::NONE), length));
    match *bytes {
        [b'\r', b'\n', ..] => plain(KeyCode::Enter, 2),
        [b'\r' | b'\n', ..] => plain(KeyCode::Enter, 1),
        [b'\t', ..] => plain(KeyCode::Tab, 1),
        [DELETE | BACKSPACE, ..] => plain(KeyCode::Backspace, 1),
        // These are Ctrl+A to Ctrl+Z.
        [code @ 1..=26, ..] => {
            Some((key(KeyCode::Char((b'a' + code - 1).into()), KeyModifiers::CONTROL), 1))
        }
        [0..=31, ..] => Some((Parsed::Unknown, 1)),
        _ => character(bytes),
    }
}

fn character(bytes: &[u8]) -> Option<(Parsed, usize)> {
    const MAX_BYTES: usize = 4;
    let start = &bytes[..bytes.len().min(MAX_BYTES)];
    let valid = start.utf8_chunks().next()?.valid();
    if let Some(typed) = valid.chars().next() {
        return Some((key(KeyCode::Char(typed), KeyModifiers::NONE), typed.len_utf8()));
    }
    let invalid_length = str::from_utf8(start).err()?.error_len()?;
    Some((Parsed::Unknown, invalid_length))
}

/// Counts the Esc before a key as Alt. Only Ctrl+C stays itself, as the way out.
fn with_alt(parsed: Option<(Parsed, usize)>) -> Option<(Parsed, usize)> {
    let (mut parsed, length) = parsed?;
    if let Parsed::Input(Input::Event(Event::Key(key))) = &mut parsed
        && *key != KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)
    {
        key.modifiers |= KeyModifiers::ALT;
    }
    Some((parsed, 1 + length))
}

fn keypad_sequence(bytes: &[u8]) -> Option<(Parsed, usize)> {
    let end = 2 + bytes[2..].iter().position(|byte| !matches!(byte, b'0'..=b'9' | b';'))?;
    let code = match bytes[end] {
        b'M' => Some(KeyCode::Enter),
        // These are the keypad's `*`, `+`, `,`, `-`, `.`, `/` and digits.
        letter @ b'j'..=b'y' => Some(KeyCode::Char((letter - b'j' + b'*').into())),
        letter if letter.is_ascii_alphabetic() => lettered_key(letter),
        // It was Alt and a capital O.
        _ => return with_alt(plain_key(&bytes[1..])),
    };
    let mask = numbers(&bytes[2..end]).and_then(|numbers| numbers.last().copied());
    Some((code.map_or(Parsed::Unknown, |code| key(code, modifiers(mask.unwrap_or(1)))), end + 1))
}

/// Skips a reply to another program's question, such as the terminal's colours or its name.
fn string_reply(bytes: &[u8]) -> Option<(Parsed, usize)> {
    let end = 2 + bytes[2..].iter().position(u8::is_ascii_control)?;
    let length = match bytes[end..] {
        [BELL, ..] => end + 1,
        [ESC] => return None,
        [ESC, b'\\', ..] => end + 2,
        _ => end,
    };
    Some((Parsed::Unknown, length))
}

fn control_sequence(bytes: &[u8]) -> Option<(Parsed, usize)> {
    match bytes[2..] {
        [b'M' | b'[', ..] if bytes[3..].iter().take(3).any(|byte| *byte == CTRL_C) => {
            return Some((Parsed::Unknown, 3));
        }
        // The oldest mouse report has a byte for each number.
        [b'M', button, column, row, ..] => {
            let [button, column, row] =
                [button, column, row].map(|byte| u16::from(byte).saturating_sub(MOUSE_OFFSET));
            return Some((mouse(button, column, row, false), 6));
        }
        // These are the Linux console's F1 to F5.
        [b'[', letter @ b'A'..=b'E', ..] => {
            return Some((key(KeyCode::F(letter - b'A' + 1), KeyModifiers::NONE), 4));
        }
        [b'[', _, ..] => return Some((Parsed::Unknown, 4)),
        [b'M' | b'[', ..] => return None,
        // It was Alt and a bracket.
        [0..=0x1f | 0x7f..=0xff, ..] => return with_alt(plain_key(&bytes[1..])),
        _ => {}
    }
    let digits = bytes[2..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    // Against the standard, rxvt ends a shifted key with `$`.
    let is_rxvt_shift = digits > 0 && bytes.get(2 + digits) == Some(&b'$');
    let parameters = bytes[2..].iter().position(|byte| !(b' '..=b'?').contains(byte));
    let end = 2 + if is_rxvt_shift { digits } else { parameters? };
    if !is_rxvt_shift && !(b'@'..=b'~').contains(&bytes[end]) {
        return Some((Parsed::Unknown, end));
    }
    Some((meaning(&bytes[2..end], bytes[end]).unwrap_or(Parsed::Unknown), end + 1))
}

fn meaning(parameters: &[u8], last: u8) -> Option<Parsed> {
    if let Some(parameters) = parameters.strip_prefix(b"<") {
        let [button, column, row] = numbers(parameters)?.try_into().ok()?;
        return Some(mouse(button, column, row, last == b'm'));
    }
    let numbers = numbers(parameters)?;
    let modifiers = modifiers(numbers.get(1).copied().unwrap_or(1));
    Some(match (last, &numbers[..]) {
        (b'~', [200]) => Parsed::PasteStart,
        (b'~', &[number] | &[number, _]) => key(numbered_key(number)?, modifiers),
        (b'$', &[number]) => key(numbered_key(number)?, KeyModifiers::SHIFT),
        (b'^', &[number]) => key(numbered_key(number)?, KeyModifiers::CONTROL),
        // This is the cursor's place, in answer to the probe.
        (b'R', &[2..=u16::MAX, column]) => Parsed::Input(probe_result(column.checked_sub(1)?)?),
        (b'M', &[button, column, row]) => {
            mouse(button.checked_sub(MOUSE_OFFSET)?, column, row, false)
        }
        (b'u', &[character, ..]) => key(character_key(character)?, modifiers),
        (letter, [] | [1] | [1, _]) => key(lettered_key(letter)?, modifiers),
        _ => return None,
    })
}

fn numbers(parameters: &[u8]) -> Option<Vec<u16>> {
    let text = str::from_utf8(parameters).ok()?;
    text.split_terminator(';').map(|number| number.parse().ok()).collect()
}

/// Terminals send one more than the sum of the bits.
fn modifiers(mask: u16) -> KeyModifiers {
    let bits = mask.saturating_sub(1);
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, bits & 1 != 0);
    modifiers.set(KeyModifiers::ALT, bits & 2 != 0);
    modifiers.set(KeyModifiers::CONTROL, bits & 4 != 0);
    modifiers.set(KeyModifiers::SUPER, bits & 8 != 0);
    modifiers
}

fn lettered_key(letter: u8) -> Option<KeyCode> {
    Some(match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P'..=b'S' => KeyCode::F(letter - b'P' + 1),
        b'Z' => KeyCode::BackTab,
        _ => return None,
    })
}

fn numbered_key(number: u16) -> Option<KeyCode> {
    let number = u8::try_from(number).ok()?;
    Some(match number {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        11..=15 => KeyCode::F(number - 10),
        17..=21 => KeyCode::F(number - 11),
        23..=24 => KeyCode::F(number - 12),
        _ => return None,
    })
}

/// Some terminals spell a key such as Shift+Enter by its character's number.
fn character_key(number: u16) -> Option<KeyCode> {
    Some(match u8::try_from(number).ok()? {
        b'\r' => KeyCode::Enter,
        b'\t' => KeyCode::Tab,
        ESC => KeyCode::Esc,
        DELETE => KeyCode::Backspace,
        byte @ b' '..=b'~' => KeyCode::Char(byte.into()),
        _ => return None,
    })
}

/// The column and row count from 1.
fn mouse(code: u16, column: u16, row: u16, is_release: bool) -> Parsed {
    const MODIFIER_BITS: u16 = 0b1_1100;
    const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
    let kind = match usize::from(code & !MODIFIER_BITS) {
        button @ 0..=2 if is_release => MouseEventKind::Up(BUTTONS[button]),
        button @ 0..=2 => MouseEventKind::Down(BUTTONS[button]),
        3 => MouseEventKind::Up(MouseButton::Left),
        button @ 32..=34 => MouseEventKind::Drag(BUTTONS[button - 32]),
        35 => MouseEventKind::Moved,
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return Parsed::Unknown,
    };
    Parsed::Input(Input::Event(Event::Mouse(MouseEvent {
        kind,
        column: column.saturating_sub(1),
        row: row.saturating_sub(1),
        modifiers: modifiers(((code & MODIFIER_BITS) >> 2) + 1),
    })))
}
