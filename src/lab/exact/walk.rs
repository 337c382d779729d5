//! Carries the probability of every position and net forward, roll by roll.

use std::mem::take;

use num_integer::Integer;

use super::ledger::Ledger;
use super::row::{self, NoRoom, Row};
use super::{Attempt, Effort, Halt};
use crate::engine::Money;
use crate::lab::cache::{Cache, Node, Question, Step};
use crate::lab::figures::{Figures, PERCENTILES};
use crate::lab::spread::Spread;
use crate::lab::timeline::{self, Moment};

/// The most work, in states times rolls, that a strategy may be heading for.
const WORK_LIMIT: f64 = 2e9;

/// Until this much work is done, the pace says too little about where it is heading.
const WORK_TO_WARM_UP: f64 = 1e7;

/// The work after which a strategy is refused or seen through, so that a refusal comes quickly.
const WORK_TO_DECIDE: f64 = 1e8;

/// One that was to be seen through is given up at this much work, after all.
const WORK_TO_GIVE_UP: f64 = 10.0 * WORK_LIMIT;

const QUICK_WORK_LIMIT: f64 = 6e7;

/// Taking a step costs about as much as this many states, however few it takes along.
const WORK_PER_STEP: f64 = 18.0;

/// The walk ends when no more than this much probability is still in play.
const SETTLED: f64 = 1e-13;

/// A timeline ends when fewer than this share of trials are still betting.
const NEARLY_OVER: f64 = 0.01;

pub(super) fn figures(cache: &mut Cache, attempt: Attempt) -> Result<Figures, Halt> {
    let mut stride = 0;
    loop {
        let mut walk = Walk::new(cache, stride, attempt);
        match walk.run() {
            Ok(unaccounted) => return Ok(walk.figures(unaccounted)),
            Err(Break::OffGrid(net)) => stride = stride.gcd(&net),
            Err(Break::TooLarge) => return Err(Halt::TooLarge { bankrolls: walk.widest }),
            Err(Break::Halt(halt)) => return Err(halt),
        }
    }
}

enum Break {
    /// A roll netted this many cents, which the rows are too coarse for.
    OffGrid(i64),
    TooLarge,
    Halt(Halt),
}

impl From<NoRoom> for Break {
    fn from(_: NoRoom) -> Self {
        Self::TooLarge
    }
}

struct Walk<'a, 'b> {
    cache: &'b mut Cache<'a>,
    attempt: Attempt<'b>,
    /// Every net so far is a multiple of this many cents.
    stride: i64,
    /// The row of each position, after the roll in hand.
    next: Vec<Row>,
    /// The positions that have one.
    reached: Vec<usize>,
    finished: Row,
    /// The cells that the rows of one roll may still take.
    room: usize,
    widest: usize,
    ledger: Ledger,
    /// All the work up to each roll.
    work: Vec<f64>,
    is_decided: bool,
    timeline: Vec<Moment>,
}

impl<'a, 'b> Walk<'a, 'b> {
    fn new(cache: &'b mut Cache<'a>, stride: i64, attempt: Attempt<'b>) -> Self {
        Self {
            cache,
            attempt,
            stride,
            next: Vec::new(),
            reached: Vec::new(),
            finished: Row::default(),
            room: 1,
            widest: 0,
            ledger: Ledger::default(),
            work: vec![0.0],
            is_decided: false,
            timeline: Vec::new(),
        }
    }

    /// Returns the probability that was dropped.
    fn run(&mut self) -> Result<f64, Break> {
        self.ledger.take(Cache::OPENING, 1.0);
        self.arrive(self.cache.steps[Cache::OPENING], 0, &[1.0], 1.0)?;
        let limit = self.cache.runner.last_roll();
        let mut dropped = 0.0;
        let mut was_in_play = 1.0;
        for rolls in 0.. {
            let mut rows = self.take_rows();
            self.note_moment(rolls, &rows);
            dropped += rows.iter_mut().map(|(_, row)| row.trim()).sum::<f64>();
            let in_play: f64 = rows.iter().map(|(_, row)| row::total(&row.chances)).sum();
            if in_play <= SETTLED {
                return Ok(dropped + in_play);
            }
            // Stops and ruin may end the trials long before the roll limit does.
            let to_settle =
                (SETTLED / in_play).ln() / (in_play / was_in_play).min(1.0 - 1e-15).ln();
            self.judge(rolls, to_settle.min(limit.saturating_sub(rolls) as f64))?;
            was_in_play = in_play;
            self.room = (self.cache.byte_limit / 16).saturating_sub(self.finished.chances.len());
            let mut work = self.work[self.work.len() - 1];
            for (node, row) in rows {
                self.attempt.check_cancelled().map_err(Break::Halt)?;
                work += self.roll_from(node, &row, rolls + 1 == limit)?;
            }
            self.note_work(work);
        }
        Ok(dropped)
    }

    /// In a fixed order, so that the sums come out the same every time.
    fn take_rows(&mut self) -> Vec<(Node, Row)> {
        let cases = self.cache.cases.len();
        self.reached.sort_unstable();
        let row_of = |number: usize| ((number * cases) as Node, take(&mut self.next[number]));
        self.reached.drain(..).map(row_of).collect()
    }

    fn note_work(&mut self, work: f64) {
        // Once it is decided, only the last roll's work is looked at.
        if self.is_decided {
            self.work.drain(..self.work.len() - 1);
        }
        self.work.push(work);
    }

