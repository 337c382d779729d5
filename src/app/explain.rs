//! What the table teaches, worked out from the engine.

use std::cmp::Reverse;

use super::{App, Spot};
use crate::engine::{
    Bet, Kind, Money, Order, Progress, Refusal, Roll, Table, Target, Terms, Verdict,
};

/// The parts of the one line about a bet.
pub(crate) struct Explanation {
    pub(crate) name: String,
    pub(crate) fate: String,
    pub(crate) pays: String,
    /// `7:6`, where there is one ratio.
    pub(crate) odds: Option<String>,
    pub(crate) edge: String,
}

/// What one total would do to the bets that are up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub(crate) total: u8,
    /// For the likeliest way to make it, or the worst of those.
    pub(crate) net: Money,
    pub(crate) depends_on_faces: bool,
}

impl Outlook {
    pub(crate) fn at(table: &Table) -> Vec<Self> {
        let of_total = |total| {
            let nets: Vec<_> = Roll::making(total).map(|roll| table.preview(roll)).collect();
            let ways = |net: &Money| nets.iter().filter(|other| *other == net).count();
            let net = nets
                .iter()
                .copied()
                .max_by_key(|net| (ways(net), Reverse(*net)))
                .unwrap_or_default();
            Self { total, net, depends_on_faces: ways(&net) < nets.len() }
        };
        (2..=12).map(of_total).collect()
    }
}

impl Spot {
    /// Why not even the smallest bet can go here now.
    pub(crate) fn closed_because(self, table: &Table) -> Option<Refusal> {
        let bet = match self {
            Self::Bet(own) if !table.is_up(own) => own,
            _ => self.takes_chips_on(),
        };
        let least = (table.rules().minimum_on(bet) - table.stake(bet)).max(Money::from_cents(1));
        table.clone().order(Target::One(bet), Order::Add(least)).err()
    }

    /// `7:6`, if the spot has one price.
    pub(crate) fn price(self, table: &Table) -> Option<String> {
        let Self::Bet(bet) = self else {
            return None;
        };
        match table.terms(bet).prizes()[..] {
            [odds] => Some(odds.to_string()),
            _ => None,
        }
    }
}

impl App {
    pub(crate) fn house_name(&self) -> &'static str {
        self.seat.as_ref().map_or("", |seat| seat.house_name)
    }

    /// The selected bet: at its stake, or else at what the chip would bet.
    pub(crate) fn explanation(&self) -> Option<Explanation> {
        let (table, edges, spot) =
            (&self.player()?.table, &self.seat.as_ref()?.edges, self.felt.selected);
        let edge = |bet| format!("{:.2}%", edges.percent(bet));
        let bets: Vec<_> = spot.up(table).iter().collect();
        let bet = match (spot, &bets[..]) {
            (Spot::Bet(bet), _) | (Spot::Hops, &[bet]) => bet,
            (Spot::Hops, _) => {
                let [mixed, pair] = [1, 0].map(|index| Bet::Hop(Roll::nth(index)));
                let price = |bet| Spot::Bet(bet).price(table).unwrap_or_default();
                let (fate, pays) = (
                    "the next two faces".into(),
                    format!("Pays {}, {} on a pair", price(mixed), price(pair)),
                );
                return Some(Explanation {
                    name: "Hop".into(),
                    fate,
                    pays,
                    odds: None,
                    edge: format!("{}, {}", edge(mixed), edge(pair)),
                });
            }
        };
        let terms = table.terms(bet);
        let mut stakes: Vec<_> = bets.iter().map(|&bet| (bet, table.stake(bet))).collect();
        if stakes.is_empty() {
            stakes.push((bet, terms.even_from(self.felt.chip)));
        }
        let has_odds = stakes.len() > 1;
        Some(Explanation {
            name: bet.label()
                + if table.is_up(bet) && !table.is_working(bet) { " (off)" } else { "" },
            fate: fate(terms),
            pays: pays(table, &stakes),
            odds: Spot::Bet(bet)
                .price(table)
                .filter(|_| !has_odds)
                .map(|odds| odds + &terms.commission_note()),
            edge: edge(bet) + if has_odds { ", odds 0%" } else { "" },
        })
    }
}

/// The totals that can bring such a verdict: `2 3 12`.
pub(super) fn totals_where(terms: Terms, test: impl Fn(Verdict) -> bool) -> String {
    listed((2..=12).filter(|&total| Roll::making(total).any(|roll| test(terms.on(roll)))))
}

pub(super) fn listed(totals: impl Iterator<Item = u8>) -> String {
    totals.map(|total| total.to_string()).collect::<Vec<_>>().join(" ")
}

fn fate(terms: Terms) -> String {
    let totals = |test: fn(Verdict) -> bool| totals_where(terms, test);
    let (wins, loses) =
        (totals(|it| matches!(it, Verdict::Win(_))), totals(|it| it == Verdict::Lose));
    let goal = || Progress::goal(terms.bet).iter().collect::<Vec<_>>();
    match (terms.bet, terms.bet.kind()) {
        (Bet::Odds, _) if terms.point.is_none() => "wins with Pass, once it has a point".to_owned(),
        (Bet::DontOdds, _) if terms.point.is_none() => "wins with Don't Pass's point".to_owned(),
        (Bet::Hard(number), _) => {
            format!("wins on {0}-{0}, loses on 7 or easy {number}", number.total() / 2)
        }
        (Bet::Hop(faces), _) => format!("wins on {faces} next, else loses"),
        (Bet::Fire, _) => format!(
            "{}+ different points before a seven-out",
            goal().len() + 1 - terms.prizes().len()
        ),
        (_, Kind::Side) => {
            format!("roll all of {} to {} before a 7", goal()[0], goal()[goal().len() - 1])
        }
        (Bet::World, _) => format!("wins on {wins}, 7 pushes, else loses"),
        (_, Kind::Field | Kind::OneRoll) => format!("wins on {wins}, else loses"),
        _ => match totals(|it| it == Verdict::Push) {
            pushes if pushes.is_empty() => format!("wins on {wins}, loses on {loses}"),
            pushes => format!("wins on {wins}, loses on {loses}, {pushes} pushes"),
        },
    }
}

/// `$12 pays $14`, `$5+$20 pays $35` or `$5 pays $5-$15`.
fn pays(table: &Table, stakes: &[(Bet, Money)]) -> String {
    let (mut least, mut most) = (Money::ZERO, Money::ZERO);
    for &(bet, stake) in stakes {
        let prizes = table.terms(bet).prizes();
        let (Some(&lowest), Some(&highest)) = (prizes.first(), prizes.last()) else {
            return "Pays true odds".to_owned();
        };
        least += table.rules().winnings(bet, stake, lowest);
        most += table.rules().winnings(bet, stake, highest);
    }
    let staked: Vec<_> = stakes.iter().map(|(_, stake)| stake.brief()).collect();
    let range = if most > least { format!("-{}", most.brief()) } else { String::new() };
    format!("{} pays {}{range}", staked.join("+"), least.brief())
}
