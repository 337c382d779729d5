//! What a terminal can do to a program, and what the program must leave behind.

use std::io::Read;
use std::num::NonZero;
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::PtySize;

use crate::pipes::Sandbox;
use crate::pty::{Pty, READY, craps, shell, signal};

const SIGN_IN: &str = "\rAnn\r100\r";

#[track_caller]
fn assert_restored(pty: &mut Pty) {
    pty.wait_until("a restored terminal", |screen| {
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(screen.alternate_screen()
            || screen.hide_cursor()
            || screen.bracketed_paste()
            || has_mouse)
    });
    wait_until("line editing", || {
        format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON")
    });
}

#[track_caller]
fn wait_until(wanted: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(30), "no {wanted}");
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn a_game_with_the_tumble_and_a_click_on_exit() {
    let sandbox = Sandbox::new().with_dice("2-2 5-6 1-3");
    let mut pty = Pty::open(sandbox.path(), "--dice dice");
    pty.send(SIGN_IN).send("10\r").wait_for("the point is 4").send("\r").wait_for("5+6 = 11");
    pty.send("\r").wait_for("You won $10.00").wait_for("$110.00").send("\x1b[<0;41;20M");
    assert_restored(&mut pty);
    assert!(pty.child.wait().unwrap().success());
}

#[test]
fn the_tumble_never_draws_from_the_games_dice() {
    let sandbox = Sandbox::new();
    for flags in ["", "--no-animation"] {
        let mut pty = Pty::open(sandbox.path(), &format!("table --no-save --seed 1 {flags}"));
        pty.send(SIGN_IN).send("\r").wait_for("5+5 = 10").send("\r").wait_for("1+5 =  6");
    }
    assert_eq!(std::fs::read_dir(sandbox.path()).unwrap().count(), 0);
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    for (name, status) in [("", 0), ("TERM", 143), ("INT", 130), ("HUP", 129)] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::open(sandbox.path(), "");
        match name {
            "" => drop(pty.send("\x03")),
            name => signal(pty.child.process_id().unwrap(), name),
        }
        assert_restored(&mut pty);
        assert_eq!(pty.child.wait().unwrap().exit_code(), status, "{name}");
    }
}

#[test]
fn a_closed_terminal_ends_the_game_even_without_a_signal() {
    for has_signal in [true, false] {
        let sandbox = Sandbox::new();
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = craps(sandbox.path(), "");
        command.set_controlling_tty(has_signal);
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
        drop(pair);
        wait_until("exit", || child.try_wait().unwrap().is_some());
        assert_eq!(child.wait().unwrap().exit_code(), 129);
    }
}

#[test]
fn ctrl_z_returns_to_the_shell_even_under_a_wrapper_and_repaints_after() {
    for game in ["\"$0\"", "sh -c '\"$0\"; true' \"$0\""] {
        let sandbox = Sandbox::new();
        let script = format!("set -m; {game}; for n in 1 2; do echo prompt $n; read _; fg; done");
        let mut pty = Pty::spawn(shell(sandbox.path(), &script));
        pty.wait_for(READY).send(SIGN_IN).wait_for("$100.00");
        for prompt in ["prompt 1", "prompt 2"] {
            pty.send("\x1a").wait_for(prompt);
            assert_restored(&mut pty);
            // Until the game's threads have had a turn to stop in, one could still take the key.
            thread::sleep(Duration::from_millis(200));
            pty.send("\r").wait_until("the game", vt100::Screen::alternate_screen);
            pty.wait_for("$100.00");
        }
        pty.send("1\r").wait_for("The minimum bet").send("\x03");
        assert_restored(&mut pty);
    }
}

#[test]
fn ctrl_z_is_ignored_where_no_shell_could_resume_the_game() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::open(sandbox.path(), "");
    pty.send("\x1a").send(SIGN_IN).wait_for("$100.00");
}

#[test]
fn without_a_capable_terminal_it_points_to_the_console() {
    let sandbox = Sandbox::new();
    sandbox.refuses("", "craps console");
    let mut command = craps(sandbox.path(), "table");
    command.env("TERM", "dumb");
    let mut pty = Pty::spawn(command);
    assert_eq!(pty.wait_for("craps console").child.wait().unwrap().exit_code(), 2);
}

#[test]
fn no_color_keeps_the_focus_visible() {
    let sandbox = Sandbox::new();
    let mut command = craps(sandbox.path(), "");
    command.env("NO_COLOR", "1");
    let mut pty = Pty::spawn(command);
    let screen = pty.wait_for("Ctrl+C exit").emulator.screen();
    let mut rows = (0..).zip(screen.rows(0, 80));
    let (row, text) =
        rows.find(|(_, text)| text.contains("Name ") && text.contains("New Player")).unwrap();
    let column = text.split("New Player").next().unwrap().chars().count();
    let focus = screen.cell(row, column as u16).unwrap();
    assert_eq!(
        (focus.contents(), focus.inverse(), focus.fgcolor()),
        ("N", true, vt100::Color::Default)
    );
}

#[test]
fn a_paste_is_text_and_a_long_burst_of_keys_all_arrives() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::open(sandbox.path(), "");
    pty.send("\r\x1b[200~Ann\r100\r\x1b[201~").wait_for("Ann 100");
    pty.send(&("x\x7f".repeat(1500) + "!")).wait_for("Ann 100!");
}

