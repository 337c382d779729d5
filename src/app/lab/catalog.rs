//! Every strategy that the lab knows by name. An edit stays here until it is saved or discarded.

use anyhow::{Result, anyhow};

use crate::strategy::{BUILT_IN, NamedStrategy, Scenario, Strategy, StrategyError, summary};
use crate::text::printable;

/// Strategies are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    /// It has no file yet.
    Draft,
    /// Its file was named on the command line.
    Path,
    /// Its file is in the player's own folder.
    Own,
    BuiltIn,
}

/// The text may have mistakes.
#[derive(Clone, Debug)]
pub(crate) struct StrategyText {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) origin: Origin,
    pub(crate) file: Option<NamedStrategy>,
    /// This is the text as it was last read or saved.
    pub(super) original: String,
    read_error: Option<String>,
}

impl StrategyText {
    pub(crate) fn new(name: &str, text: &str, origin: Origin) -> Self {
        Self {
            name: printable(name),
            text: text.to_owned(),
            origin,
            file: None,
            original: text.to_owned(),
            read_error: None,
        }
    }

    pub(crate) fn with_file(self, file: NamedStrategy) -> Self {
        Self { file: Some(file), ..self }
    }

    pub(crate) fn is_edited(&self) -> bool {
        self.text.trim_end() != self.original.trim_end()
    }

    pub(crate) fn description(&self) -> String {
        printable(self.read_error.as_deref().unwrap_or(summary(&self.text)))
    }

    pub(crate) fn parse(&self, scenario: &Scenario) -> Result<Strategy, StrategyError> {
        let strategy = Strategy::from_text(&self.name, &self.text)?;
        strategy.check(scenario)?;
        Ok(strategy)
    }

    pub(super) fn check_file(&self) -> Result<()> {
        self.read_error.as_ref().map_or(Ok(()), |error| Err(anyhow!(printable(error))))
    }
}

/// No two strategies in it share a name.
#[derive(Clone)]
pub(crate) struct StrategyCatalog(Vec<StrategyText>);

impl StrategyCatalog {
    pub(super) fn with_built_ins() -> Self {
        let texts =
            BUILT_IN.iter().map(|(name, text)| StrategyText::new(name, text, Origin::BuiltIn));
        Self(texts.collect())
    }

    pub(crate) fn sources(&self) -> &[StrategyText] {
        &self.0
    }

    pub(crate) fn get(&self, name: &str) -> Option<&StrategyText> {
        self.0.iter().find(|source| source.name == name)
    }

    pub(super) fn get_mut(&mut self, name: &str) -> Option<&mut StrategyText> {
        self.0.iter_mut().find(|source| source.name == name)
    }

    pub(crate) fn edited(&self) -> impl Iterator<Item = &StrategyText> {
        self.0.iter().filter(|source| source.is_edited())
    }

    pub(super) fn free_name(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let mut number = 1;
        while self.get(&name).is_some() {
            number += 1;
            name = format!("{wanted}-{number}");
        }
        name
    }

    /// Returns the name that it got.
    pub(super) fn add(&mut self, source: StrategyText) -> String {
        let name = self.free_name(&source.name);
        let place = self.0.partition_point(|other| other.origin <= source.origin);
        self.0.insert(place, StrategyText { name: name.clone(), ..source });
        name
    }

    pub(super) fn add_unless_known(&mut self, source: StrategyText) -> String {
        match self.get(&source.name) {
            Some(known) if known.text == source.text && known.file == source.file => source.name,
            _ => self.add(source),
        }
    }

    /// An edited strategy is never forgotten.
    pub(super) fn forget(&mut self, is_unwanted: impl Fn(&StrategyText) -> bool) {
        self.0.retain(|source| source.is_edited() || !is_unwanted(source));
    }

    pub(super) fn discard_all_edits(&mut self) {
        for source in &mut self.0 {
            source.text.clone_from(&source.original);
        }
    }

    /// A strategy that is edited keeps its original, so that saving it can tell of the change.
    pub(super) fn read_own(&mut self, file: NamedStrategy, text: Result<String>) {
        let known = self.0.iter_mut().find(|known| known.file.as_ref() == Some(&file));
        match (known, text) {
            (Some(known), Ok(text)) if !known.is_edited() => {
                known.text.clone_from(&text);
                known.original = text;
            }
            (Some(_), _) => {}
            (None, text) => {
                let mut source =
                    StrategyText::new(&file.name, text.as_deref().unwrap_or(""), Origin::Own);
                source.read_error = text.err().map(|error| format!("{error:#}"));
                self.add(source.with_file(file));
            }
        }
    }

    pub(super) fn mark_saved(&mut self, name: &str, file: NamedStrategy) -> String {
        let Some(source) = self.get_mut(name) else {
            return name.to_owned();
        };
        source.original.clone_from(&source.text);
        if source.file.as_ref() == Some(&file) {
            return name.to_owned();
        }
        let saved = StrategyText::new(&file.name, &source.text, Origin::Own).with_file(file);
        // An edit of the file that was replaced lives on as a draft.
        let is_gone = |other: &mut StrategyText| {
            other.name == name || other.name == saved.name || other.file == saved.file
        };
        let gone: Vec<_> = self.0.extract_if(.., is_gone).collect();
        let name = self.add(saved);
        for edit in gone.into_iter().filter(StrategyText::is_edited) {
            self.add(StrategyText { origin: Origin::Draft, file: None, ..edit });
        }
        name
    }
}
