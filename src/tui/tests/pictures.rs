//! Snapshots of every screen, at three sizes, in colour and without.

use std::fmt::Write;

use sha2::{Digest, Sha256};

use super::*;

impl Session {
    /// Compares the screen with `snapshots/NAME.snap`. Colours and styles stand there as a digest.
    #[track_caller]
    pub(super) fn pictures(&mut self, name: &str) -> &mut Self {
        let mut pictures = String::new();
        for (width, height) in [(80, 24), (120, 36), (160, 48)] {
            for colours in [Colours::Indexed, Colours::None] {
                self.resize(width, height).look(colours, false);
                let styles = self.style_digest();
                writeln!(pictures, "{width}x{height} {colours:?} {styles}\n{}\n", self.screen())
                    .unwrap();
            }
        }
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, pictures);
        });
        for colours in [Colours::Sixteen, Colours::None] {
            let screen = self.look(colours, true).screen();
            assert!(screen.is_ascii() && !screen.contains("??"), "{screen}");
        }
        self.resize(80, 24).look(Colours::Rgb, false)
    }

    fn style_digest(&self) -> String {
        let mut digest = Sha256::new();
        for cell in &self.buffer.content {
            digest.update(format!("{} {} {};", cell.fg, cell.bg, cell.modifier.bits()));
        }
        digest.finalize().iter().take(4).map(|byte| format!("{byte:02x}")).collect()
    }
}

/// With every amount followed by these zeros.
pub(super) fn crowded_table(zeros: &str) -> Session {
    let script = "\rAnn\r900#\r:pass 10#; fire 1#; small 2#; all 1#\r\r:odds 25#; come 5#\r\r\
        :come 9 max; dc 10#\r\r:dc 10 max; place 5 10#; place 8 12#; buy 4 20#; off buy 4\r\
        :lay 10 40#; hard 6 1#; hard 10 25#; off hard 10; field 5#\r\r\
        :field 5#; horn 4#; hop 2-5 1#; big 8 5#; twelve 1#\r8";
    let mut session = start(Game::Table, "2-4 4-5 5-5 2-6 3-4").open();
    session.keys(&script.replace('#', zeros));
    session
}

#[test]
fn pass_line() {
    let mut session = start(Game::PassLine, "1-2 3-4 2-2 6-3 1-3 4-2 6-5 5-3 3-3").open();
    session.pictures("welcome").keys("\r").pictures("sign_in");
    session.keys("Ann\r100\r10").keys(&"\r".repeat(11)).pictures("point_on");
    session.keys("\r").pictures("result").keys("\r?").pictures("pass_line_help");
}

#[test]
fn table() {
    let mut session = start(Game::Table, "").open();
    session.keys("\r").pictures("table_sign_in").keys("\r\r").pictures("empty_table");
    session.keys("?").pictures("table_help").keys("?q").pictures("menu");
    session.keys("c").pictures("change_table");
}

#[test]
fn crowded() {
    let mut session = crowded_table("");
    session.pictures("crowded_table").keys("d").pictures("spot_list");
    session.keys(ESC).keys("j").pictures("hop_picker").keys(ESC);
    session.keys(":44 inside").pictures("command_line").keys(ESC).keys("\r").pictures("seven_out");
    crowded_table("000000").pictures("crowded_table_millions");
}

#[test]
fn crapless() {
    let mut session =
        start(Game::Table, "1-1 5-6").with_rules("game=crapless").with_bankroll("900");
    session.keys(" \ro:come 25; across 104\r\ro:buy 12 20\rk").pictures("crapless_table");
}

#[test]
fn record() {
    let mut session = crowded_table("");
    session.keys("\r");
    let Screen::Table(table) = &mut session.ui.app.screen else { panic!("not at the table") };
    // Local noon, so that the picture is the same in every time zone.
    let noon = jiff::civil::date(2026, 6, 15).at(12, 0, 0, 0);
    table.seat.player.sitting.started =
        noon.to_zoned_datetime(jiff::tz::TimeZone::system()).unwrap().timestamp();
    session.keys(CTRL_R).pictures("record");
}
