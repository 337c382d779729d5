//! Makes questions by playing on the engine.

use super::question::{Question, Skill};
use crate::describe::bet::price;
use crate::describe::roll::settlement;
use crate::engine::{
    Bet, BetKind, Event, ExpectedValues, Generator, Money, Point, Ratio, Roll, Rules, Table,
    Verdict,
};
use crate::learn::figures::{payout, percent, roll_of, usual_edge, winning_rolls};
use crate::text::counted;

const INSIDE: [Point; 2] = [Point::Six, Point::Eight];
const OUTSIDE: [Point; 2] = [Point::Four, Point::Ten];

/// Two edges must differ by this factor to be worth telling apart.
const CLEAR_DIFFERENCE: f64 = 1.3;

pub(super) struct Maker<'a> {
    pub(super) values: &'a ExpectedValues,
    pub(super) generator: &'a mut Generator,
}

impl Maker<'_> {
    /// Gives `None` if the table refuses what was drawn, or if it makes a poor question.
    pub(super) fn question(&mut self, skill: Skill) -> Option<Question> {
        match skill {
            Skill::Payout => self.payout(),
            Skill::Amount => self.amount(),
            Skill::Odds => self.odds(),
            Skill::Roll => self.roll(),
            Skill::Cheaper => self.cheaper(),
        }
    }

    fn payout(&mut self) -> Option<Question> {
        let number = self.number();
        let inside = self.pick(&INSIDE);
        let outside = self.pick(&OUTSIDE);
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
        let name = format!("{} {}", stake.brief(), whereabouts(bet, table.point()?));
        // The prices of the odds and the place bets are the ones to know by heart.
        let ending = match bet {
            Bet::Odds | Bet::DontOdds => " Leave the line bet out.".to_owned(),
            Bet::Place(_) => String::new(),
            _ => format!(" Here that pays {odds}{}.", table.payouts(bet).commission_note()),
        };
        Some(Question {
            skill: Skill::Payout,
            text: format!("If {thrown} rolls, what does {name} win?{ending}"),
            choices: Vec::new(),
            answer: table.rules().winnings(bet, stake, odds).brief(),
            working: in_units(table.rules(), bet, stake, odds),
            lit: vec![bet],
            roll: Some(roll),
            table,
        })
    }

    fn amount(&mut self) -> Option<Question> {
        let number = self.number();
        let inside = self.pick(&INSIDE);
        let bet = self.pick(&[
            Bet::Place(inside),
            Bet::Place(inside),
            Bet::Place(number),
            Bet::Odds,
            Bet::DontOdds,
        ]);
        let table = self.table_with_point(bet.flat())?;
        let payouts = table.payouts(bet);
        // People think in fives, which suits every bet but those that this question is about.
        let step = if payouts.step() == Money::dollars(5) { 3 } else { 5 };
        let wish = table.rules().minimum + Money::dollars(step).times(self.generator.below(10));
        let right = payouts.even_from(wish);
        if right == wish || table.clone().bet(bet, right).is_err() {
            return None;
        }
        let name = whereabouts(bet, table.point()?);
        let unit = payouts.step();
        Some(Question {
            skill: Skill::Amount,
            text: format!(
                "You want about {} {name}. What is the next amount up that pays in whole dollars?",
                wish.brief()
            ),
            choices: Vec::new(),
            answer: right.brief(),
            working: format!(
                "It pays {}, so it goes in units of {}. {} is {}, and pays {}.",
                price(payouts)?,
                unit.brief(),
                right.brief(),
                counted((right.cents() / unit.cents()) as u64, "unit"),
                payout(payouts, right)?.brief()
            ),
            lit: vec![bet],
            roll: None,
            table,
        })
    }

    fn odds(&mut self) -> Option<Question> {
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
            choices: Vec::new(),
            answer: limit.brief(),
            working,
            lit: vec![flat, odds],
            roll: None,
            table,
        })
    }

    fn roll(&mut self) -> Option<Question> {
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
            choices: nets.into_iter().map(result).collect(),
            answer: result(net),
            working: what_happens(&table, roll),
            lit: table.bets().map(|(bet, _)| bet).collect(),
            roll: Some(roll),
            table,
        })
    }

    fn cheaper(&mut self) -> Option<Question> {
        let number = self.number();
        let inside = self.pick(&INSIDE);
        let outside = self.pick(&OUTSIDE);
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
            edges.push(usual_edge(self.values, bet));
        }
        let right = usize::from(edges[1] < edges[0]);
        if edges[1 - right] < edges[right] * CLEAR_DIFFERENCE || bets[0] == bets[1] {
            return None;
        }
        let describe = |index: usize| {
            let payouts = table.payouts(bets[index]);
            let pays = price(payouts)
                .map_or(String::new(), |price| format!(" ({price}{})", payouts.commission_note()));
            format!("{} of {}{pays}", percent(edges[index]), bets[index].label())
        };
        Some(Question {
            skill: Skill::Cheaper,
            text: "Which of these two costs you less, for each dollar bet?".to_owned(),
            choices: bets.map(Bet::label).to_vec(),
            answer: bets[right].label(),
            working: format!("The house keeps {}, and {}.", describe(right), describe(1 - right)),
            lit: bets.to_vec(),
            roll: None,
            table,
        })
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.generator.below(items.len() as u32) as usize]
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.generator.below(last as u32 + 1) as usize);
        }
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.generator.below(count) == 0
    }

    fn number(&mut self) -> Point {
        self.pick(self.values.rules().points())
    }

    /// The line bet, if one is given, is made before the point is set.
    fn table_with_point(&mut self, line: Option<Bet>) -> Option<Table> {
        let rules = *self.values.rules();
        let mut table = Table::new(rules, rules.minimum.max(rules.prop_minimum).times(200));
        if let Some(line) = line {
            self.make(&mut table, line)?;
        }
        table.roll(roll_of(self.number().total()));
        Some(table)
    }

    /// Makes a line bet and two or three more. Sometimes the point has just been made.
    fn game_in_progress(&mut self) -> Option<Table> {
        let line = self.pick(&[Bet::Pass, Bet::Pass, Bet::Pass, Bet::DontPass]);
        let mut table = self.table_with_point(Some(line))?;
        if self.one_in(3) {
            self.make(&mut table, Bet::Come)?;
            table.roll(roll_of(self.number().total()));
        }
        let inside = self.pick(&INSIDE);
        self.make(&mut table, Bet::Place(inside))?;
        if let Some(point) = table.point()
            && self.one_in(4)
        {
            table.roll(roll_of(point.total()));
        }
        let last = match table.point() {
            Some(_) => self.pick(&[line.odds()?, line.odds()?, Bet::Come, Bet::Field]),
            None => line,
        };
        self.make(&mut table, last)?;
        Some(table)
    }

    /// Bets a few units that pay evenly.
    fn make(&mut self, table: &mut Table, bet: Bet) -> Option<Money> {
        let payouts = table.payouts(bet);
        let unit = payouts.step().max(Money::dollars(5)).round_up(payouts.step());
        let more = if bet.is_line() && bet.kind() != BetKind::Odds { 4 } else { 6 };
        let stake =
            payouts.even_from(table.rules().minimum) + unit.times(self.generator.below(more));
        table.bet(bet, stake).ok().map(|()| stake)
    }
}

