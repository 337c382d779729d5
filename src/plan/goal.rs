//! The best chance to reach a goal, with one line bet at a time and any odds behind it.
//!
//! It is a Markov decision problem on the cash at each come-out, and policy iteration solves it:
//! find the best move at each cash by the chances so far, find the chances of those moves, and
//! repeat until no chance rises.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, ensure};

use crate::engine::{Bet, Money, Payouts, Point, Roll, Rules, Table, Verdict};
use crate::sim::{Equations, Flow, Monitor, cores};

const ROUND_STEPS: [i64; 3] = [1, 2, 5];
const POWERS_OF_TEN: u32 = 12;

/// The work grows with the pairs of a cash and a stake. Whole dollars are worth a longer wait.
const MAX_PAIRS_IN_DOLLARS: usize = 2_000_000;
const MAX_PAIRS: usize = 500_000;
const MAX_STATES: usize = 5_000;

/// A chance that rises by less than this has only been rounded another way.
const TOLERANCE: f64 = 1e-10;

/// A pocket card has room for so many moves, in two blocks or in one.
const DIGEST_SIZES: [usize; 2] = [12, 6];

#[derive(Debug)]
pub(crate) struct BestPlay {
    game: Game,
    start: usize,
    chances: Vec<f64>,
    /// There is no move with less than the minimum.
    policy: Vec<Option<Choice>>,
    pub(crate) mean_rolls: f64,
    pub(crate) ordinary_ways: Vec<OrdinaryWay>,
    /// There is one for each of [`DIGEST_SIZES`].
    pub(crate) digests: [Digest; 2],
}

/// A few moves, for a card. Each serves from its cash up to the next move's.
#[derive(Debug)]
pub(crate) struct Digest {
    pub(crate) moves: Vec<Move>,
    pub(crate) chance: f64,
}

/// The least stake on the pass line, every time.
#[derive(Debug)]
pub(crate) struct OrdinaryWay {
    pub(crate) stake: Money,
    pub(crate) takes_odds: bool,
    pub(crate) chance: f64,
}

#[derive(Debug)]
pub(crate) struct Move {
    pub(crate) cash: Money,
    pub(crate) bet: Bet,
    pub(crate) amount: Money,
    pub(crate) odds: Vec<(Point, Money)>,
}

/// A state is the cash in steps, from none up to the goal.
#[derive(Debug)]
struct Game {
    step: Money,
    /// This part of the bankroll is less than a step, and is never staked.
    spare: Money,
    goal: usize,
    lines: Vec<LineBet>,
}

#[derive(Clone, Debug)]
struct Choice {
    line: usize,
    stake: usize,
    /// The odds on each group of points.
    lots: Vec<usize>,
}

impl BestPlay {
    pub(super) fn solve(
        rules: &Rules,
        bankroll: Money,
        goal: Money,
        monitor: &Monitor,
    ) -> Result<Self> {
        let game = Game::finest(rules, bankroll, goal)?;
        let start = steps_down(bankroll, game.step);
        // A fair game would give these chances, so they are a good first guess.
        let fair: Vec<_> = (0..=game.goal).map(|cash| cash as f64 / game.goal as f64).collect();
        let mut policy = game.best_policy(&fair, monitor)?;
        let mut chances = game.chances(&policy, monitor)?;
        loop {
            policy = game.best_policy(&chances, monitor)?;
            let better = game.chances(&policy, monitor)?;
            let has_risen = better.iter().zip(&chances).any(|(new, old)| new - old > TOLERANCE);
            chances = better;
            if !has_risen {
                break;
            }
        }
        let visits = game.equations(&policy).visits_from(start, monitor)?;
        let mean_rolls = game.mean_rolls(&policy, &visits);
        let way = |takes_odds| game.ordinary_way(takes_odds, start, monitor);
        let ordinary_ways = vec![way(true)?, way(false)?];
        let [long, short] = DIGEST_SIZES.map(|size| game.digest(&policy, size, start, monitor));
        let digests = [long?, short?];
        Ok(Self { game, start, chances, policy, mean_rolls, ordinary_ways, digests })
    }

    pub(crate) fn chance(&self) -> f64 {
        self.chances[self.start]
    }

    pub(crate) fn step(&self) -> Money {
        self.game.step
    }

    pub(crate) fn first_move(&self) -> Option<Move> {
        self.move_at(self.start)
    }

    /// Lists the move at every amount of cash that the play can reach, in rising order.
    pub(crate) fn moves(&self) -> Vec<Move> {
        let mut reached = BTreeSet::from([self.start]);
        let mut unvisited = vec![self.start];
        while let Some(cash) = unvisited.pop() {
            if let Some(Some(choice)) = self.policy.get(cash) {
                let ends = self.game.outcomes(cash, choice).into_iter().map(|(end, _)| end);
                unvisited.extend(ends.filter(|&end| reached.insert(end)));
            }
        }
        reached.into_iter().filter_map(|cash| self.move_at(cash)).collect()
    }

