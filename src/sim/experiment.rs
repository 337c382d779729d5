//! A strategy in a scenario, and the name of its result.

use std::fmt;

use crate::strategy::{Scenario, Strategy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) strategy: String,
    pub(crate) varied: Vec<(String, String)>,
}

impl Label {
    /// Gives `unit=5, odds=2`.
    pub(crate) fn variation(&self) -> Option<String> {
        let settings = self.varied.iter().map(|(name, value)| format!("{name}={value}"));
        settings.reduce(|all, next| format!("{all}, {next}"))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variation() {
            Some(settings) => write!(f, "{} ({settings})", self.strategy),
            None => f.write_str(&self.strategy),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Experiment {
    pub(crate) label: Label,
    pub(crate) strategy: Strategy,
    pub(crate) scenario: Scenario,
}

impl Experiment {
    pub(crate) fn new(strategy: Strategy, scenario: Scenario) -> Self {
        let label = Label { strategy: strategy.name.clone(), varied: Vec::new() };
        Self { label, strategy, scenario }
    }
}
