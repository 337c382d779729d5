//! Fitting words and amounts into the room that there is.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::engine::Money;
use crate::words::shortened;

/// Ways to write an amount, the longest first.
pub(super) const AMOUNT_FORMS: [fn(Money) -> String; 3] =
    [|amount| amount.to_string(), Money::brief, rounded];

/// One row of an area, which is empty if the area has no such row.
pub(super) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: 1, ..area }.intersection(area)
}

pub(super) fn middle_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1) / 2)
}

pub(super) fn last_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1))
}

/// The first of these lines that fits, or else the last.
pub(super) fn first_fitting<'a>(width: u16, lines: impl IntoIterator<Item = Line<'a>>) -> Line<'a> {
    let mut chosen = Line::default();
    for line in lines {
        chosen = line;
        if chosen.width() <= width.into() {
            break;
        }
    }
    chosen
}

/// The first of these wordings that fits, or else as much as fits of the last.
pub(super) fn wording_for<T: AsRef<str>>(width: u16, wordings: &[T]) -> String {
    let fitting = wordings.iter().find(|wording| wording.as_ref().width() <= width.into());
    let chosen = fitting.or(wordings.last());
    chosen.map_or(String::new(), |wording| shortened(wording.as_ref(), width.into()))
}

pub(super) fn wrapped(text: &str, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    let style = style.into();
    let lines = textwrap::wrap(text, usize::from(width.max(1)));
    lines.into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}

/// `C O M E`, as letters are printed on a felt.
pub(super) fn spaced(text: &str) -> String {
    text.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

/// The longest form of an amount that fits.
pub(super) fn amount_for(width: u16, amount: Money) -> String {
    wording_for(width, &AMOUNT_FORMS.map(|write| write(amount)))
}

/// With the sign of a gain too.
pub(super) fn signed(amount: Money, write: fn(Money) -> String) -> String {
    let sign = if amount > Money::ZERO { "+" } else { "" };
    format!("{sign}{}", write(amount))
}

pub(super) fn signed_for(width: u16, amount: Money) -> String {
    wording_for(width, &AMOUNT_FORMS.map(|write| signed(amount, write)))
}

/// At most five columns, and plainly rounded: `$1.2M`, `$45K`, `~$12`.
pub(super) fn rounded(amount: Money) -> String {
    let sign = if amount < Money::ZERO { "-" } else { "" };
    let dollars = amount.abs().as_dollars();
    let exact = amount.abs().brief();
    let scales = [("K", 1e3), ("M", 1e6), ("B", 1e9), ("T", 1e12), ("Q", 1e15)];
    let size = match scales.into_iter().find(|(_, scale)| dollars / scale < 999.5) {
        _ if exact.len() <= 5 => exact,
        _ if dollars < 999.5 => format!("~${dollars:.0}"),
        Some((letter, scale)) if dollars / scale < 9.95 => {
            format!("${:.1}{letter}", dollars / scale).replace(".0", "")
        }
        Some((letter, scale)) => format!("${:.0}{letter}", dollars / scale),
        None => format!("${dollars:.0e}"),
    };
    format!("{sign}{size}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounded_amounts_fit_five_columns() {
        let cases = [
            (550, "$5.50"),
            (1250, "~$12"),
            (99_949, "~$999"),
            (99_950, "$1K"),
            (123_456, "$1.2K"),
            (99_949_900, "$999K"),
            (99_950_000, "$1M"),
            (1_234_567_800, "$12M"),
            (-100_000_000_000_000, "-$1T"),
        ];
        for (cents, text) in cases {
            assert_eq!(rounded(Money::from_cents(cents)), text);
        }
    }
}
