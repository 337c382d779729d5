//! The save format, and the checks on what comes back from it.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::engine::{Bet, Call, Money, Point, Progress, Rules, Shooter, Snapshot, Table, Totals};
use crate::notation;
use crate::player::{Entry, Game, Name, Player, Record, Sitting, is_holding};

/// Raise this with any change that an older release could not keep, and migrate in `decode`.
const VERSION: u64 = 1;

const LOG_ENTRIES_KEPT: usize = 100;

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

#[derive(Serialize, Deserialize)]
struct Version1 {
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
    rules: BTreeMap<String, String>,
    last_roll: Option<String>,
    last_bet_cents: Option<Money>,
    removed: Vec<Stake>,
    sitting: Sitting,
    record: Record,
    log: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Stake {
    bet: String,
    cents: Money,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    call: Option<String>,
}

impl Stake {
    fn new(bet: Bet, cents: Money, call: Call) -> Self {
        Self {
            bet: bet.to_string(),
            cents,
            call: (call != Call::Auto).then(|| call.word().to_owned()),
        }
    }

    fn read(&self) -> Result<(Bet, Money, Call)> {
        let word = self.call.as_deref().unwrap_or(Call::Auto.word());
        let call = Call::ALL
            .into_iter()
            .find(|call| call.word() == word)
            .context("a call is not on, off or auto")?;
        ensure!(is_amount(self.cents), "a bet is {}", self.cents);
        Ok((notation::bet(&self.bet)?, self.cents, call))
    }
}

pub(super) fn encode(
    player: &Player,
    log: &[Entry],
    now: Timestamp,
) -> serde_json::Result<Vec<u8>> {
    let table = player.table.snapshot();
    let mut bytes = serde_json::to_vec_pretty(&Version1 {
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
        rules: table
            .rules
            .settings()
            .into_iter()
            .map(|(key, value)| (key.to_owned(), value))
            .collect(),
        last_roll: player.last_roll.map(|roll| roll.to_string()),
        last_bet_cents: player.last_bet,
        removed: player
            .removed
            .iter()
            .map(|&(bet, stake)| Stake::new(bet, stake, Call::Auto))
            .collect(),
        sitting: player.sitting.clone(),
        record: player.record.clone(),
        log: log[log.len().saturating_sub(LOG_ENTRIES_KEPT)..].to_vec(),
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(super) fn decode(text: &str) -> Result<Save, Unusable> {
    let damaged = |cause: anyhow::Error| {
        Unusable::Damaged(crate::words::shortened(
            &crate::words::printable(&cause.to_string()),
            120,
        ))
    };
    let cut_short = |error: serde_json::Error| {
        if error.is_eof() { anyhow!("it is cut short") } else { error.into() }
    };
    let Header { version } = serde_json::from_str(text).map_err(cut_short).map_err(damaged)?;
    match version {
        VERSION => serde_json::from_str(text)
            .map_err(Into::into)
            .and_then(Version1::checked)
            .map_err(damaged),
        0 => Err(damaged(anyhow!("there is no format 0"))),
        _ => Err(Unusable::Newer(version)),
    }
}

impl Version1 {
    fn checked(self) -> Result<Save> {
        // With room to spare: normalising a name can make it wider than it was typed.
        let name =
            Name::new(&self.name).filter(|name| name.as_str().width() <= 4 * Name::MOST_WIDTH);
        let table = self.table()?;
        ensure!(self.sitting.is_possible(), "the sitting's totals are impossible");
        ensure!(
            self.record.is_possible() && self.sitting.games() <= self.record.games,
            "the record is impossible"
        );
        ensure!(self.last_bet_cents.is_none_or(is_amount), "the last bet is impossible");
        let player = Player {
            name: name.context("the name is blank or too long")?,
            game: self.game,
            table,
            last_roll: self
                .last_roll
                .as_deref()
                .map(notation::roll)
                .transpose()
                .map_err(anyhow::Error::msg)?,
            last_bet: self.last_bet_cents,
            removed: self
                .removed
                .iter()
                .map(|it| it.read().map(|(bet, stake, _)| (bet, stake)))
                .collect::<Result<_>>()?,
            sitting: self.sitting,
            record: self.record,
        };
        Ok(Save {
            player,
            log: self.log.into_iter().map(Entry::made_printable).collect(),
            last_played: self.last_played,
        })
    }

    fn table(&self) -> Result<Table> {
        let mut settings = self.rules.iter();
        let rules = settings
            .try_fold(Rules::default(), |rules, (key, value)| {
                rules.with_unchecked_limits(key, value)
            })?
            .checked()?;
        let point = self
            .point
            .map(|total| Point::new(total).with_context(|| format!("the point is {total}")));
        ensure!(is_holding(self.cash_cents), "the cash is {}", self.cash_cents);
        let snapshot = Snapshot {
            rules,
            cash: self.cash_cents,
            point: point.transpose()?,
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
            let is_plain =
                rules == self.game.rules(rules) && bets.eq(table.point().map(|_| Bet::Pass));
            ensure!(is_plain, "the bets, point or rules don't fit the pass-line game");
        }
        Ok(table)
    }
}

fn totals(list: &[u8]) -> Result<Totals> {
    ensure!(list.iter().all(|total| (2..=12).contains(total)), "a total is not from 2 to 12");
    Ok(list.iter().copied().fold(Totals::default(), Totals::with))
}

fn is_amount(amount: Money) -> bool {
    is_holding(amount) && !amount.is_zero()
}
