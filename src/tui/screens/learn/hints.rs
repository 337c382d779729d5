//! The next key toward the move that a lesson asks for, found in the table of keys.

use ratatui::text::{Line, Span};

use super::desk::key_cap;
use crate::app::{AtTable, Direction, Move, Scope, Spot, TableAction};
use crate::engine::{Bet, Money};
use crate::tui::keys::{felt_key, key_to};
use crate::tui::look::Theme;
use crate::tui::surface::Surface;

const ARROWS: [(Direction, &str); 4] =
    [(Direction::Down, "↓"), (Direction::Up, "↑"), (Direction::Left, "←"), (Direction::Right, "→")];

pub(super) fn typing(call: &str, theme: &Theme) -> Line<'static> {
    let key = felt_key(|action| action == TableAction::TypeCommand).unwrap_or_default();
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

/// The way to a bet's spot, the fullest wording first.
pub(super) fn selecting(at: &AtTable, bet: Bet, surface: &Surface) -> Vec<Line<'static>> {
    let from = at.selected;
    let table = at.seat.table();
    let theme = surface.theme;
    let spot = Spot::of(bet);
    let name = match bet {
        Bet::ComeOdds(number) => format!("your come bet on {number}"),
        Bet::DontOdds => "the spot marked lay odds".to_owned(),
        _ => bet.label(),
    };
    let arrow = surface.drawn.plan.as_ref().and_then(|plan| {
        let reaches_it = |(direction, _): &(Direction, &str)| {
            plan.neighbour(from, *direction, plan.lane_of(from)) == spot
        };
        ARROWS.into_iter().find(reaches_it)
    });
    let (key, words) = match (key_to(spot), arrow) {
        (Some(key), _) if bet.depends_on_faces() => (key, format!("until {name} is selected")),
        (Some(key), _) if key != key.to_lowercase() => {
            (format!("Shift+{key}"), format!("selects {name}"))
        }
        (Some(key), _) => (key, format!("selects {name}")),
        (None, Some((_, arrow))) => (arrow.to_owned(), format!("selects {name}")),
        (None, None) if spot.stakes(table).is_empty() => {
            ("←↑↓→".to_owned(), format!("to reach {name}"))
        }
        (None, None) => ("Tab".to_owned(), format!("until {name} is selected")),
    };
    vec![hint(&key, &format!("{words}, or click it"), theme), hint(&key, &words, theme)]
}

/// The next key toward a stake, from its spot.
pub(super) fn betting(at: &AtTable, bet: Bet, stake: Money, theme: &Theme) -> Line<'static> {
    let mut shortcuts = vec![
        (Move::Down(Scope::Selected), format!("takes {} down", bet.label())),
        (Move::FullOdds(Scope::Selected), "takes full odds".to_owned()),
    ];
    if at.seat.player.repeat.opening_stake(bet).is_some() {
        shortcuts.push((Move::Press, "presses: it doubles the bet".to_owned()));
    }
    for (wanted, words) in shortcuts {
        let reaches_it = at.after(wanted).is_ok_and(|table| table.stake(bet) == stake);
        if let Some(key) =
            felt_key(|action| action == TableAction::Make(wanted)).filter(|_| reaches_it)
        {
            return hint(&key, &words, theme);
        }
    }
    if at.after(Move::AddChip).is_ok_and(|table| table.stake(bet) > stake) {
        let key = felt_key(|action| action == TableAction::NextChip(-1)).unwrap_or_default();
        return hint(&key, &format!("picks a smaller chip than {}", at.chip.brief()), theme);
    }
    let key = felt_key(|action| action == TableAction::Bet).unwrap_or_default();
    let words = match at.seat.table().stake(bet) {
        Money::ZERO => format!("adds a chip, toward {} on {}", stake.brief(), bet.label()),
        so_far => format!("adds another: {} so far, of {}", so_far.brief(), stake.brief()),
    };
    let is_one_chip = at.after(Move::AddChip).is_ok_and(|table| table.stake(bet) == stake);
    if is_one_chip && !at.seat.table().is_up(bet) {
        return hint(&key, &format!("puts {} on {}", stake.brief(), bet.label()), theme);
    }
    hint(&key, &words, theme)
}
