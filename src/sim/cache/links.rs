//! The steps of each link, in rising order of their ranges.
//!
//! A roll with no shortcut waits for this look-up, so all the lists share one vector.

/// A link's list is a stretch of `entries`. Most links have a single step, which takes no entry:
/// `start` is then that step's index.
#[derive(Clone, Copy, Default)]
struct List {
    start: u32,
    count: u32,
}

/// A step, and the highest net of its range.
#[derive(Clone, Copy, Default)]
struct Entry {
    high: i64,
    step: u32,
}

#[derive(Default)]
pub(super) struct Links {
    lists: Vec<List>,
    entries: Vec<Entry>,
}

impl Links {
    pub(super) fn grow_to(&mut self, lists: usize) {
        self.lists.resize(lists, List::default());
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.lists[..]) + size_of_val(&self.entries[..])
    }

    /// Gives the only step of a list whose range could hold this net, or else the next above it.
    #[inline(always)]
    pub(super) fn candidate(&self, list: usize, net: i64) -> Option<usize> {
        let List { start, count } = self.lists[list];
        let step = match count {
            0 => return None,
            1 => start,
            _ => {
                let entries = &self.entries[start as usize..][..count as usize];
                entries.get(entries.partition_point(|entry| entry.high < net))?.step
            }
        };
        Some(step as usize)
    }

    /// `high_of` gives the highest net of any step's range.
    pub(super) fn insert(&mut self, list: usize, step: usize, high_of: impl Fn(usize) -> i64) {
        let entry = |step: usize| Entry { high: high_of(step), step: step as u32 };
        let list = &mut self.lists[list];
        let (mut start, count) = (list.start as usize, list.count as usize);
        list.count += 1;
        if count == 0 {
            list.start = step as u32;
            return;
        }
        // A list has room for a power of two. A full one moves to the end, with twice the room.
        if count.is_power_of_two() {
            let end = self.entries.len();
            match count {
                1 => self.entries.push(entry(start)),
                _ => self.entries.extend_from_within(start..start + count),
            }
            self.entries.resize(end + 2 * count, Entry::default());
            list.start = end as u32;
            start = end;
        }
        let entries = &mut self.entries[start..=start + count];
        let place = entries[..count].partition_point(|known| known.high < high_of(step));
        entries.copy_within(place..count, place + 1);
        entries[place] = entry(step);
    }
}
