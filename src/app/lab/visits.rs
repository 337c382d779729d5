//! The ways into the lab and out of it: the menu, the flags, the table, and the exit.

use super::setting::at_table;
use super::{
    Hire, LabAction, LabEffect, LabRefusal, LabReply, LabView, ListAction, Question, Script,
    StrategyList,
};
use crate::app::action::{only_if, unless};
use crate::app::{
    Action, App, Denied, Effect, Engagement, Message, Page, Permission, Place, Screen,
};
use crate::engine::Money;
use crate::lab::Plan;
use crate::lab::strategy::imitation;
use crate::player::Game;
use crate::words::printable;

const YOUR_BETS: &str = "your-bets";

impl App {
    /// Opens the lab as the flags of `craps lab` ask.
    pub(crate) fn start_in_lab(&mut self, scripts: Vec<Script>, plan: Plan, seed: Option<u64>) {
        let mut names = Vec::new();
        for script in scripts {
            let known = self.lab.shelf.get(&script.name).filter(|known| known.text == script.text);
            let name = known.map(|known| known.name.clone());
            let name = name.unwrap_or_else(|| self.lab.shelf.add(script));
            if !names.contains(&name) {
                names.push(name);
            }
        }
        self.lab.compare(names);
        self.lab.set_plan(plan);
        self.lab.terms.seed = seed.unwrap_or(self.lab.terms.seed);
        self.show_lab();
    }

    /// The strategy starts as soon as a player is at the table.
    pub(crate) fn engage(&mut self, engagement: Engagement) {
        self.engaged = Some(engagement);
        self.catch_up();
    }

    /// Whether letters are text for one of the lab's pages.
    pub(crate) fn is_typing_in_lab(&self) -> bool {
        match (&self.overlay, &self.page) {
            (None, Some(Page::Lab)) => self.lab.is_typing(),
            (None, Some(Page::Strategy(_))) => true,
            _ => false,
        }
    }

    pub(in crate::app) fn open_lab(&mut self) {
        if self.lab.columns.is_empty() {
            self.lab.set_plan(Plan::usual(self.table_rules()));
        }
        self.show_lab();
    }

    pub(in crate::app) fn open_hire(&mut self, name: Option<&str>, unit: Option<Money>) {
        let list = name.map(|name| StrategyList::at(name, &self.lab.shelf)).unwrap_or_default();
        self.page = Some(Page::Strategy(Box::new(Hire::new(list, self.table_rules(), unit))));
        if name.is_none() {
            self.context.ask(Effect::Lab(LabEffect::ListOwn));
        }
    }

    /// Asks first if an edit would be lost. Asking to exit again is an answer.
    pub(in crate::app) fn exit(&mut self) {
        let was_asked = self.is_in_lab() && matches!(self.lab.question, Some(Question::Exit));
        if was_asked || self.lab.shelf.edited().next().is_none() {
            self.is_exiting = true;
        } else {
            self.overlay = None;
            self.show_lab();
            self.lab.question = Some(Question::Exit);
        }
    }

    /// Call after anything that may have changed the page or the screen.
    pub(in crate::app) fn catch_up(&mut self) {
        if !self.is_in_lab() {
            self.lab.stop(&mut self.context);
        }
        match &mut self.screen {
            Screen::Table(at) => {
                if let Some(engagement) = self.engaged.take() {
                    at.start_strategy(engagement, &mut self.context);
                }
            }
            Screen::Door(_) => {
                if let Some(waiting) = self.engaged.as_ref().filter(|_| self.page.is_none()) {
                    let words =
                        format!("the strategy {} starts when you sit down", waiting.strategy.name);
                    self.context.message.get_or_insert(Message::Did(printable(&words)));
                }
            }
            // It must not start betting at some later visit to the table.
            Screen::PassLine(_) => self.engaged = None,
        }
    }

    pub(in crate::app) fn is_for_lab(&self, action: Action) -> bool {
        matches!(action, Action::Lab(_)) || matches!(self.page, Some(Page::Lab | Page::Strategy(_)))
    }

