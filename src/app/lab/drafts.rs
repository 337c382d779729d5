//! Editing, saving and discarding strategies, and the questions that guard a player's work.

use super::action::{LabAction, LabEffect, LabRefusal};
use super::catalog::{Origin, StrategyText};
use super::editor::Editor;
use super::results::Column;
use super::setting::Setting;
use super::{Lab, LabView};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::text_input::TextInput;
use crate::sim::MAX_STRATEGIES;
use crate::strategy::{Overwrite, SaveError};

const NEW_NAME: &str = "my-strategy";
const NEW_TEXT: &str = "# A strategy of my own.\nkeep pass 1u\n";
const MAX_NAME_WIDTH: usize = 60;

pub(crate) enum LabPrompt {
    /// Of the setting in focus.
    Value(TextInput),
    /// To save a strategy under.
    Name { source: String, field: TextInput },
    /// The name has a file already.
    Replace { source: String, field: TextInput },
    /// The edits to the selected strategy.
    Discard,
    /// With edits that are not saved.
    Exit,
}

impl LabPrompt {
    pub(crate) fn field(&self) -> Option<&TextInput> {
        match self {
            Self::Value(field) | Self::Name { field, .. } => Some(field),
            Self::Replace { .. } | Self::Discard | Self::Exit => None,
        }
    }

    pub(super) fn field_mut(&mut self) -> Option<&mut TextInput> {
        match self {
            Self::Value(field) | Self::Name { field, .. } => Some(field),
            Self::Replace { .. } | Self::Discard | Self::Exit => None,
        }
    }

    pub(super) fn takes(&self, action: LabAction) -> bool {
        match action {
            LabAction::Back => true,
            LabAction::Accept => self.field().is_some(),
            LabAction::Agree => self.field().is_none(),
            LabAction::Save => matches!(self, Self::Exit),
            _ => false,
        }
    }
}

impl Lab {
    pub(in crate::app) fn ask_about_exit(&mut self) {
        self.prompt = Some(LabPrompt::Exit);
    }

    pub(in crate::app) fn is_asking_about_exit(&self) -> bool {
        matches!(self.prompt, Some(LabPrompt::Exit))
    }

    /// A built-in is edited as a copy, which takes its place.
    pub(super) fn open_editor(&mut self, context: &mut Context) {
        let Some(source) = self.source() else {
            return;
        };
        if source.origin == Origin::BuiltIn {
            // Its description would soon be untrue.
            let (_, lines) = source.text.split_once('\n').unwrap_or_default();
            let text = format!("# Based on {}.\n{lines}", source.name);
            let copy = StrategyText::draft(&format!("my-{}", source.name), &text);
            self.edit_in_place_of_selected(copy, context);
        } else {
            self.view = LabView::Editor(Box::new(Editor::new(&source.text, None)));
        }
    }

    pub(super) fn open_new(&mut self, context: &mut Context) {
        let source = StrategyText::draft(NEW_NAME, NEW_TEXT);
        if self.columns.len() == MAX_STRATEGIES {
            return self.edit_in_place_of_selected(source, context);
        }
        self.view = LabView::Editor(Box::new(Editor::new(&source.text, None)));
        self.selected = self.columns.len();
        self.columns.push(Column::new(self.catalog.add(source)));
        self.restart(context);
    }

    fn edit_in_place_of_selected(&mut self, source: StrategyText, context: &mut Context) {
        let editor = Editor::new(&source.text, Some(self.column().name.clone()));
        self.view = LabView::Editor(Box::new(editor));
        self.columns[self.selected] = Column::new(self.catalog.add(source));
        self.restart(context);
    }

    pub(super) fn close_editor(&mut self, replaces: Option<String>, context: &mut Context) {
        let is_untouched =
            |source: &StrategyText| source.origin == Origin::Draft && !source.is_edited();
        if let Some(name) = replaces.filter(|name| self.catalog.get(name).is_some())
            && self.source().is_some_and(is_untouched)
        {
            let copy = std::mem::replace(&mut self.columns[self.selected], Column::new(name));
            self.catalog.remove(&copy.name);
            self.restart(context);
        } else if self.column().mistake.is_some() {
            // Its last good version no longer stands in for it.
            self.restart(context);
        }
    }

