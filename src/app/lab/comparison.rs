//! The strategies that are compared, the evening that they play, and the latest results.

use anyhow::{Result, ensure};

use super::action::LabEffect;
use super::catalog::{Origin, StrategyCatalog, StrategyText};
use crate::engine::Rules;
use crate::sim::{Answer, Examples, Job, MAX_STRATEGIES, RequiredBankroll, Statistics};
use crate::strategy::{NamedStrategy, Scenario, Strategy, StrategyError};

#[derive(Clone)]
pub(crate) struct Column {
    /// The catalog has a strategy of this name.
    pub(crate) name: String,
    /// While a mistake is being typed, this is the last version that had none.
    pub(crate) running: Option<Strategy>,
    pub(crate) mistake: Option<StrategyError>,
}

impl Column {
    fn new(name: String) -> Self {
        Self { name, running: None, mistake: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Work {
    Idle,
    Started,
    Refining,
    Failed(String),
}

#[derive(Clone)]
pub(crate) struct Comparison {
    pub(crate) catalog: StrategyCatalog,
    /// This is empty only until the first visit.
    pub(crate) columns: Vec<Column>,
    pub(crate) selected: usize,
    /// Every job is a copy of this one, with the strategies of the columns.
    pub(crate) job: Job,
    /// It stays until the next job answers, so that a change doesn't flash an empty screen.
    pub(crate) answer: Option<Box<Answer>>,
    pub(crate) work: Work,
    pub(super) is_stale: bool,
}

impl Default for Comparison {
    fn default() -> Self {
        Self {
            catalog: StrategyCatalog::with_built_ins(),
            columns: Vec::new(),
            selected: 0,
            job: Job::new(Vec::new(), Scenario::usual(Rules::default())),
            answer: None,
            work: Work::Idle,
            is_stale: false,
        }
    }
}

impl Comparison {
    pub(crate) fn column(&self) -> &Column {
        &self.columns[self.selected]
    }

    pub(crate) fn source(&self) -> Option<&StrategyText> {
        self.catalog.get(&self.columns.get(self.selected)?.name)
    }

    pub(crate) fn position(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.name == name)
    }

    pub(crate) fn is_working(&self) -> bool {
        matches!(self.work, Work::Started | Work::Refining)
    }

    pub(crate) fn figures_of(&self, column: &Column) -> Option<&Statistics> {
        self.answer.as_ref()?.report.results.get(self.index_in_answer(column)?)
    }

    pub(crate) fn need_of(&self, column: &Column) -> Option<&RequiredBankroll> {
        self.answer.as_ref()?.needs.get(self.index_in_answer(column)?)
    }

    fn index_in_answer(&self, column: &Column) -> Option<usize> {
        column.running.as_ref()?;
        let mut all = self.answer.as_ref()?.report.results.iter();
        all.position(|figures| figures.label.strategy == column.name)
    }

    /// Without this, a chart of the evenings that are still playing would be a solid block.
    pub(crate) fn often_ends_early(&self) -> bool {
        let figures = self.columns.iter().filter_map(|column| self.figures_of(column));
        figures.filter_map(|figures| figures.timeline.last()).any(|last| last.playing < 0.9)
    }

    /// The examples of an earlier job would not be typical of the settings on show.
    pub(super) fn examples(&self) -> Option<Examples> {
        self.figures_of(self.column()).filter(|_| self.work != Work::Started)?.examples
    }

    pub(super) fn show_only(&mut self, names: impl IntoIterator<Item = String>) {
        self.columns.clear();
        names.into_iter().for_each(|name| self.select(name));
        self.selected = 0;
    }

    /// A strategy that is not compared yet is added, or takes the selected one's place if it must.
    pub(super) fn select(&mut self, name: String) {
        if let Some(index) = self.position(&name) {
            self.selected = index;
        } else if self.columns.len() == MAX_STRATEGIES {
            self.replace_selected(name);
        } else {
            self.selected = self.columns.len();
            self.columns.push(Column::new(name));
            self.is_stale = true;
        }
    }

    pub(super) fn replace_selected(&mut self, name: String) {
        self.columns[self.selected] = Column::new(name);
        self.is_stale = true;
    }

    pub(super) fn remove(&mut self, index: usize) -> Result<()> {
        ensure!(self.columns.len() > 1, "the lab needs one strategy: add another first");
        self.columns.remove(index);
        self.selected = self.selected.min(self.columns.len() - 1);
        self.is_stale = true;
        Ok(())
    }

    pub(super) fn set_text(&mut self, text: String) {
        if let Some(source) = self.catalog.get_mut(&self.columns[self.selected].name) {
            source.text = text;
            self.is_stale = true;
        }
    }

    pub(super) fn mark_saved(&mut self, file: NamedStrategy) {
        let saved = self.catalog.mark_saved(&self.columns[self.selected].name, file);
        self.columns[self.selected].name.clone_from(&saved);
        // The file that was replaced may have had a column of its own.
        let mut names: Vec<_> = self.columns.iter().map(|column| column.name.clone()).collect();
        names.retain(|name| self.catalog.get(name).is_some());
        self.show_only(names);
        self.select(saved);
    }

    /// A strategy that is compared keeps its text even if its file is gone.
    pub(super) fn read_own(&mut self, files: Vec<(NamedStrategy, Result<String>)>) {
        let is_compared = |name: &str| self.columns.iter().any(|column| column.name == name);
        self.catalog.forget(|source| source.origin == Origin::Own && !is_compared(&source.name));
        for (file, text) in files {
            self.catalog.read_own(file, text);
        }
        self.is_stale = true;
    }

    pub(super) fn restart(&mut self, is_editing: bool) -> LabEffect {
        self.is_stale = false;
        for column in &mut self.columns {
            if let Some(source) = self.catalog.get(&column.name) {
                let parsed = source.parse(&self.job.scenario);
                let earlier = column.running.take().filter(|_| is_editing);
                column.mistake = parsed.as_ref().err().cloned();
                column.running = parsed.ok().or(earlier);
            }
        }
        let strategies: Vec<_> =
            self.columns.iter().filter_map(|column| column.running.clone()).collect();
        if strategies.is_empty() {
            return self.stop();
        }
        self.work = Work::Started;
        LabEffect::Run(Box::new(Job { strategies, ..self.job }))
    }

    pub(super) fn stop(&mut self) -> LabEffect {
        self.answer = None;
        self.work = Work::Idle;
        LabEffect::Stop
    }

    pub(super) fn receive(&mut self, answer: Result<Box<Answer>, String>) {
        self.work = match &answer {
            Ok(answer) if answer.is_final() => Work::Idle,
            Ok(_) => Work::Refining,
            Err(why) => Work::Failed(why.clone()),
        };
        self.answer = answer.ok();
    }
}
