//! Cards to take to a real table: a page about the table, and a pocket card for one plan.

use super::advice;
use super::figures::{
    example_table, hourly_cost_of, is_good, payout, percent, roll_of, totals, usual_edge,
    winning_rolls,
};
use crate::describe::bet::price;
use crate::engine::{Bet, ExpectedValues, Money, Payouts, Point, Roll, Rules, Verdict};
use crate::files::house;
use crate::plan::{Move, Plan, Way, precise};
use crate::sim::report::hours;
use crate::strategy::ROLLS_AN_HOUR;
use crate::text::columns;

/// This leaves room for an indent or a border in 80 columns.
const WIDTH: usize = 76;

/// Bets with at least this edge, in percent, are listed as ones to avoid.
const MIN_BAD_EDGE: f64 = 2.5;

const MAX_AMOUNTS: u32 = 6;

#[derive(Clone)]
pub(crate) struct Section {
    pub(crate) title: String,
    pub(crate) lines: Vec<String>,
}

pub(crate) fn for_table(rules: Rules) -> Vec<Section> {
    let values = &ExpectedValues::new(rules);
    let good = format!("Good bets, and their cost at {ROLLS_AN_HOUR} rolls an hour");
    vec![
        section(format!("CRAPS: the {} table", house::name(&rules)), vec![sign(&rules)]),
        what_wins(&rules, &[Bet::Pass, Bet::DontPass]),
        section(
            "Odds cost nothing on average, and make the swings larger",
            table(advice::by_bankroll(rules)),
        ),
        section(format!("The limit on odds behind {}", rules.minimum.brief()), odds_limits(rules)),
        section(good, good_bets(values)),
        section("Right amounts from the minimum up, as bet>win", right_amounts(values)),
        section("Avoid", bad_bets(values)),
        section("What to say", sayings(&rules)),
    ]
}

/// As [`lines`], it fits 80 columns by 20 rows.
pub(crate) fn for_plan(plan: &Plan) -> Vec<Section> {
    match plan {
        Plan::Last(lasting) => {
            let mut answer = plan.sentences();
            let night = lasting.night;
            let (cash, length) = (night.bankroll.brief(), hours(night.hours));
            let way = lasting.recommended.unwrap_or(Way::LineAlone);
            if lasting.recommended.is_some() {
                // What to bet is said below, in amounts.
                answer.remove(0);
            }
            vec![
                section(format!("{cash} for {length}. {}", sign(&night.rules)), answer),
                section("What to bet", line_and_odds(way, night.rules)),
                what_wins(&night.rules, &[Bet::Pass]),
                when_to_leave(&format!("After {length}"), &night.rules),
            ]
        }
        Plan::Reach { question, goal, play } => {
            let (rules, cash, goal) = (&question.rules, question.bankroll.brief(), goal.brief());
            let [long, short] = &play.digests;
            let (digest, mut moves) = match in_two_blocks(move_table(&long.moves, rules)) {
                Some(blocks) => (long, blocks),
                None => (short, move_table(&short.moves, rules)),
            };
            moves.push("Between rows, follow the lower one.".to_owned());
            let answer = vec![format!(
                "With these few moves your chance is {}, and with the whole plan {}. \
                 Otherwise you lose it all.",
                precise(digest.chance),
                precise(play.chance())
            )];
            vec![
                section(format!("{cash} to {goal}. {}", sign(rules)), answer),
                section("What to bet at each come-out, and the odds on each point", moves),
                what_wins(rules, &[Bet::Pass, Bet::DontPass]),
                when_to_leave(&format!("With {goal} or more"), rules),
            ]
        }
    }
}

/// Sets a card out as plain text.
pub(crate) fn lines(sections: &[Section]) -> Vec<String> {
    let mut lines = Vec::new();
    for section in sections {
        lines.extend([String::new(), section.title.clone()]);
        lines.extend(section.lines.iter().map(|line| format!("  {line}")));
    }
    lines.split_off(1)
}

fn section(title: impl Into<String>, lines: Vec<String>) -> Section {
    let wrapped = lines.iter().flat_map(|line| textwrap::wrap(line, WIDTH));
    Section { title: title.into(), lines: wrapped.map(String::from).collect() }
}

/// Aligns the first two columns to the left, and the figures after them to the right.
fn table<Row: IntoIterator<Item: ToString>>(rows: impl IntoIterator<Item = Row>) -> Vec<String> {
    columns(&rows.into_iter().map(cells).collect::<Vec<_>>(), 2)
}

fn cells(row: impl IntoIterator<Item: ToString>) -> Vec<String> {
    row.into_iter().map(|cell| cell.to_string()).collect()
}

fn sign(rules: &Rules) -> String {
    let maximum = rules.maximum.map_or(String::new(), |most| format!(", {} maximum", most.brief()));
    format!("{} minimum{maximum}, {} odds.", rules.minimum.brief(), rules.odds_sign())
}

