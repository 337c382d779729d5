//! Rolls are put into words for the stickman's call, the log and `replay`.

use crate::engine::{Bet, BetKind, Event, Money, Roll};
use crate::player::pass_line::Outcome;
use crate::player::{BigWin, Game, Hand, LogEntry, Rolled, Tone};
use crate::text::{capitalised, counted, grouped};

const NUMBERS: [&str; 11] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

pub(crate) fn sum(roll: Roll) -> String {
    let (first, second) = roll.faces();
    format!("{first}+{second} = {:2}", roll.total())
}

pub(crate) fn number(total: u8) -> &'static str {
    NUMBERS[usize::from(total) - 2]
}

fn name(rolled: &Rolled) -> String {
    let roll = rolled.roll;
    let number = number(roll.total());
    match roll.total() {
        4 | 6 | 8 | 10 if roll.is_pair() => format!("hard {number}"),
        4 | 6 | 8 | 10 => format!("easy {number}"),
        2 | 3 | 12 if !rolled.is_crapless => format!("{number} craps"),
        11 => format!("yo {number}"),
        _ => number.to_owned(),
    }
}

pub(crate) fn stickman(rolled: &Rolled) -> String {
    let name = name(rolled).replace("yo ", "yo, ");
    let call = match rolled.events.last() {
        Some(Event::SevenOut) => "seven out, line away".to_owned(),
        Some(Event::PointMade(_)) => format!("winner! {}", capitalised(&name)),
        Some(Event::PointSet(_)) => format!("{name}, mark the point"),
        _ if rolled.roll.total() == 7 => "seven, front line winner".to_owned(),
        _ => name,
    };
    capitalised(&call)
}

/// Says the roll and what it did to the puck: `hard six, the point is 6`.
pub(crate) fn plain_call(rolled: &Rolled) -> String {
    match puck(rolled) {
        Some(puck) if rolled.is_seven_out() => puck,
        Some(puck) => format!("{}, {puck}", name(rolled)),
        None => name(rolled),
    }
}

fn puck(rolled: &Rolled) -> Option<String> {
    match rolled.events.last()? {
        Event::PointSet(point) => Some(format!("the point is {point}")),
        Event::PointMade(_) => Some("point made".to_owned()),
        Event::SevenOut => Some("seven out".to_owned()),
        _ => None,
    }
}

pub(crate) fn decision(rolled: &Rolled) -> String {
    let on_first_roll = if rolled.roll.is_craps() { "craps" } else { "natural" };
    puck(rolled).unwrap_or_else(|| on_first_roll.to_owned())
}

pub(crate) fn won_or_lost(net: Money) -> String {
    format!("{} {}", if net > Money::ZERO { "won" } else { "lost" }, net.abs())
}

pub(crate) fn settlement(event: Event, write: fn(Money) -> String) -> Option<String> {
    Some(match event {
        Event::Won { bet, stake, winnings } => {
            format!("{} won {} on {}", bet.label(), write(winnings), write(stake))
        }
        Event::Lost { bet, stake, commission } if commission.is_zero() => {
            format!("{} lost {}", bet.label(), write(stake))
        }
        Event::Lost { bet, stake, commission } => {
            format!("{} lost {} and {} commission", bet.label(), write(stake), write(commission))
        }
        Event::Pushed { bet, stake } => {
            format!("{} pushed, {} returned", bet.label(), write(stake))
        }
        Event::Returned { bet, stake } => format!("{} off, {} returned", bet.label(), write(stake)),
        Event::Travelled { to, stake } => {
            format!("{} {} travels to {}", to.origin().label(), write(stake), to.number()?)
        }
        Event::PointSet(_) | Event::PointMade(_) | Event::SevenOut => return None,
    })
}

pub(crate) fn hand_length(hand: Hand) -> String {
    format!("{}, {}", counted(hand.rolls, "roll"), counted(hand.points, "point"))
}

/// Gives a headline, and what to show large beneath it.
pub(crate) fn moment(big_win: BigWin) -> (String, String) {
    match big_win {
        BigWin::LongShot(Bet::Fire, won) => ("The fire bet pays!".to_owned(), won.signed_brief()),
        BigWin::LongShot(bet, won) if bet.kind() == BetKind::Side => {
            (format!("{} is complete!", bet.label()), won.signed_brief())
        }
        BigWin::LongShot(bet, won) => (format!("{} hits!", bet.label()), won.signed_brief()),
        BigWin::Doubled(balance) => ("You doubled your money!".to_owned(), balance.brief()),
        BigWin::LongHand(rolls) => ("What a hand!".to_owned(), format!("{rolls} ROLLS")),
    }
}

