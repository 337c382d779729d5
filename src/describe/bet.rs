//! A bet is put into words by asking the engine about it.

use crate::engine::{
    Bet, BetKind, ExpectedMoney, ExpectedValues, Money, Payouts, Roll, Rules, SideProgress, Table,
    Verdict,
};

pub(crate) struct Explanation {
    pub(crate) name: String,
    /// These say when it wins and loses, the fullest wording first.
    outcomes: Vec<String>,
    pays: String,
    odds: Option<String>,
    /// It is the edge or the expected value, in full and in brief.
    cost: [String; 2],
}

impl Explanation {
    pub(crate) fn of(table: &Table, values: &ExpectedValues, stakes: &[(Bet, Money)]) -> Self {
        let (bet, stake) = stakes[0];
        let payouts = table.payouts(bet);
        let is_off = table.is_up(bet) && !table.is_working(bet);
        // Once a line bet has its number, the edge that it was made at is past.
        let has_its_number =
            bet.has_travelled() || (bet.odds().is_some() && table.point().is_some());
        let cost = if table.is_up(bet) && has_its_number {
            let parts = stakes.iter().map(|&(bet, _)| values.expected_value(table, bet));
            let value = parts.sum::<ExpectedMoney>().to_money();
            [format!("From here it averages {value:+}"), format!("Averages {value:+}")]
        } else {
            edge(&format!("{:.2}%", values.edge_percent(bet, stake, table.point())))
        };
        let odds = price(payouts).filter(|_| stakes.len() == 1);
        Self {
            name: bet.label() + if is_off { " (off)" } else { "" },
            outcomes: outcomes(payouts),
            pays: pays(table, stakes),
            odds: odds.map(|odds| odds + &payouts.commission_note()),
            cost,
        }
    }

    pub(crate) fn of_hops(table: &Table, values: &ExpectedValues) -> Self {
        // 1-1 stands for the pairs, and 1-2 for the rest.
        let pair = Bet::Hop(Roll::nth(0));
        let mixed = Bet::Hop(Roll::nth(1));
        let price = |bet| price(table.payouts(bet)).unwrap_or_default();
        let percent = |bet| values.edge_percent(bet, Money::dollars(1), table.point());
        Self {
            name: "Hop".to_owned(),
            outcomes: vec!["name the next two faces".to_owned()],
            pays: format!("Pays {}, {} on a pair", price(mixed), price(pair)),
            odds: None,
            cost: edge(&format!("{:.2}%, {:.2}%", percent(mixed), percent(pair))),
        }
    }

    /// Lists what follows the name, the longest wording first.
    pub(crate) fn wordings(&self) -> Vec<String> {
        let Self { pays, cost: [full, brief], .. } = self;
        let odds = self.odds.as_ref().map_or(String::new(), |odds| format!(" ({odds})"));
        let mut wordings = Vec::new();
        for outcome in &self.outcomes {
            wordings.push(format!("{outcome}. {pays}{odds}. {full}."));
            wordings.push(format!("{outcome}. {pays}. {full}."));
            wordings.push(format!("{outcome}. {pays}. {brief}."));
        }
        wordings.extend(self.outcomes.last().map(|outcome| format!("{outcome}. {brief}.")));
        wordings
    }
}

fn edge(percent: &str) -> [String; 2] {
    [format!("House edge {percent}"), format!("Edge {percent}")]
}

/// Gathers the faces of the hop bets that are up, gathered by their stakes: `1-6 2-5` for $2.
pub(crate) fn hops(table: &Table) -> Vec<(String, Money)> {
    let mut gathered: Vec<(String, Money)> = Vec::new();
    for (bet, stake) in table.bets() {
        let Bet::Hop(roll) = bet else {
            continue;
        };
        match gathered.iter_mut().find(|(_, same)| *same == stake) {
            Some((faces, _)) => *faces += &format!(" {roll}"),
            None => gathered.push((roll.to_string(), stake)),
        }
    }
    gathered
}

/// Gives the sign on a table: `vegas · $5 min · 3-4-5x odds`.
pub(crate) fn sign(house: &str, rules: &Rules) -> String {
    let limits = match rules.maximum {
        Some(maximum) => format!("{}-{}", rules.minimum.brief(), maximum.brief()),
        None => format!("{} min", rules.minimum.brief()),
    };
    // The crapless preset says so by its name.
    let game = if rules.is_crapless() && house != "crapless" { " crapless" } else { "" };
    format!("{house}{game} · {limits} · {} odds", rules.odds_sign())
}

/// Gives odds such as `7:6`, if the bet has one price.
pub(crate) fn price(payouts: Payouts) -> Option<String> {
    match payouts.prizes()[..] {
        [odds] => Some(odds.to_string()),
        _ => None,
    }
}

