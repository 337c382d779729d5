//! One of the lab's trials, played out on the felt with play money.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Result, bail};

use super::action::{LabAction, Luck, WatchAction};
use super::comparison::Comparison;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::seat::Seat;
use crate::app::table::{Spot, TableScreen};
use crate::engine::{Money, Roll};
use crate::sim::{Ending, Examples, Experiment, Playback, PlaybackDice};
use crate::strategy::Play;

struct Speed {
    times: u32,
    pause: Duration,
    step: WatchAction,
}

const SPEEDS: [Speed; 5] = [
    Speed { times: 1, pause: Duration::from_millis(700), step: WatchAction::Tick },
    Speed { times: 2, pause: Duration::from_millis(900), step: WatchAction::Skip(1) },
    Speed { times: 5, pause: Duration::from_millis(360), step: WatchAction::Skip(1) },
    Speed { times: 15, pause: Duration::from_millis(120), step: WatchAction::Skip(1) },
    Speed { times: 60, pause: Duration::from_millis(120), step: WatchAction::Skip(4) },
];

#[derive(Clone)]
pub(crate) struct Watching {
    pub(crate) experiment: Experiment,
    pub(crate) text: String,
    pub(crate) luck: Luck,
    pub(crate) seed: u64,
    /// These stay the same while the lab's answer is refined.
    examples: Examples,
    pub(crate) is_playing: bool,
    speed: usize,
    pub(crate) replay: Replay,
}

#[derive(Clone)]
pub(crate) struct Replay {
    pub(crate) at: TableScreen,
    /// These were made since the last roll.
    pub(crate) moves: Vec<Play>,
    pub(crate) counters: Vec<(String, String)>,
    pub(crate) ending: Option<Ending>,
    /// There is one for the start, and one for each roll.
    pub(crate) nets: Vec<Money>,
    pub(crate) is_over: bool,
    pub(crate) playback: Playback,
    /// These are still to be made before the next roll.
    plays: VecDeque<Play>,
    roll: Option<Roll>,
    steps: usize,
}

fn trial(examples: Examples, luck: Luck) -> u64 {
    match luck {
        Luck::Unlucky => examples.unlucky,
        Luck::Typical => examples.typical,
        Luck::Lucky => examples.lucky,
    }
}

impl Watching {
    pub(super) fn start(comparison: &Comparison, luck: Luck) -> Result<Self> {
        let (Some(strategy), Some(source), Some(examples)) =
            (&comparison.column().running, comparison.source(), comparison.examples())
        else {
            bail!("this strategy has no results yet");
        };
        let experiment = Experiment::new(strategy.clone(), comparison.job.scenario);
        let seed = comparison.job.seed;
        let replay = Replay::new(&experiment, seed, trial(examples, luck))?;
        let text = source.text.clone();
        Ok(Self { experiment, text, luck, seed, examples, is_playing: true, speed: 0, replay })
    }

    pub(super) fn switch_to(&mut self, luck: Luck, context: &mut Context) {
        self.luck = luck;
        self.is_playing = true;
        self.rewind_to(0, context);
    }

    pub(crate) fn trial(&self) -> u64 {
        trial(self.examples, self.luck)
    }

    pub(crate) fn speed(&self) -> u32 {
        SPEEDS[self.speed].times
    }

    pub(super) fn timer(&self) -> Option<(Duration, LabAction)> {
        let speed = &SPEEDS[self.speed];
        self.is_playing.then_some((speed.pause, LabAction::Playback(speed.step)))
    }

    pub(super) fn allows(&self, action: WatchAction) -> bool {
        use WatchAction::*;
        match action {
            Play => !self.is_playing && !self.replay.is_over,
            Pause | Tick | Skip(_) => self.is_playing,
            Step | ToEnd | Speed(_) => !self.replay.is_over,
            StepBack | ToStart => self.replay.steps > 0,
        }
    }

    pub(super) fn act(&mut self, action: WatchAction, context: &mut Context) {
        use WatchAction::*;
        match action {
            Play | Pause => self.is_playing = action == Play,
            Step | Tick => {
                self.is_playing = action == Tick;
                self.replay.step(context);
            }
            StepBack => {
                self.is_playing = false;
                self.rewind_to(self.replay.steps - 1, context);
            }
            Speed(step) => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
            }
            ToStart => self.rewind_to(0, context),
            ToEnd => self.replay.skip(|_| false, context),
            Skip(rolls) => {
                let last = self.replay.rolls() + rolls;
                self.replay
                    .skip(|replay| replay.rolls() == last && replay.plays.is_empty(), context);
            }
        }
        self.is_playing &= !self.replay.is_over;
    }

    /// A trial only runs forward, so it is played again from its start.
    fn rewind_to(&mut self, steps: usize, context: &mut Context) {
        match Replay::new(&self.experiment, self.seed, self.trial()) {
            Ok(replay) => self.replay = replay,
            Err(why) => return context.refuse(why),
        }
        self.replay.skip(|replay| replay.steps == steps, context);
    }
}

impl Replay {
    fn new(experiment: &Experiment, seed: u64, trial: u64) -> Result<Self> {
        let seat = Seat::with_play_money(experiment.scenario.rules, experiment.scenario.bankroll);
        let mut replay = Self {
            at: TableScreen::new(Box::new(seat)),
            moves: Vec::new(),
            counters: Vec::new(),
            ending: None,
            nets: vec![Money::ZERO],
            is_over: false,
            playback: Playback::new(experiment, PlaybackDice::Seeded { seed, trial })?,
            plays: VecDeque::new(),
            roll: None,
            steps: 0,
        };
        replay.start_round();
        Ok(replay)
    }

    pub(crate) fn rolls(&self) -> usize {
        self.nets.len() - 1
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
        self.at.selected = Spot::of(play.bet);
        self.at.seat.set_bets(play.table.clone(), context);
        self.moves.push(play);
    }
}
