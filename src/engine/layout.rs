//! What lies on the felt, and how a roll moves it.

use std::hash::{Hash, Hasher};

use super::rules::Commission;
use super::{Bet, BetSet, Call, Event, Money, Point, Roll, Rules, SideProgress, Verdict};

/// The bets, their calls and the puck: all that decides what a roll does.
///
/// Cash and the shooter's history are kept apart, so that the simulator can cache on this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    up: BetSet,
    pub(crate) called_on: BetSet,
    pub(crate) called_off: BetSet,
    pub(crate) point: Option<Point>,
    pub(crate) progress: SideProgress,
    /// The stakes, by slot.
    cents: [i64; BetSet::ROOM],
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
            progress: SideProgress::default(),
            cents: [0; BetSet::ROOM],
            staked: 0,
        }
    }
}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.up, self.called_on, self.called_off, self.point, self.progress).hash(state);
        for (_, stake) in self.bets() {
            stake.hash(state);
        }
    }
}

impl Layout {
    pub(crate) fn up(&self) -> BetSet {
        self.up
    }

    pub(super) fn bets(&self) -> impl Iterator<Item = (Bet, Money)> + Clone {
        self.up.with_slots().map(|(slot, bet)| (bet, Money::from_cents(self.cents[slot].into())))
    }

    pub(super) fn stake(&self, bet: Bet) -> Money {
        Money::from_cents(self.cents_at(bet.spot().slot()).into())
    }

    /// The caller has checked the bet and the stake against the rules, so they fit a slot.
    pub(crate) fn set_stake(&mut self, bet: Bet, stake: Money) {
        match stake.cents() as i64 {
            0 => self.empty(bet.spot().slot()),
            cents => self.fill(bet.spot().slot(), cents),
        }
    }

    pub(crate) fn cents_at(&self, slot: usize) -> i64 {
        // The remainder changes nothing, but spares a bounds check.
        self.cents[slot % BetSet::ROOM]
    }

    /// Makes a stake this many cents, which are more than none.
    pub(crate) fn fill(&mut self, slot: usize, cents: i64) {
        let old = std::mem::replace(&mut self.cents[slot], cents);
        self.staked += i128::from(cents - old);
        self.up.set_slot(slot, true);
    }

    /// Takes the stake off a bet that has no call, and gives it in cents.
    pub(crate) fn take(&mut self, slot: usize) -> i64 {
        let cents = std::mem::take(&mut self.cents[slot]);
        self.staked -= i128::from(cents);
        self.up.set_slot(slot, false);
        cents
    }

    /// Takes off a stake and its call.
    fn empty(&mut self, slot: usize) {
        self.take(slot);
        if self.has_calls() {
            self.called_on.set_slot(slot, false);
            self.called_off.set_slot(slot, false);
        }
    }

    pub(crate) fn has_calls(&self) -> bool {
        !self.called_on.or(self.called_off).is_empty()
    }

    pub(super) fn call(&self, bet: Bet) -> Call {
        match (self.called_on.contains(bet), self.called_off.contains(bet)) {
            (true, _) => Call::On,
            (_, true) => Call::Off,
            _ => Call::Auto,
        }
    }

    pub(crate) fn set_call(&mut self, bet: Bet, call: Call) {
        self.called_on.set(bet, call == Call::On);
        self.called_off.set(bet, call == Call::Off);
    }

    pub(super) fn is_working(&self, bet: Bet, rules: &Rules) -> bool {
        rules.works(bet, self.call(bet), self.point)
    }

    /// Stakes and up-front commissions.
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
        // In cents, and unchecked: no roll pays near the limits of 128 bits.
        let mut paid = 0;
        let mut destinations = BetSet::default();
        for (slot, bet) in self.up.with_slots() {
            let stake = Money::from_cents(self.cents[slot].into());
            let call = self.call(bet);
            match rules.verdict(bet, call, self.point, self.progress, roll) {
                Verdict::Stay => {}
                Verdict::Travel(to) => destinations.set(to, true),
                Verdict::Win(odds) => {
                    let winnings = rules.winnings(bet, stake, odds);
                    paid += winnings.cents();
                    if !bet.stays_after_win() {
                        paid += rules.outlay(bet, stake).cents();
                        self.empty(slot);
                    }
                    tell(Event::Won { bet, stake, winnings });
                }
                Verdict::Lose => {
                    self.empty(slot);
                    tell(Event::Lost { bet, stake, commission: rules.commission_held(bet, stake) });
                }
                Verdict::Push => {
                    paid += rules.outlay(bet, stake).cents();
                    self.empty(slot);
                    tell(if !rules.works(bet, call, self.point) {
                        Event::Returned { bet, stake }
                    } else {
                        Event::Pushed { bet, stake }
                    });
                }
            }
        }
        self.travel(destinations, &mut tell);
        self.progress = self.progress.after(self.point, roll).kept_for(self.up);
        if let Some(event) = self.move_puck(roll, rules) {
            tell(event);
        }
        Money::from_cents(paid)
    }

    /// Moves come bets to these spots.
    fn travel(&mut self, spots: BetSet, tell: &mut impl FnMut(Event)) {
        for (slot, to) in spots.with_slots() {
            let from = to.origin().slot();
            let cents = self.cents[from];
            self.empty(from);
            self.fill(slot, cents);
            tell(Event::Travelled { to, stake: Money::from_cents(cents.into()) });
        }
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
