//! The Lab screen's state, and what each action does to it.

use std::time::Duration;

use anyhow::Result;
use tui_input::InputRequest;

use super::action::{Button, LabAction, LabEffect, LabReply, ListAction};
use super::catalog::{Origin, StrategyText};
use super::comparison::Comparison;
use super::editor::Editor;
use super::list::StrategyList;
use super::prompt::{LabPrompt, Question};
use super::setting::{Setting, at_table};
use super::watch::Watching;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::message::Message;
use crate::app::next::Next;
use crate::app::permission::{Permission, only_if, unless};
use crate::app::selection::{cycled, cycled_index};
use crate::engine::{Money, Rules, Table};
use crate::files::house;
use crate::plan::Way;
use crate::strategy::{NamedStrategy, SaveError, Scenario, strategy_from_bets};
use crate::text::capitalised;

const DEFAULT_STRATEGIES: [&str; 2] = ["pass-odds", "iron-cross"];
const NEW_TEXT: &str = "# A strategy of my own.\nkeep pass 1u\n";

/// A long strategy takes too long to check after every key.
const TYPING_PAUSE: Duration = Duration::from_millis(250);

#[derive(Clone, Default)]
pub(crate) enum LabView {
    #[default]
    Charts,
    Figures,
    List(StrategyList),
    Editor(Box<Editor>),
    Watching(Box<Watching>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chart {
    Bankroll,
    Endings,
    Playing,
}

#[derive(Clone, Default)]
pub(crate) struct Lab {
    pub(crate) comparison: Comparison,
    pub(crate) setting: Setting,
    pub(crate) enlarged: Option<Chart>,
    pub(crate) view: LabView,
    pub(crate) prompt: Option<LabPrompt>,
    /// A table that is no preset stays among those to choose from.
    custom_table: Option<Rules>,
    last_visit: Option<(Rules, Money)>,
}

// The ways in and out.
impl Lab {
    /// Takes the player's table and money. What was set here stays until one of them changes.
    pub(in crate::app) fn start_at(&mut self, rules: Rules, balance: Option<Money>) {
        if self.comparison.columns.is_empty() {
            self.set_scenario(Scenario::usual(rules));
        }
        if let Some(bankroll) = balance.filter(|&balance| balance >= rules.minimum)
            && self.last_visit.replace((rules, bankroll)) != Some((rules, bankroll))
        {
            self.set_scenario(at_table(Scenario { bankroll, ..self.scenario() }, rules));
        }
    }

    pub(in crate::app) fn start_with(
        &mut self,
        texts: Vec<StrategyText>,
        scenario: Scenario,
        seed: Option<u64>,
    ) {
        let catalog = &mut self.comparison.catalog;
        let names: Vec<_> = texts.into_iter().map(|text| catalog.add_unless_known(text)).collect();
        self.comparison.show_only(names);
        self.comparison.job.seed = seed.unwrap_or(self.comparison.job.seed);
        self.set_scenario(scenario);
    }

    pub(in crate::app) fn start_with_ways(&mut self, ways: &[Way], scenario: Scenario) {
        self.comparison.show_only(ways.iter().map(|way| way.strategy().to_owned()));
        self.set_scenario(scenario);
    }

    pub(in crate::app) fn start_with_bets(&mut self, table: &Table) {
        self.comparison.catalog.forget(|source| source.origin == Origin::Draft);
        let bets = StrategyText::new("your-bets", &strategy_from_bets(table), Origin::Draft);
        let scenario = Scenario { bankroll: table.balance(), ..self.scenario() };
        self.start_with(vec![bets], at_table(scenario, *table.rules()), None);
        self.comparison.answer = None;
        self.view = LabView::Charts;
    }

    /// The work starts when the player's files have been read.
    pub(in crate::app) fn enter(&mut self, context: &mut Context) {
        self.prompt = None;
        if !self.is_editing() {
            self.view = LabView::Charts;
        }
        if self.comparison.columns.is_empty() {
            self.comparison.show_only(DEFAULT_STRATEGIES.map(str::to_owned));
        }
        context.ask(Effect::Lab(LabEffect::ListOwn));
    }

    pub(in crate::app) fn leave(&mut self, context: &mut Context) {
        if self.comparison.is_working() {
            context.ask(Effect::Lab(self.comparison.stop()));
        }
    }

    pub(in crate::app) fn has_edits(&self) -> bool {
        self.comparison.catalog.edited().next().is_some()
    }

    pub(in crate::app) fn ask_about_exit(&mut self) {
        self.prompt = Some(LabPrompt::question(Question::Exit));
    }

    pub(in crate::app) fn is_asking_about_exit(&self) -> bool {
        matches!(self.prompt, Some(LabPrompt::Question { question: Question::Exit, .. }))
    }
}

// Actions and replies.
impl Lab {
    pub(crate) fn scenario(&self) -> Scenario {
        self.comparison.job.scenario
    }

    pub(crate) fn watching(&self) -> Option<&Watching> {
        match &self.view {
            LabView::Watching(watching) => Some(watching),
            _ => None,
        }
    }

    pub(crate) fn is_editing(&self) -> bool {
        matches!(self.view, LabView::Editor(_))
    }

    pub(in crate::app) fn is_typing(&self) -> bool {
        match &self.prompt {
            Some(prompt) => prompt.field().is_some(),
            None => matches!(self.view, LabView::List(_) | LabView::Editor(_)),
        }
    }

    pub(crate) fn timer(&self) -> Option<(Duration, LabAction)> {
        match (&self.prompt, &self.view) {
            (None, LabView::Watching(watching)) => watching.timer(),
            (None, _) if self.comparison.is_stale => Some((TYPING_PAUSE, LabAction::Check)),
            _ => None,
        }
    }

    pub(in crate::app) fn may(&self, action: Action) -> Permission {
        match (action, &self.prompt, &self.view) {
            (Action::Edit(_), ..) => only_if(self.is_typing()),
            (Action::Lab(action), Some(prompt), _) => only_if(prompt.takes(action)),
            (Action::Lab(action), None, _) => self.may_do(action),
            (Action::Close, None, LabView::Charts) => Ok(()),
            (_, None, LabView::Figures) => only_if(action.is_scrolling()),
            _ => only_if(false),
        }
    }

    fn may_do(&self, action: LabAction) -> Permission {
        use LabAction::*;
        let comparison = &self.comparison;
        let origin = comparison.source().map(|source| source.origin);
        match (action, &self.view) {
            (Check, _) => Ok(()),
            (Back, view) => only_if(!matches!(view, LabView::Charts)),
            (List(action), LabView::List(list)) => list.may(action, comparison),
            (Editor(_) | Save | SaveAs, LabView::Editor(_)) => Ok(()),
            (Playback(action), LabView::Watching(watching)) => only_if(watching.allows(action)),
            (Watch(_), LabView::Watching(_)) => Ok(()),
            (_, LabView::List(_) | LabView::Editor(_) | LabView::Watching(_)) => only_if(false),

            (NextSetting(_) | Adjust(_) | TypeValue(_) | ClickSetting(_), _) => Ok(()),
            (ShowList | Edit | New | Remove | Watch(_), _) => Ok(()),
            (NextChart | ShowFigures, view) => only_if(matches!(view, LabView::Charts)),
            (NextStrategy(_), _) => only_if(comparison.columns.len() > 1),
            (Select(index), _) => only_if(index < comparison.columns.len()),
            (Save | SaveAs, _) => unless(
                origin == Some(Origin::BuiltIn),
                "This strategy is built in: e edits a copy of it",
            ),
            (Discard, _) => only_if(comparison.source().is_some_and(StrategyText::is_edited)),
            _ => only_if(false),
        }
    }

    pub(in crate::app) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let mut next = Next::Stay;
        match action {
            Action::Edit(request) => self.edit(request, context),
            Action::Lab(LabAction::Editor(action)) => {
                self.change_text(|editor| editor.act(action), context);
            }
            Action::Lab(action) => {
                if let Some(prompt) = self.prompt.take() {
                    next = self.answer(prompt, action, context);
                } else if let Err(why) = self.act_on_view(action, context) {
                    context.refuse(capitalised(&format!("{why:#}")));
                }
                self.restart_if_stale(context);
            }
            _ => {}
        }
        next
    }

    fn act_on_view(&mut self, action: LabAction, context: &mut Context) -> Result<()> {
        use LabAction::*;
        let comparison = &mut self.comparison;
        match (action, &mut self.view) {
            (NextSetting(step), _) => self.setting = cycled(&Setting::ALL, self.setting, step),
            (Adjust(step), _) => self.adjust(step, context)?,
            (TypeValue(first), _) => {
                self.prompt = Some(LabPrompt::value(&String::from_iter(first)));
            }
            (ClickSetting(setting), _) if setting != self.setting => self.setting = setting,
            (ClickSetting(Setting::Table), _) => self.adjust(1, context)?,
            (ClickSetting(_), _) => self.prompt = Some(LabPrompt::value("")),
            (NextStrategy(step), _) => {
                let count = comparison.columns.len();
                comparison.selected = cycled_index(Some(comparison.selected), step, count);
            }
            (Select(index), _) => comparison.selected = index,
            (Remove, _) => comparison.remove(comparison.selected)?,
            (NextChart, _) => {
                let mut ring = vec![None, Some(Chart::Bankroll), Some(Chart::Endings)];
                if comparison.often_ends_early() {
                    ring.push(Some(Chart::Playing));
                }
                self.enlarged = cycled(&ring, self.enlarged, 1);
            }
            (ShowFigures, view) => *view = LabView::Figures,
            (ShowList, view) => {
                *view =
                    LabView::List(StrategyList::at(&comparison.column().name, &comparison.catalog));
            }
            (Edit, _) => self.edit_selected(),
            (New, _) => self.edit_new(),
            (Save, _) => self.save(context),
            (SaveAs, _) => self.ask_for_name(None),
            (Discard, _) => self.prompt = Some(LabPrompt::question(Question::Discard)),
            (Back, _) => self.go_back(),
            (List(ListAction::Step(step)), LabView::List(list)) => {
                list.step(step, &comparison.catalog)
            }
            (List(ListAction::Click(index)), LabView::List(list)) => {
                list.selected = index;
                list.toggle(comparison)?;
            }
            (List(ListAction::Toggle), LabView::List(list)) => list.toggle(comparison)?,
            (List(ListAction::Choose), LabView::List(list)) => {
                let name = list.source(&comparison.catalog).map(|source| source.name.clone());
                comparison.show_only(name);
                self.view = LabView::Charts;
            }
            (Watch(luck), LabView::Watching(watching)) => watching.switch_to(luck, context),
            (Watch(luck), view) => {
                *view = LabView::Watching(Box::new(Watching::start(comparison, luck)?))
            }
            (Playback(action), LabView::Watching(watching)) => watching.act(action, context),
            _ => {}
        }
        Ok(())
    }

    fn answer(&mut self, prompt: LabPrompt, action: LabAction, context: &mut Context) -> Next {
        match (prompt, action) {
            (LabPrompt::Question { question, focus }, LabAction::NextButton(step)) => {
                let focus = cycled(question.buttons(), focus, step);
                self.prompt = Some(LabPrompt::Question { question, focus });
            }
            (LabPrompt::Question { question, .. }, LabAction::Press(button))
            | (LabPrompt::Question { question, focus: button }, LabAction::Accept) => {
                return self.press(button, question, context);
            }
            (LabPrompt::Value(mut field), LabAction::Accept) if !field.text().trim().is_empty() => {
                match self.setting.typed(self.scenario(), field.text().trim()) {
                    Ok(scenario) => self.change_scenario(scenario, context),
                    Err(why) => {
                        context.refuse(capitalised(&format!("{why:#}")));
                        field.select_all();
                        self.prompt = Some(LabPrompt::Value(field));
                    }
                }
            }
            (LabPrompt::Name { field, problem }, LabAction::Accept) => {
                let name = field.text().to_owned();
                context.ask(Effect::Lab(LabEffect::Create { name, text: self.selected_text() }));
                // It stays open until the reply, in case the name is refused.
                self.prompt = Some(LabPrompt::Name { field, problem });
            }
            _ => {}
        }
        Next::Stay
    }

    fn press(&mut self, button: Button, question: Question, context: &mut Context) -> Next {
        match (button, question) {
            (Button::Cancel, _) => {}
            (Button::Save, _) => self.save_an_edit(context),
            (Button::Confirm, Question::Replace(file)) => self.overwrite(file, None, context),
            (Button::Confirm, Question::Discard) => {
                let original = self.comparison.source().map(|source| source.original.clone());
                self.comparison.set_text(original.unwrap_or_default());
            }
            (Button::Confirm, Question::Exit) => {
                self.comparison.catalog.discard_all_edits();
                return Next::EXIT;
            }
        }
        Next::Stay
    }

    fn edit(&mut self, request: InputRequest, context: &mut Context) {
        match (self.prompt.as_mut().and_then(LabPrompt::field_mut), &mut self.view) {
            (Some(field), _) => context.message = field.edit(request).err().map(Message::from),
            (None, LabView::List(list)) => list.edit(request),
            (None, _) => self.change_text(|editor| editor.edit(request), context),
        }
    }

    /// A number pasted on the charts waits for Enter, as the value of the setting in focus.
    pub(in crate::app) fn paste(&mut self, text: &str, context: &mut Context) {
        let is_number = text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '$');
        if is_number && self.may(Action::Lab(LabAction::TypeValue(None))).is_ok() {
            self.prompt = Some(LabPrompt::value(""));
        }
        match (self.prompt.as_mut().map(LabPrompt::field_mut), &mut self.view) {
            (Some(Some(field)), _) => context.message = field.paste(text).err().map(Message::from),
            (Some(None), _) => {}
            (None, LabView::List(list)) => list.paste(text),
            (None, _) => self.change_text(|editor| editor.insert(text), context),
        }
    }

