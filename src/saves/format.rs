//! The save format, and the checks on what comes back from it.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::parts::{self, SavedEntry, is_possible_stake};
use super::sittings::HistoryEnd;
use super::version_1;
use crate::engine::{Bet, Money, Point, Rules, Shooter, SideProgress, Snapshot, Table, Totals};
use crate::player::{
    BetResults, Game, Hand, KeptStrategy, LogEntry, MAX_LAYOUTS, Name, NamedLayout, Parked, Player,
    Record, Repeat, Sitting, StandingOrders, Wager, is_possible_amount,
};
use crate::text::{printable, shortened};

/// Raise this with any change that an older release could not keep, and migrate in `decode`.
pub(super) const VERSION: u64 = 3;

pub(crate) const LOG_ENTRIES_KEPT: usize = 100;

const MAX_CAUSE_WIDTH: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save {
    pub(crate) player: Player,
    pub(crate) log: Vec<LogEntry>,
    pub(crate) last_played: Timestamp,
    pub(crate) history_end: Option<HistoryEnd>,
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

/// This is read first, since a newer format may differ in everything else.
#[derive(Deserialize)]
struct VersionOnly {
    version: u64,
}

/// The keys and values are those of a rule file.
type SavedRules = BTreeMap<String, String>;

/// A field that an older format lacks is marked `default`, so that format 2 reads as it is.
#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    version: u64,
    name: Name,
    last_played: Timestamp,
    game: Game,
    cash_cents: Money,
    point: Option<u8>,
    shooter: Shooter,
    bets: Vec<Wager>,
    points_made: Vec<u8>,
    totals_rolled: Vec<u8>,
    rules: SavedRules,
    #[serde(default)]
    chosen_rules: Option<SavedRules>,
    #[serde(default)]
    parked: Option<SavedParked>,
    #[serde(default)]
    standing_orders: StandingOrders,
    last_roll: Option<String>,
    last_bet_cents: Option<Money>,
    #[serde(default)]
    opening: Vec<Wager>,
    removed: Vec<Wager>,
    #[serde(default)]
    waiting: Vec<Wager>,
    #[serde(default)]
    layouts: [Option<NamedLayout>; MAX_LAYOUTS],
    #[serde(default)]
    strategy: Option<Box<KeptStrategy>>,
    sitting: Sitting,
    #[serde(default)]
    sitting_bets: Vec<(Bet, BetResults)>,
    record: Record,
    #[serde(default)]
    history_end: Option<HistoryEnd>,
    log: Vec<SavedEntry>,
}

#[derive(Serialize, Deserialize)]
struct SavedParked {
    point: Option<u8>,
    shooter: Shooter,
    hand: Hand,
}

