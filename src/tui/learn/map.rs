//! A felt that is only a picture of where some bets lie.

use ratatui::layout::Rect;

use crate::app::table::Spot;
use crate::engine::{Bet, Money, Point, Roll, Rules, Table};
use crate::tui::surface::Surface;
use crate::tui::widgets::felt::{Felt, FeltPlan};

pub(super) const MIN_FELT_WIDTH: u16 = 80;
pub(super) const MIN_FELT_HEIGHT: u16 = 13;

pub(super) fn spots_of(bets: &[Bet]) -> Vec<Spot> {
    bets.iter().copied().map(Spot::of).collect()
}

/// With no bets, all of the felt is lit.
pub(super) fn draw(bets: &[Bet], rules: Rules, area: Rect, surface: &mut Surface) {
    if area.width < MIN_FELT_WIDTH || area.height < MIN_FELT_HEIGHT {
        return;
    }
    let plan = FeltPlan::new(area, &rules);
    let table = table_showing(bets, rules);
    let lit = spots_of(bets);
    let felt = Felt::plain(&plan, &table, surface.theme);
    surface.put(Felt { lit: (!lit.is_empty()).then_some(&lit[..]), ..felt }, area);
}

/// Puts a chip on each of these bets, and on any flat bet that they need.
fn table_showing(bets: &[Bet], rules: Rules) -> Table {
    let mut table = Table::new(rules, Money::MAX_TYPED);
    let mut wanted: Vec<Bet> = bets.iter().filter_map(|bet| bet.flat()).collect();
    wanted.extend(bets.iter().filter(|bet| !matches!(bet, Bet::Hop(_))));
    let make_what_is_legal = |table: &mut Table| {
        for &bet in &wanted {
            if !table.is_up(bet) {
                table.bet(bet, table.payouts(bet).even_from(Money::dollars(5))).ok();
            }
        }
    };
    make_what_is_legal(&mut table);
    let needs_point = |bet: &Bet| !table.is_up(*bet) || !table.is_working(*bet);
    if wanted.iter().any(needs_point) {
        table.roll(Roll::making(Point::Five.total()).next().unwrap_or(Roll::nth(0)));
        make_what_is_legal(&mut table);
    }
    table
}
