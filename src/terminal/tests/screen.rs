use std::io::Read;

use portable_pty::{CommandBuilder, PtySize};

use crate::terminal::{Abilities, FullScreen};

/// Runs itself again on a pty, where it takes the terminal and panics.
#[test]
fn a_panic_gives_the_terminal_back_before_its_message() {
    const INSIDE: &str = "CRAPS_TEST_ON_PTY";
    if std::env::var_os(INSIDE).is_some() {
        let _screen = FullScreen::enter(Abilities::of_standard_output()).unwrap();
        panic!("on purpose");
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
    command.env(INSIDE, "1");
    let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut output = String::new();
    pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    assert!(!child.wait().unwrap().success());
    let paste_off = "\x1b[?2004l";
    let main_screen = "\x1b[?1049l";
    let order = [paste_off, main_screen, "on purpose\r\n"].map(|text| output.find(text).unwrap());
    assert!(order.is_sorted(), "{output:?}");
}
