//! Each house rule is described once, for files, flags, saves and the screen.

use std::ops::RangeInclusive;

use super::house::{Commission, FirePays, Rounding, Rules, Variant};
use super::multiple::Multiple;
use crate::engine::{Money, Ratio};
use crate::text::{quoted, suggestion};

/// A rule is unknown or its value is impossible. The text says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(String);

#[derive(Debug)]
pub(crate) struct Rule {
    pub(crate) key: &'static str,
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
    /// Casinos use these values, which are written as in a file.
    pub(crate) usual: &'static [&'static str],
    value: fn(&mut Rules) -> Value<'_>,
}

impl Rule {
    /// Finds the rule with this key, whatever its case and however its words are joined.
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

    pub(crate) fn applies_to(&self, rules: &Rules) -> bool {
        match (self.value)(&mut rules.clone()) {
            Value::PlacePays(_) => rules.is_crapless(),
            Value::Bar(_) | Value::FirePays(_) => !rules.is_crapless(),
            _ => true,
        }
    }

    /// Gives its value for a screen: `$15`, `3-4-5x`, `2:1`, `up front`.
    pub(crate) fn text(&self, rules: &Rules) -> String {
        (self.value)(&mut rules.clone()).for_screen()
    }

    fn written(&self, mut rules: Rules) -> String {
        (self.value)(&mut rules).for_file()
    }

    /// Moves this rule to its next or previous usual value, and wraps at the ends. Values that
    /// contradict the other rules are passed over.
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

    /// Tells whether a value lies past one that is not on the list, where both are numbers.
    fn is_beyond(&self, choice: &Rules, current: &Rules, forward: bool) -> bool {
        let number = |rules: &Rules| self.written(*rules).parse::<Money>();
        match (number(choice), number(current)) {
            (Ok(choice), Ok(current)) => (choice > current) == forward,
            _ => false,
        }
    }
}

impl Rules {
    /// Changes one rule. Keys and values are those of a rule file.
    pub fn with(self, key: &str, value: &str) -> Result<Self, RuleError> {
        self.with_unchecked_limits(key, value)?.checked()
    }

    /// This lets several settings come in any order. [`Rules::checked`] must follow the last.
    pub(crate) fn with_unchecked_limits(
        mut self,
        key: &str,
        value: &str,
    ) -> Result<Self, RuleError> {
        let rule = Rule::named(key)?;
        let value = value.trim().to_lowercase();
        match (rule.value)(&mut self).set(&value) {
            Ok(()) => Ok(self),
            Err(allowed) => Err(RuleError(format!(
                "`{}` can't be {}; it takes {allowed}",
                rule.key,
                quoted(&value)
            ))),
        }
    }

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

    /// Lists every key with its value, as [`Rules::with`] reads them.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        RULES.iter().map(|rule| (rule.key, rule.written(*self))).collect()
    }

    pub(crate) fn changes(&self) -> Vec<(&'static str, String)> {
        let defaults = Self::default().settings();
        self.settings().into_iter().filter(|setting| !defaults.contains(setting)).collect()
    }
}

