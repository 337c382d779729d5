//! The positions that a cache knows, each packed into a few words and given a number.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::pack::{pack, unpack};
use crate::engine::Money;
use crate::strategy::Position;

/// Each key takes about this much in the set and the allocator, besides its words.
const BYTES_PER_KEY: usize = 56;

/// What a cache does with a position that it does not know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sim) enum NewPosition {
    Add,
    TurnAway,
}

/// A key is the length of the memory, whether betting has stopped, the memory, and the table
/// without its cash.
#[derive(Default)]
pub(in crate::sim) struct Positions {
    keys: IndexSet<Box<[i64]>, FxBuildHasher>,
    pub(super) bytes: usize,
    /// Keys are packed here, so that looking one up allocates nothing.
    buffer: Vec<i64>,
}

impl Positions {
    pub(in crate::sim) fn len(&self) -> usize {
        self.keys.len()
    }

    /// Gives a position's number, unless it is new and is turned away.
    pub(super) fn number(&mut self, position: &Position, new: NewPosition) -> Option<usize> {
        let key = &mut self.buffer;
        key.clear();
        key.extend([0, position.is_closing.into()]);
        // The memory no longer matters once betting has stopped.
        if !position.is_closing {
            position.memory.pack(position.table.balance(), key);
            key[0] = key[2..].len() as i64;
        }
        pack(&position.table, key);
        let known = self.keys.get_index_of(&key[..]);
        if known.is_some() || new == NewPosition::TurnAway {
            return known;
        }
        self.bytes += size_of_val(&key[..]) + BYTES_PER_KEY;
        Some(self.keys.insert_full(key[..].into()).0)
    }

    /// Puts a position back as it was, but with this much in cash and on the table.
    pub(super) fn restore(&self, number: usize, balance: Money, position: &mut Position) {
        let (memory, table) = self.memory_and_table(number);
        position.is_closing = self.keys[number][1] != 0;
        position.memory.unpack(memory, balance);
        unpack(&mut position.table, table, balance);
    }

    pub(in crate::sim) fn memory_and_table(&self, number: usize) -> (&[i64], &[i64]) {
        let key = &self.keys[number];
        key[2..].split_at(key[0] as usize)
    }
}
