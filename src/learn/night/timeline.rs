//! A sitting as a replay of its hand file gives it.

use super::ledger::{CostlyMove, Ledger};
use crate::engine::{Event, ExpectedMoney, ExpectedValues, Money, Roll, Snapshot, Table};
use crate::files::Replay;
use crate::files::hand::HandFile;
use crate::language::syntax::Step;
use crate::player::DiceOrigin;

/// A moment in it is the number of rolls so far, from 0 to all of them.
#[derive(Debug)]
pub(crate) struct Night {
    pub(crate) title: String,
    /// This is the table as the player found it, with any bets that were carried over.
    pub(crate) start: Table,
    pub(crate) rolls: Vec<Roll>,
    /// There is one result for each moment.
    pub(crate) nets: Vec<Money>,
    /// These moments follow a seven-out.
    pub(crate) new_hands: Vec<usize>,
    /// The moves lose this much on average.
    pub(crate) cost: Money,
    /// This is the expected value of the bets that were carried over, less that of those left up.
    pub(crate) undecided: Money,
    /// A seed or a file chose the dice, so the rest of the result is not luck.
    pub(crate) has_chosen_dice: bool,
    pub(crate) costly_moves: Vec<CostlyMove>,
    pub(super) rebuys: Vec<(usize, Money)>,
    /// Each moment has its table, with the bets for the next roll. A whole table is much larger.
    tables: Vec<Snapshot>,
}

impl Night {
    pub(crate) fn of(hand: &HandFile) -> Self {
        let values = ExpectedValues::new(hand.rules);
        let mut ledger = Ledger::new(&values);
        let mut night = Self::before_play(hand);
        let mut replay = Replay::new(hand.rules);
        let mut steps = hand.steps().map(|(_, _, step)| step).peekable();
        let is_play =
            |step: &Step| matches!(step, Step::Action(_) | Step::Roll(_) | Step::Rebuy(_));
        while let Some(step) = steps.next_if(|step| !is_play(step)) {
            replay.play(&step).ok();
        }
        night.start = replay.table.clone();

        let worth = |table: &Table| -> ExpectedMoney {
            table.bets().map(|(bet, _)| values.expected_value(table, bet)).sum()
        };
        // To leave up a bet that could come down is to make it tonight.
        let mut settled = values.with_free_bets_down(&night.start);
        let carried_over = worth(&settled);
        for step in steps {
            let moment = night.rolls.len();
            if let Step::Roll(_) = step {
                ledger.book_moves(&settled, &replay.table, moment);
                ledger.book_roll(&replay.table, moment);
                night.tables.push(Snapshot::of(&replay.table));
            }
            let events = replay.play(&step).unwrap_or_default();
            match step {
                Step::Roll(roll) => {
                    night.count(roll, &events);
                    settled.clone_from(&replay.table);
                }
                Step::Rebuy(amount) => night.rebuys.push((moment, amount)),
                _ => {}
            }
        }
        night.tables.push(Snapshot::of(&replay.table));

        let end = values.with_free_bets_down(&replay.table);
        ledger.book_moves(&settled, &end, night.rolls.len());
        night.cost = ledger.total().to_money();
        night.undecided = (carried_over - worth(&end)).to_money();
        night.costly_moves = ledger.costly_moves(|moment| night.table_at(moment));
        night
    }

    pub(crate) fn net(&self) -> Money {
        self.nets[self.rolls.len()]
    }

    pub(crate) fn luck(&self) -> Money {
        self.net() + self.cost - self.undecided
    }

    /// Gives the table with the bets that were up for the next roll.
    pub(crate) fn table_at(&self, moment: usize) -> Table {
        self.tables[moment].clone().restore().expect("the engine made this table")
    }

    fn before_play(hand: &HandFile) -> Self {
        Self {
            title: hand.title(),
            start: Table::new(hand.rules, Money::ZERO),
            rolls: Vec::new(),
            nets: vec![Money::ZERO],
            new_hands: Vec::new(),
            cost: Money::ZERO,
            undecided: Money::ZERO,
            has_chosen_dice: hand.names(DiceOrigin::Seeded) || hand.names(DiceOrigin::FromFile),
            costly_moves: Vec::new(),
            rebuys: Vec::new(),
            tables: Vec::new(),
        }
    }

    fn count(&mut self, roll: Roll, events: &[Event]) {
        self.nets.push(self.net() + events.iter().map(|event| event.net()).sum());
        self.rolls.push(roll);
        if events.last() == Some(&Event::SevenOut) {
            self.new_hands.push(self.rolls.len());
        }
    }
}
