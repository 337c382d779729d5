//! The Lab screen: up to four strategies, the terms of an evening, and what the lab finds.

pub(super) mod action;
mod catalog;
mod drafts;
mod editor;
mod entering;
mod list;
mod picker;
mod results;
mod setting;
mod watch;

pub(crate) use action::{
    EditorAction, LabAction, LabEffect, LabRefusal, LabReply, ListAction, Luck, OwnFile,
    WatchAction,
};
pub(crate) use catalog::{Origin, StrategyCatalog, StrategyText};
pub(crate) use drafts::LabPrompt;
pub(crate) use editor::Editor;
pub(crate) use list::StrategyList;
pub(crate) use picker::StrategyPicker;
pub(crate) use results::{Column, LabResults, Work};
pub(crate) use setting::{Setting, checked as checked_for_lab};
pub(crate) use watch::Watching;

use tui_input::InputRequest;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::message::Message;
use crate::app::next::Next;
use crate::app::permission::{Permission, only_if, unless};
use crate::app::selection::{cycled, cycled_index};
use crate::app::text_input::TextInput;
use crate::engine::Rules;
use crate::files::house;
use crate::sim::Job;
use crate::strategy::Scenario;
use crate::text::capitalised;

const MAX_VALUE_WIDTH: usize = 30;

pub(crate) enum LabView {
    Charts,
    Statistics,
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
    pub(crate) catalog: StrategyCatalog,
    /// Empty only until the first visit.
    pub(crate) columns: Vec<Column>,
    pub(crate) selected: usize,
    /// The plan, the seed and the trials of every job. The columns give the strategies.
    pub(crate) terms: Job,
    pub(crate) setting: Setting,
    /// The chart that has all the room, if one has.
    pub(crate) enlarged: Option<Chart>,
    pub(crate) view: LabView,
    pub(crate) prompt: Option<LabPrompt>,
    pub(crate) results: LabResults,
    /// A table that is no preset, once the lab has been at one.
    own_table: Option<Rules>,
}

impl From<anyhow::Error> for LabRefusal {
    fn from(error: anyhow::Error) -> Self {
        Self::Other(capitalised(&format!("{error:#}")))
    }
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            catalog: StrategyCatalog::with_built_ins(),
            columns: Vec::new(),
            selected: 0,
            terms: Job::new(Vec::new(), Scenario::usual(Rules::default())),
            setting: Setting::Bankroll,
            enlarged: None,
            view: LabView::Charts,
            prompt: None,
            results: LabResults::default(),
            own_table: None,
        }
    }
}

impl Lab {
    pub(crate) fn column(&self) -> &Column {
        &self.columns[self.selected]
    }

    /// The selected strategy.
    pub(crate) fn source(&self) -> Option<&StrategyText> {
        self.catalog.get(&self.column().name)
    }

