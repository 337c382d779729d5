//! The positions that a cache knows, each packed into a few words and given a number.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::pack::{pack, unpack};
use super::trial::Position;
use crate::engine::Money;

/// Stands in a key for the length of the memory, which a closing position doesn't have.
const CLOSING: i64 = -1;

/// A key's number, and its hash, which spares most looks at the key itself.
struct Numbered {
    number: u32,
    hash: u32,
}

/// A key is the length of the memory, the memory, and the table without its cash.
#[derive(Default)]
pub(super) struct Positions {
    /// All keys, end to end.
    words: Vec<i64>,
    /// Where each key ends.
    ends: Vec<u32>,
    numbers: HashTable<Numbered>,
    /// The key that was last looked for.
    wanted: Vec<i64>,
    wanted_hash: u32,
}

impl Positions {
    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + size_of_val(&self.ends[..]) + self.numbers.allocation_size()
    }

    /// The position's number, if it is known.
    pub(super) fn find(&mut self, position: &Position) -> Option<usize> {
        self.wanted.clear();
        self.wanted.push(CLOSING);
        if !position.is_closing {
            position.memory.pack(position.table.balance(), &mut self.wanted);
            self.wanted[0] = self.wanted.len() as i64 - 1;
        }
        pack(&position.table, &mut self.wanted);
        self.wanted_hash = FxBuildHasher.hash_one(&self.wanted) as u32;
        let is_wanted = |known: &Numbered| {
            known.hash == self.wanted_hash && self.key(known.number as usize) == self.wanted
        };
        let found = self.numbers.find(widened(self.wanted_hash), is_wanted)?;
        Some(found.number as usize)
    }

    /// The hash of the position that was last looked for.
    pub(super) fn wanted_hash(&self) -> u32 {
        self.wanted_hash
    }

    /// Adds the position that was last looked for, and not found.
    pub(super) fn add_wanted(&mut self) -> usize {
        let number = self.ends.len();
        self.words.extend_from_slice(&self.wanted);
        self.ends.push(self.words.len() as u32);
        let new = Numbered { number: number as u32, hash: self.wanted_hash };
        self.numbers.insert_unique(widened(new.hash), new, |known| widened(known.hash));
        number
    }

    /// Puts a position back as it was, but with this much in cash and on the table.
    pub(super) fn restore(&self, number: usize, worth: Money, position: &mut Position) {
        let (cells, table) = self.memory_and_table(number);
        position.is_closing = self.key(number)[0] == CLOSING;
        position.memory.unpack(cells, worth);
        unpack(&mut position.table, table, worth);
    }

    pub(super) fn memory_and_table(&self, number: usize) -> (&[i64], &[i64]) {
        let key = self.key(number);
        let memory_length = if key[0] == CLOSING { 0 } else { key[0] as usize };
        key[1..].split_at(memory_length)
    }

    fn key(&self, number: usize) -> &[i64] {
        let start = if number == 0 { 0 } else { self.ends[number - 1] };
        &self.words[start as usize..self.ends[number] as usize]
    }
}

/// The hash table uses both the low bits of a hash and the high ones.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
