//! The syntax tree. A line of the table or of a hand file is a list of [`Step`]s, and a strategy
//! is a [`Script`]. Both are built on [`Action`].

use super::Span;
pub(crate) use crate::engine::Division;
use crate::engine::{
    Bet, BetSet, Call, Group, Money, Multiple, Order, Point, Roll, Shooter, SideProgress, Split,
    Totals,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step<'a> {
    Action(Action),
    Roll(Roll),
    Bankroll(Money),
    Rebuy(Money),
    Resume(OpenGame),
    /// A preset or a rule file.
    Rules(&'a str),
    /// One key of a rule file, and its value.
    Rule(&'a str, &'a str),
}

/// The felt as it stood in a game that was under way. It may be impossible.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OpenGame {
    pub(crate) point: Option<Point>,
    pub(crate) shooter: Shooter,
    pub(crate) progress: SideProgress,
    pub(crate) bets: Vec<(Bet, Money, Call)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Stake(Stake),
    /// As much odds as the limit allows, behind these bets or on them.
    FullOdds(Bets),
    /// The order is a press that needs no amount.
    Press(Bets, Order),
    Down(Bets),
    Call(Bets, Call),
    Move(NumberRef, NumberRef),
    SameBet,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stake {
    pub(crate) verb: Verb,
    pub(crate) bets: Bets,
    pub(crate) amount: Amount,
    pub(crate) division: Division,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Verb {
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
    /// Lowers a bet that is up to the amount.
    Regress,
}

impl Verb {
    pub(crate) fn starts_bet(self) -> bool {
        matches!(self, Self::Add | Self::Keep | Self::Make)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Amount {
    /// It is staked as written.
    Dollars(Money),
    /// It is rounded up until it pays evenly.
    Value(Value),
    /// Odds as the house's sign would give them.
    Multiple(Multiple),
    /// Odds as any multiple of the flat bet.
    Times(Value),
    Max,
    /// The stake that wins this much.
    ToWin(Value),
}

/// The bets that a line names. Which of them are meant may change from roll to roll.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bets {
    pub(crate) name: BetName,
    pub(crate) except: Vec<NumberRef>,
    /// Under `if each place won`, `each place` means only those that did.
    pub(crate) only: Option<Settled>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BetName {
    One(Bet),
    /// `odds`, which are laid if the only line bet is the don't pass.
    LineOdds,
    /// `place 6`, `hard 6 and 8`, `place point`.
    Numbered(Family, Vec<NumberRef>),
    /// `6`, `6 and 8`: on each the place bet, or else the buy.
    Numbers(Vec<NumberRef>),
    /// `inside`, `buy outside`.
    Group(Family, Group),
    /// `any inside`.
    AnyIn(Family, Group),
    Each(Family),
    Any(Family),
    /// `come bets`, which takes in one that has yet to travel.
    Plural(Family),
    Split(Split),
    AllTallSmall,
    /// `it`: the bets that have just won.
    Winners,
    Everything,
}

impl BetName {
    pub(crate) fn numbers(&self) -> &[NumberRef] {
        match self {
            Self::Numbered(_, numbers) | Self::Numbers(numbers) => numbers,
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Place,
    Buy,
    Lay,
    Big,
    Hard,
    Put,
    Come,
    DontCome,
    ComeOdds,
    DontComeOdds,
}

impl Family {
    pub(crate) fn on(self, number: Point) -> Bet {
        match self {
            Self::Place => Bet::Place(number),
            Self::Buy => Bet::Buy(number),
            Self::Lay => Bet::Lay(number),
            Self::Big => Bet::Big(number),
            Self::Hard => Bet::Hard(number),
            Self::Put => Bet::Put(number),
            Self::Come => Bet::ComeOn(number),
            Self::DontCome => Bet::DontComeOn(number),
            Self::ComeOdds => Bet::ComeOdds(number),
            Self::DontComeOdds => Bet::DontComeOdds(number),
        }
    }

    /// Its bet on every number that has one, in either game.
    pub(crate) fn bets(self) -> BetSet {
        Point::CRAPLESS.into_iter().map(|number| self.on(number)).collect()
    }

    /// Gives the bet that its name means with no number, as `come` does.
    pub(crate) fn without_number(self) -> Option<Bet> {
        let bet = self.on(Point::Six);
        bet.has_travelled().then(|| bet.origin())
    }

    pub(crate) fn word(self) -> &'static str {
        self.on(Point::Six).word()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberRef {
    Fixed(Point),
    Point,
    Roll,
    /// The number that a `for` has come to.
    Loop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Settled {
    Won,
    Lost,
    Pushed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Script {
    /// The built-in counts, and then the file's own counters and lists.
    pub(crate) variables: Vec<Variable>,
    pub(crate) statements: Vec<Statement>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Statement {
    pub(crate) span: Span,
    pub(crate) kind: StatementKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StatementKind {
    Action(Action),
    If(Vec<Arm>),
    For(LoopNumbers, Vec<Statement>),
    /// A counter for each number is set on one number, or on all.
    Set(VariableId, Option<NumberRef>, Value),
    Reset(VariableId),
    Edit(VariableId, ListEdit<Value>),
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arm {
    pub(crate) span: Span,
    /// An `else` has none.
    pub(crate) condition: Option<Condition>,
    pub(crate) body: Vec<Statement>,
}

/// A `for` goes through those of its totals that are numbers at the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LoopNumbers {
    pub(crate) totals: Totals,
    pub(crate) except: Vec<NumberRef>,
}

/// A change to a list. `V` is a value as it was read, compiled or worked out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ListEdit<V> {
    Append(V),
    DropFirst,
    DropLast,
    Clear,
    Reset,
    SetItem { index: V, value: V },
}

impl<V> ListEdit<V> {
    pub(crate) fn map<W>(&self, mut change: impl FnMut(&V) -> W) -> ListEdit<W> {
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    Any(Vec<Condition>),
    All(Vec<Condition>),
    Not(Box<Condition>),
    Fact(Fact),
    Among(NumberRef, Totals),
    AnyUp(Bets),
    AllUp(Bets),
    Settled(Bets, Settled),
    /// What the last roll would have done to a bet, had it been up and working.
    WouldHave(Bets, Settled),
    Compare(Value, Relation, Value),
}

/// Which of the three orders of two values make a comparison hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Relation {
    pub(crate) less: bool,
    pub(crate) equal: bool,
    pub(crate) greater: bool,
}

impl Relation {
    pub(crate) const EQUAL: Self = Self { less: false, equal: true, greater: false };
    pub(crate) const UNEQUAL: Self = Self { less: true, equal: false, greater: true };
    pub(crate) const UNDER: Self = Self { less: true, equal: false, greater: false };
    pub(crate) const OVER: Self = Self { less: false, equal: false, greater: true };
    pub(crate) const AT_MOST: Self = Self { less: true, equal: true, greater: false };
    pub(crate) const AT_LEAST: Self = Self { less: false, equal: true, greater: true };

    /// Gives the relation that holds when the two sides change places.
    pub(crate) fn reversed(self) -> Self {
        Self { less: self.greater, greater: self.less, ..self }
    }
}

/// A condition that is a fixed phrase, such as `point is on`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    PointOn,
    PointOff,
    PointSet,
    PointMade,
    SevenOut,
    NewShooter,
    Hard,
    Won,
    Lost,
    Pushed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(Decimal),
    /// A number that was written as money.
    Dollars(Money),
    Money(MoneyWord),
    /// A number on the layout, or 0 if there is none.
    Total(NumberRef),
    Counter(VariableId, Option<NumberRef>),
    Stake(Bets),
    Count(Bets),
    /// What these bets won or lost on the last roll, as a positive amount.
    Settled(Bets, Settled),
    Length(VariableId),
    Sum(VariableId),
    Item(VariableId, Box<Value>),
    /// It is applied left to right, and flat so that a long sum needs no deep stack.
    Chain(Box<Value>, Vec<(Operator, Value)>),
}

impl Value {
    pub(crate) fn whole(number: u32) -> Self {
        Self::Number(Decimal(i128::from(number) * Decimal::ONE))
    }

    pub(crate) fn with(self, operator: Operator, operand: Self) -> Self {
        Self::Chain(self.into(), vec![(operator, operand)])
    }

    pub(crate) fn times_unit(self) -> Self {
        self.with(Operator::Times, Self::Money(MoneyWord::Unit))
    }

    pub(crate) fn has_units(&self) -> bool {
        match self {
            Self::Money(MoneyWord::Unit) => true,
            Self::Chain(first, rest) => {
                first.has_units() || rest.iter().any(|(_, operand)| operand.has_units())
            }
            _ => false,
        }
    }

    /// Gives the sum that a plain number stands for, if it is in whole cents.
    pub(crate) fn as_dollars(&self) -> Option<Money> {
        const CENT: i128 = Decimal::ONE / 100;
        match *self {
            Self::Dollars(dollars) => Some(dollars),
            Self::Number(Decimal(parts)) if parts % CENT == 0 => {
                Some(Money::from_cents(parts / CENT))
            }
            _ => None,
        }
    }
}

/// An exact number, in billionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decimal(pub(crate) i128);

impl Decimal {
    pub(crate) const PLACES: usize = 9;
    pub(crate) const ONE: i128 = 10_i128.pow(Self::PLACES as u32);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoneyWord {
    Unit,
    Bankroll,
    Cash,
    Profit,
    OnTable,
    LastNet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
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

pub(crate) type VariableId = usize;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) shape: Shape,
    /// It is false for a built-in count that the file does not mention.
    pub(crate) is_used: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Single(Value),
    PerNumber(Value),
    List(Vec<Value>),
}

/// The counts that every strategy has. Each is the variable with its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Rolls,
    Shooters,
    ShooterRolls,
    PointsMade,
    Hits,
    ShooterProfit,
    LastShooterProfit,
    PeakProfit,
}

impl Count {
    pub(crate) const NUMBER: usize = Self::PeakProfit as usize + 1;
}
