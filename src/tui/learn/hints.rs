//! The next key toward the move that a lesson asks for, found in the table of keys.

use ratatui::text::{Line, Span};

use super::keys::{felt_key, key_to};
use super::teacher::hint;
use crate::app::Direction;
use crate::app::table::{Move, Spot, TableAction, TableScreen};
use crate::engine::{Bet, Money};
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;
use crate::tui::widgets::felt::FeltPlan;

const ARROWS: [(Direction, &str); 4] =
    [(Direction::Down, "↓"), (Direction::Up, "↑"), (Direction::Left, "←"), (Direction::Right, "→")];

/// Gives the wordings of the next key toward a stake, with the fullest first.
pub(super) fn toward(
    screen: &TableScreen,
    bet: Bet,
    stake: Money,
    surface: &Surface,
) -> Vec<Line<'static>> {
    // Full odds need no selecting.
    let is_full_odds =
        bet.flat().is_some() && stake_after(screen, Move::FullOdds, bet) == Some(stake);
    if is_full_odds || screen.selected == Spot::of(bet) {
        let (action, words) = betting(screen, bet, stake);
        return vec![hint(&felt_key(action).unwrap_or_default(), &words, surface.theme)];
    }
    let (key, words) = selecting(screen, bet, surface.drawn.plan.as_ref());
    [format!("{words}, or click it"), words].map(|words| hint(&key, &words, surface.theme)).into()
}

pub(super) fn typing(call: &str, theme: &Theme) -> Line<'static> {
    let key = felt_key(TableAction::TypeCommand).unwrap_or_default();
    let call = Span::styled(format!("{key}{call}"), theme.title());
    Line::from(vec![Span::raw("Type  "), call, Span::raw("  and then Enter")])
}

fn stake_after(screen: &TableScreen, wanted: Move, bet: Bet) -> Option<Money> {
    screen.after(wanted).ok().map(|table| table.stake(bet))
}

fn selecting(screen: &TableScreen, bet: Bet, plan: Option<&FeltPlan>) -> (String, String) {
    let spot = Spot::of(bet);
    let name = match bet {
        Bet::ComeOdds(number) => format!("your come bet on {number}"),
        Bet::DontOdds => "the odds beside Don't Pass".to_owned(),
        _ => bet.label(),
    };
    let leads_there = |direction| {
        plan.is_some_and(|plan| {
            plan.neighbour(screen.selected, direction, plan.column_of(screen.selected)) == spot
        })
    };
    let arrow = ARROWS.into_iter().find(|&(direction, _)| leads_there(direction));
    let selects = format!("selects {name}");
    let steps_toward = format!("until {name} is selected");
    match (key_to(spot), arrow) {
        (Some(key), _) if bet.depends_on_faces() => (key.to_string(), steps_toward),
        (Some(key), _) if key.is_uppercase() => (format!("Shift+{key}"), selects),
        (Some(key), _) => (key.to_string(), selects),
        (None, Some((_, arrow))) => (arrow.to_owned(), selects),
        (None, None) if spot.stakes(screen.seat.table()).is_empty() => {
            ("←↑↓→".to_owned(), format!("to reach {name}"))
        }
        (None, None) => ("Tab".to_owned(), steps_toward),
    }
}

fn betting(screen: &TableScreen, bet: Bet, stake: Money) -> (TableAction, String) {
    let mut shortcuts = vec![
        (Move::DOWN, format!("takes {} down", bet.label())),
        (Move::FullOdds, "takes full odds".to_owned()),
    ];
    if screen.seat.player.repeat.opening_stake(bet).is_some() {
        shortcuts.push((Move::Press, "presses: it doubles the bet".to_owned()));
    }
    for (wanted, words) in shortcuts {
        if stake_after(screen, wanted, bet) == Some(stake) {
            return (TableAction::Make(wanted), words);
        }
    }
    let with_chip = stake_after(screen, Move::AddChip, bet);
    if with_chip.is_some_and(|with_chip| with_chip > stake) {
        let words = format!("picks a smaller chip than {}", screen.chip.brief());
        return (TableAction::NextChip(-1), words);
    }
    let so_far = screen.seat.table().stake(bet);
    let words = if !so_far.is_zero() {
        format!("adds another: {} so far, of {}", so_far.brief(), stake.brief())
    } else if with_chip == Some(stake) {
        format!("puts {} on {}", stake.brief(), bet.label())
    } else {
        format!("adds a chip, toward {} on {}", stake.brief(), bet.label())
    };
    (TableAction::Bet, words)
}
