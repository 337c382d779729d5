//! This is the one place that says what a roll does to a bet, and at what odds.

use super::bet::{Bet, BetKind, Call};
use super::dice::Roll;
use super::layout::SideProgress;
use super::money::Ratio;
use super::point::Point;
use super::rules::Rules;
use Verdict::{Lose, Push, Stay, Travel, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Stay,
    /// The odds are those before any commission.
    Win(Ratio),
    Lose,
    Push,
    Travel(Bet),
}

impl Rules {
    pub(crate) fn verdict(
        &self,
        bet: Bet,
        call: Call,
        point: Option<Point>,
        progress: SideProgress,
        roll: Roll,
    ) -> Verdict {
        match while_working(bet, point, progress, roll, self) {
            Stay => Stay,
            verdict if self.works(bet, call, point) => verdict,
            // Odds that are off go back when their flat bet is decided. Any other bet waits.
            _ if bet.flat().is_some() => Push,
            _ => Stay,
        }
    }
}

const EVEN: Ratio = Ratio::to_one(1);
const ANY_SEVEN_PAYS: u32 = 4;
const ANY_CRAPS_PAYS: u32 = 7;

pub(super) fn true_odds(number: Point) -> Ratio {
    match number {
        Point::Two | Point::Twelve => Ratio::new(6, 1),
        Point::Three | Point::Eleven => Ratio::new(3, 1),
        Point::Four | Point::Ten => Ratio::new(2, 1),
        Point::Five | Point::Nine => Ratio::new(3, 2),
        Point::Six | Point::Eight => Ratio::new(6, 5),
    }
}

fn place_odds(number: Point, rules: &Rules) -> Ratio {
    match number {
        Point::Two | Point::Twelve => rules.place_2_12,
        Point::Three | Point::Eleven => rules.place_3_11,
        Point::Four | Point::Ten => Ratio::new(9, 5),
        Point::Five | Point::Nine => Ratio::new(7, 5),
        Point::Six | Point::Eight => Ratio::new(7, 6),
    }
}

/// Gives what a bet pays when it wins a race between a number and the 7.
pub(super) fn number_odds(bet: Bet, number: Point, rules: &Rules) -> Ratio {
    match bet.kind() {
        BetKind::Odds | BetKind::Buy | BetKind::Lay if bet.is_dont() => true_odds(number).inverse(),
        BetKind::Odds | BetKind::Buy | BetKind::Lay => true_odds(number),
        BetKind::Place => place_odds(number, rules),
        BetKind::Hardways if matches!(number, Point::Four | Point::Ten) => Ratio::to_one(7),
        BetKind::Hardways => Ratio::to_one(9),
        BetKind::Pass | BetKind::DontPass | BetKind::Come | BetKind::DontCome | BetKind::Big => {
            EVEN
        }
        // These run no such race.
        BetKind::Field | BetKind::OneRoll | BetKind::Side => EVEN,
    }
}

