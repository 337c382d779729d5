//! The ways into the lab: from the menu, from the flags and from the table.

use super::action::LabEffect;
use super::catalog::StrategyText;
use super::results::Column;
use super::setting::at_table;
use super::{Lab, LabView};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::engine::{Rules, Table};
use crate::strategy::{Scenario, strategy_from_bets};

const FIRST_STRATEGIES: [&str; 2] = ["pass-odds", "iron-cross"];
const YOUR_BETS: &str = "your-bets";

impl Lab {
    /// The first visit takes the player's table. Later ones keep what was set.
    pub(in crate::app) fn start_at(&mut self, rules: Rules) {
        if self.columns.is_empty() {
            self.set_plan(Scenario::usual(rules));
        }
    }

    /// As the flags of `craps lab` ask.
    pub(in crate::app) fn set_up(
        &mut self,
        texts: Vec<StrategyText>,
        scenario: Scenario,
        seed: Option<u64>,
    ) {
        let mut names = Vec::new();
        for text in texts {
            let name = self.catalog.add_unless_known(text);
            if !names.contains(&name) {
                names.push(name);
            }
        }
        self.compare(names);
        self.set_plan(scenario);
        if let Some(seed) = seed {
            self.terms.seed = seed;
        }
    }

    /// Studies the bets that are up at a table, with its money and its rules.
    pub(in crate::app) fn imitate(&mut self, table: &Table) {
        self.catalog.tidy();
        let name = self.catalog.add(StrategyText::draft(YOUR_BETS, &strategy_from_bets(table)));
        self.compare([name]);
        let scenario = Scenario { bankroll: table.balance(), ..self.terms.scenario };
        self.set_plan(at_table(scenario, *table.rules()));
        self.results.answer = None;
    }

    /// Call as its page opens. The work starts when the player's files have been read.
    pub(in crate::app) fn enter(&mut self, context: &mut Context) {
        self.prompt = None;
        if !matches!(self.view, LabView::Editor(_)) {
            self.view = LabView::Charts;
        }
        if self.columns.is_empty() {
            self.compare(FIRST_STRATEGIES.map(str::to_owned));
        }
        context.ask(Effect::Lab(LabEffect::ListOwn));
    }

    /// Shows the charts of these strategies, and no others.
    pub(super) fn compare(&mut self, names: impl IntoIterator<Item = String>) {
        self.columns = names.into_iter().map(Column::new).collect();
        self.selected = 0;
        self.view = LabView::Charts;
    }
}