    pub(in crate::app) fn receive(
        &mut self,
        reply: LabReply,
        is_open: bool,
        context: &mut Context,
    ) {
        match reply {
            LabReply::Answered(answer) => self.comparison.receive(answer),
            LabReply::Saved(saved) => self.finish_saving(saved, context),
            LabReply::Listed(files) => {
                let before = self.selected_text();
                self.comparison.read_own(files);
                // An editor that kept the old text would later write it over the new.
                if self.is_editing() && self.selected_text() != before {
                    self.open_editor(None);
                }
                if is_open {
                    self.restart_if_stale(context);
                }
            }
        }
    }

    fn restart_if_stale(&mut self, context: &mut Context) {
        if self.comparison.is_stale {
            context.ask(Effect::Lab(self.comparison.restart(self.is_editing())));
        }
    }

    fn adjust(&mut self, step: isize, context: &mut Context) -> Result<()> {
        let presets = house::presets().into_iter().map(|(_, rules)| rules);
        let tables: Vec<_> = presets.chain(self.custom_table).collect();
        self.change_scenario(self.setting.stepped(self.scenario(), step, &tables)?, context);
        Ok(())
    }

    fn change_scenario(&mut self, scenario: Scenario, context: &mut Context) {
        if self.setting == Setting::Table && scenario.unit != self.scenario().unit {
            let unit = scenario.unit.brief();
            context.note(format!("The unit is now {unit}, for this table's limits"));
        }
        self.set_scenario(scenario);
    }

