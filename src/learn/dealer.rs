//! How a dealer works a payout out: in units, with any commission taken at the end.

use crate::engine::{Bet, Money, Ratio, Rules};

const COUNTS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// `one unit`, `three units`, `15 units`.
pub(super) fn units(count: i128) -> String {
    let word = usize::try_from(count).ok().and_then(|index| COUNTS.get(index));
    let number = word.map_or(count.to_string(), |word| (*word).to_owned());
    format!("{number} unit{}", if count == 1 { "" } else { "s" })
}

/// `$18 is three units of $6, and each pays $7: $21.`
pub(super) fn working(rules: &Rules, bet: Bet, stake: Money, odds: Ratio) -> String {
    let (wins, to) = odds.sides();
    let unit = Money::dollars(to.into());
    let each = Money::dollars(wins.into());
    let count = stake.cents() / unit.cents();
    let gross = Money::from_cents(each.cents() * count);
    let paid = rules.winnings(bet, stake, odds);
    let [stake_text, gross_text] = [stake, gross].map(Money::brief);
    let sum = match (wins, to) {
        (1, 1) => format!("It pays even money: {gross_text}"),
        (_, 1) => {
            format!("It pays {odds}, and {wins} times {stake_text} is {gross_text}")
        }
        _ if count == 1 => format!("At {odds}, {stake_text} wins {gross_text}"),
        _ => format!(
            "At {odds}, {stake_text} is {} of {}, and each pays {}: {gross_text}",
            units(count),
            unit.brief(),
            each.brief()
        ),
    };
    if paid == gross {
        format!("{sum}.")
    } else {
        format!("{sum}. Less {} commission, {}.", (gross - paid).brief(), paid.brief())
    }
}
