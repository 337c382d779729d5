//! Rolls in words, for the log and for `replay`.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::pass_line::Throw;
use crate::engine::{Event, Money, Roll};
use crate::words::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tone {
    Plain,
    Heading,
    Won,
    Lost,
}

impl Tone {
    pub(crate) fn of(net: Money) -> Self {
        match net.cmp(&Money::ZERO) {
            Ordering::Greater => Self::Won,
            Ordering::Less => Self::Lost,
            Ordering::Equal => Self::Plain,
        }
    }
}

/// One roll, or a heading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// `3+4 =  7`; empty for a heading.
    pub(crate) dice: String,
    pub(crate) phrases: Vec<(Tone, String)>,
}

impl Entry {
    pub(crate) fn heading(text: String) -> Self {
        Self { dice: String::new(), phrases: vec![(Tone::Heading, text)] }
    }

    pub(crate) fn on_pass_line(roll: Roll, events: &[Event]) -> Self {
        let phrases = match Throw::of(events) {
            Throw::Decided(net) => {
                let verb = if net > Money::ZERO { "won" } else { "lost" };
                let texts =
                    [format!("{},", Self::decision(roll, events)), format!("{verb} {}", net.abs())];
                texts.map(|text| (Tone::of(net), text)).into()
            }
            Throw::PointSet(point) => vec![(Tone::Plain, format!("the point is {point}"))],
            Throw::NoDecision => Vec::new(),
        };
        Self::of(roll, phrases)
    }

    /// How a pass-line game was decided.
    pub(crate) fn decision(roll: Roll, events: &[Event]) -> &'static str {
        match events.last() {
            Some(Event::PointMade(_)) => "point made",
            Some(Event::SevenOut) => "seven out",
            _ if roll.is_craps() => "craps",
            _ => "natural",
        }
    }

    /// The stickman's call, and then each bet.
    pub(crate) fn at_table(roll: Roll, events: &[Event]) -> Self {
        let bets = events.iter().filter_map(|&event| Some((Tone::of(event.net()), fate(event)?)));
        Self::of(roll, [(Tone::Plain, call(roll, events))].into_iter().chain(bets).collect())
    }

    /// Puts a colon after the call and commas between the bets, to run them into one line.
    pub(crate) fn punctuated(mut self) -> Self {
        let count = self.phrases.len();
        for (index, (_, text)) in self.phrases.iter_mut().enumerate().take(count.saturating_sub(1))
        {
            text.push(if index == 0 { ':' } else { ',' });
        }
        self
    }

    /// For an entry that comes from a file.
    pub(crate) fn made_printable(self) -> Self {
        let phrases =
            self.phrases.into_iter().map(|(tone, text)| (tone, printable(&text))).collect();
        Self { dice: printable(&self.dice), phrases }
    }

    fn of(roll: Roll, phrases: Vec<(Tone, String)>) -> Self {
        let (first, second) = roll.faces();
        Self { dice: format!("{first}+{second} = {:2}", roll.total()), phrases }
    }
}

fn call(roll: Roll, events: &[Event]) -> String {
    const NAMES: [&str; 11] = [
        "two craps",
        "three craps",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "yo eleven",
        "twelve craps",
    ];
    let name = NAMES[usize::from(roll.total()) - 2];
    let way = match roll.total() {
        4 | 6 | 8 | 10 if roll.is_pair() => "hard ",
        4 | 6 | 8 | 10 => "easy ",
        _ => "",
    };
    match events.last() {
        Some(Event::PointSet(point)) => format!("{way}{name}, the point is {point}"),
        Some(Event::PointMade(_)) => format!("{way}{name}, point made"),
        Some(Event::SevenOut) => "seven out".to_owned(),
        _ => format!("{way}{name}"),
    }
}

fn fate(event: Event) -> Option<String> {
    Some(match event {
        Event::Won { bet, stake, winnings } => format!("{} won {winnings} on {stake}", bet.label()),
        Event::Lost { bet, stake, commission } if commission.is_zero() => {
            format!("{} lost {stake}", bet.label())
        }
        Event::Lost { bet, stake, commission } => {
            format!("{} lost {stake} and {commission} commission", bet.label())
        }
        Event::Pushed { bet, stake } => format!("{} pushed, {stake} returned", bet.label()),
        Event::Returned { bet, stake } => format!("{} off, {stake} returned", bet.label()),
        Event::Travelled { to, stake } => {
            format!("{} {stake} travels to {}", to.origin().label(), to.number()?)
        }
        Event::PointSet(_) | Event::PointMade(_) | Event::SevenOut => return None,
    })
}
