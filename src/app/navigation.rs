//! Getting from one screen or page to another, and when that is allowed.

use std::sync::Arc;

use super::change_table::ChangeTable;
use super::destination::Destination;
use super::effect::Effect;
use super::form::Phase;
use super::lab::{LabEffect, Origin, StrategyPicker, StrategyText};
use super::learn::Learn;
use super::next::Next;
use super::page::Page;
use super::permission::{Denied, Permission, only_if, unless};
use super::plan::PlanScreen;
use super::review::Review;
use super::screen::Screen;
use super::seat::Seat;
use super::state::{App, Overlay};
use super::table::{BETS_ARE_UP, ChosenStrategy, TableScreen};
use crate::engine::{Money, Rules};
use crate::files::{Source, house};
use crate::plan::{DEFAULT_RISK, Plan, Way};
use crate::player::{Game, Player};
use crate::strategy::Scenario;

impl App {
    pub(crate) fn location(&self) -> Destination {
        match (&self.page, self.screen.game()) {
            (Some(page), _) => page.location(),
            (None, Game::PassLine) => Destination::PassLine,
            (None, Game::Table) => Destination::Table,
        }
    }

    pub(crate) fn is_in_lab(&self) -> bool {
        matches!(self.page, Some(Page::Lab))
    }

    /// Opens the lab as the flags of `craps lab` ask.
    pub(crate) fn start_in_lab(
        &mut self,
        texts: Vec<StrategyText>,
        plan: Scenario,
        seed: Option<u64>,
    ) {
        self.lab.start_with(texts, plan, seed);
        self.open_lab();
    }

    /// Goes to the table, where the strategy starts as soon as a player is seated.
    pub(crate) fn start_strategy(&mut self, strategy: ChosenStrategy) {
        self.waiting_strategy = Some(strategy);
        self.play(Game::Table);
        self.start_waiting_strategy();
    }

    /// Without a bankroll, the fields start from the player's money.
    pub(crate) fn open_plan(&mut self, bankroll: Option<Money>, risk: f64) {
        let player = self.seat().map(|seat| &seat.player);
        let player = player.or(self.context.roster.saves.first().map(|save| &save.player));
        let own = player.filter(|player| !player.is_broke()).map(Player::balance);
        let bankroll = bankroll.or(own).unwrap_or(self.context.default_bankroll());
        let rules =
            if self.seat().is_some() { self.table_rules() } else { self.context.house_for(player) };
        self.close_page();
        let screen = PlanScreen::new(rules, bankroll, risk, &mut self.context);
        self.page = Some(Page::Plan(Box::new(screen)));
    }

    /// Goes to the plan's table, where it starts as soon as a player is seated.
    fn play_plan(&mut self, plan: Arc<Plan>, way: Way) {
        let rules = plan.rules();
        let is_there = self.screen.game() == Game::Table && rules == self.table_rules();
        if !is_there && self.seat().is_some_and(|seat| seat.player.has_stake()) {
            return self.context.refuse(BETS_ARE_UP);
        }
        self.context.lab_bankroll = self.seat().is_none().then(|| plan.bankroll());
        self.waiting_strategy = None;
        self.waiting_plan = Some((plan, way));
        if self.seat().is_none() {
            self.context.house = Some(rules);
            self.close_page();
            self.clear_game(Game::Table, Phase::SignIn);
        } else if is_there {
            self.close_page();
            self.start_waiting_strategy();
        } else {
            self.change_house(rules);
        }
    }

    pub(crate) fn use_own_dice(&mut self, is_wanted: bool) {
        self.context.wants_own_dice = is_wanted;
        self.context.take_dice_for(self.screen.game());
        if let Screen::Table(table) = &mut self.screen {
            table.forget_typed_rolls();
            self.context.note(if is_wanted {
                "You throw the dice now: Enter asks for each roll"
            } else {
                "The game throws the dice again"
            });
        }
    }

    pub(super) fn other_game(&self) -> Destination {
        match self.screen.game() {
            Game::PassLine => Destination::Table,
            Game::Table => Destination::PassLine,
        }
    }

