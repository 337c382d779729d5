//! Settles a roll by looking up each verdict instead of working it out.

use std::sync::OnceLock;

use crate::engine::{
    Bet, BetKind, BetSet, Call, Layout, Money, Point, Ratio, Roll, Rules, Shooter, SideProgress,
    Table, Verdict,
};
use crate::strategy::last_roll::{Amounts, LastRoll};

#[derive(Debug)]
pub(crate) struct OutcomeTable {
    rules: Rules,
    /// The indexes are the point's and the roll's. A row is worked out when it is first wanted.
    rows: [[OnceLock<Outcomes>; Roll::COUNT]; Point::PUCK_INDEXES],
    staying: BetSet,
}

/// This is what one roll does at one point, to bets that the player has not called on or off.
#[derive(Debug)]
struct Outcomes {
    won: BetSet,
    lost: BetSet,
    travelling: BetSet,
    /// With one of these up, the engine settles the roll.
    unusual: BetSet,
    point_after: Option<Point>,
    shooter_after: Shooter,
    odds_by_slot: Box<[Ratio; BetSet::ROOM]>,
    destinations_by_slot: Box<[u8; BetSet::ROOM]>,
}

/// These are sums over the winners of a roll, in cents.
#[derive(Default)]
struct Payout {
    stakes: u64,
    stakes_returned: u64,
    winnings: u64,
}

impl OutcomeTable {
    pub(crate) fn new(rules: Rules) -> Self {
        let rows = [const { [const { OnceLock::new() }; Roll::COUNT] }; Point::PUCK_INDEXES];
        let staying = Bet::all().filter(|bet| bet.stays_after_win()).collect();
        Self { rules, rows, staying }
    }

    /// Lists the bets that stay up when they win.
    pub(crate) fn staying(&self) -> BetSet {
        self.staying
    }

    /// Does what [`Table::roll`] does, at a table that has these rules.
    /// Returns the cents that were at risk on the bets that the roll resolved.
    #[inline(always)]
    pub(crate) fn roll(&self, table: &mut Table, roll: Roll, last: &mut LastRoll) -> u64 {
        let point = table.point();
        let row = &self.rows[Point::puck_index(point)][roll.index()];
        let layout = table.layout_mut();
        let up = layout.up();
        let applies = |row: &&Outcomes| up.and(row.unusual).is_empty() && !layout.has_calls();
        let Some(row) = row.get().filter(applies) else {
            // The row may be new, and is then ready for the next time.
            row.get_or_init(|| Outcomes::new(&self.rules, point, roll));
            return roll_on_engine(table, roll, last);
        };
        last.start(roll, point);
        last.won = up.and(row.won);
        last.lost = up.and(row.lost);
        layout.point = row.point_after;
        let mut lost = 0;
        for slot in last.lost.slots() {
            let stake = layout.take(slot);
            last.amounts[slot] = Amounts { stake, won_or_lost: stake };
            lost += stake as u64;
        }
        let paid = self.pay(row, layout, last);
        for slot in up.and(row.travelling).slots() {
            let stake = layout.take(slot);
            layout.fill(row.destinations_by_slot[slot].into(), stake);
        }
        table.set_shooter(row.shooter_after);
        let cash = table.cash().cents() + i128::from(paid.winnings + paid.stakes_returned);
        table.set_cash(Money::from_cents(cash));
        last.net = Money::from_cents((paid.winnings as i64 - lost as i64).into());
        paid.stakes + lost
    }

    #[inline(always)]
    fn pay(&self, row: &Outcomes, layout: &mut Layout, last: &mut LastRoll) -> Payout {
        let mut paid = Payout::default();
        for (slot, bet) in last.won.with_slots() {
            let stake = layout.cents_at(slot);
            let odds = row.odds_by_slot[slot];
            let winnings = self.rules.winnings(bet, Money::from_cents(stake.into()), odds).cents();
            last.amounts[slot] = Amounts { stake, won_or_lost: winnings as i64 };
            paid.stakes += stake as u64;
            paid.winnings += winnings as u64;
            if !bet.stays_after_win() {
                paid.stakes_returned += layout.take(slot) as u64;
            }
        }
        paid
    }
}

impl Outcomes {
    #[cold]
    fn new(rules: &Rules, point: Option<Point>, roll: Roll) -> Self {
        let mut row = Self {
            won: BetSet::default(),
            lost: BetSet::default(),
            travelling: BetSet::default(),
            unusual: BetSet::default(),
            point_after: rules.point_after(point, roll),
            shooter_after: Shooter::after(roll, point),
            odds_by_slot: [Ratio::to_one(1); BetSet::ROOM].into(),
            destinations_by_slot: [0; BetSet::ROOM].into(),
        };
        for bet in Bet::all().filter(|&bet| rules.offers(bet)) {
            let holds_commission = !rules.commission_held(bet, Money::dollars(1)).is_zero();
            match rules.verdict(bet, Call::Auto, point, SideProgress::default(), roll) {
                _ if bet.kind() == BetKind::Side => row.unusual.set(bet, true),
                Verdict::Stay => {}
                _ if holds_commission => row.unusual.set(bet, true),
                Verdict::Push => row.unusual.set(bet, true),
                Verdict::Travel(to) => {
                    row.travelling.set(bet, true);
                    row.destinations_by_slot[bet.slot()] = to.slot() as u8;
                }
                Verdict::Lose => row.lost.set(bet, true),
                Verdict::Win(odds) => {
                    row.won.set(bet, true);
                    row.odds_by_slot[bet.slot()] = odds;
                }
            }
        }
        row
    }
}

#[cold]
#[inline(never)]
pub(super) fn roll_on_engine(table: &mut Table, roll: Roll, last: &mut LastRoll) -> u64 {
    let rules = *table.rules();
    let mut risked = Money::ZERO;
    last.start(roll, table.point());
    table.roll_with(roll, |event| {
        last.note(event);
        if let Some((bet, stake)) = event.resolved() {
            risked += rules.outlay(bet, stake);
        }
    });
    risked.cents() as u64
}