    pub(super) fn change_text(
        &mut self,
        change: impl FnOnce(&mut Editor) -> Result<(), LabRefusal>,
        context: &mut Context,
    ) {
        let LabView::Editor(editor) = &mut self.view else {
            return;
        };
        let before = editor.text();
        if let Err(why) = change(editor) {
            return context.refuse(why);
        }
        let text = editor.text();
        if text != before
            && let Some(source) = self.catalog.get_mut(&self.columns[self.selected].name)
        {
            source.text = text;
            self.restart(context);
        }
    }

    pub(super) fn ask_for_name(&mut self, source: String) {
        let mut field = TextInput::for_text(MAX_NAME_WIDTH);
        field.set(&source);
        field.select_all();
        self.prompt = Some(LabPrompt::Name { source, field });
    }

    /// A question about a save stays open until the save is heard of.
    pub(super) fn answer(&mut self, action: LabAction, context: &mut Context) {
        match (action, self.prompt.take()) {
            (LabAction::Back, Some(LabPrompt::Replace { source, mut field })) => {
                field.select_all();
                self.prompt = Some(LabPrompt::Name { source, field });
            }
            (LabAction::Back, _) | (_, None) => {}
            (_, Some(LabPrompt::Value(field))) => self.take_value(self.setting, field, context),
            (_, Some(LabPrompt::Name { source, field })) => {
                self.save(source, field, Overwrite::Never, context);
            }
            (_, Some(LabPrompt::Replace { source, field })) => {
                self.save(source, field, Overwrite::Allowed, context);
            }
            (_, Some(LabPrompt::Discard)) => self.discard(context),
            (_, Some(LabPrompt::Exit)) => {
                let first = self.catalog.edited().next().map(|source| source.name.clone());
                self.ask_for_name(first.unwrap_or_default());
            }
        }
    }

    fn take_value(&mut self, setting: Setting, mut field: TextInput, context: &mut Context) {
        let text = field.text().trim();
        if text.is_empty() {
            return;
        }
        match setting.typed(self.terms.scenario, text) {
            Ok(scenario) => self.change_plan(scenario, context),
            Err(why) => {
                context.refuse(LabRefusal::from(why));
                field.select_all();
                self.prompt = Some(LabPrompt::Value(field));
            }
        }
    }

    fn save(
        &mut self,
        source: String,
        field: TextInput,
        overwrite: Overwrite,
        context: &mut Context,
    ) {
        if let Some(found) = self.catalog.get(&source) {
            let name = field.text().to_owned();
            context.ask(Effect::Lab(LabEffect::Save { name, text: found.text.clone(), overwrite }));
            self.prompt = Some(LabPrompt::Name { source, field });
        }
    }

    pub(super) fn hear_of_save(&mut self, saved: Result<String, SaveError>, context: &mut Context) {
        let Some(LabPrompt::Name { source, mut field }) = self.prompt.take() else {
            return;
        };
        match saved {
            Ok(name) => self.file_under(&source, name, context),
            Err(SaveError::Exists(name)) => {
                field.set(&name);
                self.prompt = Some(LabPrompt::Replace { source, field });
            }
            Err(why) => {
                context.refuse(LabRefusal::Other(why.to_string()));
                field.select_all();
                self.prompt = Some(LabPrompt::Name { source, field });
            }
        }
    }

    /// Makes the shelf and the columns agree with a file that was just written.
    fn file_under(&mut self, old_name: &str, name: String, context: &mut Context) {
        let Some(old) = self.catalog.remove(old_name) else {
            return;
        };
        let selected = self.column().name.clone();
        let displaced = self.catalog.remove(&name).filter(StrategyText::is_edited);
        self.catalog.add(StrategyText::new(&name, &old.text, Origin::Own));
        if let Some(displaced) = displaced {
            self.catalog.add(StrategyText { origin: Origin::Draft, ..displaced });
        }
        if old.origin == Origin::Own && old.name != name {
            self.catalog.add(StrategyText::new(&old.name, &old.original, Origin::Own));
        }
        if old.name != name && self.column_of(&old.name).is_some() {
            self.columns.retain(|column| column.name != name);
        }
        if let Some(index) = self.column_of(&old.name) {
            self.columns[index] = Column::new(name.clone());
        }
        self.selected = self.column_of(&selected).or(self.column_of(&name)).unwrap_or(0);
        self.restart(context);
        context.note(format!("Saved: `craps simulate {name}` finds it too"));
    }

    fn discard(&mut self, context: &mut Context) {
        if let Some(source) = self.catalog.get_mut(&self.columns[self.selected].name) {
            source.text.clone_from(&source.original);
            self.restart(context);
        }
    }
}
