//! The table holds one player's cash and bets, allows or refuses each move, and settles each roll.

use super::bet::{Bet, BetSet, Call};
use super::dice::Roll;
use super::event::Event;
use super::layout::{Layout, SideProgress};
use super::money::Money;
use super::payouts::Payouts;
use super::point::Point;
use super::refusal::Refusal;
use super::rules::{Commission, Multiple, Rules};
use super::verdict::{Verdict, true_odds};

/// Side bets can be made only before a shooter's first roll, or right after a 7.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shooter {
    #[default]
    New,
    /// The last roll was a 7 on the come-out.
    AfterSeven,
    Rolling,
}

impl Shooter {
    pub(crate) fn after(roll: Roll, point: Option<Point>) -> Self {
        match (roll.total(), point) {
            (7, Some(_)) => Self::New,
            (7, None) => Self::AfterSeven,
            _ => Self::Rolling,
        }
    }
}

/// A craps table has one player at it.
///
/// ```
/// use craps::engine::{Bet, Call, Money, Point, Roll, Rules, Table};
///
/// let six = Bet::Place(Point::Six);
/// let mut table = Table::new(Rules::default(), Money::dollars(100));
/// table.bet(six, Money::dollars(12))?;
/// table.call(six, Call::On)?;
/// table.roll(Roll::new(2, 4).unwrap());
/// assert_eq!(table.point(), Some(Point::Six));
/// assert_eq!(table.stake(six), table.on_table());
/// table.take_down(six)?;
/// assert_eq!(table.cash(), Money::dollars(114));
/// # Ok::<(), craps::engine::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    cash: Money,
    shooter: Shooter,
    rules: Rules,
    layout: Layout,
}

impl Table {
    /// Makes an empty table with a new shooter. Cash below zero counts as none.
    pub fn new(rules: Rules, cash: Money) -> Self {
        let cash = cash.max(Money::ZERO);
        Self { cash, shooter: Shooter::New, rules, layout: Layout::default() }
    }

    /// Gives the money in the player's hand.
    pub fn cash(&self) -> Money {
        self.cash
    }

    /// Adds up all stakes, and the commissions paid up front on them.
    pub fn on_table(&self) -> Money {
        if self.rules.commission == Commission::OnWin {
            return self.layout.staked();
        }
        self.bets().map(|(bet, stake)| self.rules.outlay(bet, stake)).sum()
    }

    /// Gives the point, if it is on.
    pub fn point(&self) -> Option<Point> {
        self.layout.point
    }

    /// Gives the money on one bet.
    pub fn stake(&self, bet: Bet) -> Money {
        Money::from_cents(self.layout.cents_at(bet.spot().slot()).into())
    }

    /// Lists the bets that are up, with their stakes.
    pub fn bets(&self) -> impl Iterator<Item = (Bet, Money)> + Clone {
        let stake_at = |slot| Money::from_cents(self.layout.cents_at(slot).into());
        self.layout.up().with_slots().map(move |(slot, bet)| (bet, stake_at(slot)))
    }

    /// Adds to a bet. A put adds to the come bet on its number.
    pub fn bet(&mut self, bet: Bet, amount: Money) -> Result<(), Refusal> {
        self.may_bet(bet)?;
        if amount <= Money::ZERO {
            return Err(Refusal::NotPositive);
        }
        let total = self.stake(bet) + amount;
        self.check_limits(bet, total)?;
        // Cash comes last: the simulator relies on no other refusal depending on it.
        let needed = self.cost_of(bet, total);
        if needed > self.cash {
            return Err(Refusal::NotEnoughCash { needed, cash: self.cash });
        }
        self.restake(bet, total);
        Ok(())
    }

    /// Takes a bet down, and its odds with it.
    pub fn take_down(&mut self, bet: Bet) -> Result<(), Refusal> {
        self.may_take_down(bet)?;
        self.restake(bet, Money::ZERO);
        if let Some(odds) = bet.odds() {
            self.restake(odds, Money::ZERO);
        }
        Ok(())
    }

    /// Calls a bet on or off, for as long as it is up.
    pub fn call(&mut self, bet: Bet, call: Call) -> Result<(), Refusal> {
        self.require_offered(bet)?;
        if !bet.is_callable() {
            return Err(Refusal::NotCallable(bet));
        }
        self.require_up(bet)?;
        self.layout.set_call(bet, call);
        Ok(())
    }

    /// Settles a roll and tells what it did: the bets first, the puck last.
    pub fn roll(&mut self, roll: Roll) -> Vec<Event> {
        let mut events = Vec::new();
        self.roll_with(roll, |event| events.push(event));
        events
    }

