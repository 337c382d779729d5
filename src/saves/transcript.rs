//! A sitting as the text of a hand file.
//!
//! It is told only how the table stands and what rolled, and writes the difference between two
//! tables as calls. So keys, typed calls, undo, standing orders and strategies need no code here.

use jiff::Timestamp;

use crate::engine::{Bet, Call, Money, Order, Point, Roll, Shooter, Table, Totals};
use crate::files::hand::{command, rule_lines};
use crate::files::house;
use crate::language;
use crate::player::DiceOrigin;
use crate::text::local_time;

#[derive(Debug)]
pub(super) struct Transcript {
    pub(super) text: String,
    /// A sitting is kept only once a bet has moved or the dice have rolled.
    pub(super) has_play: bool,
    pub(super) rolls: u64,
    /// A replay of the text ends on this table.
    pub(super) table: Table,
    /// A comment marks each change of dice.
    dice: DiceOrigin,
}

impl Transcript {
    pub(super) fn new(table: &Table, now: Timestamp) -> Self {
        let rules = table.rules();
        let mut lines = vec![format!("# {}, {} rules", local_time(now), house::name(rules))];
        lines.extend(rule_lines(rules));
        lines.push(format!("bankroll {}", exact_amount(table.balance())));
        if *table != Table::new(*rules, table.balance()) {
            lines.push(resume_line(table));
        }
        let text = lines.join("\n") + "\n";
        Self { text, has_play: false, rolls: 0, table: table.clone(), dice: DiceOrigin::Fair }
    }

    /// Writes what leads to this table, which has the same rules and has seen no further roll.
    pub(super) fn move_to(&mut self, table: &Table) {
        if *table == self.table {
            return;
        }
        let bought = table.balance() - self.table.balance();
        if bought > Money::ZERO {
            self.write(format!("rebuy {}", exact_amount(bought)));
            self.table.buy_in(bought);
        }
        let calls = calls_between(&self.table, table);
        self.has_play |= !calls.is_empty() || !bought.is_zero();
        // No call can take down a contract bet, as an undo can, or move the puck.
        if after_calls(&self.table, &calls).as_ref() == Some(table) {
            calls.into_iter().for_each(|call| self.write(call));
        } else {
            self.write(resume_line(table));
        }
        self.table = table.clone();
    }

    pub(super) fn roll(&mut self, roll: Roll, dice: DiceOrigin) {
        if dice != self.dice {
            self.write(format!("# {}", dice.label()));
            self.dice = dice;
        }
        self.write(format!("roll {roll}"));
        self.table.roll(roll);
        self.rolls += 1;
        self.has_play = true;
    }

    /// Removes the last roll, and all that follows it.
    pub(super) fn take_back_roll(&mut self, before: &Table) {
        if let Some(line_end) = self.text.rfind("\nroll ") {
            self.text.truncate(line_end + 1);
            self.rolls -= 1;
            self.table = before.clone();
        }
    }

    fn write(&mut self, line: String) {
        self.text += &line;
        self.text.push('\n');
    }
}

/// What comes down goes first, odds before their flat bet, so that it pays for what goes up.
fn calls_between(before: &Table, after: &Table) -> Vec<String> {
    let mut decreases = Vec::new();
    let mut increases = Vec::new();
    let mut calls = Vec::new();
    for bet in before.layout().up().or(after.layout().up()).iter() {
        let change = after.stake(bet) - before.stake(bet);
        if !after.is_up(bet) {
            decreases.push(command(bet, Order::Down));
        } else if change < Money::ZERO {
            decreases.push(command(bet, Order::Reduce(-change)));
        } else if change > Money::ZERO {
            increases.push(command(bet.made_as(), Order::Add(change)));
        }
        if after.is_up(bet) && after.call_on(bet) != before.call_on(bet) {
            calls.push(command(bet, Order::Call(after.call_on(bet))));
        }
    }
    decreases.reverse();
    [decreases, increases, calls].concat()
}

/// Reads the calls back as a replay will.
fn after_calls(table: &Table, calls: &[String]) -> Option<Table> {
    let mut table = table.clone();
    for action in language::actions(&calls.join("; ")).ok()? {
        action.carry_out(&mut table, &[]).ok()?;
    }
    Some(table)
}

fn resume_line(table: &Table) -> String {
    let mut parts = vec![shooter_phrase(table.point(), table.shooter())];
    parts.extend(table.bets().map(|(bet, stake)| standing_bet(bet, stake, table.call_on(bet))));
    parts.extend(totals_phrase("points made", table.progress().points_made));
    parts.extend(totals_phrase("totals rolled", table.progress().totals_rolled));
    format!("resume {}", parts.join(", "))
}

fn shooter_phrase(point: Option<Point>, shooter: Shooter) -> String {
    match (point, shooter) {
        (Some(point), _) => format!("point {point}"),
        (None, Shooter::New) => "new shooter".to_owned(),
        (None, Shooter::AfterSeven) => "after a seven".to_owned(),
        (None, Shooter::Rolling) => "mid-hand".to_owned(),
    }
}

fn standing_bet(bet: Bet, stake: Money, call: Call) -> String {
    match call {
        Call::Auto => format!("{bet} {}", stake.brief()),
        _ => format!("{bet} {} {}", stake.brief(), call.word()),
    }
}

fn totals_phrase(name: &str, totals: Totals) -> Option<String> {
    let totals: Vec<_> = totals.iter().map(|total| total.to_string()).collect();
    (!totals.is_empty()).then(|| format!("{name} {}", totals.join(" ")))
}

/// A player can win more than can be written in dollars.
fn exact_amount(amount: Money) -> String {
    if amount > Money::MAX_TYPED { format!("{} cents", amount.cents()) } else { amount.brief() }
}
