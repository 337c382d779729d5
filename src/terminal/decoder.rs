//! From a terminal's bytes to input, however the bytes are split between reads.
//!
//! Tried beside crossterm's reader and termina's on a pty, only this one survives a split arrow
//! key, a split mouse report and a lost paste end.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use super::input::{self, Input};
use super::sequences::{self, CTRL_C, ESC, Parsed};

/// A key that follows Esc within this time is that key with Alt.
const ESC_TIMEOUT: Duration = Duration::from_millis(60);
/// The rest of a paste, or of a sequence that has lost its Esc, may take this long.
const REST_TIMEOUT: Duration = Duration::from_secs(1);

const PASTE_END: &[u8] = b"\x1b[201~";
/// A strategy file may be this large. What is pasted past it is dropped.
const MAX_PASTE_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Decoder {
    /// The start of something unfinished.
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

    /// Takes the bytes of one read.
    pub(super) fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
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
        let late = if self.follows_escape { sequences::late_tail(bytes)? } else { None };
        self.follows_escape = false;
        inputs.extend(late.is_some().then_some(Input::FalseEscape));
        let (parsed, length) = late.or_else(|| sequences::parse(bytes))?;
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

/// Takes the text pasted so far, with line feeds for its line ends.
fn paste_of(bytes: &mut Vec<u8>) -> Option<Input> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    bytes.clear();
    (!text.is_empty()).then_some(Input::Event(Event::Paste(text)))
}

fn normalised(inputs: Vec<Input>) -> Vec<Input> {
    let normalise = |input| match input {
        Input::Event(event) => input::normalised(event).map(Input::Event),
        other => Some(other),
    };
    inputs.into_iter().filter_map(normalise).collect()
}
