//! The `craps` command.

fn main() -> std::process::ExitCode {
    craps::run()
}
