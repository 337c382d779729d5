//! The editor, with what it makes of the text under it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::app::lab::{Comparison, Editor, EditorAction, LabAction, Origin, StrategyText};
use crate::strategy::StrategyError;
use crate::text::{capitalised, printable, shortened};
use crate::tui::area::title_row;
use crate::tui::fit::wrapped;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;
use crate::tui::widgets::listing::Listing;
use crate::tui::widgets::panel::{boxed, panel};

/// The language accepts this as a strategy.
pub(super) const EXAMPLES: &str = include_str!("../../../assets/help/examples.craps");

const MIN_HEIGHT_FOR_EXAMPLES: u16 = 30;
const MIN_REMARK_ROWS: u16 = 3;

pub(super) fn draw(comparison: &Comparison, editor: &Editor, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let column = comparison.column();
    let mistake = column.mistake.as_ref().map(|mistake| mistake.span);
    let examples_height = match area.height {
        MIN_HEIGHT_FOR_EXAMPLES.. => EXAMPLES.lines().count() as u16 + 1,
        _ => 0,
    };
    let [top, examples] = Layout::vertical([Fill(1), Length(examples_height)]).areas(area);
    let edge = if mistake.is_some() { theme.lost } else { theme.gold };
    let title = shortened(&column.name, usize::from(area.width) - 18);
    let inside = boxed(&title, top, edge, theme, surface.buffer);
    let is_saved = |source: &StrategyText| source.origin != Origin::Draft && !source.is_edited();
    let state = if comparison.source().is_some_and(is_saved) { " saved " } else { " not saved " };
    surface.put(Line::from(Span::styled(state, theme.muted)).right_aligned(), title_row(inside));

    let remarks = remarks(comparison, inside.width, theme);
    let remark_rows = remarks.len().min(usize::from(inside.height * 2 / 3)) as u16;
    let [text, rule, bottom] =
        Layout::vertical([Fill(1), Length(1), Length(remark_rows.max(MIN_REMARK_ROWS))])
            .areas(inside);
    let lines = editor.lines().iter().map(String::as_str).collect();
    let listing = Listing { lines, lit: &[], mistake, focus: editor.cursor(), theme };
    let text = Rect { x: text.x - 1, width: text.width + 1, ..text };
    let layout = listing.draw(text, surface.drawn.page.offset, surface.buffer);
    surface.drawn.page.offset = layout.offset;
    surface.drawn.cursor = layout.focus;
    for (place, (line, character)) in layout.places {
        let action = LabAction::Editor(EditorAction::GoTo(line, character));
        surface.on_click(place, Action::Lab(action));
    }
    surface.put(Span::styled("─".repeat(rule.width.into()), theme.faint), rule);
    surface.put_lines(remarks, bottom);

    let inside = panel("Lines to borrow", examples, theme, surface.buffer);
    surface.put_lines(EXAMPLES.lines().map(|line| Line::styled(line, theme.muted)), inside);
}

fn remarks(comparison: &Comparison, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    if let Some(StrategyError { span, message, .. }) = &comparison.column().mistake {
        let words = format!("Line {}, column {}: {}", span.line, span.column, printable(message));
        return wrapped(&words, width, theme.refusal());
    }
    let mut lines = vec![Line::styled("✓ No mistakes", theme.won)];
    let figures = comparison.figures_of(comparison.column());
    for remark in figures.iter().flat_map(|figures| &figures.remarks).take(2) {
        lines.extend(wrapped(&capitalised(&printable(&remark.to_string())), width, theme.gold));
    }
    lines
}
