//! These functions fit words and amounts into the room that there is.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::engine::Money;
use crate::text::shortened;

/// The longest form comes first.
pub(super) const AMOUNT_FORMS: [fn(Money) -> String; 3] =
    [|amount| amount.to_string(), Money::brief, rounded];

/// Picks the first line that fits, or else the last.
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

/// Picks the first text that fits, or else cuts the last to fit.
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

/// Ends with an ellipsis if the rows run out.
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

/// Writes `C O M E`, as letters are printed on a felt.
pub(super) fn spaced(text: &str) -> String {
    text.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

pub(super) fn fit_amount(width: u16, amount: Money) -> String {
    fit_text(width, &AMOUNT_FORMS.map(|write| write(amount)))
}

pub(super) fn signed(amount: Money, write: fn(Money) -> String) -> String {
    let sign = if amount > Money::ZERO { "+" } else { "" };
    format!("{sign}{}", write(amount))
}

pub(super) fn fit_signed(width: u16, amount: Money) -> String {
    fit_text(width, &AMOUNT_FORMS.map(|write| signed(amount, write)))
}

/// Writes at most five columns, and shows that it rounded: `$1.2M`, `$45K`, `~$12`.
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