/// A busy roll tells some of its bets together. Each grouping is briefer than the one before.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Grouping {
    /// Only lost hops are grouped, since a roll can lose twenty of them.
    Hops,
    LosersByKind,
    Losers,
    /// This takes at most three phrases: the losers, the undecided bets and the winners.
    Outcomes,
}

impl Grouping {
    pub(crate) const ALL: [Self; 4] =
        [Self::Hops, Self::LosersByKind, Self::Losers, Self::Outcomes];

    fn words(self, group: &[Event]) -> Option<String> {
        let bets = match (self, group[0]) {
            (Self::Outcomes, _) => counted(group.len() as u64, "bet"),
            (_, event) if group.len() == 1 => return settlement(event, Money::brief),
            (Self::Hops, _) => format!("{} hops", group.len()),
            (Self::LosersByKind, Event::Lost { bet, .. }) => bet.kind().label().to_owned(),
            _ => format!("{} bets", group.len()),
        };
        let net: Money = group.iter().map(|event| event.net()).sum();
        Some(match Tone::of(net) {
            Tone::Won => format!("{bets} won {}", net.brief()),
            Tone::Lost => format!("{bets} lost {}", net.abs().brief()),
            _ if matches!(group, [Event::Travelled { .. }]) => format!("{bets} travelled"),
            _ => format!("{bets} had no decision"),
        })
    }

    fn joins(self, one: Event, other: Event) -> bool {
        let (Event::Lost { bet: first, .. }, Event::Lost { bet: second, .. }) = (one, other) else {
            return self == Self::Outcomes && Tone::of(one.net()) == Tone::of(other.net());
        };
        match self {
            Self::Hops => matches!((first, second), (Bet::Hop(_), Bet::Hop(_))),
            Self::LosersByKind => first.kind() == second.kind(),
            Self::Losers | Self::Outcomes => true,
        }
    }
}

/// Gives an entry's dice, which a heading lacks, and phrases that should stay whole.
pub(crate) fn log_line(entry: &LogEntry, grouping: Grouping) -> (String, Vec<(Tone, String)>) {
    let heading = |text| (String::new(), vec![(Tone::Heading, text)]);
    match entry {
        LogEntry::Game { number, bet } => heading(format!("Game {} · {bet}", grouped(*number))),
        LogEntry::Rebuy(amount) => heading(format!("Re-buy {amount}")),
        LogEntry::Hand(hand) => {
            let length = (Tone::Heading, format!("Hand over: {},", hand_length(*hand)));
            (String::new(), vec![length, (Tone::of(hand.net), hand.net.signed_brief())])
        }
        LogEntry::Roll(rolled) if rolled.game == Game::PassLine => {
            (sum(rolled.roll), on_pass_line(rolled))
        }
        LogEntry::Roll(rolled) => (sum(rolled.roll), at_table(rolled, grouping)),
        LogEntry::Words { dice, phrases } => (dice.clone(), phrases.clone()),
    }
}

fn on_pass_line(rolled: &Rolled) -> Vec<(Tone, String)> {
    let Outcome::Decided(net) = Outcome::of(&rolled.events) else {
        return puck_phrases(rolled);
    };
    vec![(Tone::of(net), decision(rolled) + ","), (Tone::of(net), won_or_lost(net))]
}

fn puck_phrases(rolled: &Rolled) -> Vec<(Tone, String)> {
    puck(rolled).into_iter().map(|text| (Tone::Plain, text)).collect()
}

fn at_table(rolled: &Rolled, grouping: Grouping) -> Vec<(Tone, String)> {
    // The briefest form leaves the puck to the stickman's call.
    let mut phrases = if grouping == Grouping::Outcomes { vec![] } else { puck_phrases(rolled) };
    let mut events = rolled.events.clone();
    events.retain(|&event| settlement(event, Money::brief).is_some());
    // The dealers take the losers first.
    events.sort_by_key(|event| {
        (event.net().cents().signum(), event.resolved().map(|(bet, _)| bet.kind()))
    });
    for group in events.chunk_by(|&one, &other| grouping.joins(one, other)) {
        phrases.extend(grouping.words(group).map(|text| (Tone::of(group[0].net()), text)));
    }
    let Some((_, all_but_last)) = phrases.split_last_mut() else {
        return vec![(Tone::Plain, name(rolled))];
    };
    for (_, text) in all_but_last {
        text.push(',');
    }
    phrases
}