/// Lists show the rules in this order.
pub(crate) static RULES: &[Rule] = &[
    Rule {
        key: "minimum",
        label: "Table minimum",
        help: "The least bet on the line, the numbers and the field",
        usual: &["1", "3", "5", "10", "15", "25", "50", "100"],
        value: |rules| Value::Minimum(&mut rules.minimum),
    },
    Rule {
        key: "prop_minimum",
        label: "Centre minimum",
        help: "The least bet on odds, hardways, one-roll bets and side bets",
        usual: &["0.25", "1", "2", "5"],
        value: |rules| Value::Minimum(&mut rules.prop_minimum),
    },
    Rule {
        key: "maximum",
        label: "Table maximum",
        help: "The most on any one bet, apart from odds",
        usual: &["500", "1000", "2000", "5000", "10000", "none"],
        value: |rules| Value::Maximum(&mut rules.maximum),
    },
    Rule {
        key: "game",
        label: "Game",
        help: "In crapless, 2, 3, 11 and 12 are points, and there is no don't side",
        usual: &["standard", "crapless"],
        value: |rules| Value::Game(&mut rules.game),
    },
    Rule {
        key: "odds",
        label: "Odds",
        help: "How many times the flat bet; a ladder is for 4 and 10, 5 and 9, 6 and 8",
        usual: &["1", "2", "1-2-3", "2-2-2.5", "3", "3-4-5", "5", "10", "20", "100"],
        value: |rules| Value::Odds(&mut rules.odds),
    },
    Rule {
        key: "field_2",
        label: "Field on 2",
        help: "What the field pays when a 2 rolls",
        usual: &["2", "3"],
        value: |rules| Value::ToOne(&mut rules.field_2, FIELD_PAYS),
    },
    Rule {
        key: "field_12",
        label: "Field on 12",
        help: "What the field pays when a 12 rolls",
        usual: &["2", "3"],
        value: |rules| Value::ToOne(&mut rules.field_12, FIELD_PAYS),
    },
    Rule {
        key: "bar",
        label: "Barred number",
        help: "The craps number that only pushes a don't bet",
        usual: &["12", "2"],
        value: |rules| Value::Bar(&mut rules.bar),
    },
    Rule {
        key: "commission",
        label: "Commission",
        help: "When buy and lay bets pay their 5%; 4-10 means up front but for buying those",
        usual: &["on-win", "on-win-4-10", "up-front"],
        value: |rules| Value::Commission(&mut rules.commission),
    },
    Rule {
        key: "hardways_on_come_out",
        label: "Hardways on the come-out",
        help: "Whether hardways work while the point is off, unless you call them",
        usual: &["true", "false"],
        value: |rules| Value::Works(&mut rules.hardways_on_come_out),
    },
    Rule {
        key: "come_odds_on_come_out",
        label: "Come odds on the come-out",
        help: "Whether come odds work while the point is off, unless you call them",
        usual: &["true", "false"],
        value: |rules| Value::Works(&mut rules.come_odds_on_come_out),
    },
    Rule {
        key: "rounding",
        label: "Rounding",
        help: "Payouts are rounded down to this",
        usual: &["cent", "dollar"],
        value: |rules| Value::Rounding(&mut rules.rounding),
    },
    Rule {
        key: "pays_2_12",
        label: "2 and 12 pay",
        help: "For one roll. Hopped pairs, the horn and the world follow",
        usual: &["29", "30", "31", "32", "33"],
        value: |rules| Value::ToOne(&mut rules.pays_2_12, PROP_PAYS),
    },
    Rule {
        key: "pays_3_11",
        label: "3 and 11 pay",
        help: "For one roll. Other hops, the horn, the world and C&E follow",
        usual: &["14", "15", "16"],
        value: |rules| Value::ToOne(&mut rules.pays_3_11, PROP_PAYS),
    },
    Rule {
        key: "place_2_12",
        label: "Place 2 and 12",
        help: "What they pay at a crapless table",
        usual: &["25:5", "11:2"],
        value: |rules| Value::PlacePays(&mut rules.place_2_12),
    },
    Rule {
        key: "place_3_11",
        label: "Place 3 and 11",
        help: "What they pay at a crapless table",
        usual: &["13:5", "11:4"],
        value: |rules| Value::PlacePays(&mut rules.place_3_11),
    },
    Rule {
        key: "fire",
        label: "Fire pays",
        help: "To one, for 4, 5 and 6 different points, or for 3 to 6",
        usual: &["[24, 249, 999]", "[10, 200, 2000]", "[6, 29, 149, 299]"],
        value: |rules| Value::FirePays(&mut rules.fire),
    },
    Rule {
        key: "small",
        label: "Small pays",
        help: "For each of 2 to 6 before a 7",
        usual: &["30", "34"],
        value: |rules| Value::ToOne(&mut rules.small, SIDE_PAYS),
    },
    Rule {
        key: "tall",
        label: "Tall pays",
        help: "For each of 8 to 12 before a 7",
        usual: &["30", "34"],
        value: |rules| Value::ToOne(&mut rules.tall, SIDE_PAYS),
    },
    Rule {
        key: "all",
        label: "All pays",
        help: "For every other total before a 7",
        usual: &["150", "155", "175"],
        value: |rules| Value::ToOne(&mut rules.all, SIDE_PAYS),
    },
];

const FIELD_PAYS: RangeInclusive<u32> = 1..=10;
/// Below 5, a winner in the world would not cover its four losing parts.
const PROP_PAYS: RangeInclusive<u32> = 5..=100;
const SIDE_PAYS: RangeInclusive<u32> = 1..=10_000;
const MAX_PLACE_PAYS: u32 = 100;

