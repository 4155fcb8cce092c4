//! Tells, a line at a time, how the words around each move present it: in a list, in a sentence, or
//! as a supposition. What is then played is for the move numbers to say.

use super::token::{MoveGap, MoveStanding, NamedMove, TextToken, TokenKind};
use super::wording;
use crate::Mark;
use crate::notation::Spelling;

/// The most bytes that a note between two moves of a list takes, or a misspelt move.
const SHORT: usize = 24;

/// Moves with no words between them.
struct MoveRun<'a> {
    length: usize,
    /// The number of the first.
    number: Option<u32>,
    /// The text after it, if words come next on its line.
    after: Option<&'a str>,
    is_last_on_line: bool,
    is_questioned: bool,
}

pub(super) struct TalkReader<'a> {
    text: &'a str,
    /// What has come since the latest move, and where the latest token ended.
    gap: MoveGap,
    end: usize,
    /// Whether a line such as `如果改走：` stands above the present lines of moves.
    is_supposing: bool,
    /// Whether the game's move numbers have dots.
    has_dots: bool,
}

/// What is known of a line up to some token.
#[derive(Default)]
struct LineSoFar {
    /// Where the words since the latest move begin.
    words: Option<usize>,
    /// The standing of the present run, and whether it ends the line.
    run: Option<(MoveStanding, bool)>,
    is_run_numbered: bool,
    is_doubted: bool,
    has_talk: bool,
    is_on_sheet: bool,
    is_hedged: bool,
    is_offered: bool,
    /// How many brackets of the talk are open.
    brackets: usize,
}

impl LineSoFar {
    fn is_in_talk(&self) -> bool {
        self.words.is_some() || self.run.is_some_and(|run| run.0 != MoveStanding::Listed)
    }
}

fn is_move(token: &TextToken) -> bool {
    matches!(token.kind, TokenKind::Move(_))
}

fn ends_with_colon(words: &str) -> bool {
    words.trim_end().ends_with([':', '：'])
}

impl<'a> TalkReader<'a> {
    pub fn new(text: &'a str) -> Self {
        TalkReader { text, gap: MoveGap::Words, end: 0, is_supposing: false, has_dots: false }
    }

