//! Lists of what can be done, so that nobody has to learn the keys or the calls.

use super::action::{Move, MoveScope, PickerKind, TableAction};
use crate::app::selection::Direction;
use crate::engine::{Bet, Group, Order, Roll, Split, Table};
use crate::player::OddsOrder;

pub(crate) struct Choice {
    /// What picks it: one character, or the two faces of a hop.
    pub(crate) keys: String,
    pub(crate) action: TableAction,
}

pub(crate) struct Picker {
    pub(crate) kind: PickerKind,
    pub(crate) choices: Vec<Choice>,
    pub(crate) selected: usize,
    /// The first face of a hop, once it is typed.
    pub(crate) typed: Option<char>,
}

impl Picker {
    pub(super) fn new(kind: PickerKind, table: &Table) -> Self {
        let choices = match kind {
            PickerKind::Spot => spot_choices(table),
            PickerKind::Hops => hop_choices(),
            PickerKind::Horn => horn_choices(),
            PickerKind::StandingOrders => order_choices(),
        };
        Self { kind, choices, selected: 0, typed: None }
    }

    /// How many choices a column of the list holds.
    pub(crate) fn rows(&self) -> usize {
        let columns = match self.kind {
            PickerKind::Hops => 4,
            PickerKind::Spot if self.choices.len() > 16 => 2,
            _ => 1,
        };
        self.choices.len().div_ceil(columns)
    }

    pub(super) fn step(&mut self, direction: Direction) {
        let count = self.choices.len();
        self.selected = match direction {
            Direction::Up => (self.selected + count - 1) % count,
            Direction::Down => (self.selected + 1) % count,
            Direction::Left => self.selected.checked_sub(self.rows()).unwrap_or(self.selected),
            Direction::Right if self.rows() == count => self.selected,
            Direction::Right => (self.selected + self.rows()).min(count - 1),
        };
        self.typed = None;
    }

    /// The choice that this key completes, if any. A hop's faces may come in either order.
    pub(super) fn type_key(&mut self, key: char) -> Option<usize> {
        let mut typed: Vec<char> = self.typed.take().into_iter().chain([key]).collect();
        typed.sort_unstable();
        let typed: String = typed.into_iter().collect();
        let picked = self.choices.iter().position(|choice| choice.keys == typed);
        if picked.is_none() && typed.len() == 1 {
            let first = self.choices.iter().position(|choice| choice.keys.starts_with(key))?;
            self.selected = first;
            self.typed = Some(key);
        }
        picked
    }
}

fn choice(keys: impl ToString, action: TableAction) -> Choice {
    Choice { keys: keys.to_string(), action }
}

fn making(keys: impl ToString, wanted: Move) -> Choice {
    choice(keys, TableAction::Make(wanted))
}

fn spot_choices(table: &Table) -> Vec<Choice> {
    let spread = |group, except_point| Move::Spread { group, except_point };
    let mut choices = vec![
        choice('+', TableAction::Bet),
        making('u', Move::Resize(Order::PressUnit)),
        making('h', Move::Resize(Order::HalfPress)),
        making('p', Move::Press),
        making('w', Move::Resize(Order::PowerPress)),
        making('y', Move::Resize(Order::Parlay)),
        making('f', Move::BackToFirst),
        making('o', Move::FullOdds(MoveScope::Selected)),
        making('c', Move::OnOrOff(MoveScope::Selected)),
        making('x', Move::Down(MoveScope::Selected)),
        making('s', Move::SameBet),
        making('i', spread(Group::Inside, false)),
        making('e', spread(Group::Across, false)),
    ];
    if table.point().is_some() {
        choices.push(making('I', spread(Group::Inside, true)));
        choices.push(making('E', spread(Group::Across, true)));
    }
    for &number in table.rules().points() {
        let key = match number.total() {
            11 => '1',
            12 => 'z',
            total => char::from(b'0' + total % 10),
        };
        choices.push(making(key, Move::OffThePoint(number)));
    }
    choices.extend([
        choice('a', TableAction::TypeAmount),
        choice('t', TableAction::Open(PickerKind::StandingOrders)),
        choice('b', TableAction::AskRebuy),
    ]);
    choices
}

fn hop_choices() -> Vec<Choice> {
    let mut choices = vec![making('7', Move::Split(Split::Sevens))];
    for roll in Roll::all().filter(|&roll| roll == roll.sorted()) {
        let (low, high) = roll.faces();
        choices.push(making(format!("{low}{high}"), Move::ChipOn(Bet::Hop(roll))));
    }
    choices
}

fn horn_choices() -> Vec<Choice> {
    vec![
        making('+', Move::ChipOn(Bet::Horn)),
        making('2', Move::Split(Split::HornHigh(Bet::Two))),
        making('3', Move::Split(Split::HornHigh(Bet::Three))),
        making('y', Move::Split(Split::HornHigh(Bet::Eleven))),
        making('t', Move::Split(Split::HornHigh(Bet::Twelve))),
        making('h', Move::Split(Split::HiLo)),
        making('c', Move::Split(Split::ThreeWayCraps)),
        making('e', Move::ChipOn(Bet::CAndE)),
        making('w', Move::ChipOn(Bet::World)),
    ]
}

fn order_choices() -> Vec<Choice> {
    let odds = |key, order| choice(key, TableAction::AlwaysOdds(order));
    vec![
        choice('k', TableAction::KeepLine),
        odds('f', OddsOrder::Full),
        odds('1', OddsOrder::Times(1)),
        odds('2', OddsOrder::Times(2)),
        odds('3', OddsOrder::Times(3)),
        odds('4', OddsOrder::Times(4)),
        odds('5', OddsOrder::Times(5)),
        odds('0', OddsOrder::Times(10)),
        odds('n', OddsOrder::Never),
    ]
}
