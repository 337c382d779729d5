//! Every verdict under one set of rules, looked up instead of worked out: a simulator's way to roll.

use super::results::{Amounts, RollResults};
use crate::engine::{
    Bet, BetKind, BetSet, Call, Money, Point, Ratio, Roll, Rules, Shooter, SideProgress, Table,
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
        let mut outcomes = Self {
            rules,
            row_of: [[0; Roll::COUNT]; Point::PUCK_INDEXES],
            rows: Vec::new(),
            staying,
        };
        for point in rules.puck_positions() {
            let row_of = &mut outcomes.row_of[Point::puck_index(point)];
            for faces in Roll::DISTINCT {
                for roll in Roll::all().filter(|roll| roll.sorted() == faces) {
                    row_of[roll.index()] = outcomes.rows.len() as u8;
                }
                outcomes.rows.push(RollOutcomes::new(&rules, point, faces));
            }
        }
        outcomes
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
            let verdict = rules.verdict(bet, Call::Auto, point, SideProgress::default(), roll);
            let holds_commission = !rules.commission_held(bet, Money::dollars(1)).is_zero();
            match verdict {
                _ if bet.kind() == BetKind::Side => row.rare.set(bet, true),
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

impl OutcomeTable {
    /// Does what [`Table::roll`] does, at a table that has these rules.
    /// Returns what was at risk on the bets that the roll resolved.
    #[inline(always)]
    pub(crate) fn roll(&self, table: &mut Table, roll: Roll, results: &mut RollResults) -> Money {
        let row = self.row(table.point(), roll);
        let layout = table.layout_mut();
        let is_rare = !layout.up().and(row.rare).is_empty();
        if is_rare || layout.has_calls() || layout.progress != SideProgress::default() {
            return roll_the_long_way(table, roll, results);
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
        let mut paid = 0;
        for (slot, bet) in results.won.with_slots() {
            let stake = layout.cents_at(slot);
            let winnings =
                self.rules.winnings(bet, Money::from_cents(stake.into()), row.odds[slot]);
            let returned = if bet.stays_after_win() { 0 } else { layout.take(slot) };
            paid += winnings.cents() + i128::from(returned);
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
        table.set_shooter(row.shooter_after);
        table.set_cash(Money::from_cents(table.cash().cents() + paid));
        results.net = Money::from_cents(net);
        Money::from_cents(risked)
    }
}

#[inline(never)]
pub(super) fn roll_the_long_way(table: &mut Table, roll: Roll, results: &mut RollResults) -> Money {
    let rules = *table.rules();
    let mut risked = Money::ZERO;
    results.clear();
    table.roll_with(roll, |event| {
        results.note(event);
        if let Some((bet, stake)) = event.resolved() {
            risked += rules.outlay(bet, stake);
        }
    });
    risked
}
