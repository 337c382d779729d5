//! The table can be read: whole figures, the whole last roll, and enough contrast.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use ratatui::style::Color;

use super::pictures::crowded_table;
use super::table::at_table;
use super::*;
use crate::app::table::Spot;
use crate::describe::roll::sum;
use crate::engine::{Bet, Call, Money, Point, Roll};
use crate::testing::seeded;
use crate::tui::fit::{AMOUNT_FORMS, rounded, signed};
use crate::tui::widgets::felt::FeltPlan;

impl Session {
    fn plan(&self) -> &FeltPlan {
        self.ui.drawn.plan.as_ref().unwrap()
    }

    fn words_in(&self, area: Rect) -> Vec<String> {
        let text_of = |row: Rect| row.positions().map(|at| self.buffer[at].symbol()).collect();
        let rows: Vec<String> = area.rows().map(text_of).collect();
        // Printed lines and the rims of round chips are no part of a word.
        let text = rows.join(" ").replace(|glyph| ('─'..='▟').contains(&glyph), " ");
        text.split_whitespace().map(str::to_owned).collect()
    }

    fn words_on(&self, spot: Spot) -> Vec<String> {
        let place = self.plan().placement_of(spot).unwrap();
        self.words_in(place.area.union(place.chips))
    }

    fn table_mut(&mut self) -> &mut Table {
        let Screen::Table(screen) = &mut self.ui.app.screen else { panic!("not at the table") };
        &mut screen.seat.player.table
    }
}

/// Lists the words that may stand for an amount.
fn spellings(amount: Money) -> [String; 4] {
    let digits = amount.brief().replace(['$', ','], "");
    [amount.brief(), digits, rounded(amount), rounded(amount).replace('$', "")]
}

fn assert_stakes_are_whole(session: &Session) {
    for place in &session.plan().placements {
        let words = session.words_on(place.spot);
        let is_shown = |amount| spellings(amount).iter().any(|form| words.contains(form));
        let stakes: Vec<Money> = place.spot.stakes(session.table()).iter().map(|s| s.1).collect();
        let joined: Vec<_> = stakes.iter().map(|&stake| spellings(stake)[1].clone()).collect();
        let is_whole = stakes.iter().all(|&stake| is_shown(stake))
            || is_shown(stakes.iter().copied().sum())
            || words.contains(&joined.join("+"));
        assert!(is_whole, "{:?} in\n{}", place.spot, session.screen());

        let marks = session.at_table().marks.iter();
        let here = marks.filter(|e| e.resolved().is_some_and(|(b, _)| Spot::of(b) == place.spot));
        let net = spellings(here.map(|event| event.net()).sum::<Money>().abs());
        for word in words.iter().filter(|word| word.contains(['▲', '▼', 'ø', '✓', '…'])) {
            let amount = word.strip_prefix(['▲', '▼']).map(str::to_owned);
            let is_whole = amount.is_some_and(|amount| net.contains(&amount))
                || ["▲", "▼", "ø", "✓", "Hop…"].contains(&word.as_str());
            assert!(is_whole, "{word} in\n{}", session.screen());
        }
    }
}

/// Adds up what the log says that the last roll won and lost.
fn assert_last_roll_is_whole(session: &Session) {
    let rolled = session.at_table().seat.last_rolled().unwrap();
    let screen = session.screen();
    let dice = sum(rolled.roll);
    let left = session.place_of(&dice).0;
    let top = screen[..screen.rfind(&dice).unwrap()].matches('\n').count() as u16;
    let size = session.buffer.area;
    let log = Rect::new(left, top, size.width * 3 / 4 - left, size.height - 3 - top);
    let words = session.words_in(log);
    let mut told = Money::ZERO;
    for pair in words.windows(2) {
        let amount = || pair[1].trim_end_matches(',').parse::<Money>().unwrap();
        match pair[0].as_str() {
            "won" => told += amount(),
            "lost" => told -= amount(),
            _ => {}
        }
    }
    assert_eq!(told, rolled.net(), "{screen}");
    let headline = session.words_in(row_of(session, "pays ", 1, size.width * 3 / 4));
    let has_net = AMOUNT_FORMS.iter().any(|&write| headline.contains(&signed(told, write)));
    assert!(has_net || !rolled.decided_a_bet(), "{screen}");
}

/// Finds the last row that starts with a label, and goes some rows down from it.
fn row_of(session: &Session, label: &str, down: u16, width: u16) -> Rect {
    let screen = session.screen();
    let y = screen[..screen.rfind(&format!("\n {label}")).unwrap()].matches('\n').count() + 1;
    Rect::new(0, y as u16 + down, width, 1)
}

