//! Reads a roll from its two faces.

use crate::engine::Roll;
use crate::words::quoted;

const SEPARATORS: [char; 12] = ['-', ' ', '\t', ',', ';', '+', '/', '|', '"', '\'', '(', ')'];

/// Reads two faces: `3-4`, `3 4` or `3,4`.
pub(crate) fn roll(text: &str) -> Result<Roll, String> {
    let mut numbers = text.split(SEPARATORS).filter(|cell| !cell.is_empty()).map(whole_number);
    // The outer `Option` is whether there is a cell, and the inner whether it is a number.
    let problem = match [numbers.next(), numbers.next(), numbers.next()] {
        [Some(Some(first)), Some(Some(second)), None] if !text.starts_with('-') => {
            match Roll::new(face(first), face(second)) {
                Some(roll) => return Ok(roll),
                None => "is not a roll: each die shows 1 to 6",
            }
        }
        [Some(Some(2..=12)), None, _] => "is only a total: a roll needs both dice, such as 3-4",
        [Some(Some(_)), Some(Some(_)), Some(Some(_))] => {
            "has more than two numbers: a roll is two dice, such as 3-4"
        }
        _ => "is not a roll: write both dice, such as 3-4",
    };
    Err(format!("{} {problem}", quoted(text)))
}

/// Spreadsheets may format a face as 3.00.
fn whole_number(cell: &str) -> Option<u32> {
    match cell.split_once('.') {
        Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => whole.parse().ok(),
        _ => cell.parse().ok(),
    }
}

fn face(number: u32) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}
