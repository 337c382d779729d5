//! `craps plan`: what to bet to last some hours, or to reach a goal.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail};
use unicode_width::UnicodeWidthStr;

use super::bankroll::parse_risk;
use super::output::{self, Format};
use super::shared::SharedOptions;
use super::{play, progress};
use crate::app::App;
use crate::engine::Money;
use crate::learn::card;
use crate::plan::{Aim, DEFAULT_RISK, Plan, Question};
use crate::player::Game;
use crate::sim::Monitor;
use crate::strategy::{Length, Scenario};
use crate::text::bar;

const BAR_WIDTH: usize = 16;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Options {
    /// The money that you bring [default: 1000, or 100 table minimums]
    #[arg(long, value_name = "DOLLARS")]
    bankroll: Option<Money>,
    /// The hours that you want to last; with neither this nor --goal, the Plan screen opens
    #[arg(long, value_name = "H", value_parser = Length::parse_hours)]
    hours: Option<Length>,
    /// The total that you want to leave with, in place of --hours
    #[arg(long, value_name = "DOLLARS", conflicts_with_all = ["hours", "risk"])]
    goal: Option<Money>,
    /// The chance of not lasting that you accept, in percent [default: 5]
    #[arg(long, value_name = "PERCENT", value_parser = parse_risk)]
    risk: Option<f64>,
    /// Print the plan as a pocket card, to take to the table
    #[arg(long, conflicts_with = "format")]
    card: bool,
    /// How to print the plan
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub(super) fn run(options: Options, shared: &SharedOptions, out: &mut dyn Write) -> Result<()> {
    let risk = options.risk.unwrap_or(DEFAULT_RISK);
    let aim = match (options.hours, options.goal) {
        (Some(Length::Hours(hours)), _) => Aim::Last { hours, risk },
        (_, Some(goal)) => Aim::Reach(goal),
        _ if options.format == Format::Table && io::stdout().is_terminal() => {
            let open = |app: &mut App| app.open_plan(options.bankroll, risk);
            return play::run_after(Game::Table, shared, open);
        }
        _ => bail!("give --hours to last, or --goal to reach"),
    };
    let rules = shared.rules()?.unwrap_or_default();
    let bankroll = options.bankroll.unwrap_or(Scenario::usual(rules).bankroll);
    let question = Question { rules, bankroll, aim };
    let monitor = &Monitor::default();
    let plan = progress::with_bar(monitor, None, shared, || question.answer(monitor))?;
    match options.format {
        Format::Table if options.card => output::lines(out, &card::lines(&card::for_plan(&plan))),
        Format::Table => output::lines(out, &lines(&plan)),
        Format::Json => output::json(out, &plan.json()),
        Format::Csv => bail!("a plan is not one table, so it has no CSV; use --format json"),
    }
}

fn lines(plan: &Plan) -> Vec<String> {
    let width = output::report_width();
    let mut lines: Vec<_> =
        plan.sentences().iter().map(|text| textwrap::fill(text, width)).collect();
    lines.push(String::new());
    let rows = plan.rows();
    let label_width = rows.iter().map(|row| row.label.width()).max().unwrap_or(0);
    let chance_width = rows.iter().map(|row| row.chance_text.width()).max().unwrap_or(0);
    let (heading, range_heading) = plan.headings();
    let heading_width = chance_width + 1 + BAR_WIDTH;
    let headings = format!("  {:label_width$}  {heading:heading_width$}  {range_heading}", "");
    lines.push(headings.trim_end().to_owned());
    for row in rows {
        let mark = if row.is_recommended { '▶' } else { ' ' };
        let chance =
            format!("{:>chance_width$} {:BAR_WIDTH$}", row.chance_text, bar(row.chance, BAR_WIDTH));
        let line = format!("{mark} {:label_width$}  {chance}  {}", row.label, row.range);
        lines.push(line.trim_end().to_owned());
    }
    lines
}
