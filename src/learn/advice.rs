//! The odds that the money can carry. The coach, the course and the card all ask the plan here.

use std::cell::Cell;

use super::figures::{example_table, roll_of};
use crate::engine::{Bet, Money, Point, Rules, Table};
use crate::plan::{DEFAULT_HOURS, DEFAULT_RISK, Night, Way};
use crate::sim::Monitor;
use crate::strategy::LiveStrategy;

/// These bankrolls, in table minimums, each carry one step more of odds at most tables.
const EXAMPLE_BANKROLLS: [u32; 4] = [20, 40, 60, 100];

/// It remembers the plan's last answer, so that a sitting seldom waits for one.
#[derive(Clone, Default)]
pub(crate) struct OddsAdvice(Cell<Option<(Rules, Money, Way)>>);

impl OddsAdvice {
    /// Asks again only at another table, or once the money has moved by over a fifth.
    pub(crate) fn most_odds(&self, table: &Table) -> Way {
        let (rules, balance) = (*table.rules(), table.balance());
        if let Some((asked_rules, asked_balance, way)) = self.0.get()
            && asked_rules == rules
            && (balance - asked_balance).abs().times(5) <= asked_balance
        {
            return way;
        }
        let way = most_odds(rules, balance).unwrap_or(Way::LineAlone);
        self.0.set(Some((rules, balance, way)));
        way
    }
}

/// Gives `None` if even the line alone doesn't last. It takes tens of milliseconds.
pub(super) fn most_odds(rules: Rules, bankroll: Money) -> Option<Way> {
    let night = Night { rules, bankroll, hours: DEFAULT_HOURS, risk: DEFAULT_RISK };
    // Money that the simulator refuses to play with carries nothing.
    night.most_odds(&Monitor::default()).ok().flatten()
}

/// Makes a table of some bankrolls and the odds that each carries, under two headings.
pub(super) fn by_bankroll(rules: Rules) -> Vec<[String; 2]> {
    let lasts = (1.0 - DEFAULT_RISK) * 100.0;
    let heading = format!("To last {DEFAULT_HOURS} hours, {lasts:.0} times in 100");
    let mut rows = vec![["If you bring".to_owned(), heading]];
    for bankroll in EXAMPLE_BANKROLLS.map(|minimums| rules.minimum.times(minimums)) {
        let advice = match most_odds(rules, bankroll) {
            Some(way) => format!("bet {} on the line, with {}", rules.minimum.brief(), way.odds()),
            None => "find a cheaper table".to_owned(),
        };
        rows.push([bankroll.brief(), advice]);
    }
    rows
}

/// Gives the odds that a way puts behind the minimum, by letting its strategy make the bets.
pub(super) fn odds_taken(way: Way, rules: Rules, point: Point) -> Money {
    let mut table = example_table(rules, None);
    let live = |strategy| LiveStrategy::new(&strategy, &table, rules.minimum).ok();
    let Some(mut strategy) = way.load().ok().and_then(live) else {
        return Money::ZERO;
    };
    strategy.take_turn(&mut table);
    let roll = roll_of(point.total());
    let events = table.roll(roll);
    strategy.rolled(roll, None, &events);
    strategy.take_turn(&mut table);
    table.stake(Bet::Odds)
}
