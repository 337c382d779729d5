//! How a save writes bets, rolls and the log.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::engine::{Bet, Call, Event, Money, Point, Roll};
use crate::language;
use crate::player::{
    Game, Hand, LogEntry, Name, NamedLayout, Rolled, Tone, Wager, is_possible_amount,
};
use crate::text::printable;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedBet {
    bet: String,
    cents: Money,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    call: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    full_odds: bool,
}

impl SavedBet {
    pub(super) fn new(bet: Bet, cents: Money, call: Call) -> Self {
        let call = (call != Call::Auto).then(|| call.word().to_owned());
        Self { bet: bet.to_string(), cents, call, full_odds: false }
    }

    pub(super) fn list(wagers: &[Wager]) -> Vec<Self> {
        let saved =
            |it: &Wager| Self { full_odds: it.is_full, ..Self::new(it.bet, it.stake, it.call) };
        wagers.iter().map(saved).collect()
    }

    pub(super) fn read(&self) -> Result<(Bet, Money, Call)> {
        let word = self.call.as_deref().unwrap_or(Call::Auto.word());
        let call = Call::ALL.into_iter().find(|call| call.word() == word);
        let call = call.context("a call is not on, off or auto")?;
        ensure!(is_possible_stake(self.cents), "a bet is {}", self.cents);
        Ok((language::bet(&self.bet)?, self.cents, call))
    }

    pub(super) fn read_list(list: &[Self]) -> Result<Vec<Wager>> {
        let wager = |saved: &Self| {
            let (bet, stake, call) = saved.read()?;
            Ok(Wager { bet, stake, call, is_full: saved.full_odds })
        };
        list.iter().map(wager).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedLayout {
    name: String,
    bets: Vec<SavedBet>,
}

impl SavedLayout {
    pub(super) fn new(layout: &NamedLayout) -> Self {
        Self { name: layout.name.to_string(), bets: SavedBet::list(&layout.wagers) }
    }

    pub(super) fn read(&self) -> Result<NamedLayout> {
        Ok(NamedLayout { name: name(&self.name)?, wagers: SavedBet::read_list(&self.bets)? })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SavedEntry {
    Game { number: u64, bet_cents: Money },
    Roll { game: Game, crapless: bool, dice: String, events: Vec<SavedEvent> },
    Hand(Hand),
    RebuyCents(Money),
    Words { dice: String, phrases: Vec<(Tone, String)> },
}

/// The fields are a bet's name, its stake in cents, and its winnings or lost commission.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SavedEvent {
    Won(String, Money, Money),
    Lost(String, Money, Money),
    Pushed(String, Money),
    Returned(String, Money),
    Travelled(String, Money),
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
            Event::Won { bet, stake, winnings } => Self::Won(bet.to_string(), stake, winnings),
            Event::Lost { bet, stake, commission } => {
                Self::Lost(bet.to_string(), stake, commission)
            }
            Event::Pushed { bet, stake } => Self::Pushed(bet.to_string(), stake),
            Event::Returned { bet, stake } => Self::Returned(bet.to_string(), stake),
            Event::Travelled { to, stake } => Self::Travelled(to.to_string(), stake),
            Event::PointSet(point) => Self::PointSet(point.total()),
            Event::PointMade(point) => Self::PointMade(point.total()),
            Event::SevenOut => Self::SevenOut,
        }
    }
}

impl SavedEvent {
    fn checked(self) -> Result<Event> {
        let bet = |text: String| language::bet(&text);
        Ok(match self {
            Self::Won(name, stake, winnings) => Event::Won {
                bet: bet(name)?,
                stake: logged_amount(stake)?,
                winnings: logged_amount(winnings)?,
            },
            Self::Lost(name, stake, commission) => Event::Lost {
                bet: bet(name)?,
                stake: logged_amount(stake)?,
                commission: logged_amount(commission)?,
            },
            Self::Pushed(name, stake) => {
                Event::Pushed { bet: bet(name)?, stake: logged_amount(stake)? }
            }
            Self::Returned(name, stake) => {
                Event::Returned { bet: bet(name)?, stake: logged_amount(stake)? }
            }
            Self::Travelled(name, stake) => {
                Event::Travelled { to: bet(name)?, stake: logged_amount(stake)? }
            }
            Self::PointSet(total) => Event::PointSet(point(total)?),
            Self::PointMade(total) => Event::PointMade(point(total)?),
            Self::SevenOut => Event::SevenOut,
        })
    }
}

pub(super) fn name(text: &str) -> Result<Name> {
    // The limit is loose, because normalising a name can make it wider than it was typed.
    let fits = |name: &Name| name.as_str().width() <= 4 * Name::MAX_WIDTH;
    Name::new(text).filter(fits).context("a name is blank or too long")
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
