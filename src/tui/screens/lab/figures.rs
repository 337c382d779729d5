//! All the figures, as `craps simulate` prints them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::app::Lab;
use crate::lab::report::Row;
use crate::lab::{Answer, Basis};
use crate::tui::screens::{Advice, scrolled};
use crate::tui::surface::Surface;
use crate::tui::text::{row, wrapped};
use crate::tui::widgets::fan::Series;
use crate::words::{printable, shortened};

const LABEL_WIDTH: u16 = 21;
const MOST_CELL_WIDTH: u16 = 24;

/// With this much to spare, the words stand beside the table and not under it.
const LEAST_WORDS_WIDTH: u16 = 36;

pub(super) fn draw(lab: &Lab, area: Rect, surface: &mut Surface) -> Advice {
    let theme = surface.theme;
    let Some(answer) = &lab.results.answer else {
        super::results::draw(lab, area, surface);
        return super::method(lab, area.width);
    };
    let report = &answer.report;
    let count = report.figures.len() as u16;
    let pitch = ((area.width - LABEL_WIDTH) / count).min(MOST_CELL_WIDTH);
    let width = LABEL_WIDTH + count * pitch;
    let cell =
        |text: &str| format!("{:>1$}", shortened(text, usize::from(pitch) - 1), pitch.into());

    let [head, rest] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    surface.buffer.set_style(Rect { width, ..head }, Style::new().bg(theme.raised));
    surface.put(Span::styled("All the figures", theme.title()), head);
    for (figures, index) in report.figures.iter().zip(0..) {
        let name = &figures.label.strategy;
        let series = Series::nth(lab.column_of(name).unwrap_or(0), theme);
        let name = Span::styled(shortened(name, usize::from(pitch) - 1), theme.bold(series.line));
        let place = Rect { x: head.x + LABEL_WIDTH + index * pitch, width: pitch, ..head };
        surface.put(Line::from(name).right_aligned(), place);
    }

    let rows = rows(answer);
    let table = Rect::new(0, 0, width, rows.len() as u16);
    let words_corner = match area.width - width {
        spare if spare >= LEAST_WORDS_WIDTH + 3 => Rect::new(width + 3, 0, spare - 3, 0),
        _ => Rect::new(0, table.bottom() + 1, area.width, 0),
    };
    let mut words = Vec::new();
    let prose = [report.opening(), report.findings(), report.settings().to_vec()];
    for sentence in prose.iter().flatten() {
        words.extend(wrapped(&printable(sentence), words_corner.width, theme.text));
        words.push(Line::default());
    }
    words.pop();
    let words_area = Rect { height: words.len().min(1000) as u16, ..words_corner };
    let below = scrolled::draw(table.bottom().max(words_area.bottom()), rest, surface, |page| {
        page.set_style(table, Style::new().bg(theme.panel));
        for (Row { label, is_detail, cells }, index) in rows.iter().zip(0..) {
            let indent = if *is_detail { "  " } else { "" };
            let label = format!("{:1$}", format!("{indent}{label}"), LABEL_WIDTH.into());
            let cells: String = cells.iter().map(|text| cell(text)).collect();
            let [label_style, cell_style] = match is_detail {
                true => [Style::from(theme.muted); 2],
                false => [theme.text.into(), theme.value()],
            };
            let spans = vec![Span::styled(label, label_style), Span::styled(cells, cell_style)];
            Line::from(spans).render(row(table, index), page);
        }
        Paragraph::new(words).render(words_area, page);
    });
    if below.content.is_empty() { super::method(lab, area.width) } else { below }
}

fn rows(answer: &Answer) -> Vec<Row> {
    let row = |label: &str, cells| Row { label: label.to_owned(), is_detail: false, cells };
    let method = |basis: Basis| match basis.trials() {
        Some(_) => "sampled".to_owned(),
        None => "exact".to_owned(),
    };
    let mut rows = vec![
        row("Method", answer.report.figures.iter().map(|all| method(all.basis)).collect()),
        row("Bankroll to bring", answer.needs.iter().map(|need| need.amount()).collect()),
        Row {
            is_detail: true,
            ..row("method", answer.needs.iter().map(|need| method(need.basis)).collect())
        },
    ];
    rows.extend(answer.report.rows());
    rows
}
