use proptest::prelude::*;

use super::outcome_table::roll_on_engine;
use super::{Offers, OutcomeTable};
use crate::engine::tests::{any_rules, any_steps};
use crate::engine::{BetKind, Call, Money, Roll, SideProgress, Table};
use crate::language::syntax::Settled;
use crate::strategy::LastRoll;
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_roll_that_is_looked_up_is_the_same_roll(rules in any_rules(), steps in any_steps()) {
        let outcomes = OutcomeTable::new(rules);
        let mut table = Table::new(rules, Money::dollars(100_000));
        let mut quick = LastRoll::default();
        let mut slow = LastRoll::default();
        for step in steps {
            step.play(&mut table);
            // Calls and side bets would send most rolls the long way.
            let mut plain = table.clone();
            for (bet, _) in table.bets() {
                plain.layout_mut().set_call(bet, Call::Auto);
                if bet.kind() == BetKind::Side {
                    plain.layout_mut().set_stake(bet, Money::ZERO);
                }
            }
            plain.layout_mut().progress = SideProgress::default();
            for (start, roll) in [&table, &plain].into_iter().flat_map(|start| Roll::DISTINCT.map(move |roll| (start, roll))) {
                let mut looked_up = start.clone();
                let mut settled = start.clone();
                let risked = outcomes.roll(&mut looked_up, roll, &mut quick);
                prop_assert_eq!(risked, roll_on_engine(&mut settled, roll, &mut slow));
                prop_assert_eq!(looked_up, settled);
                let facts = |of: &LastRoll| (of.wins(), of.lost, of.total_on(of.lost, Settled::Lost), of.pushed, of.net);
                prop_assert_eq!(facts(&quick), facts(&slow));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_offer_answers_as_the_table_does(rules in any_rules(), steps in any_steps(), dollars in 0..150_i64) {
        let mut table = Table::new(rules, Money::dollars(1000));
        steps.into_iter().for_each(|step| step.play(&mut table));
        let offers = Offers::new(&rules);
        for bet in rules.bets() {
            let offer = &offers.at(table.point())[bet.slot()];
            let limit = table.odds_limit(bet).map_or(0, |(_, limit)| limit.cents() as i64);
            for total in [dollars * 100, limit, limit + 1] {
                let amount = Money::from_cents(total.into()) - table.stake(bet);
                let mut quick = table.clone();
                let mut slow = table.clone();
                if offer.try_raise(&mut quick, total) {
                    prop_assert_eq!(slow.bet(bet, amount), Ok(()));
                }
                prop_assert_eq!(quick, slow);
            }
        }
    }
}