fn what_wins(rules: &Rules, bets: &[Bet]) -> Section {
    let row = |&bet: &Bet| {
        let payouts = Payouts { bet, point: None, rules };
        let on = |verdict| totals(Roll::all().filter(|&roll| payouts.on(roll) == verdict));
        let wins = totals(winning_rolls(payouts));
        let endings = [(wins, "wins"), (on(Verdict::Lose), "loses"), (on(Verdict::Push), "ties")];
        let possible = endings.iter().filter(|(totals, _)| !totals.is_empty());
        let first: Vec<_> = possible.map(|(totals, verb)| format!("{totals} {verb}")).collect();
        if bet.is_dont() {
            cells(["Don't", &first.join("; "), "then 7 wins; the point loses"])
        } else {
            cells(["Pass", &first.join("; "), "then the point wins; 7 loses"])
        }
    };
    let rows: Vec<_> = bets.iter().filter(|&&bet| rules.offers(bet)).map(row).collect();
    section("What wins on the line: on the come-out, and then with a point", columns(&rows, 3))
}

fn when_to_leave(when: &str, rules: &Rules) -> Section {
    let minimum = rules.minimum.brief();
    section("When to leave", vec![format!("{when}, or with under {minimum}. Never buy in again.")])
}

fn line_and_odds(way: Way, rules: Rules) -> Vec<String> {
    let bet = format!("{} on the pass line at each come-out", rules.minimum.brief());
    let swings = "Odds cost nothing on average, and make the swings larger.".to_owned();
    if way == Way::LineAlone {
        return vec![format!("{bet}, and nothing else."), swings];
    }
    let odds = |point| advice::odds_taken(way, rules, point).brief();
    let parts = low_numbers(&rules).map(|point| format!("{} on {}", odds(point), with_twin(point)));
    vec![format!("{bet}, with these odds:"), parts.collect::<Vec<_>>().join(", "), swings]
}

fn move_table(moves: &[Move], rules: &Rules) -> Vec<String> {
    let mut headings = cells(["Cash", "Bet"]);
    headings.extend(low_numbers(rules).map(with_twin));
    table([headings].into_iter().chain(moves.iter().map(|next| move_row(next, rules))))
}

/// Sets the second half of a table beside the first, if there is room.
fn in_two_blocks(mut lines: Vec<String>) -> Option<Vec<String>> {
    const GAP: &str = "  |  ";
    if 2 * lines[0].len() + GAP.len() > WIDTH {
        return None;
    }
    let mut right = vec![lines[0].clone()];
    right.extend(lines.split_off(lines.len() / 2 + 1));
    lines.iter_mut().zip(right).for_each(|(left, right)| *left += &format!("{GAP}{right}"));
    Some(lines)
}

fn move_row(Move { cash, bet, amount, odds }: &Move, rules: &Rules) -> Vec<String> {
    let side = if bet.is_dont() { "Don't" } else { "Pass" };
    let mut row = vec![cash.brief(), format!("{side} {}", amount.brief())];
    let odds_on = |point| odds.iter().find(|(other, _)| *other == point);
    row.extend(low_numbers(rules).filter_map(odds_on).map(|(_, stake)| stake.brief()));
    row
}

/// Each number stands for its twin on the other side of the 7 as well.
fn low_numbers(rules: &Rules) -> impl Iterator<Item = Point> {
    rules.points().iter().rev().copied().filter(|number| number.total() < 7)
}

fn with_twin(number: Point) -> String {
    format!("{number}/{}", 14 - number.total())
}

fn name(bet: Bet) -> String {
    match (bet, bet.number()) {
        (Bet::Pass, _) => "Pass, Come".to_owned(),
        (Bet::DontPass, _) => "Don't Pass, Don't Come".to_owned(),
        (_, Some(number)) => format!("{}/{}", bet.label(), 14 - number.total()),
        (_, None) => bet.label(),
    }
}

fn payouts(bet: Bet, rules: &Rules) -> Payouts<'_> {
    Payouts { bet, point: Some(Point::Four), rules }
}

fn least_stake(bet: Bet, rules: &Rules) -> Money {
    payouts(bet, rules).even_from(rules.minimum)
}

fn number_bets(rules: &Rules) -> impl Iterator<Item = Bet> {
    low_numbers(rules).flat_map(|number| [Bet::Place(number), Bet::Buy(number)])
}

/// Keeps the bets that the table takes, each with its cost an hour, from the lowest edge up.
fn by_edge(values: &ExpectedValues, bets: impl Iterator<Item = Bet>) -> Vec<(Bet, Money)> {
    let cost = |bet| Some((bet, hourly_cost_of(values, bet, least_stake(bet, values.rules()))?));
    let mut bets: Vec<_> = bets.filter_map(cost).collect();
    bets.sort_by(|first, second| {
        usual_edge(values, first.0).total_cmp(&usual_edge(values, second.0))
    });
    bets
}

