//! A roll: settled and saved at once, and shown when the dice stop.

use super::{App, Control, Dialog, Overlay, Phase};
use crate::engine::{Event, Money, Roll, Table};
use crate::player::pass_line::{self, Throw};
use crate::player::{Entry, Game, Player};
use crate::words::{capitalised, grouped};

/// One for each tick of the tumble. They are fixed, so the game's dice are never touched.
const TUMBLING_FACES: [usize; 6] = [8, 27, 4, 31, 17, 19];

pub(super) struct Tumble {
    pub(super) before: Player,
    roll: Roll,
    events: Vec<Event>,
    frame: usize,
}

impl App {
    pub(crate) fn is_tumbling(&self) -> bool {
        self.tumble.is_some()
    }

    /// The faces to draw.
    pub(crate) fn dice(&self) -> Option<Roll> {
        match &self.tumble {
            Some(tumble) => Some(Roll::nth(TUMBLING_FACES[tumble.frame] + self.log().len())),
            None => self.player()?.last_roll,
        }
    }

    /// Stops the dice, and shows what they did.
    pub(crate) fn land(&mut self) {
        let (Some(Tumble { roll, events, .. }), Some(seat)) = (self.tumble.take(), &self.seat)
        else {
            return;
        };
        let (phase, game) = (Phase::of(&seat.player), seat.player.game);
        if phase != self.phase || phase == Phase::Betting {
            self.enter(phase);
        }
        match (game, Throw::of(&events)) {
            (Game::Table, _) => self.felt.rolled(events),
            (Game::PassLine, Throw::Decided(net)) => {
                self.open(Overlay::Dialog(Dialog::Result {
                    net,
                    roll,
                    how: Entry::decision(roll, &events),
                }));
            }
            (Game::PassLine, _) => {}
        }
    }

    pub(super) fn tumble_on(&mut self) {
        match &mut self.tumble {
            Some(tumble) if tumble.frame + 1 < TUMBLING_FACES.len() => tumble.frame += 1,
            _ => self.land(),
        }
    }

    pub(super) fn go(&mut self) {
        let Some(mut table) = self.player().map(|player| player.table.clone()) else {
            return;
        };
        let amount = self.bet.text().parse::<Money>().map_err(|error| error.to_string());
        match amount.and_then(|amount| pass_line::bet(&mut table, amount)) {
            Ok(()) => self.roll(Some(table)),
            Err(why) => self.refuse(Some(Control::Bet), why),
        }
    }

    /// `new_game` is the table with its pass bet, which goes up only if there are dice to roll.
    pub(super) fn roll(&mut self, new_game: Option<Table>) {
        let Some(seat) = &mut self.seat else {
            return;
        };
        let roll = match self.setup.dice.roll() {
            Ok(roll) => roll,
            Err(error) => return self.refuse(None, capitalised(&error.to_string())),
        };
        if let Some(table) = new_game {
            let (number, bet) = (grouped(seat.player.sitting.games() + 1), table.on_table());
            seat.log.push(Entry::heading(format!("Game {number} · {bet}")));
            (seat.player.table, seat.player.last_bet) = (table, Some(bet));
        }
        let before = seat.player.clone();
        let events = seat.player.roll(roll, &seat.edges);
        seat.log.push(match before.game {
            Game::PassLine => Entry::on_pass_line(roll, &events),
            Game::Table => Entry::at_table(roll, &events).punctuated(),
        });
        seat.save();
        self.log_scroll.offset = 0;
        self.felt.rolled(Vec::new());
        self.tumble = Some(Tumble { before, roll, events, frame: 0 });
        if !self.setup.animate {
            self.land();
        }
    }
}
