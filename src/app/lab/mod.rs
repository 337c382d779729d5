//! The Lab screen, and the page that picks a strategy for the table.
//!
//! `catalog` holds the text of every strategy, and `comparison` runs up to four of them. `screen`
//! takes the player's actions, and hands each to the list, the editor, a prompt or a watched trial.

pub(super) mod action;

mod catalog;
mod comparison;
mod editor;
mod list;
mod prompt;
mod screen;
mod setting;
mod watch;

pub(crate) use action::{
    Button, EditorAction, LabAction, LabEffect, LabReply, ListAction, Luck, WatchAction,
};
pub(crate) use catalog::{Origin, StrategyText};
pub(crate) use comparison::{Column, Comparison, Work};
pub(crate) use editor::Editor;
pub(crate) use list::{StrategyList, StrategyPicker};
pub(crate) use prompt::{LabPrompt, Question};
pub(crate) use screen::{Chart, Lab, LabView};
pub(crate) use setting::{Setting, checked as checked_for_lab};
pub(crate) use watch::Watching;
