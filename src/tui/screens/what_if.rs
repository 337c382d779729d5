//! The answer to "what if I always bet like this?".

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::page::{headed, side_by_side};
use crate::app::WhatIf;
use crate::lab::Report;
use crate::tui::canvas::wrapped;
use crate::tui::theme::Theme;
use crate::words::bar;

const LEAST_BAR: usize = 8;

pub(super) fn lines(what_if: &WhatIf, room: Size, theme: &Theme) -> Vec<Line<'static>> {
    let answer = match &what_if.report {
        Some(report) => answer(report, room.width, theme),
        None => vec![Line::from(vec![
            Span::raw("Rolling… "),
            Span::styled(bar(what_if.share_done(), 40), theme.won),
        ])],
    };
    let statements = what_if.text.lines().skip(1).map(|line| Line::raw(line.to_owned())).collect();
    [answer, vec![Line::default(), Span::styled("The strategy", theme.title).into()], statements]
        .concat()
}

fn answer(report: &Report, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let table = headed(report.table(), theme.title);
    let column = table.iter().map(Line::width).max().unwrap_or(0) + 2;
    let without_bars = report
        .histogram(LEAST_BAR)
        .iter()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0)
        .saturating_sub(LEAST_BAR);
    let beside = usize::from(width).saturating_sub(column + without_bars);
    let body = if beside >= LEAST_BAR {
        side_by_side(table, headed(report.histogram(beside), theme.title), column)
    } else {
        [table, vec![Line::default()], headed(report.histogram(40), theme.title)].concat()
    };
    let findings =
        report.findings().iter().flat_map(|text| wrapped(text, width, Style::new())).collect();
    [wrapped(&report.settings(), width, theme.label), body, findings].concat()
}
