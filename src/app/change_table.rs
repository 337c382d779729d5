//! Choosing a table: a preset, with any of its rules adjusted.

use super::next::Next;
use super::selection::cycled_index;
use crate::engine::{Bet, ExpectedValues, Money, Order, Point, RULES, Rules, Table, Target};
use crate::files::house;
use crate::strategy::ROLLS_AN_HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChangeTableAction {
    Step(isize),
    Adjust { forward: bool },
    OtherList,
    PickPreset(usize),
    PickRule(usize),
    SitDown,
}

/// The costs are for play at the table's minimum.
#[derive(Clone)]
pub(crate) struct TableChoice {
    pub(crate) name: &'static str,
    pub(crate) rules: Rules,
    /// This is in percent.
    pub(crate) line_edge: f64,
    pub(crate) line_per_hour: Money,
    /// The mix adds the 6, the 8 and the field to the line.
    pub(crate) mix_per_hour: Money,
}

impl TableChoice {
    fn new(rules: Rules) -> Self {
        let expected = ExpectedValues::new(rules);
        let per_hour = |bets: &[Bet]| {
            let mut table = Table::new(rules, Money::MAX_TYPED.times(10));
            for &bet in bets {
                // A bet that the limits leave no room for is left out of the mix.
                table.order(Target::One(bet), Order::AddChip(rules.minimum)).ok();
            }
            expected.cost_per_roll(&table).times(ROLLS_AN_HOUR).to_money()
        };
        let mix = [Bet::Pass, Bet::Place(Point::Six), Bet::Place(Point::Eight), Bet::Field];
        Self {
            name: house::name(&rules),
            rules,
            line_edge: expected.edge_percent(Bet::Pass, rules.minimum, None),
            line_per_hour: per_hour(&[Bet::Pass]),
            mix_per_hour: per_hour(&mix),
        }
    }
}

#[derive(Clone)]
pub(crate) struct ChangeTable {
    pub(crate) presets: Vec<TableChoice>,
    pub(crate) chosen: TableChoice,
    /// This is `None` while the presets have the focus.
    pub(crate) rule: Option<usize>,
}

impl ChangeTable {
    pub(super) fn new(rules: Rules) -> Self {
        let presets =
            house::presets().into_iter().map(|(_, rules)| TableChoice::new(rules)).collect();
        Self { presets, chosen: TableChoice::new(rules), rule: None }
    }

    pub(crate) fn preset(&self) -> Option<usize> {
        self.presets.iter().position(|preset| preset.rules == self.chosen.rules)
    }

    pub(super) fn act(&mut self, action: ChangeTableAction) -> Next {
        use ChangeTableAction::*;
        match (action, self.rule) {
            (Step(step), Some(_)) => self.rule = Some(cycled_index(self.rule, step, RULES.len())),
            (Step(step), None) => {
                self.pick_preset(cycled_index(self.preset(), step, self.presets.len()));
            }
            (Adjust { forward }, Some(rule)) => self.adjust(rule, forward),
            (Adjust { .. } | OtherList, None) => self.rule = Some(0),
            (OtherList, Some(_)) => self.rule = None,
            (PickPreset(index), _) => self.pick_preset(index),
            (PickRule(rule), focus) if focus == Some(rule) => self.adjust(rule, true),
            (PickRule(rule), _) => self.rule = Some(rule),
            (SitDown, _) => return Next::ChangeHouse(Box::new(self.chosen.rules)),
        }
        Next::Stay
    }

    fn pick_preset(&mut self, index: usize) {
        self.chosen = self.presets[index].clone();
        self.rule = None;
    }

    fn adjust(&mut self, rule: usize, forward: bool) {
        self.chosen = TableChoice::new(RULES[rule].step(self.chosen.rules, forward));
    }
}
