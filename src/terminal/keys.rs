//! One spelling for each key, whatever the system and the keyboard layout.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The letters on the keys `a` to `z` in the Russian, Greek and Hebrew layouts.
const LAYOUTS: [&str; 3] =
    ["фисвуапршолдьтщзйкыегмцчня", "αβψδεφγηιξκλμνοπ;ρστθωςχυζ", "שנבגקכעיןחלךצמםפ/רדאוה'סטז"];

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
    match key.code {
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

/// The small Latin letter on the same key.
fn latin(character: char) -> char {
    let small = character.to_lowercase().next().unwrap_or(character);
    if small.is_ascii() {
        return small;
    }
    for layout in LAYOUTS {
        if let Some((_, latin)) = layout.chars().zip('a'..='z').find(|&(own, _)| own == small) {
            return latin;
        }
    }
    small
}

/// The character that would make this key if it were pasted.
pub(super) fn text_of(event: &Event) -> Option<char> {
    let key = event.as_key_event().filter(|key| key.modifiers.is_empty())?;
    match key.code {
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}
