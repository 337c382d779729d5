//! What a routine may take for granted: the point, and the total that was rolled against it.

use crate::engine::{
    Bet, BetKind, BetSet, Event, Money, Payouts, Point, Refusal, Roll, Rules, Table, Verdict,
};
use crate::language::syntax::Settled;

/// The totals run from 0, which stands for no roll yet, to 12.
const TOTALS: usize = 13;

pub(super) const INDEXES: usize = Point::PUCK_INDEXES * TOTALS;

pub(super) fn index(point_before: Option<Point>, total: u8) -> usize {
    Point::puck_index(point_before) * TOTALS + usize::from(total)
}

pub(super) struct Situation {
    pub(super) point_before: Option<Point>,
    pub(super) total: u8,
    pub(super) puck_event: Option<Event>,
    /// It is empty, and has the point that the roll leaves.
    pub(super) table: Table,
    pub(super) offered_bets: BetSet,
    /// The point allows these bets to be made now.
    pub(super) timely_bets: BetSet,
    /// The roll may have won, lost and pushed these bets, in that order.
    settled_bets: [BetSet; 3],
}

impl Situation {
    pub(super) fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        rules.puck_positions().flat_map(move |point| {
            [0].into_iter().chain(2..=12).map(move |total| Self::new(rules, point, total))
        })
    }

    fn new(rules: &Rules, point_before: Option<Point>, total: u8) -> Self {
        let mut table = empty_table(rules, Money::ZERO, point_before);
        let puck_event = Roll::making(total).next().and_then(|roll| table.roll(roll).pop());
        let offered_bets: BetSet = Bet::all().filter(|&bet| rules.offers(bet)).collect();
        let timely_bets = offered_bets.iter().filter(|&bet| is_timely(&table, bet)).collect();
        let mut settled_bets = [BetSet::default(); 3];
        for roll in Roll::making(total) {
            for bet in offered_bets.iter().filter(|&bet| bet.spot() == bet) {
                if bet.kind() == BetKind::Side {
                    // A side bet depends on earlier rolls too.
                    settled_bets.iter_mut().for_each(|bets| bets.set(bet, true));
                } else if let Some(how) = settlement(rules, point_before, bet, roll) {
                    settled_bets[how as usize].set(bet, true);
                }
            }
        }
        Self { point_before, total, puck_event, table, offered_bets, timely_bets, settled_bets }
    }

    pub(super) fn follows_roll(&self) -> bool {
        self.total != 0
    }

    pub(super) fn may_have_settled(&self, how: Settled) -> BetSet {
        self.settled_bets[how as usize]
    }
}

pub(super) fn settlement(
    rules: &Rules,
    point: Option<Point>,
    bet: Bet,
    roll: Roll,
) -> Option<Settled> {
    let payouts = Payouts { bet, point, rules };
    match payouts.on(roll) {
        Verdict::Win(_) => Some(Settled::Won),
        Verdict::Lose => Some(Settled::Lost),
        Verdict::Push => Some(Settled::Pushed),
        Verdict::Stay | Verdict::Travel(_) => None,
    }
}

fn is_timely(table: &Table, bet: Bet) -> bool {
    // Odds on the line need a point, though the table first asks for their flat bet.
    let is_line_odds = bet.flat().is_some() && bet.number().is_none();
    if is_line_odds && table.point().is_none() {
        return false;
    }
    !matches!(table.may_bet(bet), Err(Refusal::PointIsOn(_) | Refusal::PointIsOff(_)))
}

pub(super) fn empty_table(rules: &Rules, cash: Money, point: Option<Point>) -> Table {
    let mut table = Table::new(*rules, cash);
    if let Some(roll) = point.and_then(|point| Roll::making(point.total()).next()) {
        table.roll_with(roll, drop);
    }
    table
}
