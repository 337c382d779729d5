//! The crib card: one page to take to a table with these rules.

use super::blanks::bankroll_for;
use super::{ROLLS_AN_HOUR, example_table, hourly_cost_of, payout, percent, roll_of, usual_edge};
use crate::describe::bet::price;
use crate::engine::{Bet, ExpectedValues, Money, Point, Rules, Table};
use crate::files::house;
use crate::text::columns;

const WIDTH: usize = 80;

/// Bets with up to this edge are good, and those from the next are to be avoided.
const GOOD_EDGE: f64 = 2.0;
const BAD_EDGE: f64 = 2.5;

/// How many right amounts are listed for each bet, where they fit.
const AMOUNTS: u32 = 6;

#[derive(Clone)]
pub(crate) struct Section {
    pub(crate) title: String,
    pub(crate) lines: Vec<String>,
}

pub(crate) fn sections(rules: Rules) -> Vec<Section> {
    let card =
        Card { prices: ExpectedValues::new(rules), table: example_table(rules, Some(Point::Four)) };
    let name = house::name(&rules);
    let limits = rules.maximum.map_or(String::new(), |most| format!(", {} maximum", most.brief()));
    let sign = format!("{} minimum{limits}, {} odds.", rules.minimum.brief(), rules.odds_sign());
    let bring = bankroll_for("pass-odds", rules).map(|amount| {
        let amount = amount.brief();
        format!("For two hours of the line with full odds, {amount} is enough 19 times in 20.")
    });
    let sections = [
        (format!("CRAPS: the {name} table"), [sign].into_iter().chain(bring.ok()).collect()),
        (format!("Good bets, and their cost at {ROLLS_AN_HOUR} rolls an hour"), card.good_bets()),
        ("Right amounts from the minimum up, as bet>win".to_owned(), card.amounts()),
        (format!("Odds behind {} on the line", rules.minimum.brief()), card.odds()),
        ("Avoid".to_owned(), card.bad_bets()),
        ("What to say".to_owned(), card.sayings()),
    ];
    sections.into_iter().map(|(title, lines)| Section { title, lines: fitted(lines) }).collect()
}

/// The card as plain text.
pub(crate) fn lines(rules: Rules) -> Vec<String> {
    let mut lines = Vec::new();
    for section in sections(rules) {
        lines.extend([String::new(), section.title]);
        lines.extend(section.lines.iter().map(|line| format!("  {line}")));
    }
    lines.split_off(1)
}

/// Only amounts far beyond any real table's need this.
fn fitted(lines: Vec<String>) -> Vec<String> {
    lines.iter().flat_map(|line| textwrap::wrap(line, WIDTH - 4)).map(String::from).collect()
}