    /// Gives up on a strategy that is heading past the limit.
    fn judge(&mut self, rolls: u64, rolls_left: f64) -> Result<(), Break> {
        let [.., before, done] = self.work[..] else {
            return Ok(());
        };
        let pace = done - before;
        let is_quick = self.attempt.effort == Effort::Quick;
        let limit = if is_quick { QUICK_WORK_LIMIT } else { WORK_LIMIT };
        if self.is_decided {
            return if done > WORK_TO_GIVE_UP { Err(Break::TooLarge) } else { Ok(()) };
        }
        if done > WORK_TO_WARM_UP && done + pace * rolls_left > limit {
            return Err(Break::TooLarge);
        }
        if done < WORK_TO_DECIDE {
            return Ok(());
        }
        // The work is taken to go on growing by the same power of the rolls as in its later half.
        let power = (done / self.work[self.work.len() / 2]).log2().max(1.0);
        let stretch = 1.0 + rolls_left / rolls as f64;
        let cache_bytes = self.cache.bytes() as f64 * stretch.min(3.0);
        if done * stretch.powf(power) > 2.0 * limit || cache_bytes > self.attempt.bytes as f64 {
            return Err(Break::TooLarge);
        }
        if self.attempt.effort == Effort::Trial {
            return Err(Break::Halt(Halt::Promising));
        }
        self.is_decided = true;
        self.cache.byte_limit = self.attempt.bytes;
        Ok(())
    }

    /// Returns the work that it took.
    fn roll_from(&mut self, node: Node, row: &Row, is_last: bool) -> Result<f64, Break> {
        let stride = self.stride.max(1);
        let cells = row.chances.len();
        let whole = row::total(&row.chances);
        let mut work = cells as f64;
        self.widest = self.widest.max(cells);
        for case in 0..self.cache.cases.len() {
            let weight = self.cache.cases[case].chance();
            let mut start = 0;
            // Each turn takes the stretch of the row that one step covers.
            while let Some(gap) = row.chances[start..].iter().position(|&chance| chance > 0.0) {
                start += gap;
                let first = row.first + start as i64;
                let question = Question { node, case, net: first * stride, is_last };
                let index = self.cache.find_or_learn(question).ok_or(Break::TooLarge)?;
                let step = self.cache.steps[index];
                if !Integer::is_multiple_of(&step.net, &self.stride) {
                    return Err(Break::OffGrid(step.net));
                }
                let covered = ((step.high - question.net) / stride) as usize + 1;
                let stretch = &row.chances[start..cells.min(start.saturating_add(covered))];
                let chance = if stretch.len() == cells { whole } else { row::total(stretch) };
                self.ledger.take(index, weight * chance);
                self.arrive(step, first + step.net / stride, stretch, weight)?;
                start += stretch.len();
                work += WORK_PER_STEP;
            }
        }
        Ok(work)
    }

    fn arrive(
        &mut self,
        step: Step,
        first: i64,
        chances: &[f64],
        weight: f64,
    ) -> Result<(), NoRoom> {
        if let Some(ending) = step.ending {
            for (net, chance) in row::nets(first, chances, self.stride) {
                self.ledger.end(ending, net, chance * weight, &self.cache.runner.plan);
            }
        }
        let Some(node) = step.next else {
            return self.finished.add(first, chances, weight, &mut self.room);
        };
        let number = node as usize / self.cache.cases.len();
        if number >= self.next.len() {
            self.next.resize_with(number + 1, Row::default);
        }
        if self.next[number].chances.is_empty() {
            self.reached.push(number);
        }
        self.next[number].add(first, chances, weight, &mut self.room)
    }

    /// Keeps the moments that a timeline ending here would have.
    fn note_moment(&mut self, rolls: u64, rows: &[(Node, Row)]) {
        let plan = &self.cache.runner.plan;
        let limit = self.cache.runner.last_roll();
        let is_short = limit <= timeline::SHORT_TRIAL;
        let gap = timeline::gap(if is_short { limit } else { rolls });
        let is_over = self.timeline.last().is_some_and(|last| last.playing < NEARLY_OVER);
        let is_mark = rolls == limit || rolls < limit && rolls.is_multiple_of(gap);
        if !self.attempt.wants_timeline || !is_mark || is_over && !is_short {
            return;
        }
        let mut all = self.finished.clone();
        let mut room = self.cache.byte_limit / 16;
        for (_, row) in rows {
            if all.add(row.first, &row.chances, 1.0, &mut room).is_err() {
                self.attempt.wants_timeline = false;
                return self.timeline.clear();
            }
        }
        let nets = Spread::new(all.nets(self.stride).collect());
        let net_at = |percent: u8| Money::from_cents(nets.percentile(percent.into()).into());
        self.timeline.retain(|moment| moment.roll.is_multiple_of(gap));
        self.timeline.push(Moment {
            roll: rolls,
            bankroll: PERCENTILES.map(|percent| plan.bankroll + net_at(percent)),
            playing: (1.0 - self.ledger.stopped).max(0.0),
        });
    }

    fn figures(self, unaccounted: f64) -> Figures {
        let nets = Spread::new(self.finished.nets(self.stride).collect());
        Figures { timeline: self.timeline, ..self.ledger.figures(self.cache, nets, unaccounted) }
    }
}