/// Works a payout out as a dealer does: in units, with any commission taken at the end.
fn in_units(rules: &Rules, bet: Bet, stake: Money, odds: Ratio) -> String {
    let (wins, to) = odds.sides();
    let count = stake.cents() / Money::dollars(to.into()).cents();
    let gross = Money::from_cents(Money::dollars(wins.into()).cents() * count);
    let paid = rules.winnings(bet, stake, odds);
    let (stake, total) = (stake.brief(), gross.brief());
    let sum = match to {
        1 => format!("It pays {odds}, and {wins} times {stake} is {total}."),
        _ => {
            let units = counted(count as u64, "unit");
            format!("At {odds}, {stake} is {units} of ${to}, and each pays ${wins}: {total}.")
        }
    };
    match gross - paid {
        Money::ZERO => sum,
        commission => format!("{sum} Less {} commission, {}.", commission.brief(), paid.brief()),
    }
}

/// Names a bet after its amount. Odds must say which side they are on, since the prices differ.
fn whereabouts(bet: Bet, point: Point) -> String {
    match bet {
        Bet::Odds => format!("in odds on the {point}"),
        Bet::DontOdds => format!("laid in odds against the {point}"),
        _ => format!("on {}", bet.label()),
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

/// Goes through the bets in the order that a dealer settles them.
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
