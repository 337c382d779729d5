//! Where a player can go.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    PassLine,
    Table,
    ChangeTable,
    OwnDice,
    Strategy,
    Learn,
    Glossary,
    Plan,
    Lab,
    Record,
    Review,
    Help,
    Exit,
}

impl Destination {
    pub(crate) const MENU: [Self; 13] = [
        Self::PassLine,
        Self::Table,
        Self::ChangeTable,
        Self::OwnDice,
        Self::Strategy,
        Self::Learn,
        Self::Glossary,
        Self::Plan,
        Self::Lab,
        Self::Record,
        Self::Review,
        Self::Help,
        Self::Exit,
    ];

    /// The header shows these as tabs, if it has room.
    pub(crate) const HEADER: [Self; 6] =
        [Self::PassLine, Self::Table, Self::Learn, Self::Lab, Self::Record, Self::Help];

    /// Returns its key, its label and its description in the menu.
    pub(crate) fn entry(self) -> (char, &'static str, &'static str) {
        match self {
            Self::PassLine => ('p', "Pass line", "The simple game: one bet, two dice"),
            Self::Table => ('t', "Table", "The casino table, with every bet"),
            Self::ChangeTable => ('c', "Change table", "Other minimums, odds and house rules"),
            Self::OwnDice => ('o', "Own dice", "Throw real dice and type the rolls, or stop"),
            Self::Strategy => ('s', "Strategy", "Have a system bet for you, or practise one"),
            Self::Learn => ('l', "Learn", "Never played? A short course, and drills"),
            Self::Glossary => ('g', "Glossary", "What every term and call means"),
            Self::Plan => ('n', "Plan my night", "What to bet to last, or to reach a goal"),
            Self::Lab => ('a', "Lab", "What a betting system really does"),
            Self::Record => ('r', "Record", "Your results, your luck and your bests"),
            Self::Review => ('v', "Review", "A night roll by roll, and its costly moves"),
            Self::Help => ('h', "Help", "The rules, and every key"),
            Self::Exit => ('q', "Exit", "Leave the game"),
        }
    }

    pub(crate) fn label(self) -> &'static str {
        self.entry().1
    }

    pub(super) fn with_key(key: char) -> Option<Self> {
        Self::MENU.into_iter().find(|destination| destination.entry().0 == key)
    }
}
