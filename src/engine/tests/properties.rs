use proptest::prelude::*;
use proptest::sample::select;

use crate::engine::{Bet, Call, Event, Money, Order, RULES, Roll, Rules, Table, Target};
use crate::testing::seeded;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Order(Target, Order),
    Roll(Roll),
}

impl Step {
    pub(crate) fn is_roll(self) -> bool {
        matches!(self, Self::Roll(_))
    }

    /// Plays the step, whether or not the table accepts it.
    pub(crate) fn play(self, table: &mut Table) {
        match self {
            Self::Order(bets, order) => drop(table.order(bets, order)),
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

pub(crate) fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    let bets = |test: fn(&Bet) -> bool| {
        select(Bet::all().filter(test).collect::<Vec<_>>()).prop_map(Target::One)
    };
    let target = prop_oneof![6 => bets(|_| true), 6 => bets(|bet| bet.number().is_none() && bet.is_line()), 1 => Just(Target::everything())];
    let amount = || (0..6000_i128).prop_map(Money::from_cents);
    let order = prop_oneof![
        6 => amount().prop_map(Order::Add),
        2 => amount().prop_map(Order::AddChip),
        1 => amount().prop_map(Order::Reduce),
        1 => amount().prop_map(Order::RemoveChip),
        3 => select(vec![Order::Press, Order::FullOdds, Order::Down]),
        2 => select(Call::ALL.to_vec()).prop_map(Order::Call),
    ];
    let step = prop_oneof![
        3 => (target, order).prop_map(|(bets, order)| Step::Order(bets, order)),
        1 => (0..Roll::COUNT).prop_map(|index| Step::Roll(Roll::nth(index))),
    ];
    prop::collection::vec(step, 0..200)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_cent_is_accounted_for(rules in any_rules(), cash in 0..300_000_i128, steps in any_steps()) {
        let mut table = Table::new(rules, Money::from_cents(cash));
        for step in steps {
            let before = table.clone();
            let mut net = Money::ZERO;
            match step {
                Step::Order(bets, order) => {
                    if table.order(bets, order).is_err() {
                        prop_assert_eq!(&table, &before);
                    }
                }
                Step::Roll(roll) => {
                    net = table.roll(roll).into_iter().map(Event::net).sum();
                    prop_assert_eq!(before.preview(roll), net);
                }
            }
            prop_assert_eq!(table.worth(), before.worth() + net);
            prop_assert!(table.cash() >= Money::ZERO);
            prop_assert!(table.bets().filter_map(|(bet, _)| bet.flat()).all(|flat| table.is_up(flat)));
            prop_assert_eq!(table.snapshot().restore(), Ok(table.clone()));
            let mut words = Vec::new();
            table.pack(&mut words);
            let mut unpacked = before;
            prop_assert!(unpacked.unpack(&words, table.worth()).is_empty());
            prop_assert_eq!((unpacked.layout(), unpacked.cash()), (table.layout(), table.cash()));
        }
    }
}
