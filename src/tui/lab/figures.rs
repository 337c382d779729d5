//! All the figures, as `craps simulate` prints them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::results;
use crate::app::lab::Lab;
use crate::sim::report::FigureRow;
use crate::sim::{Answer, Report, RequiredBankroll};
use crate::text::{printable, shortened};
use crate::tui::area::{LeftToRight, skip_columns};
use crate::tui::fit::wrapped;
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::Theme;

const LABEL_WIDTH: u16 = 21;
const MAX_CELL_WIDTH: u16 = 24;

/// With this much to spare, the words stand beside the table and not under it.
const MIN_WORDS_WIDTH: u16 = 36;
const WORDS_GAP: u16 = 3;

/// A long strategy can have a warning for each of its lines.
const MAX_WORDS_HEIGHT: usize = 1000;

pub(super) fn draw(lab: &Lab, area: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let Some(answer) = &lab.comparison.answer else {
        results::draw(lab, area, surface);
        return Status::default();
    };
    let count = answer.report.results.len() as u16;
    let cell_width = ((area.width - LABEL_WIDTH) / count).min(MAX_CELL_WIDTH);
    let width = LABEL_WIDTH + count * cell_width;
    let [head, rest] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    draw_names(lab, answer, cell_width, Rect { width, ..head }, surface);

    let cells = answer.needs.iter().map(RequiredBankroll::amount).collect();
    let mut rows = vec![FigureRow::new("Bankroll to bring", cells)];
    rows.extend(answer.report.rows());
    let table = Rect::new(0, 0, width, rows.len() as u16);
    let beside = (area.width - width).saturating_sub(WORDS_GAP);
    let mut words_area = if beside >= MIN_WORDS_WIDTH {
        Rect::new(width + WORDS_GAP, 0, beside, 0)
    } else {
        Rect::new(0, table.bottom() + 1, area.width, 0)
    };
    let words = prose(&answer.report, words_area.width, theme);
    words_area.height = words.len().min(MAX_WORDS_HEIGHT) as u16;
    let height = table.bottom().max(words_area.bottom());
    surface.put_page(height, rest, |page| {
        page.set_style(table, Style::new().bg(theme.panel));
        for (row, place) in rows.iter().zip(table.rows()) {
            line(row, cell_width.into(), theme).render(place, page);
        }
        Paragraph::new(words).render(words_area, page);
    })
}

fn draw_names(lab: &Lab, answer: &Answer, cell_width: u16, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    surface.buffer.set_style(area, Style::new().bg(theme.raised));
    surface.put(Span::styled("All the figures", theme.title()), area);
    let mut room = LeftToRight::new(skip_columns(area, LABEL_WIDTH), 0);
    for figures in answer.report.results.iter() {
        let name = &figures.label.strategy;
        let series = theme.series(lab.comparison.position(name).unwrap_or(0));
        let name =
            Span::styled(shortened(name, usize::from(cell_width) - 1), theme.bold(series.line));
        surface.put(Line::from(name).right_aligned(), room.take(cell_width.into()));
    }
}

fn line(row: &FigureRow, cell_width: usize, theme: &Theme) -> Line<'static> {
    let label = format!("{:width$}", row.label, width = LABEL_WIDTH.into());
    let mut cells = String::new();
    for cell in &row.cells {
        cells += &format!("{:>cell_width$}", shortened(cell, cell_width - 1));
    }
    if row.label.starts_with(' ') {
        Line::from(Span::styled(label + &cells, theme.muted))
    } else {
        Line::from(vec![Span::styled(label, theme.text), Span::styled(cells, theme.value())])
    }
}

fn prose(report: &Report, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for sentence in [&report.verdict[..], &report.warnings, &report.settings()].concat() {
        lines.extend(wrapped(&printable(&sentence), width, theme.text));
        lines.push(Line::default());
    }
    lines
}