    fn run(&self, rest: &[TextToken]) -> MoveRun<'a> {
        // So long a run is a list, whatever follows it.
        const LONGEST: usize = 64;
        let rest = &rest[..rest.len().min(LONGEST)];
        let is_in_run =
            |token: &TextToken| !matches!(token.kind, TokenKind::Words | TokenKind::End(_));
        let (run, rest) =
            rest.split_at(rest.iter().position(|it| !is_in_run(it)).unwrap_or(rest.len()));
        let is_talk = matches!(rest.first(), Some(TextToken { kind: TokenKind::Words, .. }));
        let last = run.iter().rfind(|token| is_move(token));
        MoveRun {
            length: run.iter().filter(|token| is_move(token)).count(),
            number: match &run[0].kind {
                TokenKind::Move(mv) => mv.number.map(|number| number.value),
                _ => None,
            },
            after: last.filter(|_| is_talk).map(|last| &self.text[last.span.end..]),
            is_last_on_line: !rest.iter().any(is_move),
            is_questioned: matches!(
                run,
                [_, TextToken { kind: TokenKind::Mark(Mark::Mistake), .. }]
            ),
        }
    }

    /// The standing of a run that begins its line, and whether its numbers are in doubt.
    fn leading(&self, run: &MoveRun) -> (MoveStanding, bool) {
        let after = run.after.filter(|_| run.length == 1);
        let is_discussed = after.is_some_and(wording::begins_with_verdict) && run.is_last_on_line;
        let is_glued = after.is_some_and(|after| after.starts_with(wording::is_chinese));
        let is_asked = (is_discussed || is_glued) && after.is_some_and(wording::is_question);
        match run.number {
            _ if self.is_supposing || is_asked => (MoveStanding::Hedged, true),
            Some(_) => {
                let after = run.after.filter(|_| run.length <= 2).unwrap_or_default();
                let after = after.trim_start_matches([',', '，']);
                let is_discussed = run.is_last_on_line && wording::begins_with_verdict(after);
                (MoveStanding::Listed, is_discussed || after.starts_with(['则', '則']))
            }

            None if is_discussed || is_glued => (MoveStanding::Told, true),
            None => (MoveStanding::Listed, false),
        }
    }

    /// The standing of a run that comes after words on its line.
    fn following(
        &self,
        line: &mut LineSoFar,
        before: &str,
        run: &MoveRun,
        has_list: bool,
    ) -> MoveStanding {
        let sentence = wording::last_sentence(before);
        line.is_hedged =
            line.is_hedged && sentence.len() == before.len() || wording::is_hedged(sentence);
        line.is_offered = has_list && wording::is_offered(sentence);
        let is_discussed = run.after.is_some_and(|after| {
            run.is_last_on_line
                && run.length <= 2
                && (wording::begins_with_verdict(after) || wording::is_question(after))
        });
        // In `1.炮二平五 马8进7 也可还中炮 2.马二进三` the hedge is about the move before it.
        let is_resumed =
            line.is_on_sheet && run.number.is_some() && !wording::ends_hedged(sentence);
        let is_hedged = line.is_hedged && !is_resumed || is_discussed || run.is_questioned;
        let ends_line = run.after.is_none();
        let is_first_list = run.number == Some(1)
            || run.length >= 3 && (ends_line || !is_hedged)
            || run.length == 2 && ends_line && !is_hedged;
        let is_aside = line.is_on_sheet
            && before.ends_with(|c: char| !c.is_alphanumeric())
            && (before.trim().len() <= SHORT || ends_line && before.contains(wording::is_chinese));
        // Amid a game, `1.` begins another or numbers a choice.
        let is_list = if run.number == Some(1) {
            run.length >= 3
        } else {
            ends_with_colon(before) && !line.is_offered || is_aside
        };
        let is_listed = !has_list && is_first_list || !is_hedged && is_list;
        match (is_listed, is_hedged) {
            (true, _) => MoveStanding::Listed,
            (_, true) => MoveStanding::Hedged,
            _ => MoveStanding::Told,
        }
    }

    /// Words that stand where a move is due are taken for one, unless the numbers object.
    fn misspelt(&self, tokens: &[TextToken], at: usize, has_list: bool) -> Option<NamedMove<'a>> {
        let words = &self.text[tokens[at].span.clone()];
        let is_before_move = tokens.get(at + 1).is_some_and(is_move);
        let is_short = has_list && words.len() <= SHORT;
        let (number, standing) = match tokens[at.checked_sub(1)?].kind {
            TokenKind::Number(number) if number.has_dot && (is_before_move || is_short) => {
                (Some(number), MoveStanding::Told)
            }
            // Two lone digits are a file and a number, whatever the words around them.
            TokenKind::Move(_) if is_short && is_before_move => {
                let is_digit = |word: &&str| matches!(word.as_bytes(), [b'1'..=b'9']);
                (words.split(' ').filter(is_digit).count() == 2)
                    .then_some((None, MoveStanding::Listed))?
            }
            _ => return None,
        };
        let mv = NamedMove::new(words, Spelling::default(), number);
        (!wording::is_hedged(words)).then_some(NamedMove { standing, gap: self.gap, ..mv })
    }

    fn weigh_move(
        &mut self,
        tokens: &mut [TextToken],
        at: usize,
        line: &mut LineSoFar,
        has_list: bool,
    ) {
        let TokenKind::Move(NamedMove { number, .. }) = tokens[at].kind else { return };
        // A move's own number is not among the words before it.
        let own = at.checked_sub(1).filter(|&it| matches!(tokens[it].kind, TokenKind::Number(_)));
        let start = tokens[own.unwrap_or(at)].span.start;
        if line.words.is_none() && line.has_talk && line.run.is_some() {
            let end = tokens[..own.unwrap_or(at)].last().map_or(start, |token| token.span.end);
            let between = &self.text[end.min(start)..start];
            let is_stopped = wording::last_sentence(between).len() < between.len();
            if is_stopped
                || line.is_in_talk()
                    && line.is_on_sheet
                    && number.is_some()
                    && !line.is_run_numbered
            {
                (line.words, self.gap) = (Some(end.min(start)), MoveGap::Pause);
            }
        }
        if line.words.is_some() || line.run.is_none() {
            let run = self.run(&tokens[at..]);
            let (standing, is_doubted) = match line.words.take() {
                Some(words) => (
                    self.following(line, &self.text[words.min(start)..start], &run, has_list),
                    true,
                ),
                None => self.leading(&run),
            };
            line.is_on_sheet |= standing == MoveStanding::Listed;
            line.is_hedged &= standing != MoveStanding::Listed;
            line.is_offered &= standing != MoveStanding::Listed;
            let ends_line = run.after.is_none() && !run.is_questioned && !line.is_offered;
            line.run = Some((standing, ends_line));
            (line.is_run_numbered, line.is_doubted) = (run.number.is_some(), is_doubted);
        }
        if let (TokenKind::Move(mv), Some(run)) = (&mut tokens[at].kind, line.run) {
            (mv.standing, mv.ends_line) = run;
            mv.is_on_sheet = line.is_on_sheet || self.is_supposing;
            mv.gap = std::mem::replace(&mut self.gap, MoveGap::Blank);
            if let Some(number) = &mut mv.number {
                // Among numbers with dots, `(1)` and `[1]` are footnotes.
                self.has_dots = has_list && self.has_dots || number.has_dot;
                number.is_doubted = line.is_doubted || self.has_dots && !number.has_dot;
            }
        }
    }

    /// Gives each move of a line its standing, and makes words of the brackets and results that are
    /// part of a sentence. `has_list` is whether the game has listed moves already.
    pub fn weigh(&mut self, tokens: &mut [TextToken<'a>], mut has_list: bool) {
        let mut line = LineSoFar::default();
        if let Some(first) = tokens.first().filter(|first| first.begins_line) {
            let between = &self.text[self.end.min(first.span.start)..first.span.start];
            let is_parted = between.bytes().filter(|&byte| byte == b'\n').count() > 1;
            self.gap = self.gap.max(if is_parted { MoveGap::Pause } else { MoveGap::Line });
            self.is_supposing &= !is_parted;
        }
        for at in 0..tokens.len() {
            let (span, is_last) = (tokens[at].span.clone(), at + 1 == tokens.len());
            let is_in_talk = line.is_in_talk();
            let is_words = match tokens[at].kind {
                TokenKind::Move(_) => {
                    self.weigh_move(tokens, at, &mut line, has_list);
                    has_list |= line.is_on_sheet;
                    false
                }
                TokenKind::Words => {
                    match self.misspelt(tokens, at, has_list).filter(|_| !is_in_talk) {
                        Some(mv) => {
                            tokens[at].kind = TokenKind::Move(mv);
                            (line.words, line.has_talk, self.gap) =
                                (Some(span.start), true, MoveGap::Words);
                            false
                        }
                        None => true,
                    }
                }
                // Below a numbered sheet, `红方先走` begins a sentence.
                TokenKind::Filler if at == 0 && has_list && self.has_dots => {
                    let words = &self.text[span.clone()];
                    if words.starts_with(wording::is_chinese) && words.len() > "红方".len() {
                        self.gap = MoveGap::Words;
                    }
                    false
                }
                TokenKind::Remark(_) => is_in_talk,
                TokenKind::OpenVariation if is_in_talk || !has_list => {
                    line.brackets += 1;
                    tokens[at].kind = TokenKind::Filler;
                    false
                }
                TokenKind::CloseVariation if line.brackets > 0 => {
                    line.brackets -= 1;
                    tokens[at].kind = TokenKind::Filler;
                    false
                }
                // What was said within a variation has no bearing on the moves after it.
                TokenKind::CloseVariation if line.has_talk && line.is_on_sheet => {
                    line = LineSoFar { is_on_sheet: true, ..LineSoFar::default() };
                    self.gap = MoveGap::Blank;
                    false
                }
                TokenKind::End(Some(_)) if is_in_talk && has_list => {
                    let said = &self.text[line.words.unwrap_or(span.start)..span.start];
                    !is_last || !line.is_on_sheet || line.is_hedged || wording::is_hedged(said)
                }
                TokenKind::Position(_)
                | TokenKind::Link { has_moves: true, .. }
                | TokenKind::Heading(..) => {
                    line = LineSoFar::default();
                    (self.gap, self.is_supposing) = (MoveGap::Words, false);
                    false
                }
                _ => false,
            };
            if is_words {
                tokens[at].kind = TokenKind::Words;
                (line.words, line.has_talk) = (line.words.or(Some(span.start)), true);
                self.is_supposing = false;
            }
            if is_words || matches!(tokens[at].kind, TokenKind::End(_)) {
                self.gap = MoveGap::Words;
            }
            self.end = span.end;
        }
        if line.is_in_talk() {
            self.gap = MoveGap::Words;
        }
        if let Some(words) = line.words.filter(|_| has_list) {
            self.is_supposing = self.text[self.end..].starts_with([':', '：'])
                && wording::introduces_supposition(&self.text[words..self.end]);
        }
    }
}
