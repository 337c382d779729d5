//! The list of strategies: for the lab to compare, or for the table.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::app::lab::{
    Comparison, Lab, LabAction, ListAction, Origin, StrategyList, StrategyPicker, StrategyText,
};
use crate::app::table::Mode;
use crate::text::{quoted, shortened};
use crate::tui::area::{LeftToRight, last_row, row, skip_columns, skip_rows, title_row};
use crate::tui::fit::wrapped;
use crate::tui::surface::{Status, Surface};
use crate::tui::widgets::controls::ControlState;
use crate::tui::widgets::listing::Listing;
use crate::tui::widgets::panel::panel;

const MIN_WIDTH_FOR_COLUMNS: u16 = 150;

const NAME_WIDTH: u16 = 22;

pub(super) fn draw(lab: &Lab, list: &StrategyList, area: Rect, surface: &mut Surface) -> Status {
    let comparison = &lab.comparison;
    ListView { comparison, list, has_ticks: true }.draw(area, surface);
    let names: Vec<_> = comparison.columns.iter().map(|column| column.name.as_str()).collect();
    Span::raw(format!("Compared, of up to four: {}", names.join(", ")))
}

pub(super) fn draw_picker(
    comparison: &Comparison,
    picker: &StrategyPicker,
    mode: Option<Mode>,
    area: Rect,
    surface: &mut Surface,
) -> Status {
    draw_mode_and_unit(picker, mode.is_some(), row(area, 0), surface);
    ListView { comparison, list: &picker.list, has_ticks: false }.draw(skip_rows(area, 2), surface);
    Span::raw(match mode {
        None => "It plays the same dice, with the money that you had. Nothing is at stake.",
        Some(Mode::Betting) => {
            "It bets your own money before each roll. You throw, and may change any bet."
        }
        Some(Mode::Practice) => {
            "The felt shows where it would bet. You place the chips, with your own money."
        }
    })
}

fn draw_mode_and_unit(picker: &StrategyPicker, has_modes: bool, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let mut items = Vec::new();
    let modes = [(Mode::Betting, "It bets for me"), (Mode::Practice, "I practise it")];
    for (mode, words) in modes.into_iter().filter(|_| has_modes) {
        if mode == picker.mode {
            items.push((Span::styled(format!(" (●) {words} "), theme.focus()), None));
        } else {
            items.push((Span::raw(format!(" ( ) {words} ")), Some(ListAction::OtherMode)));
        }
    }
    items.extend([
        (Span::styled("   Unit", theme.muted), None),
        (Span::styled("◀", theme.gold), Some(ListAction::NextUnit(-1))),
        (Span::styled(picker.scenario.unit.brief(), theme.value()), None),
        (Span::styled("▶", theme.gold), Some(ListAction::NextUnit(1))),
    ]);
    let mut room = LeftToRight::new(area, 1);
    for (span, action) in items {
        let place = room.take(span.width());
        surface.put(span, place);
        if let Some(action) = action {
            surface.on_click(place, Action::Lab(LabAction::List(action)));
        }
    }
}

struct ListView<'a> {
    comparison: &'a Comparison,
    list: &'a StrategyList,
    has_ticks: bool,
}

impl ListView<'_> {
    fn draw(&self, area: Rect, surface: &mut Surface) {
        let Self { comparison, list, .. } = self;
        let theme = surface.theme;
        let [names, text] = if area.width >= MIN_WIDTH_FOR_COLUMNS {
            Layout::horizontal([Fill(2), Fill(1)]).spacing(1).areas(area)
        } else {
            let wanted = comparison.catalog.sources().len() as u16 + 2;
            Layout::vertical([Length(wanted.min(area.height * 2 / 3)), Fill(1)]).areas(area)
        };
        self.draw_names(names, surface);
        let Some(source) = list.source(&comparison.catalog) else {
            return;
        };
        let inside = panel(&source.name, text, theme, surface.buffer);
        if source.text.is_empty() {
            return surface
                .put_lines(wrapped(&source.description(), inside.width, theme.lost), inside);
        }
        let lines = source.text.lines().collect();
        let listing = Listing { lines, lit: &[], mistake: None, focus: (0, 0), theme };
        listing.draw(inside, 0, surface.buffer);
    }

    fn draw_names(&self, area: Rect, surface: &mut Surface) {
        let Self { comparison, list, .. } = self;
        let theme = surface.theme;
        let title = "Strategies";
        let inside = panel(title, area, theme, surface.buffer);
        let place = skip_columns(title_row(inside), title.len() as u16 + 2);
        surface.put_field(&list.typed, "type to find one", ControlState::Focused, place);

        let sources = list.matches(&comparison.catalog);
        if sources.is_empty() {
            let words = format!("No name or description has {}", quoted(list.typed.text()));
            return surface.put_lines(wrapped(&words, inside.width, theme.muted), inside);
        }
        let height = usize::from(inside.height - 1);
        let offset = surface.drawn.page.offset.min(sources.len().saturating_sub(height));
        let offset = offset.clamp((list.selected + 1).saturating_sub(height), list.selected);
        surface.drawn.page.offset = offset;
        let in_sight = sources.iter().enumerate().skip(offset).take(height);
        for ((index, source), place) in in_sight.zip(inside.rows()) {
            self.draw_name(source, place, surface);
            if index == list.selected {
                surface.buffer.set_style(place, theme.focus());
            }
            surface.on_click(place, Action::Lab(LabAction::List(ListAction::Click(index))));
        }
        let below = sources.len().saturating_sub(offset + height);
        if below > 0 {
            let more = Line::styled(format!("↓ {below} more"), theme.muted).right_aligned();
            surface.put(more, last_row(inside));
        }
    }

    fn draw_name(&self, source: &StrategyText, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let tick = match self.comparison.position(&source.name) {
            _ if !self.has_ticks => Span::default(),
            Some(index) => Span::styled("[x] ", theme.bold(theme.series(index).line)),
            None => Span::styled("[ ] ", theme.faint),
        };
        let widths = [Length(tick.width() as u16), Length(NAME_WIDTH), Fill(1)];
        let [mark, name, about] = Layout::horizontal(widths).areas(area);
        let state = match source.origin {
            _ if source.is_edited() => "(not saved) ",
            Origin::Draft => "(not saved) ",
            Origin::Own | Origin::Path => "(yours) ",
            Origin::BuiltIn => "",
        };
        let words = format!("{state}{}", source.description());
        surface.put(tick, mark);
        let shown_name = shortened(&source.name, usize::from(NAME_WIDTH) - 1);
        surface.put(Span::styled(shown_name, theme.value()), name);
        surface.put(Span::styled(shortened(&words, about.width.into()), theme.muted), about);
    }
}
