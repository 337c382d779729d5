//! The help page: the rules, and the keys from their one table.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::page::side_by_side;
use crate::app::Phase;
use crate::engine::MINIMUM_BET;
use crate::player::pass_line;
use crate::tui::canvas::{Canvas, wrapped};
use crate::tui::keys;

const TABLE_RULES: &str = include_str!("../../../assets/help/table.txt");

pub(super) fn lines(canvas: &Canvas, room: Size) -> Vec<Line<'static>> {
    let (app, theme) = (canvas.app, canvas.theme);
    let bindings = keys::of_screen(app)
        .iter()
        .chain(keys::COMMON)
        .chain(keys::PINNED)
        .filter(|it| !it.help.is_empty());
    let key = |it: &keys::Binding| {
        Line::from(vec![Span::styled(format!("{:11}", it.shown), theme.key), Span::raw(it.help)])
    };
    let mut keys: Vec<_> = bindings.map(key).collect();
    let rules = if app.phase == Phase::AtTable {
        let right = keys.split_off(keys.len().div_ceil(2));
        keys = side_by_side(keys, right, usize::from(room.width / 2));
        TABLE_RULES.to_owned()
    } else {
        format!(
            "{}A win pays even money. Bet from {MINIMUM_BET} up to your balance.",
            pass_line::rules_text()
        )
    };
    let heading = |text| vec![Line::from(Span::styled(text, theme.title))];
    let rules = wrapped(rules.trim_end(), room.width, Style::new());
    [heading("Rules"), rules, vec![Line::default()], heading("Keys"), keys].concat()
}