    /// Settles each bet against the point as it stood, then moves come bets, then the puck.
    pub(crate) fn roll_with(&mut self, roll: Roll, mut tell: impl FnMut(Event)) {
        let point = self.point();
        let progress = self.progress();
        // A come bet waits to travel until the one already on its number has been paid.
        let mut destinations = BetSet::default();
        for bet in self.layout.up().iter() {
            let stake = self.stake(bet);
            let event = match self.rules.verdict(bet, self.call_on(bet), point, progress, roll) {
                Verdict::Stay => continue,
                Verdict::Travel(to) => {
                    destinations.set(to, true);
                    continue;
                }
                Verdict::Win(odds) => {
                    Event::Won { bet, stake, winnings: self.rules.winnings(bet, stake, odds) }
                }
                Verdict::Lose => {
                    Event::Lost { bet, stake, commission: self.rules.commission_held(bet, stake) }
                }
                Verdict::Push if self.is_working(bet) => Event::Pushed { bet, stake },
                Verdict::Push => Event::Returned { bet, stake },
            };
            if event.removed().is_some() {
                self.restake(bet, Money::ZERO);
            }
            self.cash += event.net();
            tell(event);
        }
        for to in destinations.iter() {
            let stake = self.stake(to.origin());
            self.layout.set_stake(to.origin(), Money::ZERO);
            self.layout.set_stake(to, stake);
            tell(Event::Travelled { to, stake });
        }
        self.layout.progress = progress.after(point, roll).kept_for(self.layout.up());
        self.layout.point = self.rules.point_after(point, roll);
        self.shooter = Shooter::after(roll, point);
        match (point, self.point()) {
            (None, Some(point)) => tell(Event::PointSet(point)),
            (Some(_), None) if roll.total() == 7 => tell(Event::SevenOut),
            (Some(point), None) => tell(Event::PointMade(point)),
            _ => {}
        }
    }

    pub(crate) fn preview(&self, roll: Roll) -> Money {
        self.clone().roll(roll).into_iter().map(Event::net).sum()
    }

    /// Contract bets stay up.
    pub(crate) fn with_bets_down(&self) -> Self {
        let mut table = self.clone();
        for (bet, _) in self.bets() {
            table.take_down(bet).ok();
        }
        table
    }

    pub(crate) fn buy_in(&mut self, amount: Money) {
        self.cash += amount;
    }

    pub(crate) fn balance(&self) -> Money {
        self.cash + self.on_table()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn shooter(&self) -> Shooter {
        self.shooter
    }

    pub(crate) fn progress(&self) -> SideProgress {
        self.layout.progress
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.layout.up().is_empty()
    }

    pub(crate) fn is_up(&self, bet: Bet) -> bool {
        self.layout.up().contains(bet.spot())
    }

    pub(crate) fn call_on(&self, bet: Bet) -> Call {
        if !self.layout.has_calls() {
            return Call::Auto;
        }
        match (self.layout.called_on.contains(bet), self.layout.called_off.contains(bet)) {
            (true, _) => Call::On,
            (_, true) => Call::Off,
            _ => Call::Auto,
        }
    }

    pub(crate) fn is_working(&self, bet: Bet) -> bool {
        self.rules.works(bet, self.call_on(bet), self.point())
    }

    pub(crate) fn payouts(&self, bet: Bet) -> Payouts<'_> {
        Payouts { bet, point: self.point(), rules: &self.rules }
    }

