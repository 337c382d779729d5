//! The question of each skill, with its answer and its working. `None` asks for another try.

use super::make::Maker;
use super::{Question, Skill, Solution};
use crate::describe::bet::price;
use crate::describe::roll::settlement;
use crate::engine::{Bet, Event, Money, Point, Roll, Table, Verdict};
use crate::learn::dealer::{self, units};
use crate::learn::figures::{payout, percent, roll_of, usual_edge, winning_rolls};

/// Two edges must differ by this factor to be worth telling apart.
const CLEAR_DIFFERENCE: f64 = 1.3;

impl Maker<'_> {
    pub(super) fn payout(&mut self) -> Option<Question> {
        let number = self.number();
        let inside = self.pick(&[Point::Six, Point::Eight]);
        let outside = self.pick(&[Point::Four, Point::Ten]);
        let bet = self.pick(&[
            Bet::Place(number),
            Bet::Place(number),
            Bet::Place(inside),
            Bet::Odds,
            Bet::Odds,
            Bet::Odds,
            Bet::DontOdds,
            Bet::Buy(outside),
            Bet::Field,
            Bet::Hard(inside),
        ]);
        let mut table = self.table_with_point(bet.flat())?;
        let stake = self.make(&mut table, bet)?;
        let winners: Vec<Roll> = winning_rolls(table.payouts(bet)).collect();
        let roll = self.pick(&winners);
        let Verdict::Win(odds) = table.payouts(bet).on(roll) else {
            return None;
        };
        let thrown =
            if bet.depends_on_faces() { roll.to_string() } else { roll.total().to_string() };
        let amount = stake.brief();
        // The prices of the line, the odds and the place bets are the ones to know by heart.
        let sign = match bet {
            Bet::Place(_) => String::new(),
            _ => format!(" Here that pays {odds}{}.", table.payouts(bet).commission_note()),
        };
        let text = match (bet.flat(), table.point()) {
            (Some(_), Some(point)) => {
                format!(
                    "The point is {point}. If {thrown} rolls, what do the {amount} odds alone win?"
                )
            }
            _ => format!("If {thrown} rolls, what does {amount} on {} win?{sign}", bet.label()),
        };
        Some(Question {
            skill: Skill::Payout,
            text,
            solution: Solution::Amount(table.rules().winnings(bet, stake, odds)),
            working: dealer::working(table.rules(), bet, stake, odds),
            lit: vec![bet],
            roll: Some(roll),
            table,
        })
    }

    pub(super) fn amount(&mut self) -> Option<Question> {
        let number = self.number();
        let inside = self.pick(&[Point::Six, Point::Eight]);
        let bet = self.pick(&[
            Bet::Place(inside),
            Bet::Place(inside),
            Bet::Place(number),
            Bet::Odds,
            Bet::DontOdds,
        ]);
        let table = self.table_with_point(bet.flat())?;
        let terms = table.payouts(bet);
        // People think in fives, which suits every bet but those that this question is about.
        let step = if terms.step() == Money::dollars(5) { 3 } else { 5 };
        let wish = table.rules().minimum + Money::dollars(step).times(self.generator.below(10));
        let right = terms.even_from(wish);
        if right == wish || table.clone().bet(bet, right).is_err() {
            return None;
        }
        let name = match (bet, table.point()?) {
            (Bet::Odds, point) => format!("in odds on the {point}"),
            (Bet::DontOdds, point) => format!("laid in odds against the {point}"),
            _ => format!("on {}", bet.label()),
        };
        let unit = terms.step();
        Some(Question {
            skill: Skill::Amount,
            text: format!(
                "You want about {} {name}. What is the next amount up that pays in whole dollars?",
                wish.brief()
            ),
            solution: Solution::Amount(right),
            working: format!(
                "It pays {}, so it goes in units of {}. {} is {}, and pays {}.",
                price(terms)?,
                unit.brief(),
                right.brief(),
                units(right.cents() / unit.cents()),
                payout(terms, right)?.brief()
            ),
            lit: vec![bet],
            roll: None,
            table,
        })
    }

    pub(super) fn odds(&mut self) -> Option<Question> {
        let flat = self.pick(&[Bet::Pass, Bet::Pass, Bet::Pass, Bet::DontPass]);
        let odds = flat.odds()?;
        let table = self.table_with_point(Some(flat))?;
        let rules = table.rules();
        let (point, limit) = table.odds_limit(odds)?;
        // With cents in it, the limit and the most that a dealer takes are two answers.
        if table.full_odds(odds) != Some(limit) {
            return None;
        }
        let stake = table.stake(flat);
        let multiple = rules.odds.on(point);
        let taken = multiple.of(stake).brief();
        let allowed =
            format!("On the {point} this table allows {multiple} times your {}", stake.brief());
        let verb = if flat.is_dont() { "lay" } else { "take" };
        let working = if flat.is_dont() {
            let price = price(table.payouts(odds))?;
            let laid = limit.brief();
            format!("{allowed}, so you may lay to win {taken}. At {price} that takes {laid}.")
        } else {
            format!("{allowed}: {taken}.")
        };
        Some(Question {
            skill: Skill::Odds,
            text: format!(
                "You have {} on {}, and the point is {point}. \
                 At {} odds, what is the most that you may {verb}?",
                stake.brief(),
                flat.label(),
                rules.odds_sign()
            ),
            solution: Solution::Amount(limit),
            working,
            lit: vec![flat, odds],
            roll: None,
            table,
        })
    }

    pub(super) fn roll(&mut self) -> Option<Question> {
        let table = self.game_in_progress()?;
        let mut totals = vec![7, 7, self.generator.roll().total()];
        totals.extend(table.bets().filter_map(|(bet, _)| bet.number()).map(Point::total));
        totals.extend(table.point().map(Point::total));
        let roll = roll_of(self.pick(&totals));
        let net = table.preview(roll);

        // The wrong answers are what other rolls would do, or else the usual slips.
        let mut others: Vec<Money> = (2..=12).map(|total| table.preview(roll_of(total))).collect();
        self.shuffle(&mut others);
        let mut nets = vec![net];
        for other in [-table.on_table()].into_iter().chain(others).chain([-net, table.on_table()]) {
            if nets.len() < 4 && !nets.contains(&other) {
                nets.push(other);
            }
        }
        nets.sort_unstable();
        let puck = table
            .point()
            .map_or("The puck is OFF".to_owned(), |point| format!("The point is {point}"));
        Some(Question {
            skill: Skill::Roll,
            text: format!(
                "{puck}. What does {} do to these bets, all told?",
                with_article(roll.total())
            ),
            solution: Solution::Choice {
                right: nets.iter().position(|&other| other == net)?,
                choices: nets.into_iter().map(result).collect(),
            },
            working: what_happens(&table, roll),
            lit: table.bets().map(|(bet, _)| bet).collect(),
            roll: Some(roll),
            table,
        })
    }

    pub(super) fn cheaper(&mut self) -> Option<Question> {
        let number = self.number();
        let inside = self.pick(&[Point::Six, Point::Eight]);
        let outside = self.pick(&[Point::Four, Point::Ten]);
        let others =
            [Bet::Come, Bet::Field, Bet::AnySeven, Bet::AnyCraps, Bet::Eleven, Bet::Place(number)];
        let [first, second] = [self.pick(&others), self.pick(&others)];
        let mut bets = self.pick(&[
            [Bet::Place(inside), Bet::Big(inside)],
            [Bet::Place(inside), Bet::Hard(inside)],
            [Bet::Place(outside), Bet::Buy(outside)],
            [Bet::Place(inside), first],
            [first, second],
            [first, second],
        ]);
        self.shuffle(&mut bets);
        let mut table = self.table_with_point(None)?;
        let mut edges = Vec::new();
        for bet in bets {
            let stake = table.payouts(bet).even_from(table.rules().minimum);
            table.bet(bet, stake).ok()?;
            edges.push(usual_edge(self.prices, bet));
        }
        let right = usize::from(edges[1] < edges[0]);
        if edges[1 - right] < edges[right] * CLEAR_DIFFERENCE || bets[0] == bets[1] {
            return None;
        }
        let describe = |index: usize| {
            let terms = table.payouts(bets[index]);
            let pays = price(terms)
                .map_or(String::new(), |price| format!(" ({price}{})", terms.commission_note()));
            format!("{} of {}{pays}", percent(edges[index]), bets[index].label())
        };
        Some(Question {
            skill: Skill::Cheaper,
            text: "Which of these two costs you less, for each dollar bet?".to_owned(),
            solution: Solution::Choice { choices: bets.map(Bet::label).to_vec(), right },
            working: format!("The house keeps {}, and {}.", describe(right), describe(1 - right)),
            lit: bets.to_vec(),
            roll: None,
            table,
        })
    }
}

fn with_article(total: u8) -> String {
    format!("{} {total}", if matches!(total, 8 | 11) { "an" } else { "a" })
}

fn result(net: Money) -> String {
    match net.cents().signum() {
        1 => format!("Win {}", net.brief()),
        -1 => format!("Lose {}", net.abs().brief()),
        _ => "Even".to_owned(),
    }
}

/// Bet by bet, as a dealer settles them.
fn what_happens(table: &Table, roll: Roll) -> String {
    let mut phrases = Vec::new();
    for event in table.clone().roll(roll) {
        phrases.extend(match event {
            Event::Won { bet, winnings, .. } => {
                Some(format!("{} won {}", bet.label(), winnings.brief()))
            }
            _ => settlement(event, Money::brief),
        });
    }
    let resting = table.bets().filter(|&(bet, _)| !table.is_working(bet));
    phrases.extend(resting.map(|(bet, _)| format!("{} is off for the come-out", bet.label())));
    if phrases.is_empty() {
        return format!("None of these bets is decided by {}.", with_article(roll.total()));
    }
    phrases.join("; ") + "."
}
