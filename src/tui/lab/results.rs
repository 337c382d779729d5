//! The results: the verdict, a card for each strategy over its charts, and what else was found.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::{ROOMY, cards, charts};
use crate::app::Action;
use crate::app::lab::{Column, Lab, LabAction, Work};
use crate::sim::report::percentage;
use crate::sim::{NoSum, Report, RequiredBankroll, Statistics};
use crate::text::{capitalised, printable};
use crate::tui::area::skip_rows;
use crate::tui::fit::{wrapped, wrapped_to_fit};
use crate::tui::surface::Surface;
use crate::tui::theme::{Series, Theme};

/// For the labels of the shared axes.
const GUTTER: u16 = 7;

/// With less for each, only the selected strategy is shown.
const MIN_LANE_WIDTH: u16 = 16;

/// One strategy's part of the screen.
pub(super) struct Lane<'a> {
    /// Among the lab's columns.
    pub(super) index: usize,
    pub(super) column: &'a Column,
    pub(super) figures: Option<&'a Statistics>,
    pub(super) need: Option<&'a RequiredBankroll>,
    pub(super) series: Series,
    pub(super) area: Rect,
}

impl Lane<'_> {
    /// The part of these rows that is this lane's, inside its margins.
    pub(super) fn within(&self, rows: Rect) -> Rect {
        let margin = u16::from(self.area.width >= 24);
        Rect { x: self.area.x + margin, width: self.area.width - 2 * margin, ..rows }
    }
}

pub(super) fn draw(lab: &Lab, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    if let Work::Failed(why) = &lab.results.work {
        let words = format!("The lab has no answer: {}.", printable(why));
        let mut lines = wrapped(&words, area.width, theme.refusal());
        lines.extend(wrapped("Any change makes it try again.", area.width, theme.muted));
        return surface.put_lines(lines, skip_rows(area, 1));
    }
    let gap = u16::from(area.height + 4 >= ROOMY);
    let verdict_height = if area.width < 70 { 4 + gap } else { 2 };
    let findings = findings(lab, area, theme);
    let [top, _, middle, bottom] = Layout::vertical([
        Length(verdict_height),
        Length(gap),
        Fill(1),
        Length(findings.len() as u16),
    ])
    .areas(area);
    let lanes = lanes(lab, middle, theme);
    for lane in &lanes {
        surface.buffer.set_style(lane.area, Style::new().bg(theme.panel));
        surface.on_click(lane.area, Action::Lab(LabAction::Select(lane.index)));
    }
    if let Some(selected) = lanes.iter().find(|lane| lane.index == lab.selected) {
        surface.put_lines(verdict(lab, selected, top, theme), top);
    }
    let used = cards::draw(lab, &lanes, middle, surface);
    let under = Rect { y: middle.y + used, height: middle.height.saturating_sub(used), ..middle };
    charts::draw(lab, &lanes, under, surface);
    surface.put_lines(findings, bottom);
}

fn lanes<'a>(lab: &'a Lab, area: Rect, theme: &Theme) -> Vec<Lane<'a>> {
    let room = area.width - GUTTER + 1;
    let all_fit = room / lab.columns.len() as u16 > MIN_LANE_WIDTH;
    let shown = if all_fit { 0..lab.columns.len() } else { lab.selected..lab.selected + 1 };
    // All are equally wide, so that their axes are the same.
    let pitch = room / shown.len() as u16;
    let mut lanes = Vec::new();
    let mut x = area.x + GUTTER;
    for index in shown {
        let column = &lab.columns[index];
        lanes.push(Lane {
            index,
            column,
            figures: lab.results.figures_of(column),
            need: lab.results.need_of(column),
            series: Series::nth(index, theme),
            area: Rect { x, width: pitch - 1, ..area },
        });
        x += pitch;
    }
    lanes
}

/// In plain words, for the selected strategy.
fn verdict(lab: &Lab, lane: &Lane, area: Rect, theme: &Theme) -> Vec<Line<'static>> {
    let (Some(answer), Some(figures)) = (&lab.results.answer, lane.figures) else {
        let words = lane.column.mistake.as_ref().map(|mistake| printable(&mistake.to_string()));
        return wrapped(&words.unwrap_or_default(), area.width, theme.refusal());
    };
    let alone = Report { method: answer.report.method, figures: vec![figures.clone()] };
    let sentences = alone.opening();
    let opening = sentences.join(" ");
    let [long, short] = lane.need.map(bring).unwrap_or_default();
    let height = usize::from(area.height);
    let mut apart = wrapped(&opening, area.width, theme.value());
    apart.extend(wrapped(&long, area.width, theme.title()));
    let together = |advice: &str| wrapped(&format!("{opening} {advice}"), area.width, theme.bright);
    let mut forms = vec![apart, together(&long), together(&short)];
    // The card below has the same figures, so whole sentences can go, from the last.
    for count in (1..=sentences.len()).rev() {
        forms.push(wrapped(&sentences[..count].join(" "), area.width, theme.bright));
    }
    forms.into_iter().find(|lines| lines.len() <= height).unwrap_or_else(|| together(""))
}

/// At length, and in short.
fn bring(need: &RequiredBankroll) -> [String; 2] {
    let risk = percentage(need.risk).replace(".0", "");
    let about = if need.basis.trials().is_some() { "about " } else { "" };
    match need.bankroll.map(|amount| format!("{about}{}", amount.brief())) {
        Ok(amount) => [
            format!("Bring {amount} to keep the risk of running short within {risk}."),
            format!("Bring {amount} for a {risk} risk."),
        ],
        Err(NoSum::FollowsCash) => [
            "Its bets depend on your cash, so there is no one sum to bring.".to_owned(),
            "Its bets depend on your cash.".to_owned(),
        ],
        Err(_) => [
            format!("No bankroll keeps the risk of running short within {risk}."),
            "No bankroll is enough.".to_owned(),
        ],
    }
}

/// What is odd about the selected strategy, and then how the strategies compare. The rows are
/// kept even when they are empty, so that the charts stand still.
fn findings(lab: &Lab, area: Rect, theme: &Theme) -> Vec<Line<'static>> {
    let height: usize = match area.height {
        ..24 => 0,
        24..36 => 2,
        _ => 3,
    };
    let mut lines = Vec::new();
    if let Some(answer) = &lab.results.answer {
        let mut findings = answer.report.findings();
        if let Some(figures) = lab.results.figures_of(lab.column()) {
            let warnings = figures.warnings();
            findings.sort_by_key(|finding| !warnings.contains(finding));
        }
        for finding in findings {
            let room = height.saturating_sub(lines.len()) as u16;
            lines.extend(wrapped_to_fit(
                &printable(&finding),
                Rect { height: room, ..area },
                theme.muted,
            ));
        }
    }
    lines.resize(height, Line::default());
    lines
}

/// Where a mistake is, and what.
pub(super) fn mistake_words(column: &Column) -> Option<String> {
    let mistake = column.mistake.as_ref()?;
    let message = printable(&mistake.message);
    Some(capitalised(&format!(
        "line {}, column {}: {message}",
        mistake.span.line, mistake.span.column
    )))
}
