//! What a strategy file means, once read: a tree of statements, conditions and values.

use crate::engine::{BetSet, Command, Group, Money, Multiple, Order, Share, Size, Split, Totals};

/// One action, or an `if` or a `for` with all that it holds.
#[derive(Clone, Debug)]
pub(super) struct Statement {
    pub(super) location: Location,
    pub(super) kind: StatementKind,
}

/// Where in the file something stands. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Location {
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Location {
    /// The line of the built-in counts, which are in no file.
    pub(super) const BUILT_IN_LINE: usize = 0;
}

/// An index into a strategy's variables.
pub(super) type VariableId = usize;

#[derive(Clone, Debug)]
pub(super) enum StatementKind {
    /// Runs the first arm whose condition holds.
    If(Vec<Arm>),
    For(Numbers, Vec<Statement>),
    /// An order that needs no amount, for those of the bets that are up.
    Order(Bets, Order),
    Stake(Verb, Bets, Amount),
    Call(PlayerCall),
    /// Sets a counter. One that is for each number is set on one number, or on all.
    Set(VariableId, Option<Which>, Value),
    /// Puts a counter or a list back to how it started.
    Reset(VariableId),
    Edit(VariableId, ListEdit<Value>),
    Stop,
}

/// One of the players' calls.
#[derive(Clone, Debug)]
pub(super) enum PlayerCall {
    /// Just as at the table. `started` are the bets that it can put up from nothing.
    Plain {
        command: Command,
        started: BetSet,
    },
    Resize(Bets, Size),
    Move(Which, Which),
    /// With its total.
    Split(Split, Value),
}

/// An `if`, `else if` or `else`, with its statements.
#[derive(Clone, Debug)]
pub(super) struct Arm {
    pub(super) location: Location,
    /// An `else` has none.
    pub(super) condition: Option<Condition>,
    pub(super) body: Vec<Statement>,
}

/// What a line does with its amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Verb {
    Add,
    /// Tops a bet up to the amount, whenever it may be made.
    Keep,
    /// Makes a bet the amount, up or down.
    Make,
    /// Adds to a bet that is up.
    Press,
    /// Raises a bet that is up to the amount.
    PressTo,
    Reduce,
    /// Lowers a bet to the amount.
    Regress,
}

impl Verb {
    /// Whether it can put up a bet that is not there.
    pub(super) fn starts_bet(self) -> bool {
        matches!(self, Self::Add | Self::Keep | Self::Make)
    }
}

/// A change to a list. `V` is a value as it was read, compiled or worked out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum ListEdit<V> {
    Append(V),
    DropFirst,
    DropLast,
    Clear,
    /// Puts back the items that it started with.
    Reset,
    SetItem {
        index: V,
        value: V,
    },
}

impl<V> ListEdit<V> {
    pub(super) fn map<W>(&self, mut change: impl FnMut(&V) -> W) -> ListEdit<W> {
        match self {
            Self::Append(value) => ListEdit::Append(change(value)),
            Self::DropFirst => ListEdit::DropFirst,
            Self::DropLast => ListEdit::DropLast,
            Self::Clear => ListEdit::Clear,
            Self::Reset => ListEdit::Reset,
            Self::SetItem { index, value } => {
                ListEdit::SetItem { index: change(index), value: change(value) }
            }
        }
    }
}

/// One of the numbers on the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Which {
    Total(u8),
    Point,
    Roll,
    /// The number that a `for` has come to.
    Current,
}

/// What a `for` goes through: those of some totals that are numbers at the table.
#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) totals: Totals,
    pub(super) except: Vec<Which>,
}

/// The bets that a line names. Which of the set are meant may change from roll to roll.
#[derive(Clone, Debug, Default)]
pub(super) struct Bets {
    pub(super) set: BetSet,
    /// Of the set, only the bet on this number.
    pub(super) only: Option<Which>,
    pub(super) except: Vec<Which>,
    /// Of the set, only the bets that the last roll settled this way.
    pub(super) settled: Option<Settled>,
    pub(super) phrasing: Phrasing,
}

impl Bets {
    pub(super) fn new(set: BetSet, phrasing: Phrasing) -> Self {
        Self { set, phrasing, ..Self::default() }
    }
}

/// How bets were named, where that changes what the line means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Phrasing {
    #[default]
    Plain,
    /// `each place`.
    Each,
    /// `across`, `inside` or `outside`, for which plain dollars are the total.
    Group(Group),
    /// `place 6 and 8`.
    List,
    /// `press 6`: the place bet, or else the buy.
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Settled {
    Won,
    Lost,
    Pushed,
}

