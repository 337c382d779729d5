//! Completions, tried by pressing Tab in real shells.

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use crate::pipes::Sandbox;
use crate::pty::{Pty, in_folder};

/// Each row holds what is typed before Tab, and what the line must then show.
const COMPLETIONS: [(&str, &str); 8] = [
    ("craps sim", "craps simulate"),
    ("craps --rules t", "craps --rules tight"),
    ("craps --rules hou", "craps --rules house.toml"),
    ("craps simulate three-point-m", "craps simulate three-point-molly"),
    ("craps simulate pass --stop-w", "craps simulate pass --stop-win"),
    ("craps table --strategy min", "craps table --strategy mine.craps"),
    ("craps table --dice las", "craps table --dice last\\ night.csv"),
    ("craps completions z", "craps completions zsh"),
];

/// `setup` loads the completions, as the manual says to.
fn press_tab(shell: &str, flags: &[&str], setup: &str) {
    if Command::new(shell).arg("--version").output().is_err() {
        // The test harness would hide `eprintln!`.
        let note = format!("skipped: completions in {shell}, which is not installed\n");
        io::stderr().write_all(note.as_bytes()).unwrap();
        return;
    }
    let files = ["house.toml", "mine.craps", "last night.csv", "zebra"];
    let sandbox = files.iter().fold(Sandbox::new(), |sandbox, name| sandbox.with(name, ""));
    let programs = Path::new(env!("CARGO_BIN_EXE_craps")).parent().unwrap();
    let mut command = in_folder(shell, sandbox.path());
    command.args(flags);
    command.env("HOME", sandbox.path());
    command.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
    // A plainer terminal keeps fish from asking it questions.
    command.env("TERM", "vt100");

    let mut pty = Pty::spawn(command);
    pty.send(&format!("{setup}; echo lo''aded\r")).wait_for("loaded");
    for (typed, completed) in COMPLETIONS {
        // The mark can follow only a real completion, and not a shell's suggestion.
        pty.send(&format!("\x15{typed}\t@")).wait_for(&format!("{completed} @"));
    }
}

#[test]
fn tab_completes_in_bash() {
    press_tab("bash", &["--norc"], "eval \"$(craps completions bash)\"");
}

#[test]
fn tab_completes_in_zsh() {
    press_tab("zsh", &["-f"], "autoload compinit; compinit -u; source <(craps completions zsh)");
}

#[test]
fn tab_completes_in_fish() {
    press_tab("fish", &["--no-config"], "craps completions fish | source");
}
