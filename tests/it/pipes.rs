//! Runs the binary in a folder of its own, which also holds its saves.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

pub struct Output {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Adds the file `dice`, from rolls written as `3-4 2-2`.
    pub fn with_dice(self, rolls: &str) -> Self {
        self.with("dice", rolls.replace(' ', "\n"))
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_craps"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path())
            .env("CRAPS_HOME", self.path())
            .env("LC_ALL", "C.UTF-8");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Output {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.to_owned();
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn answer(&self, arguments: &str, input: &str) -> String {
        let output = self.run(arguments, input);
        assert_eq!((output.status, &*output.err), (0, ""), "{arguments}");
        output.out
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.answer(&format!("{arguments} --format json"), "")).unwrap()
    }

    /// Checks that a command fails in one line that names its cause, and prints nothing else.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, cause: &str) {
        let Output { status, out, err } = self.run(arguments, "");
        assert_eq!((status, &*out, err.lines().count()), (2, "", 1), "{arguments}: {err}");
        assert!(
            err.contains(cause) && !err.trim_end().contains(char::is_control),
            "{arguments}: {err}"
        );
    }
}

/// A file of this project.
pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
