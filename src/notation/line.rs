//! Splits a line into its commands.

use super::call::{starts_with_bet, starts_with_number};
use super::phrase::inner_amount;
use super::{Cursor, command_at, phrases};

impl<'a> Cursor<'a> {
    /// A cursor on each command of a line. A `;` always ends one. A comma or an `and` may be within
    /// a command, so it ends one only where nothing else makes sense.
    pub(crate) fn parts(line: &'a str) -> impl Iterator<Item = Self> {
        Self::between_semicolons(line).flat_map(|part| {
            let pieces = split_before_commands(part);
            let is_several = pieces.len() > 1
                && command_at(part).is_err()
                && pieces.iter().all(|&piece| command_at(piece).is_ok());
            if is_several { pieces } else { vec![part] }
        })
    }

    /// Whether a comma stands here that is not part of a number, as it is in `1,000`.
    pub(crate) fn is_at_comma(&self) -> bool {
        self.rest().strip_prefix(',').is_some_and(|next| !next.starts_with(char::is_numeric))
    }
}

/// Splits at each comma or `and` that has the start of a command after it.
fn split_before_commands(part: Cursor) -> Vec<Cursor> {
    let mut pieces = Vec::new();
    let mut start = part;
    let mut cursor = part;
    while !cursor.at_end() {
        let mut next = cursor;
        let has_comma = next.is_at_comma() && next.eat(",");
        let has_and = next.eat("and");
        if (has_comma || has_and) && starts_command(next) {
            pieces.push(start.up_to(&cursor));
            start = next;
            cursor = next;
        } else {
            let word = cursor.peek_while(|c| c != ',' && !c.is_whitespace());
            cursor.advance(word.len().max(",".len()));
        }
    }
    pieces.push(start);
    pieces
}

/// Whether a verb or the name of a bet stands here, perhaps after `$5` or `2x`. A bare number
/// won't do: in `hard 6 5, 8 5` it would be taken for a place bet.
pub(crate) fn starts_command(mut cursor: Cursor) -> bool {
    if inner_amount(&mut cursor).is_err() {
        return false;
    }
    cursor.eat_any(&["x", "on"]);
    cursor.eat("the");
    let has_word = starts_with_bet(cursor) || cursor.is_at("take") || cursor.is_at_any(&phrases());
    has_word && !starts_with_number(cursor)
}
