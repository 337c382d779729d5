//! The results: the verdict in words over a card and charts for each strategy, or all the figures.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::charts;
use super::charts::Panel;
use crate::app::Action;
use crate::app::lab::{Comparison, Lab, LabAction, StrategyText, Work};
use crate::sim::report::{FigureRow, key_figures};
use crate::sim::{Answer, Report, RequiredBankroll, Statistics};
use crate::text::{counted, printable, shortened};
use crate::tui::area::{LeftToRight, flow, row, skip_columns, skip_rows};
use crate::tui::fit::{wrapped, wrapped_to_fit};
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::Theme;

const MIN_HEIGHT_FOR_GAPS: u16 = 26;

/// Further warnings give way before the cards and the first chart get less than this.
const MIN_PANEL_HEIGHT: usize = 12;

/// The verdict takes all the rows that it needs, and the charts get what is left.
pub(super) fn draw(lab: &Lab, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let mut lines = verdict(lab, area.width, theme);
    // The editor shows the warnings about its own text.
    if let Some(answer) = lab.comparison.answer.as_ref().filter(|_| !lab.is_editing()) {
        let height = usize::from(area.height);
        let room = height.saturating_sub(lines.len() + MIN_PANEL_HEIGHT).min(height / 5);
        lines.extend(warnings(&answer.report.warnings, area.width, room, theme));
    }
    let gap = u16::from(area.height >= MIN_HEIGHT_FOR_GAPS);
    let rest = skip_rows(area, lines.len().min(area.height.into()) as u16 + gap);
    surface.put_lines(lines, area);

    let panels = Panel::all(&lab.comparison, rest, theme);
    for panel in &panels {
        surface.buffer.set_style(panel.area, Style::new().bg(theme.panel));
        surface.on_click(panel.area, Action::Lab(LabAction::Select(panel.index)));
    }
    // An enlarged chart leaves the cards only their names.
    let top = if lab.enlarged.is_some() { row(rest, 0) } else { rest };
    let card_height = draw_cards(lab, &panels, top, surface).min(top.height);
    charts::draw(lab, &panels, skip_rows(rest, card_height), surface);
}

fn verdict(lab: &Lab, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let Comparison { columns, answer, work, .. } = &lab.comparison;
    let mut lines = Vec::new();
    let mut say =
        |words: &str, style: Style| lines.extend(wrapped(&printable(words), width, style));
    if let Work::Failed(why) = work {
        let words = format!("The lab has no answer: {why}. Any change makes it try again.");
        say(&words, theme.refusal());
    }
    // The editor shows its own mistake.
    for mistake in columns.iter().flat_map(|column| &column.mistake).filter(|_| !lab.is_editing()) {
        say(&format!("{mistake}. e edits it."), theme.refusal());
    }
    let Some(Answer { report, .. }) = answer.as_deref() else {
        return lines;
    };
    if report.results.len() > 1 {
        say(&report.verdict.join(" "), theme.value());
    }
    let selected = lab.comparison.column();
    if let Some(result) = lab.comparison.figures_of(selected) {
        let Statistics { label, scenario, .. } = result;
        let need = lab.comparison.need_of(selected);
        let mut sentences = result.verdict();
        sentences.extend(need.map(|need| need.sentence(label, scenario, report.method)));
        say(&sentences.join(" "), theme.bright.into());
    }
    lines
}

/// A long strategy can have a warning for each line, so those that don't fit are only counted.
fn warnings(warnings: &[String], width: u16, room: usize, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (index, warning) in warnings.iter().enumerate() {
        let more = wrapped(&printable(warning), width, theme.gold);
        if index > 0 && lines.len() + more.len() > room {
            let count = counted((warnings.len() - index) as u64, "more warning");
            lines.push(Line::styled(format!("f shows {count}."), theme.muted));
            break;
        }
        lines.extend(more);
    }
    lines
}

/// Most figures fit in this with their words, and so stand in columns.
const FIGURE_WIDTH: usize = 15;

const MIN_HEIGHT_FOR_DESCRIPTION: u16 = 28;