    /// Checks whether this is the time for a bet, whatever the amount.
    pub(crate) fn may_bet(&self, bet: Bet) -> Result<(), Refusal> {
        self.require_offered(bet)?;
        if let Some(flat) = bet.flat()
            && !self.is_up(flat)
        {
            return Err(Refusal::NoFlatBet(flat));
        }
        let point_on = self.point().is_some();
        match bet {
            Bet::Pass | Bet::DontPass if point_on => Err(Refusal::PointIsOn(bet)),
            Bet::Come | Bet::DontCome | Bet::Odds | Bet::DontOdds | Bet::Put(_) if !point_on => {
                Err(Refusal::PointIsOff(bet))
            }
            Bet::ComeOn(_) | Bet::DontComeOn(_) => Err(Refusal::OnlyByTravel(bet)),
            Bet::Fire if self.shooter != Shooter::New => Err(Refusal::TooLate(bet)),
            Bet::Small | Bet::Tall | Bet::All if self.shooter == Shooter::Rolling => {
                Err(Refusal::TooLate(bet))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn may_take_down(&self, bet: Bet) -> Result<(), Refusal> {
        self.require_up(bet)?;
        let bet = bet.spot();
        match bet {
            // These are contracts from the moment that they could no longer be made.
            Bet::Pass | Bet::ComeOn(_) | Bet::Fire | Bet::Small | Bet::Tall | Bet::All => {
                self.may_bet(bet).or(Err(Refusal::Locked(bet)))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn reduce(&mut self, bet: Bet, amount: Money) -> Result<(), Refusal> {
        self.may_take_down(bet)?;
        let left = self.stake(bet) - amount;
        if amount <= Money::ZERO {
            return Err(Refusal::NotPositive);
        } else if left < Money::ZERO {
            return Err(Refusal::NotThatMuch(bet, self.stake(bet)));
        } else if left.is_zero() {
            return self.take_down(bet);
        }
        self.check_limits(bet, left)?;
        if let Some(odds) = bet.odds()
            && let Some((_, limit)) = self.odds_limit_behind(odds, left)
            && self.stake(odds) > limit
        {
            return Err(Refusal::OddsInTheWay(bet));
        }
        self.restake(bet, left);
        Ok(())
    }

    pub(crate) fn odds_limit(&self, odds: Bet) -> Option<(Point, Money)> {
        self.odds_limit_behind(odds, self.stake(odds.flat()?))
    }

    pub(crate) fn odds_limit_behind(&self, odds: Bet, flat: Money) -> Option<(Point, Money)> {
        let number = odds.number().or(self.point())?;
        let times = self.rules.odds.on(number);
        // The don't side may lay enough to win what the other side may take.
        let limit =
            if odds.is_dont() { times.laid(flat, true_odds(number)) } else { times.of(flat) };
        Some((number, limit))
    }

    /// Gives the most that these odds can be and still pay evenly, or their limit if nothing does.
    pub(crate) fn full_odds(&self, odds: Bet) -> Option<Money> {
        let (_, limit) = self.odds_limit(odds)?;
        let even = limit.round_down(self.payouts(odds).step());
        Some(if even < self.rules.minimum_on(odds) { limit } else { even })
    }

    /// Gives odds of so many times their flat bet, whatever the limit.
    ///
    /// On the don't side a ladder is what the odds win, as it is on the house's sign.
    pub(crate) fn odds_at(&self, odds: Bet, multiple: Multiple) -> Result<Money, Refusal> {
        let flat = odds.flat().ok_or(Refusal::TakesNoOdds(odds))?;
        self.may_bet(odds)?;
        let number = odds.number().or(self.point()).ok_or(Refusal::PointIsOff(odds))?;
        let times = multiple.on(number);
        Ok(match multiple {
            Multiple::Ladder(_) if odds.is_dont() => {
                times.laid(self.stake(flat), true_odds(number))
            }
            _ => times.of(self.stake(flat)),
        })
    }

    pub(crate) fn stake_to_win(&self, bet: Bet, win: Money) -> Result<Money, Refusal> {
        self.may_bet(bet)?;
        match self.payouts(bet).prizes()[..] {
            [_] if win <= Money::ZERO => Err(Refusal::NotPositive),
            [odds] => Ok(odds.stake_for(win)),
            _ => Err(Refusal::SeveralPayouts(bet)),
        }
    }

    /// A bare number means its place bet, unless only the buy is up.
    pub(crate) fn bet_on(&self, number: Point) -> Bet {
        let is_bought = self.is_up(Bet::Buy(number)) && !self.is_up(Bet::Place(number));
        if is_bought { Bet::Buy(number) } else { Bet::Place(number) }
    }

    pub(super) fn on_credit(&self) -> Self {
        Self { cash: Money::from_cents(i128::MAX / 2), ..self.clone() }
    }

    /// Takes over the bets that were made on such a copy, if the cash covers them.
    pub(crate) fn copy_bets_from(&mut self, trial: &Self) -> Result<(), Refusal> {
        let needed = trial.on_table() - self.on_table();
        if needed > self.cash {
            return Err(Refusal::NotEnoughCash { needed, cash: self.cash });
        }
        self.cash -= needed;
        self.layout = trial.layout.clone();
        Ok(())
    }

    pub(super) fn require_offered(&self, bet: Bet) -> Result<(), Refusal> {
        if self.rules.offers(bet) {
            Ok(())
        } else if bet.exists() {
            Err(Refusal::NotOffered(bet))
        } else {
            Err(Refusal::NoSuchBet(bet))
        }
    }

    pub(super) fn require_up(&self, bet: Bet) -> Result<(), Refusal> {
        if self.is_up(bet) { Ok(()) } else { Err(Refusal::NotUp(bet)) }
    }

    pub(super) fn check_limits(&self, bet: Bet, total: Money) -> Result<(), Refusal> {
        let minimum = self.rules.minimum_on(bet);
        let maximum = self.rules.maximum_on(bet);
        match self.odds_limit(bet) {
            Some((number, limit)) if total > limit => Err(Refusal::OddsLimit(number, limit)),
            _ if total < minimum => Err(Refusal::BelowMinimum(bet, minimum)),
            _ if total > maximum => Err(Refusal::AboveMaximum(bet, maximum)),
            _ => Ok(()),
        }
    }

    /// The cost is negative if the total is a reduction.
    fn cost_of(&self, bet: Bet, total: Money) -> Money {
        self.rules.outlay(bet, total) - self.rules.outlay(bet, self.stake(bet))
    }

    fn restake(&mut self, bet: Bet, total: Money) {
        self.cash -= self.cost_of(bet, total);
        self.layout.set_stake(bet, total);
    }
}

/// These check no rule. A snapshot checks for itself, and tests hold the simulator to the rules.
impl Table {
    pub(crate) fn layout_mut(&mut self) -> &mut Layout {
        &mut self.layout
    }

    pub(crate) fn set_cash(&mut self, cash: Money) {
        self.cash = cash;
    }

    pub(crate) fn set_shooter(&mut self, shooter: Shooter) {
        self.shooter = shooter;
    }
}
