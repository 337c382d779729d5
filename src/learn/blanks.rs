//! Fills the `{…}` in a lesson's text from the engine. A figure that the table belies is an error.

use anyhow::{Context, Result, bail, ensure};

use super::figures::{
    cost_of, cost_per_hour, hourly_cost_of, payout, percent, totals, winning_rolls,
};
use crate::describe::bet::price;
use crate::engine::odds::{self, Odds};
use crate::engine::{Bet, ExpectedValues, Money, Roll, Rules, Table};
use crate::language;
use crate::sim::{self, Approach, Experiment, Monitor, Sampling};
use crate::strategy;
use crate::strategy::{Length, Settings};

/// The chance of running out that a bankroll to bring allows.
const RISK: f64 = 0.05;

/// These trials place the sum within about a fiftieth, and it is then rounded up.
const SAMPLING: Sampling = Sampling { seed: 1, trials: 10_000, threads: 1 };

pub(super) struct Blanks<'a> {
    pub(super) table: &'a Table,
    pub(super) prices: &'a ExpectedValues,
    /// The net of the last roll.
    pub(super) last_net: Money,
}

impl Blanks<'_> {
    pub(super) fn fill(&self, text: &str) -> Result<String> {
        let mut filled = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').context("a `{` is never closed")?;
            filled += before;
            filled += &self.figure(name).with_context(|| format!("in {{{name}}}"))?;
            rest = after;
        }
        Ok(filled + rest)
    }

    fn figure(&self, name: &str) -> Result<String> {
        let table = self.table;
        let (verb, subject) = name.split_once(' ').unwrap_or((name, ""));
        Ok(match (verb, subject) {
            ("minimum", "") => table.rules().minimum.brief(),
            ("odds-sign", "") => table.rules().odds_sign(),
            ("cash", "") => table.cash().brief(),
            ("on-table", "") => table.on_table().brief(),
            ("hour", "") => cost_per_hour(table, self.prices).brief(),
            ("rolls", "") => Roll::COUNT.to_string(),
            ("won", "") => gain(self.last_net)?,
            ("lost", "") => gain(-self.last_net)?,
            ("wins", roll) => gain(self.preview(roll)?)?,
            ("loses", roll) => gain(-self.preview(roll)?)?,
            ("nothing", roll) => {
                ensure!(self.preview(roll)?.is_zero(), "that roll wins or loses money");
                "Nothing".to_owned()
            }
            ("ways", total) if total.parse::<u8>().is_ok() => {
                Roll::making(total.parse()?).count().to_string()
            }
            ("bring", strategy) => bankroll_for(strategy, *table.rules())?.brief(),
            _ => self.about_bet(verb, subject)?,
        })
    }

    /// The subject is `BET` at its present stake, or `BET at AMOUNT`.
    fn about_bet(&self, verb: &str, subject: &str) -> Result<String> {
        let table = self.table;
        let (name, amount) = subject.split_once(" at ").unwrap_or((subject, ""));
        let bet: Bet = name.parse()?;
        let terms = table.payouts(bet);
        let stake = match amount {
            "" if table.is_up(bet) => table.stake(bet),
            "" => terms.even_from(Money::ZERO),
            amount => amount.parse()?,
        };
        Ok(match verb {
            "stake" => stake.brief(),
            "unit" => terms.step().brief(),
            "price" => price(terms).context("it has no one price")?,
            "pays" => payout(terms, stake).context("it has no one price")?.brief(),
            "limit" => table.full_odds(bet).context("it has no limit now")?.brief(),
            "edge" => percent(self.prices.edge_percent(bet, stake, table.point())),
            "cost" => Money::nearest(cost_of(self.prices, bet, stake, table.point())).brief(),
            "hour" => hourly_cost_of(self.prices, bet, stake).context("it is refused")?.brief(),
            "worth" => gain(self.prices.expected_value(table, bet).to_money())?,
            "chance" => {
                format!("{:.1}%", odds::percent(&Odds::of(bet, table.rules()).chance_to_win))
            }
            "ways" => winning_rolls(terms).count().to_string(),
            "other-ways" => (Roll::COUNT - winning_rolls(terms).count()).to_string(),
            "totals" => totals(winning_rolls(terms)),
            _ => bail!("there is no such figure"),
        })
    }

    fn preview(&self, roll: &str) -> Result<Money> {
        Ok(self.table.preview(language::roll(roll)?))
    }
}

/// What lasts a built-in strategy for two hours, 19 times in 20.
pub(super) fn bankroll_for(name: &str, rules: Rules) -> Result<Money> {
    let (name, text) = strategy::built_in(name)?;
    let settings = Settings {
        rules,
        bankroll: None,
        unit: Some(rules.minimum),
        length: Some(Length::Hours(2.0)),
        pace: None,
        stop_win: None,
        stop_loss: None,
    };
    let experiment =
        Experiment::new(strategy::Strategy::from_text(name, text)?, settings.scenario()?);
    let advice = sim::advise(&experiment, RISK, Approach::Sample(SAMPLING), &Monitor::default())?;
    let amount = advice.need.bankroll.ok().context("no bankroll is enough")?;
    Ok(amount.round_up(Money::dollars(50)))
}

fn gain(amount: Money) -> Result<String> {
    ensure!(amount > Money::ZERO, "the engine makes that {amount}");
    Ok(amount.brief())
}
