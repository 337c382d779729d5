//! A word to the player, which lasts until the next action.

use std::fmt;

use super::{LabRefusal, TooLong};
use crate::describe::change::describe;
use crate::engine::{Bet, MINIMUM_BET, Money, ParseMoneyError, Refusal, Table};
use crate::language::ParseError;
use crate::learn::coach::Remark;
use crate::text::{capitalised, counted};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Message {
    // What was refused.
    Refused(Refusal),
    /// One command of a line with several, counted from 1.
    RefusedPart(Refusal, usize),
    Unreadable(ParseError),
    NotAnAmount(ParseMoneyError),
    TooLong(TooLong),
    BlankName,
    NameInUse,
    BankrollTooSmall,
    GameStillOpen,
    BetTooSmall,
    BetTooLarge(Money),
    OutOfDice,
    SignInFirst,
    FinishTheGame,
    TakeBetsDown,
    NothingToUndo,
    NothingToRepeat,
    NotPressed(Bet),
    HopsHaveNoFirstAmount,
    AllIsASideBet,
    RebuyAlone,
    /// The dealer could not follow a standing order, or put a bet back.
    OrderFailed(Refusal),
    Lab(LabRefusal),
    NoBetsToStudy,
    NoBetInThisStep,
    MoveFirst,
    AnswerFirst,
    AmountFirst,
    NothingToAsk,

    // What is only mentioned.
    /// What a move did, in words.
    Moved(String),
    CoachTurnedOn,
    CoachTurnedOff,
    StrategyStopped,
    PracticeOver {
        right: u64,
        rolls: u64,
    },
    /// Under this name.
    StrategySaved(String),
    /// To this, by another table's limits.
    UnitMoved(Money),
    Coach {
        remark: Box<Remark>,
        /// The account of the move that it is about, which stays in sight above it.
        receipt: Option<Box<Message>>,
    },
    PaysUnevenly {
        bet: Bet,
        stake: Money,
        step: Money,
    },
    NoLineBet,
    WaitingCancelled,
    /// An open game came back under these rules, where the flags ask for those.
    ResumedUnder {
        rules: &'static str,
        wanted: &'static str,
    },
    ChangedOver(&'static str),
    NoLock,
    Pasted,
}

impl Message {
    pub(crate) fn moved(before: &Table, after: &Table) -> Self {
        Self::Moved(capitalised(&describe(before, after)))
    }

    pub(crate) fn is_refusal(&self) -> bool {
        !matches!(
            self,
            Self::Moved(_)
                | Self::CoachTurnedOn
                | Self::CoachTurnedOff
                | Self::StrategyStopped
                | Self::PracticeOver { .. }
                | Self::StrategySaved(_)
                | Self::UnitMoved(_)
                | Self::Coach { .. }
                | Self::PaysUnevenly { .. }
                | Self::NoLineBet
                | Self::WaitingCancelled
                | Self::ResumedUnder { .. }
                | Self::ChangedOver(_)
                | Self::NoLock
                | Self::Pasted
        )
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(refusal) => write!(f, "{refusal}"),
            Self::RefusedPart(refusal, part) => {
                write!(f, "{refusal} (part {part}; nothing changed)")
            }
            Self::Unreadable(error) => f.write_str(&capitalised(&error.to_string())),
            Self::NotAnAmount(error) => write!(f, "{error}"),
            Self::TooLong(TooLong(limit)) => write!(f, "The limit here is {limit} columns"),
            Self::BlankName => f.write_str("Type a name to play under"),
            Self::NameInUse => f.write_str("That player is already signed in at another terminal"),
            Self::BankrollTooSmall => write!(f, "The minimum bankroll is {MINIMUM_BET}"),
            Self::GameStillOpen => {
                f.write_str("A game is still open. Leave Bankroll empty to finish it")
            }
            Self::BetTooSmall => write!(f, "The minimum bet is {MINIMUM_BET}"),
            Self::BetTooLarge(cash) => write!(f, "The maximum bet is {cash}, your balance"),
            Self::OutOfDice => f.write_str("The dice file has no more rolls"),
            Self::SignInFirst => f.write_str("Sign in first"),
            Self::FinishTheGame => f.write_str("You have money at stake: finish this game first"),
            Self::TakeBetsDown => f.write_str("You have money at stake: take it down, or play on"),
            Self::NothingToUndo => f.write_str("Nothing to undo since the last roll"),
            Self::NothingToRepeat => f.write_str("There is nothing to put back"),
            Self::NotPressed(bet) => write!(f, "{} is at its first amount", bet.label()),
            Self::HopsHaveNoFirstAmount => {
                f.write_str("Only a single bet can go back to its first amount")
            }
            Self::AllIsASideBet => {
                f.write_str("There is no bet on All; for all bets, say `everything`")
            }
            Self::RebuyAlone => f.write_str("A re-buy goes on a line of its own"),
            Self::NoBetsToStudy => {
                f.write_str("Put some bets up first: w shows what they do over time")
            }
            Self::NoBetInThisStep => f.write_str("There is no bet to make in this step"),
            Self::MoveFirst => {
                f.write_str("The dice can wait: first make the move that is asked for")
            }
            Self::AnswerFirst => f.write_str("Choose an answer first: press its letter"),
            Self::AmountFirst => f.write_str("Type an amount first"),
            Self::NothingToAsk => {
                f.write_str("This table's limits leave nothing to ask about that")
            }
            Self::Lab(refusal) => write!(f, "{refusal}"),
            Self::OrderFailed(refusal) => write!(f, "A bet was left out. {refusal}"),

            Self::Coach { remark, .. } => write!(f, "{remark}"),
            Self::Moved(words) => f.write_str(words),
            Self::CoachTurnedOn => f.write_str("The coach is on"),
            Self::CoachTurnedOff => f.write_str("The coach is off. v turns it on"),
            Self::StrategyStopped => f.write_str("The strategy has stopped. Your bets stay up"),
            Self::PracticeOver { right, rolls } => {
                write!(
                    f,
                    "Practice over: {right} of {} right. Your bets stay up",
                    counted(*rolls, "roll")
                )
            }
            Self::StrategySaved(name) => write!(f, "Saved: `craps simulate {name}` finds it too"),
            Self::UnitMoved(unit) => {
                write!(f, "The unit is now {}, for this table's limits", unit.brief())
            }
            Self::PaysUnevenly { bet, stake, step } => write!(
                f,
                "{} on {} pays unevenly; multiples of {} pay whole dollars",
                stake.brief(),
                bet.label(),
                step.brief()
            ),
            Self::NoLineBet => {
                f.write_str("That come-out had no line bet of yours. k keeps yours up from now on")
            }
            Self::WaitingCancelled => f.write_str("The bets that were waiting will not be made"),
            Self::ResumedUnder { rules, wanted } => write!(
                f,
                "This game goes on under {rules} rules; {wanted} once nothing is at stake"
            ),
            Self::ChangedOver(rules) => write!(f, "You are now at the {rules} table"),
            Self::NoLock => f.write_str(
                "Saved, but this disk has no locks: play this name in one terminal only",
            ),
            Self::Pasted => f.write_str("Pasted text waits here: Enter bets it, Esc drops it"),
        }
    }
}
