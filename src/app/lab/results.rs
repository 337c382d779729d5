//! Asking the lab about the strategies on show, and keeping its latest answer.

use super::action::{LabEffect, LabReply, OwnFile};
use super::catalog::StrategyText;
use super::{Lab, LabView};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::sim::{Answer, Examples, Job, RequiredBankroll, Statistics};
use crate::strategy::{Strategy, StrategyError};

/// One of the strategies that are compared.
pub(crate) struct Column {
    /// On the shelf.
    pub(crate) name: String,
    /// While a mistake is being typed, the last version that had none.
    pub(crate) running: Option<Strategy>,
    pub(crate) mistake: Option<StrategyError>,
}

impl Column {
    pub(super) fn new(name: String) -> Self {
        Self { name, running: None, mistake: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Work {
    #[default]
    Idle,
    /// Nothing is heard of this job yet.
    Asked,
    Sharpening,
    Failed(String),
}

#[derive(Default)]
pub(crate) struct LabResults {
    /// It stays until the next job's first answer, so that a change doesn't flash an empty screen.
    pub(crate) answer: Option<Box<Answer>>,
    pub(crate) work: Work,
}

impl LabResults {
    pub(crate) fn is_awaited(&self) -> bool {
        matches!(self.work, Work::Asked | Work::Sharpening)
    }

    pub(crate) fn figures_of(&self, column: &Column) -> Option<&Statistics> {
        self.answer.as_ref()?.report.figures.get(self.index_of(column)?)
    }

    /// The bankroll to bring, once it is found.
    pub(crate) fn need_of(&self, column: &Column) -> Option<&RequiredBankroll> {
        self.answer.as_ref()?.needs.get(self.index_of(column)?)
    }

    /// Where a column's figures are in the answer.
    fn index_of(&self, column: &Column) -> Option<usize> {
        column.running.as_ref()?;
        let all = &self.answer.as_ref()?.report.figures;
        all.iter().position(|figures| figures.label.strategy == column.name)
    }
}

impl Lab {
    /// The trials of the selected strategy that are worth watching, under the settings on show.
    pub(super) fn examples(&self) -> Option<Examples> {
        if self.results.work == Work::Asked {
            return None;
        }
        self.results.figures_of(self.column())?.examples
    }

    /// Call after any change to the plan, the columns or their text.
    pub(in crate::app) fn restart(&mut self, context: &mut Context) {
        let scenario = self.terms.scenario;
        let is_editing = matches!(self.view, LabView::Editor(_));
        for column in &mut self.columns {
            let Some(source) = self.catalog.get(&column.name) else {
                continue;
            };
            let read = source.read(&scenario);
            let earlier = column.running.take().filter(|_| is_editing);
            column.mistake = read.as_ref().err().cloned();
            column.running = read.ok().or(earlier);
        }
        let strategies: Vec<_> =
            self.columns.iter().filter_map(|column| column.running.clone()).collect();
        if strategies.is_empty() {
            self.results = LabResults::default();
            return context.ask(Effect::Lab(LabEffect::Stop));
        }
        self.results.work = Work::Asked;
        context.ask(Effect::Lab(LabEffect::Run(Box::new(Job { strategies, ..self.terms }))));
    }

    pub(in crate::app) fn stop(&mut self, context: &mut Context) {
        if self.results.is_awaited() {
            self.results = LabResults::default();
            context.ask(Effect::Lab(LabEffect::Stop));
        }
    }

    pub(in crate::app) fn receive(&mut self, reply: LabReply, context: &mut Context) {
        match reply {
            LabReply::Answered(Ok(answer)) => {
                let work = if answer.is_final() { Work::Idle } else { Work::Sharpening };
                self.results = LabResults { answer: Some(answer), work };
            }
            LabReply::Answered(Err(why)) => {
                self.results = LabResults { answer: None, work: Work::Failed(why) };
            }
            LabReply::Listed(files) => self.take_files(files),
            LabReply::Saved(saved) => self.hear_of_save(saved, context),
        }
    }

    fn take_files(&mut self, files: Vec<OwnFile>) {
        let in_use: Vec<_> = self
            .columns
            .iter()
            .filter_map(|column| self.catalog.get(&column.name).cloned())
            .collect();
        let renamed = self.catalog.take_files(files);
        for (column, source) in self.columns.iter_mut().zip(in_use) {
            if let Some((_, name)) = renamed.iter().find(|(old, _)| *old == column.name) {
                column.name.clone_from(name);
            } else if self.catalog.get(&column.name).is_none_or(|now| now.fault.is_some()) {
                // Its file is gone, but not its text.
                column.name = self.catalog.add(StrategyText::draft(&source.name, &source.text));
            }
        }
    }
}
