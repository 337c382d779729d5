//! Whether a key and a save cost more after long play, in the real binary on a pty.

#[cfg(unix)]
#[path = "../tests/it/pty.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod pty;

#[cfg(not(unix))]
fn main() {
    println!("This benchmark needs a Unix pty.");
}

#[cfg(unix)]
fn main() {
    let cases =
        [("A key and its redraw", "--no-save", 10), ("A bet, its save and its redraw", "", 1000)];
    for (what, flags, few) in cases {
        let mut games = [few, 100_000].map(|rolls| game::Game::after(rolls, flags));
        // Taking turns, so that both meet the same load.
        let mut times = [Vec::new(), Vec::new()];
        for turn in 0..2000 {
            times[turn % 2].push(games[turn % 2].time_one_key());
        }
        let [early, late] = times.map(|mut times| {
            times.sort();
            times[times.len() / 2]
        });
        println!(
            "{what}: {early:.2?} after {few} rolls, {late:.2?} after 100000; ratio {:.2}",
            late.div_duration_f64(early)
        );
    }
    let idle = game::Game::after(10, "--no-save").idle_bytes();
    println!("Bytes written in an idle second: {idle}");
}

#[cfg(unix)]
mod game {
    use std::time::{Duration, Instant};

    use tempfile::TempDir;

    use crate::pty::Pty;

    pub struct Game {
        pty: Pty,
        has_bet: bool,
        _home: TempDir,
    }

    impl Game {
        /// At the table, with a field bet on each roll so that the log and the record fill up.
        pub fn after(rolls: usize, flags: &str) -> Self {
            let home = tempfile::tempdir().unwrap();
            let mut pty = Pty::open(home.path(), &format!("table --seed 1 --no-animation {flags}"));
            pty.send("\rAnn\r100000\rf");
            for _ in 0..rolls.div_ceil(100) {
                pty.send(&" \r".repeat(rolls.min(100)))
                    .send(":")
                    .wait_for("Such as")
                    .send("\r")
                    .wait_for("Enter roll");
            }
            let mut game = Self { pty, has_bet: false, _home: home };
            game.idle_bytes();
            game
        }

        /// From the key to the first bytes of its frame, which is written in one piece.
        pub fn time_one_key(&mut self) -> Duration {
            self.has_bet = !self.has_bet;
            let start = Instant::now();
            let first = self.pty.send(if self.has_bet { " " } else { "x" }).output.recv().unwrap();
            let time = start.elapsed();
            self.pty.emulator.process(&first);
            self.drain(Duration::from_millis(2));
            time
        }

        pub fn idle_bytes(&mut self) -> usize {
            self.drain(Duration::from_secs(1))
        }

        fn drain(&mut self, silence: Duration) -> usize {
            let Pty { output, emulator, .. } = &mut self.pty;
            std::iter::from_fn(|| output.recv_timeout(silence).ok())
                .inspect(|bytes| emulator.process(bytes))
                .map(|bytes| bytes.len())
                .sum()
        }
    }
}
