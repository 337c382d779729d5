//! Turns the bets on a table into the text of a strategy that always bets that way.

use crate::engine::{Bet, BetKind, Call, Money, Point, Table};

pub(crate) fn strategy_from_bets(table: &Table) -> String {
    let mut lines = vec!["# Always bet like this.".to_owned()];
    for (bet, stake) in table.bets() {
        match (bet.kind(), table.point()) {
            (BetKind::Come | BetKind::DontCome, _) => continue,
            (BetKind::Odds, _) if bet.number().is_some() => continue,
            (BetKind::Odds, Some(point)) => lines.extend(line_odds(table, bet, point)),
            _ => lines.push(format!("keep {bet} {}", dollars(stake))),
        }
        lines.extend(call(table, bet, &bet.to_string()));
    }
    for side in [Bet::Come, Bet::DontCome] {
        lines.extend(come_bets(table, side));
        lines.extend(come_odds(table, side));
    }
    lines.join("\n") + "\n"
}

/// Odds are kept in proportion, because their limit changes with the point.
fn line_odds(table: &Table, odds: Bet, point: Point) -> Vec<String> {
    let ratio = OddsRatio::of(table, odds);
    if ratio.gives(table, odds) {
        return vec![format!("keep {odds} {ratio}")];
    }
    vec![
        format!("if point is {point}: keep {odds} {}", dollars(table.stake(odds))),
        format!("else: keep {odds} {ratio}"),
    ]
}

/// Come bets land where the dice send them, so they are kept by their count.
fn come_bets(table: &Table, side: Bet) -> Vec<String> {
    let mut lines = Vec::new();
    let mut stakes = Vec::new();
    for bet in travelled(table, side) {
        // No roll can take a come bet to the point that is on.
        if bet.number() == table.point() {
            lines.push(format!("keep put point {}", dollars(table.stake(bet))));
        } else {
            stakes.push(table.stake(bet));
        }
    }
    if table.is_up(side) {
        stakes.push(table.stake(side));
    }
    let puts = lines.len();
    let are_equal = stakes.windows(2).all(|pair| pair[0] == pair[1]);
    for (index, &stake) in stakes.iter().enumerate() {
        // Equal stakes need only the last of these lines.
        let is_last = index + 1 == stakes.len();
        if are_equal && !is_last {
            continue;
        }
        let word = if lines.len() > puts { "else if" } else { "if" };
        let count = puts + index + 1;
        lines.push(format!("{word} {side} bets < {count}: keep {side} {}", dollars(stake)));
    }
    lines
}

/// The ratio of the first odds is kept on every number, except those where the table has another.
fn come_odds(table: &Table, side: Bet) -> Vec<String> {
    let spots: Vec<_> = travelled(table, side).filter_map(Bet::odds).collect();
    let up: Vec<_> = spots.iter().copied().filter(|&odds| table.is_up(odds)).collect();
    let Some(&first) = up.first() else {
        return Vec::new();
    };
    let usual = OddsRatio::of(table, first);
    let others: Vec<_> = spots.iter().copied().filter(|&odds| !usual.gives(table, odds)).collect();
    let each = format!("each {}", first.word());
    let mut lines = vec![format!("keep {each} {usual}")];
    if !others.is_empty() {
        let numbers = others.iter().filter_map(|odds| odds.number());
        let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
        lines[0] += &format!(" except {}", numbers.join(", "));
    }
    for odds in others.into_iter().filter(|odds| up.contains(odds)) {
        let own = OddsRatio::of(table, odds);
        let amount =
            if own.gives(table, odds) { own.to_string() } else { dollars(table.stake(odds)) };
        lines.push(format!("keep {odds} {amount}"));
    }
    if up.iter().all(|&odds| table.call_on(odds) == table.call_on(first)) {
        lines.extend(call(table, first, &each));
    } else {
        lines.extend(up.iter().filter_map(|&odds| call(table, odds, &odds.to_string())));
    }
    lines
}

fn travelled(table: &Table, side: Bet) -> impl Iterator<Item = Bet> {
    table.layout().up().iter().filter(move |bet| bet.has_travelled() && bet.origin() == side)
}

fn call(table: &Table, bet: Bet, name: &str) -> Option<String> {
    let call = table.call_on(bet);
    (call != Call::Auto).then(|| format!("{} {name}", call.word()))
}

/// A strategy can bet no more than can be typed.
fn dollars(stake: Money) -> String {
    stake.min(Money::MAX_TYPED).brief()
}

#[derive(Clone, Copy)]
enum OddsRatio {
    Max,
    Hundredths(i128),
}

impl OddsRatio {
    fn of(table: &Table, odds: Bet) -> Self {
        if table.full_odds(odds).is_some_and(|full| table.stake(odds) >= full) {
            return Self::Max;
        }
        Self::Hundredths((table.stake(odds).cents() * 100 / flat_cents(table, odds)).max(1))
    }

    fn gives(self, table: &Table, odds: Bet) -> bool {
        let full = table.full_odds(odds).unwrap_or_default();
        let stake = match self {
            Self::Max => full,
            Self::Hundredths(hundredths) => {
                let share = Money::from_cents(flat_cents(table, odds) * hundredths / 100);
                share.round_up(table.payouts(odds).step()).min(full)
            }
        };
        stake == table.stake(odds)
    }
}

impl std::fmt::Display for OddsRatio {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Max => write!(f, "max"),
            Self::Hundredths(hundredths) => write!(f, "{}x", hundredths as f64 / 100.0),
        }
    }
}

fn flat_cents(table: &Table, odds: Bet) -> i128 {
    odds.flat().map_or(1, |flat| table.stake(flat).cents().max(1))
}
