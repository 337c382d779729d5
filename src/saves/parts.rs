//! How a save writes rolls and the log.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::engine::{Bet, Event, Money, Point, Roll};
use crate::language;
use crate::player::{Game, Hand, LogEntry, Rolled, Tone, is_possible_amount};
use crate::text::printable;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SavedEntry {
    Game { number: u64, bet_cents: Money },
    Roll { game: Game, crapless: bool, dice: String, events: Vec<SavedEvent> },
    Hand(Hand),
    RebuyCents(Money),
    Words { dice: String, phrases: Vec<(Tone, String)> },
}

/// The fields are a bet, its stake in cents, and its winnings or lost commission.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SavedEvent {
    Won(Bet, Money, Money),
    Lost(Bet, Money, Money),
    Pushed(Bet, Money),
    Returned(Bet, Money),
    Travelled(Bet, Money),
    PointSet(u8),
    PointMade(u8),
    SevenOut,
}

impl From<&LogEntry> for SavedEntry {
    fn from(entry: &LogEntry) -> Self {
        match entry.clone() {
            LogEntry::Game { number, bet } => Self::Game { number, bet_cents: bet },
            LogEntry::Roll(Rolled { game, is_crapless, roll, events }) => Self::Roll {
                game,
                crapless: is_crapless,
                dice: roll.to_string(),
                events: events.into_iter().map(SavedEvent::from).collect(),
            },
            LogEntry::Hand(hand) => Self::Hand(hand),
            LogEntry::Rebuy(amount) => Self::RebuyCents(amount),
            LogEntry::Words { dice, phrases } => Self::Words { dice, phrases },
        }
    }
}

impl SavedEntry {
    pub(super) fn checked(self) -> Result<LogEntry> {
        Ok(match self {
            Self::Game { number, bet_cents } => {
                LogEntry::Game { number, bet: logged_amount(bet_cents)? }
            }
            Self::Roll { game, crapless, dice, events } => LogEntry::Roll(Rolled {
                game,
                is_crapless: crapless,
                roll: roll(&dice)?,
                events: events.into_iter().map(SavedEvent::checked).collect::<Result<_>>()?,
            }),
            Self::Hand(hand) => LogEntry::Hand(hand),
            Self::RebuyCents(amount) => LogEntry::Rebuy(logged_amount(amount)?),
            Self::Words { dice, phrases } => LogEntry::Words {
                dice: printable(&dice),
                phrases: phrases.iter().map(|(tone, text)| (*tone, printable(text))).collect(),
            },
        })
    }
}

impl From<Event> for SavedEvent {
    fn from(event: Event) -> Self {
        match event {
            Event::Won { bet, stake, winnings } => Self::Won(bet, stake, winnings),
            Event::Lost { bet, stake, commission } => Self::Lost(bet, stake, commission),
            Event::Pushed { bet, stake } => Self::Pushed(bet, stake),
            Event::Returned { bet, stake } => Self::Returned(bet, stake),
            Event::Travelled { to, stake } => Self::Travelled(to, stake),
            Event::PointSet(point) => Self::PointSet(point.total()),
            Event::PointMade(point) => Self::PointMade(point.total()),
            Event::SevenOut => Self::SevenOut,
        }
    }
}

impl SavedEvent {
    fn checked(self) -> Result<Event> {
        Ok(match self {
            Self::Won(bet, stake, winnings) => {
                Event::Won { bet, stake: logged_amount(stake)?, winnings: logged_amount(winnings)? }
            }
            Self::Lost(bet, stake, commission) => Event::Lost {
                bet,
                stake: logged_amount(stake)?,
                commission: logged_amount(commission)?,
            },
            Self::Pushed(bet, stake) => Event::Pushed { bet, stake: logged_amount(stake)? },
            Self::Returned(bet, stake) => Event::Returned { bet, stake: logged_amount(stake)? },
            Self::Travelled(to, stake) => Event::Travelled { to, stake: logged_amount(stake)? },
            Self::PointSet(total) => Event::PointSet(point(total)?),
            Self::PointMade(total) => Event::PointMade(point(total)?),
            Self::SevenOut => Event::SevenOut,
        })
    }
}

pub(super) fn roll(text: &str) -> Result<Roll> {
    Ok(language::roll(text)?)
}

/// Any game's point is accepted here, since restoring a table checks it against the rules.
pub(super) fn point(total: u8) -> Result<Point> {
    Point::in_any_game(total).with_context(|| format!("the point is {total}"))
}

pub(super) fn is_possible_stake(amount: Money) -> bool {
    is_possible_amount(amount) && !amount.is_zero()
}

fn logged_amount(amount: Money) -> Result<Money> {
    ensure!(is_possible_amount(amount), "the log holds an amount of {amount}");
    Ok(amount)
}
