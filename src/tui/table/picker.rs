//! A list of what can be done, with the money that each choice would take.

use ratatui::layout::Constraint::Max;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::table::{Move, Picker, PickerKind, Spot, TableAction, TableScreen};
use crate::app::{Action, Message};
use crate::describe::bet::price;
use crate::describe::roll::number;
use crate::engine::{Bet, Group, Order, Roll, Split, Target};
use crate::player::OddsOrder;
use crate::tui::fit::rounded;
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::Theme;
use crate::tui::widgets::chip::tag;
use crate::tui::widgets::panel::boxed;

pub(super) fn draw(at: &TableScreen, picker: &Picker, room: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let rows = picker.rows() as u16;
    let columns = (picker.choices.len() as u16).div_ceil(rows);
    let width = if picker.kind == PickerKind::Hops { 18 } else { 38 };
    surface.cover(room, Action::Table(TableAction::Cancel));
    let area = room.centered(Max(columns * width + 3), Max(rows + 2));
    let inside = boxed(&title(at, picker.kind), area, theme.gold, theme, surface.buffer);
    for index in 0..picker.choices.len() as u16 {
        let x = inside.x + index / rows * width;
        let y = inside.y + index % rows;
        draw_choice(at, picker, index.into(), Rect::new(x, y, width - 1, 1), surface);
    }
    preview(at, picker, theme)
}

fn draw_choice(at: &TableScreen, picker: &Picker, index: usize, area: Rect, surface: &mut Surface) {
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
    let words = Span::styled(label(at, choice.action), style);
    surface.put_button(vec![key, words], area, Action::Table(TableAction::Pick(index)));

    let figure = match choice.action {
        TableAction::Make(Move::ChipOn(hop @ Bet::Hop(_))) => {
            let stake = at.seat.table().stake(hop);
            (!stake.is_zero()).then(|| tag(rounded(stake), stake, theme))
        }
        action => figure(at, action).map(|text| Span::styled(text, style)),
    };
    surface.put(Line::from(figure.unwrap_or_default()).right_aligned(), area);
}

/// What the selected choice would do.
fn preview(at: &TableScreen, picker: &Picker, theme: &Theme) -> Status {
    if picker.typed.is_some() {
        return Span::raw("Now the other face");
    }
    let TableAction::Make(wanted) = picker.choices[picker.selected].action else {
        return Status::default();
    };
    match at.after(wanted) {
        Ok(after) => Span::styled(Message::receipt(at.seat.table(), &after).text, theme.won),
        Err(why) => Span::styled(why.text, theme.lost),
    }
}

fn title(at: &TableScreen, kind: PickerKind) -> String {
    match (kind, at.selected) {
        (PickerKind::Spot, Spot::Bet(bet)) => format!("{}, and the table", bet.label()),
        (PickerKind::Spot, Spot::Hops) => "Hop bets, and the table".to_owned(),
        (PickerKind::Hops, _) => {
            let pays = |first, second| {
                Roll::new(first, second)
                    .and_then(|roll| price(at.seat.table().payouts(Bet::Hop(roll))))
            };
            let [mixed, pair] = [pays(1, 2), pays(1, 1)].map(Option::unwrap_or_default);
            format!("Hop bets: type two faces. They pay {mixed}, and a pair {pair}")
        }
        (PickerKind::Horn, _) => "Horn bets".to_owned(),
        (PickerKind::StandingOrders, _) => "Standing orders".to_owned(),
    }
}

/// What a choice takes from the cash or gives back, or whether an order stands.
fn figure(at: &TableScreen, action: TableAction) -> Option<String> {
    let orders = at.seat.player.orders;
    let wanted = match action {
        TableAction::KeepLine => return orders.keep_line.then(|| "on ".to_owned()),
        TableAction::AlwaysOdds(order) => return (orders.odds == order).then(|| "on ".to_owned()),
        TableAction::Bet if at.picker_for_selected().is_none() => Move::AddChip,
        TableAction::Make(wanted) => wanted,
        _ => return None,
    };
    let taken = at.seat.table().cash() - at.after(wanted).ok()?.cash();
    match taken.cents().signum() {
        1 => Some(format!("{} ", rounded(taken))),
        -1 => Some(format!("{} back ", rounded(-taken))),
        _ => None,
    }
}

fn label(at: &TableScreen, action: TableAction) -> String {
    let words = match action {
        TableAction::Make(wanted) => return move_label(at, wanted),
        TableAction::AlwaysOdds(OddsOrder::Times(times)) => {
            return format!("Always take {times}x odds");
        }
        TableAction::AlwaysOdds(OddsOrder::Full) => "Always take full odds",
        TableAction::AlwaysOdds(OddsOrder::Never) => "Take odds only when I say",
        TableAction::KeepLine => "Keep my line bet up",
        TableAction::TypeAmount => "Type an amount…",
        TableAction::AskRebuy => "Re-buy…",
        TableAction::Open(_) => "Standing orders…",
        _ if at.picker_for_selected().is_some() => "Choose one…",
        _ => "Add a chip",
    };
    words.to_owned()
}

fn move_label(at: &TableScreen, wanted: Move) -> String {
    let words = match wanted {
        Move::ChipOn(Bet::Hop(roll)) => return number(roll.total()).to_owned(),
        Move::ChipOn(bet) => return bet.label(),
        Move::OffThePoint(to) => {
            let point = at.seat.table().point().unwrap_or(to);
            return format!("Move the {point} to the {to}");
        }
        Move::Spread { group, except_point } => {
            let name = if group == Group::Inside { "Inside" } else { "Across" };
            return format!("{name}{}", if except_point { ", except the point" } else { "" });
        }
        Move::Split(Split::HornHigh(Bet::Eleven)) => "Horn high yo",
        Move::Split(Split::HornHigh(bet)) => return format!("Horn high {}", bet.word()),
        Move::Split(Split::Sevens) => "Sevens",
        Move::Split(Split::ThreeWayCraps) => "Three-way craps",
        Move::Split(_) => "Hi-lo",
        Move::Resize(Order::PressUnit) => "Press a unit",
        Move::Resize(Order::HalfPress) => "Half press",
        Move::Resize(Order::PowerPress) => "Power press",
        Move::Resize(_) => "Parlay",
        Move::Press => match at.bet_to_press() {
            Target::One(bet) if Spot::of(bet) != at.selected => {
                return format!("Full press: double {}", bet.label());
            }
            _ => "Full press: double it",
        },
        Move::BackToFirst => "Back to the first amount",
        Move::FullOdds(_) => "Full odds",
        Move::OnOrOff(_) => "Call it on or off",
        Move::Down(_) => "Take it down",
        Move::SameBet => "Same bet",
        Move::AddChip => "Add a chip",
        Move::RemoveChip => "Take a chip off",
    };
    words.to_owned()
}
