//! Plays a lesson on the engine, to fill the `{…}` in its text. A false figure is an error.

use anyhow::{Context, Result, bail, ensure};

use super::advice;
use super::figures::{
    cost_of, cost_per_hour, hourly_cost_of, payout, percent, totals, winning_rolls,
};
use crate::describe::bet::price;
use crate::engine::odds::{self, Odds};
use crate::engine::{Bet, Event, ExpectedValues, Money, Roll, Rules, Table};
use crate::files::house;
use crate::language;

pub(super) struct Rehearsal {
    pub(super) table: Table,
    pub(super) values: ExpectedValues,
    last_roll: Vec<Event>,
}

impl Rehearsal {
    pub(super) fn new(table: Table) -> Self {
        Self { values: ExpectedValues::new(*table.rules()), table, last_roll: Vec::new() }
    }

    pub(super) fn make(&mut self, commands: &str) -> Result<()> {
        for action in language::actions(commands)? {
            action.carry_out(&mut self.table, &self.last_roll)?;
        }
        Ok(())
    }

    pub(super) fn roll(&mut self, roll: Roll) {
        self.last_roll = self.table.roll(roll);
    }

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
        let table = &self.table;
        if let Some((house, name)) = name.split_once(": ") {
            return Self::new(Table::new(preset(house)?, table.cash())).figure(name);
        }
        let last_net: Money = self.last_roll.iter().map(|event| event.net()).sum();
        let (verb, subject) = name.split_once(' ').unwrap_or((name, ""));
        Ok(match (verb, subject) {
            ("minimum", "") => table.rules().minimum.brief(),
            ("odds-sign", "") => table.rules().odds_sign(),
            ("cash", "") => table.cash().brief(),
            ("on-table", "") => table.on_table().brief(),
            ("hour", "") => cost_per_hour(table, &self.values).brief(),
            ("rolls", "") => Roll::COUNT.to_string(),
            ("won", "") => gain(last_net)?,
            ("lost", "") => gain(-last_net)?,
            ("wins", roll) => gain(self.preview(roll)?)?,
            ("loses", roll) => gain(-self.preview(roll)?)?,
            ("nothing", roll) => {
                ensure!(self.preview(roll)?.is_zero(), "that roll wins or loses money");
                "Nothing".to_owned()
            }
            ("ways", total) if total.parse::<u8>().is_ok() => {
                Roll::making(total.parse()?).count().to_string()
            }
            ("most-odds", "") => {
                let way = advice::most_odds(*table.rules(), table.balance());
                way.context("the money doesn't last")?.odds().to_owned()
            }
            _ => self.about_bet(verb, subject)?,
        })
    }

    /// The subject is `BET` at its present stake, or `BET at AMOUNT`.
    fn about_bet(&self, verb: &str, subject: &str) -> Result<String> {
        let table = &self.table;
        let (name, amount) = subject.split_once(" at ").unwrap_or((subject, ""));
        let bet: Bet = name.parse()?;
        let payouts = table.payouts(bet);
        let stake = match amount {
            "" if table.is_up(bet) => table.stake(bet),
            "" => payouts.even_from(Money::ZERO),
            amount => amount.parse()?,
        };
        Ok(match verb {
            "stake" => stake.brief(),
            "unit" => payouts.step().brief(),
            "price" => price(payouts).context("it has no one price")?,
            "pays" => payout(payouts, stake).context("it has no one price")?.brief(),
            "limit" => table.full_odds(bet).context("it has no limit now")?.brief(),
            "edge" => percent(self.values.edge_percent(bet, stake, table.point())),
            "cost" => Money::nearest(cost_of(&self.values, bet, stake, table.point())).brief(),
            "hour" => hourly_cost_of(&self.values, bet, stake).context("it is refused")?.brief(),
            "worth" => gain(self.values.expected_value(table, bet).to_money())?,
            "chance" => {
                format!("{:.1}%", odds::percent(&Odds::of(bet, table.rules()).chance_to_win))
            }
            "ways" => winning_rolls(payouts).count().to_string(),
            "other-ways" => (Roll::COUNT - winning_rolls(payouts).count()).to_string(),
            "totals" => totals(winning_rolls(payouts)),
            _ => bail!("there is no such figure"),
        })
    }

    fn preview(&self, roll: &str) -> Result<Money> {
        Ok(self.table.preview(language::roll(roll)?))
    }
}

pub(super) fn preset(wanted: &str) -> Result<Rules> {
    let preset = house::presets().into_iter().find(|(name, _)| *name == wanted);
    Ok(preset.context("there is no such preset")?.1)
}

fn gain(amount: Money) -> Result<String> {
    ensure!(amount > Money::ZERO, "the engine makes that {amount}");
    Ok(amount.brief())
}
