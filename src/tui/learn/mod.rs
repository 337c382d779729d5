//! The Learn page, and what learning adds to the record.

mod card;
mod costs;
mod drill;
mod glossary;
mod hints;
mod keys;
mod lesson;
mod list;
mod pictures;
mod scores;
mod teacher;
mod ways;

pub(super) use costs::SittingReview;

use ratatui::layout::Rect;

use crate::app::App;
use crate::app::learn::{Activity, Learn};
use crate::app::table::Spot;
use crate::engine::{Bet, Money, Point, Roll, Rules, Table};
use crate::tui::keys::Binding;
use crate::tui::surface::{Status, Surface};
use crate::tui::view::{Help, View};
use crate::tui::widgets::felt::{Felt, FeltPlan};

/// The least that a felt can be drawn in.
const MIN_FELT_WIDTH: u16 = 80;
const MIN_FELT_HEIGHT: u16 = 13;

impl View for Learn {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status {
        let learning = &app.context.learning;
        match (&self.lookup, &self.activity) {
            (Some(lookup), _) => glossary::draw(lookup, self.prices_on_show(), body, surface),
            (None, Some(Activity::Lesson(lesson))) => lesson::draw(lesson, body, surface),
            (None, Some(Activity::Drill(round))) => {
                drill::draw(round, &learning.progress, body, surface)
            }
            (None, Some(Activity::Card(sections))) => card::draw(sections, body, surface),
            (None, Some(Activity::List) | None) => list::draw(self, learning, body, surface),
        }
    }

    fn keys(&self) -> &'static [Binding] {
        keys::of(self)
    }

    fn help(&self) -> Option<Help> {
        let text = include_str!("../../../assets/help/learn.txt");
        Some(Help::rules_first("Lessons and drills", text, keys::EXPLAINED))
    }
}

fn spots_of(bets: &[Bet]) -> Vec<Spot> {
    bets.iter().copied().map(Spot::of).collect()
}

/// Shows where some bets lie, on a felt that is only a picture. With none, all of it is lit.
fn draw_map(bets: &[Bet], rules: Rules, area: Rect, surface: &mut Surface) {
    if area.width < MIN_FELT_WIDTH || area.height < MIN_FELT_HEIGHT {
        return;
    }
    let plan = FeltPlan::new(area, &rules);
    let table = table_showing(bets, rules);
    let lit = spots_of(bets);
    let felt = Felt::plain(&plan, &table, surface.theme);
    surface.put(Felt { lit: (!lit.is_empty()).then_some(&lit[..]), ..felt }, area);
}

/// A table with a chip on each of these bets, and on any flat bet that they need.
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
