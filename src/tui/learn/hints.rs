//! The next key toward the move that a lesson asks for, found in the table of keys.

use ratatui::text::{Line, Span};

use super::keys::{felt_key, key_to};
use super::teacher::key_cap;
use crate::app::Direction;
use crate::app::table::{Move, Spot, TableAction, TableScreen};
use crate::engine::{Bet, Money};
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;
use crate::tui::widgets::felt::FeltPlan;

const ARROWS: [(Direction, &str); 4] =
    [(Direction::Down, "↓"), (Direction::Up, "↑"), (Direction::Left, "←"), (Direction::Right, "→")];

pub(super) fn typing(call: &str, theme: &Theme) -> Line<'static> {
    let key = felt_key(TableAction::TypeCommand).unwrap_or_default();
    Line::from(vec![
        Span::raw("Type  "),
        Span::styled(format!("{key}{call}"), theme.title()),
        Span::raw("  and then "),
        key_cap("Enter", theme),
    ])
}

fn hint(key: &str, words: &str, theme: &Theme) -> Line<'static> {
    Line::from(vec![key_cap(key, theme), Span::styled(format!(" {words}"), theme.value())])
}

/// Whether the next key can be the one that bets. Full odds need no selecting.
pub(super) fn is_within_reach(at: &TableScreen, bet: Bet, stake: Money) -> bool {
    let with_full_odds = at.after(Move::FullOdds);
    let is_full_odds =
        bet.flat().is_some() && with_full_odds.is_ok_and(|table| table.stake(bet) == stake);
    is_full_odds || at.selected == Spot::of(bet)
}

/// The way to a bet's spot, the fullest wording first.
pub(super) fn selecting(at: &TableScreen, bet: Bet, surface: &Surface) -> Vec<Line<'static>> {
    let table = at.seat.table();
    let theme = surface.theme;
    let spot = Spot::of(bet);
    let name = match bet {
        Bet::ComeOdds(number) => format!("your come bet on {number}"),
        Bet::DontOdds => "the odds beside Don't Pass".to_owned(),
        _ => bet.label(),
    };
    let arrow = surface.drawn.plan.as_ref().and_then(|plan| arrow_between(plan, at.selected, spot));
    let selects = format!("selects {name}");
    let steps_toward = format!("until {name} is selected");
    let (key, words) = match (key_to(spot), arrow) {
        (Some(key), _) if bet.depends_on_faces() => (key.to_string(), steps_toward),
        (Some(key), _) if key.is_uppercase() => (format!("Shift+{key}"), selects),
        (Some(key), _) => (key.to_string(), selects),
        (None, Some(arrow)) => (arrow.to_owned(), selects),
        (None, None) if spot.stakes(table).is_empty() => {
            ("←↑↓→".to_owned(), format!("to reach {name}"))
        }
        (None, None) => ("Tab".to_owned(), steps_toward),
    };
    vec![hint(&key, &format!("{words}, or click it"), theme), hint(&key, &words, theme)]
}

/// The arrow that leads from one spot straight to another.
fn arrow_between(plan: &FeltPlan, from: Spot, to: Spot) -> Option<&'static str> {
    for (direction, arrow) in ARROWS {
        if plan.neighbour(from, direction, plan.column_of(from)) == to {
            return Some(arrow);
        }
    }
    None
}

/// The next key toward a stake, from its spot.
pub(super) fn betting(at: &TableScreen, bet: Bet, stake: Money, theme: &Theme) -> Line<'static> {
    let mut shortcuts = vec![
        (Move::DOWN, format!("takes {} down", bet.label())),
        (Move::FullOdds, "takes full odds".to_owned()),
    ];
    if at.seat.player.repeat.opening_stake(bet).is_some() {
        shortcuts.push((Move::Press, "presses: it doubles the bet".to_owned()));
    }
    let stake_after = |wanted| at.after(wanted).ok().map(|table| table.stake(bet));
    for (wanted, words) in shortcuts {
        if stake_after(wanted) == Some(stake) {
            return felt_hint(TableAction::Make(wanted), &words, theme);
        }
    }
    let with_chip = stake_after(Move::AddChip);
    if with_chip.is_some_and(|with_chip| with_chip > stake) {
        let words = format!("picks a smaller chip than {}", at.chip.brief());
        return felt_hint(TableAction::NextChip(-1), &words, theme);
    }
    let so_far = at.seat.table().stake(bet);
    let words = if !so_far.is_zero() {
        format!("adds another: {} so far, of {}", so_far.brief(), stake.brief())
    } else if with_chip == Some(stake) {
        format!("puts {} on {}", stake.brief(), bet.label())
    } else {
        format!("adds a chip, toward {} on {}", stake.brief(), bet.label())
    };
    felt_hint(TableAction::Bet, &words, theme)
}

fn felt_hint(action: TableAction, words: &str, theme: &Theme) -> Line<'static> {
    hint(&felt_key(action).unwrap_or_default(), words, theme)
}
