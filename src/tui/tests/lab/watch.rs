//! Watching a trial on the felt.

use super::*;
use crate::app::lab::Watching;
use crate::sim::trace;

impl Session {
    fn watching(&self) -> &Watching {
        self.ui.app.lab.watching().unwrap()
    }

    /// Returns each roll with the money after it, as a trace writes them.
    fn step_to_the_end(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        while !self.watching().replay.is_over {
            self.ui.handle(&Event::Key(KeyCode::Right.into()), self.now);
            if self.watching().replay.rolls() > lines.len() {
                let roll = self.at_table().seat.player.last_roll.unwrap();
                let [cash, up] = [self.table().cash(), self.table().on_table()].map(Money::decimal);
                lines.push(format!("roll {roll}  # cash={cash} table={up}"));
            }
        }
        lines
    }
}

#[test]
fn a_watched_trial_is_the_traced_one_to_the_cent() {
    for name in ["three-point-molly", "martingale", "hammerlock"] {
        let mut session = in_lab(&[name]);
        session.sampled();
        let mut nets = Vec::new();
        for key in ["u", "t", "l"] {
            session.keys(if key == "t" { key } else { "w" }).keys(key);
            let Watching { experiment, seed, .. } = session.watching();
            let dice = PlaybackDice::Seeded { seed: *seed, trial: session.watching().trial() };
            let mut traced = Vec::new();
            trace(experiment, dice, None, &mut traced).unwrap();
            let traced = String::from_utf8(traced).unwrap();
            let rolls = traced.lines().filter_map(|line| line.split_once(" point="));
            assert_eq!(session.step_to_the_end(), rolls.map(|(roll, _)| roll).collect::<Vec<_>>());
            session.draw().shows(traced.lines().last().unwrap().trim_start_matches("# "));
            nets.push(session.at_table().seat.player.profit());
        }
        assert!(nets.is_sorted() && nets[0] < nets[2], "{name}: {nets:?}");
    }
}

#[test]
fn it_plays_by_the_clock_and_sleeps_when_paused() {
    let mut session = in_lab(&["martingale"]);
    session.sampled().keys("w").shows("play money");
    assert_eq!(session.wait(699).bets(), "");
    assert_eq!(session.wait(1).bets(), "pass $10");
    session.shows("$10 on Pass  line 5: keep pass level units");
    assert_eq!(session.wait(700).watching().replay.rolls(), 1);
    assert_eq!(session.keys("++++").wait(120).watching().replay.rolls(), 5);
    for pause in ["?", "\u{1b} "] {
        assert_eq!(session.keys(pause).wait(5000).watching().replay.rolls(), 5);
        assert_eq!(session.ui.time_to_next_frame(session.now), None);
    }
    session.snapshot("lab_watching");
}

#[test]
fn a_step_back_undoes_a_step_and_skipping_ends_where_stepping_does() {
    let mut session = in_lab(&["iron-cross"]);
    let before = session.sampled().keys("w").keys(&"→".repeat(9)).screen();
    assert_eq!(session.keys("→←").screen(), before);
    session.step_to_the_end();
    let end = session.table().clone();
    assert_eq!(session.keys("r").table().cash(), Money::dollars(150));
    assert_eq!(session.keys("e").table(), &end);
    session.keys(ESC).shows("How evenings end");
}

#[test]
fn watching_takes_neither_money_nor_dice_from_the_game() {
    let mut session = start(Game::Table, "5-6").with_bankroll("100");
    session.ui.app.lab.comparison.job.trials = TRIALS;
    let player = session.keys(" ").player().clone();
    session.keys("w→→↓↓↓").sampled().keys("w→→→e").keys(ESC).keys(ESC);
    assert_eq!(session.player(), &player);
    session.keys("\r").shows("Cash $105.00");
}
