//! Figures without sampling: the probability of every position and worth, carried roll by roll.

use anyhow::{Result, anyhow};
use num_integer::Integer;

use super::cache::{Cache, Node, Step};
use super::figures::{Chances, Estimate, Figures};
use super::strategy::Skips;
use super::trial::{Activity, Runner};
use super::{Plan, Strategy};
use crate::engine::odds::Edges;
use crate::engine::{Money, Roll};
use crate::words::grouped;

/// The most states (a position with a worth) times rolls that one strategy may take.
const WORK_LIMIT: u64 = 500_000_000;

/// The work after which its pace is taken to say where it is heading.
const WORK_TO_JUDGE_BY: u64 = WORK_LIMIT / 50;

/// A position costs about as much as this many states, however short its row.
const WORK_PER_ROW: u64 = 200;

const STATE_LIMIT: usize = 4_000_000;
const CACHE_BYTES: usize = 64 << 20;

/// States less likely than this are dropped from the ends of a row.
const NEGLIGIBLE: f64 = 1e-19;

/// The walk ends when no more than this much probability is still in play.
const SETTLED: f64 = 1e-13;

pub(crate) fn exact(strategies: &[Strategy], plan: &Plan) -> Result<Vec<Figures>> {
    let edges = Edges::new(plan.rules);
    let solve = |strategy| solve(Runner { strategy, plan, edges: &edges });
    let mut all: Vec<_> = strategies.iter().map(solve).collect::<Result<_>>()?;
    let first = all.first().map_or(0.0, |figures| figures.net.mean);
    all.iter_mut().for_each(|figures| figures.lead.mean = figures.net.mean - first);
    Ok(all)
}

fn solve(runner: Runner) -> Result<Figures> {
    let mut cache = Cache::new(runner, CACHE_BYTES);
    let mut stride = 0;
    loop {
        match Walk::new(&mut cache, stride).run() {
            Ok(figures) => return Ok(figures),
            Err(Halt::OffGrid(net)) => stride = stride.gcd(&net),
            Err(Halt::TooLarge) => {
                return Err(anyhow!(
                    "{} is too much for --exact, which is limited to {} states times rolls and 200 MB; \
                     use fewer --rolls, or drop --exact to sample it",
                    runner.strategy.name,
                    grouped(WORK_LIMIT),
                ));
            }
        }
    }
}

enum Halt {
    /// A roll netted this many cents, which the rows are too coarse for.
    OffGrid(i64),
    TooLarge,
}

/// The probabilities of a run of nets: `first` strides, and each stride above it.
#[derive(Clone, Default)]
struct Row {
    first: i64,
    chances: Vec<f64>,
}

impl Row {
    /// Adds weighted chances, and takes any new states out of `room`.
    fn add(
        &mut self,
        first: i64,
        chances: &[f64],
        weight: f64,
        room: &mut usize,
    ) -> Result<(), Halt> {
        if self.chances.is_empty() {
            self.first = first;
        }
        let before = (self.first - first).max(0) as usize;
        let start = (first - self.first).max(0) as usize;
        let length = (before + self.chances.len()).max(start + chances.len());
        *room = room.checked_sub(length - self.chances.len()).ok_or(Halt::TooLarge)?;
        if before > 0 {
            self.chances.splice(..0, std::iter::repeat_n(0.0, before));
            self.first = first;
        }
        self.chances.resize(length, 0.0);
        self.chances[start..]
            .iter_mut()
            .zip(chances)
            .for_each(|(sum, chance)| *sum += chance * weight);
        Ok(())
    }

    /// Drops negligible ends, and returns their probability.
    fn trim(&mut self) -> f64 {
        let matters = |chance: &f64| *chance > NEGLIGIBLE;
        let end = self.chances.iter().rposition(matters).map_or(0, |last| last + 1);
        let start = self.chances.iter().position(matters).unwrap_or(0);
        self.first += start as i64;
        let dropped =
            self.chances.drain(end..).sum::<f64>() + self.chances.drain(..start).sum::<f64>();
        self.chances.shrink_to_fit();
        dropped
    }
}

/// The positions in play, in a fixed order so that the sums come out the same every time.
type Rows = std::collections::BTreeMap<Node, Row>;

struct Walk<'a, 'b> {
    cache: &'b mut Cache<'a>,
    /// Every net so far is a multiple of this many cents.
    stride: i64,
    next: Rows,
    finished: Row,
    room: usize,
    /// How often a trial takes each step, on average.
    taken: Vec<f64>,
    chances: Chances<f64>,
}

impl<'a, 'b> Walk<'a, 'b> {
    fn new(cache: &'b mut Cache<'a>, stride: i64) -> Self {
        let (next, finished, taken, chances) = Default::default();
        Self { cache, stride, next, finished, room: STATE_LIMIT, taken, chances }
    }

