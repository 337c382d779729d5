//! What a terminal sends, with one spelling for each key on any system and keyboard layout.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The letters on the keys `a` to `z` in the Russian, Greek and Hebrew layouts.
const LAYOUTS: [&str; 3] =
    ["фисвуапршолдьтщзйкыегмцчня", "αβψδεφγηιξκλμνοπ;ρστθωςχυζ", "שנבגקכעיןחלךצמםפ/רדאוה'סטז"];

/// These glyphs are of ambiguous width, so the cursor's place after them shows how wide they are.
pub(super) const WIDTH_PROBE: &str = "─●";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Event(Event),
    #[cfg_attr(not(unix), expect(dead_code))]
    FalseEscape,
    WideGlyphs,
}

/// Judges the cursor's column after the probe, counted from 0.
pub(super) fn probe_result(column: u16) -> Option<Input> {
    (usize::from(column) > WIDTH_PROBE.chars().count()).then_some(Input::WideGlyphs)
}

/// Windows reports a letter that is typed by its Alt code only as a release, with no key down.
#[cfg(any(test, not(unix)))]
#[derive(Default)]
pub(super) struct AltCodes {
    keys_down: usize,
    repeating: Option<KeyCode>,
}

#[cfg(any(test, not(unix)))]
impl AltCodes {
    pub(super) fn pressed(&mut self, event: Event) -> Event {
        let Event::Key(key) = event else {
            return event;
        };
        if key.kind != KeyEventKind::Release {
            self.keys_down += usize::from(self.repeating != Some(key.code));
            self.repeating = Some(key.code);
            return event;
        }
        let is_alt_code =
            self.keys_down == 0 && key.code.as_char().is_some_and(char::is_alphabetic);
        self.keys_down = self.keys_down.saturating_sub(1);
        self.repeating = None;
        if is_alt_code { Event::Key(key.code.into()) } else { event }
    }
}

/// `None` for what no screen should act on, such as a key's release.
///
/// A character and Shift+Tab never carry `SHIFT`. A letter with `CONTROL` is small and Latin.
pub(super) fn normalised(event: Event) -> Option<Event> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) => Some(Event::Key(normalised_key(key))),
        Event::FocusGained | Event::FocusLost => None,
        other => Some(other),
    }
}

fn normalised_key(key: KeyEvent) -> KeyEvent {
    let modifiers = key.modifiers - KeyModifiers::SHIFT;
    let control = |code| KeyEvent::new(code, KeyModifiers::CONTROL);
    let is_alt = modifiers == KeyModifiers::ALT;
    match key.code {
        // A shell edits by words with these, and text fields know them as Ctrl keys.
        KeyCode::Char('b') | KeyCode::Left if is_alt => control(KeyCode::Left),
        KeyCode::Char('f') | KeyCode::Right if is_alt => control(KeyCode::Right),
        KeyCode::Char('d') if is_alt => control(KeyCode::Delete),
        KeyCode::Backspace if is_alt => control(KeyCode::Char('w')),
        // The Linux console sends Shift+Tab as Alt+Tab.
        KeyCode::Tab if is_alt => KeyCode::BackTab.into(),
        KeyCode::Char(character) if modifiers == KeyModifiers::CONTROL => match latin(character) {
            'j' | 'm' => KeyCode::Enter.into(),
            'h' => KeyCode::Backspace.into(),
            'i' => KeyCode::Tab.into(),
            letter => KeyEvent::new(KeyCode::Char(letter), modifiers),
        },
        // Windows reports AltGr as Ctrl+Alt.
        KeyCode::Char(character)
            if modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT
                && !character.is_ascii_alphabetic() =>
        {
            key.code.into()
        }
        // Windows reports a line feed as Ctrl+Enter.
        KeyCode::Enter => KeyEvent::new(key.code, modifiers & KeyModifiers::ALT),
        KeyCode::Char(_) | KeyCode::BackTab => KeyEvent::new(key.code, modifiers),
        code => KeyEvent::new(code, key.modifiers),
    }
}

/// Gives the small Latin letter on the same key.
fn latin(character: char) -> char {
    let small = character.to_lowercase().next().unwrap_or(character);
    if small.is_ascii() {
        return small;
    }
    let mut keys = LAYOUTS.iter().flat_map(|layout| layout.chars().zip('a'..='z'));
    keys.find(|&(own, _)| own == small).map_or(small, |(_, latin)| latin)
}

/// Gives the character that would make this key if it were pasted.
pub(super) fn text_of(event: &Event) -> Option<char> {
    let key = event.as_key_event().filter(|key| key.modifiers.is_empty())?;
    match key.code {
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}
