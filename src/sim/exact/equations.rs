//! How often a trial visits each state: the visits to a state are all that flows into it.
//!
//! If states lead only to near neighbours, the equations are solved by elimination within a band.
//! If not, they are solved by BiCGSTAB, a Krylov iteration, with a Gauss-Seidel sweep to help it.

use super::attempt::{Attempt, Effort, NoFigures, room_for_chances};
use crate::sim::monitor::Monitor;
use crate::sim::statistics::Detail;

/// Elimination may take this many multiplications.
const MAX_BAND_WORK: f64 = 1e9;

/// The iteration may take this many flows times passes.
const MAX_ITERATION_WORK: usize = 1_500_000_000;

const QUICK_DIVISOR: usize = 32;

const PASSES_PER_ROUND: usize = 4;

/// Its multiples are spread evenly between whole numbers, with no pattern.
const GOLDEN_RATIO: f64 = 0.618_034;

/// The iteration ends when the flows balance to within this much probability.
const BALANCED: f64 = 1e-10;

#[derive(Clone, Copy)]
pub(crate) struct Flow {
    pub(crate) to: u32,
    pub(crate) chance: f64,
}

#[derive(Default)]
pub(crate) struct Equations {
    /// The flows out of all states lie end to end, each state's in rising order.
    flows: Vec<Flow>,
    /// Each state's flows end at one of these places.
    ends: Vec<usize>,
    exits: Vec<u32>,
}

impl Equations {
    /// `None` is a roll that ends the trial.
    pub(crate) fn add_state(&mut self, rolls: impl Iterator<Item = Option<Flow>>) {
        let start = self.flows.len();
        for roll in rolls {
            let Some(flow) = roll else {
                self.exits.push(self.ends.len() as u32);
                continue;
            };
            match self.flows[start..].binary_search_by_key(&flow.to, |known| known.to) {
                Ok(place) => self.flows[start + place].chance += flow.chance,
                Err(place) => self.flows.insert(start + place, flow),
            }
        }
        self.ends.push(self.flows.len());
    }

    /// Gives the mean visits to each state from one of them, in a chain that is known to end.
    pub(crate) fn visits_from(&self, start: usize, monitor: &Monitor) -> anyhow::Result<Vec<f64>> {
        let visits = self.solve(start, Attempt::new(Effort::Full, Detail::Totals, monitor));
        visits.or(Err(anyhow::anyhow!("there are too many states to solve for")))
    }

    /// Gives the mean visits to one state from each, which are those of the chain turned round.
    pub(crate) fn visits_to(&self, end: usize, monitor: &Monitor) -> anyhow::Result<Vec<f64>> {
        let mut sources = vec![Vec::new(); self.len()];
        for (from, to, chance) in self.all_flows() {
            sources[to].push(Some(Flow { to: from as u32, chance }));
        }
        let mut reversed = Self::default();
        for flows in sources {
            reversed.add_state(flows.into_iter());
        }
        reversed.visits_from(end, monitor)
    }

    pub(super) fn solve(&self, start: usize, attempt: Attempt) -> Result<Vec<f64>, NoFigures> {
        let mut arrivals = vec![0.0; self.len()];
        arrivals[start] = 1.0;
        let divisor = if attempt.effort == Effort::Quick { QUICK_DIVISOR } else { 1 };
        // No state leads further back in the list, or further ahead, than this.
        let back =
            self.all_flows().fold(0, |most, (from, to, _)| from.saturating_sub(to).max(most));
        let ahead =
            self.all_flows().fold(0, |most, (from, to, _)| to.saturating_sub(from).max(most));
        let width = back + 1 + ahead;
        let work = self.len() as f64 * back as f64 * ahead as f64;
        let cells = self.len() * width;
        if work <= MAX_BAND_WORK / divisor as f64 && cells <= room_for_chances(attempt.bytes) {
            self.eliminate(arrivals, ahead, width, attempt)
        } else {
            let passes = MAX_ITERATION_WORK / divisor / self.flows.len();
            self.iterate(&arrivals, passes / PASSES_PER_ROUND, attempt)
        }
    }

    fn len(&self) -> usize {
        self.ends.len()
    }

    fn flows_from(&self, state: usize) -> &[Flow] {
        let start = if state == 0 { 0 } else { self.ends[state - 1] };
        &self.flows[start..self.ends[state]]
    }

    fn all_flows(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        (0..self.len()).flat_map(|from| {
            self.flows_from(from).iter().map(move |flow| (from, flow.to as usize, flow.chance))
        })
    }

    pub(super) fn always_ends(&self) -> bool {
        let mut sources = vec![Vec::new(); self.len()];
        self.all_flows().for_each(|(from, to, _)| sources[to].push(from as u32));
        let mut can_end = vec![false; self.len()];
        let mut found = self.exits.clone();
        while let Some(state) = found.pop() {
            can_end[state as usize] = true;
            found.append(&mut sources[state as usize]);
        }
        !can_end.contains(&false)
    }

