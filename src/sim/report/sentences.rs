//! What the figures say, in plain sentences.

use super::rows::{amount, signed};
use super::{Method, Report};
use crate::engine::Money;
use crate::files::house;
use crate::sim::{Label, Statistics};
use crate::strategy::{LineRemark, Scenario};
use crate::text::{capitalised, counted, grouped, listed};

/// With fewer trials than this, a sample's own interval is not to be trusted.
const TRIALS_TO_JUDGE: u64 = 100;

/// The opening names each of up to so many results. Of more, it names the two ends.
const MAX_NAMED: usize = 4;

/// Exact figures may fall this far short of a certainty.
const ROUNDING_PERCENT: f64 = 1e-7;

const OF_THE_TIME: &str = " of the time";

impl Report {
    /// What it costs an hour, how often you end ahead, and how often you go broke.
    pub(crate) fn opening(&self) -> Vec<String> {
        match (&self.figures[..], self.has_many_outcomes()) {
            ([only], true) => only.opening(),
            ([only], false) => only.single_trial_opening(),
            (_, true) => self.comparing_opening(),
            (_, false) => self.comparing_single_trial_opening(),
        }
    }

    fn comparing_opening(&self) -> Vec<String> {
        let cost = self.across(|result| result.cost_per_hour().unwrap_or(0.0), amount, "");
        let ahead = self.across(|result| result.chances.ahead, percentage, OF_THE_TIME);
        let broke = self.across(|result| result.chances.ruin(), percentage, OF_THE_TIME);
        vec![
            format!("An hour costs {cost}."),
            format!("You end ahead {ahead}."),
            format!("You go broke {broke}."),
        ]
    }

    fn comparing_single_trial_opening(&self) -> Vec<String> {
        let net = self.across(|result| result.net.mean, signed, "");
        let predicted = self.across(|result| result.predicted, signed, "");
        vec![format!("This one trial nets {net}."), format!("The house edge predicts {predicted}.")]
    }

    /// One figure of several results: `$4.00 with pass and $9.00 with field`.
    /// `suffix` follows only the first figure.
    fn across(
        &self,
        figure: fn(&Statistics) -> f64,
        show: fn(f64) -> String,
        suffix: &str,
    ) -> String {
        let named = |result: &Statistics, suffix: &str| {
            format!("{}{suffix} with {}", show(figure(result)), result.label)
        };
        let mut ranked: Vec<_> = self.figures.iter().collect();
        ranked.sort_by(|one, other| figure(one).total_cmp(&figure(other)));
        let least = ranked[0];
        let most = ranked[ranked.len() - 1];
        if show(figure(least)) == show(figure(most)) {
            return format!("{}{suffix} with each", show(figure(least)));
        }
        if ranked.len() > MAX_NAMED {
            return format!("from {} to {}", named(least, suffix), named(most, ""));
        }
        let mut each = vec![named(&self.figures[0], suffix)];
        each.extend(self.figures[1..].iter().map(|result| named(result, "")));
        listed(&each)
    }

    /// Every setting that all results share, defaults too: one line of terms, one of method.
    pub(crate) fn settings(&self) -> [String; 2] {
        let plans: Vec<_> = self.figures.iter().map(|figures| &figures.scenario).collect();
        let exact = self.figures.iter().filter(|figures| figures.basis.trials().is_none());
        let exact: Vec<_> = exact.map(|figures| figures.label.to_string()).collect();
        let mut method = method_words(self.method, self.trials());
        if self.trials().is_some() && !exact.is_empty() {
            method += &format!("; exact for {}", listed(&exact));
        }
        let bankroll =
            in_common(&plans, |scenario| Some(format!("bankroll {}", scenario.bankroll)));
        settings(&plans, bankroll, method)
    }

    /// What else may be concluded, and what may not.
    pub(crate) fn findings(&self) -> Vec<String> {
        let mut findings: Vec<_> = self.figures.iter().flat_map(Statistics::warnings).collect();
        findings.extend(self.figures[1..].iter().map(|other| self.comparison(other)));
        if self.has_many_outcomes()
            && self.figures.iter().any(|figures| figures.chances.ruin() > 0.0)
        {
            let terms = "Broke is bust (under the table minimum) or stuck (has more, but can \
                         never make its bets).";
            findings.push(terms.to_owned());
        }
        findings
    }

    /// Whether a result is better or worse than the first.
    fn comparison(&self, other: &Statistics) -> String {
        let first = &self.figures[0];
        let name = &other.label;
        let first_name = &first.label;
        let lead = other.lead;
        let gap = Money::nearest(lead.mean.abs());
        let is_clear = match first.basis.trials().or(other.basis.trials()) {
            None => true,
            // Twice the 95% margin, and the house edge must agree: a rare ruin that no trial met
            // gives a progression a tight interval around the wrong mean.
            Some(trials) => {
                trials >= TRIALS_TO_JUDGE
                    && lead.margin.is_some_and(|margin| lead.mean.abs() > 2.0 * margin)
                    && lead.mean * (other.predicted - first.predicted) > 0.0
            }
        };
        if gap.is_zero() && lead.sd == 0.0 {
            format!("{name} and {first_name} net the same.")
        } else if first.is_misleading() || other.is_misleading() {
            format!("{name} against {first_name}: go by the cost, and not by this sample's means.")
        } else if is_clear {
            let side = if lead.mean > 0.0 { "more" } else { "less" };
            format!("{name} nets {gap} {side} than {first_name} on average.")
        } else {
            format!("{name} against {first_name}: no clear difference; the gap may be noise.")
        }
    }
}

