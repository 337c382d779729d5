//! Where learning meets the real game: the coach's line, and the ways into the Learn page.

use super::{Learn, LearnAction};
use crate::app::action::only_if;
use crate::app::{Action, App, AtTable, Message, Page, Permission, Place, Screen, Spot};
use crate::engine::{Bet, Table};
use crate::learn::coach::{Coach, Remark};

/// The table before an action, for the coach to compare.
pub(in crate::app) struct Glance {
    table: Table,
    selected: Spot,
    log_length: usize,
}

impl AtTable {
    /// The bet on top of the selected spot, or else the one that a chip there would make.
    pub(super) fn selected_bet(&self) -> Bet {
        let table = self.seat.table();
        let stakes = self.selected.stakes(table);
        stakes.last().map_or(self.selected.takes_chips_on(table), |&(bet, _)| bet)
    }

    fn remark_since(&self, before: &Glance) -> Option<Remark> {
        let table = self.seat.table();
        let coach = Coach::of(&self.seat.player, &self.seat.prices);
        if table.rules() != before.table.rules() {
            None
        } else if self.seat.log.len() != before.log_length {
            coach.on_roll(&before.table, table)
        } else if *table != before.table {
            coach.on_move(&before.table, table)
        } else if self.selected != before.selected {
            let bet = self.selected_bet();
            table.is_up(bet).then(|| coach.on_bet(table, bet, table.stake(bet)))?
        } else {
            None
        }
    }
}

impl App {
    pub(in crate::app) fn open_learn(&mut self, place: Place) {
        let rules = self.table_rules();
        let learn = match place {
            Place::Glossary => Learn::glossary(rules, self.table().map(AtTable::selected_bet)),
            _ => Learn::new(rules, &self.context.learning.progress),
        };
        self.page = Some(Page::Learn(Box::new(learn)));
    }

    pub(in crate::app) fn is_for_learning(&self, action: Action) -> bool {
        matches!(action, Action::Learn(_)) || matches!(self.page, Some(Page::Learn(_)))
    }

    /// Off its own page, learning has two keys, on the real felt.
    pub(in crate::app) fn may_learn(&self, action: Action) -> Permission {
        match (&self.page, action) {
            (Some(Page::Learn(learn)), _) => learn.may(action),
            (None, Action::Learn(LearnAction::LookUp | LearnAction::ToggleCoach)) => {
                only_if(self.table().is_some_and(AtTable::is_on_felt))
            }
            _ => only_if(false),
        }
    }

    pub(in crate::app) fn learn(&mut self, action: Action) {
        match (&mut self.page, action) {
            (Some(Page::Learn(learn)), _) => learn.act(action, &mut self.context),
            (_, Action::Learn(LearnAction::LookUp)) => self.open_learn(Place::Glossary),
            _ => self.context.toggle_coach(),
        }
    }

    /// `None` unless the coach is on, at the real table.
    pub(in crate::app) fn glance(&self) -> Option<Glance> {
        let at = self.coached_table()?;
        Some(Glance {
            table: at.seat.table().clone(),
            selected: at.selected,
            log_length: at.seat.log.len(),
        })
    }

    /// The coach speaks over a mere account of the move, but never over anything else.
    pub(in crate::app) fn coach(&mut self, before: Option<Glance>) {
        let may_speak = matches!(
            self.context.message,
            None | Some(Message::Did(_) | Message::PaysUnevenly { .. })
        );
        if may_speak
            && let Some(before) = before
            && let Some(at) = self.coached_table()
            && at.strategy.is_none()
            && let Some(remark) = at.remark_since(&before)
        {
            self.context.tell(Message::Coach(Box::new(remark)));
        }
    }

    fn coached_table(&self) -> Option<&AtTable> {
        match (&self.page, &self.screen) {
            (None, Screen::Table(at)) if !self.context.learning.progress.is_coach_off => Some(at),
            _ => None,
        }
    }
}
