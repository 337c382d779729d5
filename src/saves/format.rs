//! The save format, and the checks on what comes back from it.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use super::parts::{self, SavedEntry, Stake, is_amount};
use super::version_1;
use crate::engine::{Bet, Money, Point, Progress, Rules, Shooter, Snapshot, Table, Totals};
use crate::notation;
use crate::player::{
    Entry, Game, Hand, Name, Parked, Player, Record, Repeat, Results, Sitting, StandingOrders,
    is_holding,
};
use crate::words::{printable, shortened};

/// Raise this with any change that an older release could not keep, and migrate in `decode`.
pub(super) const VERSION: u64 = 2;

pub(crate) const LOG_ENTRIES_KEPT: usize = 100;

/// A player as loaded.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save {
    pub(crate) player: Player,
    pub(crate) log: Vec<Entry>,
    pub(crate) last_played: Timestamp,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Unusable {
    #[error("is from a newer version of craps (format {0})")]
    Newer(u64),
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("can't be read ({0})")]
    Unreadable(std::io::Error),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

type Settings = BTreeMap<String, String>;

/// What is marked `default` came with format 2.
#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    name: String,
    last_played: Timestamp,
    game: Game,
    cash_cents: Money,
    point: Option<u8>,
    shooter: Shooter,
    bets: Vec<Stake>,
    points_made: Vec<u8>,
    totals_rolled: Vec<u8>,
    rules: Settings,
    #[serde(default)]
    chosen_rules: Option<Settings>,
    #[serde(default)]
    parked: Option<ParkedHand>,
    #[serde(default)]
    standing_orders: StandingOrders,
    last_roll: Option<String>,
    last_bet_cents: Option<Money>,
    #[serde(default)]
    opening: Vec<Stake>,
    removed: Vec<Stake>,
    #[serde(default)]
    waiting: Vec<Stake>,
    sitting: Sitting,
    #[serde(default)]
    sitting_bets: Vec<(String, Results)>,
    record: Record,
    log: Vec<SavedEntry>,
}

#[derive(Serialize, Deserialize)]
struct ParkedHand {
    point: Option<u8>,
    shooter: Shooter,
    hand: Hand,
}