    fn move_at(&self, cash: usize) -> Option<Move> {
        Some(self.game.in_dollars(cash, self.policy.get(cash)?.as_ref()?))
    }

    /// Gives the bet to make now, from whatever cash and line bet the player has.
    pub(crate) fn next_bet(&self, table: &Table) -> Option<(Bet, Money)> {
        let Game { step, spare, goal, lines } = &self.game;
        let Some(line) = lines.iter().find(|line| table.is_up(line.bet)) else {
            let opening = self.move_at(steps_down(table.cash() - *spare, *step))?;
            return table.point().is_none().then_some((opening.bet, opening.amount));
        };
        let (point, odds) = (table.point()?, line.bet.odds()?);
        let group = line.groups.iter().find(|group| group.points.contains(&point))?;
        let stake = steps_down(table.stake(line.bet), *step).min(*line.stakes.end());
        let cash = steps_down(table.cash() + table.stake(odds) - *spare, *step) + stake;
        if cash >= *goal {
            return None;
        }
        let (lots, _) = best_lots(&group.odds, cash, stake, &self.chances);
        let lacking = money(lots * group.odds.lot_stake, *step) - table.stake(odds);
        (lacking > Money::ZERO).then_some((odds, lacking))
    }
}

impl Game {
    /// Takes the smallest step that leaves a problem which is quick to solve.
    fn finest(rules: &Rules, bankroll: Money, goal: Money) -> Result<Self> {
        let max_stake = rules.maximum_on(Bet::Pass).min(bankroll);
        let is_playable = |step: &Money| rules.minimum_on(Bet::Pass).round_up(*step) <= max_stake;
        let is_quick = |step: &Money| {
            let states = steps_up(goal, *step);
            let stakes = steps_down(rules.maximum_on(Bet::Pass), *step).min(states / 2);
            let limit = if *step == Money::dollars(1) { MAX_PAIRS_IN_DOLLARS } else { MAX_PAIRS };
            states <= MAX_STATES && states * stakes <= limit
        };
        ensure!(
            is_playable(&Money::dollars(1)),
            "the plan can't model this table: it bets whole dollars, and none is within both the \
             limits and the bankroll"
        );
        let powers = (0..POWERS_OF_TEN).map(|power| 10_i64.pow(power));
        let steps = powers.flat_map(|power| ROUND_STEPS.map(|step| Money::dollars(step * power)));
        let step = steps.filter(is_playable).find(is_quick).with_context(|| {
            let (goal, stake) = (goal.brief(), max_stake.brief());
            format!(
                "{goal} is too far to plan with a first bet of at most {stake}; try a nearer goal"
            )
        })?;
        let spare = bankroll - bankroll.round_down(step);
        let goal = steps_up(goal - spare, step);
        let line = |bet| LineBet::at(rules, bet, step, goal);
        let lines = [Bet::Pass, Bet::DontPass].into_iter().filter_map(line).collect();
        Ok(Self { step, spare, goal, lines })
    }

