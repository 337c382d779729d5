//! The course, the drills, the glossary and the coach, from the keys to the screen.

use proptest::prelude::*;

use super::*;
use crate::app::learn::{Activity, Drill, Learn, OpenLesson};
use crate::app::table::Spot;
use crate::app::{Destination, Page};
use crate::engine::{Bet, Money};
use crate::learn::drill::Solution;
use crate::learn::lesson::{COURSE, Task};
use crate::testing::seeded;

/// On the list, with nobody signed in, and no dice of the game's to roll.
fn learner(start: Start) -> Session {
    let mut session = start.open();
    let stored = session.ui.services.load_progress();
    session.ui.app.receive(stored);
    session.keys(ESC).keys("l");
    session
}

fn done(lessons: usize) -> String {
    format!("{lessons} of {} done", COURSE.len())
}

fn newcomer() -> Session {
    learner(start(Game::PassLine, ""))
}

impl Session {
    fn learn(&self) -> &Learn {
        let Some(Page::Learn(learn)) = &self.ui.app.page else { panic!("not learning") };
        learn
    }

    fn playing(&self) -> &OpenLesson {
        let Some(Activity::Lesson(playing)) = &self.learn().activity else { panic!("no lesson") };
        playing
    }

    fn drill(&self) -> &Drill {
        let Some(Activity::Drill(drill)) = &self.learn().activity else { panic!("no drill") };
        drill
    }

    /// All of a text, in order, however it is wrapped.
    #[track_caller]
    fn reads(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let mut rest = screen.as_str();
        for word in text.replace('*', "").split_whitespace() {
            rest = rest
                .split_once(word)
                .unwrap_or_else(|| panic!("{word:?} of {text:?} in\n{screen}"))
                .1;
        }
        self
    }

    /// Does what the row under the lesson says, after trying every wrong answer.
    fn follow_the_step(&mut self) {
        let step_index = self.playing().step_index;
        match self.playing().task() {
            Task::Read | Task::Roll(_) => _ = self.keys("\r"),
            Task::Make { call: Some(call), .. } => _ = self.shows(call).keys(&format!(":{call}\r")),
            Task::Make { .. } => {
                for _ in 0..20 {
                    if self.playing().step_index == step_index {
                        self.follow_the_hint();
                    }
                }
            }
            Task::Answer { answers, .. } => {
                for (answer, letter) in answers.iter().zip('a'..) {
                    if let Some(why_not) = &answer.why_not {
                        self.shows(&answer.text).keys(&letter.to_string()).shows(why_not);
                    }
                }
                let right = answers.iter().position(|answer| answer.why_not.is_none()).unwrap();
                self.shows(&answers[right].text).keys(&"abc"[right..=right]).shows("Right");
            }
        }
        assert_eq!(self.playing().step_index, step_index + 1, "{}", self.screen());
    }

    fn follow_the_hint(&mut self) {
        let dice_width = if self.at_table().seat.last_rolled().is_some() { 22 } else { 0 };
        let row: String = self.screen().lines().nth(21).unwrap().chars().skip(dice_width).collect();

        match row.split_whitespace().next().unwrap() {
            "Space" => self.keys(" "),
            "←↑↓→" => {
                let spot = Spot::of(self.playing().still_to_make()[0].0);
                let area = self.ui.plan().unwrap().placement_of(spot).unwrap().area;
                self.mouse(MouseEventKind::Down(MouseButton::Right), (area.x, area.y))
            }
            "Tab" => self.keys("\t"),
            key => self.keys(key.trim_start_matches("Shift+")),
        };
    }

    fn answer_rightly(&mut self) -> &mut Self {
        let question = self.drill().round.turn().unwrap().question.clone();
        self.reads(&question.text).wait(3000);
        match question.solution {
            Solution::Amount(amount) => self.keys(&format!("{}\r", amount.brief())),
            Solution::Choice { choices, right } => {
                self.shows(&choices[choices.len() - 1]).keys(&"abcd"[right..=right])
            }
        };
        self.shows("Right, in 3.0 s").reads(&question.working).keys("\r")
    }
}

#[test]
fn the_whole_course_can_be_played_at_80x24_by_doing_what_the_screen_says() {
    let mut session = newcomer();
    session.shows(&done(0)).keys("\r");
    for chapter in COURSE.iter() {
        for step in &chapter.lesson().steps {
            session.shows(chapter.title()).reads(&step.text).follow_the_step();
        }
        session.reads(chapter.gist()).keys("\r");
    }
    session.shows(&done(COURSE.len())).shows("▶ d  A mixed round");
}

#[test]
fn a_wrong_move_is_explained_and_taken_back() {
    let mut session = newcomer();
    session.keys("2f ").reads("That was Field, another bet.").reads("This step wants $5 on Pass.");
    session
        .keys("l] ")
        .reads("That made it $25 on Pass.")
        .keys(":rebuy 50\r")
        .reads("a move for a real game");
    session.keys("\r").shows("The dice can wait");
    assert_eq!((session.bets(), session.table().cash()), (String::new(), Money::dollars(200)));
    session.keys("[ ").shows("2/12").keys("u").shows("1/12");
    assert_eq!(session.bets(), "");
}

