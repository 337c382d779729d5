//! Stand-ins for a terminal that shows only ASCII.

use unicode_normalization::UnicodeNormalization;

/// The one character that is most like a sign or a line.
pub(crate) fn look_alike(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '━' | '┄' | '╌' | '·' | '–' | '—' | '−' => '-',
        '│' | '┃' | '┆' | '┇' => '|',
        '─'..='╿' | '±' => '+',
        '●' | '○' => 'o',
        '•' | '★' | '✦' | '◆' | '■' | '✓' => '*',
        '▶' | '→' | '›' => '>',
        '◀' | '←' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '×' | '✗' => 'x',
        '≈' => '~',
        '…' | '░' => '.',
        '▒' => ':',
        '▓' => '#',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        // A letter loses its accent.
        _ => return glyph.nfd().next().filter(char::is_ascii),
    })
}
