//! These helpers shape text that people read. They import nothing of the game.

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

const MAX_QUOTE_WIDTH: usize = 40;

/// Gives `1,234,567`.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    let mut digits = number.into().to_string();
    let mut ungrouped = digits.len();
    while ungrouped > 3 {
        ungrouped -= 3;
        digits.insert(ungrouped, ',');
    }
    digits
}

/// Gives `1 roll` or `2,000 rolls`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Gives `a`, `a and b` or `a, b and c`.
pub(crate) fn listed(items: &[impl ToString]) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Reads a count of at least one: `1000`, `1,000` or `1_000`.
pub(crate) fn count(text: &str) -> Result<u64, String> {
    const MAX_COUNT: u64 = 1_000_000_000_000_000;
    let groups: Vec<_> = text.trim().split([',', '_', ' ']).collect();
    let in_thousands = groups[1..].iter().all(|group| group.len() == 3);
    match groups.concat().parse() {
        Ok(count @ 1..=MAX_COUNT) if in_thousands => Ok(count),
        _ => {
            Err(format!("it must be a whole number, at least 1 and at most {}", grouped(MAX_COUNT)))
        }
    }
}

pub(crate) fn local_time(time: jiff::Timestamp) -> String {
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// Such a character could command a terminal, reorder text or hide in it.
pub(crate) fn is_unprintable(character: char) -> bool {
    let is_invisible =
        matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}'..='\u{2065}' | '\u{feff}');
    let breaks_line = matches!(character, '\u{2028}' | '\u{2029}');
    let sets_direction = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}');
    character.is_control() || is_invisible || breaks_line || sets_direction
}

pub(crate) fn printable(text: &str) -> String {
    text.chars().filter(|&character| !is_unprintable(character)).collect()
}

pub(crate) fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let (kept, _) = text.unicode_truncate(width.saturating_sub(1));
    format!("{kept}…")
}

/// Makes a user's text safe and short enough for an error to repeat.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", shortened(&printable(&text.replace('\t', " ")), MAX_QUOTE_WIDTH))
}

pub(crate) fn nearest_word<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = shortened(&typed.to_lowercase(), MAX_QUOTE_WIDTH);
    let distance = |word: &&str| strsim::damerau_levenshtein(&typed, word);
    let is_near = |word: &&str| {
        // About one letter in three may be wrong.
        let is_misspelt = distance(word) <= (word.len() + 1) / 3;
        let is_part = typed.len() > 2 && word.contains(&typed);
        is_misspelt || is_part
    };
    known.into_iter().filter(is_near).min_by_key(distance).filter(|word| *word != typed)
}

pub(crate) fn suggestion<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest_word(typed, known).map_or(String::new(), |word| format!(" (did you mean `{word}`?)"))
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

pub(crate) fn uncapitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect()
}

/// Aligns rows in columns: the first `left` flush left, and the rest flush right.
pub(crate) fn columns(rows: &[Vec<String>], left: usize) -> Vec<String> {
    let mut widths = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let mut cells = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            cells.push(if column < left { format!("{cell}{padding}") } else { padding + cell });
        }
        lines.push(cells.join("  ").trim_end().to_owned());
    }
    lines
}

pub(crate) fn bar(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * width as f64 * 8.0).round() as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    "█".repeat(eighths / 8) + tip
}

#[cfg(test)]
mod tests;
