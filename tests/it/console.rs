use std::io::Read;

use crate::pipes::Sandbox;

fn played(dice: &str, flags: &str, answers: &str) -> String {
    Sandbox::new().with_dice(dice).answer(&format!("console --dice dice {flags}"), answers)
}

#[test]
fn it_plays_until_the_first_loss() {
    let expected = "\
Hi there! Do you want to play some craps (Y/N)?
Please answer Y or N.
Hi there! Do you want to play some craps (Y/N)?
Do you want to see the rules (Y/N)?
The die came to 7 and you won.
Your point is 4.
The die came to 4 and you won.
Your point is 6.
The die came to 8.
The die came to 7 and you lost.
You won 2 consecutive times. That is very good. Thanks for playing craps.
";
    assert_eq!(played("3-4 2-2 1-3 3-3 4-4 1-6 5-6", "", "maybe\n Yes \r\nN"), expected);
}

#[test]
fn zero_and_one_win_read_properly() {
    assert!(played("1-1", "", "y\ny\n").contains(
        "You play until you lose a game.\n\nThe die came to 2 and you lost.\nYou won no games"
    ));
    assert!(played("5-6 6-6", "", "y\nn\n").contains("You won 1 time. Thanks"));
}

#[test]
fn no_or_the_end_of_input_ends_it() {
    for answers in ["", "no\n", "y\n"] {
        assert!(!played("3-4", "", answers).contains("The die"));
    }
}

#[test]
fn a_pause_waits_for_enter_after_each_throw() {
    assert!(
        played("3-3 4-4 1-6", "--pause", "y\nn\n\n")
            .ends_with("Your point is 6.\nThe die came to 8.\n")
    );
    assert!(
        played("3-3 4-4 1-6", "--pause", "y\nn\n\n\n\n").ends_with("Thanks for playing craps.\n")
    );
}

#[test]
fn many_games_give_their_share_beside_the_exact_one() {
    let summary = "You won 2 of 3 games: 66.67%. The exact chance is 49.29%.\n";
    assert_eq!(played("3-4 1-1 5-6", "--games 3 --quiet", ""), summary);
    assert_eq!(played("3-4 1-1 5-6", "--games 3", "").lines().count(), 4);
    assert!(played("3-4 1-1 5-6", "--games", "0\n3\nn\n").ends_with(&format!("(Y/N)?\n{summary}")));
}

#[test]
fn a_seed_works_on_either_side_of_the_command() {
    let sandbox = Sandbox::new();
    let games = ["--seed 9 console", "console --seed 9", "console --seed 8"];
    let [before, after, other] =
        games.map(|game| sandbox.answer(&format!("{game} --games 20"), ""));
    assert!(before == after && before != other);
}

#[test]
fn running_out_of_dice_is_an_error_after_the_transcript() {
    let output = Sandbox::new().with_dice("3-3").run("console --dice dice --games 1", "");
    assert_eq!(
        (output.status, &*output.out, &*output.err),
        (2, "Your point is 6.\n", "craps: the dice file has no more rolls\n")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for command in [
        "console --games 1000000000000",
        "simulate field --trace --rolls 1000000000000 --bankroll 1000000000000",
    ] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(command).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}
