//! This chooses the print of each spot, its inks, and the chips on top.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::cloth::Felt;
use super::pile::Pile;
use super::plan::Placement;
use crate::app::table::Spot;
use crate::engine::{Bet, BetKind, Call, Event, Money};

#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub(super) main: Color,
    pub(super) small: Color,
    pub(super) red: Color,
    pub(super) gold: Color,
    /// Where there is no shade to dim it with, brackets tell a closed spot.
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
            (Bet::Pass | Bet::DontPass | Bet::Come | Bet::DontCome | Bet::Field, _) => {
                self.print_band(bet, print, buffer)
            }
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
        let has_brackets = is_closed && !theme.has_shades();
        let all = |ink| Inks { main: ink, small: ink, red: ink, gold: ink, has_brackets };
        if self.is_gilded(place) {
            all(theme.background)
        } else if !self.is_lit(spot) {
            all(theme.felt_closed)
        } else if is_closed && self.selected == Some(spot) && theme.has_shades() {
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
        let call = if stakes.iter().any(|&(bet, _)| !self.table.is_working(bet)) {
            Call::Off
        } else if stakes.iter().any(|&(bet, _)| self.table.call_on(bet) == Call::On) {
            Call::On
        } else {
            Call::Auto
        };
        let mut amounts: Vec<Money> = stakes.into_iter().map(|(_, stake)| stake).collect();
        if spot == Spot::Hops && !amounts.is_empty() {
            amounts = vec![amounts.into_iter().sum()];
        }
        let ghost = self.ghosts.iter().find(|&&(bet, _)| Spot::of(bet) == spot);
        let ghost = ghost.map(|&(_, amount)| amount);
        Pile { stakes: amounts, call, net, ghost, theme: self.theme }
    }
}