    fn set_scenario(&mut self, scenario: Scenario) {
        self.comparison.is_stale |= scenario != self.scenario();
        self.comparison.job.scenario = scenario;
        if house::preset_name(&scenario.rules).is_none() {
            self.custom_table = Some(scenario.rules);
        }
    }
}

// Editing and saving.
impl Lab {
    fn selected_text(&self) -> String {
        self.comparison.source().map(|source| source.text.clone()).unwrap_or_default()
    }

    /// A built-in is edited as a copy, which takes its place.
    fn edit_selected(&mut self) {
        let source = self.comparison.source();
        let Some(built_in) = source.filter(|source| source.origin == Origin::BuiltIn) else {
            return self.open_editor(None);
        };
        let name = built_in.name.clone();
        // Its description would soon be untrue.
        let (_, lines) = built_in.text.split_once('\n').unwrap_or_default();
        let text = format!("# Based on {name}.\n{lines}");
        let copy = StrategyText::new(&format!("my-{name}"), &text, Origin::Draft);
        let copy = self.comparison.catalog.add(copy);
        self.comparison.replace_selected(copy);
        self.open_editor(Some(name));
    }

    fn edit_new(&mut self) {
        let before = self.comparison.column().name.clone();
        let new = StrategyText::new("my-strategy", NEW_TEXT, Origin::Draft);
        let new = self.comparison.catalog.add(new);
        self.comparison.select(new);
        self.open_editor(self.comparison.position(&before).is_none().then_some(before));
    }