    /// No state gives out more than it holds, so Gaussian elimination needs no pivoting.
    fn eliminate(
        &self,
        mut visits: Vec<f64>,
        ahead: usize,
        width: usize,
        attempt: Attempt,
    ) -> Result<Vec<f64>, NoFigures> {
        // Each row is a state's equation, and holds the sources from `ahead` before it.
        let cell = |row: usize, source: usize| row * width + ahead + source - row;
        let mut matrix = vec![0.0; self.len() * width];
        (0..self.len()).for_each(|state| matrix[cell(state, state)] = 1.0);
        for (from, to, chance) in self.all_flows() {
            matrix[cell(to, from)] -= chance;
        }
        // Takes each state out of the equations below its own.
        for state in 0..self.len() {
            attempt.check_cancelled()?;
            let (above, below) = matrix.split_at_mut((state + 1) * width);
            let pivots = &above[cell(state, state)..];
            for row in state + 1..self.len().min(state + ahead + 1) {
                let cells = &mut below[cell(row, state) - above.len()..];
                let factor = cells[0] / pivots[0];
                if factor != 0.0 {
                    add_multiple(cells, -factor, pivots);
                    visits[row] -= factor * visits[state];
                }
            }
        }
        // The last equation now has one unknown, and each above it has one more.
        for state in (0..self.len()).rev() {
            let row = &matrix[cell(state, state)..(state + 1) * width];
            visits[state] = (visits[state] - dot(&row[1..], &visits[state + 1..])) / row[0];
        }
        Ok(visits)
    }

    fn iterate(
        &self,
        arrivals: &[f64],
        mut rounds_left: usize,
        attempt: Attempt,
    ) -> Result<Vec<f64>, NoFigures> {
        let mut visits = vec![0.0; self.len()];

        // Starting afresh from the true residual undoes the drift of rounding, and any breakdown.
        while rounds_left > 0 {
            let mut residual = arrivals.to_vec();
            add_multiple(&mut residual, -1.0, &self.net_outflow(&visits));
            if norm(&residual) <= BALANCED {
                return Ok(visits);
            }
            self.improve(&mut visits, residual, &mut rounds_left, attempt)?;
        }
        Err(NoFigures::TooLarge)
    }

    /// Runs BiCGSTAB once. Its usual letters are in brackets.
    fn improve(
        &self,
        visits: &mut [f64],
        mut residual: Vec<f64>,
        rounds_left: &mut usize,
        attempt: Attempt,
    ) -> Result<(), NoFigures> {
        // Any vector does that has no pattern in common with the equations (r̂).
        let shadow: Vec<_> =
            (0..self.len()).map(|state| (state as f64 * GOLDEN_RATIO).fract()).collect();
        let mut direction = residual.clone(); // (p)
        let mut overlap = dot(&shadow, &residual); // (ρ)
        while *rounds_left > 0 {
            *rounds_left -= 1;
            attempt.check_cancelled()?;
            let change = self.precondition(&direction);
            let effect = self.net_outflow(&change); // (v)
            let length = overlap / dot(&shadow, &effect); // (α)
            if !length.is_finite() {
                break;
            }
            add_multiple(visits, length, &change);
            add_multiple(&mut residual, -length, &effect);

            let correction = self.precondition(&residual);
            let correction_effect = self.net_outflow(&correction); // (t)
            let weight =
                dot(&correction_effect, &residual) / dot(&correction_effect, &correction_effect); // (ω)
            if !weight.is_normal() {
                break;
            }
            add_multiple(visits, weight, &correction);
            add_multiple(&mut residual, -weight, &correction_effect);
            if norm(&residual) <= BALANCED / 10.0 {
                break;
            }

            let new_overlap = dot(&shadow, &residual);
            let carry = new_overlap / overlap * length / weight; // (β)
            overlap = new_overlap;
            for ((cell, left), effect) in direction.iter_mut().zip(&residual).zip(&effect) {
                *cell = left + carry * (*cell - weight * effect);
            }
        }
        Ok(())
    }

    fn net_outflow(&self, visits: &[f64]) -> Vec<f64> {
        let mut outflow = visits.to_vec();
        self.all_flows().for_each(|(from, to, chance)| outflow[to] -= chance * visits[from]);
        outflow
    }

    /// Solves roughly, by passing the arrivals on once up the list, and once down it.
    fn precondition(&self, arrivals: &[f64]) -> Vec<f64> {
        let mut visits = arrivals.to_vec();
        for state in 0..self.len() {
            let mut held = visits[state];
            for flow in self.flows_from(state) {
                let to = flow.to as usize;
                if to == state {
                    held /= 1.0 - flow.chance;
                } else if to > state {
                    visits[to] += flow.chance * held;
                }
            }
        }
        for state in (0..self.len()).rev() {
            for flow in self.flows_from(state).iter().rev() {
                let to = flow.to as usize;
                if to == state {
                    visits[state] /= 1.0 - flow.chance;
                } else if to < state {
                    visits[to] += flow.chance * visits[state];
                }
            }
        }
        visits
    }
}

fn add_multiple(sums: &mut [f64], factor: f64, terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn norm(vector: &[f64]) -> f64 {
    vector.iter().map(|cell| cell.abs()).sum()
}
