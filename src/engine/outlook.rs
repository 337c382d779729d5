//! The chances of each way that a bet can end, from wherever it stands. No stake is involved.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::verdict::verdict;
use super::{Bet, BetSet, Call, Kind, Point, Progress, Ratio, Roll, Rules, Verdict};

/// The puck is off, or on one of the numbers.
const PUCK_STATES: usize = Point::CRAPLESS.len() + 1;

const ONE_ROLL: f64 = 1.0 / Roll::COUNT as f64;

/// How a bet will end if it is left alone. What the chances lack of 1 is a push, or never.
#[derive(Clone, Debug, Default)]
pub(super) struct Outlook {
    /// Each prize with its chance.
    pub(super) wins: Vec<(Ratio, f64)>,
    pub(super) loses: f64,
    /// How many rolls it takes, on average.
    pub(super) rolls: f64,
    /// The chance that the very next roll wins it.
    pub(super) wins_next: f64,
}

impl Outlook {
    fn add_win(&mut self, odds: Ratio, chance: f64) {
        match self.wins.iter_mut().find(|(known, _)| *known == odds) {
            Some((_, sum)) => *sum += chance,
            None => self.wins.push((odds, chance)),
        }
    }

    /// Adds what follows a roll that has this chance.
    fn add(&mut self, later: &Self, chance: f64) {
        for &(odds, share) in &later.wins {
            self.add_win(odds, share * chance);
        }
        self.loses += later.loses * chance;
        self.rolls += later.rolls * chance;
    }

    /// Allows for a chance of being back at the start: x = rest + again * x.
    fn repeat(&mut self, again: f64) {
        for (_, chance) in &mut self.wins {
            *chance /= 1.0 - again;
        }
        self.loses /= 1.0 - again;
        self.rolls /= 1.0 - again;
    }
}

/// An outlook for each state of the puck that matters to the bet.
type ByPuck = [Outlook; PUCK_STATES];

/// One bet under one call.
#[derive(Debug, Default)]
struct Solution {
    fresh: ByPuck,
    /// Side bets that have some of their goal.
    under_way: FxHashMap<Progress, ByPuck>,
}

/// The outlooks under one set of rules. A bet's are worked out when they are first wanted.
#[derive(Debug)]
pub(super) struct Outlooks {
    pub(super) rules: Rules,
    by_slot: Vec<[OnceLock<Box<Solution>>; Call::ALL.len()]>,
}

impl Outlooks {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, by_slot: (0..Bet::SLOTS).map(|_| Default::default()).collect() }
    }

    #[inline]
    pub(super) fn get(
        &self,
        bet: Bet,
        call: Call,
        point: Option<Point>,
        progress: Progress,
    ) -> &Outlook {
        let solution =
            self.by_slot[bet.slot()][call as usize].get_or_init(|| self.solve(bet, call));
        if bet.kind() != Kind::Side {
            return &solution.fresh[index_of(point)];
        }
        let by_puck = solution.under_way.get(&progress.kept_for(BetSet::from_iter([bet])));
        &by_puck.unwrap_or(&solution.fresh)[index_of(point.filter(|_| minds_the_puck(bet)))]
    }

    #[cold]
    fn solve(&self, bet: Bet, call: Call) -> Box<Solution> {
        let never_ends = call == Call::Off && bet.flat().is_none();
        if never_ends {
            return Box::default();
        }
        let mut solver = Solver { outlooks: self, bet, call, solved: FxHashMap::default() };
        let fresh = solver.solve(Progress::default());
        Box::new(Solution { fresh, under_way: solver.solved })
    }
}

fn index_of(point: Option<Point>) -> usize {
    point.map_or(0, |point| point as usize + 1)
}

/// Small, tall and all have many states, and are the same wherever the puck is.
fn minds_the_puck(bet: Bet) -> bool {
    !matches!(bet, Bet::Small | Bet::Tall | Bet::All)
}

struct Solver<'a> {
    outlooks: &'a Outlooks,
    bet: Bet,
    call: Call,
    solved: FxHashMap<Progress, ByPuck>,
}

impl Solver<'_> {
    /// Progress never goes back, so the only loops are the puck's: off, to a number, and off.
    fn solve(&mut self, progress: Progress) -> ByPuck {
        let points = if minds_the_puck(self.bet) { self.outlooks.rules.points() } else { &[] };
        let mut by_puck = ByPuck::default();
        let mut returns = [0.0; PUCK_STATES];
        let (mut come_out, from_come_out) = self.one_roll(None, progress);
        let mut again = from_come_out[0];
        for &point in points {
            let index = index_of(Some(point));
            let (mut outlook, moves) = self.one_roll(Some(point), progress);
            outlook.repeat(moves[index]);
            returns[index] = moves[0] / (1.0 - moves[index]);
            come_out.add(&outlook, from_come_out[index]);
            again += from_come_out[index] * returns[index];
            by_puck[index] = outlook;
        }
        come_out.repeat(again);
        for &point in points {
            let index = index_of(Some(point));
            by_puck[index].add(&come_out, returns[index]);
        }
        by_puck[0] = come_out;
        by_puck
    }

    /// What is known after one roll, and the chance of each puck state with nothing else changed.
    fn one_roll(
        &mut self,
        point: Option<Point>,
        progress: Progress,
    ) -> (Outlook, [f64; PUCK_STATES]) {
        let bet = self.bet;
        let rules = &self.outlooks.rules;
        let mut known = Outlook { rolls: 1.0, ..Outlook::default() };
        let mut moves = [0.0; PUCK_STATES];
        for roll in Roll::all() {
            let next_point = rules.point_after(point, roll).filter(|_| minds_the_puck(bet));
            let next = progress.after(point, roll).kept_for(BetSet::from_iter([bet]));
            let mut fate = verdict(bet, point, progress, roll, rules);
            if !rules.works(bet, self.call, point) {
                fate = fate.while_off(bet);
            }
            match fate {
                Verdict::Win(odds) => {
                    known.add_win(odds, ONE_ROLL);
                    known.wins_next += ONE_ROLL;
                }
                Verdict::Lose => known.loses += ONE_ROLL,
                Verdict::Push => {}
                Verdict::Travel(to) => {
                    known.add(self.outlooks.get(to, Call::Auto, next_point, next), ONE_ROLL);
                }
                Verdict::Stay if next == progress => moves[index_of(next_point)] += ONE_ROLL,
                Verdict::Stay => known.add(&self.later(next)[index_of(next_point)], ONE_ROLL),
            }
        }
        (known, moves)
    }

    fn later(&mut self, progress: Progress) -> &ByPuck {
        if !self.solved.contains_key(&progress) {
            let by_puck = self.solve(progress);
            self.solved.insert(progress, by_puck);
        }
        &self.solved[&progress]
    }
}
