//! Asking the lab about the strategies on show, and keeping its latest answer.

use super::{FIRST_STRATEGIES, Lab, LabEffect, LabReply, LabView, OwnFile, Script};
use crate::app::{Context, Effect};
use crate::lab::strategy::StrategyError;
use crate::lab::{Answer, Examples, Job, Strategy};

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
pub(crate) struct Results {
    /// It stays until the next job's first answer, so that a change doesn't flash an empty screen.
    pub(crate) answer: Option<Box<Answer>>,
    pub(crate) work: Work,
}

impl Results {
    pub(crate) fn is_awaited(&self) -> bool {
        matches!(self.work, Work::Asked | Work::Sharpening)
    }

    /// Where a column's figures are in the answer.
    pub(crate) fn index_of(&self, column: &Column) -> Option<usize> {
        column.running.as_ref()?;
        let all = &self.answer.as_ref()?.report.figures;
        all.iter().position(|figures| figures.label.strategy == column.name)
    }
}

impl Lab {
    /// The trials of the selected strategy that are worth watching, under the settings on show.
    pub(super) fn examples(&self) -> Option<Examples> {
        let answer = self.results.answer.as_ref().filter(|_| self.results.work != Work::Asked)?;
        answer.report.figures[self.results.index_of(self.column())?].examples
    }

    pub(super) fn ensure_columns(&mut self) {
        if self.columns.is_empty() {
            self.compare(FIRST_STRATEGIES.map(str::to_owned));
        }
    }

    /// Call after any change to the plan, the columns or their text.
    pub(super) fn restart(&mut self, context: &mut Context) {
        let plan = self.terms.plan;
        let is_editing = matches!(self.view, LabView::Editor(_));
        for column in &mut self.columns {
            let Some(script) = self.shelf.get(&column.name) else {
                continue;
            };
            let read = script.read(&plan);
            let earlier = column.running.take().filter(|_| is_editing);
            column.mistake = read.as_ref().err().cloned();
            column.running = read.ok().or(earlier);
        }
        let strategies: Vec<_> = self.columns.iter().filter_map(|c| c.running.clone()).collect();
        if strategies.is_empty() {
            self.results = Results::default();
            return context.ask(Effect::Lab(LabEffect::Stop));
        }
        self.results.work = Work::Asked;
        context.ask(Effect::Lab(LabEffect::Run(Box::new(Job { strategies, ..self.terms }))));
    }

    pub(super) fn stop(&mut self, context: &mut Context) {
        if self.results.is_awaited() {
            self.results = Results::default();
            context.ask(Effect::Lab(LabEffect::Stop));
        }
    }

    pub(super) fn receive(&mut self, reply: LabReply, context: &mut Context) {
        match reply {
            LabReply::Answered(Ok(answer)) => {
                let work = if answer.is_final() { Work::Idle } else { Work::Sharpening };
                self.results = Results { answer: Some(answer), work };
            }
            LabReply::Answered(Err(why)) => {
                self.results = Results { answer: None, work: Work::Failed(why) };
            }
            LabReply::Listed(files) => self.take_files(files),
            LabReply::Saved(saved) => self.hear_of_save(saved, context),
        }
    }

    fn take_files(&mut self, files: Vec<OwnFile>) {
        let in_use: Vec<_> =
            self.columns.iter().filter_map(|c| self.shelf.get(&c.name).cloned()).collect();
        let renamed = self.shelf.take_files(files);
        for (column, script) in self.columns.iter_mut().zip(in_use) {
            if let Some((_, name)) = renamed.iter().find(|(old, _)| *old == column.name) {
                column.name.clone_from(name);
            } else if self.shelf.get(&column.name).is_none_or(|now| now.fault.is_some()) {
                // Its file is gone, but not its text.
                column.name = self.shelf.add(Script::draft(&script.name, &script.text));
            }
        }
    }
}
