//! Settles a roll by looking up each verdict instead of working it out.

use crate::engine::{
    Bet, BetKind, BetSet, Call, Money, Point, Ratio, Roll, Rules, Shooter, SideProgress, Table,
    Verdict,
};
use crate::strategy::last_roll::{Amounts, LastRoll};

#[derive(Debug)]
pub(crate) struct OutcomeTable {
    rules: Rules,
    /// The indexes are the point's and the roll's. 2-4 and 4-2 share a row.
    row_of: [[u8; Roll::COUNT]; Point::PUCK_INDEXES],
    rows: Vec<Outcomes>,
    staying: BetSet,
}

/// This is what one roll does at one point, to bets that the player has not called on or off.
#[derive(Debug)]
struct Outcomes {
    won: BetSet,
    lost: BetSet,
    /// With one of these up, the engine settles the roll.
    unusual: BetSet,
    point_after: Option<Point>,
    shooter_after: Shooter,
    /// A come or don't come bet moves from the first slot to the second.
    travels: Vec<(usize, usize)>,
    odds_by_slot: [Ratio; BetSet::ROOM],
}

impl OutcomeTable {
    pub(crate) fn new(rules: Rules) -> Self {
        let mut row_of = [[0; Roll::COUNT]; Point::PUCK_INDEXES];
        let mut rows = Vec::new();
        for point in rules.puck_positions() {
            for faces in Roll::DISTINCT {
                for roll in Roll::all().filter(|roll| roll.sorted() == faces) {
                    row_of[Point::puck_index(point)][roll.index()] = rows.len() as u8;
                }
                rows.push(Outcomes::new(&rules, point, faces));
            }
        }
        let staying = Bet::all().filter(|bet| bet.stays_after_win()).collect();
        Self { rules, row_of, rows, staying }
    }

    /// Lists the bets that stay up when they win.
    pub(crate) fn staying(&self) -> BetSet {
        self.staying
    }

    /// Does what [`Table::roll`] does, at a table that has these rules.
    /// Returns what was at risk on the bets that the roll resolved.
    #[inline(always)]
    pub(crate) fn roll(&self, table: &mut Table, roll: Roll, last: &mut LastRoll) -> Money {
        let row = self.row_of[Point::puck_index(table.point())][roll.index()];
        let row = &self.rows[usize::from(row)];
        let layout = table.layout_mut();
        let is_unusual = !layout.up().and(row.unusual).is_empty();
        if is_unusual || layout.has_calls() || layout.progress != SideProgress::default() {
            return roll_on_engine(table, roll, last);
        }
        last.start(roll, layout.point);
        last.won = layout.up().and(row.won);
        last.lost = layout.up().and(row.lost);
        let mut lost = 0;
        for slot in last.lost.slots() {
            let stake = layout.take(slot);
            last.amounts[slot] = Amounts { stake, won_or_lost: stake };
            lost += i128::from(stake);
        }
        let mut risked = lost;
        let mut net = -lost;
        let mut paid = 0;
        for (slot, bet) in last.won.with_slots() {
            let stake = layout.cents_at(slot);
            let odds = row.odds_by_slot[slot];
            let winnings = self.rules.winnings(bet, Money::from_cents(stake.into()), odds);
            let returned = if bet.stays_after_win() { 0 } else { layout.take(slot) };
            last.amounts[slot] = Amounts { stake, won_or_lost: winnings.narrow() };
            paid += winnings.cents() + i128::from(returned);
            risked += i128::from(stake);
            net += winnings.cents();
        }
        for &(from, to) in &row.travels {
            if layout.cents_at(from) != 0 {
                let stake = layout.take(from);
                layout.fill(to, stake);
            }
        }
        layout.point = row.point_after;
        table.set_shooter(row.shooter_after);
        table.set_cash(Money::from_cents(table.cash().cents() + paid));
        last.net = Money::from_cents(net);
        Money::from_cents(risked)
    }
}

impl Outcomes {
    fn new(rules: &Rules, point: Option<Point>, roll: Roll) -> Self {
        let mut row = Self {
            won: BetSet::default(),
            lost: BetSet::default(),
            unusual: BetSet::default(),
            point_after: rules.point_after(point, roll),
            shooter_after: Shooter::after(roll, point),
            travels: Vec::new(),
            odds_by_slot: [Ratio::to_one(1); BetSet::ROOM],
        };
        for bet in Bet::all().filter(|&bet| rules.offers(bet)) {
            let holds_commission = !rules.commission_held(bet, Money::dollars(1)).is_zero();
            match rules.verdict(bet, Call::Auto, point, SideProgress::default(), roll) {
                _ if bet.kind() == BetKind::Side => row.unusual.set(bet, true),
                Verdict::Stay => {}
                _ if holds_commission => row.unusual.set(bet, true),
                Verdict::Push => row.unusual.set(bet, true),
                Verdict::Travel(to) => row.travels.push((bet.slot(), to.slot())),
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

#[inline(never)]
pub(super) fn roll_on_engine(table: &mut Table, roll: Roll, last: &mut LastRoll) -> Money {
    let rules = *table.rules();
    let mut risked = Money::ZERO;
    last.start(roll, table.point());
    table.roll_with(roll, |event| {
        last.note(event);
        if let Some((bet, stake)) = event.resolved() {
            risked += rules.outlay(bet, stake);
        }
    });
    risked
}
