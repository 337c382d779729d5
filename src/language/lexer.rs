//! Cuts a line into words, numbers and signs.

const APOSTROPHES: [char; 3] = ['\'', '’', '`'];

const LONG_SIGNS: [&str; 5] = ["!=", "<=", ">=", "==", "//"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Word,
    Number,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: TokenKind,
    pub(super) text: &'a str,
    /// In bytes from the start of the line.
    pub(super) start: usize,
}

impl Token<'_> {
    pub(super) fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Any character that starts no word or number is a sign, so only the parser refuses a line.
pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let is_within_run = line[..line.len() - rest.len()]
            .strip_suffix(',')
            .is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()));
        let (kind, length) = if first.is_alphabetic() {
            (TokenKind::Word, word_length(rest))
        } else if starts_with_digit(rest.strip_prefix('.').unwrap_or(rest)) {
            (TokenKind::Number, number_length(rest, !is_within_run))
        } else {
            let long_sign = LONG_SIGNS.into_iter().find(|sign| rest.starts_with(sign));
            (TokenKind::Sign, long_sign.map_or(first.len_utf8(), str::len))
        };
        tokens.push(Token { kind, text: &rest[..length], start: line.len() - rest.len() });
        rest = rest[length..].trim_start();
    }
    tokens
}

fn word_length(text: &str) -> usize {
    let is_in_word = |c: char| c.is_alphabetic() || c == '_' || APOSTROPHES.contains(&c);
    text.find(|c| !is_in_word(c)).unwrap_or(text.len())
}

/// A comma belongs to a number only if every comma in its run of digits sets off thousands.
fn number_length(text: &str, may_have_commas: bool) -> usize {
    let marks: &[char] = if may_have_commas { &['.', '\'', ','] } else { &['.', '\''] };
    let is_in_number = |&(at, c): &(usize, char)| {
        c.is_ascii_digit() || marks.contains(&c) && starts_with_digit(&text[at + 1..])
    };
    let length = text.char_indices().take_while(is_in_number).count();
    let Some((first, groups)) = text[..length].split_once(',') else {
        return length;
    };
    let whole_groups = groups.split('.').next().unwrap_or(groups);
    let is_thousands = whole_groups.split(',').all(|group| group.len() == 3);
    if is_thousands { length } else { first.len() }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Gives what is left of a phrase after one token, if the token spells one or more of its whole
/// words. So `dont`, `Don't` and `DONT_PASS` all begin the phrase `dont-pass`.
pub(super) fn strip_token<'p>(phrase: &'p str, token: &str) -> Option<&'p str> {
    let mut rest = phrase;
    for letter in token.chars().filter(|c| *c != '_' && !APOSTROPHES.contains(c)) {
        if rest.len() < phrase.len() {
            rest = rest.trim_start_matches(JOINS);
        }
        rest = rest.strip_prefix(letter.to_ascii_lowercase())?;
    }
    let is_at_word_end = rest.is_empty() || rest.starts_with(JOINS);
    (is_at_word_end && rest.len() < phrase.len()).then_some(rest)
}

/// What stands between the words of a phrase in the vocabulary.
pub(super) const JOINS: [char; 2] = [' ', '-'];