fn owned(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

struct Card {
    prices: ExpectedValues,
    table: Table,
}

/// Bets that differ only in their number, under one name: `Place 6, 8`.
struct Family {
    name: String,
    bet: Bet,
    edge: f64,
}

impl Card {
    fn rules(&self) -> &Rules {
        self.table.rules()
    }

    /// A number stands for its twin on the other side of the 7.
    fn low_numbers(&self) -> impl Iterator<Item = Point> {
        self.rules().points().iter().rev().copied().filter(|number| number.total() < 7)
    }

    fn family(&self, bet: Bet) -> Family {
        let twin = bet.number().map_or(String::new(), |number| format!("/{}", 14 - number.total()));
        Family { name: bet.label() + &twin, bet, edge: usual_edge(&self.prices, bet) }
    }

    /// Those that the house takes at their least even amount, the cheapest first.
    fn families(&self, bets: impl IntoIterator<Item = Bet>) -> Vec<Family> {
        let is_taken = |&bet: &Bet| self.hourly(bet).is_some();
        let mut families: Vec<_> =
            bets.into_iter().filter(is_taken).map(|bet| self.family(bet)).collect();
        families.sort_by(|first, second| first.edge.total_cmp(&second.edge));
        families
    }

    fn least(&self, bet: Bet) -> Money {
        self.table.payouts(bet).even_from(self.rules().minimum)
    }

    fn hourly(&self, bet: Bet) -> Option<Money> {
        hourly_cost_of(&self.prices, bet, self.least(bet))
    }

    fn number_bets(&self) -> Vec<Bet> {
        self.low_numbers().flat_map(|number| [Bet::Place(number), Bet::Buy(number)]).collect()
    }

    fn good_bets(&self) -> Vec<String> {
        let mut rows = vec![
            owned(&["Bet", "Pays", "Edge", "Stake", "An hour"]),
            owned(&["Odds, behind a line or come bet", "true odds", "0%", "", "free"]),
        ];
        let candidates = [Bet::Pass, Bet::DontPass].into_iter().chain(self.number_bets());
        for Family { name, bet, edge } in self.families(candidates) {
            // An edge of exactly the limit may be a hair over it in floating point.
            if edge > GOOD_EDGE + 1e-9 {
                continue;
            }
            let terms = self.table.payouts(bet);
            let name = match bet {
                Bet::Pass => "Pass, Come".to_owned(),
                Bet::DontPass => "Don't Pass, Don't Come".to_owned(),
                _ => name,
            };
            let pays = price(terms).unwrap_or_default() + &terms.commission_note();
            let hourly = self.hourly(bet).unwrap_or_default().to_string();
            rows.push(vec![name, pays, percent(edge), self.least(bet).brief(), hourly]);
        }
        columns(&rows, 2)
    }

    /// Every place bet, and the buys that beat them.
    fn amounts(&self) -> Vec<String> {
        let mut bets = self.number_bets();
        bets.retain(|&bet| match bet {
            Bet::Buy(number) => {
                usual_edge(&self.prices, bet) < usual_edge(&self.prices, Bet::Place(number))
            }
            _ => true,
        });
        let mut lines = Vec::new();
        for count in (1..=AMOUNTS).rev() {
            let rows: Vec<_> = bets.iter().map(|&bet| self.amounts_of(bet, count)).collect();
            lines = columns(&rows, count as usize + 1);
            if lines.iter().all(|line| line.len() <= WIDTH - 4) {
                break;
            }
        }
        lines.push(
            "A buy's win is after its commission. See below for which numbers are dear.".to_owned(),
        );
        lines
    }

    fn amounts_of(&self, bet: Bet, count: u32) -> Vec<String> {
        let terms = self.table.payouts(bet);
        let mut row = vec![self.family(bet).name];
        for index in 0..count {
            let stake = self.least(bet) + terms.step().times(index);
            if let Some(wins) =
                payout(terms, stake).filter(|_| stake <= self.rules().maximum_on(bet))
            {
                row.push(format!("{}>{}", stake.brief(), wins.brief()));
            }
        }
        row
    }

    fn odds(&self) -> Vec<String> {
        let has_dont = self.rules().offers(Bet::DontPass);
        let mut titles = vec!["Point", "Pays", "Units of", "Take up to", "Wins"];
        if has_dont {
            titles.extend(["Don't: lay up to", "Wins"]);
        }
        let mut rows = vec![owned(&titles)];
        for point in self.low_numbers() {
            let terms = self.table.payouts(Bet::ComeOdds(point));
            let mut row = vec![
                format!("{point}/{}", 14 - point.total()),
                price(terms).unwrap_or_default(),
                terms.step().brief(),
            ];
            for flat in [Bet::Pass, Bet::DontPass] {
                row.extend(self.full_odds(flat, point).into_iter().flatten().map(Money::brief));
            }
            rows.push(row);
        }
        columns(&rows, 2)
    }

    /// The most odds behind the minimum, and what they win.
    fn full_odds(&self, flat: Bet, point: Point) -> Option<[Money; 2]> {
        let mut table = example_table(*self.rules(), None);
        table.bet(flat, self.rules().minimum).ok()?;
        table.roll(roll_of(point.total()));
        let most = table.full_odds(flat.odds()?)?;
        Some([most, payout(table.payouts(flat.odds()?), most)?])
    }

    fn bad_bets(&self) -> Vec<String> {
        let mut bets = vec![Bet::Field, Bet::AnySeven, Bet::AnyCraps, Bet::Eleven, Bet::Twelve];
        bets.extend([
            Bet::Horn,
            Bet::Big(Point::Six),
            Bet::Hard(Point::Six),
            Bet::Hard(Point::Four),
        ]);
        bets.extend([Bet::Small, Bet::Fire, Bet::Pass]);
        bets.extend(self.low_numbers().map(Bet::Place));
        let mut families = self.families(bets);
        families.retain(|family| family.edge >= BAD_EDGE);
        let cell = |family: &Family| format!("{:<11}{:>7}", family.name, percent(family.edge));
        let cells: Vec<_> = families.iter().rev().map(cell).collect();
        cells.chunks(3).map(|row| row.join("       ")).collect()
    }

    fn sayings(&self) -> Vec<String> {
        let six = self.least(Bet::Place(Point::Six)).brief();
        let place_both = format!("\"Six and eight, {six} each\"");
        let rows = [
            ["\"Change, please\"", "Cash on the felt, between rolls"],
            [&place_both, "Chips in the come area; the dealer places them"],
            ["\"Odds on my nine\"", "For a come bet; set line odds down yourself"],
            ["\"Same bet\", \"Press it\"", "After a win: take it, or double the bet"],
            ["\"Take me down\"", "Your place bets come back"],
            ["\"Colour me up\"", "Larger chips, as you leave"],
        ];
        let mut lines = columns(&rows.map(|row| owned(&row)), 2);
        lines.push(
            "Throw with one hand, to the far wall. No number is due; no system wins.".to_owned(),
        );
        lines
    }
}
