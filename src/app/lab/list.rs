//! The list of strategies, which typing narrows down.

use tui_input::InputRequest;

use super::action::{LabAction, LabRefusal, ListAction};
use super::catalog::{StrategyCatalog, StrategyText};
use super::results::Column;
use super::{Lab, LabView};
use crate::app::context::Context;
use crate::app::permission::{Denied, Permission, only_if, unless};
use crate::sim::MAX_STRATEGIES;
use crate::text::is_unprintable;

const MAX_TYPED: usize = 40;

#[derive(Default)]
pub(crate) struct StrategyList {
    pub(crate) typed: String,
    /// Among those that match.
    pub(crate) selected: usize,
    /// Once one was ticked, Enter keeps the ticks.
    pub(super) has_ticked: bool,
}

impl StrategyList {
    pub(super) fn at(name: &str, catalog: &StrategyCatalog) -> Self {
        let selected = catalog.sources().iter().position(|source| source.name == name);
        Self { selected: selected.unwrap_or(0), ..Self::default() }
    }

    /// The closest names first, and then those that match by their description.
    pub(crate) fn matches<'a>(&self, catalog: &'a StrategyCatalog) -> Vec<&'a StrategyText> {
        let typed = self.typed.to_lowercase();
        let mut ranked = Vec::new();
        for source in catalog.sources() {
            let name = source.name.to_lowercase();
            let tests = [
                name == typed,
                name.starts_with(&typed),
                name.contains(&typed),
                source.description().to_lowercase().contains(&typed),
            ];
            if let Some(rank) = tests.iter().position(|&passes| passes) {
                ranked.push((rank, source));
            }
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, source)| source).collect()
    }

    pub(crate) fn source<'a>(&self, catalog: &'a StrategyCatalog) -> Option<&'a StrategyText> {
        self.matches(catalog).get(self.selected).copied()
    }

    pub(super) fn step(&mut self, step: isize, catalog: &StrategyCatalog) {
        let last = self.matches(catalog).len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(step).min(last);
    }

    /// Clears what was typed, for the next name, and stays on the same strategy.
    pub(super) fn note_tick(&mut self, name: &str, catalog: &StrategyCatalog) {
        *self = Self { has_ticked: true, ..Self::at(name, catalog) };
    }

    pub(super) fn edit(&mut self, request: InputRequest) {
        match request {
            InputRequest::InsertChar(character) => {
                if !is_unprintable(character) && self.typed.chars().count() < MAX_TYPED {
                    self.typed.push(if character == ' ' { '-' } else { character });
                }
            }
            InputRequest::DeletePrevChar => drop(self.typed.pop()),
            InputRequest::DeletePrevWord | InputRequest::DeleteLine => self.typed.clear(),
            _ => return,
        }
        self.selected = 0;
    }

    pub(in crate::app) fn paste(&mut self, text: &str) {
        for character in text.trim().chars().take(MAX_TYPED) {
            self.edit(InputRequest::InsertChar(character));
        }
    }
}

impl Lab {
    pub(super) fn may_pick(&self, action: ListAction, list: &StrategyList) -> Permission {
        let source = list.source(&self.catalog).ok_or(Denied::Quietly)?;
        let is_readable = source.check_file().map_err(Denied::from);
        match action {
            ListAction::Step(_) | ListAction::Click(_) => Ok(()),
            ListAction::Take => only_if(!list.has_ticked).and(is_readable),
            ListAction::Tick if self.column_of(&source.name).is_some() => {
                unless(self.columns.len() == 1, LabRefusal::LastOne)
            }
            ListAction::Tick => {
                unless(self.columns.len() == MAX_STRATEGIES, LabRefusal::TooMany)?;
                is_readable
            }
            ListAction::NextUnit(_) | ListAction::OtherMode => only_if(false),
        }
    }

    pub(super) fn pick(&mut self, action: ListAction, context: &mut Context) {
        let LabView::List(list) = &mut self.view else {
            return;
        };
        let Some(name) = list.source(&self.catalog).map(|source| source.name.clone()) else {
            return;
        };
        match action {
            ListAction::Step(step) => list.step(step, &self.catalog),
            ListAction::Click(index) => {
                list.selected = index;
                let tick = LabAction::List(ListAction::Tick);
                match self.may_do(tick) {
                    Ok(()) => self.act_on_view(tick, context),
                    Err(Denied::Because(why)) => context.refuse(why),
                    Err(Denied::Quietly) => {}
                }
            }
            ListAction::Tick => {
                list.note_tick(&name, &self.catalog);
                match self.column_of(&name) {
                    Some(index) => self.remove(index, context),
                    None => {
                        self.selected = self.columns.len();
                        self.columns.push(Column::new(name));
                        self.restart(context);
                    }
                }
            }
            _ => {
                self.compare([name]);
                self.restart(context);
            }
        }
    }
}
