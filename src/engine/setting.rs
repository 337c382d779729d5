//! Reading, writing and changing house rules by their keys.

use super::{Bet, Money, RULES, Rules};
use crate::text::{quoted, suggestion};

/// An unknown rule or an impossible value. Its text says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(String);

/// One house rule: a row of [`RULES`].
#[derive(Debug)]
pub(crate) struct Rule {
    /// Its name in a file or a flag.
    pub(crate) key: &'static str,
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
    /// The values that casinos use, as a file has them.
    pub(crate) usual: &'static [&'static str],
    pub(super) unit: Unit,
    /// A bet that the rule is about, if only one of the two games has it.
    pub(super) only_for: Option<Bet>,
    /// Sets the rule from lower-case text, or says what it allows.
    pub(super) read: fn(&mut Rules, &str) -> Result<(), String>,
    pub(super) write: fn(&Rules) -> String,
}

/// How a rule's value is shown to a player.
#[derive(Clone, Copy, Debug)]
pub(super) enum Unit {
    Plain,
    Words,
    Dollars,
    Times,
    ToOne,
    OnOrOff,
}

impl Rule {
    /// The rule with this key, whatever its case and however its words are joined.
    pub(crate) fn named(key: &str) -> Result<&'static Self, RuleError> {
        let key = key.trim().to_lowercase().replace(['-', ' '], "_");
        RULES.iter().find(|rule| rule.key == key).ok_or_else(|| {
            let keys: Vec<_> = RULES.iter().map(|rule| rule.key).collect();
            let mut hint = suggestion(&key, keys.iter().copied());
            if hint.is_empty() {
                hint = format!("; the rules are {}", keys.join(", "));
            }
            RuleError(format!("unknown rule {}{hint}", quoted(&key)))
        })
    }

    /// Whether it makes any difference at this table.
    pub(crate) fn applies_to(&self, rules: &Rules) -> bool {
        self.only_for.is_none_or(|bet| rules.offers(bet))
    }

    /// Its value for a screen: `$15`, `3-4-5x`, `2:1`, `up front`.
    pub(crate) fn text(&self, rules: &Rules) -> String {
        let value = (self.write)(rules);
        match self.unit {
            Unit::Plain => value,
            Unit::Words => value.trim_matches(['[', ']']).replacen('-', " ", 2),
            Unit::Dollars => value.parse().map_or(value, Money::brief),
            Unit::Times => value + "x",
            Unit::ToOne => value + ":1",
            Unit::OnOrOff if value == "true" => "working".to_owned(),
            Unit::OnOrOff => "off".to_owned(),
        }
    }

    /// The rules with this one at its next or previous usual value, round and round.
    /// Values that contradict the other rules are passed over.
    pub(crate) fn step(&self, rules: Rules, forward: bool) -> Rules {
        let mut choices: Vec<_> =
            self.usual.iter().filter_map(|value| rules.with(self.key, value).ok()).collect();
        if !forward {
            choices.reverse();
        }
        let next = match choices.iter().position(|&choice| choice == rules) {
            Some(current) => choices.get(current + 1),
            None => choices.iter().find(|choice| self.is_beyond(choice, &rules, forward)),
        };
        next.or(choices.first()).copied().unwrap_or(rules)
    }

    /// Whether a value lies past one that is not on the list, where both are numbers.
    fn is_beyond(&self, choice: &Rules, current: &Rules, forward: bool) -> bool {
        let number = |rules| (self.write)(rules).parse::<Money>();
        match (number(choice), number(current)) {
            (Ok(choice), Ok(current)) => (choice > current) == forward,
            _ => false,
        }
    }
}

impl Rules {
    /// These rules with one changed. Keys and values are those of a rule file.
    pub fn with(self, key: &str, value: &str) -> Result<Self, RuleError> {
        self.with_unchecked_limits(key, value)?.checked()
    }

    /// For several settings in any order; [`Rules::checked`] must follow the last.
    pub(crate) fn with_unchecked_limits(
        mut self,
        key: &str,
        value: &str,
    ) -> Result<Self, RuleError> {
        let rule = Rule::named(key)?;
        let value = value.trim().to_lowercase();
        match (rule.read)(&mut self, &value) {
            Ok(()) => Ok(self),
            Err(allowed) => Err(RuleError(format!(
                "`{}` can't be {}; it takes {allowed}",
                rule.key,
                quoted(&value)
            ))),
        }
    }

    /// These rules, unless their limits contradict each other.
    pub(crate) fn checked(self) -> Result<Self, RuleError> {
        let (name, least) = if self.prop_minimum > self.minimum {
            ("`prop_minimum`", self.prop_minimum)
        } else {
            ("the minimum", self.minimum)
        };
        match self.maximum {
            Some(maximum) if maximum < least => Err(RuleError(format!(
                "`maximum` can't be {maximum}; it must be at least {name}, {least}"
            ))),
            _ => Ok(self),
        }
    }

    /// Every key with its value, as [`Rules::with`] reads them.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        RULES.iter().map(|rule| (rule.key, (rule.write)(self))).collect()
    }

    /// The settings that differ from the defaults.
    pub(crate) fn changes(&self) -> Vec<(&'static str, String)> {
        let defaults = Self::default().settings();
        self.settings().into_iter().filter(|setting| !defaults.contains(setting)).collect()
    }
}