    fn open_editor(&mut self, replaces: Option<String>) {
        let mistake = self.comparison.column().mistake.as_ref().map(|mistake| mistake.span);
        self.view =
            LabView::Editor(Box::new(Editor::new(&self.selected_text(), mistake, replaces)));
    }

    fn change_text(
        &mut self,
        change: impl FnOnce(&mut Editor) -> Result<bool>,
        context: &mut Context,
    ) {
        let LabView::Editor(editor) = &mut self.view else {
            return;
        };
        match change(editor) {
            Ok(true) => {
                self.comparison.set_text(editor.text());
                context.ask(Effect::Lab(LabEffect::RestartTimer));
            }
            Ok(false) => {}
            Err(why) => context.refuse(why),
        }
    }

    fn go_back(&mut self) {
        let LabView::Editor(editor) = std::mem::replace(&mut self.view, LabView::Charts) else {
            return;
        };
        let comparison = &mut self.comparison;
        // A strategy with a mistake no longer runs as its last good version.
        comparison.is_stale |= comparison.column().mistake.is_some();
        let is_unused = |copy: &&StrategyText| copy.origin == Origin::Draft && !copy.is_edited();
        if let Some(name) = editor.replaces.filter(|name| comparison.catalog.get(name).is_some())
            && let Some(copy) = comparison.source().filter(is_unused).map(|copy| copy.name.clone())
        {
            comparison.catalog.forget(|source| source.name == copy);
            comparison.replace_selected(name);
        }
    }

