use proptest::prelude::*;

use super::pack::{pack, unpack};
use crate::engine::tests::{any_rules, any_steps};
use crate::engine::{Money, Table};
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_packed_table_unpacks_as_it_was(rules in any_rules(), steps in any_steps()) {
        let mut table = Table::new(rules, Money::dollars(3000));
        for step in steps {
            let mut unpacked = table.clone();
            step.play(&mut table);
            let mut words = Vec::new();
            pack(&table, &mut words);
            unpack(&mut unpacked, &words, table.balance());
            prop_assert_eq!((unpacked.layout(), unpacked.cash()), (table.layout(), table.cash()));
        }
    }
}
