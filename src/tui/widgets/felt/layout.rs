//! The felt is divided between two sides, and each lays out its own bets.

use ratatui::layout::{Margin, Rect};

use super::plan::FeltPlan;
use super::{centre, line_side};
use crate::engine::{Bet, Rules};
use crate::tui::area::{skip_columns, skip_rows};

/// The centre needs this much for two columns of bets.
const MIN_CENTRE_WIDTH: u16 = 19;

/// From this width the table has a wooden rail at its sides, and from this height at its top.
const RAILED_WIDTH: u16 = 100;
const RAILED_HEIGHT: u16 = 26;

impl FeltPlan {
    /// The area must be at least 80 by 13.
    pub(crate) fn new(area: Rect, rules: &Rules) -> Self {
        let side_rail = if area.width >= RAILED_WIDTH { 2 } else { 0 };
        let top_rail = u16::from(side_rail > 0 && area.height >= RAILED_HEIGHT);
        let cloth = skip_rows(area, top_rail).inner(Margin::new(side_rail, 0));
        let mut plan = Self { area, cloth, ..Self::default() };

        let percent = if rules.is_crapless() { 23 } else { 28 };
        let centre_width = (u32::from(cloth.width) * percent / 100) as u16;
        let width = cloth.width - centre_width.max(MIN_CENTRE_WIDTH);
        let outline = line_side::lay_out(&mut plan, Rect { width, ..cloth }, rules);
        let centre = skip_columns(Rect { width: cloth.width, ..outline }, outline.width);
        centre::lay_out(&mut plan, centre, rules);
        // With no don't come box to rest on, the puck waits over the centre, clear of every number.
        plan.puck_off = if rules.offers(Bet::DontCome) { outline.x } else { centre.x } + 4;
        plan
    }
}
