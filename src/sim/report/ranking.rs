//! Results as one table, with a line for each and the cheapest first.

use unicode_width::UnicodeWidthStr;

use super::layout::shortened_name;
use super::summary::Report;
use super::verdict::{evening_cost, ranked, varied_strategy};
use super::words::{amount, percentage, signed, whole};
use crate::sim::statistics::{Statistics, Stuck};
use crate::text::{columns, grouped};

/// Names are cut to the shorter width before any ending is left out.
const LONG_NAME: usize = 32;
const SHORT_NAME: usize = 14;

/// The two lines of a heading, and the cell of each result that the column applies to.
type Column = ([&'static str; 2], fn(&Statistics) -> Option<String>);

/// They are left out from the right where they don't fit.
const MANY_TRIALS: &[Column] = &[
    (["Cost an", "evening"], |result| Some(evening_cost(result))),
    (["Cost an", "hour"], hour_cost),
    (["Ends", "ahead"], |result| Some(brief(result.chances.ahead))),
    (["Makes", "goal"], |result| result.scenario.stop_win.map(|_| brief(result.chances.goal))),
    (["Loses", "all"], |result| Some(brief(result.chances.bust))),
    (["Can't cover", "(money left)"], |result| stuck(result, result.chances.short)),
    (["Table limit", "(money left)"], |result| stuck(result, result.chances.table_limit)),
    (["Median", "net"], |result| Some(result.percentile(50).signed_brief())),
    (["Worst 1", "in 20"], |result| Some(result.percentile(5).signed_brief())),
];

const ONE_TRIAL: &[Column] = &[
    (["", "Net"], |result| Some(signed(result.net.mean))),
    (["Edge", "predicts"], |result| Some(signed(result.predicted))),
    (["", "Ends early"], |result| early_ending(result).map(str::to_owned)),
    (["", "Rolls"], |result| Some(grouped(result.rolls as u64))),
    (["", "Drawdown"], |result| Some(amount(result.drawdown.as_ref()?.mean))),
    (["Amount", "bet"], |result| Some(amount(result.risked))),
];

/// So many of the last columns give way to a long name.
const SPARE_COLUMNS: usize = 2;

pub(super) fn lines(report: &Report, width: usize) -> Vec<String> {
    let results = ranked(&report.results);
    let mut shown = if results[0].is_one_trial() { ONE_TRIAL } else { MANY_TRIALS }.to_vec();
    shown.retain(|(_, cell)| results.iter().any(|result| cell(result).is_some()));
    let with_long_names = (shown.len() - SPARE_COLUMNS..=shown.len()).map(|n| (LONG_NAME, n));
    let with_short_names = (1..=shown.len()).map(|count| (SHORT_NAME, count));
    let mut lines = Vec::new();
    for (name_width, count) in with_long_names.rev().chain(with_short_names.rev()) {
        lines = table(&results, name_width, &shown[..count]);
        if lines.iter().all(|line| line.width() <= width) {
            break;
        }
    }
    lines
}

/// The strategy has a column unless only its settings differ, and so has each varied setting.
fn table(results: &[&Statistics], name_width: usize, shown: &[Column]) -> Vec<String> {
    let first = &results[0].label;
    let skipped = usize::from(varied_strategy(results).is_some());
    let names = |strategy: &str, settings: Vec<&String>| -> Vec<String> {
        let all = [strategy].into_iter().chain(settings.into_iter().map(String::as_str));
        all.skip(skipped).map(|name| shortened_name(name, name_width)).collect()
    };
    let corner = names("", first.varied.iter().map(|(name, _)| name).collect());
    let name_columns = corner.len();
    let mut rows = vec![vec![String::new(); name_columns], corner];
    for (line, row) in rows.iter_mut().enumerate() {
        row.extend(shown.iter().map(|(heading, _)| heading[line].to_owned()));
    }
    for result in results {
        let values = result.label.varied.iter().map(|(_, value)| value).collect();
        let mut row = names(&result.label.strategy, values);
        row.extend(shown.iter().map(|(_, cell)| cell(result).unwrap_or("-".to_owned())));
        rows.push(row);
    }
    columns(&rows, name_columns)
}

/// Gives the leading figures of one result, each with the words that follow it on a card.
pub(crate) fn key_figures(result: &Statistics) -> Vec<(String, &'static str)> {
    let chances = &result.chances;
    let if_any = |stuck: Stuck| (stuck.chance > 0.0).then(|| brief(stuck.chance));
    let cost = match hour_cost(result) {
        None => (Some(evening_cost(result)), "an evening"),
        hour => (hour, "an hour"),
    };
    let figures = [
        cost,
        (Some(brief(chances.ahead)), "end ahead"),
        (Some(brief(chances.bust)), "lose all"),
        (if_any(chances.short), "can't cover"),
        (if_any(chances.table_limit), "meet the limit"),
    ];
    figures.into_iter().filter_map(|(figure, words)| Some((figure?, words))).collect()
}

fn hour_cost(result: &Statistics) -> Option<String> {
    result.cost_per_hour().filter(|_| !result.is_heavy_tailed()).map(amount)
}

fn brief(chance: f64) -> String {
    percentage(chance).replace("under ", "<").replace("over ", ">")
}

fn stuck(result: &Statistics, stuck: Stuck) -> Option<String> {
    let left = stuck.money_left(&result.scenario)?;
    Some(format!("{} ({})", brief(stuck.chance), whole(left.as_dollars())))
}

fn early_ending(Statistics { chances, .. }: &Statistics) -> Option<&'static str> {
    let endings = [
        (chances.bust, "loses all"),
        (chances.short.chance, "can't cover"),
        (chances.table_limit.chance, "table limit"),
        (chances.stop_win, "stop-win"),
        (chances.stop_loss, "stop-loss"),
    ];
    endings.into_iter().find(|&(chance, _)| chance > 0.0).map(|(_, ending)| ending)
}
