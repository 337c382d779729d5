//! Moving a selection through a list or across the felt.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// Steps through a list that wraps. If `current` is not in it, the count starts from an end.
pub(super) fn cycled<T: PartialEq + Copy>(items: &[T], current: T, step: isize) -> T {
    if items.is_empty() {
        return current;
    }
    let index = items.iter().position(|item| *item == current);
    items[cycled_index(index, step, items.len())]
}

/// Does the same for an index. `count` must be at least 1.
pub(super) fn cycled_index(index: Option<usize>, step: isize, count: usize) -> usize {
    let start = match index {
        Some(index) => index as isize,
        None if step > 0 => -1,
        None => 0,
    };
    (start + step).rem_euclid(count as isize) as usize
}
