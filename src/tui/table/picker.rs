//! A list of what can be done, with the money that each choice would take.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::prompt::outcome;
use crate::app::Action;
use crate::app::table::{Move, Picker, PickerKind, Spot, TableAction, TableScreen, wager_list};
use crate::describe::bet::price;
use crate::engine::{Bet, Roll};
use crate::tui::fit::rounded;
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::Theme;
use crate::tui::widgets::chip::tag;

pub(super) fn draw(
    screen: &TableScreen,
    picker: &Picker,
    room: Rect,
    surface: &mut Surface,
) -> Status {
    let theme = surface.theme;
    let rows = picker.rows() as u16;
    let columns = (picker.choices.len() as u16).div_ceil(rows);
    let width = if picker.kind == PickerKind::Hops { 18 } else { 38 };
    surface.cover(room, Action::Table(TableAction::Cancel));
    let inside = surface.dialog(&title(screen, picker.kind), columns * width + 3, rows + 2, room);
    for index in 0..picker.choices.len() as u16 {
        let x = inside.x + index / rows * width;
        let y = inside.y + index % rows;
        draw_choice(screen, picker, index.into(), Rect::new(x, y, width - 1, 1), surface);
    }
    preview(screen, picker, theme)
}

fn draw_choice(
    screen: &TableScreen,
    picker: &Picker,
    index: usize,
    area: Rect,
    surface: &mut Surface,
) {
    let theme = surface.theme;
    let choice = &picker.choices[index];
    let is_selected = index == picker.selected;
    let key_style = if is_selected { theme.focus() } else { theme.title() };
    let style = if is_selected { theme.focus() } else { Style::from(theme.text) };
    if is_selected {
        surface.buffer.set_style(area, style);
    }
    let keys: Vec<_> = choice.keys.chars().map(String::from).collect();
    let key_width = if picker.kind == PickerKind::Hops { 3 } else { 2 };
    let key = Span::styled(format!("{:>key_width$} ", keys.join("-")), key_style);
    let words = Span::styled(choice.label.as_str(), style);
    surface.put_button(vec![key, words], area, Action::Table(TableAction::Pick(index)));

    let figure = match choice.action {
        TableAction::Make(Move::ChipOn(hop @ Bet::Hop(_))) => {
            let stake = screen.seat.table().stake(hop);
            (!stake.is_zero()).then(|| tag(rounded(stake), stake, theme))
        }
        action => figure(screen, action).map(|text| Span::styled(text, style)),
    };
    surface.put(Line::from(figure.unwrap_or_default()).right_aligned(), area);
}

fn preview(screen: &TableScreen, picker: &Picker, theme: &Theme) -> Status {
    if picker.typed.is_some() {
        return Span::raw("Now the other face");
    }
    match picker.choices[picker.selected].action {
        TableAction::Make(wanted) => outcome(screen, wanted, theme),
        TableAction::PutUp(slot) | TableAction::Delete(slot) => {
            Span::raw(screen.layout(slot).map(|it| wager_list(&it.wagers)).unwrap_or_default())
        }
        _ => Status::default(),
    }
}

fn title(screen: &TableScreen, kind: PickerKind) -> String {
    match (kind, screen.selected) {
        (PickerKind::Spot, Spot::Bet(bet)) => format!("{}, and the table", bet.label()),
        (PickerKind::Spot, Spot::Hops) => "Hop bets, and the table".to_owned(),
        (PickerKind::Hops, _) => {
            let pays = |first, second| {
                Roll::new(first, second)
                    .and_then(|roll| price(screen.seat.table().payouts(Bet::Hop(roll))))
            };
            let [mixed, pair] = [pays(1, 2), pays(1, 1)].map(Option::unwrap_or_default);
            format!("Hop bets: type two faces. They pay {mixed}, and a pair {pair}")
        }
        (PickerKind::Horn, _) => "Horn bets".to_owned(),
        (PickerKind::StandingOrders, _) => "Standing orders".to_owned(),
        (PickerKind::Layouts, _) => "Layouts: F5 to F9 on the felt".to_owned(),
        (PickerKind::DeleteLayout, _) => "Enter deletes this layout".to_owned(),
    }
}

/// Says what a choice costs or gives back, or whether a standing order is on.
fn figure(screen: &TableScreen, action: TableAction) -> Option<String> {
    let orders = screen.seat.player.orders;
    let wanted = match action {
        TableAction::KeepLine => return orders.keep_line.then(|| "on ".to_owned()),
        TableAction::AlwaysOdds(order) => return (orders.odds == order).then(|| "on ".to_owned()),
        TableAction::PutUp(slot) => {
            let rules = screen.seat.table().rules();
            let costs = screen.layout(slot)?.wagers.iter().map(|it| rules.outlay(it.bet, it.stake));
            return Some(format!("{} ", rounded(costs.sum())));
        }
        TableAction::Bet if screen.picker_for_selected().is_none() => Move::AddChip,
        TableAction::Make(wanted) => wanted,
        _ => return None,
    };
    let taken = screen.seat.table().cash() - screen.after(wanted).ok()?.cash();
    match taken.cents().signum() {
        1 => Some(format!("{} ", rounded(taken))),
        -1 => Some(format!("{} back ", rounded(-taken))),
        _ => None,
    }
}
