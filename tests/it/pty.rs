//! The binary on a pseudo-terminal, with an emulator to read its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

/// Every full-screen game shows this once it takes keys.
pub const READY: &str = "Ctrl+C exit";

const FRAME_START: &str = "\x1b[?2026h";
const FRAME_END: &str = "\x1b[?2026l";

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub emulator: vt100::Parser,
    pub output: Receiver<Vec<u8>>,
    /// All that the emulator has been given.
    pub transcript: Vec<u8>,
    keyboard: Box<dyn Write + Send>,
}

/// The binary, to be run in a folder that also holds its saves.
pub fn craps(folder: &Path, arguments: &str) -> CommandBuilder {
    let mut command = in_folder(env!("CARGO_BIN_EXE_craps"), folder);
    command.args(arguments.split_whitespace());
    command
}

/// A shell script, in which `$0` is the binary.
pub fn shell(folder: &Path, script: &str) -> CommandBuilder {
    let mut command = in_folder("sh", folder);
    command.args(["-c", script, env!("CARGO_BIN_EXE_craps")]);
    command
}

pub fn in_folder(program: &str, folder: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.cwd(folder);
    command.env("CRAPS_HOME", folder);
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command.env_remove("NO_COLOR");
    command.env_remove("COLORTERM");
    command
}

impl Pty {
    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let keyboard = pair.master.take_writer().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        Self {
            child,
            master: pair.master,
            emulator: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            output,
            transcript: Vec::new(),
            keyboard,
        }
    }

    /// Starts the full-screen game, and waits until it takes keys.
    pub fn open(folder: &Path, arguments: &str) -> Self {
        let mut pty = Self::spawn(craps(folder, arguments));
        pty.wait_for(READY);
        pty
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_until(
        &mut self,
        wanted: &str,
        is_ready: impl Fn(&vt100::Screen) -> bool,
    ) -> &mut Self {
        while self.is_in_mid_frame() || !is_ready(self.emulator.screen()) {
            match self.output.recv_timeout(TIMEOUT) {
                Ok(bytes) => {
                    self.emulator.process(&bytes);
                    self.transcript.extend(bytes);
                }
                Err(_) => panic!("no {wanted:?} in\n{}", self.emulator.screen().contents()),
            }
        }
        self
    }

    fn is_in_mid_frame(&self) -> bool {
        let last = |mark: &str| {
            self.transcript.windows(mark.len()).rposition(|bytes| bytes == mark.as_bytes())
        };
        last(FRAME_START) > last(FRAME_END)
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            // Straight to SIGKILL, where `kill` would send SIGHUP and wait.
            signal(self.child.process_id().unwrap(), "KILL");
            self.child.wait().ok();
        }
    }
}

pub fn signal(process: u32, name: &str) {
    let command = format!("kill -{name} {process}");
    std::process::Command::new("sh").args(["-c", &command]).status().unwrap();
}