    pub(super) fn may_go(&self, destination: Destination) -> Permission {
        let has_stake = self.seat().is_some_and(|seat| seat.player.has_stake());
        let at_stake = match self.screen.game() {
            Game::PassLine => "You have money at stake: finish this game first",
            Game::Table => BETS_ARE_UP,
        };
        match destination {
            Destination::PassLine | Destination::Table => {
                unless(has_stake && destination == self.other_game(), at_stake)
            }
            Destination::Strategy => self.may_go(Destination::Table),
            Destination::OwnDice => unless(has_stake, at_stake),
            Destination::ChangeTable => {
                unless(self.seat().is_none(), "Sign in first")?;
                unless(has_stake, at_stake)
            }
            Destination::Record | Destination::Review => {
                unless(self.seat().is_none(), "Sign in first")
            }
            Destination::Help => only_if(self.overlay != Some(Overlay::Help)),
            _ => Ok(()),
        }
    }

    pub(super) fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Go(Destination::Exit) if self.has_night_to_offer() => {
                self.overlay = Some(Overlay::OfferReview);
            }
            Next::Go(destination) => match self.may_go(destination) {
                Ok(()) => self.go(destination),
                Err(Denied::Because(why)) => self.context.refuse(why),
                Err(Denied::Quietly) => {}
            },
            Next::Notify(notice) => self.overlay = Some(Overlay::Notice(notice)),
            Next::Close if self.overlay.is_some() => self.overlay = None,
            Next::Close => self.close_page(),
            Next::Sit(seat, notice) => {
                self.sit(seat);
                self.overlay = notice.map(Overlay::Notice);
            }
            Next::SignOut => {
                self.save_again();
                self.clear_game(self.screen.game(), Phase::SignIn);
            }
            Next::ChangeHouse(rules) => self.change_house(*rules),
            Next::WhatIf(table) => {
                self.lab.start_with_bets(&table);
                self.open_lab();
            }
            Next::PlayPlan(plan, way) => self.play_plan(plan, way),
            Next::Compare(ways, scenario) => {
                self.close_page();
                self.lab.start_with_ways(&ways, *scenario);
                self.open_lab();
            }
            Next::PlayStrategy(strategy) => {
                if let Some(Page::Strategy(picker)) = &self.page
                    && self.seat().is_none()
                {
                    self.context.lab_bankroll = picker.lab_bankroll;
                }
                self.start_strategy(*strategy);
            }
        }
    }

    fn go(&mut self, destination: Destination) {
        self.overlay = None;
        match destination {
            Destination::PassLine => {
                // A waiting strategy must not start betting at some later visit to the table.
                self.waiting_strategy = None;
                self.waiting_plan = None;
                self.context.lab_bankroll = None;
                self.play(Game::PassLine);
            }
            Destination::Table => self.play(Game::Table),
            Destination::ChangeTable => {
                let page = ChangeTable::new(self.house());
                self.open(Page::ChangeTable(Box::new(page)));
            }
            Destination::OwnDice => {
                self.play(Game::Table);
                self.use_own_dice(!self.context.wants_own_dice);
            }
            Destination::Strategy => self.open_strategy_picker(),
            Destination::Learn => {
                let page = Learn::new(self.table_rules(), &self.context.learning.progress);
                self.open(Page::Learn(Box::new(page)));
            }
            Destination::Glossary => {
                let bet = self.table().map(TableScreen::selected_bet);
                let page = Learn::glossary(self.table_rules(), bet);
                self.open(Page::Learn(Box::new(page)));
            }
            Destination::Lab => {
                let balance = self.seat().map(|seat| seat.player.balance());
                self.lab.start_at(self.table_rules(), balance);
                self.open_lab();
            }
            Destination::Plan => self.open_plan(None, DEFAULT_RISK),
            Destination::Record => self.open(Page::Record),
            Destination::Review => self.context.ask(Effect::ReadLastSitting),
            Destination::Help => self.overlay = Some(Overlay::Help),
            Destination::Exit => self.exit(),
        }
    }

    /// Returns the rules that the player would sit down under.
    fn house(&self) -> Rules {
        self.context.house_for(self.seat().map(|seat| &seat.player))
    }

    /// An open game keeps its own rules, even if the player has chosen others.
    fn table_rules(&self) -> Rules {
        match &self.screen {
            Screen::Table(table) => *table.seat.table().rules(),
            _ => self.house(),
        }
    }

    fn open(&mut self, page: Page) {
        self.close_page();
        self.page = Some(page);
    }

    fn close_page(&mut self) {
        if let Some(Page::Plan(_)) = self.page.take() {
            self.context.ask(Effect::Plan(None));
        }
        self.lab.leave(&mut self.context);
    }

    fn open_lab(&mut self) {
        self.page = Some(Page::Lab);
        self.lab.enter(&mut self.context);
    }

    /// From the lab, it opens on the strategy, the unit and the bankroll that are set there.
    fn open_strategy_picker(&mut self) {
        let mut picker = StrategyPicker::new(self.table_rules(), &self.lab.comparison.catalog);
        if self.is_in_lab() {
            picker.select_as_in(&self.lab.comparison);
        } else {
            self.context.ask(Effect::Lab(LabEffect::ListOwn));
        }
        self.open(Page::Strategy(Box::new(picker)));
    }

    pub(super) fn open_review(&mut self, sitting: anyhow::Result<Option<Source>>) {
        match sitting.and_then(|source| source.map(Review::new).transpose()) {
            Ok(Some(review)) => self.open(Page::Review(Box::new(review))),
            Ok(None) => self.context.note("Nothing to review yet: play a few rolls at the table"),
            Err(why) => self.context.refuse(format!("The sitting can't be shown: {why:#}")),
        }
    }

    /// Only the menu asks, so that Ctrl+C exits at once.
    fn has_night_to_offer(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Menu(_)))
            && self.page.is_none()
            && matches!(&self.screen, Screen::Table(table) if table.seat.has_rolled)
    }

    /// Asks first if an edit would be lost. Asking again exits, and the edit is then rescued.
    fn exit(&mut self) {
        let was_asked = self.is_in_lab() && self.lab.is_asking_about_exit();
        if was_asked || !self.lab.has_edits() {
            self.is_exiting = true;
        } else {
            self.open_lab();
            self.lab.ask_about_exit();
        }
    }

    fn play(&mut self, game: Game) {
        self.close_page();
        if game == self.screen.game() {
            return;
        }
        match self.screen.take_seat() {
            Some(mut seat) => {
                if seat.has_rolled && game == Game::PassLine {
                    self.context.note("Esc and then v reviews your time at the table");
                }
                seat.move_to(game, self.context.house_for(Some(&seat.player)));
                self.sit(seat);
            }
            None => self.clear_game(game, Phase::NoPlayer),
        }
    }

    fn clear_game(&mut self, game: Game, phase: Phase) {
        self.context.ask(Effect::Release);
        self.context.ask(Effect::ListPlayers);
        self.context.take_dice_for(game);
        self.screen = Screen::empty(game, phase);
    }

    fn sit(&mut self, seat: Box<Seat>) {
        seat.save(&mut self.context);
        if let Some(wanted) = self.context.house
            && seat.player.game == Game::Table
            && wanted != *seat.table().rules()
        {
            let (rules, wanted) = (seat.house_name, house::name(&wanted));
            self.context.note(format!(
                "This game goes on under {rules} rules; {wanted} once nothing is at stake"
            ));
        }
        self.context.lab_bankroll = None;
        // The command that started a strategy is the likeliest way to come back to it.
        let kept = seat.player.strategy.as_deref();
        self.waiting_strategy.take_if(|chosen| kept.is_some_and(|kept| chosen.carries_on(kept)));
        self.context.wants_own_dice |=
            seat.player.has_stake() && seat.player.sitting.last_on_own_dice;
        self.context.take_dice_for(seat.player.game);
        self.screen = Screen::seated(seat);
        if let Screen::Table(table) = &mut self.screen
            && self.waiting_strategy.is_none()
            && let Some(broken) = table.resume_strategy(&mut self.context)
        {
            let text = StrategyText::new(&broken.name, &broken.text, Origin::Draft);
            self.lab.start_with(vec![text], Scenario::usual(self.table_rules()), None);
        }
        self.start_waiting_strategy();
    }

    fn start_waiting_strategy(&mut self) {
        match &mut self.screen {
            Screen::SignIn(_) => {}
            Screen::Table(table) => {
                if let Some(strategy) = self.waiting_strategy.take() {
                    table.plan = None;
                    table.start_strategy(strategy, &mut self.context);
                } else if let Some((plan, way)) = self.waiting_plan.take() {
                    table.start_plan(plan, way, &mut self.context);
                }
            }
            // The player came back to an open game of the other kind.
            Screen::PassLine(_) => (self.waiting_strategy, self.waiting_plan) = (None, None),
        }
    }

    fn change_house(&mut self, rules: Rules) {
        self.close_page();
        // The player's choice is newer than the flags, so it wins.
        self.context.house = None;
        if let Some(mut seat) = self.screen.take_seat() {
            seat.player.house = Some(rules);
            seat.move_to(Game::Table, rules);
            self.context.note(format!("You are now at the {} table", seat.house_name));
            self.sit(seat);
        }
    }
}
