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
use crate::app::table::{ChosenStrategy, Spot, TableScreen};
use crate::describe::change::describe;
use crate::files::hand::HandFile;
use crate::learn::night::{Night, OtherWay};
use crate::player::{Game, LogEntry, Rolled};
use crate::saves::KeptSitting;
use crate::strategy::Scenario;

const NO_HISTORY: &str = "There is nothing to review yet. Play a few rolls at the table, \
    and they are kept for this page.";

#[derive(Clone)]
pub(crate) enum ReviewPage {
    /// The sentence says why there is nothing to show.
    Empty(String),
    Open(Box<Review>),
}

#[derive(Clone)]
pub(crate) struct Review {
    pub(crate) number: u32,
    /// These sittings are kept, oldest first.
    numbers: Vec<u32>,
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
    pub(crate) way: OtherWay,
}

impl ReviewPage {
    /// A sitting that can't be read leaves the one that is open in its place.
    pub(in crate::app) fn receive(
        &mut self,
        kept: Result<Option<KeptSitting>>,
        context: &mut Context,
    ) {
        match (kept.and_then(|kept| kept.map(Review::new).transpose()), &self) {
            (Ok(Some(review)), _) => *self = Self::Open(Box::new(review)),
            (Ok(None), _) => *self = Self::Empty(NO_HISTORY.to_owned()),
            (Err(why), Self::Open(_)) => context.refuse(format!("{why:#}")),
            (Err(why), _) => *self = Self::Empty(format!("The sitting can't be shown: {why:#}")),
        }
    }

    pub(in crate::app) fn paste(&mut self, text: &str) {
        if let Self::Open(review) = self
            && let Some(picker) = &mut review.picker
        {
            picker.list.paste(text);
        }
    }

    pub(crate) fn is_picking(&self) -> bool {
        matches!(self, Self::Open(review) if review.picker.is_some())
    }

    pub(in crate::app) fn may(&self, action: Action, lab: &Lab) -> Permission {
        let Self::Open(review) = self else {
            return only_if(action == Action::Close);
        };
        match (action, &review.picker) {
            (Action::Review(ReviewAction::PickStrategy), _) => Ok(()),
            (Action::Lab(LabAction::List(ListAction::OtherMode)), _) => only_if(false),
            (_, Some(picker)) => picker.may(action, &lab.comparison.catalog),
            (Action::Review(ReviewAction::Jump(index)), None) => {
                only_if(index < review.night.costly_moves.len())
            }
            (Action::Review(ReviewAction::Sittings(_)), None) => only_if(review.numbers.len() > 1),
            _ => only_if(matches!(action, Action::Close | Action::Review(_))),
        }
    }

    pub(in crate::app) fn act(
        &mut self,
        action: Action,
        lab: &mut Lab,
        context: &mut Context,
    ) -> Next {
        let Self::Open(review) = self else {
            return Next::Stay;
        };
        if let Action::Review(action) = action {
            return review.act(action, lab, context);
        }
        let catalog = &lab.comparison.catalog;
        if let Some(picker) = &mut review.picker
            && let Next::PlayStrategy(chosen) = picker.act(action, catalog)
            && let Some(source) = picker.list.source(catalog)
        {
            let scenario = picker.scenario;
            if let Err(why) = review.compare(&chosen, source.clone(), scenario) {
                context.refuse(format!("{why:#}"));
            }
        }
        Next::Stay
    }
}

impl Review {
    fn new(KeptSitting { number, numbers, source }: KeptSitting) -> Result<Self> {
        let night = Night::of(&HandFile::check(source, Path::new(""), None)?);
        let seat = Seat::with_play_money(*night.start.rules(), night.start.balance());
        let mut review = Self {
            number,
            numbers,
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

    fn act(&mut self, action: ReviewAction, lab: &mut Lab, context: &mut Context) -> Next {
        use ReviewAction::*;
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
            Sittings(step) => self.open_neighbour(step, context),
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

    fn open_neighbour(&self, step: isize, context: &mut Context) {
        let index = self.numbers.partition_point(|&number| number < self.number);
        match index.checked_add_signed(step).and_then(|index| self.numbers.get(index)) {
            Some(&number) => context.ask(Effect::ReadSitting(Some(number))),
            None if step > 0 => context.note("This is your last sitting"),
            None => context.note("No earlier sitting is kept"),
        }
    }

    fn compare(
        &mut self,
        chosen: &ChosenStrategy,
        source: StrategyText,
        scenario: Scenario,
    ) -> Result<()> {
        let way = OtherWay::of(&self.night, &chosen.strategy, scenario.unit)?;
        self.rival = Some(Rc::new(Rival { source, scenario, way }));
        self.picker = None;
        self.shows_felt = false;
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
