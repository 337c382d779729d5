//! What the figures say, in plain sentences.

use super::layout::shortened_name;
use super::words::{amount, percentage, signed, whole};
use crate::sim::statistics::Statistics;
use crate::text::{capitalised, counted, grouped, listed};

const MAX_NAMED: usize = 4;

/// A longer name would crowd the rest of a sentence off the screen.
const MAX_NAME_WIDTH: usize = 44;

/// Two costs an hour differ if one is this many times the other.
const CLEARLY_MORE: f64 = 1.05;

pub(super) fn of_all(all: &[Statistics]) -> Vec<String> {
    if let [only] = all {
        return only.verdict();
    }
    let ranked = ranked(all);
    let of = match varied_strategy(&ranked) {
        Some(strategy) => format!(" of {}", shortened_name(strategy, MAX_NAME_WIDTH)),
        None => String::new(),
    };
    if all[0].is_one_trial() {
        vec![format!("This one trial{of} nets {}.", across(&ranked, |it| signed(it.net.mean)))]
    } else {
        vec![format!("An evening{of} costs {}.", across(&ranked, evening_cost))]
    }
}

pub(super) fn varied_strategy<'a>(all: &[&'a Statistics]) -> Option<&'a str> {
    let first = &all[0].label;
    let is_shared = all.iter().all(|result| result.label.strategy == first.strategy);
    (is_shared && !first.varied.is_empty()).then_some(&first.strategy)
}

/// The cheapest comes first, or in a single trial the one that nets most.
pub(super) fn ranked(all: &[Statistics]) -> Vec<&Statistics> {
    let loss = |result: &Statistics| match result.is_one_trial() {
        true => -result.net.mean,
        false => result.cost_per_evening(),
    };
    let mut ranked: Vec<_> = all.iter().collect();
    ranked.sort_by(|one, other| loss(one).total_cmp(&loss(other)));
    ranked
}

pub(super) fn evening_cost(result: &Statistics) -> String {
    let cost = result.cost_per_evening();
    if result.is_heavy_tailed() { format!("~{}", whole(cost)) } else { amount(cost) }
}

fn across(ranked: &[&Statistics], figure: fn(&Statistics) -> String) -> String {
    let named =
        |result: &&Statistics| format!("{} with {}", figure(result), name_among(result, ranked));
    let each: Vec<_> = ranked.iter().map(named).collect();
    if ranked.iter().all(|result| figure(result) == figure(ranked[0])) {
        format!("{} with each", figure(ranked[0]))
    } else if each.len() > MAX_NAMED {
        format!("from {} to {}", each[0], each[each.len() - 1])
    } else {
        listed(&each)
    }
}

impl Statistics {
    pub(crate) fn verdict(&self) -> Vec<String> {
        let Self { chances, scenario, .. } = self;
        let mut sentences = Vec::new();
        if self.is_one_trial() {
            let net = signed(self.net.mean);
            sentences.push(format!("{} nets {net} in this one trial.", name(self)));
            sentences.push(format!("The house edge predicts {}.", signed(self.predicted)));
        } else {
            let mut ahead = format!("You end ahead{}", how_often(self, chances.ahead));
            if let Some(goal) = scenario.stop_win {
                let often = how_often(self, chances.goal);
                ahead += &format!(", and leave with the {} stop-win{often}", goal.brief());
            }
            sentences.extend([cost_sentence(self), ahead + "."]);
        }
        if chances.bust > 0.0 || (chances.ruin() == 0.0 && !self.is_one_trial()) {
            sentences.push(format!("You lose all your money{}.", how_often(self, chances.bust)));
        }
        let on_average = if self.is_one_trial() { "" } else { " on average" };
        for (stuck, ending) in [
            (chances.short, "can't cover the next bet"),
            (chances.table_limit, "meet the table's limit"),
        ] {
            if let Some(left) = stuck.money_left(scenario) {
                let often = how_often(self, stuck.chance);
                let left = whole(left.as_dollars());
                sentences.push(format!("You {ending}{often}, with {left} left{on_average}."));
            }
        }
        sentences
    }

    /// The lines that did not work as written come before any doubt about the mean.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let remarks = self.remarks.iter().map(|remark| format!("In {}, {remark}.", self.label));
        remarks.chain(doubt(self)).collect()
    }
}

