//! What the table teaches, worked out from the engine.

use std::cmp::Reverse;

use super::{App, Spot};
use crate::engine::{
    Bet, Kind, Money, Order, Progress, Refusal, Roll, Table, Target, Terms, Verdict,
};
use crate::words::capitalised;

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

    /// What to say when nothing else is being said.
    pub(crate) fn advice(&self) -> Option<String> {
        let player = self.player()?;
        let (table, spot) = (&player.table, self.felt.selected);
        let own = if let Spot::Bet(bet) = spot { bet } else { spot.takes_chips_on() };
        let wants_odds =
            own.odds().is_some_and(|odds| table.may_bet(odds).is_ok() && !table.is_up(odds));
        if !player.has_stake() && table.cash() < table.rules().minimum {
            Some(format!(
                "{} is under the table minimum. New Player starts again with fresh money",
                table.cash()
            ))
        } else if wants_odds && !table.cash().is_zero() {
            Some("This bet has its number, so you may add odds: they have no house edge".to_owned())
        } else if let Some(refusal) = spot.closed_because(table) {
            Some(capitalised(&refusal.to_string()))
        } else if !player.has_stake() && player.last_roll.is_none() {
            Some(
                "New here? Bet on Pass, then roll: it is the bet that the game is built on"
                    .to_owned(),
            )
        } else {
            uneven_hint(table, spot.takes_chips_on())
        }
    }
}

pub(super) fn uneven_hint(table: &Table, bet: Bet) -> Option<String> {
    let (terms, stake) = (table.terms(bet), table.stake(bet));
    let (label, step) = (bet.label(), terms.step().brief());
    (!terms.pays_evenly(stake)).then(|| {
        format!("{} on {label} pays unevenly; multiples of {step} pay whole dollars", stake.brief())
    })
}

fn fate(terms: Terms) -> String {
    let totals = |test: fn(Verdict) -> bool| {
        let totals = (2..=12).filter(|&total| Roll::making(total).any(|roll| test(terms.on(roll))));
        totals.map(|total| total.to_string()).collect::<Vec<_>>().join(" ")
    };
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
            goal().len() + 1 - terms.rules.fire.iter().filter(|&&it| it > 0).count()
        ),
        (_, Kind::Side) => {
            format!("roll all of {} to {} before a 7", goal()[0], goal()[goal().len() - 1])
        }
        (Bet::World, _) => format!("wins on {wins}, 7 pushes, else loses"),
        (_, Kind::Field | Kind::OneRoll) => format!("wins on {wins}, else loses"),
        _ => format!("wins on {wins}, loses on {loses}"),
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