type Choices<T> = [(&'static str, T)];

const BARS: &Choices<u8> = &[("12", 12), ("2", 2)];
const FLAGS: &Choices<bool> = &[("true", true), ("false", false)];
const GAMES: &Choices<Variant> =
    &[("standard", Variant::Standard), ("crapless", Variant::Crapless)];
const ROUNDINGS: &Choices<Rounding> = &[("dollar", Rounding::Dollar), ("cent", Rounding::Cent)];
const COMMISSIONS: &Choices<Commission> = &[
    ("up-front", Commission::UpFront),
    ("on-win", Commission::OnWin),
    ("on-win-4-10", Commission::OnWinFourAndTen),
];

/// One field of the rules, borrowed so that it can be read or set as text. Each error says what is
/// allowed.
enum Value<'a> {
    Minimum(&'a mut Money),
    Maximum(&'a mut Option<Money>),
    Odds(&'a mut Multiple),
    ToOne(&'a mut u32, RangeInclusive<u32>),
    PlacePays(&'a mut Ratio),
    FirePays(&'a mut FirePays),
    Bar(&'a mut u8),
    Works(&'a mut bool),
    Game(&'a mut Variant),
    Commission(&'a mut Commission),
    Rounding(&'a mut Rounding),
}

impl Value<'_> {
    /// The text must be in lower case.
    fn set(self, text: &str) -> Result<(), String> {
        match self {
            Self::Minimum(value) => *value = amount(text)?,
            Self::Maximum(value) if text == "none" => *value = None,
            Self::Maximum(value) => {
                *value = Some(amount(text).map_err(|allowed| allowed + ", or \"none\"")?);
            }
            Self::Odds(value) => *value = text.parse()?,
            Self::ToOne(value, range) => *value = to_one(text, range)?,
            Self::PlacePays(value) => *value = place_pays(text)?,
            Self::FirePays(value) => *value = fire_pays(text)?,
            Self::Bar(value) => *value = choice(text, BARS)?,
            Self::Works(value) => *value = choice(text, FLAGS)?,
            Self::Game(value) => *value = choice(text, GAMES)?,
            Self::Commission(value) => *value = choice(text, COMMISSIONS)?,
            Self::Rounding(value) => *value = choice(text, ROUNDINGS)?,
        }
        Ok(())
    }

    fn for_file(self) -> String {
        match self {
            Self::Minimum(value) => value.decimal(),
            Self::Maximum(value) => value.map_or("none".into(), Money::decimal),
            Self::Odds(value) => value.to_string(),
            Self::ToOne(value, _) => value.to_string(),
            Self::PlacePays(value) => value.to_string(),
            Self::FirePays(value) => format!("{:?}", value.prizes()),
            Self::Bar(value) => value.to_string(),
            Self::Works(value) => value.to_string(),
            Self::Game(value) => word_for(*value, GAMES),
            Self::Commission(value) => word_for(*value, COMMISSIONS),
            Self::Rounding(value) => word_for(*value, ROUNDINGS),
        }
    }

    fn for_screen(self) -> String {
        match self {
            Self::Minimum(amount) | Self::Maximum(Some(amount)) => amount.brief(),
            Self::Odds(value) => format!("{value}x"),
            Self::ToOne(value, _) => format!("{value}:1"),
            Self::Works(true) => "working".to_owned(),
            Self::Works(false) => "off".to_owned(),
            other => other.for_file().trim_matches(['[', ']']).replacen('-', " ", 2),
        }
    }
}

fn choice<T: Copy>(text: &str, choices: &Choices<T>) -> Result<T, String> {
    let bare = |text: &str| text.replace([' ', '_', '-', '/'], "");
    match choices.iter().find(|(word, _)| bare(word) == bare(text)) {
        Some(&(_, value)) => Ok(value),
        None => Err(choices.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(" or ")),
    }
}

fn word_for<T: PartialEq>(value: T, choices: &Choices<T>) -> String {
    let found = choices.iter().find(|(_, choice)| *choice == value);
    found.map_or("", |&(word, _)| word).to_owned()
}

fn amount(text: &str) -> Result<Money, String> {
    let amount = text.parse().ok().filter(|&amount| amount > Money::ZERO);
    amount.ok_or_else(|| format!("an amount from $0.01 to {}", Money::MAX_TYPED))
}

/// Reads the two sides of `11:2` or `11 to 2`. A bare number is to one.
fn sides(text: &str) -> Option<(u32, u32)> {
    let (wins, to) = text.split_once(':').or(text.split_once("to")).unwrap_or((text, "1"));
    Some((wins.trim().parse().ok()?, to.trim().parse().ok()?))
}

fn to_one(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    match sides(text) {
        Some((pays, 1)) if range.contains(&pays) => Ok(pays),
        _ => Err(format!("a whole number from {} to {}", range.start(), range.end())),
    }
}

fn place_pays(text: &str) -> Result<Ratio, String> {
    match sides(text) {
        Some((wins @ ..=MAX_PLACE_PAYS, to @ 1..)) if to <= wins => Ok(Ratio::new(wins, to)),
        _ => Err(format!(
            "odds of at least even money, such as \"11:2\", in whole numbers up to {MAX_PLACE_PAYS}"
        )),
    }
}

fn fire_pays(text: &str) -> Result<FirePays, String> {
    const ALLOWED: &str =
        "the payouts for 4, 5 and 6 points, or for 3 to 6, such as [24, 249, 999]";
    let mut pays = Vec::new();
    for part in text.trim_matches(['[', ']']).split(',') {
        pays.push(to_one(part, SIDE_PAYS).map_err(|each| format!("{ALLOWED}, each {each}"))?);
    }
    match pays[..] {
        [four, five, six] => Ok(FirePays::FromFourPoints([four, five, six])),
        [three, four, five, six] => Ok(FirePays::FromThreePoints([three, four, five, six])),
        _ => Err(ALLOWED.to_owned()),
    }
}
