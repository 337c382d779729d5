//! A snapshot takes a table apart for storage. Nothing in it is trusted when it comes back.

use std::error::Error;

use super::bet::{Bet, BetKind, Call};
use super::layout::SideProgress;
use super::money::Money;
use super::point::Point;
use super::rules::Rules;
use super::table::{Shooter, Table};

#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub(crate) rules: Rules,
    pub(crate) cash: Money,
    pub(crate) point: Option<Point>,
    pub(crate) shooter: Shooter,
    pub(crate) progress: SideProgress,
    pub(crate) bets: Vec<(Bet, Money, Call)>,
}

impl Snapshot {
    pub(crate) fn of(table: &Table) -> Self {
        Self {
            rules: *table.rules(),
            cash: table.cash(),
            point: table.point(),
            shooter: table.shooter(),
            progress: table.progress(),
            bets: table.bets().map(|(bet, stake)| (bet, stake, table.call_on(bet))).collect(),
        }
    }

    /// An error says why no play could have led to this table.
    pub(crate) fn restore(mut self) -> Result<Table, String> {
        if self.cash < Money::ZERO {
            return Err(format!("the cash is {}", self.cash));
        }
        if self.point.is_some() && self.shooter != Shooter::Rolling {
            return Err("a point is on right after a 7".into());
        }
        if let Some(point) = self.point.filter(|point| !self.rules.points().contains(point)) {
            return Err(format!("the point is {point}"));
        }
        let mut table = Table::new(self.rules, self.cash);
        table.layout_mut().point = self.point;
        table.set_shooter(self.shooter);
        // Slot order puts each flat bet before its odds.
        self.bets.sort_by_key(|(bet, ..)| bet.slot());
        for (bet, stake, call) in self.bets {
            put_back(&mut table, bet, stake, call)
                .map_err(|why| format!("{bet} at {stake} is impossible: {why}"))?;
        }
        table.layout_mut().progress = self.progress;
        if !progress_is_possible(&table) {
            return Err("the progress on the side bets is impossible".into());
        }
        Ok(table)
    }
}

fn put_back(table: &mut Table, bet: Bet, stake: Money, call: Call) -> Result<(), Box<dyn Error>> {
    if table.is_up(bet) {
        return Err("it is listed twice".into());
    }
    table.require_offered(bet)?;
    // These stay up after the time to make them has passed.
    let outlasts_its_window = bet.odds().is_some() || bet.kind() == BetKind::Side;
    if !outlasts_its_window {
        table.may_bet(bet)?;
    }
    table.check_limits(bet, stake)?;
    table.layout_mut().set_stake(bet, stake);
    if call != Call::Auto {
        table.call(bet, call)?;
    }
    Ok(())
}

fn progress_is_possible(table: &Table) -> bool {
    let progress = table.progress();
    for (bet, _) in table.bets().filter(|(bet, _)| bet.kind() == BetKind::Side) {
        let done = progress.toward(bet);
        let would_have_won = done == SideProgress::goal(bet);
        let is_ahead_of_the_dice = done.len() > 0 && table.may_bet(bet).is_ok();
        if would_have_won || is_ahead_of_the_dice {
            return false;
        }
    }
    progress == progress.kept_for(table.layout().up())
}
