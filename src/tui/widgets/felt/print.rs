//! Which print each spot of the felt gets, in which inks, and with what chips on top.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::cloth::Felt;
use super::pile::Pile;
use super::plan::Placement;
use crate::app::table::Spot;
use crate::engine::{Bet, BetKind, Event, Money};

#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub(super) main: Color,
    pub(super) small: Color,
    pub(super) red: Color,
    pub(super) gold: Color,
    /// Without colour, brackets tell a closed spot.
    pub(super) has_brackets: bool,
}

impl Inks {
    pub(super) fn word(self, text: &str) -> String {
        if self.has_brackets { format!("({text})") } else { text.to_owned() }
    }
}

pub(super) struct Print<'a> {
    pub(super) place: Placement,
    pub(super) inks: Inks,
    pub(super) pile: Pile<'a>,
}

impl<'a> Felt<'a> {
    pub(super) fn print(&self, place: &Placement, buffer: &mut Buffer) {
        let print = Print { place: *place, inks: self.inks(place), pile: self.pile(place.spot) };
        let Spot::Bet(bet) = place.spot else {
            return self.print_cell(&["Hop…", "Hop"], print, buffer);
        };
        match (bet, bet.kind()) {
            (Bet::Pass | Bet::Come | Bet::DontPass, _) => self.print_band(bet, print, buffer),
            (Bet::Field, _) => self.print_field(print, buffer),
            (Bet::DontCome, _) => self.print_dont_come(print, buffer),
            (Bet::Odds | Bet::DontOdds, _) => self.print_odds(bet, print, buffer),
            (_, BetKind::Side) => self.print_side_bet(bet, print, buffer),
            (_, BetKind::Hardways | BetKind::OneRoll | BetKind::Big) => {
                self.print_proposition(bet, print, buffer)
            }
            _ => self.print_in_box(bet, print, buffer),
        }
    }

    fn inks(&self, place: &Placement) -> Inks {
        let theme = self.theme;
        let spot = place.spot;
        let is_closed =
            spot.stakes(self.table).is_empty() && spot.closed_because(self.table).is_some();
        let has_brackets = is_closed && !theme.has_colour();
        let all = |ink| Inks { main: ink, small: ink, red: ink, gold: ink, has_brackets };
        if self.is_gilded(place) {
            all(theme.background)
        } else if !self.is_lit(spot) {
            all(theme.felt_closed)
        } else if is_closed && self.selected == Some(spot) && theme.has_colour() {
            all(theme.felt_muted)
        } else if is_closed {
            all(theme.felt_closed)
        } else {
            Inks {
                small: theme.felt_muted,
                red: theme.felt_red,
                gold: theme.gold,
                ..all(theme.bright)
            }
        }
    }

    fn pile(&self, spot: Spot) -> Pile<'a> {
        let mut stakes = spot.stakes(self.table);
        let mut net = Money::ZERO;
        for event in self.marks {
            match (*event, event.resolved()) {
                (Event::Travelled { to, .. }, _) if self.is_settling && Spot::of(to) == spot => {
                    stakes.clear()
                }
                (_, Some((bet, _))) if !self.is_settling && Spot::of(bet) == spot => {
                    net += event.net()
                }
                _ => {}
            }
        }
        let is_off = stakes.iter().any(|&(bet, _)| !self.table.is_working(bet));
        let mut amounts: Vec<Money> = stakes.into_iter().map(|(_, stake)| stake).collect();
        if spot == Spot::Hops && !amounts.is_empty() {
            amounts = vec![amounts.into_iter().sum()];
        }
        let ghost = self.ghosts.iter().find(|&&(bet, _)| Spot::of(bet) == spot);
        let ghost = ghost.map(|&(_, amount)| amount);
        Pile { stakes: amounts, is_off, net, ghost, theme: self.theme }
    }
}

pub(super) fn centred(text: String, style: impl Into<Style>) -> Line<'static> {
    Line::from(Span::styled(text, style)).centered()
}
