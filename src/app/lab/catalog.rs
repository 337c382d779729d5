//! Every strategy that the lab knows by name. An edit stays here until it is saved or discarded.

use super::action::{LabRefusal, OwnFile};
use crate::strategy::{BUILT_IN, Scenario, Strategy, StrategyError, summary};
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    /// It has no file among the player's own.
    Draft,
    Own,
    BuiltIn,
}

/// A strategy as text, which may have mistakes.
#[derive(Clone, Debug)]
pub(crate) struct StrategyText {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) origin: Origin,
    /// The text before any edit.
    pub(super) original: String,
    /// Why its file can't be read.
    pub(super) fault: Option<String>,
}

impl StrategyText {
    pub(crate) fn draft(name: &str, text: &str) -> Self {
        Self::new(name, text, Origin::Draft)
    }

    pub(super) fn new(name: &str, text: &str, origin: Origin) -> Self {
        let text = text.to_owned();
        Self { name: printable(name), original: text.clone(), text, origin, fault: None }
    }

    fn from_file(file: OwnFile) -> Self {
        match file.text {
            Ok(text) => Self::new(&file.name, &text, Origin::Own),
            Err(fault) => Self { fault: Some(fault), ..Self::new(&file.name, "", Origin::Own) },
        }
    }

    pub(crate) fn is_edited(&self) -> bool {
        !self.text.trim_end().lines().eq(self.original.trim_end().lines())
    }

    pub(crate) fn description(&self) -> String {
        printable(self.fault.as_deref().unwrap_or(summary(&self.text)))
    }

    /// The strategy, if it reads and can be played under this plan.
    pub(crate) fn read(&self, scenario: &Scenario) -> Result<Strategy, StrategyError> {
        let mut strategy = Strategy::from_text(&self.name, &self.text)?;
        strategy.name.clone_from(&self.name);
        strategy.check(scenario)?;
        Ok(strategy)
    }

    pub(super) fn check_file(&self) -> Result<(), LabRefusal> {
        self.fault.as_ref().map_or(Ok(()), |fault| Err(LabRefusal::Other(printable(fault))))
    }
}

/// Drafts come first, then the player's own, then the built-ins. No two share a name.
#[derive(Default)]
pub(crate) struct StrategyCatalog(Vec<StrategyText>);

impl StrategyCatalog {
    pub(super) fn with_built_ins() -> Self {
        Self(
            BUILT_IN
                .iter()
                .map(|(name, text)| StrategyText::new(name, text, Origin::BuiltIn))
                .collect(),
        )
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

    pub(in crate::app) fn has_edits(&self) -> bool {
        self.edited().next().is_some()
    }

    /// Gives its name on the shelf.
    pub(super) fn add_unless_known(&mut self, source: StrategyText) -> String {
        match self.get(&source.name) {
            Some(known) if known.text == source.text => source.name,
            _ => self.add(source),
        }
    }

    /// Gives the name that it got, which has a number if its own was taken.
    pub(super) fn add(&mut self, mut source: StrategyText) -> String {
        let wanted = source.name.clone();
        let mut number = 1;
        while self.get(&source.name).is_some() {
            number += 1;
            source.name = format!("{wanted}-{number}");
        }
        let name = source.name.clone();
        let place = self.0.partition_point(|other| other.origin <= source.origin);
        self.0.insert(place, source);
        name
    }

    pub(super) fn remove(&mut self, name: &str) -> Option<StrategyText> {
        let index = self.0.iter().position(|source| source.name == name)?;
        Some(self.0.remove(index))
    }

    /// Forgets the drafts that hold no work.
    pub(super) fn tidy(&mut self) {
        self.0.retain(|source| source.origin != Origin::Draft || source.is_edited());
    }

    /// Takes the files as they are now, but for those being edited. A draft gives way to a file
    /// of its name: the result has the old and the new name of each that did.
    pub(super) fn take_files(&mut self, files: Vec<OwnFile>) -> Vec<(String, String)> {
        self.0.retain(|source| source.origin != Origin::Own || source.is_edited());
        let mut displaced = Vec::new();
        for file in files.into_iter().map(StrategyText::from_file) {
            match self.get(&file.name).map(|known| known.origin) {
                Some(Origin::Own) => continue,
                Some(Origin::Draft) => {
                    displaced.extend(self.remove(&file.name).filter(|own| own.text != file.text));
                }
                _ => {}
            }
            self.add(file);
        }
        displaced.into_iter().map(|draft| (draft.name.clone(), self.add(draft))).collect()
    }
}
