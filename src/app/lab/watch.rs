//! One of the lab's trials, played out on the felt with play money.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;

use super::action::{LabRefusal, Luck, WatchAction};
use super::{Lab, LabView};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::seat::Seat;
use crate::app::table::{Spot, StrategyMove, TableScreen};
use crate::engine::{Money, Roll};
use crate::sim::{Ending, Examples, Experiment, Play, Playback, PlaybackDice};
use crate::strategy::RunError;

struct Pace {
    /// How many times as fast as the first it is said to be.
    times: u32,
    milliseconds_between_steps: u64,
    step: WatchAction,
}

const SPEEDS: [Pace; 5] = [
    Pace { times: 1, milliseconds_between_steps: 700, step: WatchAction::Tick },
    Pace { times: 2, milliseconds_between_steps: 900, step: WatchAction::Hurry(1) },
    Pace { times: 5, milliseconds_between_steps: 360, step: WatchAction::Hurry(1) },
    Pace { times: 15, milliseconds_between_steps: 120, step: WatchAction::Hurry(1) },
    Pace { times: 60, milliseconds_between_steps: 120, step: WatchAction::Hurry(4) },
];

pub(crate) struct Watching {
    pub(crate) experiment: Experiment,
    pub(crate) text: String,
    pub(crate) luck: Luck,
    pub(crate) seed: u64,
    /// It goes on with the same three while the lab's answer sharpens.
    examples: Examples,
    pub(crate) is_playing: bool,
    speed: usize,
    pub(crate) shown: Shown,
}

/// A trial as far as it has been shown.
pub(crate) struct Shown {
    pub(crate) at: TableScreen,
    /// Those made since the last roll.
    pub(crate) moves: Vec<StrategyMove>,
    pub(crate) counters: Vec<(String, String)>,
    pub(crate) ending: Option<Ending>,
    /// At the start, and after each roll.
    pub(crate) nets: Vec<Money>,
    pub(crate) is_over: bool,
    playback: Playback,
    /// What is left of the round.
    plays: VecDeque<Play>,
    roll: Option<Roll>,
    steps: usize,
}

impl Lab {
    pub(super) fn watch(&mut self, luck: Luck, context: &mut Context) {
        if let LabView::Watching(watching) = &mut self.view {
            watching.luck = luck;
            watching.is_playing = true;
            return watching.replay(0, context);
        }
        let (Some(strategy), Some(examples)) = (self.column().running.clone(), self.examples())
        else {
            return;
        };
        let experiment = Experiment::new(strategy, self.terms.scenario);
        let seed = self.terms.seed;
        match Shown::new(&experiment, PlaybackDice::Seeded { seed, trial: luck.trial(examples) }) {
            Ok(shown) => {
                let text = self.source().map(|source| source.text.clone()).unwrap_or_default();
                let watching = Watching {
                    experiment,
                    text,
                    luck,
                    seed,
                    examples,
                    is_playing: true,
                    speed: 0,
                    shown,
                };
                self.view = LabView::Watching(Box::new(watching));
            }
            Err(why) => context.refuse(LabRefusal::from(why)),
        }
    }
}

impl Luck {
    fn trial(self, examples: Examples) -> u64 {
        match self {
            Self::Unlucky => examples.unlucky,
            Self::Typical => examples.typical,
            Self::Lucky => examples.lucky,
        }
    }
}

impl Watching {
    /// Its number among the trials of the seed.
    pub(crate) fn trial(&self) -> u64 {
        self.luck.trial(self.examples)
    }

    pub(crate) fn speed(&self) -> u32 {
        SPEEDS[self.speed].times
    }

    /// While it plays, how long the picture rests and what comes then.
    pub(crate) fn next_step(&self) -> Option<(Duration, WatchAction)> {
        let speed = &SPEEDS[self.speed];
        let rest = Duration::from_millis(speed.milliseconds_between_steps);
        self.is_playing.then_some((rest, speed.step))
    }