/// No arm is a wildcard, so a bet without a verdict does not compile.
fn while_working(
    bet: Bet,
    point: Option<Point>,
    progress: SideProgress,
    roll: Roll,
    rules: &Rules,
) -> Verdict {
    let total = roll.total();
    let race = |number| race(bet, number, roll, rules);
    let one_roll = |wins: bool, pays| if wins { Win(Ratio::to_one(pays)) } else { Lose };
    match bet {
        Bet::Pass | Bet::DontPass => match point {
            Some(point) => race(point),
            None => first_roll(bet, roll, rules, |_| Stay),
        },
        Bet::Come => first_roll(bet, roll, rules, |number| Travel(Bet::ComeOn(number))),
        Bet::DontCome => first_roll(bet, roll, rules, |number| Travel(Bet::DontComeOn(number))),
        Bet::Odds | Bet::DontOdds => point.map_or(Stay, race),
        Bet::ComeOn(number) | Bet::DontComeOn(number) | Bet::Put(number) => race(number),
        Bet::ComeOdds(number) | Bet::DontComeOdds(number) => race(number),
        Bet::Place(number) | Bet::Buy(number) | Bet::Lay(number) | Bet::Big(number) => race(number),
        Bet::Hard(number) if total == number.total() && !roll.is_pair() => Lose,
        Bet::Hard(number) => race(number),
        Bet::Field => match total {
            2 => Win(Ratio::to_one(rules.field_2)),
            12 => Win(Ratio::to_one(rules.field_12)),
            5..=8 => Lose,
            _ => Win(EVEN),
        },
        Bet::AnySeven => one_roll(total == 7, ANY_SEVEN_PAYS),
        Bet::AnyCraps => one_roll(roll.is_craps(), ANY_CRAPS_PAYS),
        Bet::Two => one_roll(total == 2, hop_pays(roll, rules)),
        Bet::Three => one_roll(total == 3, hop_pays(roll, rules)),
        Bet::Eleven => one_roll(total == 11, hop_pays(roll, rules)),
        Bet::Twelve => one_roll(total == 12, hop_pays(roll, rules)),
        Bet::Hop(faces) => one_roll(faces.sorted() == roll.sorted(), hop_pays(roll, rules)),
        Bet::Horn => match total {
            2 | 3 | 11 | 12 => one_part_wins(4, hop_pays(roll, rules)),
            _ => Lose,
        },
        Bet::World => match total {
            2 | 3 | 11 | 12 => one_part_wins(5, hop_pays(roll, rules)),
            7 => one_part_wins(5, ANY_SEVEN_PAYS),
            _ => Lose,
        },
        Bet::CAndE => match total {
            2 | 3 | 12 => one_part_wins(2, ANY_CRAPS_PAYS),
            11 => one_part_wins(2, hop_pays(roll, rules)),
            _ => Lose,
        },
        Bet::Fire => {
            side_bet(bet, progress.after(point, roll), total == 7 && point.is_some(), rules)
        }
        Bet::Small | Bet::Tall | Bet::All => {
            side_bet(bet, progress.after(point, roll), total == 7, rules)
        }
    }
}

fn first_roll(bet: Bet, roll: Roll, rules: &Rules, on_number: fn(Point) -> Verdict) -> Verdict {
    match rules.point(roll.total()) {
        Some(number) => on_number(number),
        // Craps loses for the pass side, and a natural for the don't side.
        None if roll.is_craps() != bet.is_dont() => Lose,
        None if roll.total() == rules.bar => Push,
        None => Win(EVEN),
    }
}

fn race(bet: Bet, number: Point, roll: Roll, rules: &Rules) -> Verdict {
    let is_seven = roll.total() == 7;
    if !is_seven && roll.total() != number.total() {
        Stay
    } else if is_seven == bet.is_dont() {
        Win(number_odds(bet, number, rules))
    } else {
        Lose
    }
}

fn hop_pays(roll: Roll, rules: &Rules) -> u32 {
    if roll.is_pair() { rules.pays_2_12 } else { rules.pays_3_11 }
}

/// The bet is in equal parts, of which one wins and the others lose.
fn one_part_wins(parts: u32, pays: u32) -> Verdict {
    match pays - (parts - 1) {
        0 => Push,
        gain => Win(Ratio::new(gain, parts).reduced()),
    }
}

/// It is decided when its goal is reached or a 7 ends it. The prizes count back from the goal.
fn side_bet(bet: Bet, progress: SideProgress, is_ended: bool, rules: &Rules) -> Verdict {
    let missing = SideProgress::goal(bet).len() - progress.toward(bet).len();
    if missing > 0 && !is_ended {
        return Stay;
    }
    match rules.side_pays(bet).iter().nth_back(missing as usize) {
        Some(&pays) => Win(Ratio::to_one(pays)),
        None => Lose,
    }
}
