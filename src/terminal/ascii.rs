//! Stand-ins for a terminal that shows only ASCII.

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
        _ => return None,
    })
}
