//! A few screens as plain text, to be reviewed by eye.

use super::*;

impl Session {
    /// Compares the screen at 80x24 with `snapshots/NAME.snap`.
    #[track_caller]
    pub(super) fn snapshot(&mut self, name: &str) -> &mut Self {
        let screen = self.resize(80, 24).screen();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, screen);
        });
        self.reads_in_ascii()
    }

    /// Asserts that every glyph on the screen has an ASCII form, in a small and a large terminal.
    #[track_caller]
    pub(super) fn reads_in_ascii(&mut self) -> &mut Self {
        for (width, height, colours) in [(160, 48, Colours::Sixteen), (80, 24, Colours::None)] {
            let screen = self.resize(width, height).look(colours, true).screen();
            assert!(screen.is_ascii() && !screen.contains("??"), "{screen}");
        }
        self.look(Colours::Rgb, false)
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
    session.reads_in_ascii().keys("\r").reads_in_ascii();
    session.keys("Ann\r100\r10").keys(&"\r".repeat(11)).snapshot("point_on");
    session.keys("\r").snapshot("result").keys("\r?").reads_in_ascii();
}

#[test]
fn table() {
    let mut session = start(Game::Table, "").open();
    session.keys("\r").reads_in_ascii().keys("\r\r").reads_in_ascii();
    session.keys("?").reads_in_ascii().keys("?q").reads_in_ascii();
    session.keys("c").snapshot("change_table");
}

#[test]
fn crowded() {
    let mut session = crowded_table("");
    session.snapshot("crowded_table").keys("d").reads_in_ascii();
    session.keys(ESC).keys("j").reads_in_ascii().keys(ESC);
    session.keys(":44 inside").reads_in_ascii().keys(ESC).keys("\r").reads_in_ascii();
    crowded_table("000000").reads_in_ascii();
}

#[test]
fn crapless() {
    let mut session =
        start(Game::Table, "1-1 5-6").with_rules("game=crapless").with_bankroll("900");
    session.keys(" \ro:come 25; across 104\r\ro:buy 12 20\rk").snapshot("crapless_table");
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
    session.keys(CTRL_R).snapshot("record");
}
