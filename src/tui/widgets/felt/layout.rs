//! Divides the felt between its two sides, and has each lay out its bets.

use ratatui::layout::{Margin, Rect};

use super::plan::FeltPlan;
use super::{centre, line_side};
use crate::engine::{Bet, Rules};
use crate::tui::area::skip_rows;

/// The centre needs this much for two columns of bets.
const MIN_CENTRE_WIDTH: u16 = 19;

/// From this height the table has a wooden rail around it.
const RAILED_HEIGHT: u16 = 23;

impl FeltPlan {
    /// The area must be at least 80 by 13.
    pub(crate) fn new(area: Rect, rules: &Rules) -> Self {
        let mut plan = Self { area, cloth: area, ..Self::default() };
        let mut printed = area;
        if area.height >= RAILED_HEIGHT && area.width >= 100 {
            plan.cloth = skip_rows(area, 1);
            plan.cloth = plan.cloth.inner(Margin::new(2, 0));
            let is_crowded = rules.is_crapless() && area.width < 140;
            printed =
                plan.cloth.inner(Margin::new(if is_crowded { 0 } else { area.width / 80 }, 0));
        }
        let gap = u16::from(printed.width >= 100);
        let share = if rules.is_crapless() { 23 } else { 28 };
        let wanted = (u32::from(printed.width) * share / 100) as u16 + 2 * gap;
        let most = printed.width - wanted.max(MIN_CENTRE_WIDTH) - gap;
        let outline = line_side::lay_out(&mut plan, Rect { width: most, ..printed }, rules);
        let left = outline.right() + gap;
        // With no don't come box to rest on, the puck waits over the centre, clear of every number.
        let rests_from = if rules.offers(Bet::DontCome) { plan.puck_rows.x } else { left + 1 };
        plan.puck_off = rests_from + 3;
        centre::lay_out(
            &mut plan,
            Rect { x: left, width: printed.right() - left, ..outline },
            rules,
        );
        plan
    }
}
