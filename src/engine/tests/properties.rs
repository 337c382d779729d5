use proptest::prelude::*;
use proptest::sample::select;

use crate::engine::{
    Bet, Call, Command, Division, Event, Group, Money, Multiple, Order, Point, RULES, Roll, Rules,
    Snapshot, Split, Table, Target, Times,
};
use crate::testing::seeded;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Command(Command),
    Roll(Roll),
}

impl Step {
    pub(crate) fn is_roll(self) -> bool {
        matches!(self, Self::Roll(_))
    }

    /// Plays the step, whether or not the table accepts it, as if nothing had just won.
    pub(crate) fn play(self, table: &mut Table) {
        match self {
            Self::Command(command) => drop(table.carry_out(command, &[])),
            Self::Roll(roll) => drop(table.roll(roll)),
        }
    }
}

/// Either game, with each rule at one of its usual values, and limits that bets will meet.
pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let values: Vec<_> = RULES.iter().map(|rule| select(rule.usual)).collect();
    let minimum = select(vec![1, 500, 1000]);
    let maximum = prop::option::of(1000..20_000_i128);
    (values, minimum, maximum).prop_map(|(values, minimum, maximum)| {
        let mut rules = Rules::default();
        for (rule, value) in RULES.iter().zip(values) {
            rules = rules.with(rule.key, value).unwrap();
        }
        rules.minimum = Money::from_cents(minimum);
        rules.maximum = maximum.map(Money::from_cents);
        rules
    })
}

fn any_amount() -> impl Strategy<Value = Money> {
    prop_oneof![(0..6000_i128).prop_map(Money::from_cents), (0..70_i64).prop_map(Money::dollars)]
}

fn any_number() -> impl Strategy<Value = Point> {
    select(Point::CRAPLESS.to_vec())
}

fn any_target() -> impl Strategy<Value = Target> {
    let bets = |test: fn(&Bet) -> bool| select(Bet::all().filter(test).collect::<Vec<_>>());
    let some_numbers = prop::collection::vec(any_number().prop_map(Point::total), 1..3);
    prop_oneof![
        6 => bets(|_| true).prop_map(Target::One),
        6 => bets(|bet| bet.number().is_none() && bet.is_line()).prop_map(Target::One),
        1 => prop::collection::vec(bets(|_| true), 2).prop_map(|bets| Target::Each(bets.into_iter().collect())),
        2 => some_numbers.prop_map(|totals| Target::Numbers(totals.into_iter().collect())),
        2 => Just(Target::everything()),
    ]
}

fn any_order() -> impl Strategy<Value = Order> {
    prop_oneof![
        6 => any_amount().prop_map(Order::Add),
        2 => any_amount().prop_map(Order::AddChip),
        1 => any_amount().prop_map(Order::Reduce),
        1 => any_amount().prop_map(Order::RemoveChip),
        3 => select(vec![Order::Press, Order::FullOdds, Order::Down]),
        2 => select(Call::ALL.to_vec()).prop_map(Order::Call),
    ]
}

fn any_size() -> impl Strategy<Value = Order> {
    any_amount().prop_flat_map(|amount| {
        select(vec![
            Order::PressUnit,
            Order::HalfPress,
            Order::FullPress,
            Order::PowerPress,
            Order::Parlay,
            Order::PressBy(amount),
            Order::SetTo(amount),
            Order::RegressTo(amount),
            Order::AddOdds(Multiple::Flat(Times::whole(2))),
            Order::SetOdds("2-2-2.5".parse().unwrap()),
            Order::AddToWin(amount),
        ])
    })
}

fn any_command() -> impl Strategy<Value = Command> {
    let group = select(vec![Group::Inside, Group::Outside, Group::Across]);
    let divisions = vec![Division::Total, Division::TotalWithPoint, Division::Each];
    let spread = (
        group,
        select(divisions),
        any_amount(),
        prop::collection::vec(2..=12_u8, 0..5),
        any::<bool>(),
    );
    let split =
        select(vec![Split::HiLo, Split::ThreeWayCraps, Split::Sevens, Split::HornHigh(Bet::Two)]);
    prop_oneof![
        16 => (any_target(), any_order()).prop_map(|(bets, order)| Command::Order(bets, order)),
        5 => (any_target(), any_size()).prop_map(|(bets, size)| Command::Order(bets, size)),
        2 => spread.prop_map(|(group, division, amount, except, sets_total)| Command::Spread { group, amount, division, except: except.into_iter().collect(), sets_total }),
        1 => (split, any_amount()).prop_map(|(split, total)| Command::Split(split, total)),
        1 => (any_number(), any_number()).prop_map(|(from, to)| Command::Move(from, to)),
        1 => Just(Command::SameBet),
    ]
}

pub(crate) fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        3 => any_command().prop_map(Step::Command),
        1 => (0..Roll::COUNT).prop_map(|index| Step::Roll(Roll::nth(index))),
    ];
    prop::collection::vec(step, 0..200)
}

/// A refused call changes nothing, and an accepted one is its plain moves, made one by one.
fn carry_out_checked(table: &mut Table, command: Command, wins: &[Event]) {
    let mut plain = table.clone();
    let is_partial = matches!(command, Command::Order(Target::Several(_), _));
    match table.carry_out(command, wins) {
        Ok(()) if is_partial => return,
        Ok(()) => {
            for (bet, order) in plain.plain_moves(command, wins).unwrap() {
                plain.order(Target::One(bet), order).unwrap();
            }
        }
        Err(_) => {}
    }
    assert_eq!(*table, plain, "{command:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_cent_is_accounted_for(rules in any_rules(), cash in 0..300_000_i128, steps in any_steps()) {
        let mut table = Table::new(rules, Money::from_cents(cash));
        let mut wins = Vec::new();
        for step in steps {
            let before = table.clone();
            let mut net = Money::ZERO;
            match step {
                Step::Command(command) => carry_out_checked(&mut table, command, &wins),
                Step::Roll(roll) => {
                    let events = table.roll(roll);
                    wins = events.clone();
                    net = events.into_iter().map(Event::net).sum();
                    prop_assert_eq!(before.preview(roll), net);
                }
            }
            prop_assert_eq!(table.balance(), before.balance() + net);
            prop_assert!(table.cash() >= Money::ZERO);
            prop_assert!(table.bets().filter_map(|(bet, _)| bet.flat()).all(|flat| table.is_up(flat)));
            prop_assert_eq!(Snapshot::of(&table).restore(), Ok(table.clone()));
        }
    }
}
