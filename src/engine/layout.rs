//! What lies on the felt, and how a roll moves it.

use std::hash::{Hash, Hasher};

use super::rules::Commission;
use super::verdict::{may_decide, verdict};
use super::{Bet, BetSet, Call, Event, Money, Point, Progress, Roll, Rules, Verdict};

/// The bets, their calls and the puck: all that decides what a roll does.
///
/// Cash and the shooter's history are kept apart, so that the simulator can cache on this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    up: BetSet,
    pub(super) called_on: BetSet,
    pub(super) called_off: BetSet,
    pub(super) point: Option<Point>,
    pub(super) progress: Progress,
    cents: [i64; Bet::SPOTS],
    /// The sum of the stakes, which the simulator asks for on every roll.
    staked: i128,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            up: BetSet::default(),
            called_on: BetSet::default(),
            called_off: BetSet::default(),
            point: None,
            progress: Progress::default(),
            cents: [0; Bet::SPOTS],
            staked: 0,
        }
    }
}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.up, self.called_on, self.called_off, self.point, self.progress).hash(state);
        self.bets().for_each(|(_, stake)| stake.hash(state));
    }
}

impl Layout {
    pub(crate) fn up(&self) -> BetSet {
        self.up
    }

    #[inline]
    pub(super) fn bets(&self) -> impl Iterator<Item = (Bet, Money)> + Clone {
        self.up.with_slots().map(|(slot, bet)| (bet, Money::from_cents(self.cents[slot].into())))
    }

    #[inline]
    pub(super) fn stake(&self, bet: Bet) -> Money {
        let cents = self.cents.get(bet.spot().slot());
        Money::from_cents(cents.copied().unwrap_or(0).into())
    }

    /// The caller has checked the bet and the stake against the rules, so they fit a slot.
    #[inline]
    pub(super) fn set_stake(&mut self, bet: Bet, stake: Money) {
        let bet = bet.spot();
        let old = std::mem::replace(&mut self.cents[bet.slot()], stake.cents() as i64);
        self.staked += stake.cents() - i128::from(old);
        self.up.set(bet, !stake.is_zero());
        if stake.is_zero() {
            self.set_call(bet, Call::Auto);
        }
    }

    #[inline]
    pub(super) fn call(&self, bet: Bet) -> Call {
        if self.called_on.or(self.called_off).is_empty() {
            return Call::Auto;
        }
        match (self.called_on.contains(bet), self.called_off.contains(bet)) {
            (true, _) => Call::On,
            (_, true) => Call::Off,
            _ => Call::Auto,
        }
    }

    pub(super) fn set_call(&mut self, bet: Bet, call: Call) {
        self.called_on.set(bet, call == Call::On);
        self.called_off.set(bet, call == Call::Off);
    }

    pub(super) fn is_working(&self, bet: Bet, rules: &Rules) -> bool {
        rules.works(bet, self.call(bet), self.point)
    }

    /// Stakes and up-front commissions.
    #[inline]
    pub(super) fn total(&self, rules: &Rules) -> Money {
        let stakes = Money::from_cents(self.staked);
        if rules.commission == Commission::OnWin {
            return stakes;
        }
        stakes + self.bets().map(|(bet, stake)| rules.commission_held(bet, stake)).sum()
    }

    /// Settles every bet against the point as it stood, then moves come bets, then the puck.
    /// Returns what goes to the player's cash.
    pub(super) fn settle(
        &mut self,
        roll: Roll,
        rules: &Rules,
        mut tell: impl FnMut(Event),
    ) -> Money {
        let mut paid = Money::ZERO;
        let mut travellers = BetSet::default();
        for (slot, bet) in self.up.and(may_decide(roll, rules)).with_slots() {
            let stake = Money::from_cents(self.cents[slot].into());
            let mut fate = verdict(bet, self.point, self.progress, roll, rules);
            let is_off = fate != Verdict::Stay && !self.is_working(bet, rules);
            if is_off {
                fate = fate.while_off(bet);
            }
            let event = match fate {
                Verdict::Stay => continue,
                Verdict::Travel(to) => {
                    travellers.set(to, true);
                    continue;
                }
                Verdict::Win(odds) => {
                    Event::Won { bet, stake, winnings: rules.winnings(bet, stake, odds) }
                }
                Verdict::Lose => {
                    Event::Lost { bet, stake, commission: rules.commission_held(bet, stake) }
                }
                Verdict::Push if is_off => Event::Returned { bet, stake },
                Verdict::Push => Event::Pushed { bet, stake },
            };
            paid += event.net();
            if event.removed().is_some() {
                paid += rules.outlay(bet, stake);
                self.set_stake(bet, Money::ZERO);
            }
            tell(event);
        }
        for to in travellers.iter() {
            let stake = self.stake(to.origin());
            self.set_stake(to.origin(), Money::ZERO);
            self.set_stake(to, stake);
            tell(Event::Travelled { to, stake });
        }
        self.progress = self.progress.after(self.point, roll).kept_for(self.up);
        self.move_puck(roll, rules).into_iter().for_each(tell);
        paid
    }

    fn move_puck(&mut self, roll: Roll, rules: &Rules) -> Option<Event> {
        let before = self.point;
        self.point = rules.point_after(before, roll);
        match (before, self.point) {
            (None, Some(point)) => Some(Event::PointSet(point)),
            (Some(_), None) if roll.total() == 7 => Some(Event::SevenOut),
            (Some(point), None) => Some(Event::PointMade(point)),
            _ => None,
        }
    }
}
