//! The full-screen front end: the terminal loop, keys and clicks, drawing and motion.
//!
//! It reads the state of `app` and changes it only through actions. It may import every layer but
//! `cli`.

// The top of the front end imports the screens.
mod frame;
mod header;
mod input;
mod mouse;
mod services;
mod ui;

// Each screen implements `View`, or is an overlay, or is a part that both games draw.
mod change_table;
mod form;
mod help;
mod lab;
mod learn;
mod menu;
mod pass_line;
mod plan;
mod record;
mod review;
mod sign_in;
mod table;

// The screens share these, which import no screen.
mod area;
mod fit;
mod keys;
mod motion;
mod surface;
mod theme;
mod view;
mod widgets;

#[cfg(test)]
mod tests;

pub(crate) use services::Services;
pub(crate) use ui::Ui;

use std::time::Instant;

use anyhow::Result;

use crate::terminal::{Burst, FullScreen, Incoming};

/// Plays until Exit, a signal or a closed terminal. With nothing moving, it sleeps.
pub(crate) fn run(ui: &mut Ui) -> Result<()> {
    let (mut screen, events) = FullScreen::enter(ui.theme.abilities)?;
    let mut is_stale = true;
    while !ui.app.is_exiting {
        if is_stale {
            show(ui, &mut screen)?;
        }
        is_stale = true;
        match events.wait(ui.time_to_next_frame(Instant::now())) {
            Some(Incoming::Input(burst)) => is_stale = take_input(ui, burst, &mut screen)?,
            Some(Incoming::Resize) => screen.repaint()?,
            Some(Incoming::WideGlyphs) => {
                ui.use_ascii();
                screen.repaint()?;
            }
            Some(Incoming::Suspend) => {
                ui.stop_rolling(Instant::now());
                screen.suspend()?;
            }
            Some(Incoming::Resume) => screen.resume()?,
            Some(Incoming::FalseEscape) => ui.take_back_escape(),
            Some(Incoming::End(signalled)) => return Err(signalled.into()),
            None => {}
        }
    }
    Ok(())
}

/// Acts on keys that came together, and tells whether anything changed.
/// They are drawn once, except that no result goes unseen.
fn take_input(ui: &mut Ui, mut burst: Burst, screen: &mut FullScreen) -> Result<bool> {
    let mut has_changed = false;
    while !ui.app.is_exiting
        && let Some(event) = burst.next(ui.focus())
    {
        if ui.has_unseen_result() {
            show(ui, screen)?;
        }
        has_changed |= ui.handle(&event, Instant::now());
    }
    Ok(has_changed)
}

fn show(ui: &mut Ui, screen: &mut FullScreen) -> Result<()> {
    screen.draw(|frame| {
        if let Some(cursor) = ui.render(frame.buffer_mut(), Instant::now()) {
            frame.set_cursor_position(cursor);
        }
    })
}