    /// Saves the selected strategy where it came from. A draft needs a name first.
    fn save(&mut self, context: &mut Context) {
        match self.comparison.source() {
            Some(StrategyText { file: Some(file), original, .. }) => {
                self.overwrite(file.clone(), Some(original.clone()), context);
            }
            _ => self.ask_for_name(None),
        }
    }

    fn save_an_edit(&mut self, context: &mut Context) {
        let first = self.comparison.catalog.edited().next().map(|source| source.name.clone());
        if let Some(name) = first
            && !self.comparison.source().is_some_and(StrategyText::is_edited)
        {
            self.view = LabView::Charts;
            self.comparison.select(name);
        }
        self.save(context);
    }

    fn overwrite(&self, file: NamedStrategy, last_read: Option<String>, context: &mut Context) {
        let text = self.selected_text();
        context.ask(Effect::Lab(LabEffect::Overwrite { file, text, last_read }));
    }

    fn ask_for_name(&mut self, problem: Option<String>) {
        let name = &self.comparison.column().name;
        let suggestion = match (self.prompt.as_ref().and_then(LabPrompt::field), self.own_file()) {
            (Some(typed), _) => typed.text().to_owned(),
            (None, Some(_)) => self.comparison.catalog.free_name(name.trim_end_matches(".craps")),
            (None, None) => name.clone(),
        };
        self.prompt = Some(LabPrompt::name(&suggestion, problem));
    }

    fn own_file(&self) -> Option<&NamedStrategy> {
        self.comparison.source()?.file.as_ref()
    }

    /// Whatever keeps the text from its file, another name is offered, so that both texts last.
    fn finish_saving(&mut self, saved: Result<NamedStrategy, SaveError>, context: &mut Context) {
        match saved {
            Ok(file) => {
                self.prompt = None;
                context.note(format!("Saved: `craps simulate {}` finds it too", file.name));
                self.comparison.mark_saved(file);
                context.ask(Effect::Lab(LabEffect::ListOwn));
            }
            Err(SaveError::Exists(file)) if self.own_file() == Some(&file) => self.save(context),
            Err(SaveError::Exists(file)) => {
                self.prompt = Some(LabPrompt::question(Question::Replace(file)));
            }
            Err(why) => self.ask_for_name(Some(why.to_string())),
        }
    }
}
