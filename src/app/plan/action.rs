//! What a player can ask for on the Plan screen.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlanAction {
    Tab(isize),
    Focus(Field),
    /// Selects another way to last.
    Step(isize),
    Select(usize),
    Play,
    /// Shows the pocket card, or puts it away.
    Card,
    OpenLab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Bankroll,
    Minimum,
    Hours,
    Goal,
}

impl Field {
    pub(crate) const ALL: [Self; 4] = [Self::Bankroll, Self::Minimum, Self::Hours, Self::Goal];
}