pub(super) fn encode(
    player: &Player,
    log: &[LogEntry],
    history_end: Option<HistoryEnd>,
    now: Timestamp,
) -> serde_json::Result<Vec<u8>> {
    let table = Snapshot::of(&player.table);
    let kept_log = &log[log.len().saturating_sub(LOG_ENTRIES_KEPT)..];
    let mut bytes = serde_json::to_vec_pretty(&SavedPlayer {
        version: VERSION,
        name: player.name.clone(),
        last_played: now,
        game: player.game,
        cash_cents: table.cash,
        point: table.point.map(Point::total),
        shooter: table.shooter,
        bets: Wager::all_on(&player.table, player.orders.odds),
        points_made: table.progress.points_made.iter().collect(),
        totals_rolled: table.progress.totals_rolled.iter().collect(),
        rules: saved_rules(&table.rules),
        chosen_rules: player.house.as_ref().map(saved_rules),
        parked: player.parked.map(SavedParked::new),
        standing_orders: player.orders,
        last_roll: player.last_roll.map(|roll| roll.to_string()),
        last_bet_cents: player.last_bet,
        opening: player.repeat.opening.clone(),
        removed: player.repeat.removed.clone(),
        waiting: player.repeat.waiting.clone(),
        layouts: player.layouts.clone(),
        strategy: player.strategy.clone(),
        sitting: player.sitting.clone(),
        sitting_bets: player.sitting.bets.clone(),
        record: player.record.clone(),
        history_end,
        log: kept_log.iter().map(SavedEntry::from).collect(),
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(super) fn decode(text: &str) -> Result<Save, Unusable> {
    let version = version_of(text).map_err(damaged)?;
    match version {
        0 => Err(damaged(anyhow!("there is no format 0"))),
        1 => read_version_1(text).map_err(damaged),
        2..=VERSION => read(text).map_err(damaged),
        _ => Err(Unusable::Newer(version)),
    }
}

fn damaged(cause: anyhow::Error) -> Unusable {
    Unusable::Damaged(shortened(&printable(&cause.to_string()), MAX_CAUSE_WIDTH))
}

fn version_of(text: &str) -> Result<u64> {
    match serde_json::from_str(text) {
        Ok(VersionOnly { version }) => Ok(version),
        Err(error) if error.is_eof() => Err(anyhow!("it is cut short")),
        Err(error) => Err(error.into()),
    }
}

fn read(text: &str) -> Result<Save> {
    serde_json::from_str::<SavedPlayer>(text)?.checked()
}

fn read_version_1(text: &str) -> Result<Save> {
    let mut save = read(&version_1::reshaped(text)?)?;
    version_1::complete(&mut save.player);
    Ok(save)
}

impl SavedPlayer {
    fn checked(mut self) -> Result<Save> {
        ensure!(self.wagers().all(|wager| is_possible_stake(wager.stake)), "a stake is impossible");
        let table = self.table()?;
        self.sitting.bets = self.sitting_bets;
        ensure!(self.sitting.is_possible(), "the sitting's totals are impossible");
        ensure!(
            self.record.is_possible() && self.sitting.games() <= self.record.games,
            "the record is impossible"
        );
        ensure!(self.last_bet_cents.is_none_or(is_possible_stake), "the last bet is impossible");
        let player = Player {
            name: self.name,
            game: self.game,
            table,
            last_roll: self.last_roll.as_deref().map(parts::roll).transpose()?,
            last_bet: self.last_bet_cents,
            repeat: Repeat { opening: self.opening, removed: self.removed, waiting: self.waiting },
            orders: self.standing_orders,
            layouts: self.layouts,
            strategy: self.strategy,
            house: self.chosen_rules.as_ref().map(read_rules).transpose()?,
            parked: self.parked.map(SavedParked::checked).transpose()?,
            sitting: self.sitting,
            record: self.record,
        };
        let log = self.log.into_iter().map(SavedEntry::checked).collect::<Result<_>>()?;
        Ok(Save { player, log, last_played: self.last_played, history_end: self.history_end })
    }

    fn wagers(&self) -> impl Iterator<Item = &Wager> {
        let in_layouts = self.layouts.iter().flatten().map(|layout| &layout.wagers);
        let lists = [&self.bets, &self.opening, &self.removed, &self.waiting];
        lists.into_iter().chain(in_layouts).flatten()
    }

    fn table(&self) -> Result<Table> {
        let rules = read_rules(&self.rules)?;
        ensure!(is_possible_amount(self.cash_cents), "the cash is {}", self.cash_cents);
        let snapshot = Snapshot {
            rules,
            cash: self.cash_cents,
            point: self.point.map(parts::point).transpose()?,
            shooter: self.shooter,
            progress: SideProgress {
                points_made: totals(&self.points_made)?,
                totals_rolled: totals(&self.totals_rolled)?,
            },
            bets: Wager::for_snapshot(&self.bets),
        };
        let table = snapshot.restore().map_err(anyhow::Error::msg)?;
        if self.game == Game::PassLine {
            let bets: Vec<_> = table.bets().map(|(bet, _)| bet).collect();
            let has_its_bet =
                if table.point().is_some() { bets == [Bet::Pass] } else { bets.is_empty() };
            ensure!(
                rules == self.game.rules(rules) && has_its_bet,
                "the bets, point or rules don't fit the pass-line game"
            );
        }
        Ok(table)
    }
}

impl SavedParked {
    fn new(parked: Parked) -> Self {
        Self { point: parked.point.map(Point::total), shooter: parked.shooter, hand: parked.hand }
    }

    fn checked(self) -> Result<Parked> {
        ensure!(self.hand.is_possible(), "the hand at the table is impossible");
        let point = self.point.map(parts::point).transpose()?;
        Ok(Parked { point, shooter: self.shooter, hand: self.hand })
    }
}

fn saved_rules(rules: &Rules) -> SavedRules {
    rules.settings().into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn read_rules(saved: &SavedRules) -> Result<Rules> {
    let mut rules = Rules::default();
    for (key, value) in saved {
        rules = rules.with_unchecked_limits(key, value)?;
    }
    Ok(rules.checked()?)
}

fn totals(list: &[u8]) -> Result<Totals> {
    ensure!(list.iter().all(|total| (2..=12).contains(total)), "a total is not from 2 to 12");
    Ok(list.iter().copied().collect())
}
