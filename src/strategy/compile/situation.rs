//! What a routine may take for granted: the point, and the total that was rolled against it.

use crate::engine::{Bet, BetKind, BetSet, Event, Money, Point, Roll, Rules, Shooter, Table};
use crate::engine::{Payouts, Refusal, Verdict};
use crate::language::syntax::Settled;

pub(super) struct Situation {
    /// The point that the roll was thrown against.
    pub(super) point_before: Option<Point>,
    /// 0 before the first roll.
    pub(super) total: u8,
    /// What the roll did to the puck.
    pub(super) puck: Option<Event>,
    /// An empty table as the roll leaves it.
    pub(super) table: Table,
    /// The bets that the puck then allows.
    pub(super) timely_bets: BetSet,
}

impl Situation {
    pub(super) fn all(rules: &Rules) -> Vec<Self> {
        let mut situations = Vec::new();
        for point in rules.puck_positions() {
            situations.push(Self::new(rules, point, 0));
            for total in 2..=12 {
                situations.push(Self::new(rules, point, total));
            }
        }
        situations
    }

    fn new(rules: &Rules, point_before: Option<Point>, total: u8) -> Self {
        let mut table = table_at(rules, Money::ZERO, point_before);
        let puck = Roll::making(total).next().and_then(|roll| table.roll(roll).pop());
        let timely_bets = Bet::all().filter(|&bet| suits_the_puck(&table, bet)).collect();
        Self { point_before, total, puck, table, timely_bets }
    }

    pub(super) fn follows_roll(&self) -> bool {
        self.total != 0
    }

    /// The ways to roll the total.
    pub(super) fn rolls(&self) -> impl Iterator<Item = Roll> + Clone {
        Roll::making(self.total)
    }

    /// Unknown before the first roll, when a strategy may be joining a game.
    pub(super) fn has_new_shooter(&self) -> Option<bool> {
        self.follows_roll().then(|| self.table.shooter() == Shooter::New)
    }

    pub(super) fn would_settle(&self, bet: Bet, roll: Roll, how: Settled) -> bool {
        let terms = Payouts { bet, point: self.point_before, rules: self.table.rules() };
        matches!(
            (terms.on(roll), how),
            (Verdict::Win(_), Settled::Won)
                | (Verdict::Lose, Settled::Lost)
                | (Verdict::Push, Settled::Pushed)
        )
    }

    /// Those of some bets that the roll may have settled this way. `come` stands for all come bets.
    pub(super) fn may_have_settled(&self, bets: BetSet, how: Settled) -> BetSet {
        let mut named: BetSet = bets.iter().map(Bet::spot).collect();
        if bets.contains(Bet::Come) || bets.contains(Bet::DontCome) {
            named = named.or(Bet::all().filter(|bet| bets.contains(bet.origin())).collect());
        }
        // A side bet turns on earlier rolls too.
        let may_be = |bet: &Bet| {
            self.rolls()
                .any(|roll| bet.kind() == BetKind::Side || self.would_settle(*bet, roll, how))
        };
        named.iter().filter(may_be).collect()
    }
}

fn suits_the_puck(table: &Table, bet: Bet) -> bool {
    // Odds on the line need a point, though the table first asks for their flat bet.
    let is_line_odds = bet.flat().is_some() && bet.number().is_none();
    if is_line_odds && table.point().is_none() {
        return false;
    }
    !matches!(table.may_bet(bet), Err(Refusal::PointIsOn(_) | Refusal::PointIsOff(_)))
}

/// An empty table with the puck as given.
pub(in crate::strategy) fn table_at(rules: &Rules, cash: Money, point: Option<Point>) -> Table {
    let mut table = Table::new(*rules, cash);
    if let Some(roll) = point.and_then(|point| Roll::making(point.total()).next()) {
        table.roll_with(roll, drop);
    }
    table
}
