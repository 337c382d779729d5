//! The Lab screen: up to four strategies, the terms of an evening, and what the lab finds.
//!
//! It outlives its page, so that going elsewhere loses neither a setting nor an edit.

mod action;
mod drafts;
mod editor;
mod hire;
mod list;
mod results;
mod setting;
mod shelf;
mod visits;
mod watch;

pub(crate) use action::{
    EditorAction, LabAction, LabEffect, LabRefusal, LabReply, ListAction, OwnFile, WatchAction,
};
pub(crate) use drafts::Question;
pub(crate) use editor::Editor;
pub(crate) use hire::Hire;
pub(crate) use list::StrategyList;
pub(crate) use results::{Column, Results, Work};
pub(crate) use setting::{Setting, checked as checked_for_lab};
pub(crate) use shelf::{Origin, Script, Shelf};
pub(crate) use watch::{Luck, Watching};

use tui_input::InputRequest;

use super::action::{cycled, only_if, unless};
use super::{Action, Context, Field, Message, Permission, ViewAction};
use crate::engine::Rules;
use crate::files::house;
use crate::lab::{Job, Plan};
use crate::words::capitalised;

const FIRST_STRATEGIES: [&str; 2] = ["pass-odds", "iron-cross"];
const MOST_VALUE_WIDTH: usize = 30;

pub(crate) enum LabView {
    Charts,
    Figures,
    List(StrategyList),
    /// Of the selected strategy.
    Editor(Box<Editor>),
    Watching(Box<Watching>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chart {
    Bankroll,
    Endings,
    Playing,
}

pub(crate) struct Lab {
    pub(crate) shelf: Shelf,
    /// Empty only until the first visit.
    pub(crate) columns: Vec<Column>,
    pub(crate) selected: usize,
    /// The plan, the seed and the trials of every job. The columns give the strategies.
    pub(crate) terms: Job,
    pub(crate) setting: Setting,
    /// The chart that has all the room, if one has.
    pub(crate) enlarged: Option<Chart>,
    pub(crate) view: LabView,
    pub(crate) question: Option<Question>,
    pub(crate) results: Results,
    /// A table that is no preset, once the lab has been at one.
    own_table: Option<Rules>,
}

impl From<LabRefusal> for Message {
    fn from(refusal: LabRefusal) -> Self {
        Self::Lab(refusal)
    }
}

impl From<anyhow::Error> for LabRefusal {
    fn from(error: anyhow::Error) -> Self {
        Self::Other(capitalised(&format!("{error:#}")))
    }
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            shelf: Shelf::with_built_ins(),
            columns: Vec::new(),
            selected: 0,
            terms: Job::new(Vec::new(), Plan::usual(Rules::default())),
            setting: Setting::Bankroll,
            enlarged: None,
            view: LabView::Charts,
            question: None,
            results: Results::default(),
            own_table: None,
        }
    }
}

impl Lab {
    pub(crate) fn column(&self) -> &Column {
        &self.columns[self.selected]
    }

    /// The selected strategy.
    pub(crate) fn script(&self) -> Option<&Script> {
        self.shelf.get(&self.column().name)
    }

