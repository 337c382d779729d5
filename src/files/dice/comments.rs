//! Which `#` starts a comment, since people also write `Seat #1` and number their rows `#1`, `#2`.

use super::line::RollFormat;
use super::mangled::starts_with_error_cell;
use super::numbers::{has_digit, is_digit, is_plain_roll};
use super::titles::{is_blank, is_only_words, may_hold_roll};

/// What a `#` at the start of a line means in one file.
#[derive(Clone, Copy)]
pub(super) struct Comments {
    /// The rows are numbered `#1`, `#2` and so on.
    has_numbered_rows: bool,
}

impl Comments {
    pub(super) fn of(text: &str) -> Self {
        let mut numbers = Vec::new();
        let mut unnumbered = 0;
        for line in text.lines() {
            if let Some(number) = row_number(line) {
                numbers.push(number);
            } else if !line.starts_with('#') {
                let is_among_rows = !numbers.is_empty() && !is_only_words(line);
                if is_among_rows || is_plain_roll(line) || may_hold_roll(line, RollFormat::Pairs) {
                    unnumbered += 1;
                }
            }
        }
        let counts_up = match numbers[..] {
            [only] => only <= 1,
            _ => numbers.windows(2).take(2).all(|two| two[0].checked_add(1) == Some(two[1])),
        };
        Self { has_numbered_rows: counts_up && numbers.len() > 2 * unnumbered }
    }

    pub(super) fn is_whole_line(self, line: &str) -> bool {
        line.trim_start().starts_with('#') && self.strip(line).is_empty()
    }

    /// The line without its comment, and trimmed.
    pub(super) fn strip(self, line: &str) -> &str {
        for (at, _) in line.match_indices('#') {
            let before = line[..at].trim();
            let means_number = if before.is_empty() {
                self.has_numbered_rows && row_number(line).is_some()
            } else {
                line[at + 1..].starts_with(is_digit) && !has_digit(before)
            };
            if !means_number && !starts_with_error_cell(&line[at..]) {
                return before;
            }
        }
        line.trim()
    }

    /// The numbered lines that say something, without their comments.
    pub(super) fn written_lines(self, text: &str) -> impl Iterator<Item = (usize, &str)> {
        let lines = text.lines().map(move |line| self.strip(line));
        (1..).zip(lines).filter(|(_, line)| !is_blank(line))
    }
}

/// The 12 of `#12, 3-4`, but not the 3 of `#3-4` or `#3,4`.
fn row_number(line: &str) -> Option<u32> {
    let after_hash = line.trim_start().strip_prefix('#')?.trim_start();
    let rest = after_hash.trim_start_matches(is_digit);
    let number = after_hash.strip_suffix(rest)?.parse().ok()?;
    let has_more = rest.starts_with([' ', '\t', ',', ';', '|', '.', ':', ')']) && has_digit(rest);
    let is_a_roll = number <= 6 && matches!(rest.trim_end().as_bytes(), [b' ' | b',', b'1'..=b'6']);
    (has_more && !is_a_roll).then_some(number)
}

/// In a cell, a `#` starts a comment if it follows the value or stands apart.
pub(super) fn without_comment(cell: &str) -> &str {
    match cell.split_once('#') {
        Some(("", after)) if after.starts_with(' ') => "",
        Some((before, _)) if has_digit(before) => before.trim_end_matches([' ', '\t', '"', ',']),
        _ => cell,
    }
}
