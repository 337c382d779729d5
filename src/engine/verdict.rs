//! The one place that says what a roll does to a bet, and at what odds.

use super::{Bet, Point, Ratio, Roll, Rules};

/// What a roll does to a working bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Stay,
    /// At these odds, before any commission.
    Win(Ratio),
    Lose,
    Push,
    Travel(Bet),
}

/// A set of totals from 2 to 12.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Totals(u16);

impl Totals {
    const fn of(totals: &[u8]) -> Self {
        match totals {
            [] => Self(0),
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    pub(crate) const fn with(self, total: u8) -> Self {
        Self(self.0 | 1 << total)
    }

    pub(crate) const fn contains(self, total: u8) -> bool {
        self.0 >> total & 1 == 1
    }

    pub(crate) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (2..=12).filter(move |&total| self.contains(total))
    }
}

/// What the shooter has done since the side bets went up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    pub(crate) points_made: Totals,
    pub(crate) totals_rolled: Totals,
}

impl Progress {
    /// What a side bet needs for its top prize; nothing for other bets.
    pub(crate) fn goal(bet: Bet) -> Totals {
        match bet {
            Bet::Fire => const { Totals::of(&[4, 5, 6, 8, 9, 10]) },
            Bet::Small => const { Totals::of(&[2, 3, 4, 5, 6]) },
            Bet::Tall => const { Totals::of(&[8, 9, 10, 11, 12]) },
            Bet::All => const { Totals::of(&[2, 3, 4, 5, 6, 8, 9, 10, 11, 12]) },
            _ => Totals::default(),
        }
    }

    /// How much of its goal a side bet has.
    pub(crate) fn toward(self, bet: Bet) -> Totals {
        let done = if bet == Bet::Fire { self.points_made } else { self.totals_rolled };
        Totals(done.0 & Self::goal(bet).0)
    }

    pub(super) fn after(self, point: Option<Point>, roll: Roll) -> Self {
        let total = roll.total();
        let made = point.is_some_and(|point| point.total() == total);
        Self {
            points_made: if made { self.points_made.with(total) } else { self.points_made },
            totals_rolled: self.totals_rolled.with(total),
        }
    }

    /// Forgets what none of these bets needs, so that equal tables compare equal.
    pub(super) fn kept_for(self, is_up: impl Fn(Bet) -> bool) -> Self {
        let needed = |bet| if is_up(bet) { self.toward(bet).0 } else { 0 };
        Self {
            points_made: Totals(needed(Bet::Fire)),
            totals_rolled: Totals(needed(Bet::Small) | needed(Bet::Tall) | needed(Bet::All)),
        }
    }
}

const EVEN: Ratio = Ratio::to_one(1);

/// The fair odds on a number rolling before a 7.
pub(super) fn true_odds(number: Point) -> Ratio {
    match number {
        Point::Four | Point::Ten => Ratio::new(2, 1),
        Point::Five | Point::Nine => Ratio::new(3, 2),
        Point::Six | Point::Eight => Ratio::new(6, 5),
    }
}

fn place_odds(number: Point) -> Ratio {
    match number {
        Point::Four | Point::Ten => Ratio::new(9, 5),
        Point::Five | Point::Nine => Ratio::new(7, 5),
        Point::Six | Point::Eight => Ratio::new(7, 6),
    }
}

