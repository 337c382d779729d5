//! What each picker offers, so that nobody has to learn the keys or the dealer's terms.

use super::action::Move::{self, *};
use super::action::MoveScope::Selected;
use super::action::{PickerKind, TableAction};
use super::command_line::REBUY;
use super::picker::{Choice, Picker};
use super::screen::{Prompt, TableScreen};
use super::spot::Spot;
use crate::describe::roll::number;
use crate::engine::Order::{HalfPress, Parlay, PowerPress, PressUnit};
use crate::engine::{self, Bet, Group, Roll, Rules, Target, Times};
use crate::player::OddsOrder;

impl TableScreen {
    pub(super) fn open_picker(&mut self, kind: PickerKind) {
        let choices = match kind {
            PickerKind::Spot => self.spot_choices(),
            PickerKind::Hops => hop_choices(),
            PickerKind::Horn => horn_choices(),
            PickerKind::StandingOrders => order_choices(self.seat.table().rules()),
            PickerKind::Layouts => self.layout_choices(),
            PickerKind::DeleteLayout => self.deletion_choices(),
        };
        self.prompt = Some(Prompt::Picker(Picker { kind, choices, selected: 0, typed: None }));
    }

    /// Lists only the moves that would work, and then the choices that are always there.
    fn spot_choices(&self) -> Vec<Choice> {
        let table = self.seat.table();
        let add = if self.picker_for_selected().is_some() { "Choose one…" } else { "Add a chip" };
        let pressed = match self.bet_to_press() {
            Target::One(bet) if Spot::of(bet) != self.selected => bet.label(),
            _ => "it".to_owned(),
        };
        let spread = |group, except_point| Spread { group, except_point };
        let mut choices = vec![
            Choice::new('+', add, TableAction::Bet),
            making('u', "Press a unit", Order(Selected, PressUnit)),
            making('h', "Half press", Order(Selected, HalfPress)),
            making('p', format!("Full press: double {pressed}"), Press),
            making('w', "Power press", Order(Selected, PowerPress)),
            making('y', "Parlay", Order(Selected, Parlay)),
            making('f', "Back to the first amount", BackToFirst),
            making('o', "Full odds", FullOdds),
            making('c', "Call it on or off", OnOrOff(Selected)),
            making('x', "Take it down", Move::DOWN),
            Choice::new('m', "Move it…", TableAction::PickUp),
            making('s', "Same bet", SameBet),
            making('i', "Inside", spread(Group::Inside, false)),
            making('e', "Across", spread(Group::Across, false)),
        ];
        if let Some(point) = table.point() {
            choices.push(making('I', "Inside, except the point", spread(Group::Inside, true)));
            choices.push(making('E', "Across, except the point", spread(Group::Across, true)));
            for &to in table.rules().points() {
                let key = if to.total() == 12 { 'z' } else { char::from(b'0' + to.total() % 10) };
                choices.push(making(key, format!("Move the {point} to the {to}"), OffThePoint(to)));
            }
        }
        choices.retain(|choice| match choice.action {
            TableAction::Make(wanted) => self.after(wanted).is_ok_and(|after| after != *table),
            TableAction::PickUp => self.stack_on(self.selected).is_ok(),
            _ => self.selected.closed_because(table).is_none(),
        });
        choices.extend([
            Choice::new('a', "Type an amount…", TableAction::TypeAmount),
            Choice::new('t', "Standing orders…", TableAction::Open(PickerKind::StandingOrders)),
            Choice::new('l', "Layouts…", TableAction::Open(PickerKind::Layouts)),
            Choice::new('r', "Roll on", TableAction::RollOn),
            Choice::new('b', "Re-buy…", TableAction::StartLine(REBUY)),
        ]);
        choices
    }
}

fn making(keys: impl ToString, label: impl ToString, wanted: Move) -> Choice {
    Choice::new(keys, label, TableAction::Make(wanted))
}

fn hop_choices() -> Vec<Choice> {
    let mut choices = vec![making('7', "Sevens", Split(engine::Split::Sevens))];
    for roll in Roll::all().filter(|&roll| roll == roll.sorted()) {
        let (low, high) = roll.faces();
        choices.push(making(format!("{low}{high}"), number(roll.total()), ChipOn(Bet::Hop(roll))));
    }
    choices
}

fn horn_choices() -> Vec<Choice> {
    use engine::Split::{HiLo, HornHigh, ThreeWayCraps};
    vec![
        making('+', Bet::Horn.label(), ChipOn(Bet::Horn)),
        making('2', "Horn high two", Split(HornHigh(Bet::Two))),
        making('3', "Horn high three", Split(HornHigh(Bet::Three))),
        making('y', "Horn high yo", Split(HornHigh(Bet::Eleven))),
        making('t', "Horn high twelve", Split(HornHigh(Bet::Twelve))),
        making('h', "Hi-lo", Split(HiLo)),
        making('c', "Three-way craps", Split(ThreeWayCraps)),
        making('e', Bet::CAndE.label(), ChipOn(Bet::CAndE)),
        making('w', Bet::World.label(), ChipOn(Bet::World)),
    ]
}

fn order_choices(rules: &Rules) -> Vec<Choice> {
    use TableAction::{AlwaysOdds, KeepLine};
    let mut choices = vec![
        Choice::new('k', "Keep my line bet up", KeepLine),
        Choice::new('f', "Always take full odds", AlwaysOdds(OddsOrder::Full)),
    ];
    let is_allowed = |&times: &u8| {
        rules.points().iter().any(|&point| Times::whole(times.into()) <= rules.odds.on(point))
    };
    for times in [1, 2, 3, 4, 5, 10].into_iter().filter(is_allowed) {
        let label = format!("Always take {times}x odds");
        choices.push(Choice::new(times % 10, label, AlwaysOdds(OddsOrder::Times(times))));
    }
    choices.push(Choice::new('n', "Take odds only when I say", AlwaysOdds(OddsOrder::Never)));
    choices
}
