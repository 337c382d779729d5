//! Change table: the presets side by side, and every rule of the one chosen.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::area::row;
use super::fit::fit_amount;
use super::keys::Key::Char;
use super::keys::{BACK_TAB, Binding, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP, bind};
use super::surface::{Status, Surface};
use super::view::View;
use super::widgets::panel::panel;
use crate::app::change_table::ChangeTableAction::{self, *};
use crate::app::change_table::{ChangeTable, TableChoice};
use crate::app::{Action, App};
use crate::engine::{RULES, Rules};
use crate::text::shortened;

const MAX_WIDTH: u16 = 120;

#[rustfmt::skip]
const KEYS: &[Binding] = &[
    bind("Enter", "sit down", "", &[(ENTER, change(SitDown))]),
    bind("↑↓", "choose", "", &[(DOWN, change(Step(1))), (UP, change(Step(-1)))]),
    bind("←→", "adjust", "", &[
        (RIGHT, change(Adjust { forward: true })), (Char(' '), change(Adjust { forward: true })),
        (LEFT, change(Adjust { forward: false })),
    ]),
    bind("Tab", "tables or rules", "", &[(TAB, change(OtherList)), (BACK_TAB, change(OtherList))]),
    bind("Esc", "back", "", &[(ESC, Action::Close)]),
];

const fn change(action: ChangeTableAction) -> Action {
    Action::ChangeTable(action)
}

impl View for ChangeTable {
    fn draw(&self, _app: &App, body: Rect, surface: &mut Surface) -> Status {
        let pitch = if body.height >= 42 { 2 } else { 1 };
        let presets_height = (self.presets.len() as u16 + 2) * pitch + 1;
        let rules_height = RULES.len().div_ceil(2) as u16 * pitch + 1;
        let area = body.centered(Max(MAX_WIDTH), Max(presets_height + rules_height + 2));
        let [presets, rules] =
            Layout::vertical([Length(presets_height), Fill(1)]).spacing(1).areas(area);
        draw_presets(self, presets, pitch, surface);
        draw_rules(self, rules, pitch, surface);
        Span::raw(match self.rule {
            Some(rule) => RULES[rule].help,
            None => "The average loss in 100 rolls at the minimum. The mix: Pass, 6, 8 and Field.",
        })
    }

    fn keys(&self) -> &'static [Binding] {
        KEYS
    }
}

fn draw_presets(page: &ChangeTable, area: Rect, pitch: u16, surface: &mut Surface) {
    let theme = surface.theme;
    let inside = panel("Tables, and what they cost", area, theme, surface.buffer);
    let cells = |choice: &TableChoice, pointer: &str| {
        let figures = [
            choice.rules.minimum.brief(),
            choice.rules.odds_sign(),
            format!("{:.2}%", choice.line_edge),
            fit_amount(12, choice.line_per_hour),
            fit_amount(12, choice.mix_per_hour),
        ];
        let name = Line::raw(format!("{pointer} {}", choice.name));
        let figures = figures.map(|figure| Line::raw(figure).right_aligned());
        Row::new([name].into_iter().chain(figures)).top_margin(pitch - 1)
    };
    let chosen = if page.rule.is_none() { theme.focus() } else { theme.title() };
    let mut rows = Vec::new();
    for (index, choice) in page.presets.iter().enumerate() {
        let is_chosen = page.preset() == Some(index);
        rows.push(if is_chosen { cells(choice, "▶").style(chosen) } else { cells(choice, " ") });
        let place = row(inside, (index as u16 + 1) * pitch);
        surface.on_click(place, change(PickPreset(index)));
    }
    if page.preset().is_none() {
        rows.push(cells(&page.chosen, "▶").style(chosen));
    }
    let titles = ["", "Minimum", "Odds", "Pass edge", "Pass, an hour", "Mix, an hour"];
    let header = Row::new(titles.map(|title| Line::raw(title).right_aligned())).style(theme.muted);
    let widths = [Fill(1), Length(8), Length(9), Length(10), Length(14), Length(13)];
    surface.put(Table::new(rows, widths).header(header), inside);
}

fn draw_rules(page: &ChangeTable, area: Rect, pitch: u16, surface: &mut Surface) {
    let theme = surface.theme;
    let inside = panel("Its rules", area, theme, surface.buffer);
    let columns: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(inside);
    let rows = RULES.len().div_ceil(2);
    for (index, rule) in RULES.iter().enumerate() {
        let place = row(columns[index / rows], (index % rows + 1) as u16 * pitch - 1);
        let mut value = rule.text(&page.chosen.rules);
        let is_default = value == rule.text(&Rules::default());
        let mut style = if is_default { Style::from(theme.text) } else { theme.title() };
        if !rule.applies_to(&page.chosen.rules) {
            style = Style::from(theme.faint);
        }
        if page.rule == Some(index) {
            value = format!("◀ {value} ▶");
            style = theme.focus();
            surface.buffer.set_style(place, style);
        }
        let value = Line::from(Span::styled(value, style)).right_aligned();
        let label =
            shortened(rule.label, usize::from(place.width).saturating_sub(value.width() + 1));
        surface.put(Span::styled(label, style), place);
        surface.put(value, place);
        surface.on_click(place, change(PickRule(index)));
    }
}
