//! Editing, saving and discarding strategies, and the questions that guard a player's work.

use super::{
    Column, Editor, Lab, LabAction, LabEffect, LabRefusal, LabView, Origin, Script, Setting,
};
use crate::app::{Context, Effect, Field, Message};
use crate::lab::MOST_STRATEGIES;
use crate::lab::strategy::{Overwrite, SaveError};

const NEW_NAME: &str = "my-strategy";
const NEW_TEXT: &str = "# A strategy of my own.\nkeep pass 1u\n";
const MOST_NAME_WIDTH: usize = 60;

pub(crate) enum Question {
    /// Of the setting in focus.
    Value(Field),
    /// To save a script under.
    Name { script: String, field: Field },
    /// The name has a file already.
    Replace { script: String, field: Field },
    /// The edits to the selected strategy.
    Discard,
    /// With edits that are not saved.
    Exit,
}

impl Question {
    pub(crate) fn field(&self) -> Option<&Field> {
        match self {
            Self::Value(field) | Self::Name { field, .. } => Some(field),
            Self::Replace { .. } | Self::Discard | Self::Exit => None,
        }
    }

    pub(super) fn field_mut(&mut self) -> Option<&mut Field> {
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
    /// A built-in is edited as a copy, which takes its place.
    pub(super) fn open_editor(&mut self, context: &mut Context) {
        let Some(script) = self.script() else {
            return;
        };
        if script.origin == Origin::BuiltIn {
            // Its description would soon be untrue.
            let (_, lines) = script.text.split_once('\n').unwrap_or_default();
            let text = format!("# Based on {}.\n{lines}", script.name);
            let copy = Script::draft(&format!("my-{}", script.name), &text);
            self.edit_in_place_of_selected(copy, context);
        } else {
            self.view = LabView::Editor(Box::new(Editor::new(&script.text, None)));
        }
    }

    pub(super) fn open_new(&mut self, context: &mut Context) {
        let script = Script::draft(NEW_NAME, NEW_TEXT);
        if self.columns.len() == MOST_STRATEGIES {
            return self.edit_in_place_of_selected(script, context);
        }
        self.view = LabView::Editor(Box::new(Editor::new(&script.text, None)));
        self.selected = self.columns.len();
        self.columns.push(Column::new(self.shelf.add(script)));
        self.restart(context);
    }

    fn edit_in_place_of_selected(&mut self, script: Script, context: &mut Context) {
        let editor = Editor::new(&script.text, Some(self.column().name.clone()));
        self.view = LabView::Editor(Box::new(editor));
        self.columns[self.selected] = Column::new(self.shelf.add(script));
        self.restart(context);
    }

    pub(super) fn close_editor(&mut self, replaces: Option<String>, context: &mut Context) {
        let is_untouched = |script: &Script| script.origin == Origin::Draft && !script.is_edited();
        if let Some(name) = replaces.filter(|name| self.shelf.get(name).is_some())
            && self.script().is_some_and(is_untouched)
        {
            let copy = std::mem::replace(&mut self.columns[self.selected], Column::new(name));
            self.shelf.remove(&copy.name);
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
            return context.tell(why);
        }
        let text = editor.text();
        if text != before
            && let Some(script) = self.shelf.get_mut(&self.columns[self.selected].name)
        {
            script.text = text;
            self.restart(context);
        }
    }

    pub(super) fn ask_for_name(&mut self, script: String) {
        let mut field = Field::for_text(MOST_NAME_WIDTH);
        field.set(&script);
        field.select_all();
        self.question = Some(Question::Name { script, field });
    }

    /// A question about a save stays open until the save is heard of.
    pub(super) fn answer(&mut self, action: LabAction, context: &mut Context) {
        match (action, self.question.take()) {
            (LabAction::Back, Some(Question::Replace { script, mut field })) => {
                field.select_all();
                self.question = Some(Question::Name { script, field });
            }
            (LabAction::Back, _) | (_, None) => {}
            (_, Some(Question::Value(field))) => self.take_value(self.setting, field, context),
            (_, Some(Question::Name { script, field })) => {
                self.save(script, field, Overwrite::Never, context);
            }
            (_, Some(Question::Replace { script, field })) => {
                self.save(script, field, Overwrite::Allowed, context);
            }
            (_, Some(Question::Discard)) => self.discard(context),
            (_, Some(Question::Exit)) => {
                let first = self.shelf.edited().next().map(|script| script.name.clone());
                self.ask_for_name(first.unwrap_or_default());
            }
        }
    }

    fn take_value(&mut self, setting: Setting, mut field: Field, context: &mut Context) {
        let text = field.text().trim();
        if text.is_empty() {
            return;
        }
        match setting.typed(self.terms.plan, text) {
            Ok(plan) => self.change_plan(plan, context),
            Err(why) => {
                context.tell(LabRefusal::from(why));
                field.select_all();
                self.question = Some(Question::Value(field));
            }
        }
    }

    fn save(&mut self, script: String, field: Field, overwrite: Overwrite, context: &mut Context) {
        if let Some(found) = self.shelf.get(&script) {
            let name = field.text().to_owned();
            context.ask(Effect::Lab(LabEffect::Save { name, text: found.text.clone(), overwrite }));
            self.question = Some(Question::Name { script, field });
        }
    }

    pub(super) fn hear_of_save(&mut self, saved: Result<String, SaveError>, context: &mut Context) {
        let Some(Question::Name { script, mut field }) = self.question.take() else {
            return;
        };
        match saved {
            Ok(name) => self.file_under(&script, name, context),
            Err(SaveError::Exists(name)) => {
                field.set(&name);
                self.question = Some(Question::Replace { script, field });
            }
            Err(why) => {
                context.tell(LabRefusal::Other(why.to_string()));
                field.select_all();
                self.question = Some(Question::Name { script, field });
            }
        }
    }

    /// Makes the shelf and the columns agree with a file that was just written.
    fn file_under(&mut self, old_name: &str, name: String, context: &mut Context) {
        let Some(old) = self.shelf.remove(old_name) else {
            return;
        };
        let selected = self.column().name.clone();
        let displaced = self.shelf.remove(&name).filter(Script::is_edited);
        self.shelf.add(Script::new(&name, &old.text, Origin::Own));
        if let Some(displaced) = displaced {
            self.shelf.add(Script { origin: Origin::Draft, ..displaced });
        }
        if old.origin == Origin::Own && old.name != name {
            self.shelf.add(Script::new(&old.name, &old.original, Origin::Own));
        }
        if old.name != name && self.place_of(&old.name).is_some() {
            self.columns.retain(|column| column.name != name);
        }
        if let Some(index) = self.place_of(&old.name) {
            self.columns[index] = Column::new(name.clone());
        }
        self.selected = self.place_of(&selected).or(self.place_of(&name)).unwrap_or(0);
        self.restart(context);
        context.tell(Message::Did(format!("saved: `craps simulate {name}` finds it too")));
    }

    fn discard(&mut self, context: &mut Context) {
        if let Some(script) = self.shelf.get_mut(&self.columns[self.selected].name) {
            script.text.clone_from(&script.original);
            self.restart(context);
        }
    }
}
