//! The review's state. It never touches the player's money or save.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;

use super::action::ReviewAction;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::effect::Effect;
use crate::app::lab::{Lab, LabAction, LabEffect, ListAction, StrategyPicker, StrategyText};
use crate::app::next::Next;
use crate::app::permission::{Permission, only_if};
use crate::app::seat::Seat;
use crate::app::table::{Spot, TableScreen};
use crate::describe::change::describe;
use crate::engine::Money;
use crate::files::Source;
use crate::files::hand::HandFile;
use crate::learn::night::{Night, other_way};
use crate::player::{Game, LogEntry, Rolled};
use crate::strategy::Scenario;

#[derive(Clone)]
pub(crate) struct Review {
    pub(crate) night: Rc<Night>,
    /// The cursor stands after so many rolls.
    pub(crate) moment: usize,
    /// This is the table at the cursor.
    pub(crate) at: TableScreen,
    /// It says what the player did between that roll and the next.
    pub(crate) moves: Option<String>,
    pub(crate) shows_felt: bool,
    pub(crate) picker: Option<StrategyPicker>,
    pub(crate) rival: Option<Rc<Rival>>,
}

/// The sitting is compared with this strategy.
pub(crate) struct Rival {
    pub(crate) source: StrategyText,
    pub(crate) scenario: Scenario,
    pub(crate) nets: Vec<Money>,
}

impl Review {
    pub(in crate::app) fn new(source: Source) -> Result<Self> {
        let night = Night::of(&HandFile::check(source, Path::new(""), None)?);
        let seat = Seat::with_play_money(*night.start.rules(), night.start.balance());
        let mut review = Self {
            night: Rc::new(night),
            moment: 0,
            at: TableScreen::new(Box::new(seat)),
            moves: None,
            shows_felt: false,
            picker: None,
            rival: None,
        };
        review.seek(usize::MAX);
        Ok(review)
    }

    pub(in crate::app) fn may(&self, action: Action, lab: &Lab) -> Permission {
        match (action, &self.picker) {
            (Action::Review(ReviewAction::PickStrategy), _) => Ok(()),
            (Action::Lab(LabAction::List(ListAction::OtherMode)), _) => only_if(false),
            (_, Some(picker)) => picker.may(action, &lab.comparison.catalog),
            (Action::Review(ReviewAction::Jump(index)), None) => {
                only_if(index < self.night.costly_moves.len())
            }
            _ => only_if(matches!(action, Action::Close | Action::Review(_))),
        }
    }

    pub(in crate::app) fn act(
        &mut self,
        action: Action,
        lab: &mut Lab,
        context: &mut Context,
    ) -> Next {
        use ReviewAction::*;
        let Action::Review(action) = action else {
            context.message = self.pick(action, lab).err().map(Into::into);
            return Next::Stay;
        };
        match action {
            Rolls(step) => self.seek(self.moment.saturating_add_signed(step)),
            Hands(step) => self.seek(self.next_hand(step)),
            Seek(moment) => self.seek(moment),
            Jump(index) => {
                let costly = &self.night.costly_moves[index];
                self.at.selected = Spot::of(costly.bet.spot());
                self.shows_felt = true;
                self.seek(costly.rolls);
            }
            OtherSide => self.shows_felt = !self.shows_felt,
            PickStrategy if self.picker.is_some() => self.picker = None,
            PickStrategy => {
                let rules = *self.night.start.rules();
                self.picker = Some(StrategyPicker::new(rules, &lab.comparison.catalog));
                context.ask(Effect::Lab(LabEffect::ListOwn));
            }
            OpenLab => {
                if let Some(rival) = &self.rival {
                    lab.start_with(vec![rival.source.clone()], rival.scenario, None);
                }
                return Next::Go(Destination::Lab);
            }
        }
        Next::Stay
    }

    fn next_hand(&self, step: isize) -> usize {
        let mut starts = self.night.new_hands.iter().copied();
        if step > 0 {
            starts.find(|&start| start > self.moment).unwrap_or(usize::MAX)
        } else {
            starts.rfind(|&start| start < self.moment).unwrap_or(0)
        }
    }

    fn pick(&mut self, action: Action, lab: &Lab) -> Result<()> {
        let catalog = &lab.comparison.catalog;
        if let Some(picker) = &mut self.picker
            && let Next::PlayStrategy(chosen) = picker.act(action, catalog)
            && let Some(source) = picker.list.source(catalog).cloned()
        {
            let scenario = picker.scenario;
            let nets = other_way(&self.night, &chosen.strategy, scenario.unit)?;
            self.rival = Some(Rc::new(Rival { source, scenario, nets }));
            self.picker = None;
            self.shows_felt = false;
        }
        Ok(())
    }

    /// The last roll is thrown again, to tell what it did.
    fn seek(&mut self, moment: usize) {
        self.moment = moment.min(self.night.rolls.len());
        let mut settled = self.night.start.clone();
        let rolled = self.moment.checked_sub(1).map(|before| {
            settled = self.night.table_at(before);
            let roll = self.night.rolls[before];
            let is_crapless = settled.rules().is_crapless();
            Rolled { game: Game::Table, is_crapless, roll, events: settled.roll(roll) }
        });
        let table = self.night.table_at(self.moment);
        // A re-buy would otherwise read as money that a bet gave back.
        settled.buy_in(table.balance() - settled.balance());
        self.moves = (settled.layout() != table.layout()).then(|| describe(&settled, &table));
        self.at.marks = rolled.iter().flat_map(|rolled| rolled.events.clone()).collect();
        let seat = &mut self.at.seat;
        seat.player.table = table;
        seat.player.last_roll = rolled.as_ref().map(|rolled| rolled.roll);
        seat.log = rolled.into_iter().map(LogEntry::Roll).collect();
    }
}
