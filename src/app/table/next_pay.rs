//! What the next roll would do to the bets that are up.

use std::cmp::Reverse;

use crate::engine::{Money, Roll, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NextPay {
    pub(crate) total: u8,
    /// For the likeliest way to make it, or the worst of those.
    pub(crate) net: Money,
    pub(crate) depends_on_faces: bool,
}

impl NextPay {
    /// One for each total from 2 to 12.
    pub(crate) fn at(table: &Table) -> Vec<Self> {
        (2..=12).map(|total| Self::of_total(table, total)).collect()
    }

    fn of_total(table: &Table, total: u8) -> Self {
        let nets: Vec<_> = Roll::making(total).map(|roll| table.preview(roll)).collect();
        let ways = |net: Money| nets.iter().filter(|other| **other == net).count();
        let likeliest = nets.iter().copied().max_by_key(|&net| (ways(net), Reverse(net)));
        let net = likeliest.unwrap_or_default();
        Self { total, net, depends_on_faces: ways(net) < nets.len() }
    }
}
