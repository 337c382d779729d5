//! The plan of the felt, at every size and in both games.

use super::*;
use crate::app::Direction;
use crate::app::table::Spot;
use crate::tui::widgets::felt::FeltPlan;

fn both_games() -> [Rules; 2] {
    [Rules::default(), Rules::default().with("game", "crapless").unwrap()]
}

/// Every size at which the plan changes its shape, and some far beyond.
fn sizes() -> impl Iterator<Item = Rect> {
    let widths = (80..=130).chain((131..=240).step_by(7)).chain([467, 1000]);
    widths.flat_map(|width| {
        (13..=44).chain([60, 130]).map(move |height| Rect::new(0, 1, width, height))
    })
}

#[test]
fn every_bet_has_a_spot_and_no_spot_overlaps_another() {
    for rules in both_games() {
        let wanted: Vec<_> = rules.bets().map(Spot::of).collect();
        for area in sizes() {
            let plan = FeltPlan::new(area, &rules);
            assert!(wanted.iter().all(|&spot| plan.placement_of(spot).is_some()), "{area}");
            let targets = plan.targets();
            for (index, (spot, place)) in
                targets.iter().enumerate().filter(|(_, t)| !t.1.is_empty())
            {
                assert!(wanted.contains(spot), "{spot:?} in {area}");
                let is_inside = place.intersection(plan.cloth) == *place;
                assert!(
                    is_inside && place.x > 0 && place.right() < area.right(),
                    "{spot:?} in {area}"
                );
                let overlapped = targets[..index]
                    .iter()
                    .find(|(_, other)| other.intersects(*place) && !other.is_empty());
                assert_eq!(overlapped, None, "{spot:?} in {area}");
            }
        }
    }
}

#[test]
fn the_arrows_reach_every_spot() {
    for rules in both_games() {
        for area in sizes().step_by(3) {
            let plan = FeltPlan::new(area, &rules);
            let mut reached = vec![Spot::PASS];
            let mut next = 0;
            while let Some(&from) = reached.get(next) {
                next += 1;
                for direction in [Direction::Left, Direction::Right, Direction::Up, Direction::Down]
                {
                    let spot = plan.neighbour(from, direction, plan.column_of(from));
                    if !reached.contains(&spot) {
                        reached.push(spot);
                    }
                }
            }
            assert_eq!(reached.len(), plan.placements.len(), "{area}");
        }
    }
}

#[test]
fn the_arrows_follow_the_picture() {
    let mut session = start(Game::Table, "").with_bankroll("100");
    for (width, height) in [(80, 24), (120, 36), (200, 55)] {
        session.resize(width, height);
        let steps = [
            ("6→", "Place 8:"),
            ("↓", "Buy 8:"),
            ("↓", "Come:"),
            ("↓", "Field:"),
            ("↑↑", "Buy 8:"),
            ("l→", "Odds:"),
            ("f←", "Big 8:"),
        ];
        for (keys, explained) in steps {
            session.keys(keys).shows(explained);
        }
    }
}

#[test]
fn every_spot_is_explained_in_one_whole_line() {
    for changes in ["", "game=crapless"] {
        let mut session = start(Game::Table, "2-2").with_rules(changes).with_bankroll("1000");
        for _ in ["on the come-out", "with a point"] {
            for place in session.ui.drawn.plan.clone().unwrap().placements {
                session.mouse(
                    MouseEventKind::Down(MouseButton::Right),
                    place.area.as_position().into(),
                );
                assert_eq!(session.at_table().selected, place.spot);
                let line = session.screen().lines().nth(21).unwrap().to_owned();
                assert!(line.contains("dge ") && line.ends_with("%."), "{line}");
            }
            assert_eq!(session.bets(), "");
            session.keys("\r");
        }
    }
}

#[test]
fn every_bet_that_is_up_shows_its_amount() {
    for (changes, number) in [("", "10"), ("game=crapless", "12")] {
        let mut session = start(Game::Table, "2-2").with_rules(changes).with_bankroll("100000");
        session.keys(":pass 101; small 102; tall 103; all 104\r\r");
        let bets =
            ["odds", "come", "field", "big 6", "big 8", "hard 6", "hard 10", "two", "eleven"];
        let more = ["any 7", "any craps", "horn", "world", "c&e", "hop 1-4"];
        let numbered = ["place", "buy", "put", "come-odds"].map(|bet| format!("{bet} {number}"));
        let all = bets.into_iter().chain(more).chain(numbered.iter().map(String::as_str));
        for (bet, dollars) in all.zip(105..) {
            let dollars = if bet.starts_with("come-odds") { 77 } else { dollars };
            session.keys(&format!(":{bet} {dollars}\r"));
        }
        assert_eq!(session.table().bets().count(), 23);
        for (width, height) in [(80, 24), (90, 28), (100, 32), (120, 36), (160, 48), (200, 55)] {
            session.resize(width, height);
            let plan = session.ui.drawn.plan.clone().unwrap();
            for (bet, stake) in session.table().bets() {
                let area = plan.placement_of(Spot::of(bet)).unwrap().area;
                let text: String = area.positions().map(|at| session.buffer[at].symbol()).collect();
                assert!(text.contains(&stake.brief()[1..]), "{bet} in\n{}", session.screen());
            }
        }
    }
}

#[test]
fn without_colour_closed_off_won_and_lost_are_told_apart() {
    let mut session = start(Game::Table, "2-2 3-3").with_bankroll("100");
    session.look(Colours::None, false).shows("(C O M E)").keys("6 ").shows("$6 off");
    session.keys("\rf \r").shows("$6 ▲$7").shows("▼$5").lacks("(C O M E)");
}
