//! Compiles conditions, and the jumps that they decide.

use super::Compiler;
use super::values::known;
use crate::engine::{Bet, BetSet, Event, Point, Roll};
use crate::language::syntax::{Condition, Fact, Operator, Relation, Settled};
use crate::strategy::code::{Instruction, Test};
use crate::strategy::formula::{Formula, Linear, LinearInput};
use crate::strategy::run::Untracked;

/// What is left of a condition once the situation has answered all that it can.
pub(super) enum Check {
    Known(bool),
    Test(Test),
    Not(Box<Check>),
    /// An `or` is decided by a part that is true, and an `and` by one that is false.
    Parts {
        decided_by: bool,
        parts: Vec<Check>,
    },
}

impl Check {
    pub(super) fn is_up(bet: Bet) -> Self {
        Self::Test(Test::Up(BetSet::from_iter([bet])))
    }

    pub(super) fn negated(self) -> Self {
        match self {
            Self::Known(known) => Self::Known(!known),
            check => Self::Not(check.into()),
        }
    }

    fn any(checks: impl Iterator<Item = Self>) -> Self {
        Self::joined(true, checks)
    }

    pub(super) fn all(checks: impl Iterator<Item = Self>) -> Self {
        Self::joined(false, checks)
    }

    fn joined(decided_by: bool, checks: impl Iterator<Item = Self>) -> Self {
        let mut parts = Vec::new();
        for check in checks {
            match check {
                Self::Known(known) if known == decided_by => {
                    if !parts.iter().any(Self::may_fail) {
                        return check;
                    }
                    // The answer is known, but the parts before it must still raise their errors.
                    parts.push(check);
                    break;
                }
                Self::Known(_) => {}
                _ => parts.push(check),
            }
        }
        if parts.is_empty() { Self::Known(!decided_by) } else { Self::Parts { decided_by, parts } }
    }

    fn may_fail(&self) -> bool {
        match self {
            Self::Known(_) => false,
            Self::Test(test) => test.may_fail(),
            Self::Not(inner) => inner.may_fail(),
            Self::Parts { parts, .. } => parts.iter().any(Self::may_fail),
        }
    }

    fn on_bets(bets: BetSet, test: impl Fn(BetSet) -> Test) -> Self {
        if bets.is_empty() { Self::Known(false) } else { Self::Test(test(bets)) }
    }
}

impl Compiler<'_> {
    pub(super) fn was_settled(&self, bets: BetSet, how: Settled) -> Check {
        Check::on_bets(self.situation.may_have_settled(bets, how), |bets| Test::Settled(bets, how))
    }

    pub(super) fn check(&self, condition: &Condition) -> Check {
        match condition {
            Condition::Any(parts) => Check::any(parts.iter().map(|part| self.check(part))),
            Condition::All(parts) => Check::all(parts.iter().map(|part| self.check(part))),
            Condition::Not(inner) => self.check(inner).negated(),
            Condition::Fact(fact) => self.fact(*fact),
            Condition::Among(which, totals) => Check::Known(totals.contains(self.total(*which))),
            Condition::AnyUp(bets) => Check::on_bets(self.spots(bets), Test::Up),
            Condition::AllUp(bets) => Check::all(self.spots(bets).iter().map(Check::is_up)),
            Condition::Settled(bets, how) => self.was_settled(self.select_before_roll(bets), *how),
            Condition::WouldHave(bets, how) => {
                let bets = self.select_before_roll(bets);
                self.roll_is(|roll| {
                    bets.iter().any(|bet| self.situation.would_settle(bet, roll, *how))
                })
            }
            Condition::Compare(left, relation, right) => {
                let difference = self.formula(left).apply(Operator::Minus, self.formula(right));
                self.against_zero(difference, *relation)
            }
        }
    }

    fn fact(&self, fact: Fact) -> Check {
        let puck = self.situation.puck;
        let last_net = || Linear::of(LinearInput::LastNet, 1).into();
        match fact {
            Fact::PointOn => Check::Known(self.situation.table.point().is_some()),
            Fact::PointOff => Check::Known(self.situation.table.point().is_none()),
            Fact::PointSet => Check::Known(matches!(puck, Some(Event::PointSet(_)))),
            Fact::PointMade => Check::Known(matches!(puck, Some(Event::PointMade(_)))),
            Fact::SevenOut => Check::Known(puck == Some(Event::SevenOut)),
            Fact::NewShooter => {
                self.situation.has_new_shooter().map_or(Check::Test(Test::NewShooter), Check::Known)
            }
            Fact::Hard => self.roll_is(|roll| roll.is_pair() && Point::new(roll.total()).is_some()),
            Fact::Won => self.against_zero(last_net(), Relation::OVER),
            Fact::Lost => self.against_zero(last_net(), Relation::UNDER),
            Fact::Pushed => self.was_settled(self.scenario.rules.bets().collect(), Settled::Pushed),
        }
    }

    fn roll_is(&self, test: impl Fn(Roll) -> bool) -> Check {
        let mut rolls = 0_u64;
        for roll in self.situation.rolls() {
            if test(roll) {
                rolls |= 1 << roll.index();
            }
        }
        match rolls.count_ones() as usize {
            0 => Check::Known(false),
            count if count == self.situation.rolls().count() => Check::Known(true),
            _ => Check::Test(Test::Faces(rolls)),
        }
    }

    /// Compiles a jump that is taken when the check comes out as `when`. Where it goes is not
    /// known yet, so this gives the instructions that jump, for [`Compiler::jump_here`].
    pub(super) fn jump_if(&mut self, check: Check, when: bool) -> Vec<usize> {
        match check {
            Check::Known(known) if known == when => vec![self.push(Instruction::Jump { to: 0 })],
            Check::Known(_) => Vec::new(),
            Check::Test(test) => {
                let test = self.tests.index_of(test);
                vec![self.push(Instruction::Branch { test, when, to: 0 })]
            }
            Check::Not(inner) => self.jump_if(*inner, !when),
            Check::Parts { decided_by, mut parts } => {
                let last = parts.pop();
                // Any part but the last can only cut the check short.
                let mut cut_short = Vec::new();
                for part in parts {
                    cut_short.extend(self.jump_if(part, decided_by));
                }
                let mut jumps = last.map_or(Vec::new(), |last| self.jump_if(last, when));
                if decided_by == when {
                    jumps.append(&mut cut_short);
                } else {
                    self.jump_here(&cut_short);
                }
                jumps
            }
        }
    }

    /// Makes these instructions jump to whatever comes next.
    pub(super) fn jump_here(&mut self, jumps: &[usize]) {
        let here = self.instructions.len() as u32;
        for &jump in jumps {
            if let Instruction::Branch { to, .. } | Instruction::Jump { to } =
                &mut self.instructions[jump]
            {
                *to = here;
            }
        }
    }

    fn against_zero(&self, formula: Formula, relation: Relation) -> Check {
        match known(&formula) {
            Some(value) => Check::Known(value.is(relation, &mut Untracked)),
            None => Check::Test(Test::Sign { formula, relation, line: self.location.line }),
        }
    }
}
