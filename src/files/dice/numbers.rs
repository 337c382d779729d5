//! The simplest readings: a whole number, two faces, and a roll with nothing beside it.

use super::cause::Cause;
use crate::engine::Roll;
use crate::language;

/// `3-4`, `3 4` or `roll 3,4`, and nothing else.
pub(super) fn plain_roll(text: &str) -> Option<Roll> {
    // A short cut, which nearly every line of a long file takes.
    if let [first @ b'1'..=b'6', b'-' | b' ' | b',' | b'\t', second @ b'1'..=b'6'] =
        *text.as_bytes()
    {
        return Roll::new(first - b'0', second - b'0');
    }
    let dice = match text.split_at_checked("roll".len()) {
        Some((word, rest)) if word.eq_ignore_ascii_case("roll") => rest.trim_start(),
        _ => text,
    };
    language::roll(dice).ok()
}

pub(super) fn is_plain_roll(text: &str) -> bool {
    plain_roll(text).is_some()
}

pub(super) fn roll_of(first: u32, second: u32) -> Result<Roll, Cause> {
    let face = |value| u8::try_from(value).unwrap_or(0);
    Roll::new(face(first), face(second)).ok_or(Cause::BadFace)
}

/// A whole number, as a spreadsheet may format it: `3`, `3,0` or `3.00E+00`.
pub(super) fn whole_number(text: &str) -> Option<u32> {
    if let Ok(whole) = text.parse() {
        return Some(whole);
    }
    let value: f64 = text.replace(',', ".").parse().ok()?;
    (value >= 0.0 && value.fract() == 0.0).then_some(value as u32)
}

pub(super) fn is_number(text: &str) -> bool {
    whole_number(text).is_some()
}

pub(super) fn is_face(text: &str) -> bool {
    matches!(whole_number(text), Some(1..=6))
}

pub(super) fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(is_digit)
}
