//! Input that arrived together. What it means depends on what has the focus, key by key.

use std::collections::VecDeque;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::keys::text_of;
use super::paste::looks_pasted;

/// How many keys are looked at to tell a paste. It keeps a long burst linear.
const LOOK_AHEAD: usize = 256;

/// What the next key would go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    /// A text field, or a button that leads to one. Words are typing ahead here.
    Form,
    /// A place where a stray letter or Enter would bet or roll. Words are a paste here.
    Hotkeys,
}

#[derive(Debug)]
pub(crate) struct Burst(VecDeque<Event>);

impl Burst {
    pub(crate) fn new(events: Vec<Event>) -> Self {
        Self(events.into())
    }

    /// The next key, click or paste. Act on it before asking again: it may move the focus.
    pub(crate) fn next(&mut self, focus: Focus) -> Option<Event> {
        if focus == Focus::Hotkeys && looks_pasted(&self.leading_text(LOOK_AHEAD)) {
            let text = self.leading_text(self.0.len());
            self.0.drain(..text.chars().count());
            return Some(Event::Paste(text));
        }
        match self.0.pop_front()? {
            Event::Key(key) if key.modifiers.contains(KeyModifiers::ALT) => {
                Some(Event::Key(self.alt_or_esc(key, focus)))
            }
            event => Some(event),
        }
    }

    fn leading_text(&self, most: usize) -> String {
        self.0.iter().take(most).map_while(text_of).collect()
    }

    /// A terminal sends Alt and a key just as it sends Esc and then the key. It is Alt only where
    /// that edits a field, and is then given as the Ctrl key that fields know.
    fn alt_or_esc(&mut self, key: KeyEvent, focus: Focus) -> KeyEvent {
        let control = |code| KeyEvent::new(code, KeyModifiers::CONTROL);
        let is_editing = focus == Focus::Form && key.modifiers == KeyModifiers::ALT;
        match key.code {
            KeyCode::Char('b') | KeyCode::Left if is_editing => control(KeyCode::Left),
            KeyCode::Char('f') | KeyCode::Right if is_editing => control(KeyCode::Right),
            KeyCode::Char('d') if is_editing => control(KeyCode::Delete),
            KeyCode::Backspace if is_editing => control(KeyCode::Char('w')),
            KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace => {
                let bare = KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT);
                self.0.push_front(Event::Key(bare));
                KeyCode::Esc.into()
            }
            _ => key,
        }
    }
}