impl Statistics {
    fn opening(&self) -> Vec<String> {
        let mut ahead = format!("You end ahead {}", how_often(self, self.chances.ahead));
        if let Some(goal) = self.scenario.stop_win {
            let often = how_often(self, self.chances.goal);
            ahead += &format!(", and leave with the {} stop-win {often}", goal.brief());
        }
        let broke = how_often(self, self.chances.ruin());
        vec![self.cost_sentence(), ahead + ".", format!("You go broke {broke}.")]
    }

    fn single_trial_opening(&self) -> Vec<String> {
        vec![
            format!("{} nets {} in this one trial.", self.label, signed(self.net.mean)),
            format!("The house edge predicts {}.", signed(self.predicted)),
        ]
    }

    fn cost_sentence(&self) -> String {
        let name = &self.label;
        match (self.cost_per_hour(), self.cost_per_shooter()) {
            (Some(hour), _) if hour < 0.0 => format!("{name} gains {} an hour.", amount(-hour)),
            (Some(hour), Some(shooter)) => {
                format!("{name} costs {} an hour, or {} a shooter.", amount(hour), amount(shooter))
            }
            _ => format!("{name} is over before the first roll."),
        }
    }

    /// What is odd about this result: luck, a misleading sample, lines that don't work as written.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let name = &self.label;
        let predicted = Money::nearest(self.predicted);
        let mut warnings = Vec::new();
        if self.risked == 0.0 {
            let reason = self.commonest_skip().unwrap_or("check its conditions and amounts");
            warnings.push(format!("{name} never had a bet decided: {reason}."));
        }
        if self.basis.trials().is_some() && self.net.mean > 0.0 && self.predicted <= 0.0 {
            warnings.push(format!(
                "{name} came out ahead by luck: the house edge predicts {predicted:+}."
            ));
        }
        if self.is_misleading() {
            warnings.push(format!(
                "The mean of {name} can't be trusted: this sample gives {:+}, but the house edge \
                 predicts {predicted:+}. A rare, large result came up too seldom or too often.",
                Money::nearest(self.net.mean)
            ));
        }
        warnings.extend(of_remarks(name, &self.remarks));
        warnings
    }
}

pub(super) fn of_remarks(name: &Label, remarks: &[LineRemark]) -> Vec<String> {
    remarks.iter().map(|remark| format!("In {name}, {remark}.")).collect()
}

/// The two lines of settings. What the plans don't share is left out.
pub(super) fn settings(
    plans: &[&Scenario],
    bankroll: Option<String>,
    method: String,
) -> [String; 2] {
    let terms = [
        bankroll,
        in_common(plans, |scenario| Some(format!("unit {}", scenario.unit))),
        in_common(plans, |scenario| scenario.rolls.map(|rolls| counted(rolls, "roll"))),
        in_common(plans, |scenario| Some(format!("{} an hour", counted(scenario.pace, "roll")))),
        in_common(plans, |scenario| scenario.stop_win.map(|stop| format!("stop-win {stop}"))),
        in_common(plans, |scenario| scenario.stop_loss.map(|stop| format!("stop-loss {stop}"))),
    ];
    let has_one_house = plans.iter().all(|scenario| scenario.rules == plans[0].rules);
    let rules = if has_one_house { house::name(&plans[0].rules) } else { "varied" };
    let terms: Vec<_> = terms.into_iter().flatten().collect();
    [capitalised(&terms.join(", ")), format!("{} rules, {method}", capitalised(rules))]
}

/// The wording of a setting, if it is the same for all the plans.
fn in_common(plans: &[&Scenario], word: impl Fn(&Scenario) -> Option<String>) -> Option<String> {
    let first = word(plans[0]);
    if plans.iter().all(|scenario| word(scenario) == first) { first } else { None }
}

pub(super) fn method_words(method: Method, trials: Option<u64>) -> String {
    match (method, trials) {
        (Method::Sampled { seed }, Some(trials)) => {
            format!("{}, seed {seed}", counted(trials, "trial"))
        }
        (Method::DiceFile, _) => "one trial on the dice file".to_owned(),
        _ => "exact".to_owned(),
    }
}

/// A sample that never met something doesn't show that it can't happen.
fn how_often(figures: &Statistics, chance: f64) -> String {
    match figures.basis.trials() {
        Some(trials) if chance == 0.0 => format!("in none of the {} trials", grouped(trials)),
        _ => percentage(chance) + OF_THE_TIME,
    }
}

/// A chance for a sentence: `44%`, `3.2%`, `0.05%`. Only 0 and 1 are shown as `0%` and `100%`.
pub(crate) fn percentage(chance: f64) -> String {
    let percent = chance * 100.0;
    if percent <= 0.0 {
        return "0%".to_owned();
    }
    // The nearer it is to never or always, the more digits it gets.
    match percent.min(100.0 - percent) {
        ..ROUNDING_PERCENT if percent > 50.0 => "100%".to_owned(),
        ..0.01 if percent > 50.0 => "over 99.99%".to_owned(),
        ..0.01 => "under 0.01%".to_owned(),
        ..1.0 => format!("{percent:.2}%"),
        ..10.0 => format!("{percent:.1}%"),
        _ => format!("{percent:.0}%"),
    }
}

/// `4 hours`, `1.5 hours`, `1 hour`.
pub(super) fn hours(hours: f64) -> String {
    let rounded = (hours * 100.0).round() / 100.0;
    format!("{rounded} hour{}", if rounded == 1.0 { "" } else { "s" })
}
