//! What a player can ask for in the review.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewAction {
    Rolls(isize),
    Hands(isize),
    /// Puts the cursor after so many rolls, or at the end.
    Seek(usize),
    /// Shows where one of the costly moves was first made.
    Jump(usize),
    /// A small screen has room for either the figures or the felt.
    OtherSide,
    PickStrategy,
    OpenLab,
}