    pub(super) fn allows(&self, action: WatchAction) -> bool {
        use WatchAction::*;
        match action {
            Play => !self.is_playing && !self.shown.is_over,
            Pause | Tick | Hurry(_) => self.is_playing,
            Step | ToEnd | Speed(_) => !self.shown.is_over,
            StepBack | ToStart => self.shown.steps > 0,
        }
    }

    pub(super) fn act(&mut self, action: WatchAction, context: &mut Context) {
        use WatchAction::*;
        match action {
            Play | Pause => self.is_playing = action == Play,
            Step | Tick => {
                self.is_playing = action == Tick;
                self.shown.step(context);
            }
            StepBack => {
                self.is_playing = false;
                self.replay(self.shown.steps - 1, context);
            }
            Speed(step) => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
            }
            ToStart => self.replay(0, context),
            ToEnd => self.shown.skip(|_| false, context),
            Hurry(rolls) => {
                let last = self.shown.rolls() + rolls;
                self.shown.skip(|shown| shown.rolls() == last && shown.plays.is_empty(), context);
            }
        }
        self.is_playing &= !self.shown.is_over;
    }

    /// Starts again, and goes straight to this step.
    fn replay(&mut self, steps: usize, context: &mut Context) {
        match Shown::new(
            &self.experiment,
            PlaybackDice::Seeded { seed: self.seed, trial: self.trial() },
        ) {
            Ok(shown) => self.shown = shown,
            Err(why) => return context.refuse(LabRefusal::from(why)),
        }
        self.shown.skip(|shown| shown.steps == steps, context);
    }
}

impl Shown {
    fn new(experiment: &Experiment, dice: PlaybackDice) -> Result<Self> {
        let seat = Seat::with_play_money(experiment.scenario.rules, experiment.scenario.bankroll);
        let mut shown = Self {
            at: TableScreen::new(Box::new(seat)),
            moves: Vec::new(),
            counters: Vec::new(),
            ending: None,
            nets: vec![Money::ZERO],
            is_over: false,
            playback: Playback::new(experiment, dice)?,
            plays: VecDeque::new(),
            roll: None,
            steps: 0,
        };
        shown.start_round();
        Ok(shown)
    }

    pub(crate) fn rolls(&self) -> usize {
        self.nets.len() - 1
    }

    /// What stopped the strategy, if it was an error.
    pub(crate) fn error(&self) -> Option<&RunError> {
        self.playback.error()
    }

    /// Steps until it is there or over, and shows none of the rolls on the way.
    fn skip(&mut self, is_there: impl Fn(&Self) -> bool, context: &mut Context) {
        while !self.is_over && !is_there(self) {
            self.step(context);
            context.effects.retain(|effect| !matches!(effect, Effect::Show(_)));
        }
    }

    fn start_round(&mut self) {
        self.moves.clear();
        if let Some(round) = self.playback.next() {
            self.plays = round.plays.into();
            self.roll = round.throw.map(|throw| throw.roll);
            self.counters = round.counters;
            self.ending = round.ending.or(self.ending);
        }
    }

    fn step(&mut self, context: &mut Context) {
        self.steps += 1;
        if let Some(play) = self.plays.pop_front() {
            self.show_play(play, context);
        } else if let Some(roll) = self.roll.take() {
            self.at.settle(roll, context);
            // The table's hints are for a player.
            context.message = None;
            self.nets.push(self.at.seat.player.profit());
            self.start_round();
        } else {
            self.is_over = true;
        }
    }

    fn show_play(&mut self, play: Play, context: &Context) {
        let Play { line, bet, order, refusal, table } = play;
        let stake = table.stake(bet.spot());
        self.moves.push(StrategyMove { line, bet, order, refusal, stake });
        self.at.selected = Spot::of(bet);
        self.at.seat.set_bets(table, context);
    }
}
