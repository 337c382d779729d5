//! Snapshots of whole screens.

use insta::assert_snapshot;

use super::*;

fn crowded_table(zeros: &str) -> Session {
    let mut session = Session::new(setup(Game::Table, "2-4 4-5 5-5 4-4"));
    let script = "\rAnn\r900#\r:pass 10#; fire 1#; small 2#; all 1#\r\r:odds 25#; come 5#\r\r:come 9 max; dc 10#\r\r\
        :dc 10 max; place 5 10#; place 8 12#; buy 4 20#; off buy 4; lay 10 40#; hard 6 1#; hard 10 25#; off hard 10\r\
        :field 5#; horn 4#; hop 2-5 1#; big 8 5#; twelve 1#\r\r8";
    session.keys(&script.replace('#', zeros));
    session
}

#[test]
fn pass_line() {
    let mut session = Session::new(setup(Game::PassLine, "1-2 3-4 2-2 6-3 1-3 4-2 6-5 5-3 3-4"));
    assert_snapshot!("no_player", session.screen());
    assert_snapshot!("point_on", session.keys("\rAnn\r100\r10").keys(&"\r".repeat(11)).screen());
    assert_snapshot!("pass_line_help", session.keys("?").screen());
    assert_snapshot!("result", session.keys(ESC).keys("\r").screen());
    assert_snapshot!("result_140x45", session.resize(140, 45).screen());
}

#[test]
fn table() {
    let mut session = Session::signed_in(Game::Table, "");
    assert_snapshot!("empty_table", session.screen());
    assert_snapshot!("table_help", session.keys("?").screen());
    assert_snapshot!("crowded_table", crowded_table("").screen());
    assert_snapshot!("crowded_table_140x45", crowded_table("").resize(140, 45).screen());
    assert_snapshot!("crowded_table_millions", crowded_table("000000").screen());
}
