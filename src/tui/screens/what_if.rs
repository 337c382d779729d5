//! The answer to "what if I always bet like this?".

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::app::WhatIf;
use crate::lab::Report;
use crate::tui::theme::Theme;
use crate::words::bar;

pub(super) fn lines(what_if: &WhatIf, room: Size, theme: &Theme) -> Vec<Line<'static>> {
    let answer = match &what_if.report {
        Some(report) => answer(report, room.width),
        None => vec![Line::from(vec![
            Span::raw("Rolling… "),
            Span::styled(bar(what_if.share_done(), 40), theme.won),
        ])],
    };
    let statements = what_if.text.lines().skip(1).map(|line| Line::raw(line.to_owned())).collect();
    [answer, vec![Line::default(), Span::styled("The strategy", theme.title).into()], statements]
        .concat()
}

fn answer(report: &Report, width: u16) -> Vec<Line<'static>> {
    report.lines(width.into()).into_iter().map(Line::raw).collect()
}
