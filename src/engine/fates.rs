//! Every verdict under one set of rules, looked up instead of worked out: a simulator's way to roll.

use super::results::Amounts;
use super::verdict::verdict;
use super::{
    Bet, BetSet, Kind, Money, Point, Ratio, Roll, RollResults, Rules, Shooter, SideProgress, Table,
    Verdict,
};

#[derive(Debug)]
pub(crate) struct OutcomeTable {
    rules: Rules,
    /// By the puck, and then by the roll.
    row_of: [[u8; Roll::COUNT]; Point::PUCK_INDEXES],
    rows: Vec<RollOutcomes>,
    staying: BetSet,
}

/// What one roll does at one point, to bets that the player has not called.
///
/// What every roll reads comes first, so that it shares a line of the processor's cache.
#[derive(Debug)]
#[repr(C, align(64))]
struct RollOutcomes {
    won: BetSet,
    lost: BetSet,
    /// With one of these up, the roll is settled the long way.
    rare: BetSet,
    point_after: Option<Point>,
    shooter_after: Shooter,
    /// The slots that the come and the don't come leave and reach.
    travels: [(u8, u8); 2],
    travel_count: u8,
    odds: [Ratio; BetSet::ROOM],
}

impl OutcomeTable {
    pub(crate) fn new(rules: Rules) -> Self {
        let staying = Bet::all().filter(|bet| bet.stays_after_win()).collect();
        let mut fates = Self {
            rules,
            row_of: [[0; Roll::COUNT]; Point::PUCK_INDEXES],
            rows: Vec::new(),
            staying,
        };
        for point in rules.puck_positions() {
            let row_of = &mut fates.row_of[Point::puck_index(point)];
            for faces in Roll::DISTINCT {
                for roll in Roll::all().filter(|roll| roll.sorted() == faces) {
                    row_of[roll.index()] = fates.rows.len() as u8;
                }
                fates.rows.push(RollOutcomes::new(&rules, point, faces));
            }
        }
        fates
    }

    /// The bets that stay up when they win.
    #[inline]
    pub(crate) fn staying(&self) -> BetSet {
        self.staying
    }

    #[inline(always)]
    fn row(&self, point: Option<Point>, roll: Roll) -> &RollOutcomes {
        let at_point = &self.row_of[Point::puck_index(point)];
        &self.rows[usize::from(at_point[roll.index()])]
    }
}

impl RollOutcomes {
    fn new(rules: &Rules, point: Option<Point>, roll: Roll) -> Self {
        let mut row = Self {
            won: BetSet::default(),
            lost: BetSet::default(),
            travels: [(0, 0); 2],
            travel_count: 0,
            rare: BetSet::default(),
            odds: [Ratio::to_one(1); BetSet::ROOM],
            point_after: rules.point_after(point, roll),
            shooter_after: Shooter::after(roll, point),
        };
        for bet in Bet::all().filter(|&bet| rules.offers(bet)) {
            let mut fate = verdict(bet, point, SideProgress::default(), roll, rules);
            if !rules.works_by_default(bet, point) {
                fate = fate.while_off(bet);
            }
            let holds_commission = !rules.commission_held(bet, Money::dollars(1)).is_zero();
            match fate {
                _ if bet.kind() == Kind::Side => row.rare.set(bet, true),
                Verdict::Stay => {}
                _ if holds_commission => row.rare.set(bet, true),
                Verdict::Push => row.rare.set(bet, true),
                Verdict::Travel(to) => {
                    row.travels[usize::from(row.travel_count)] =
                        (bet.slot() as u8, to.slot() as u8);
                    row.travel_count += 1;
                }
                Verdict::Lose => row.lost.set(bet, true),
                Verdict::Win(odds) => {
                    row.won.set(bet, true);
                    row.odds[bet.slot()] = odds;
                }
            }
        }
        row
    }
}

impl Table {
    /// Does what [`Table::roll`] does, given the fates of this table's rules.
    /// Returns what was at risk on the bets that the roll resolved.
    #[inline(always)]
    pub(crate) fn roll_by(
        &mut self,
        fates: &OutcomeTable,
        roll: Roll,
        results: &mut RollResults,
    ) -> Money {
        let row = fates.row(self.point(), roll);
        let layout = &mut self.layout;
        let is_rare = !layout.up().and(row.rare).is_empty();
        if is_rare || layout.has_calls() || layout.progress != SideProgress::default() {
            return self.roll_the_long_way(&fates.rules, roll, results);
        }
        results.won = layout.up().and(row.won);
        results.lost = layout.up().and(row.lost);
        results.pushed = BetSet::default();
        // Sums are in cents.
        let mut lost = 0;
        for slot in results.lost.slots() {
            let stake = layout.take(slot);
            results.amounts[slot] = Amounts { stake, change: stake };
            lost += i128::from(stake);
        }
        let mut risked = lost;
        let mut net = -lost;
        for (slot, bet) in results.won.with_slots() {
            let stake = layout.cents_at(slot);
            let winnings =
                fates.rules.winnings(bet, Money::from_cents(stake.into()), row.odds[slot]);
            let returned = if bet.stays_after_win() { 0 } else { layout.take(slot) };
            self.cash += Money::from_cents(winnings.cents() + i128::from(returned));
            results.amounts[slot] = Amounts { stake, change: winnings.narrow() };
            risked += i128::from(stake);
            net += winnings.cents();
        }
        for &(from, to) in &row.travels[..row.travel_count.into()] {
            if layout.cents_at(from.into()) != 0 {
                let stake = layout.take(from.into());
                layout.fill(to.into(), stake);
            }
        }
        layout.point = row.point_after;
        self.shooter = row.shooter_after;
        results.net = Money::from_cents(net);
        Money::from_cents(risked)
    }

    #[inline(never)]
    fn roll_the_long_way(&mut self, rules: &Rules, roll: Roll, results: &mut RollResults) -> Money {
        let mut risked = Money::ZERO;
        results.clear();
        self.roll_with(roll, |event| {
            results.note(event);
            if let Some((bet, stake)) = event.resolved() {
                risked += rules.outlay(bet, stake);
            }
        });
        risked
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::tests::{any_rules, any_steps};
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_roll_that_is_looked_up_is_the_same_roll(rules in any_rules(), steps in any_steps()) {
            let fates = OutcomeTable::new(rules);
            let mut table = Table::new(rules, Money::dollars(100_000));
            let mut quick = RollResults::default();
            let mut slow = RollResults::default();
            for step in steps {
                step.play(&mut table);
                // Calls and side bets would send most rolls the long way.
                let mut plain = table.clone();
                for (bet, _) in table.bets() {
                    plain.layout.set_call(bet, crate::engine::Call::Auto);
                    if bet.kind() == Kind::Side {
                        plain.layout.set_stake(bet, Money::ZERO);
                    }
                }
                plain.layout.progress = SideProgress::default();
                for (start, roll) in [&table, &plain].into_iter().flat_map(|start| Roll::DISTINCT.map(move |roll| (start, roll))) {
                    let mut looked_up = start.clone();
                    let mut settled = start.clone();
                    let risked = looked_up.roll_by(&fates, roll, &mut quick);
                    prop_assert_eq!(risked, settled.roll_the_long_way(&rules, roll, &mut slow));
                    prop_assert_eq!(looked_up, settled);
                    let facts = |of: &RollResults| (of.wins(), of.lost, of.change_on(of.lost), of.pushed, of.net);
                    prop_assert_eq!(facts(&quick), facts(&slow));
                }
            }
        }
    }
}
