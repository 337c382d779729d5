//! The course, the drills, the glossary and the coach, from the keys to the screen.

use proptest::prelude::*;

use super::*;
use crate::app::learn::{Activity, Drill, Learn, OpenLesson};
use crate::app::table::Spot;
use crate::app::{Destination, Page};
use crate::engine::{Bet, Money};
use crate::learn::course::COURSE;
use crate::learn::glossary::{self, TERMS};
use crate::learn::lesson::{Picture, Step, Task};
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
            Task::Read => _ = self.keys("\r"),
            Task::Make { call: Some(call), .. } => _ = self.shows(call).keys(&format!(":{call}\r")),
            Task::Make { .. } => {
                for _ in 0..20 {
                    if self.playing().step_index == step_index {
                        self.follow_the_hint();
                    }
                }
            }
            Task::Answer(answers) => {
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
        let question = self.drill().round.question().unwrap().clone();
        self.reads(&question.text).lacks("✓ Right").wait(3000);
        match question.choices.iter().position(|choice| *choice == question.answer) {
            None => self.keys(&format!("{}\r", question.answer)),
            Some(right) => {
                self.shows(question.choices.last().unwrap()).keys(&"abcd"[right..=right])
            }
        };
        let working: Vec<_> = question.working.split(' ').take(5).collect();
        self.shows("Right, in 3.0 s").reads(&question.working).keys("\r").lacks(&working.join(" "))
    }
}

#[test]
fn the_whole_course_can_be_played_at_80x24_by_doing_what_the_screen_says() {
    let mut session = newcomer();
    session.shows(&done(0)).keys("\r");
    for lesson in COURSE.iter() {
        for step in lesson.steps() {
            session.shows(&lesson.title).reads(&step.text).follow_the_step();
        }
        session.reads(&lesson.gist).keys("\r");
    }
    assert_eq!(session.ui.app.location(), Destination::Plan);
    session.keys(ESC).keys(ESC).keys("l").shows(&done(COURSE.len())).shows("▶ d  A mixed round");
}

/// The glossary has these names too, but the course uses them as anyone would.
const EVERYDAY_WORDS: &str = "all, an hour, cash, come, cost, down, each, every number, everything, \
    fair, game, hand, lay, on, on table, one roll, pays, play money, profit, put, same bet, small, \
    three, to win, twelve, two";

/// Gives what a step shows apart from the felt, whose print is the casino's own.
fn words_of(step: &Step, session: &mut Session) -> String {
    let screen =
        session.screen().replace(&session.playing().lesson().title, "").replace("CRAPS", "");
    let mut rows: Vec<_> = screen.lines().collect();
    let rail = rows.iter().position(|row| row.contains("$100    $500")).unwrap();
    rows.drain(1..rail);
    // The screen breaks the text's lines, and perhaps a term with them.
    rows.push(&step.text);
    if let Task::Answer(answers) = &step.task {
        rows.extend(answers.iter().filter_map(|answer| answer.why_not.as_deref()));
    }
    if let Some(Picture::Notes(notes)) = &step.picture {
        rows.extend(notes.iter().flatten().map(String::as_str));
    }
    rows.join(" ")
}

#[test]
fn the_course_explains_each_word_of_the_glossary_before_it_uses_it() {
    let mut session = newcomer();
    session.keys("\r");
    let mut unexplained: Vec<_> = TERMS.iter().collect();
    let mut too_early = Vec::new();
    for lesson in COURSE.iter() {
        for (step, number) in lesson.steps().iter().zip(1..) {
            let explained: Vec<_> = step.terms().filter_map(glossary::named).collect();
            unexplained.retain(|term| explained.iter().all(|other| other.name != term.name));
            let words = format!(" {} ", glossary::key(&words_of(step, &mut session)));
            for name in unexplained.iter().flat_map(|term| term.names()) {
                let is_used =
                    words.contains(&format!(" {name} ")) || words.contains(&format!(" {name}s "));
                if is_used && !EVERYDAY_WORDS.split(", ").any(|word| word == name) {
                    too_early.push(format!("{name} in {} {number}", lesson.name));
                }
            }
            session.follow_the_step();
        }
        session.keys("\r");
    }
    assert_eq!(too_early, [""; 0]);
}

#[test]
fn a_call_for_the_wrong_amount_is_explained_and_never_blocks_the_right_one() {
    let mut session = newcomer();
    session.keys("8");
    for _ in 0..5 {
        session.follow_the_step();
    }
    let bets = session.bets();
    session.keys(":6 and 8 15 each\r").reads("$15 on Place 6, which is not in units of $6.");
    assert_eq!(session.bets(), bets);
    session.keys(":place 6 18\r:6 and 8 18 each\r").reads("That made it $36 on Place 6.");
    session.keys(":6 and 8 18 each\r").shows("7/12");
}

#[test]
fn a_digit_for_an_answer_is_told_to_use_a_letter() {
    let mut session = newcomer();
    session.keys("1\r\r2").shows("by the letter").keys(ESC).keys("↑↑↑↑↑\r1").shows("by the letter");
    assert_eq!(session.drill().guess, None);
}

#[test]
fn progress_that_cannot_be_saved_is_said_during_the_lesson() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut session =
        learner(Start { store: Some(Store::under(file.path())), ..start(Game::PassLine, "") });
    session.keys("1\r").shows("Progress is not being saved");
    session.keys("\r").shows("Progress is not being saved");
}

#[test]
fn the_table_urges_only_the_odds_that_the_money_carries() {
    let mut session = start(Game::Table, "2-4").with_rules("minimum=15").with_bankroll("300");
    session.keys(" \r").shows("Your money carries no odds");
    session.keys("o").shows("Coach: odds cost nothing on average, but swing more: $300 carries no");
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
    let missed = session.drill().round.question().unwrap().clone();
    session.keys("1\r").shows("You said: $1").reads(&missed.working).keys("\r");
    session.answer_rightly().answer_rightly().shows("(once more)").reads(&missed.text);
    while session.drill().round.question().is_some() {
        session.answer_rightly();
    }
    session.shows("Passed: 9 of 10").shows("90% of 10 ·  2.7 s").keys(ESC).keys("d");
    while session.drill().round.question().is_some() {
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
    session.keys("90\r").shows("You won $90.00").lacks("Coach");
    session.keys(CTRL_R).shows("Record").lacks("This sitting");
    let mut session = start(Game::Table, "3-4").with_bankroll("100");
    session.keys(":pass 90\r").shows("Coach").keys("\r").keys(CTRL_R).shows("This sitting");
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