/// Judges a working bet. The point and the progress are as they stood before the roll.
pub(crate) fn verdict(
    bet: Bet,
    point: Option<Point>,
    progress: Progress,
    roll: Roll,
    rules: &Rules,
) -> Verdict {
    use Verdict::{Lose, Push, Stay, Travel, Win};
    let total = roll.total();
    let race = |number: Point, on_number, on_seven| match total {
        7 => on_seven,
        _ if total == number.total() => on_number,
        _ => Stay,
    };
    let backing = |number, odds| race(number, Win(odds), Lose);
    let against = |number, odds| race(number, Lose, Win(odds));
    let first_roll = |on_number, on_natural, on_craps| match Point::new(total) {
        Some(_) => on_number,
        None if roll.is_craps() => on_craps,
        None => on_natural,
    };
    let travel = |to: fn(Point) -> Bet| Point::new(total).map_or(Stay, |number| Travel(to(number)));
    let unless_barred = if total == rules.bar { Push } else { Win(EVEN) };
    match (bet, point) {
        (Bet::Pass, None) => first_roll(Stay, Win(EVEN), Lose),
        (Bet::DontPass, None) => first_roll(Stay, Lose, unless_barred),
        (Bet::Come, _) => first_roll(travel(Bet::ComeOn), Win(EVEN), Lose),
        (Bet::DontCome, _) => first_roll(travel(Bet::DontComeOn), Lose, unless_barred),
        (Bet::Pass, Some(n)) | (Bet::ComeOn(n) | Bet::Big(n), _) => backing(n, EVEN),
        (Bet::DontPass, Some(n)) | (Bet::DontComeOn(n), _) => against(n, EVEN),
        (Bet::Odds | Bet::DontOdds, None) => Stay,
        (Bet::Odds, Some(n)) | (Bet::ComeOdds(n) | Bet::Buy(n), _) => backing(n, true_odds(n)),
        (Bet::DontOdds, Some(n)) | (Bet::DontComeOdds(n) | Bet::Lay(n), _) => {
            against(n, true_odds(n).inverse())
        }
        (Bet::Place(n), _) => backing(n, place_odds(n)),
        (Bet::Hard(n), _) if !roll.is_pair() => race(n, Lose, Lose),
        (Bet::Hard(n @ (Point::Four | Point::Ten)), _) => backing(n, Ratio::to_one(7)),
        (Bet::Hard(n), _) => backing(n, Ratio::to_one(9)),
        (Bet::Fire | Bet::Small | Bet::Tall | Bet::All, _) => {
            let ends = total == 7 && (bet != Bet::Fire || point.is_some());
            side_bet(bet, progress.after(point, roll), ends, rules)
        }
        _ => one_roll(bet, roll, rules),
    }
}

fn side_bet(bet: Bet, progress: Progress, ends: bool, rules: &Rules) -> Verdict {
    let missing = Progress::goal(bet).len() - progress.toward(bet).len();
    match rules.side_pays(bet).iter().nth_back(missing as usize) {
        _ if missing > 0 && !ends => Verdict::Stay,
        Some(&pays) if pays > 0 => Verdict::Win(Ratio::to_one(pays)),
        _ => Verdict::Lose,
    }
}

fn one_roll(bet: Bet, roll: Roll, rules: &Rules) -> Verdict {
    let (wins, to) = match (bet, roll.total()) {
        (Bet::Field, 2) => (rules.field_2, 1),
        (Bet::Field, 12) => (rules.field_12, 1),
        (Bet::Field, 3 | 4 | 9 | 10 | 11) => (1, 1),
        (Bet::AnySeven, 7) => (4, 1),
        (Bet::AnyCraps, 2 | 3 | 12) | (Bet::CAndE, 11) => (7, 1),
        (Bet::Two, 2) | (Bet::Twelve, 12) => (30, 1),
        (Bet::Three, 3) | (Bet::Eleven, 11) => (15, 1),
        (Bet::Hop(faces), _) if faces.sorted() == roll.sorted() => {
            (if roll.is_pair() { 30 } else { 15 }, 1)
        }
        (Bet::Horn, 2 | 12) => (27, 4),
        (Bet::Horn, 3 | 11) | (Bet::CAndE, 2 | 3 | 12) => (3, 1),
        (Bet::World, 2 | 12) => (26, 5),
        (Bet::World, 3 | 11) => (11, 5),
        (Bet::World, 7) => return Verdict::Push,
        _ => return Verdict::Lose,
    };
    Verdict::Win(Ratio::new(wins, to))
}
