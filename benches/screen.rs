//! What the real binary costs on a pty: a key after long play, a frame, and a roll's bytes.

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
    unix::keys_after_long_play();
    unix::frames();
    unix::bytes();
}

#[cfg(unix)]
mod unix {
    use std::num::NonZero;
    use std::time::{Duration, Instant};

    use portable_pty::PtySize;
    use tempfile::TempDir;

    use crate::pty::{self, Pty};

    /// The game waits this long after one frame of a roll before it draws the next.
    const FRAME_TIME: Duration = Duration::from_millis(40);
    const FRAME_START: &[u8] = b"\x1b[?2026h";

    const CROWDED: &str = ":pass 10\r\r:across 64; hardways 5; horn 4; field 5; hop the sevens 3\r";

    /// Each with its subcommand, and the keys that make its bets.
    const GAMES: [(&str, &str, &str); 2] = [("pass line", "", ""), ("table", "table", CROWDED)];

    pub fn keys_after_long_play() {
        // Bets are made by clicks, because the game holds a letter a moment in case of a paste.
        let clicks = ["\x1b[<0;30;11M", "\x7f"];
        let cases = [
            ("An arrow at the table", "--no-save", 10, ["\x1b[A", "\x1b[B"]),
            ("A bet at the table", "--no-save", 10, clicks),
            ("A bet at the table, saved with its history", "", 1000, clicks),
            ("A roll at the table, saved with its history", "", 1000, ["\r", "\r"]),
        ];
        for (what, flags, few, keys) in cases {
            let mut games = [few, 100_000].map(|rolls| Game::after(rolls, flags));
            // Taking turns, so that both meet the same load.
            let mut times = [Vec::new(), Vec::new()];
            for key in keys.into_iter().cycle().take(500) {
                for (game, times) in games.iter_mut().zip(&mut times) {
                    times.push(game.time_key(key));
                }
            }
            let [early, late] = times.map(median);
            let ratio = late.div_duration_f64(early);
            println!(
                "{what}: {early:.2?} after {few} rolls, {late:.2?} after 100000; ratio {ratio:.2}"
            );
        }
    }

    pub fn frames() {
        for (game, command, keys) in GAMES {
            let mut playing = Game::start(&format!("{command} --no-save --seed 1"), 200, 55);
            playing.pty.send("\rAnn\r100000\r").send(keys);
            let gaps = (0..12).flat_map(|_| playing.roll().gaps).collect();
            let cost = median(gaps).saturating_sub(FRAME_TIME);
            let share = cost.div_duration_f64(FRAME_TIME);
            println!("A frame of the {game} at 200x55: {cost:.2?}, {share:.2} of its frame time");
        }
    }

    pub fn bytes() {
        for (game, command, keys) in GAMES {
            let mut playing = Game::start(&format!("{command} --no-save --seed 1"), 120, 36);
            playing.pty.send("\rAnn\r100000\r").send(keys);
            let most = (0..12).map(|_| playing.roll().bytes).max().unwrap_or(0);
            println!("The most bytes for a roll of the {game} at 120x36: {most}");
            println!("Bytes in an idle second: {}", playing.drain(Duration::from_secs(1)).bytes);
        }
    }

    fn median(mut times: Vec<Duration>) -> Duration {
        times.sort();
        times[times.len() / 2]
    }

    /// What the game wrote until it fell silent.
    #[derive(Default)]
    struct Written {
        bytes: usize,
        /// From the start of each frame to the start of the next.
        gaps: Vec<Duration>,
    }

    struct Game {
        pty: Pty,
        home: TempDir,
    }

    impl Game {
        fn start(arguments: &str, cols: u16, rows: u16) -> Self {
            let home = tempfile::tempdir().unwrap();
            let mut command = pty::craps(home.path(), arguments);
            command.env("COLORTERM", "truecolor");
            let mut pty = Pty::spawn(command);
            pty.wait_for(pty::READY);
            let screen = pty.emulator.screen_mut();
            screen.set_size(NonZero::new(rows).unwrap(), NonZero::new(cols).unwrap());
            pty.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
            Self { pty, home }
        }

        /// At the table, with a field bet on each roll so that the log and the record fill up.
        fn after(rolls: usize, flags: &str) -> Self {
            let mut game = Self::start(&format!("table --no-animation {flags}"), 80, 24);
            // A file in the way of the saves spares the warm-up its 200,000 writes to disk.
            // The whole history is written once that file is gone.
            let blocker = game.home.path().join("players");
            std::fs::write(&blocker, "").unwrap();
            game.pty.send("\rAnn\r1000000\rf");
            for _ in 0..rolls.div_ceil(1000) {
                game.pty.send(&" \r".repeat(rolls.min(1000))).send(":").wait_for("Such as");
                game.pty.send("\r").wait_for("Enter roll");
            }
            std::fs::remove_file(blocker).unwrap();
            game.pty.send(" x");
            game.drain(Duration::from_secs(1));
            let screen = game.pty.emulator.screen().contents();
            assert!(!screen.contains("not saved") && !screen.contains("no history"));
            game
        }

        /// From the key to the first bytes of its frame, which is written in one piece.
        fn time_key(&mut self, key: &str) -> Duration {
            let start = Instant::now();
            let first = self.pty.send(key).output.recv().unwrap();
            let time = start.elapsed();
            self.pty.emulator.process(&first);
            self.drain(Duration::from_millis(2));
            time
        }

        fn roll(&mut self) -> Written {
            self.drain(Duration::from_millis(300));
            self.pty.send("\r");
            self.drain(Duration::from_millis(300))
        }

        fn drain(&mut self, silence: Duration) -> Written {
            let mut written = Written::default();
            let mut last_start: Option<Instant> = None;
            while let Ok(bytes) = self.pty.output.recv_timeout(silence) {
                if bytes.starts_with(FRAME_START) {
                    if let Some(last) = last_start {
                        written.gaps.push(last.elapsed());
                    }
                    last_start = Some(Instant::now());
                }
                written.bytes += bytes.len();
                self.pty.emulator.process(&bytes);
            }
            written
        }
    }
}
