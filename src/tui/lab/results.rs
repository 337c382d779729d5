//! The results: the verdict in words, and under it a card and charts for each strategy.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::charts;
use super::charts::Panel;
use crate::app::Action;
use crate::app::lab::{Comparison, Lab, LabAction, StrategyText, Work};
use crate::sim::report::key_figures;
use crate::sim::{Answer, Statistics};
use crate::text::{counted, printable, shortened};
use crate::tui::area::{flow, row, skip_rows};
use crate::tui::fit::{wrapped, wrapped_to_fit};
use crate::tui::surface::Surface;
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
    let card_height = draw_cards(&lab.comparison, &panels, top, surface).min(top.height);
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
fn draw_cards(comparison: &Comparison, panels: &[Panel], area: Rect, surface: &mut Surface) -> u16 {
    let theme = surface.theme;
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