fn any_move() -> impl Strategy<Value = (Index, i64, Call)> {
    let dollars = prop_oneof![4 => 1..30_i64, 2 => 30..1000_i64, 1 => 1000..2_000_000_i64];
    (any::<Index>(), dollars, select(vec![Call::Auto, Call::Auto, Call::On, Call::Off]))
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_crowded_table_has_no_fused_or_cut_figure(
        rules in select(vec!["", "", "game=crapless"]),
        turns in prop::collection::vec((prop::collection::vec(any_move(), 60), 0..36_usize), 6),
        (width, height) in (80..170_u16, 24..55_u16),
    ) {
        let rolls = turns.iter().map(|&(_, index)| Roll::all().cycle().nth(index).unwrap().to_string());
        let dice = rolls.collect::<Vec<_>>().join(" ");
        let mut session = start(Game::Table, &dice).with_rules(rules).with_bankroll("900000000");
        session.keys("v");
        let bets: Vec<Bet> = session.table().rules().bets().collect();
        for (moves, _) in turns {
            for (index, dollars, call) in moves {
                // Many of these are refused, as at a real table.
                _ = session.table_mut().bet(*index.get(&bets), Money::dollars(dollars));
                _ = session.table_mut().call(*index.get(&bets), call);
            }
            assert_stakes_are_whole(session.draw());
            let pays = session.words_in(row_of(&session, "pays ", 0, 80));
            prop_assert!(pays.len() == 12 && !pays.concat().contains('…'), "{pays:?}");
            let screen = session.screen();
            let cost = screen.lines().find(|line| line.ends_with(" an hour"));
            prop_assert!(cost.is_some_and(|line| line.contains("Cost ")), "{screen}");

            assert_stakes_are_whole(session.keys("\r"));
            assert_stakes_are_whole(session.resize(width, height));
            assert_last_roll_is_whole(session.resize(120, 36));
            assert_last_roll_is_whole(session.resize(80, 24));
        }
    }
}

#[test]
fn a_busy_roll_is_grouped_until_it_fits_and_scrolling_tells_every_bet() {
    let mut session = crowded_table("");
    session.keys("\r").resize(200, 55).shows("Place 5 lost $10").shows("Horn lost $4");
    session.resize(120, 36).shows("Place lost $22").shows("Lay 10 won $19 on $40");
    session.resize(80, 24).shows("3 bets won $59").lacks("Place 5");
    let mut scrolled = String::new();
    for _ in 0..20 {
        scrolled += &session.mouse(MouseEventKind::ScrollUp, (30, 19)).screen();
    }
    assert!(scrolled.contains("Place 5 lost $10") && scrolled.contains("Horn lost $4"));
}

#[test]
fn an_older_roll_shows_whole_or_not_at_all() {
    let mut session = at_table("2-2 4-4 3-3");
    session.keys("v\r:place 8 12; field 5; hard 8 1; any craps 1\r\r").shows("Hard 8 won");
    session.keys("\r").shows("3+3").lacks("Hard 8 won");
}

#[test]
fn a_bet_called_on_is_marked_as_one_called_off_is() {
    let mut session = at_table("");
    session.keys(":place 6 12; place 8 12; on place 6\r");
    for (width, height) in [(80, 24), (120, 36), (160, 48)] {
        session.resize(width, height);
        assert!(session.words_on(Spot::place(Point::Six)).concat().contains("ON"));
        assert!(session.words_on(Spot::place(Point::Eight)).concat().contains("off"));
    }
}

#[test]
fn at_120x36_the_main_bets_have_round_chips_and_the_pass_line_is_the_largest() {
    let mut session = at_table("3-3");
    session.keys(":pass 10\r\r:odds 20; come 5; field 5; place 8 12\r").resize(120, 36);
    let place_of = |bet| *session.plan().placement_of(Spot::Bet(bet)).unwrap();
    for bet in [Bet::Pass, Bet::Odds, Bet::Come, Bet::Field, Bet::Place(Point::Eight)] {
        let face = session.ui.theme.chip(session.table().stake(bet)).face;
        let has_chip = |row: &Rect| row.positions().any(|at| session.buffer[at].bg == face);
        assert_eq!(place_of(bet).chips.rows().filter(has_chip).count(), 3, "{bet}");
    }
    let largest = session.plan().placements.iter().max_by_key(|place| place.area.area());
    assert_eq!(largest, Some(&place_of(Bet::Pass)));
}

/// This is the relative luminance of WCAG 2.
fn luminance(colour: Color) -> f64 {
    let channels = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(index @ 16..) => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
        }
        other => panic!("the terminal chooses the shade of {other}"),
    };
    let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
        share if share <= 0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn every_word_at_the_table_has_a_contrast_of_four_and_a_half() {
    for mut session in [at_table(""), crowded_table("")] {
        for colours in [Colours::Rgb, Colours::Indexed] {
            session.resize(120, 36).look(colours, false);
            for position in session.buffer.area.positions() {
                let cell = &session.buffer[position];
                if cell.symbol().contains(char::is_alphanumeric) {
                    let [ink, paper] = [cell.fg, cell.bg].map(|colour| luminance(colour) + 0.05);
                    let ratio = ink.max(paper) / ink.min(paper);
                    assert!(ratio >= 4.5, "{ratio} at {position}: {cell:?}");
                }
            }
        }
    }
}

#[test]
fn a_short_record_fits_the_screen_before_its_charts_grow() {
    let mut session = at_table("2-2 3-4");
    session.keys(":pass 5; field 5\r\r:place 5 10; place 6 12; hard 8 1\r\r").keys(CTRL_R);
    session.resize(120, 36).shows("Money in").lacks("more row");
}
