use proptest::prelude::*;

use super::outcome_table::roll_on_engine;
use super::{Offers, OutcomeTable};
use crate::engine::tests::{any_rules, any_steps};
use crate::engine::{Bet, BetKind, Call, ExpectedValues, Money, Roll, SideProgress, Table};
use crate::language::syntax::Settled;
use crate::strategy::last_roll::LastRoll;
use crate::strategy::situation::empty_table;
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_roll_that_is_looked_up_is_the_same_roll(rules in any_rules(), steps in any_steps()) {
        let outcomes = OutcomeTable::new(rules);
        // The first roll of each row is settled by the engine, so it would prove nothing.
        for (point, roll) in rules.puck_positions().flat_map(|point| Roll::DISTINCT.map(|roll| (point, roll))) {
            outcomes.roll(&mut empty_table(&rules, Money::ZERO, point), roll, &mut LastRoll::none(point));
        }
        let mut table = Table::new(rules, Money::dollars(100_000));
        let mut quick = LastRoll::none(None);
        let mut slow = LastRoll::none(None);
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
        let offers = Offers::new(&rules, Bet::all().collect());
        let values = ExpectedValues::new(rules);
        for bet in rules.bets() {
            let offer = &offers.at(table.point())[bet.slot()];
            prop_assert_eq!(offer.is_open(&table), table.may_bet(bet).is_ok());
            let win = Money::dollars(dollars);
            prop_assert_eq!(offer.stake_to_win(&table, win), table.stake_to_win(bet, win).ok());
            let value = |table: &Table| values.expected_value(table, bet.spot());
            let limit = table.odds_limit(bet).map_or(0, |(_, limit)| limit.cents() as i64);
            for (wanted, is_rounded) in [(dollars * 100, false), (dollars * 99, true), (limit, false), (limit + 1, true)] {
                let step = if is_rounded { table.payouts(bet).step() } else { Money::from_cents(1) };
                let amount = Money::from_cents(wanted.into()).round_up(step) - table.stake(bet);
                let mut quick = table.clone();
                let mut slow = table.clone();
                if let Some(raise) = offer.try_raise(&mut quick, wanted, is_rounded) {
                    prop_assert_eq!((slow.bet(bet, amount), raise.amount), (Ok(()), amount));
                    // Each step is rounded to a billionth of a cent.
                    prop_assert!((value(&slow) - value(&table) - raise.value).as_dollars().abs() < 1e-7);
                }
                prop_assert_eq!(offers.expected_value(&quick, bet.spot().slot()), value(&slow));
                prop_assert_eq!(quick, slow);
            }
        }
    }
}
