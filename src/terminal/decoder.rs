//! From a terminal's bytes to input, however the bytes are split between reads.
//!
//! Crossterm's own reader never waits for the rest of a sequence, so on a slow link an arrow
//! becomes letters. The parsers in other crates lose a key that follows Esc.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use super::keyboard::Input;
use super::keys;
use super::sequences::{self, ESC, Parsed};

/// How long a lone Esc may still turn out to start a sequence.
const ESC_PATIENCE: Duration = Duration::from_millis(60);
/// How long the rest of a sequence or a paste may take.
const REST_PATIENCE: Duration = Duration::from_millis(750);

const CTRL_C: u8 = 0x03;
const PASTE_END: &[u8] = b"\x1b[201~";
/// As large as a strategy file may be. What is pasted past it is dropped.
const PASTE_LIMIT: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Decoder {
    /// The start of something unfinished.
    pending: Vec<u8>,
    /// A bracketed paste so far. It stays open through any pause, so that none of it acts as keys.
    paste: Option<Vec<u8>>,
    /// The last Esc was taken for a key, but the rest of its sequence may only be late.
    gave_up_on_esc: bool,
}

impl Decoder {
    /// How long to wait for more before calling `give_up`; `None` if nothing is unfinished.
    pub(super) fn timeout(&self) -> Option<Duration> {
        match (&self.paste, &self.pending[..]) {
            (Some(text), _) => (!text.is_empty()).then_some(REST_PATIENCE),
            (None, []) => None,
            (None, [ESC]) => Some(ESC_PATIENCE),
            (None, _) => Some(REST_PATIENCE),
        }
    }

    /// Takes the bytes of one read.
    pub(super) fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
        // Alt and its key are sent together.
        if self.paste.is_none() && self.pending == [ESC] && !matches!(bytes, [b'[' | b'O', ..]) {
            inputs = self.give_up();
        }
        if mem::take(&mut self.gave_up_on_esc) && sequences::is_rest_of_one(bytes) {
            self.pending.push(ESC);
        }
        let mut unread = mem::take(&mut self.pending);
        unread.extend_from_slice(bytes);

        let mut rest = &unread[..];
        while let Some(length) = self.step(rest, &mut inputs) {
            rest = &rest[length..];
        }
        self.pending = rest.to_vec();
        normalised(inputs)
    }

    /// Reads one thing from the start of the bytes, and tells how many it took.
    fn step(&mut self, bytes: &[u8], inputs: &mut Vec<Input>) -> Option<usize> {
        if self.paste.is_some() {
            return self.step_in_paste(bytes, inputs);
        }
        let (parsed, length) = sequences::parse(bytes)?;
        match parsed {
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
        if text.len() < PASTE_LIMIT {
            text.push(bytes[0]);
        }
        Some(1)
    }

    /// No more came in time.
    pub(super) fn give_up(&mut self) -> Vec<Input> {
        if let Some(text) = &mut self.paste {
            return paste_of(text).into_iter().collect();
        }
        let key = |code: KeyCode| Input::Event(Event::Key(code.into()));
        match mem::take(&mut self.pending)[..] {
            [ESC] => {
                self.gave_up_on_esc = true;
                vec![key(KeyCode::Esc)]
            }
            [ESC, typed] if typed.is_ascii() => {
                normalised(vec![key(KeyCode::Esc), key(KeyCode::Char(typed.into()))])
            }
            _ => Vec::new(),
        }
    }
}

/// Takes the text pasted so far, with line feeds for its line ends.
fn paste_of(bytes: &mut Vec<u8>) -> Option<Input> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    bytes.clear();
    (!text.is_empty()).then_some(Input::Event(Event::Paste(text)))
}

fn normalised(inputs: Vec<Input>) -> Vec<Input> {
    let normalise = |input| match input {
        Input::Event(event) => keys::normalised(event).map(Input::Event),
        other => Some(other),
    };
    inputs.into_iter().filter_map(normalise).collect()
}
