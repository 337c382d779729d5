//! The chances of each way that a bet can end, from wherever it stands. No stake is involved.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Bet, BetKind, BetSet, Call, Point, Ratio, Roll, Rules, SideProgress, Verdict};

/// The index of the puck when it is off.
const OFF: usize = 0;

/// The chance of any one of the 36 rolls.
const ONE_ROLL: f64 = 1.0 / Roll::COUNT as f64;

/// How a bet will end if it is left alone. What the chances lack of 1 is a push, or never.
#[derive(Clone, Debug, Default)]
pub(super) struct Chances {
    /// Each prize with its chance.
    pub(super) wins: Vec<(Ratio, f64)>,
    pub(super) loses: f64,
    /// How many rolls it takes, on average.
    pub(super) rolls: f64,
    /// The chance that the very next roll wins it.
    pub(super) wins_next: f64,
}

impl Chances {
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

/// The chances for each state of the puck that matters to the bet.
type ByPuck = [Chances; Point::PUCK_INDEXES];

/// One bet under one call.
#[derive(Debug, Default)]
struct BetChances {
    fresh: ByPuck,
    /// Side bets that have some of their goal.
    under_way: FxHashMap<SideProgress, ByPuck>,
}

/// The chances of every bet under one set of rules. A bet's are worked out when they are first wanted.
#[derive(Debug)]
pub(super) struct ChanceBook {
    pub(super) rules: Rules,
    by_slot: Vec<[OnceLock<Box<BetChances>>; Call::ALL.len()]>,
}

impl ChanceBook {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, by_slot: (0..Bet::SLOTS).map(|_| Default::default()).collect() }
    }

    pub(super) fn get(
        &self,
        bet: Bet,
        call: Call,
        point: Option<Point>,
        progress: SideProgress,
    ) -> &Chances {
        let solved = self.by_slot[bet.slot()][call as usize].get_or_init(|| self.solve(bet, call));
        if bet.kind() != BetKind::Side {
            return &solved.fresh[Point::puck_index(point)];
        }
        let own_progress = progress.kept_for(BetSet::from_iter([bet]));
        let by_puck = solved.under_way.get(&own_progress).unwrap_or(&solved.fresh);
        if depends_on_puck(bet) { &by_puck[Point::puck_index(point)] } else { &by_puck[OFF] }
    }

    fn solve(&self, bet: Bet, call: Call) -> Box<BetChances> {
        let never_ends = call == Call::Off && bet.flat().is_none();
        if never_ends {
            return Box::default();
        }
        let mut solver = ChanceSolver { book: self, bet, call, solved: FxHashMap::default() };
        let fresh = solver.solve(SideProgress::default());
        Box::new(BetChances { fresh, under_way: solver.solved })
    }
}

/// Small, tall and all have many states, and are the same wherever the puck is.
fn depends_on_puck(bet: Bet) -> bool {
    !matches!(bet, Bet::Small | Bet::Tall | Bet::All)
}

struct ChanceSolver<'a> {
    book: &'a ChanceBook,
    bet: Bet,
    call: Call,
    solved: FxHashMap<SideProgress, ByPuck>,
}

impl ChanceSolver<'_> {
    /// Progress never goes back, so the only loops are the puck's: off, to a number, and off.
    fn solve(&mut self, progress: SideProgress) -> ByPuck {
        let points = if depends_on_puck(self.bet) { self.book.rules.points() } else { &[] };
        let mut by_puck = ByPuck::default();
        // For each point, the chance of reaching the next come-out undecided.
        let mut returns = [0.0; Point::PUCK_INDEXES];
        let (mut come_out, come_out_moves) = self.one_roll(None, progress);
        let mut again = come_out_moves[OFF];
        // First what happens at each point, until the puck goes off.
        for &point in points {
            let index = Point::puck_index(Some(point));
            let (mut chances, moves) = self.one_roll(Some(point), progress);
            chances.repeat(moves[index]);
            returns[index] = moves[OFF] / (1.0 - moves[index]);
            come_out.add(&chances, come_out_moves[index]);
            again += come_out_moves[index] * returns[index];
            by_puck[index] = chances;
        }
        // That settles the come-out, which in turn completes each point.
        come_out.repeat(again);
        for &point in points {
            let index = Point::puck_index(Some(point));
            by_puck[index].add(&come_out, returns[index]);
        }
        by_puck[OFF] = come_out;
        by_puck
    }

    /// What is known after one roll, and the chance of each puck state with nothing else changed.
    fn one_roll(
        &mut self,
        point: Option<Point>,
        progress: SideProgress,
    ) -> (Chances, [f64; Point::PUCK_INDEXES]) {
        let bet = self.bet;
        let rules = &self.book.rules;
        let mut known = Chances { rolls: 1.0, ..Chances::default() };
        let mut moves = [0.0; Point::PUCK_INDEXES];
        for roll in Roll::all() {
            let next_point = rules.point_after(point, roll).filter(|_| depends_on_puck(bet));
            let next = progress.after(point, roll).kept_for(BetSet::from_iter([bet]));
            match rules.verdict(bet, self.call, point, progress, roll) {
                Verdict::Win(odds) => {
                    known.add_win(odds, ONE_ROLL);
                    known.wins_next += ONE_ROLL;
                }
                Verdict::Lose => known.loses += ONE_ROLL,
                Verdict::Push => {}
                Verdict::Travel(to) => {
                    known.add(self.book.get(to, Call::Auto, next_point, next), ONE_ROLL);
                }
                Verdict::Stay if next == progress => {
                    moves[Point::puck_index(next_point)] += ONE_ROLL
                }
                Verdict::Stay => {
                    known.add(&self.later(next)[Point::puck_index(next_point)], ONE_ROLL)
                }
            }
        }
        (known, moves)
    }

    /// The chances once a side bet has got further.
    fn later(&mut self, progress: SideProgress) -> &ByPuck {
        if !self.solved.contains_key(&progress) {
            let by_puck = self.solve(progress);
            self.solved.insert(progress, by_puck);
        }
        &self.solved[&progress]
    }
}
