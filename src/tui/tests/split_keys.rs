//! Keys as bytes, cut up and delayed as a slow link would, sent to a field that is open.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::terminal::{Incoming, incoming};
use crate::testing::seeded;

/// Among them are the hotkeys that bet and roll, alone and with Alt, and keys of many bytes.
const KEYS: [&str; 30] = [
    "p",
    "o",
    "x",
    "r",
    "i",
    "q",
    "y",
    "6",
    " ",
    ";",
    "[",
    "O",
    "é",
    "\x7f",
    "\x14",
    "\x1b[D",
    "\x1b[C",
    "\x1bOA",
    "\x1b[1;5D",
    "\x1b[3~",
    "\x1b[7$",
    "\x1b\x1b[D",
    "\x1bOQ",
    "\x1b[Z",
    "\x1b\t",
    "\x1b\r",
    "\x1bx",
    "\x1bq",
    "\x1b ",
    "\x1b[200~x\r\x1b[201~",
];

impl Session {
    /// An empty read stands for a pause that outlasts every timeout.
    fn receives(&mut self, reads: &[&[u8]]) -> &mut Self {
        for next in incoming(reads) {
            match next {
                Incoming::FalseEscape => self.ui.take_back_escape(),
                Incoming::Input(mut burst) => {
                    while let Some(event) = burst.next(self.ui.focus()) {
                        self.ui.handle(&event, self.now);
                    }
                }
                _ => {}
            }
        }
        self.draw()
    }
}

fn with_bets_up() -> Session {
    let mut session = start(Game::Table, "2-2 3-4 3-4").with_bankroll("1000");
    session.keys(":pass 10\r\r:place 6 12\r");
    session
}

#[test]
fn a_late_arrow_leaves_the_line_open_and_its_text_whole() {
    let mut session = with_bets_up();
    session.receives(&[b":field 5", b"\x1b", b"", b"[C", b"; place 8 12", b"\r"]);
    assert_eq!(session.table().on_table().brief(), "$39");
}

#[test]
fn a_line_that_arrives_in_one_piece_has_one_colon() {
    with_bets_up().paste(":66 inside").shows(": 66 inside");
    with_bets_up().receives(&[b":66 inside"]).shows(": 66 inside");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_money_moves_before_enter(
        opener in select(&[":", "a", "b"][..]),
        keys in prop::collection::vec((select(&KEYS[..]), any::<u16>(), 0..6_usize), 1..12),
    ) {
        let mut reads = vec![Vec::new()];
        for (key, cuts, pause_at) in keys {
            // After a pause, Alt and a key are the very bytes of Esc and then that key.
            let is_alt = key.len() == 2 && key.starts_with('\x1b') || key.starts_with("\x1b\x1b");
            for (index, byte) in key.bytes().enumerate() {
                if cuts >> index & 1 == 1 {
                    let is_late = index == pause_at && !(is_alt && index == 1);
                    reads.extend(vec![Vec::new(); 1 + usize::from(is_late)]);
                }
                reads.last_mut().unwrap().push(byte);
            }
        }
        let mut session = with_bets_up();
        let before = session.table().clone();
        session.keys(opener).receives(&reads.iter().map(Vec::as_slice).collect::<Vec<_>>());
        prop_assert_eq!(session.table(), &before);
        prop_assert!(session.at_table().field().is_some());
    }
}
