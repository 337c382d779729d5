//! The player's table with a strategy at it, which bets or is practised.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::commentary::{Comment, Commentary};
use super::layout::{Guide, draw_guided, draw_prompt, explanation};
use crate::app::table::{Difference, Mode, TableScreen, TableStrategy};
use crate::text::{counted, listed};
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::Theme;
use crate::tui::widgets::rolls::draw_next_pays;

/// From this height, what the next roll pays stays in sight.
const WITH_NEXT_PAYS: u16 = 8;

pub(super) fn draw(
    screen: &TableScreen,
    playing: &TableStrategy,
    body: Rect,
    surface: &mut Surface,
) -> Status {
    let theme = surface.theme;
    let to_place = screen.bets_to_place();
    let restaked = to_place.iter().filter(|each| each.yours != each.wanted);
    let ghosts: Vec<_> = restaked.map(|each| (each.bet, each.wanted)).collect();
    let room = draw_guided(screen, Guide { ghosts: &ghosts, ..Guide::default() }, body, surface);
    let next_pays_height = if room.height >= WITH_NEXT_PAYS { 2 } else { 0 };
    let [next_pays, room] = Layout::vertical([Length(next_pays_height), Fill(1)]).areas(room);
    if !next_pays.is_empty() {
        draw_next_pays(screen.seat.table(), next_pays, theme, surface.buffer);
    }

    let name = &playing.chosen.strategy.name;
    let unit = format!("unit {}", playing.unit.brief());
    let mut states = vec![unit.clone()];
    let title;
    let mut comments;
    match playing.chosen.mode {
        Mode::Betting => {
            title = format!("{name} bets for you");
            comments = made(screen, playing, theme);
        }
        Mode::Practice => {
            title = format!("Practising {name}");
            comments = to_do(playing, &to_place, theme);
            if playing.rolls > 0 {
                let rolls = counted(playing.rolls, "roll");
                let score = format!("{} of {rolls} right", playing.faithful_rolls);
                states = vec![format!("{unit}, {score}"), score];
            }
        }
    }
    if let Some(error) = &playing.played.error {
        comments.insert(0, Comment::of_error(error, theme));
    } else if playing.played.has_quit {
        comments.push(Comment::plain("It has reached its stop, and bets no more", theme.gold));
    } else if playing.played.is_stuck {
        comments.push(Comment::plain("It can make no more bets. b buys more chips", theme.gold));
    }
    let commentary = Commentary {
        title,
        states,
        comments,
        strategy: &playing.chosen.strategy,
        text: &playing.chosen.text,
        counters: &playing.live.counters(),
    };
    commentary.draw(screen, room, surface);
    draw_prompt(screen, body, surface)
        .unwrap_or_else(|| status(screen, playing, body.width - 2, theme))
}

/// Says how to go on until the first roll, and from then on explains the selected bet.
fn status(screen: &TableScreen, playing: &TableStrategy, width: u16, theme: &Theme) -> Status {
    match playing.chosen.mode {
        _ if playing.rolls > 0 => {
            Span::styled(explanation(screen, width, theme).to_string(), theme.text)
        }
        Mode::Betting => {
            Span::raw("Enter rolls. Change any bet first if you like; S stops the strategy")
        }
        Mode::Practice => {
            Span::raw("Make each bet the amount at its arrow. W does it for you; S stops")
        }
    }
}

fn made(screen: &TableScreen, playing: &TableStrategy, theme: &Theme) -> Vec<Comment> {
    let mut comments = Comment::of_moves(&playing.played.moves, theme);
    if comments.is_empty() && !playing.played.has_quit {
        comments.push(Comment::plain("No new bets", theme.muted));
    }
    let changed = playing.differences(screen.seat.table());
    if !changed.is_empty() {
        let bets: Vec<_> = changed.iter().map(|each| each.bet.label()).collect();
        comments.push(Comment::plain(format!("You changed {}", listed(&bets)), theme.won));
    }
    comments
}

fn to_do(playing: &TableStrategy, to_place: &[Difference], theme: &Theme) -> Vec<Comment> {
    let mut comments = Vec::new();
    if !playing.strayed.is_empty() {
        let words = format!("✗ You strayed: {}", stray_words(&playing.strayed));
        comments.push(Comment::plain(words, theme.lost));
    }
    for difference in to_place {
        let words = task_words(difference);
        comments.push(Comment { words, colour: theme.bright, line: difference.line });
    }
    if to_place.is_empty() {
        // A stray bet may still be up, and the strategy has no line to take it down.
        let state =
            if playing.strayed.is_empty() { "✓ These are its bets" } else { "Nothing to add" };
        comments.push(Comment::plain(format!("{state}. Enter rolls"), theme.won));
    }
    comments
}

fn task_words(&Difference { bet, yours, wanted, should_work, .. }: &Difference) -> String {
    let bet = bet.label();
    if yours == wanted {
        format!("Call {bet} {}", if should_work { "on" } else { "off" })
    } else if yours.is_zero() {
        format!("Bet {} on {bet}", wanted.brief())
    } else if wanted.is_zero() {
        format!("Take {bet} down")
    } else {
        format!("Make {bet} {}, not {}", wanted.brief(), yours.brief())
    }
}

fn stray_words(strayed: &[Difference]) -> String {
    let mut missed = Vec::new();
    let mut extra = Vec::new();
    let mut phrases = Vec::new();
    for &Difference { bet, yours, wanted, should_work, .. } in strayed {
        let bet = bet.label();
        if yours == wanted {
            phrases.push(format!("{bet} was {}", if should_work { "off" } else { "working" }));
        } else if yours.is_zero() {
            missed.push(bet);
        } else if wanted.is_zero() {
            extra.push(bet);
        } else {
            phrases.push(format!("{bet} was {}, not {}", yours.brief(), wanted.brief()));
        }
    }
    for (word, bets) in [("missed", missed), ("extra", extra)] {
        if !bets.is_empty() {
            phrases.push(format!("{word} {}", listed(&bets)));
        }
    }
    phrases.join("; ")
}
