//! Fitting words and amounts into the room that there is.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::engine::Money;
use crate::text::shortened;

/// Ways to write an amount, the longest first.
pub(super) const AMOUNT_FORMS: [fn(Money) -> String; 3] =
    [|amount| amount.to_string(), Money::brief, rounded];

/// The first of these lines that fits, or else the last.
pub(super) fn fit_line<'a>(width: u16, lines: impl IntoIterator<Item = Line<'a>>) -> Line<'a> {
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
pub(super) fn fit_text<T: AsRef<str>>(width: u16, wordings: &[T]) -> String {
    let fitting = wordings.iter().find(|wording| wording.as_ref().width() <= width.into());
    let chosen = fitting.or(wordings.last());
    chosen.map_or(String::new(), |wording| shortened(wording.as_ref(), width.into()))
}

pub(super) fn wrapped(text: &str, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    let style = style.into();
    let lines = textwrap::wrap(text, usize::from(width.max(1)));
    lines.into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}

/// Wrapped, with an ellipsis if the rows run out.
pub(super) fn wrapped_to_fit(
    text: &str,
    area: Rect,
    style: impl Into<Style>,
) -> Vec<Line<'static>> {
    let style = style.into();
    let mut lines = wrapped(text, area.width, style);
    let height = usize::from(area.height);
    if height > 0 && lines.len() > height {
        let rest = format!("{} {}", lines[height - 1], lines[height]);
        lines[height - 1] = Line::styled(shortened(&rest, area.width.into()), style);
    }
    lines.truncate(height);
    lines
}

/// `C O M E`, as letters are printed on a felt.
pub(super) fn spaced(text: &str) -> String {
    text.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

/// The longest form of an amount that fits.
pub(super) fn fit_amount(width: u16, amount: Money) -> String {
    fit_text(width, &AMOUNT_FORMS.map(|write| write(amount)))
}

/// With the sign of a gain too.
pub(super) fn signed(amount: Money, write: fn(Money) -> String) -> String {
    let sign = if amount > Money::ZERO { "+" } else { "" };
    format!("{sign}{}", write(amount))
}

pub(super) fn fit_signed(width: u16, amount: Money) -> String {
    fit_text(width, &AMOUNT_FORMS.map(|write| signed(amount, write)))
}

/// At most five columns, and plainly rounded: `$1.2M`, `$45K`, `~$12`.
pub(super) fn rounded(amount: Money) -> String {
    let sign = if amount < Money::ZERO { "-" } else { "" };
    let exact = amount.abs().brief();
    if exact.len() <= 5 {
        return format!("{sign}{exact}");
    }
    let mut dollars = amount.abs().as_dollars();
    if dollars < 999.5 {
        return format!("{sign}~${dollars:.0}");
    }
    for letter in ["K", "M", "B", "T", "Q"] {
        dollars /= 1000.0;
        if dollars < 9.95 {
            return format!("{sign}${dollars:.1}{letter}").replace(".0", "");
        } else if dollars < 999.5 {
            return format!("{sign}${dollars:.0}{letter}");
        }
    }
    format!("{sign}${:.0e}", amount.abs().as_dollars())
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