pub(super) fn encode(
    player: &Player,
    log: &[Entry],
    now: Timestamp,
) -> serde_json::Result<Vec<u8>> {
    let table = player.table.snapshot();
    let park = |Parked { point, shooter, hand }| ParkedHand {
        point: point.map(Point::total),
        shooter,
        hand,
    };
    let sitting_bets = player.sitting.bets.iter().map(|(bet, results)| (bet.to_string(), *results));
    let kept_log = &log[log.len().saturating_sub(LOG_ENTRIES_KEPT)..];
    let mut bytes = serde_json::to_vec_pretty(&File {
        version: VERSION,
        name: player.name.to_string(),
        last_played: now,
        game: player.game,
        cash_cents: table.cash,
        point: table.point.map(Point::total),
        shooter: table.shooter,
        bets: table.bets.iter().map(|&(bet, stake, call)| Stake::new(bet, stake, call)).collect(),
        points_made: table.progress.points_made.iter().collect(),
        totals_rolled: table.progress.totals_rolled.iter().collect(),
        rules: settings(&table.rules),
        chosen_rules: player.house.as_ref().map(settings),
        parked: player.parked.map(park),
        standing_orders: player.orders,
        last_roll: player.last_roll.map(|roll| roll.to_string()),
        last_bet_cents: player.last_bet,
        opening: Stake::list(&player.repeat.opening),
        removed: Stake::list(&player.repeat.removed),
        waiting: Stake::list(&player.repeat.waiting),
        sitting: player.sitting.clone(),
        sitting_bets: sitting_bets.collect(),
        record: player.record.clone(),
        log: kept_log.iter().map(SavedEntry::from).collect(),
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(super) fn decode(text: &str) -> Result<Save, Unusable> {
    let damaged =
        |cause: anyhow::Error| Unusable::Damaged(shortened(&printable(&cause.to_string()), 120));
    let cut_short = |error: serde_json::Error| {
        if error.is_eof() { anyhow!("it is cut short") } else { error.into() }
    };
    let Header { version } = serde_json::from_str(text).map_err(cut_short).map_err(damaged)?;
    match version {
        0 => Err(damaged(anyhow!("there is no format 0"))),
        1 => read_version_1(text).map_err(damaged),
        VERSION => read(text).map_err(damaged),
        _ => Err(Unusable::Newer(version)),
    }
}

fn read(text: &str) -> Result<Save> {
    serde_json::from_str::<File>(text)?.checked()
}

fn read_version_1(text: &str) -> Result<Save> {
    let mut save = read(&version_1::reshaped(text)?)?;
    version_1::complete(&mut save.player);
    Ok(save)
}

impl File {
    fn checked(mut self) -> Result<Save> {
        // With room to spare: normalising a name can make it wider than it was typed.
        let fits = |name: &Name| name.as_str().width() <= 4 * Name::MOST_WIDTH;
        let name = Name::new(&self.name).filter(fits).context("the name is blank or too long")?;
        let table = self.table()?;
        for (bet, results) in &self.sitting_bets {
            self.sitting.bets.push((notation::bet(bet)?, *results));
        }
        ensure!(self.sitting.is_possible(), "the sitting's totals are impossible");
        ensure!(
            self.record.is_possible() && self.sitting.games() <= self.record.games,
            "the record is impossible"
        );
        ensure!(self.last_bet_cents.is_none_or(is_amount), "the last bet is impossible");
        let player = Player {
            name,
            game: self.game,
            table,
            last_roll: self.last_roll.as_deref().map(parts::roll).transpose()?,
            last_bet: self.last_bet_cents,
            repeat: Repeat {
                opening: Stake::read_list(&self.opening)?,
                removed: Stake::read_list(&self.removed)?,
                waiting: Stake::read_list(&self.waiting)?,
            },
            orders: self.standing_orders,
            house: self.chosen_rules.as_ref().map(rules).transpose()?,
            parked: self.parked.map(ParkedHand::checked).transpose()?,
            sitting: self.sitting,
            record: self.record,
        };
        let log = self.log.into_iter().map(SavedEntry::checked).collect::<Result<_>>()?;
        Ok(Save { player, log, last_played: self.last_played })
    }

    fn table(&self) -> Result<Table> {
        let rules = rules(&self.rules)?;
        ensure!(is_holding(self.cash_cents), "the cash is {}", self.cash_cents);
        let snapshot = Snapshot {
            rules,
            cash: self.cash_cents,
            point: self.point.map(parts::point).transpose()?,
            shooter: self.shooter,
            progress: Progress {
                points_made: totals(&self.points_made)?,
                totals_rolled: totals(&self.totals_rolled)?,
            },
            bets: self.bets.iter().map(Stake::read).collect::<Result<_>>()?,
        };
        let table = snapshot.restore().map_err(anyhow::Error::msg)?;
        if self.game == Game::PassLine {
            let bets = table.bets().map(|(bet, _)| bet);
            let has_its_bet = bets.eq(table.point().map(|_| Bet::Pass));
            ensure!(
                rules == self.game.rules(rules) && has_its_bet,
                "the bets, point or rules don't fit the pass-line game"
            );
        }
        Ok(table)
    }
}

impl ParkedHand {
    fn checked(self) -> Result<Parked> {
        ensure!(self.hand.is_possible(), "the hand at the table is impossible");
        let point = self.point.map(parts::point).transpose()?;
        Ok(Parked { point, shooter: self.shooter, hand: self.hand })
    }
}

fn settings(rules: &Rules) -> Settings {
    rules.settings().into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn rules(settings: &Settings) -> Result<Rules> {
    let mut rules = Rules::default();
    for (key, value) in settings {
        rules = rules.with_unchecked_limits(key, value)?;
    }
    Ok(rules.checked()?)
}

fn totals(list: &[u8]) -> Result<Totals> {
    ensure!(list.iter().all(|total| (2..=12).contains(total)), "a total is not from 2 to 12");
    Ok(list.iter().copied().fold(Totals::default(), Totals::with))
}
