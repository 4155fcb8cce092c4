//! A place in a text, read without regard to the width of its characters.

/// The ASCII character that a Chinese keyboard or a word processor made this one from.
pub(crate) fn plain(c: char) -> char {
    match c {
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => ' ',
        '\0'..='\x7f' => c,
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '“' | '”' | '„' => '"',
        '。' => '.',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// The text still to be read. Characters come through [`plain`]; slices are as they were written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scanner<'a>(pub &'a str);

impl<'a> Scanner<'a> {
    pub fn peek(self) -> Option<char> {
        self.0.chars().next().map(plain)
    }

    pub fn sees(self, test: impl FnOnce(char) -> bool) -> bool {
        self.peek().is_some_and(test)
    }

    /// Takes the next character if `meaning` makes something of it.
    pub fn take<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut chars = self.0.chars();
        let value = meaning(plain(chars.next()?))?;
        self.0 = chars.as_str();
        Some(value)
    }

    /// Takes `expected` if it comes next, in either case.
    pub fn eat(&mut self, expected: &str) -> bool {
        self.attempt(|text| {
            expected
                .chars()
                .try_for_each(|e| text.take(|c| c.eq_ignore_ascii_case(&e).then_some(())))
        })
        .is_some()
    }

    pub fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.0.split_at(self.0.find(|c| !test(plain(c))).unwrap_or(self.0.len()));
        self.0 = rest;
        taken
    }

    /// Skips blanks, but not the end of the line.
    pub fn blanks(&mut self) -> &mut Self {
        self.take_while(|c| c == ' ');
        self
    }

    /// Runs `read`, and stays in place if it fails.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    /// What was read since the scanner was at `start`.
    pub fn since(self, start: Self) -> &'a str {
        &start.0[..start.0.len() - self.0.len()]
    }
}
