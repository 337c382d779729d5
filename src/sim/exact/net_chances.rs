//! A row of chances, one for each of some evenly spaced nets.

use super::attempt::NoFigures;

/// States less likely than this are dropped from the ends of a row.
const NEGLIGIBLE: f64 = 1e-19;

/// Each cell is one stride of money above the one new_in_front.
#[derive(Clone, Default)]
pub(super) struct NetChances {
    /// The first cell's net is this many strides.
    pub(super) first: i64,
    pub(super) chances: Vec<f64>,
}

impl NetChances {
    /// Adds weighted chances, and takes any new cells out of `room`.
    pub(super) fn add(
        &mut self,
        first: i64,
        chances: &[f64],
        weight: f64,
        room: &mut usize,
    ) -> Result<(), NoFigures> {
        if self.chances.is_empty() {
            self.first = first;
        }
        let new_in_front = (self.first - first).max(0) as usize;
        let start = (first - self.first).max(0) as usize;
        let length = (new_in_front + self.chances.len()).max(start + chances.len());
        *room = room.checked_sub(length - self.chances.len()).ok_or(NoFigures::TooLarge)?;
        if new_in_front > 0 {
            self.chances.splice(..0, std::iter::repeat_n(0.0, new_in_front));
            self.first = first;
        }
        self.chances.resize(length, 0.0);
        for (sum, chance) in self.chances[start..].iter_mut().zip(chances) {
            *sum += chance * weight;
        }
        Ok(())
    }

    /// Drops negligible ends, and returns their probability.
    pub(super) fn trim(&mut self) -> f64 {
        let matters = |chance: &f64| *chance > NEGLIGIBLE;
        let end = self.chances.iter().rposition(matters).map_or(0, |last| last + 1);
        let start = self.chances.iter().position(matters).unwrap_or(0);
        self.first += start as i64;
        let above: f64 = self.chances.drain(end..).sum();
        let below: f64 = self.chances.drain(..start).sum();
        above + below
    }

    /// Gives the possible nets in cents, with their chances.
    pub(super) fn nets(&self, stride: i64) -> impl Iterator<Item = (i64, f64)> {
        nets(self.first, &self.chances, stride)
    }
}

/// Does the same for a part of a row.
pub(super) fn nets(first: i64, chances: &[f64], stride: i64) -> impl Iterator<Item = (i64, f64)> {
    let cells = (first..).zip(chances).filter(|&(_, &chance)| chance > 0.0);
    cells.map(move |(cell, &chance)| (cell * stride, chance))
}

/// Sums in several strands, which the processor can add at the same time.
pub(super) fn total(chances: &[f64]) -> f64 {
    let (groups, rest) = chances.as_chunks::<8>();
    let mut strands = [0.0; 8];
    for group in groups {
        for (strand, chance) in strands.iter_mut().zip(group) {
            *strand += chance;
        }
    }
    strands.iter().chain(rest).sum()
}