fn good_bets(values: &ExpectedValues) -> Vec<String> {
    let rules = values.rules();
    let mut rows = vec![cells(["Bet", "Pays", "Edge", "Stake", "An hour"])];
    let bets = [Bet::Pass, Bet::DontPass].into_iter().chain(number_bets(rules));
    for (bet, hourly) in by_edge(values, bets.filter(|&bet| is_good(values, bet))) {
        let payouts = payouts(bet, rules);
        let pays = price(payouts).unwrap_or_default() + &payouts.commission_note();
        let (edge, stake) = (percent(usual_edge(values, bet)), least_stake(bet, rules).brief());
        rows.push(vec![name(bet), pays, edge, stake, hourly.to_string()]);
    }
    table(rows)
}

/// Lists every place bet, and the buys that beat them.
fn right_amounts(values: &ExpectedValues) -> Vec<String> {
    let rules = values.rules();
    let is_listed = |bet: &Bet| match *bet {
        Bet::Buy(number) => usual_edge(values, *bet) < usual_edge(values, Bet::Place(number)),
        _ => true,
    };
    let row = |bet, count| {
        let payouts = payouts(bet, rules);
        let stakes = (0..count).map(|index| least_stake(bet, rules) + payouts.step().times(index));
        let cell =
            |stake: Money| Some(format!("{}>{}", stake.brief(), payout(payouts, stake)?.brief()));
        let amounts = stakes.filter(|&stake| stake <= rules.maximum_on(bet)).filter_map(cell);
        [name(bet)].into_iter().chain(amounts).collect()
    };
    let mut lines = Vec::new();
    for count in (1..=MAX_AMOUNTS).rev() {
        let rows: Vec<_> =
            number_bets(rules).filter(is_listed).map(|bet| row(bet, count)).collect();
        lines = columns(&rows, count as usize + 1);
        if lines.iter().all(|line| line.len() <= WIDTH) {
            break;
        }
    }
    lines.push("A buy's win is after its commission. The costly numbers are under Avoid.".into());
    lines
}

fn odds_limits(rules: Rules) -> Vec<String> {
    let mut rows = vec![cells(["Point", "Pays", "Units of", "Pass", "Wins"])];
    if rules.offers(Bet::DontPass) {
        rows[0].extend(cells(["Don't Pass", "Wins"]));
    }
    for point in low_numbers(&rules) {
        let payouts = payouts(Bet::ComeOdds(point), &rules);
        let mut row =
            vec![with_twin(point), price(payouts).unwrap_or_default(), payouts.step().brief()];
        for flat in [Bet::Pass, Bet::DontPass] {
            row.extend(full_odds(rules, flat, point).into_iter().flatten().map(Money::brief));
        }
        rows.push(row);
    }
    table(rows)
}

/// Gives the most odds behind the minimum, and what they win.
fn full_odds(rules: Rules, flat: Bet, point: Point) -> Option<[Money; 2]> {
    let mut table = example_table(rules, None);
    table.bet(flat, rules.minimum).ok()?;
    table.roll(roll_of(point.total()));
    let most = table.full_odds(flat.odds()?)?;
    Some([most, payout(table.payouts(flat.odds()?), most)?])
}

fn bad_bets(values: &ExpectedValues) -> Vec<String> {
    let mut bets = vec![Bet::Field, Bet::AnySeven, Bet::AnyCraps, Bet::Eleven, Bet::Twelve];
    bets.extend([Bet::Horn, Bet::Big(Point::Six), Bet::Hard(Point::Six), Bet::Hard(Point::Four)]);
    bets.extend([Bet::Small, Bet::Fire, Bet::Pass]);
    bets.extend(low_numbers(values.rules()).map(Bet::Place));
    bets.retain(|&bet| values.rules().offers(bet) && usual_edge(values, bet) >= MIN_BAD_EDGE);
    let cell = |(bet, _)| format!("{:<11}{:>7}", name(bet), percent(usual_edge(values, bet)));
    let cells: Vec<_> = by_edge(values, bets.into_iter()).into_iter().rev().map(cell).collect();
    cells.chunks(3).map(|row| row.join("       ")).collect()
}

fn sayings(rules: &Rules) -> Vec<String> {
    let six = least_stake(Bet::Place(Point::Six), rules).brief();
    let mut lines = table([
        ["\"Change, please\"", "Cash on the felt, between rolls"],
        [
            &format!("\"Six and eight, {six} each\""),
            "Chips in the come area; the dealer places them",
        ],
        ["\"Odds on my nine\"", "For a come bet; set line odds down yourself"],
        ["\"Same bet\", \"Press it\"", "After a win: take it, or double the bet"],
        ["\"Take me down\"", "Your place bets come back"],
        ["\"Colour me up\"", "Larger chips, as you leave"],
    ]);
    lines.push("Throw with one hand, to the far wall. No number is due; no system wins.".into());
    lines
}
