//! What begins with punctuation, and is more than that one character.

use super::fen;
use crate::notation::Spelling;
use crate::scanner::Scanner;

/// What is neither a word nor punctuation: a smiley, markup, or a footnote's ①.
pub(super) fn noise(text: &mut Scanner) -> Option<()> {
    let start = text.0;
    match text.take(Some)? {
        '①'..='⑳' => Some(()),
        ':' | '=' if start.starts_with([':', '=']) => {
            text.take(|c| "-'".contains(c).then_some(()));
            let mouth = text.take_while(|c| c == '(' || c == ')');
            (!mouth.is_empty() && (mouth.ends_with(')') || !text.sees(char::is_alphanumeric)))
                .then_some(())
        }
        open @ ('<' | '[' | '&') => {
            text.eat("/");
            let name = text.take_while(|c| c.is_ascii_lowercase());
            let close = if open == '<' {
                ">"
            } else if open == '[' {
                "]"
            } else {
                ";"
            };
            text.blanks().eat("/");
            (!name.is_empty() && text.eat(close)).then_some(())
        }
        '%' => {
            text.0 = start;
            fen::unescaped(text).filter(|&c| c != '%').map(drop)
        }
        _ => None,
    }
}

/// Question marks or dots that hold the place of a move, before the next one.
pub(super) fn forgotten_move(text: &mut Scanner) -> Option<()> {
    let signs = text.take_while(|c| "?.…".contains(c));
    let mut rest = *text;
    let is_long = signs.chars().count() >= 3 || signs.contains('…');
    (is_long && Spelling::scan(rest.blanks(), true).is_some()).then_some(())
}

/// What square brackets hold, if they close on their line.
pub(super) fn aside<'a>(text: &mut Scanner<'a>) -> Option<&'a str> {
    text.take(|c| "[【〔".contains(c).then_some(()))?;
    // A second opening bracket ends the search, which keeps the time linear.
    let words = text.take_while(|c| !"[【〔]】〕\n".contains(c));
    text.take(|c| "]】〕".contains(c).then_some(words))
}

/// Words in round brackets, as books put a comment, after the opening one.
pub(super) fn remark<'a>(text: &mut Scanner<'a>) -> Option<&'a str> {
    const LONGEST: usize = 1000;
    let (start, mut depth) = (*text, 1);
    for _ in 0..LONGEST {
        let words = text.since(start);
        match text.take(|c| (c != '\n').then_some(c))? {
            '(' if depth == 3 => return None,
            '(' => depth += 1,
            ')' if depth == 1 => return Some(words),
            ')' => depth -= 1,
            _ => {}
        }
    }
    None
}
