//! The counts that a strategy need not keep for itself. They are written in the language.

use std::sync::LazyLock;

use crate::language;
use crate::language::syntax::{Count, Script, Statement};

/// This runs before the file. What no bet depends on is dropped, as it is from any file.
const COUNTING: &str = "\
    if roll > 0: set rolls = rolls + 1; set shooter_rolls = shooter_rolls + 1
    if point made: set points_made = points_made + 1
    if point made or point is on and not point set: set hits on roll = hits on roll + 1
    set shooter_profit = shooter_profit + last net
    if profit > peak_profit: set peak_profit = profit
    if seven-out
        set shooters = shooters + 1
        set last_shooter_profit = shooter_profit
        reset shooter_rolls; reset points_made; reset hits; reset shooter_profit
    end";

static STATEMENTS: LazyLock<Vec<Statement>> = LazyLock::new(|| {
    language::counting(COUNTING).expect("the built-in counts are well written").statements
});

/// Puts the counting before a script that mentions any count.
pub(super) fn add_counting(script: &mut Script) {
    if script.variables[..Count::NUMBER].iter().any(|count| count.is_used) {
        script.statements.splice(0..0, STATEMENTS.iter().cloned());
    }
}
