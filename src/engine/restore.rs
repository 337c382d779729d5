//! Taking a table apart for storage, and trusting nothing when it comes back.

use super::{Bet, BetKind, Call, Money, Point, Rules, Shooter, SideProgress, Table};

/// Everything about a table, unchecked.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub(crate) rules: Rules,
    pub(crate) cash: Money,
    pub(crate) point: Option<Point>,
    pub(crate) shooter: Shooter,
    pub(crate) progress: SideProgress,
    pub(crate) bets: Vec<(Bet, Money, Call)>,
}

impl Table {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            rules: self.rules,
            cash: self.cash,
            point: self.point(),
            shooter: self.shooter,
            progress: self.progress(),
            bets: self.bets().map(|(bet, stake)| (bet, stake, self.call_on(bet))).collect(),
        }
    }
}

impl Snapshot {
    /// The table, or why no play could have led to it.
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
        table.layout.point = self.point;
        table.shooter = self.shooter;
        // Slot order puts each flat bet before its odds.
        self.bets.sort_by_key(|(bet, ..)| bet.slot());
        for (bet, stake, call) in self.bets {
            table
                .put_back(bet, stake, call)
                .map_err(|why| format!("{bet} at {stake} is impossible: {why}"))?;
        }
        table.layout.progress = self.progress;
        if !table.progress_is_possible() {
            return Err("the progress on the side bets is impossible".into());
        }
        Ok(table)
    }
}

impl Table {
    fn put_back(
        &mut self,
        bet: Bet,
        stake: Money,
        call: Call,
    ) -> Result<(), Box<dyn std::error::Error>> {
        if self.is_up(bet) {
            return Err("it is listed twice".into());
        }
        self.require_offered(bet)?;
        // These stay up after the time to make them has passed.
        let outlasts_its_window = bet.odds().is_some() || bet.kind() == BetKind::Side;
        if !outlasts_its_window {
            self.may_bet(bet)?;
        }
        self.check_limits(bet, stake)?;
        self.layout.set_stake(bet, stake);
        if call != Call::Auto {
            self.call(bet, call)?;
        }
        Ok(())
    }

    fn progress_is_possible(&self) -> bool {
        let progress = self.progress();
        for (bet, _) in self.bets().filter(|(bet, _)| bet.kind() == BetKind::Side) {
            let done = progress.toward(bet);
            let would_have_won = done == SideProgress::goal(bet);
            let is_ahead_of_the_dice = done.len() > 0 && self.may_bet(bet).is_ok();
            if would_have_won || is_ahead_of_the_dice {
                return false;
            }
        }
        progress == progress.kept_for(self.layout.up())
    }
}