fn cost_sentence(result: &Statistics) -> String {
    let name = name(result);
    let (Some(hour), Some(shooter)) = (result.cost_per_hour(), result.cost_per_shooter()) else {
        return format!("{name} is over before the first roll.");
    };
    let evening = result.cost_per_evening();
    if result.is_heavy_tailed() {
        let median = result.percentile(50).signed_brief();
        format!("Rare evenings rule the average of {name}. The median evening nets {median}.")
    } else if hour.max(shooter) > result.scenario.bankroll.as_dollars() {
        let rolls = counted(result.rolls.round() as u64, "roll");
        format!("{name} costs {} an evening, which lasts about {rolls}.", amount(evening))
    } else {
        let verb = if hour < 0.0 { "gains" } else { "costs" };
        let [hour, shooter, evening] = [hour, shooter, evening].map(|cost| amount(cost.abs()));
        format!("{name} {verb} {hour} an hour, or {shooter} a shooter: {evening} an evening.")
    }
}

/// A sample that never met something doesn't show that it can't happen.
fn how_often(result: &Statistics, chance: f64) -> String {
    match result.basis.trials() {
        Some(1) => String::new(),
        Some(trials) if chance == 0.0 => format!(" in none of the {} trials", grouped(trials)),
        _ => format!(" {} of the time", percentage(chance)),
    }
}

pub(super) fn warnings_of_all(all: &[Statistics]) -> Vec<String> {
    let mut warnings = Vec::from_iter(caution(&ranked(all)));
    for result in all {
        let strategy = &result.label.strategy;
        for remark in &result.remarks {
            let shares_it = |other: &&Statistics| {
                other.label.strategy == *strategy && other.remarks.contains(remark)
            };
            let warning = match all.iter().filter(shares_it).nth(1) {
                _ if all.len() == 1 => capitalised(&format!("{remark}.")),
                Some(_) => format!("In {}, {remark}.", shortened_name(strategy, MAX_NAME_WIDTH)),
                None => format!("In {}, {remark}.", name(result)),
            };
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
    }
    warnings.extend(all.iter().filter_map(doubt));
    warnings
}

/// Says why the first of a ranking may be no bargain.
fn caution(ranked: &[&Statistics]) -> Option<String> {
    let [cheapest, next, ..] = *ranked else {
        return None;
    };
    if cheapest.is_one_trial() || evening_cost(cheapest) == evening_cost(next) {
        return None;
    }
    let hour = cheapest.cost_per_hour()?;
    let is_better_value = |other: &&&Statistics| {
        other.cost_per_hour().is_some_and(|cost| cost > 0.0 && hour > CLEARLY_MORE * cost)
    };
    if let Some(other) = ranked.iter().find(is_better_value) {
        let [cheapest, other] = [cheapest, other].map(|result| name_among(result, ranked));
        return Some(format!("{cheapest} costs less than {other} only because it ends sooner."));
    }
    let (low, _) = cheapest.predicted_interval()?;
    let (_, high) = next.predicted_interval()?;
    (low <= high).then(|| "The gap between the two cheapest may be noise.".to_owned())
}

/// Says why the mean of a result should not be taken at its word.
fn doubt(result: &Statistics) -> Option<String> {
    let name = name(result);
    let predicted = signed(result.predicted);
    let Some(edge) = result.edge_per_dollar() else {
        let reason = result.commonest_skip().unwrap_or("check its conditions and amounts");
        return Some(format!("{name} never had a bet decided: {reason}."));
    };
    if result.is_heavy_tailed() {
        let verb = if edge < 0.0 { "gains" } else { "loses" };
        Some(format!(
            "The mean of {name} can't be trusted, as rare evenings rule it. \
             In the long run it {verb} {:.2}% of each dollar bet.",
            edge.abs() * 100.0
        ))
    } else if !result.is_mean_trusted() {
        Some(format!(
            "The mean of {name} can't be trusted: this sample gives {}, but the house edge \
             predicts {predicted}. A rare, large result came up too seldom or too often.",
            signed(result.net.mean)
        ))
    } else if result.basis.trials().is_some() && result.net.mean > 0.0 && edge >= 0.0 {
        Some(format!("{name} came out ahead by luck: the house edge predicts {predicted}."))
    } else {
        None
    }
}

fn name(result: &Statistics) -> String {
    shortened_name(&result.label.to_string(), MAX_NAME_WIDTH)
}

/// Leaves out the strategy's name if it tells none of the results apart.
fn name_among(result: &Statistics, all: &[&Statistics]) -> String {
    match varied_strategy(all).and(result.label.variation()) {
        Some(variation) => shortened_name(&variation, MAX_NAME_WIDTH),
        None => name(result),
    }
}
