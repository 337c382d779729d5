//! The odds that the money can carry. The coach, the course and the card all ask the plan here.

use anyhow::Result;

use super::figures::{example_table, roll_of};
use crate::engine::{Bet, Money, Point, Rules};
use crate::plan::{DEFAULT_HOURS, DEFAULT_RISK, Night, Way};
use crate::sim::Monitor;
use crate::strategy::LiveStrategy;

/// These bankrolls, in table minimums, each carry one step more of odds at most tables.
const EXAMPLE_BANKROLLS: [u32; 4] = [20, 40, 60, 100];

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
pub(super) fn odds_taken(way: Way, rules: Rules, point: Point) -> Result<Money> {
    let mut table = example_table(rules, None);
    let mut strategy = LiveStrategy::new(&way.load()?, &table, rules.minimum)?;
    strategy.take_turn(&mut table);
    let roll = roll_of(point.total());
    let events = table.roll(roll);
    strategy.rolled(roll, None, &events);
    strategy.take_turn(&mut table);
    Ok(table.stake(Bet::Odds))
}