#[test]
fn progress_is_kept_apart_from_the_players_and_a_lesson_resumes() {
    let home = tempfile::tempdir().unwrap();
    let stored = || Start { store: Some(Store::under(home.path())), ..start(Game::PassLine, "") };
    learner(stored()).keys("1\r\rb\rcb\r\r \r").keys(ESC).keys("v");
    let mut session = learner(stored());
    session.shows(&done(1)).shows("begun").shows("off").keys("\r").reads("$5 for your $5");
    let files: Vec<_> =
        std::fs::read_dir(home.path()).unwrap().map(|file| file.unwrap().file_name()).collect();
    assert_eq!(files, ["learning.json"]);
}

#[test]
fn a_lesson_leaves_the_real_game_and_its_dice_alone() {
    let mut session = start(Game::Table, "2-2").with_bankroll("100");
    let player = session.keys(" ").player().clone();
    session.keys(ESC).keys("l2 \r").shows("play money").keys(ESC).keys(ESC);
    assert_eq!(session.player(), &player);
    session.keys("\r").shows("the point is 4");
}

#[test]
fn a_round_of_drills_is_marked_timed_and_scored() {
    let mut session = learner(start(Game::Table, "").with_rules("minimum=15 rounding=dollar"));
    session.keys("d↓").keys(ESC).keys("↓\r").keys("lots\r").shows("0/10");
    let missed = session.drill().round.turn().unwrap().question.clone();
    session.keys("1\r").shows("You said: $1").reads(&missed.working).keys("\r");
    session.answer_rightly().answer_rightly().shows("(once more)").reads(&missed.text);
    while session.drill().round.turn().is_some() {
        session.answer_rightly();
    }
    session.shows("Passed: 9 of 10").shows("90% of 10 ·  2.7 s").keys(ESC).keys("d");
    while session.drill().round.turn().is_some() {
        session.answer_rightly();
    }
    session.shows("Passed: 10 of 10").reads_in_ascii();
}

#[test]
fn the_glossary_is_one_key_from_the_selected_bet() {
    let mut session = start(Game::Table, "").with_bankroll("100");
    session.keys("6g").shows("▶ Place bet").shows("7:6").reads_in_ascii();
    session.keys("vig").shows("▶ Commission").paste("zzz").shows("Nothing found").keys(ESC);
    assert_eq!(session.at_table().selected, Spot::Bet("place 6".parse::<Bet>().unwrap()));
    session.keys(ESC).keys("l2g").shows("▶ Pass line").keys(ESC).shows("1/12");
}

#[test]
fn the_coach_has_one_line_never_blocks_and_can_be_turned_off() {
    let mut session = start(Game::Table, "2-2 3-4").with_bankroll("1000");
    session.keys(" ").shows("Cost $2.09 an hour").lacks("Coach");
    session
        .keys(":big 6 6\r")
        .shows("Coach: $6 on Place 6 wins on the same rolls")
        .reads_in_ascii();
    session.keys("\r").lacks("Coach").keys("l\t").shows("Coach: $6 on Place 6");
    session.keys("v").shows("coach is off").keys(" ").lacks("Coach:");
    assert_eq!(session.bets(), "pass $5, big 6 $11");
    session
        .keys("\r")
        .keys(CTRL_R)
        .reads("cost $1.29; bad luck took another $14.71. Best saving: $");
}

#[test]
fn the_simple_game_has_no_coach() {
    let mut session = start(Game::PassLine, "3-4").with_bankroll("100");
    session.keys("90\r").lacks("Coach").keys(CTRL_R).lacks("This sitting");
}

#[test]
fn learn_pictures() {
    let mut session = newcomer();
    session.reads_in_ascii().keys("1\r\ra").reads_in_ascii().keys(ESC);
    session.keys("4\r6").snapshot("learn_move").keys(ESC).keys("d").reads_in_ascii();
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_keys_in_learn_never_touch_the_player(
        first in "[1-8dgc]",
        rules in proptest::sample::select(vec!["", "game=crapless", "maximum=5", "minimum=1000000"]),
        turns in prop::collection::vec(("[\r\r\r  abcdghlmopuxL1-9:←→↑↓\t\u{1b}\\]]{1,12}", 80..210_u16, 24..60_u16), 1..12),
    ) {
        let mut session = start(Game::Table, "").with_rules(rules).animated().with_bankroll("500");
        let player = session.player().clone();
        session.keys(ESC).keys("l").keys(&first);
        for (keys, width, height) in turns {
            for key in keys.chars() {
                if session.ui.app.location() == Destination::Learn {
                    session.keys(&key.to_string());
                }
            }
            session.wait(600).resize(width, height);
            prop_assert_eq!(session.player(), &player);
        }
    }
}

#[test]
fn a_miss_comes_back_only_once() {
    let mut session = newcomer();
    session.keys("d").keys(ESC).keys("↓\r");
    let mut asked = 0;
    while !session.drill().is_over() {
        session.keys("0.01\r\r");
        asked += 1;
    }
    assert_eq!(asked, 20);
    session.shows("Not yet: 0 of 10");
}

#[test]
fn the_list_leads_on_to_the_table() {
    let mut session = newcomer();
    assert_eq!(session.keys("t").ui.app.location(), Destination::Table);
}

#[test]
fn the_wheel_moves_through_the_glossary() {
    let mut session = newcomer();
    session
        .keys("g")
        .shows("▶ 3-4-5x")
        .mouse(MouseEventKind::ScrollDown, (5, 5))
        .shows("▶ Ace-deuce");
}
