//! The player's table with a plan at it: the next move and the progress, over the log.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::layout::{Guide, draw_guided, draw_prompt};
use crate::app::Action;
use crate::app::table::{TableAction, TableScreen};
use crate::describe::change::describe;
use crate::plan::{ActivePlan, Ending, NextMove, Plan};
use crate::text::bar;
use crate::tui::area::skip_columns;
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::Theme;

const MAX_BAR_WIDTH: usize = 40;

pub(super) fn draw(
    screen: &TableScreen,
    active: &ActivePlan,
    body: Rect,
    surface: &mut Surface,
) -> Status {
    let (table, theme) = (screen.seat.table(), surface.theme);
    let next = active.next_move(table, screen.rolls());
    let mut ghosts = Vec::new();
    if let NextMove::Bet(wanted) = &next {
        ghosts.extend(wanted.bets().filter(|&(bet, stake)| stake != table.stake(bet)));
    }
    let room = draw_guided(screen, Guide { ghosts: &ghosts, ..Guide::default() }, body, surface);
    let [move_row, progress_row, log] =
        Layout::vertical([Length(1), Length(1), Fill(1)]).areas(skip_columns(room, 1));

    let (key, action, words) = match &next {
        NextMove::Bet(wanted) => ("W", TableAction::PlaceForMe, describe(table, wanted)),
        NextMove::Roll => ("Enter", TableAction::Roll, "Roll".to_owned()),
        NextMove::CashOut(_, ending) => ("W", TableAction::PlaceForMe, cash_out(*ending)),
    };
    let next_move = Line::from(vec![
        Span::styled("Next ", theme.muted),
        Span::styled(format!(" {key} "), theme.focus()),
        Span::styled(format!(" {words}"), theme.title()),
    ]);
    surface.put_button(next_move, move_row, Action::Table(action));
    surface.put(progress(screen, active, progress_row.width, theme), progress_row);
    surface.put_log(&screen.seat.log, log);

    draw_prompt(screen, body, surface).unwrap_or_else(|| {
        Span::raw(match active.set_aside {
            _ if matches!(next, NextMove::CashOut(..)) => "S ends the plan, and you stay".into(),
            aside if aside.is_zero() => {
                "Bet otherwise if you like: the plan carries on. S ends it".into()
            }
            aside => format!("The plan leaves your other {} alone. S ends it", aside.brief()),
        })
    })
}

fn cash_out(ending: Ending) -> String {
    let reason = match ending {
        Ending::GoalReached => "You have reached your goal",
        Ending::HoursOver => "You have lasted your hours",
        Ending::MoneyGone => "The plan's money is gone",
    };
    format!("Cash out. {reason}")
}

fn progress(screen: &TableScreen, active: &ActivePlan, width: u16, theme: &Theme) -> Line<'static> {
    let (table, rolls) = (screen.seat.table(), screen.rolls());
    let money = active.money(table).brief();
    let words = match &*active.plan {
        Plan::Reach { goal, .. } => format!("{money} of {}", goal.brief()),
        Plan::Last(lasting) => {
            let [played, all] = [active.hours_played(rolls), lasting.night.hours].map(clock);
            format!("{played} of {all}, with {money}")
        }
    };
    let width = usize::from(width).saturating_sub(words.len() + 7).min(MAX_BAR_WIDTH);
    let filled = format!("{:width$}", bar(active.progress(table, rolls), width));
    Line::from(vec![
        Span::styled("Plan ", theme.muted),
        Span::styled(filled, theme.bold(theme.won).bg(theme.raised)),
        Span::styled(format!(" {words}"), theme.value()),
    ])
}

fn clock(hours: f64) -> String {
    let minutes = (hours * 60.0).round() as u64;
    format!("{}:{:02}", minutes / 60, minutes % 60)
}