/// Says which total brings which prize, for a one-roll bet that has several.
pub(crate) fn price_list(payouts: Payouts) -> Option<String> {
    let prizes = payouts.prizes();
    if prizes.len() < 2 || payouts.bet.kind() == BetKind::Side {
        return None;
    }
    let mut prices = Vec::new();
    for odds in prizes {
        let totals = totals_where(payouts, |verdict| verdict == Verdict::Win(odds));
        prices.push(format!("{odds} on {totals}"));
    }
    Some(format!("Pays {}", prices.join("; ")))
}

pub(crate) fn spaced(totals: impl Iterator<Item = u8>) -> String {
    totals.map(|total| total.to_string()).collect::<Vec<_>>().join(" ")
}

fn totals_where(payouts: Payouts, test: impl Fn(Verdict) -> bool) -> String {
    spaced((2..=12).filter(|&total| Roll::making(total).any(|roll| test(payouts.on(roll)))))
}

fn outcomes(payouts: Payouts) -> Vec<String> {
    let wins = totals_where(payouts, |verdict| matches!(verdict, Verdict::Win(_)));
    let loses = totals_where(payouts, |verdict| verdict == Verdict::Lose);
    let pushes = totals_where(payouts, |verdict| verdict == Verdict::Push);
    let goal: Vec<_> = SideProgress::goal(payouts.bet).iter().collect();
    let is_first_roll = match payouts.bet {
        Bet::Pass | Bet::DontPass => payouts.point.is_none(),
        bet => matches!(bet, Bet::Come | Bet::DontCome),
    };
    let outcome = match (payouts.bet, payouts.bet.kind()) {
        _ if is_first_roll => return first_roll_outcomes(payouts.bet, &wins, &loses, &pushes),
        (Bet::Odds, _) if payouts.point.is_none() => {
            "wins with Pass, once it has a point".to_owned()
        }
        (Bet::DontOdds, _) if payouts.point.is_none() => "wins with Don't Pass's point".to_owned(),
        (Bet::Hard(number), _) => {
            format!("wins on {0}-{0}, loses on 7 or easy {number}", number.total() / 2)
        }
        (Bet::Hop(faces), _) => format!("wins on {faces} next, else loses"),
        (Bet::Fire, _) => {
            // There is a prize for each number of points from the least up.
            let least = goal.len() + 1 - payouts.prizes().len();
            format!("{least}+ different points before a seven-out")
        }
        (Bet::All, _) => "roll every total but 7 before a 7".to_owned(),
        (_, BetKind::Side) => format!("roll all of {} before a 7", spaced(goal.into_iter())),
        (_, BetKind::Field | BetKind::OneRoll) if pushes.is_empty() => {
            format!("wins on {wins}, else loses")
        }
        (_, BetKind::Field | BetKind::OneRoll) => {
            format!("wins on {wins}, {pushes} pushes, else loses")
        }
        (Bet::Pass, _) => format!("wins on the point, {wins}; loses on {loses}"),
        _ => format!("wins on {wins}, loses on {loses}"),
    };
    vec![outcome]
}

fn first_roll_outcomes(bet: Bet, wins: &str, loses: &str, pushes: &str) -> Vec<String> {
    let mut now = format!("{wins} win");
    if loses.is_empty() {
        // At a crapless table only the 7 decides.
        now += "s";
    } else {
        now += &format!(", {loses} lose");
    }
    if !pushes.is_empty() {
        now += &format!(", {pushes} pushes");
    }
    let then = match bet {
        Bet::Pass | Bet::Come => "which must roll again before a 7",
        _ => "and then a 7 must roll before it does",
    };
    vec![format!("{now}; any other total is its point, {then}"), format!("{now}; else a point")]
}

/// Gives `$12 pays $14`, `$5+$20 pays $35` or `$5 pays $5-$15`.
fn pays(table: &Table, stakes: &[(Bet, Money)]) -> String {
    let mut least = Money::ZERO;
    let mut most = Money::ZERO;
    for &(bet, stake) in stakes {
        let prizes = table.payouts(bet).prizes();
        let (Some(&lowest), Some(&highest)) = (prizes.first(), prizes.last()) else {
            return "Pays true odds".to_owned();
        };
        least += table.rules().winnings(bet, stake, lowest);
        most += table.rules().winnings(bet, stake, highest);
    }
    let staked: Vec<_> = stakes.iter().map(|(_, stake)| stake.brief()).collect();
    let range = if most > least { format!("-{}", most.brief()) } else { String::new() };
    format!("{} pays {}{range}", staked.join("+"), least.brief())
}