    /// Where a strategy is among those compared.
    pub(crate) fn column_of(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.name == name)
    }

    pub(crate) fn watching(&self) -> Option<&Watching> {
        match &self.view {
            LabView::Watching(watching) => Some(watching),
            _ => None,
        }
    }

    /// Whether letters are text now.
    pub(super) fn is_typing(&self) -> bool {
        match &self.prompt {
            Some(prompt) => prompt.field().is_some(),
            None => matches!(self.view, LabView::List(_) | LabView::Editor(_)),
        }
    }

    pub(super) fn may(&self, action: Action) -> Permission {
        match (action, &self.prompt, &self.view) {
            (Action::Edit(_), ..) => only_if(self.is_typing()),
            (Action::Lab(action), Some(prompt), _) => only_if(prompt.takes(action)),
            (Action::Lab(action), None, _) => self.may_do(action),
            (Action::Close, None, LabView::Charts) => Ok(()),
            (_, None, LabView::Statistics) => only_if(action.is_scrolling()),
            _ => only_if(false),
        }
    }

    fn may_do(&self, action: LabAction) -> Permission {
        use LabAction::*;
        let origin = self.source().map(|source| source.origin);
        let has_several = self.columns.len() > 1;
        match (action, &self.view) {
            (Back, view) => only_if(!matches!(view, LabView::Charts)),
            (List(action), LabView::List(list)) => self.may_pick(action, list),
            (Editor(_) | Save, LabView::Editor(_)) => Ok(()),
            (Watching(action), LabView::Watching(watching)) => only_if(watching.allows(action)),
            (Watch(_), LabView::Watching(_)) => Ok(()),
            (_, LabView::List(_) | LabView::Editor(_) | LabView::Watching(_)) => only_if(false),

            (NextSetting(_) | Adjust(_) | TypeValue(_) | ClickSetting(_), _) => Ok(()),
            (ShowList | Edit | New, _) => Ok(()),
            (NextChart | ShowFigures, view) => only_if(matches!(view, LabView::Charts)),
            (NextStrategy(_), _) => only_if(has_several),
            (Select(index), _) => only_if(index < self.columns.len()),
            (Remove, _) => unless(!has_several, LabRefusal::LastOne),
            (Save, _) => unless(origin == Some(Origin::BuiltIn), LabRefusal::NothingToSave),
            (Discard, _) => only_if(self.source().is_some_and(StrategyText::is_edited)),
            (Watch(_), _) => unless(self.examples().is_none(), LabRefusal::NoResultsYet),
            _ => only_if(false),
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Edit(request) => self.edit(request, context),
            Action::Lab(LabAction::Agree) if self.is_asking_about_exit() => return Next::EXIT,
            Action::Lab(action) if self.prompt.is_some() => self.answer(action, context),
            Action::Lab(action) => self.act_on_view(action, context),
            _ => {}
        }
        Next::Stay
    }

    fn act_on_view(&mut self, action: LabAction, context: &mut Context) {
        use LabAction::*;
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
                self.selected = cycled_index(Some(self.selected), step, self.columns.len());
            }
            Select(index) => self.selected = index,
            Remove => self.remove(self.selected, context),
            NextChart => {
                let ring =
                    [None, Some(Chart::Bankroll), Some(Chart::Endings), Some(Chart::Playing)];
                self.enlarged = cycled(&ring, self.enlarged, 1).flatten();
            }
            ShowFigures => self.view = LabView::Statistics,
            ShowList => {
                self.view = LabView::List(StrategyList::at(&self.column().name, &self.catalog));
            }
            Edit => self.open_editor(context),
            New => self.open_new(context),
            Save => self.ask_for_name(self.column().name.clone()),
            Discard => self.prompt = Some(LabPrompt::Discard),
            Watch(luck) => self.watch(luck, context),
            Back => self.go_back(context),
            List(action) => self.pick(action, context),
            Editor(action) => self.change_text(|editor| editor.act(action), context),
            Watching(action) => {
                if let LabView::Watching(watching) = &mut self.view {
                    watching.act(action, context);
                }
            }
            Accept | Agree => {}
        }
    }

    fn edit(&mut self, request: InputRequest, context: &mut Context) {
        match (self.prompt.as_mut().and_then(LabPrompt::field_mut), &mut self.view) {
            (Some(field), _) => context.message = field.edit(request).err().map(Message::from),
            (None, LabView::List(list)) => list.edit(request),
            (None, _) => self.change_text(|editor| editor.edit(request), context),
        }
    }

    /// A number pasted on the charts waits for Enter, as the value of the setting in focus.
    pub(super) fn paste(&mut self, text: &str, context: &mut Context) {
        let is_number = text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '$');
        if is_number && self.may(Action::Lab(LabAction::TypeValue(None))).is_ok() {
            self.ask_for_value("");
        }
        match (self.prompt.as_mut().map(LabPrompt::field_mut), &mut self.view) {
            (Some(Some(field)), _) => {
                context.message = field.paste(text).err().map(Message::from);
            }
            (Some(None), _) => {}
            (None, LabView::List(list)) => list.paste(text),
            (None, _) => self.change_text(|editor| editor.paste(text), context),
        }
    }

    fn ask_for_value(&mut self, start: &str) {
        let mut field = TextInput::for_text(MAX_VALUE_WIDTH);
        field.set(start);
        self.prompt = Some(LabPrompt::Value(field));
    }

    fn adjust(&mut self, step: isize, context: &mut Context) {
        let presets = house::presets().into_iter().map(|(_, rules)| rules);
        let tables: Vec<_> = presets.chain(self.own_table).collect();
        match self.setting.stepped(self.terms.scenario, step, &tables) {
            Ok(scenario) => self.change_plan(scenario, context),
            Err(why) => context.refuse(LabRefusal::from(why)),
        }
    }

    fn change_plan(&mut self, scenario: Scenario, context: &mut Context) {
        if scenario == self.terms.scenario {
            return;
        }
        if self.setting == Setting::Table && scenario.unit != self.terms.scenario.unit {
            context.note(format!(
                "The unit is now {}, for this table's limits",
                scenario.unit.brief()
            ));
        }
        self.set_plan(scenario);
        self.restart(context);
    }

    fn set_plan(&mut self, scenario: Scenario) {
        self.terms.scenario = scenario;
        if house::preset_name(&scenario.rules).is_none() {
            self.own_table = Some(scenario.rules);
        }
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