/// Returns the height of the tallest card.
fn draw_cards(lab: &Lab, panels: &[Panel], area: Rect, surface: &mut Surface) -> u16 {
    let theme = surface.theme;
    let comparison = &lab.comparison;
    let description_height = if area.height < MIN_HEIGHT_FOR_DESCRIPTION { 0 } else { 2 };
    let mut bottom = area.y + 1;
    for panel in panels {
        draw_name(comparison, panel, surface);
        let rest = skip_rows(panel.within(area), 1);
        let source = comparison.catalog.get(&panel.column.name);
        let description = source.map(StrategyText::description).unwrap_or_default();
        let place = Rect { height: description_height, ..rest };
        surface.put_lines(wrapped_to_fit(&description, place, theme.muted), place);

        let lines = card_figures(comparison, panel, theme);
        let widths = lines.iter().map(|line| line.width().max(FIGURE_WIDTH));
        let places = flow(skip_rows(rest, description_height), 1, widths);
        for (place, line) in places.into_iter().zip(lines) {
            surface.put(line, place);
            bottom = bottom.max(place.bottom());
        }
    }
    bottom - area.y
}

fn card_figures(comparison: &Comparison, panel: &Panel, theme: &Theme) -> Vec<Line<'static>> {
    let Some(result) = panel.figures else {
        return Vec::new();
    };
    let line = |figure: String, words: &str, colour| {
        let words = Span::styled(format!(" {words}"), theme.text);
        Line::from(vec![Span::styled(figure, theme.bold(colour)), words])
    };
    let bring = match comparison.need_of(panel.column) {
        Some(need) if need.bankroll.is_ok() => line(need.amount(), "to bring", theme.gold),
        Some(_) => line("No sum".to_owned(), "to bring", theme.gold),
        None => line("…".to_owned(), "to bring", theme.gold),
    };
    let figures = key_figures(result).into_iter();
    let mut lines: Vec<_> =
        figures.map(|(figure, words)| line(figure, words, panel.series.line)).collect();
    // Only the endings that follow it differ in number from card to card.
    lines.insert(3, bring);
    lines
}

fn draw_name(comparison: &Comparison, panel: &Panel, surface: &mut Surface) {
    let theme = surface.theme;
    let is_selected = panel.index == comparison.selected;
    let style = if is_selected {
        theme.bold(theme.background).bg(panel.series.line)
    } else {
        theme.bold(panel.series.line).bg(theme.raised)
    };
    surface.buffer.set_style(row(panel.area, 0), style.not_bold());
    let area = row(panel.within(panel.area), 0);
    let pointer = if is_selected && comparison.columns.len() > 1 { "▶ " } else { "" };
    let source = comparison.catalog.get(&panel.column.name);
    let unsaved = if source.is_some_and(StrategyText::is_edited) { "*" } else { "" };
    let room = usize::from(area.width).saturating_sub(pointer.chars().count() + unsaved.len());
    let name = format!("{pointer}{}{unsaved}", shortened(&panel.column.name, room));
    let name = Span::styled(name, style);

    let basis = match panel.figures.map(|figures| figures.basis.trials()) {
        None => String::new(),
        Some(_) if panel.column.mistake.is_some() => "out of date".to_owned(),
        Some(Some(trials)) => counted(trials, "evening"),
        Some(None) => "exact".to_owned(),
    };
    if name.width() + basis.len() < area.width.into() {
        surface.put(Line::raw(basis).right_aligned(), area);
    }
    surface.put(name, area);
}

const LABEL_WIDTH: u16 = 21;
const MAX_CELL_WIDTH: u16 = 24;

/// With this much to spare, the words stand beside the table and not under it.
const MIN_WORDS_WIDTH: u16 = 36;
const WORDS_GAP: u16 = 3;

/// A long strategy can have a warning for each of its lines.
const MAX_WORDS_HEIGHT: usize = 1000;

/// Shows the figures as `craps simulate` prints them.
pub(super) fn draw_figures(lab: &Lab, area: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let Some(answer) = &lab.comparison.answer else {
        draw(lab, area, surface);
        return Status::default();
    };
    let count = answer.report.results.len() as u16;
    let cell_width = ((area.width - LABEL_WIDTH) / count).min(MAX_CELL_WIDTH);
    let width = LABEL_WIDTH + count * cell_width;
    let [head, rest] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    draw_headings(lab, answer, cell_width, Rect { width, ..head }, surface);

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
            figure_row(row, cell_width.into(), theme).render(place, page);
        }
        Paragraph::new(words).render(words_area, page);
    })
}

fn draw_headings(lab: &Lab, answer: &Answer, cell_width: u16, area: Rect, surface: &mut Surface) {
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

fn figure_row(row: &FigureRow, cell_width: usize, theme: &Theme) -> Line<'static> {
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
