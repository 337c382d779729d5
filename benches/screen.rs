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
    let cases = [
        ("A key in the pass-line game", "--no-save", 10, ["\x14\t", "\x1b[Z", "\t"]),
        ("A bet at the table", "--no-save", 10, ["", " ", "x"]),
        ("A bet at the table, saved", "", 1000, ["", " ", "x"]),
    ];
    for (what, flags, few, [first, there, back]) in cases {
        let mut games = [few, 100_000].map(|rolls| game::Game::after(rolls, flags, first));
        // Taking turns, so that both meet the same load.
        let mut times = [Vec::new(), Vec::new()];
        for turn in 0..2000 {
            times[turn % 2].push(games[turn % 2].time_key(if turn % 4 < 2 { there } else { back }));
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
    let idle = game::Game::after(10, "--no-save", "").idle_bytes();
    println!("Bytes written in an idle second: {idle}");
}

#[cfg(unix)]
mod game {
    use std::time::{Duration, Instant};

    use tempfile::TempDir;

    use crate::pty::Pty;

    pub struct Game {
        pty: Pty,

        _home: TempDir,
    }

    impl Game {
        /// At the table, with a field bet on each roll so that the log and the record fill up.
        pub fn after(rolls: usize, flags: &str, last_keys: &str) -> Self {
            let home = tempfile::tempdir().unwrap();
            // A file in the way of the saves spares the warm-up its 200,000 writes to disk.
            let blocker = home.path().join("players");
            std::fs::write(&blocker, "").unwrap();
            let mut pty = Pty::open(home.path(), &format!("table --seed 1 --no-animation {flags}"));
            pty.send("\rAnn\r100000\rf");
            for _ in 0..rolls.div_ceil(100) {
                pty.send(&" \r".repeat(rolls.min(100)))
                    .send(":")
                    .wait_for("Such as")
                    .send("\r")
                    .wait_for("Enter roll");
            }
            std::fs::remove_file(blocker).unwrap();
            pty.send(" x").send(last_keys);
            let mut game = Self { pty, _home: home };
            game.idle_bytes();
            assert!(!game.pty.emulator.screen().contents().contains("not saved"));
            game
        }

        /// From the key to the first bytes of its frame, which is written in one piece.
        pub fn time_key(&mut self, key: &str) -> Duration {
            let start = Instant::now();
            let first = self.pty.send(key).output.recv().unwrap();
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
