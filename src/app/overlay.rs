//! What can be open on top of a screen, and scrolling.

use super::sign_in::NewSitting;
use super::{App, Phase, WhatIf};
use crate::engine::{Money, Roll};
use crate::player::Player;

pub(crate) enum Overlay {
    Dialog(Dialog),
    CommandLine,
    Help,
    Record,
    WhatIf(Box<WhatIf>),
}

pub(crate) enum Dialog {
    /// A pass-line game was decided.
    Result {
        net: Money,
        roll: Roll,
        how: &'static str,
    },
    Broke,
    NewSitting(Box<NewSitting>),
    Notice(String),
}

impl Overlay {
    /// Whether it fills the screen, and scrolls.
    pub(crate) fn is_page(&self) -> bool {
        matches!(self, Self::Help | Self::Record | Self::WhatIf(_))
    }
}

/// A place in something long. Only drawing knows how long, and reports it through [`Scroll::fit`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll {
    pub(crate) offset: usize,
    height: usize,
}

impl Scroll {
    pub(crate) fn fit(&mut self, offset: usize, height: usize) {
        *self = Self { offset, height };
    }

    /// One row stays in sight from page to page.
    pub(super) fn page_rows(self) -> isize {
        self.height.saturating_sub(1).max(1) as isize
    }
}

impl App {
    pub(crate) fn has_dialog(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Dialog(_)))
    }

    pub(super) fn open(&mut self, overlay: Overlay) {
        self.page_scroll.offset = 0;
        self.overlay = Some(overlay);
    }

    pub(super) fn close_overlay(&mut self) {
        let was_result =
            matches!(self.overlay.take(), Some(Overlay::Dialog(Dialog::Result { .. })));
        if was_result && self.phase == Phase::Betting && self.player().is_some_and(Player::is_broke)
        {
            self.open(Overlay::Dialog(Dialog::Broke));
        }
    }

    pub(super) fn scroll(&mut self, rows_down: impl Fn(Scroll) -> isize) {
        let is_page = self.overlay.as_ref().is_some_and(Overlay::is_page);
        let (scroll, sign) =
            if is_page { (&mut self.page_scroll, 1) } else { (&mut self.log_scroll, -1) };
        scroll.offset = scroll.offset.saturating_add_signed(sign * rows_down(*scroll));
    }
}
