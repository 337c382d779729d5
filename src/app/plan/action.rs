//! What a player can ask for on the Plan screen.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlanAction {
    Tab(isize),
    Focus(Field),
    Step(isize),
    Select(usize),
    Play,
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
