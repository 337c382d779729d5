//! Solves for the chance of each way that a bet can end, from wherever it stands.

use num_traits::{FromPrimitive, NumAssignRef, NumRef};
use rustc_hash::FxHashMap;

use crate::engine::{Bet, BetKind, BetSet, Call, Point, Ratio, Roll, Rules, SideProgress, Verdict};

/// A chance is a fraction where it must be exact, and a float where it must be quick.
pub(super) trait Number: NumRef + NumAssignRef + FromPrimitive + Clone + Default {}

impl<N: NumRef + NumAssignRef + FromPrimitive + Clone + Default> Number for N {}

/// How a bet will end if it is left alone. What the chances lack of 1 is a push, or no end at all.
#[derive(Clone, Debug, Default)]
pub(super) struct Chances<N> {
    pub(super) wins: Vec<(Ratio, N)>,
    pub(super) loses: N,
    pub(super) mean_rolls: N,
    pub(super) wins_next_roll: N,
}

impl<N: Number> Chances<N> {
    fn add_win(&mut self, odds: Ratio, chance: N) {
        match self.wins.iter_mut().find(|(known, _)| *known == odds) {
            Some((_, sum)) => *sum += chance,
            None => self.wins.push((odds, chance)),
        }
    }

    fn add(&mut self, later: &Self, chance: &N) {
        for (odds, share) in &later.wins {
            self.add_win(*odds, share.clone() * chance);
        }
        self.loses += later.loses.clone() * chance;
        self.mean_rolls += later.mean_rolls.clone() * chance;
    }

    /// Allows for a chance of being back at the start, by solving x = rest + again * x.
    fn repeat(&mut self, again: &N) {
        let moves_on = N::one() - again;
        for (_, chance) in &mut self.wins {
            *chance /= &moves_on;
        }
        self.loses /= &moves_on;
        self.mean_rolls /= &moves_on;
    }
}

/// It is indexed by [`Point::puck_index`].
type ByPuck<T> = [T; Point::PUCK_INDEXES];

const PUCK_OFF: usize = Point::PUCK_OFF as usize;

#[derive(Clone, Debug)]
pub(super) struct Solution<N> {
    rules: Rules,
    call: Call,
    start: ByPuck<Chances<N>>,
    /// A come bet gets here by travelling, and a side bet by making progress.
    later: FxHashMap<(Bet, SideProgress), ByPuck<Chances<N>>>,
}

impl<N: Number> Solution<N> {
    pub(super) fn new(rules: &Rules, bet: Bet, call: Call) -> Self {
        let start = ByPuck::default();
        let mut solution = Self { rules: *rules, call, start, later: FxHashMap::default() };
        let never_ends = call == Call::Off && bet.flat().is_none();
        if !never_ends {
            solution.start = solution.solve(bet, SideProgress::default());
        }
        solution
    }

    pub(super) fn at(&self, bet: Bet, point: Option<Point>, progress: SideProgress) -> &Chances<N> {
        if bet.kind() != BetKind::Side {
            return &self.start[Point::puck_index(point)];
        }
        let state = (bet, progress.kept_for(BetSet::from_iter([bet])));
        let by_puck = self.later.get(&state).unwrap_or(&self.start);
        &by_puck[Point::puck_index(point.filter(|_| depends_on_puck(bet)))]
    }

    /// Progress never goes back, so the only loops are the puck's: off, to a number, and off.
    fn solve(&mut self, bet: Bet, progress: SideProgress) -> ByPuck<Chances<N>> {
        let points = if depends_on_puck(bet) { self.rules.points() } else { &[] };
        let mut by_puck = ByPuck::<Chances<N>>::default();
        let (mut come_out, from_come_out) = self.one_roll(bet, None, progress);
        let mut again = from_come_out[PUCK_OFF].clone();
        let mut returns = Vec::new();
        // Each point is solved first, as far as the roll that turns the puck off.
        for &point in points {
            let index = Point::puck_index(Some(point));
            let (mut chances, from_point) = self.one_roll(bet, Some(point), progress);
            chances.repeat(&from_point[index]);
            let returns_undecided = from_point[PUCK_OFF].clone() / (N::one() - &from_point[index]);
            come_out.add(&chances, &from_come_out[index]);
            again += returns_undecided.clone() * &from_come_out[index];
            returns.push((index, returns_undecided));
            by_puck[index] = chances;
        }
        // That settles the come-out, which in turn completes each point.
        come_out.repeat(&again);
        for (index, chance) in returns {
            by_puck[index].add(&come_out, &chance);
        }
        by_puck[PUCK_OFF] = come_out;
        by_puck
    }

    /// Gives what is known after one roll, and the chance of each place of the puck with the bet
    /// unchanged.
    fn one_roll(
        &mut self,
        bet: Bet,
        point: Option<Point>,
        progress: SideProgress,
    ) -> (Chances<N>, ByPuck<N>) {
        let Self { rules, call, .. } = *self;
        // Rolls that do the same are counted together, because adding fractions is slow.
        let mut outcomes: Vec<(_, usize)> = Vec::new();
        for roll in Roll::all() {
            let outcome = (
                rules.verdict(bet, call, point, progress, roll),
                Point::puck_index(rules.point_after(point, roll).filter(|_| depends_on_puck(bet))),
                progress.after(point, roll).kept_for(BetSet::from_iter([bet])),
            );
            match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
                Some((_, ways)) => *ways += 1,
                None => outcomes.push((outcome, 1)),
            }
        }
        let whole = |count| N::from_usize(count).unwrap_or_default();
        let mut known = Chances { mean_rolls: N::one(), ..Chances::default() };
        let mut unchanged = ByPuck::<N>::default();
        for ((verdict, puck, next), ways) in outcomes {
            let chance = whole(ways) / whole(Roll::COUNT);
            match verdict {
                Verdict::Win(odds) => {
                    known.wins_next_roll += &chance;
                    known.add_win(odds, chance);
                }
                Verdict::Lose => known.loses += chance,
                Verdict::Push => {}
                Verdict::Stay if next == progress => unchanged[puck] += chance,
                Verdict::Stay => known.add(&self.solved(bet, next)[puck], &chance),
                Verdict::Travel(to) => known.add(&self.solved(to, next)[puck], &chance),
            }
        }
        (known, unchanged)
    }

    fn solved(&mut self, bet: Bet, progress: SideProgress) -> &ByPuck<Chances<N>> {
        if !self.later.contains_key(&(bet, progress)) {
            let by_puck = self.solve(bet, progress);
            self.later.insert((bet, progress), by_puck);
        }
        &self.later[&(bet, progress)]
    }
}

/// Small, tall and all have many states, so it pays not to solve them for each point.
fn depends_on_puck(bet: Bet) -> bool {
    !matches!(bet, Bet::Small | Bet::Tall | Bet::All)
}