    /// Nearly all the work is here, so every core takes a share of the states.
    fn best_policy(&self, chances: &[f64], monitor: &Monitor) -> Result<Vec<Option<Choice>>> {
        let mut policy = vec![None; self.goal];
        let states = Mutex::new(policy.iter_mut().enumerate());
        let next_state = || states.lock().ok()?.next().filter(|_| !monitor.is_cancelled());
        let work = || {
            while let Some((cash, choice)) = next_state() {
                *choice = self.best_choice(cash, chances);
            }
        };
        thread::scope(|scope| {
            for _ in 1..cores() {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        ensure!(!monitor.is_cancelled(), "cancelled");
        Ok(policy)
    }

    fn best_choice(&self, cash: usize, chances: &[f64]) -> Option<Choice> {
        let mut best = None;
        let mut best_chance = f64::MIN;
        for (index, line) in self.lines.iter().enumerate() {
            // To stake more than the goal needs can only lose more.
            let needed = (self.goal - cash).max(*line.stakes.start());
            for stake in *line.stakes.start()..=needed.min(cash).min(*line.stakes.end()) {
                let mut chance = line.wins_at_once * chances[self.goal.min(cash + stake)]
                    + line.loses_at_once * chances[cash - stake];
                for group in &line.groups {
                    chance += group.chance * best_lots(&group.odds, cash, stake, chances).1;
                }
                if chance > best_chance {
                    best = Some((index, stake));
                    best_chance = chance;
                }
            }
        }
        let (line, stake) = best?;
        let groups = self.lines[line].groups.iter();
        let lots = groups.map(|group| best_lots(&group.odds, cash, stake, chances).0).collect();
        Some(Choice { line, stake, lots })
    }

    fn outcomes(&self, cash: usize, choice: &Choice) -> Vec<(usize, f64)> {
        let line = &self.lines[choice.line];
        let (won, lost) = (cash + choice.stake, cash - choice.stake);
        let mut outcomes = vec![(won, line.wins_at_once), (lost, line.loses_at_once)];
        for (group, lots) in line.groups.iter().zip(&choice.lots) {
            let Odds { win_chance, lot_stake, lot_win, .. } = group.odds;
            outcomes.push((won + lots * lot_win, group.chance * win_chance));
            outcomes.push((lost - lots * lot_stake, group.chance * (1.0 - win_chance)));
        }
        outcomes
    }

    fn equations(&self, policy: &[Option<Choice>]) -> Equations {
        let mut equations = Equations::default();
        for (cash, choice) in policy.iter().enumerate() {
            let outcomes = choice.iter().flat_map(|choice| self.outcomes(cash, choice));
            let flow = |(to, chance)| Some(Flow { to: self.goal.min(to) as u32, chance });
            equations.add_state(outcomes.map(flow));
        }
        equations.add_state([None].into_iter());
        equations
    }

    fn chances(&self, policy: &[Option<Choice>], monitor: &Monitor) -> Result<Vec<f64>> {
        self.equations(policy).visits_to(self.goal, monitor)
    }

    fn mean_rolls(&self, policy: &[Option<Choice>], visits: &[f64]) -> f64 {
        let rolls = |choice: &Choice| self.lines[choice.line].mean_rolls;
        let rolls = policy.iter().map(|choice| choice.as_ref().map_or(0.0, rolls));
        rolls.zip(visits).map(|(rolls, visits)| rolls * visits).sum()
    }

    fn in_dollars(&self, cash: usize, Choice { line, stake, lots }: &Choice) -> Move {
        let line = &self.lines[*line];
        let mut odds = Vec::new();
        for (group, lots) in line.groups.iter().zip(lots) {
            let amount = money(lots * group.odds.lot_stake, self.step);
            odds.extend(group.points.iter().map(|&point| (point, amount)));
        }
        odds.sort_by_key(|(point, _)| point.total());
        let cash = money(cash, self.step) + self.spare;
        Move { cash, bet: line.bet, amount: money(*stake, self.step), odds }
    }

    /// Keeps the moves at even distances from the minimum up, with the start in place of one.
    fn digest(
        &self,
        policy: &[Option<Choice>],
        size: usize,
        start: usize,
        monitor: &Monitor,
    ) -> Result<Digest> {
        let least = *self.lines[0].stakes.start();
        let mut levels: Vec<_> = (0..size).map(|row| least.max(self.goal * row / size)).collect();
        levels[((start * size + self.goal / 2) / self.goal).clamp(1, size - 1)] = start;
        let choice_at = |cash: usize| Some((cash, policy.get(cash)?.as_ref()?));
        let kept: BTreeMap<_, _> = levels.into_iter().filter_map(choice_at).collect();
        let followed = |cash| kept.range(..=cash).next_back().map(|(_, &choice)| choice.clone());
        let policy: Vec<_> = (0..self.goal).map(followed).collect();
        let moves = kept.iter().map(|(&cash, choice)| self.in_dollars(cash, choice)).collect();
        Ok(Digest { moves, chance: self.chances(&policy, monitor)?[start] })
    }

    fn ordinary_way(
        &self,
        takes_odds: bool,
        start: usize,
        monitor: &Monitor,
    ) -> Result<OrdinaryWay> {
        let pass = &self.lines[0];
        let stake = *pass.stakes.start();
        let choice = |cash: usize| {
            let left = cash.checked_sub(stake)?;
            let full = |odds: &Odds| odds.max_lots[stake].min(left / odds.lot_stake);
            let lots =
                |odds| if takes_odds && full(odds) >= odds.min_lots { full(odds) } else { 0 };
            let lots = pass.groups.iter().map(|group| lots(&group.odds)).collect();
            Some(Choice { line: 0, stake, lots })
        };
        let policy: Vec<_> = (0..self.goal).map(choice).collect();
        let chance = self.chances(&policy, monitor)?[start];
        Ok(OrdinaryWay { stake: money(stake, self.step), takes_odds, chance })
    }
}

/// Finds the best odds behind a stake once the point is set, and the chance that they give.
fn best_lots(odds: &Odds, cash: usize, stake: usize, chances: &[f64]) -> (usize, f64) {
    let goal = chances.len() - 1;
    let (won, lost) = (cash + stake, cash - stake);
    let chance_with = |lots: usize| {
        odds.win_chance * chances[goal.min(won + lots * odds.lot_win)]
            + (1.0 - odds.win_chance) * chances[lost - lots * odds.lot_stake]
    };
    let needed = goal.saturating_sub(won).div_ceil(odds.lot_win).max(odds.min_lots);
    let most = needed.min(odds.max_lots[stake]).min(lost / odds.lot_stake);
    let mut best = (0, chance_with(0));
    for lots in odds.min_lots..=most {
        let chance = chance_with(lots);
        if chance > best.1 {
            best = (lots, chance);
        }
    }
    best
}

/// Every chance, payout and limit is the engine's. Money is counted in steps of whole dollars.
#[derive(Debug)]
struct LineBet {
    bet: Bet,
    /// The stakes that the table takes, as far as any could be of use.
    stakes: RangeInclusive<usize>,
    /// These are the chances on the come-out, given that it is no push.
    wins_at_once: f64,
    loses_at_once: f64,
    mean_rolls: f64,
    groups: Vec<PointGroup>,
}

/// Points that are alike, as the 4 and the 10 are.
#[derive(Debug)]
struct PointGroup {
    points: Vec<Point>,
    chance: f64,
    odds: Odds,
}

/// Odds are bought in *lots*: the least stake that wins whole steps.
#[derive(Debug, PartialEq)]
struct Odds {
    win_chance: f64,
    lot_stake: usize,
    lot_win: usize,
    min_lots: usize,
    /// The limit behind each flat stake.
    max_lots: Vec<usize>,
}

impl LineBet {
    /// Gives `None` if the table doesn't offer the bet. Both line bets pay even money.
    fn at(rules: &Rules, bet: Bet, step: Money, max_stake: usize) -> Option<Self> {
        if !rules.offers(bet) {
            return None;
        }
        let least = steps_up(rules.minimum_on(bet), step);
        let most = steps_down(rules.maximum_on(bet), step).min(max_stake);
        let ways = |point, is_counted: fn(Verdict) -> bool| {
            let payouts = Payouts { bet, point, rules };
            Roll::all().filter(|&roll| is_counted(payouts.on(roll))).count() as f64
        };
        let wins = |point| ways(point, |verdict| matches!(verdict, Verdict::Win(_)));
        let losses = |point| ways(point, |verdict| verdict == Verdict::Lose);
        let decisive = ways(None, |verdict| verdict != Verdict::Push);
        let mut line = Self {
            bet,
            stakes: least..=most,
            wins_at_once: wins(None) / decisive,
            loses_at_once: losses(None) / decisive,
            mean_rolls: Roll::COUNT as f64 / decisive,
            groups: Vec::new(),
        };
        for &point in rules.points() {
            let chance = Roll::making(point.total()).count() as f64 / decisive;
            let endings = wins(Some(point)) + losses(Some(point));
            line.mean_rolls += chance * Roll::COUNT as f64 / endings;
            let odds =
                Odds::on(point, rules, bet.odds()?, step, most, wins(Some(point)) / endings)?;
            line.add(point, chance, odds);
        }
        Some(line)
    }

    fn add(&mut self, point: Point, chance: f64, odds: Odds) {
        match self.groups.iter_mut().find(|group| group.odds == odds) {
            Some(group) => {
                group.points.push(point);
                group.chance += chance;
            }
            None => self.groups.push(PointGroup { points: vec![point], chance, odds }),
        }
    }
}

impl Odds {
    fn on(
        point: Point,
        rules: &Rules,
        odds: Bet,
        step: Money,
        max_flat: usize,
        win_chance: f64,
    ) -> Option<Self> {
        let mut table = Table::new(*rules, Money::ZERO);
        table.roll(Roll::making(point.total()).next()?);
        let payouts = table.payouts(odds);
        let lot_stake = steps_down(payouts.step(), Money::dollars(1));
        let lot = money(lot_stake, step);
        let lots_behind = |flat| {
            let (_, limit) = table.odds_limit_behind(odds, money(flat, step))?;
            Some(steps_down(limit, lot))
        };
        Some(Self {
            win_chance,
            lot_stake,
            lot_win: steps_down(rules.winnings(odds, lot, *payouts.prizes().first()?), step),
            min_lots: steps_up(rules.minimum_on(odds), lot),
            max_lots: (0..=max_flat).map(lots_behind).collect::<Option<_>>()?,
        })
    }
}

fn money(steps: usize, step: Money) -> Money {
    Money::from_cents(step.cents() * steps as i128)
}

fn steps_down(amount: Money, step: Money) -> usize {
    usize::try_from(amount.cents().max(0) / step.cents()).unwrap_or(usize::MAX)
}

fn steps_up(amount: Money, step: Money) -> usize {
    steps_down(amount.round_up(step), step)
}