#[test]
fn resizing_keeps_the_game() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::open(sandbox.path(), "");
    // Neither a sequence that means nothing nor half of one may hold a resize up.
    pty.send(SIGN_IN).wait_for("Balance   $100.00").send("\x1b[E\x1b[1;");
    for (rows, cols, shown) in [(10, 40, "too small"), (145, 467, "Balance   $100.00")] {
        pty.emulator
            .screen_mut()
            .set_size(NonZero::new(rows).unwrap(), NonZero::new(cols).unwrap());
        pty.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        pty.wait_for(shown);
    }
}

#[test]
fn alt_b_and_alt_f_move_by_words_in_a_field() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::open(sandbox.path(), "");
    pty.send("\rAnn Lee Jr\x1bb\x1bb\x1bfX").wait_for("Ann Lee XJr");
}

#[test]
fn at_the_table_only_keys_act_as_keys() {
    let sandbox = Sandbox::new().with_dice("2-2");
    let mut pty = Pty::open(sandbox.path(), "table --dice dice --no-animation");
    pty.send(SIGN_IN).wait_for("Cash $100.00").send(":pass 10\r\r").wait_for("2+2");
    // F1, split by a slow link. Its `O` would take full odds.
    pty.send("\x1b");
    thread::sleep(Duration::from_millis(20));
    pty.send("OP").wait_for("Esc back");
    let is_at_felt = |screen: &vt100::Screen| screen.contents().contains("Enter roll");
    pty.send("\x1b").wait_until("the felt", is_at_felt);
    pty.send(":field 5\r").wait_for("On table $15.00");
    pty.send("odds to follow\rroll\r").wait_for("odds to follow");
    pty.send("\x1b").wait_until("the felt", is_at_felt);
    // Alt+Enter, Alt+x and Alt+q would roll, take a bet down and exit.
    pty.send(":field\x1b\r\x1bx\x1bq 7\r").wait_for("Cash $78.00");
}

#[test]
fn a_frame_is_one_synchronized_update_and_the_probe_loses_no_key() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::open(sandbox.path(), "");
    let transcript = String::from_utf8_lossy(&pty.transcript).into_owned();
    let order = ["\x1b[6n", "\x1b[?2026h", "Ctrl+C"].map(|text| transcript.find(text).unwrap());
    assert!(order.is_sorted(), "{transcript:?}");
    pty.send("\rAn\x1b[2;3Rna").wait_for("Anna");
}

#[test]
fn idle_writes_no_bytes() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::open(sandbox.path(), "");
    // Moving the mouse changes nothing either.
    pty.send("\x1b[<35;5;5M");
    assert_eq!(pty.output.recv_timeout(Duration::from_millis(700)).ok(), None);
}

#[test]
fn a_long_simulation_shows_progress_and_reports_on_ctrl_c() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(craps(
        sandbox.path(),
        "simulate pass --trials 1000000000000 --threads 1 --rolls 1 --format csv",
    ));
    pty.wait_for("Ctrl+C reports").send("\x03").wait_for("interrupted after").wait_for("mean_net");
    assert_eq!(pty.child.wait().unwrap().exit_code(), 130);
}

#[test]
fn ctrl_c_stops_a_shells_loop_of_simulations() {
    let sandbox = Sandbox::new();
    let run = "\"$0\" simulate pass --trials 1000000000000 --threads 1 --rolls 1 --format csv";
    let mut bash = shell(sandbox.path(), &format!("for n in 1 2; do {run}; done"));
    // Unlike some shells, bash goes on unless the command itself died of the signal.
    bash.get_argv_mut()[0] = "bash".into();
    let mut pty = Pty::spawn(bash);
    pty.wait_for("Ctrl+C reports").send("\x03").wait_for("mean_net");
    wait_until("the shell's exit", || pty.child.try_wait().unwrap().is_some());
}

#[test]
fn a_terminal_with_no_size_is_drawn_at_80_by_24() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(shell(sandbox.path(), "stty rows 0 cols 0; \"$0\""));
    pty.wait_for(READY).send(SIGN_IN).wait_for("$100.00");
}

#[test]
fn a_plain_terminal_gets_only_ascii_and_its_own_sixteen_colours() {
    let sandbox = Sandbox::new();
    let mut command = craps(sandbox.path(), "table --ascii");
    command.env("TERM", "xterm-color");
    let mut pty = Pty::spawn(command);
    let written = String::from_utf8(pty.wait_for(READY).transcript.clone()).unwrap();
    assert!(written.is_ascii() && !written.contains("8;5;") && written.contains(";44m"));
}

#[test]
fn a_game_that_was_stopped_from_outside_takes_the_terminal_back() {
    let sandbox = Sandbox::new();
    let script = "set -m; sh -c 'echo $$ > pid; exec \"$0\"' \"$0\"; stty sane; printf '\\033[2J'; \
                  echo prompt; read _; fg";
    let mut pty = Pty::spawn(shell(sandbox.path(), script));
    pty.wait_for(READY);
    let game = std::fs::read_to_string(sandbox.path().join("pid")).unwrap();
    signal(game.trim().parse().unwrap(), "STOP");
    pty.wait_for("prompt").send("\r").wait_for(READY).send(SIGN_IN).wait_for("$100.00");
}
