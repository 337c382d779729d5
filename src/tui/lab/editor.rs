//! The editor, with what it makes of the text under it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::cards::ownership;
use super::results::mistake_words;
use crate::app::Action;
use crate::app::lab::{Editor, EditorAction, Lab, LabAction};
use crate::text::{capitalised, printable, shortened};
use crate::tui::area::{row, title_row};
use crate::tui::fit::{wrapped, wrapped_to_fit};
use crate::tui::lab::EXAMPLES;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;
use crate::tui::widgets::listing::Listing;
use crate::tui::widgets::panel::{boxed, panel};

/// From this height the examples are always in sight.
const WITH_EXAMPLES: u16 = 28;

pub(super) fn draw(lab: &Lab, editor: &Editor, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let column = lab.column();
    let examples_height =
        if area.height >= WITH_EXAMPLES { EXAMPLES.lines().count() as u16 + 1 } else { 0 };
    let [top, examples] = Layout::vertical([Fill(1), Length(examples_height)]).areas(area);
    let edge = if column.mistake.is_some() { theme.lost } else { theme.gold };
    let title = shortened(&column.name, usize::from(area.width) - 18);
    let inside = boxed(&title, top, edge, theme, surface.buffer);
    if let Some(source) = lab.source() {
        let state = Span::styled(format!(" {} ", ownership(source)), theme.muted);
        surface.put(Line::from(state).right_aligned(), title_row(inside));
    }

    let [text, rule, verdict] = Layout::vertical([Fill(1), Length(1), Length(4)]).areas(inside);
    let mistake = column.mistake.as_ref();
    let listing = Listing {
        lines: editor.lines().iter().map(String::as_str).collect(),
        lit: &[],
        mistake: mistake.map(|mistake| mistake.span),
        focus: editor.cursor(),
        theme,
    };
    let text = Rect { x: text.x - 1, width: text.width + 1, ..text };
    let layout = listing.draw(text, surface.drawn.page.offset, surface.buffer);
    surface.drawn.page.offset = layout.offset;
    surface.drawn.cursor = layout.focus;
    for (place, (line, character)) in layout.places {
        surface
            .on_click(place, Action::Lab(LabAction::Editor(EditorAction::GoTo(line, character))));
    }
    surface.put(Span::styled("─".repeat(rule.width.into()), theme.faint), rule);
    surface.put_lines(reading(lab, verdict, theme), verdict);

    if !examples.is_empty() {
        let inside = panel("Lines to borrow", examples, theme, surface.buffer);
        for (line, index) in EXAMPLES.lines().zip(0..) {
            surface.put(Span::styled(line, theme.muted), row(inside, index));
        }
    }
}

/// The mistake, or else the lines that may not do what was meant.
fn reading(lab: &Lab, area: Rect, theme: &Theme) -> Vec<Line<'static>> {
    if let Some(words) = mistake_words(lab.column()) {
        return wrapped_to_fit(&words, area, theme.refusal());
    }
    let mut lines = vec![Line::styled("✓ No mistakes", theme.won)];
    let figures = lab.results.figures_of(lab.column());
    for remark in figures.iter().flat_map(|figures| &figures.remarks) {
        let words = capitalised(&printable(&remark.to_string()));
        lines.extend(wrapped(&words, area.width, theme.gold));
    }
    lines
}
