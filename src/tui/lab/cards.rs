//! The head of each strategy's panel: its name, and the four figures that matter most.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::panel::Panel;
use crate::app::lab::{Comparison, StrategyText};
use crate::engine::Money;
use crate::sim::report::percentage;
use crate::sim::{NoSum, RequiredBankroll, Statistics};
use crate::text::{counted, shortened};
use crate::tui::area::{row, skip_columns, skip_rows};
use crate::tui::fit::{fit_amount, fit_text, rounded, wrapped_to_fit};
use crate::tui::surface::Surface;
use crate::tui::theme::{BigText, Theme};

/// The room that a figure takes with its label beside it.
const FIGURE_WIDTH: u16 = 16;

/// From these heights a card has the description, and then the cost in large figures.
const DESCRIBED_HEIGHT: u16 = 24;
const LARGE_HEIGHT: u16 = 38;

/// Enough for `$48.53` in the large font. The small one has no room for a clear `$`.
const LARGE_WIDTH: u16 = 40;
const LARGE_ROWS: u16 = 4;

struct KeyFigure {
    value: String,
    /// To follow the value.
    label: &'static str,
    colour: Color,
}

/// Gives the height that they took, which is the same for all.
pub(super) fn draw(
    comparison: &Comparison,
    panels: &[Panel],
    area: Rect,
    surface: &mut Surface,
) -> u16 {
    let theme = surface.theme;
    let width = panels[0].within(area).width;
    let across = match width / FIGURE_WIDTH {
        ..2 => 1,
        2..4 => 2,
        _ => 4,
    };
    let description_height = match width {
        _ if area.height < DESCRIBED_HEIGHT => 0,
        ..24 => 0,
        24..44 => 3,
        44..90 => 2,
        _ => 1,
    };
    let is_large =
        area.height >= LARGE_HEIGHT && width > LARGE_WIDTH + FIGURE_WIDTH + 1 && theme.has_blocks();
    let figures_top = 1 + description_height;
    let figures_height = if is_large { LARGE_ROWS + 2 } else { 4 / across };
    for panel in panels {
        let inside = panel.within(area);
        let source = comparison.catalog.get(&panel.column.name);
        draw_name(comparison, panel, source, row(inside, 0), surface);
        let description = source.map(StrategyText::description).unwrap_or_default();
        let under_name = Rect { y: inside.y + 1, height: description_height, ..inside };
        surface.put_lines(wrapped_to_fit(&description, under_name, theme.muted), under_name);

        let Some(figures) = panel.figures else {
            continue;
        };
        let place = Rect { y: inside.y + figures_top, height: figures_height, ..inside };
        let key_figures = key_figures(comparison.need_of(panel.column), figures, theme);
        if is_large {
            draw_large(key_figures, panel.series.line, place, surface);
            continue;
        }
        let tile = width / across;
        for (figure, index) in key_figures.into_iter().zip(0..) {
            let x = place.x + index % across * tile;
            surface.put(
                figure.line(theme),
                Rect::new(x, place.y + index / across, tile, 1).intersection(area),
            );
        }
    }
    figures_top + figures_height
}

impl KeyFigure {
    fn line(self, theme: &Theme) -> Line<'static> {
        let value = Span::styled(self.value, theme.bold(self.colour));
        Line::from(vec![value, Span::styled(format!(" {}", self.label), theme.text)])
    }
}

/// The cost, with the other three beside it.
fn draw_large(
    [cost, others @ ..]: [KeyFigure; 4],
    colour: Color,
    area: Rect,
    surface: &mut Surface,
) {
    let theme = surface.theme;
    let room = Rect { width: (area.width - FIGURE_WIDTH - 2).min(LARGE_WIDTH + 8), ..area };
    let figures = Rect { height: LARGE_ROWS, ..room };
    let large = BigText::fitting(&cost.value, figures, colour, theme);
    match large.filter(|large| large.height() == LARGE_ROWS) {
        Some(large) => {
            let width = large.width();
            surface.put(large, Rect { width, ..figures });
            surface.put(Span::styled("is what an hour costs", theme.muted), row(room, LARGE_ROWS));
        }
        None => surface.put(cost.line(theme), row(room, 1)),
    }
    let beside = skip_rows(skip_columns(area, room.width + 2), 1);
    surface.put_lines(others.map(|figure| figure.line(theme)), beside);
}

fn draw_name(
    comparison: &Comparison,
    panel: &Panel,
    source: Option<&StrategyText>,
    area: Rect,
    surface: &mut Surface,
) {
    let theme = surface.theme;
    let is_selected = panel.index == comparison.selected;
    let style = if is_selected {
        theme.bold(theme.background).bg(panel.series.line)
    } else {
        theme.bold(panel.series.line).bg(theme.raised)
    };
    surface.buffer.set_style(row(panel.area, 0), style.not_bold());
    let pointer = if is_selected && comparison.columns.len() > 1 { "▶ " } else { "" };
    let unsaved = if source.is_some_and(StrategyText::is_edited) { "*" } else { "" };
    let room = usize::from(area.width) - pointer.chars().count() - unsaved.len();
    let name = format!("{pointer}{}{unsaved}", shortened(&panel.column.name, room));
    let name = Span::styled(name, style);

    let room = area.width.saturating_sub(name.width() as u16 + 1);
    let fitting = basis(panel).into_iter().find(|words| words.len() <= room.into());
    surface.put(Line::raw(fitting.unwrap_or_default()).right_aligned(), area);
    surface.put(name, area);
}

/// What a panel's figures rest on, the fullest wording first.
fn basis(panel: &Panel) -> Vec<String> {
    let Some(figures) = panel.figures else {
        return Vec::new();
    };
    if panel.column.mistake.is_some() {
        return vec!["before the mistake".to_owned(), "out of date".to_owned()];
    }
    match figures.basis.trials() {
        Some(trials) => vec![counted(trials, "evening"), "sampled".to_owned()],
        None => vec!["exact".to_owned()],
    }
}

fn key_figures(
    need: Option<&RequiredBankroll>,
    figures: &Statistics,
    theme: &Theme,
) -> [KeyFigure; 4] {
    let cost = Money::nearest(figures.cost_per_hour().unwrap_or(0.0));
    let ruin = figures.chances.ruin();
    [
        KeyFigure { value: fit_amount(7, cost), label: "an hour", colour: theme.bright },
        KeyFigure {
            value: brief_chance(figures.chances.ahead),
            label: "end ahead",
            colour: theme.won,
        },
        KeyFigure {
            value: brief_chance(ruin),
            label: "go broke",
            colour: if ruin > 0.0 { theme.lost } else { theme.bright },
        },
        to_bring(need, theme),
    ]
}

fn to_bring(need: Option<&RequiredBankroll>, theme: &Theme) -> KeyFigure {
    let figure = |value, label| KeyFigure { value, label, colour: theme.gold };
    let Some(need) = need else {
        return figure("…".to_owned(), "to bring");
    };
    let is_sampled = need.basis.trials().is_some();
    match need.bankroll {
        Ok(amount) if is_sampled => figure(format!("~{}", whole_for(6, amount)), "to bring"),
        Ok(amount) => figure(whole_for(7, amount), "to bring"),
        Err(NoSum::FollowsCash) => figure("Any sum".to_owned(), "sets bets"),
        Err(_) => figure("No sum".to_owned(), "is enough"),
    }
}

fn whole_for(width: u16, amount: Money) -> String {
    fit_text(width, &[amount.brief(), rounded(amount)])
}

fn brief_chance(chance: f64) -> String {
    percentage(chance).replace("under ", "<").replace("over 99.99", ">99.9")
}