    /// The place of a strategy among those compared.
    pub(crate) fn place_of(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.name == name)
    }

    pub(crate) fn watching(&self) -> Option<&Watching> {
        match &self.view {
            LabView::Watching(watching) => Some(watching),
            _ => None,
        }
    }

    /// Whether letters are text now.
    fn is_typing(&self) -> bool {
        match &self.question {
            Some(question) => question.field().is_some(),
            None => matches!(self.view, LabView::List(_) | LabView::Editor(_)),
        }
    }

    pub(super) fn may(&self, action: Action) -> Permission {
        match (action, &self.question, &self.view) {
            (Action::Edit(_), ..) => only_if(self.is_typing()),
            (Action::Lab(action), Some(question), _) => only_if(question.takes(action)),
            (Action::Lab(action), None, _) => self.may_do(action),
            (Action::Close, None, LabView::Charts) => Ok(()),
            (Action::View(ViewAction::Scroll(_) | ViewAction::Page(_)), None, LabView::Figures) => {
                Ok(())
            }
            _ => only_if(false),
        }
    }

    fn may_do(&self, action: LabAction) -> Permission {
        use LabAction::*;
        let origin = self.script().map(|script| script.origin);
        let has_several = self.columns.len() > 1;
        match (action, &self.view) {
            (Back, view) => only_if(!matches!(view, LabView::Charts)),
            (List(action), LabView::List(list)) => self.may_pick(action, list),
            (Editor(_) | Save, LabView::Editor(_)) => Ok(()),
            (Watching(action), LabView::Watching(watching)) => only_if(watching.allows(action)),
            (Watch(_), LabView::Watching(_)) => Ok(()),
            (_, LabView::List(_) | LabView::Editor(_) | LabView::Watching(_)) => only_if(false),

            (NextSetting(_) | Adjust(_) | TypeValue(_) | ClickSetting(_), _) => Ok(()),
            (ShowList | Edit | New | TakeToTable, _) => Ok(()),
            (NextChart | ShowFigures, view) => only_if(matches!(view, LabView::Charts)),
            (NextStrategy(_), _) => only_if(has_several),
            (Select(index), _) => only_if(index < self.columns.len()),
            (Remove, _) => unless(!has_several, LabRefusal::LastOne.into()),
            (Save, _) => unless(origin == Some(Origin::BuiltIn), LabRefusal::NothingToSave.into()),
            (Discard, _) => only_if(self.script().is_some_and(Script::is_edited)),
            (Watch(_), _) => unless(self.examples().is_none(), LabRefusal::NoResultsYet.into()),
            _ => only_if(false),
        }
    }

    fn act(&mut self, action: LabAction, context: &mut Context) {
        use LabAction::*;
        if self.question.is_some() {
            return self.answer(action, context);
        }
        match action {
            NextSetting(step) => {
                self.setting = cycled(&Setting::ALL, self.setting, step).unwrap_or(self.setting);
            }
            Adjust(step) => self.adjust(step, context),
            TypeValue(first) => self.ask_for_value(&first.map(String::from).unwrap_or_default()),
            ClickSetting(Setting::Table) if self.setting == Setting::Table => {
                self.adjust(1, context);
            }
            ClickSetting(setting) if setting == self.setting => self.ask_for_value(""),
            ClickSetting(setting) => self.setting = setting,
            NextStrategy(step) => {
                let count = self.columns.len() as isize;
                self.selected = (self.selected as isize + step).rem_euclid(count) as usize;
            }
            Select(index) => self.selected = index,
            Remove => self.remove(self.selected, context),
            NextChart => {
                let ring =
                    [None, Some(Chart::Bankroll), Some(Chart::Endings), Some(Chart::Playing)];
                self.enlarged = cycled(&ring, self.enlarged, 1).flatten();
            }
            ShowFigures => self.view = LabView::Figures,
            ShowList => {
                self.view = LabView::List(StrategyList::at(&self.column().name, &self.shelf));
            }
            Edit => self.open_editor(context),
            New => self.open_new(context),
            Save => self.ask_for_name(self.column().name.clone()),
            Discard => self.question = Some(Question::Discard),
            Watch(luck) => self.watch(luck, context),
            Back => self.go_back(context),
            List(action) => self.pick(action, context),
            Editor(action) => self.change_text(|editor| editor.act(action), context),
            Watching(action) => {
                if let LabView::Watching(watching) = &mut self.view {
                    watching.act(action, context);
                }
            }
            WhatIf | Dismiss | PlaceForMe | TakeToTable | Accept | Agree => {}
        }
    }

    fn edit(&mut self, request: InputRequest, context: &mut Context) {
        match (self.question.as_mut().and_then(Question::field_mut), &mut self.view) {
            (Some(field), _) => context.message = field.edit(request).err().map(Message::TooLong),
            (None, LabView::List(list)) => list.edit(request),
            (None, _) => self.change_text(|editor| editor.edit(request), context),
        }
    }

    /// A number pasted on the charts waits for Enter, as the value of the setting in focus.
    fn paste(&mut self, text: &str, context: &mut Context) {
        let is_number = text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '$');
        if is_number && self.may(Action::Lab(LabAction::TypeValue(None))).is_ok() {
            self.ask_for_value("");
        }
        match (self.question.as_mut().map(Question::field_mut), &mut self.view) {
            (Some(Some(field)), _) => {
                context.message = field.paste(text).err().map(Message::TooLong);
            }
            (Some(None), _) => {}
            (None, LabView::List(list)) => list.paste(text),
            (None, _) => self.change_text(|editor| editor.paste(text), context),
        }
    }

    fn ask_for_value(&mut self, start: &str) {
        let mut field = Field::for_text(MOST_VALUE_WIDTH);
        field.set(start);
        self.question = Some(Question::Value(field));
    }

    fn adjust(&mut self, step: isize, context: &mut Context) {
        let presets = house::presets().into_iter().map(|(_, rules)| rules);
        let tables: Vec<_> = presets.chain(self.own_table).collect();
        match self.setting.stepped(self.terms.plan, step, &tables) {
            Ok(plan) => self.change_plan(plan, context),
            Err(why) => context.tell(LabRefusal::from(why)),
        }
    }

    fn change_plan(&mut self, plan: Plan, context: &mut Context) {
        if plan == self.terms.plan {
            return;
        }
        if self.setting == Setting::Table && plan.unit != self.terms.plan.unit {
            let unit = plan.unit.brief();
            context.tell(Message::Did(format!("the unit is now {unit}, for this table's limits")));
        }
        self.set_plan(plan);
        self.restart(context);
    }

    fn set_plan(&mut self, plan: Plan) {
        self.terms.plan = plan;
        if house::preset_name(&plan.rules).is_none() {
            self.own_table = Some(plan.rules);
        }
    }

    /// Shows the charts of these strategies, and no others.
    fn compare(&mut self, names: impl IntoIterator<Item = String>) {
        self.columns = names.into_iter().map(Column::new).collect();
        self.selected = 0;
        self.view = LabView::Charts;
    }

    fn remove(&mut self, index: usize, context: &mut Context) {
        self.columns.remove(index);
        self.selected = self.selected.min(self.columns.len().saturating_sub(1));
        self.restart(context);
    }

    fn go_back(&mut self, context: &mut Context) {
        if let LabView::Editor(editor) = std::mem::replace(&mut self.view, LabView::Charts) {
            self.close_editor(editor.replaces, context);
        }
    }
}
