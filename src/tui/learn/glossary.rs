//! The glossary: a search, its terms, and the chosen one with its prices and its place on the felt.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::map::{self, MIN_FELT_HEIGHT, MIN_FELT_WIDTH};
use super::teacher::MAX_TEXT_WIDTH;
use crate::app::Action;
use crate::app::learn::{LearnAction, Lookup};
use crate::engine::ExpectedValues;
use crate::files::house;
use crate::learn::glossary::{TERMS, Term};
use crate::text::{columns, quoted};
use crate::tui::area::{row, skip_rows};
use crate::tui::fit::wrapped;
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::Theme;
use crate::tui::widgets::controls::ControlState;
use crate::tui::widgets::panel::panel;

const LIST_WIDTH: u16 = 24;

/// So many rows are kept for a term's words, where the felt is shown too.
const ENTRY_HEIGHT: u16 = 16;

pub(super) fn draw(
    lookup: &Lookup,
    values: &ExpectedValues,
    body: Rect,
    surface: &mut Surface,
) -> Status {
    let theme = surface.theme;
    let [left, mut right] =
        Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(1).areas(body);
    draw_list(lookup, left, surface);
    let Some(term) = lookup.term() else {
        let inside = panel("Nothing found", right, theme, surface.buffer);
        let words =
            format!("\nNo term or meaning has {}. Try fewer letters.", quoted(lookup.field.text()));
        surface.put_lines(wrapped(&words, inside.width, theme.text), inside);
        return Status::default();
    };
    if right.width >= MIN_FELT_WIDTH && right.height >= ENTRY_HEIGHT + MIN_FELT_HEIGHT {
        let [words, felt] = Layout::vertical([Length(ENTRY_HEIGHT), Fill(1)]).areas(right);
        let bets: Vec<_> = values.rules().bets().filter(|&bet| term.explains(bet)).collect();
        map::draw(&bets, *values.rules(), felt, surface);
        right = words;
    }
    let inside = panel(&term.name, right, theme, surface.buffer);
    surface.put_lines(entry(term, values, inside.width.min(MAX_TEXT_WIDTH), theme), inside);
    Span::raw(match lookup.found.len() {
        count if count == TERMS.len() => format!("Type to search {count} terms and calls."),
        count => format!("{count} of {} terms.", TERMS.len()),
    })
}

fn draw_list(lookup: &Lookup, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let inside = panel("Glossary", area, theme, surface.buffer);
    surface.put_field(&lookup.field, "type to search", ControlState::Focused, row(inside, 0));

    let list = skip_rows(inside, 2);
    let height = usize::from(list.height);
    let first =
        lookup.selected.saturating_sub(height / 2).min(lookup.found.len().saturating_sub(height));
    for ((index, term), place) in lookup.found.iter().enumerate().skip(first).zip(list.rows()) {
        let line = if index == lookup.selected {
            Line::styled(format!("▶ {}", term.name), theme.focus())
        } else {
            Line::styled(format!("  {}", term.name), theme.text)
        };
        surface.put_button(line, place, Action::Learn(LearnAction::Pick(index)));
    }
}

fn entry(term: &Term, values: &ExpectedValues, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if !term.also.is_empty() {
        lines.extend(wrapped(&format!("Also: {}", term.also.join(", ")), width, theme.muted));
    }
    lines.push(Line::default());
    lines.extend(wrapped(&term.means, width, theme.bright));
    if let Some(command) = &term.typed {
        lines.push(Line::default());
        lines.push(Line::from(vec![
            Span::styled("At the table, type ", theme.muted),
            Span::styled(format!(":{command}"), theme.title()),
        ]));
    }
    if term.is_a_bet() {
        lines.push(Line::default());
        lines.extend(price_table(term, values, width, theme));
    }
    lines
}

fn price_table(
    term: &Term,
    values: &ExpectedValues,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let house = house::name(values.rules());
    let mut rows: Vec<_> = term.prices(values).into_iter().map(Vec::from).collect();
    if rows.is_empty() {
        return vec![Line::styled(format!("The {house} table does not offer it."), theme.muted)];
    }
    rows.insert(0, [&format!("At {house}"), "Pays", "Edge"].map(str::to_owned).into());
    // The example is the first thing to go.
    if columns(&rows, 2).iter().any(|line| line.len() > width.into()) {
        rows.iter_mut().for_each(|row| row.truncate(3));
    }
    let mut lines: Vec<_> =
        columns(&rows, 2).into_iter().map(|line| Line::styled(line, theme.text)).collect();
    lines[0].style = theme.muted.into();
    lines
}