#[derive(Clone, Debug)]
pub(super) enum Amount {
    AsWritten(Money),
    /// Rounded up until it pays evenly; odds also down to their limit.
    Rounded(Value),
    /// Odds as a multiple of the flat bet, rounded likewise.
    Times(Value),
    /// Odds as a house with this limit would allow them.
    Ladder(Multiple),
    Max,
    /// Plain dollars on a group, shared out as at the table.
    Spread(Group, Share),
    /// The stake that wins this much.
    ToWin(Value),
}

#[derive(Clone, Debug)]
pub(super) enum Condition {
    Any(Vec<Condition>),
    All(Vec<Condition>),
    Not(Box<Condition>),
    Fact(GameFact),
    Among(Which, Totals),
    AnyUp(Bets),
    AllUp(Bets),
    Settled(Bets, Settled),
    /// What the last roll would have done to a bet, had it been up and working.
    WouldHave(Bets, Settled),
    Compare(Value, Relation, Value),
}

/// Which of the three orders of two values make a comparison hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Relation {
    pub(super) less: bool,
    pub(super) equal: bool,
    pub(super) greater: bool,
}

impl Relation {
    pub(super) const EQUAL: Self = Self { less: false, equal: true, greater: false };
    pub(super) const UNEQUAL: Self = Self { less: true, equal: false, greater: true };
    pub(super) const UNDER: Self = Self { less: true, equal: false, greater: false };
    pub(super) const OVER: Self = Self { less: false, equal: false, greater: true };
    pub(super) const AT_MOST: Self = Self { less: true, equal: true, greater: false };
    pub(super) const AT_LEAST: Self = Self { less: false, equal: true, greater: true };
}

/// A condition that is a fixed phrase, such as `point is on`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameFact {
    PointOn,
    PointOff,
    PointSet,
    PointMade,
    SevenOut,
    NewShooter,
    Hard,
    Craps,
    Won,
    Lost,
    Pushed,
}

/// Numbers are in hundredths, so that money is in cents.
#[derive(Clone, Debug)]
pub(super) enum Value {
    Number(i64),
    Money(MoneyValue),
    /// A number on the layout, or 0 if there is none.
    Total(Which),
    Counter(VariableId, Option<Which>),
    Stake(Bets),
    Count(BetSet),
    /// What these bets won or lost on the last roll, as a positive amount.
    Settled(Bets, Settled),
    Length(VariableId),
    Sum(VariableId),
    Item(VariableId, Box<Value>),
    /// Applied left to right. Flat, so that a long sum needs no deep stack.
    Chain(Box<Value>, Vec<(Operator, Value)>),
}

impl Value {
    pub(super) fn whole(number: i64) -> Self {
        Self::Number(number * 100)
    }

    pub(super) fn with(self, operator: Operator, operand: Self) -> Self {
        Self::Chain(self.into(), vec![(operator, operand)])
    }

    pub(super) fn times_unit(self) -> Self {
        self.with(Operator::Times, Self::Money(MoneyValue::Unit))
    }

    pub(super) fn has_units(&self) -> bool {
        match self {
            Self::Money(MoneyValue::Unit) => true,
            Self::Chain(first, rest) => {
                first.has_units() || rest.iter().any(|(_, operand)| operand.has_units())
            }
            _ => false,
        }
    }
}

/// A sum of money that the language has a word for.
#[derive(Clone, Copy, Debug)]
pub(super) enum MoneyValue {
    Unit,
    Bankroll,
    Cash,
    Profit,
    OnTable,
    LastNet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Remainder,
    Min,
    Max,
    /// The size of the difference.
    Distance,
    /// To a multiple of the second value.
    Round,
    RoundUp,
    RoundDown,
}

/// A counter or a list.
#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub(super) name: String,
    pub(super) shape: Shape,
    /// False for a built-in count that the file does not mention.
    pub(super) is_used: bool,
}

/// What kind of variable it is, and what it holds when a trial starts.
#[derive(Clone, Debug)]
pub(super) enum Shape {
    Single(FirstValue),
    PerNumber(FirstValue),
    List(Vec<FirstValue>),
}

/// The `2` or `2u` of a declaration.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FirstValue {
    /// In hundredths.
    pub(super) number: i64,
    pub(super) in_units: bool,
}