    pub(in crate::app) fn may_in_lab(&self, action: Action) -> Permission {
        match (&self.page, action) {
            (Some(Page::Strategy(hire)), _) => hire.may(action, &self.lab.shelf),
            (Some(Page::Lab), Action::Lab(LabAction::TakeToTable)) => {
                self.lab.may(action).and_then(|()| self.may_go(Place::Strategy))
            }
            (Some(Page::Lab), _) => self.lab.may(action),
            (None, Action::Lab(action)) => self.may_from_table(action),
            _ => only_if(false),
        }
    }

    fn may_from_table(&self, action: LabAction) -> Permission {
        let at = self.table().filter(|at| at.is_on_felt()).ok_or(Denied::Quietly)?;
        match action {
            LabAction::WhatIf => unless(at.seat.table().is_empty(), LabRefusal::NoBetsUp.into()),
            LabAction::Dismiss => only_if(at.strategy.is_some()),
            LabAction::PlaceForMe => only_if(!at.bets_to_place().is_empty()),
            _ => only_if(false),
        }
    }

    pub(in crate::app) fn act_in_lab(&mut self, action: Action) {
        let context = &mut self.context;
        match (action, &mut self.page, &mut self.screen) {
            (Action::Edit(request), Some(Page::Strategy(hire)), _) => hire.list.edit(request),
            (Action::Edit(request), ..) => self.lab.edit(request, context),
            (Action::Lab(LabAction::List(action)), Some(Page::Strategy(hire)), _) => {
                if action != ListAction::Take {
                    return hire.act(action, &self.lab.shelf);
                }
                let script = hire.list.script(&self.lab.shelf);
                self.engaged = script.and_then(|script| hire.engagement(script).ok());
                self.play(Game::Table);
            }
            (Action::Lab(LabAction::WhatIf), ..) => self.what_if(),
            (Action::Lab(LabAction::Dismiss), _, Screen::Table(at)) => at.dismiss_strategy(context),
            (Action::Lab(LabAction::PlaceForMe), _, Screen::Table(at)) => at.place_for_me(context),
            (Action::Lab(LabAction::TakeToTable), ..) => {
                let name = self.lab.column().name.clone();
                self.open_hire(Some(&name), Some(self.lab.terms.plan.unit));
            }
            (Action::Lab(LabAction::Agree), ..)
                if matches!(self.lab.question, Some(Question::Exit)) =>
            {
                self.exit();
            }
            (Action::Lab(action), ..) => self.lab.act(action, context),
            _ => {}
        }
    }

    pub(in crate::app) fn paste_in_lab(&mut self, text: &str) {
        match (&self.overlay, &mut self.page) {
            (None, Some(Page::Strategy(hire))) => hire.list.paste(text),
            (None, Some(Page::Lab)) => {
                self.context.message = None;
                self.lab.paste(text, &mut self.context);
            }
            _ => {}
        }
    }

    pub(in crate::app) fn receive_in_lab(&mut self, reply: LabReply) {
        let has_new_files = matches!(reply, LabReply::Listed(_));
        self.lab.receive(reply, &mut self.context);
        if has_new_files && self.is_in_lab() {
            self.lab.restart(&mut self.context);
        }
    }

    pub(crate) fn is_in_lab(&self) -> bool {
        matches!(self.page, Some(Page::Lab))
    }

    /// The work starts when the player's files have been read.
    fn show_lab(&mut self) {
        self.page = Some(Page::Lab);
        self.lab.question = None;
        if !matches!(self.lab.view, LabView::Editor(_)) {
            self.lab.view = LabView::Charts;
        }
        self.lab.ensure_columns();
        self.context.ask(Effect::Lab(LabEffect::ListOwn));
    }

    fn what_if(&mut self) {
        let Some(table) = self.seat().map(|seat| seat.table().clone()) else {
            return;
        };
        let lab = &mut self.lab;
        lab.shelf.tidy();
        let name = lab.shelf.add(Script::draft(YOUR_BETS, &imitation(&table)));
        lab.compare([name]);
        lab.set_plan(at_table(
            Plan { bankroll: table.balance(), ..lab.terms.plan },
            *table.rules(),
        ));
        lab.results.answer = None;
        self.show_lab();
    }
}