    fn run(mut self) -> Result<Figures, Halt> {
        let opening = self.cache.opening;
        self.arrive(&opening, 0, &[1.0], 1.0)?;
        let limit = self.cache.runner.plan.rolls.unwrap_or(u64::MAX);
        let (mut work, mut dropped, mut was_in_play) = (0, 0.0, 1.0);
        for roll in 1.. {
            let mut rows = std::mem::take(&mut self.next);
            dropped += rows.values_mut().map(Row::trim).sum::<f64>();
            let in_play: f64 = rows.values().flat_map(|row| &row.chances).sum();
            if in_play <= SETTLED {
                dropped += in_play;
                break;
            }
            let pace: u64 = rows.values().map(|row| row.chances.len() as u64 + WORK_PER_ROW).sum();
            work += pace;
            // Stops and ruin may end the trials long before the roll limit does.
            let rolls_to_settle =
                (SETTLED / in_play).ln() / (in_play / was_in_play).min(1.0 - 1e-15).ln();
            let ahead = pace as f64 * rolls_to_settle.min(limit.saturating_sub(roll) as f64);
            if work > WORK_LIMIT
                || work > WORK_TO_JUDGE_BY && work as f64 + ahead > WORK_LIMIT as f64
            {
                return Err(Halt::TooLarge);
            }
            was_in_play = in_play;
            self.room = STATE_LIMIT.saturating_sub(self.finished.chances.len());
            rows.into_iter()
                .try_for_each(|(node, row)| self.roll_from(node, &row, roll == limit))?;
        }
        Ok(self.figures(dropped))
    }

    fn roll_from(&mut self, node: Node, row: &Row, is_last: bool) -> Result<(), Halt> {
        let stride = self.stride.max(1);
        let lowest = self.cache.opening.low + row.first * stride;
        let whole: f64 = row.chances.iter().sum();
        for case in 0..self.cache.cases.len() {
            let weight = f64::from(self.cache.cases[case].1) / Roll::COUNT as f64;
            let mut start = 0;
            // Each turn takes the stretch of the row that one step covers.
            while let Some(gap) = row.chances[start..].iter().position(|&chance| chance > 0.0) {
                start += gap;
                let worth = lowest + start as i64 * stride;
                let index = self.cache.step(node, case, worth, is_last).ok_or(Halt::TooLarge)?;
                let step = self.cache.steps[index];
                if !step.net.is_multiple_of(&self.stride) {
                    return Err(Halt::OffGrid(step.net));
                }
                let length =
                    (((step.high - worth) / stride) as usize + 1).min(row.chances.len() - start);
                let stretch = &row.chances[start..start + length];
                self.taken.resize(self.cache.steps.len(), 0.0);
                self.taken[index] +=
                    weight * if length == row.chances.len() { whole } else { stretch.iter().sum() };
                self.arrive(&step, row.first + start as i64 + step.net / stride, stretch, weight)?;
                start += length;
            }
        }
        Ok(())
    }

    fn arrive(
        &mut self,
        step: &Step,
        first: i64,
        chances: &[f64],
        weight: f64,
    ) -> Result<(), Halt> {
        if let Some(ending) = step.ending {
            for (net, chance) in nets(first, chances, self.stride) {
                self.chances.count_ending(ending, net, self.cache.runner.plan, chance * weight);
            }
        }
        let row = match step.next {
            Some(node) => self.next.entry(node).or_default(),
            None => &mut self.finished,
        };
        row.add(first, chances, weight, &mut self.room)
    }

    fn figures(mut self, unaccounted: f64) -> Figures {
        let Runner { strategy, plan, .. } = self.cache.runner;
        let spread: Vec<_> =
            nets(self.finished.first, &self.finished.chances, self.stride).collect();
        spread.iter().for_each(|&(net, chance)| self.chances.count_result(net, plan, chance));
        let mean: f64 = spread.iter().map(|(net, chance)| net.as_dollars() * chance).sum();
        let variance: f64 =
            spread.iter().map(|(net, chance)| (net.as_dollars() - mean).powi(2) * chance).sum();
        let average = |of: &dyn Fn(&Activity) -> f64| {
            let steps = self.cache.steps.iter().zip(&self.taken);
            steps.fold(of(&self.cache.opening.activity), |sum, (step, taken)| {
                sum + of(&step.activity) * taken
            })
        };
        let skips: Skips<f64> = std::array::from_fn(|skip| average(&|it| it.skips[skip] as f64));
        Figures {
            strategy: strategy.name.clone(),
            sample: None,
            unaccounted: Some(unaccounted.abs()),
            net: Estimate { mean, sd: variance.sqrt(), margin: None },
            lead: Estimate::default(),
            chances: self.chances.map(|chance| chance.min(1.0)),
            rolls: self.taken.iter().fold(0.0, |sum, taken| sum + taken),
            risked: average(&|it| it.risked.as_dollars()),
            predicted: average(&|it| it.predicted.as_dollars()),
            skips,
            spread,
        }
    }
}

/// The possible nets of a row, with their chances.
fn nets(first: i64, chances: &[f64], stride: i64) -> impl Iterator<Item = (Money, f64)> {
    let net =
        move |(cell, &chance): (i64, &f64)| (Money::from_cents((cell * stride).into()), chance);
    (first..).zip(chances).map(net).filter(|&(_, chance)| chance > 0.0)
}
