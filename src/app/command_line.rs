//! The table's command line, with history and completion.

use super::{App, Field, Overlay, Spot};
use crate::engine::{Bet, Order, Table, Target};
use crate::files::plain_text;
use crate::notation::{self, Cursor};
use crate::words::capitalised;

const MOST_WIDTH: usize = 400;

pub(crate) struct CommandLine {
    pub(crate) field: Field,
    history: Vec<String>,
    /// The entry on show; one past the end while typing a new line.
    recalled: usize,
}

impl Default for CommandLine {
    fn default() -> Self {
        Self { field: Field::new(MOST_WIDTH), history: Vec::new(), recalled: 0 }
    }
}

impl CommandLine {
    /// The words that the last word typed could become.
    pub(crate) fn completions(&self) -> Vec<&'static str> {
        let (before, stem) = self.split();
        let verbs = notation::VERBS
            .into_iter()
            .filter(|_| before.rsplit(';').next().is_none_or(|it| it.trim().is_empty()));
        let stem = stem.to_lowercase();
        notation::bet_words()
            .into_iter()
            .chain(verbs)
            .filter(|word| !stem.is_empty() && word.starts_with(&stem))
            .collect()
    }

    /// Extends the last word as far as its completions agree, or else to the first of them.
    pub(super) fn complete(&mut self) {
        let (completions, (before, stem)) = (self.completions(), self.split());
        let Some(first) = completions.first() else {
            return;
        };
        let shared = (0..=first.len())
            .rev()
            .map(|end| &first[..end])
            .find(|it| completions.iter().all(|word| word.starts_with(it)));
        let line = match shared {
            Some(shared) if completions.len() > 1 && shared.len() > stem.len() => {
                format!("{before}{shared}")
            }
            _ => format!("{before}{first} "),
        };
        self.field.set(&line);
    }

    pub(super) fn recall(&mut self, step: isize) {
        let wanted = self.recalled.saturating_add_signed(step).min(self.history.len());
        if std::mem::replace(&mut self.recalled, wanted) != wanted {
            self.field.set(self.history.get(wanted).map_or("", String::as_str));
        }
    }

    fn split(&self) -> (&str, &str) {
        let text = self.field.text();
        text.split_at(text.rfind([' ', ';']).map_or(0, |at| at + 1))
    }
}

impl App {
    pub(super) fn open_command_line(&mut self, start: &str) {
        self.command_line.field.set(start);
        self.command_line.recalled = self.command_line.history.len();
        self.open(Overlay::CommandLine);
    }

    /// Opens the command line with the selected bet typed in.
    pub(super) fn type_amount(&mut self) {
        let (spot, bet) = (self.felt.selected, self.felt.selected.takes_chips_on());
        self.open_command_line(&if spot == Spot::Hops {
            format!("{} ", bet.word())
        } else {
            format!("{bet} ")
        });
    }

    /// Runs all of the line's commands, or none.
    pub(super) fn run_command(&mut self) {
        self.overlay = None;
        let CommandLine { field, history, .. } = &mut self.command_line;
        let line = field.text().trim().to_owned();
        if !line.is_empty() && history.last() != Some(&line) {
            history.push(line.clone());
        }
        let commands = match commands_in(&plain_text(&line)) {
            Ok(commands) => commands,
            Err(cause) => return self.refuse(None, cause),
        };
        let mut part = 0;
        let run = |table: &mut Table| {
            commands.iter().try_for_each(|&(bets, order)| {
                part += 1;
                table.order(bets, order)
            })
        };
        if !self.change_table(run) {
            if let Some(message) = &mut self.message {
                message.text += &refusal_note(&commands, part);
            }
            return;
        }
        for (bets, order) in commands {
            if let Target::One(bet) = bets {
                self.felt.select(Spot::of(bet));
                let hint =
                    self.player().and_then(|player| super::advice::uneven_hint(&player.table, bet));
                if let (Order::Add(_) | Order::Reduce(_), Some(hint)) = (order, hint) {
                    self.mention(hint);
                }
            }
        }
    }
}

/// What a refusal leaves unsaid about the line, where `part` counts from 1.
fn refusal_note(commands: &[(Target, Order)], part: usize) -> String {
    match commands {
        [(Target::One(Bet::All), Order::Down)] => "; for all bets, say `everything`".to_owned(),
        [_] => String::new(),
        _ => format!(" (part {part}; nothing changed)"),
    }
}

fn commands_in(line: &str) -> Result<Vec<(Target, Order)>, String> {
    let read = |text| {
        if Cursor::new(text).eat("roll") {
            Err("At the table the dice decide: press Enter to roll".to_owned())
        } else if Cursor::new(text).eat_any(&["bankroll", "rules", "rule"]) {
            Err("That is for hand files: here, sign in with a bankroll and start with --rules"
                .to_owned())
        } else if Cursor::new(text).eat_any(&["help", "quit", "exit", "q"]) {
            Err("The command line is for bets. The bar below has the keys for help and exit"
                .to_owned())
        } else {
            match notation::command(text).map_err(|fault| capitalised(&fault.message))? {
                crate::engine::Command::Order(bets, order) => Ok((bets, order)),
                _ => Err("That call is for hand files".to_owned()),
            }
        }
    };
    let commands = line.split('#').next().unwrap_or(line).split(';');
    commands.filter(|text| !text.trim().is_empty()).map(read).collect()
}
