//! Makes a game's tokens into its draft's moves, variations and comments.

use std::collections::HashMap;
use std::ops::Range;

use chuhe_rules::Side;

use super::rounds::{self, FIRST_PLY};
use super::token::{MoveFate, NamedMove, TextToken, TokenKind};
use super::{numbering, wording};
use crate::read::draft::{Draft, MoveSource, ROOT};
use crate::read::{ReadError, outcome};
use crate::{MAX_MOVES, Problem};

/// How many lines back a variation may reach for the move that it replaces.
const MAX_CLIMB: usize = 64;

/// Where the next move goes.
#[derive(Clone, Copy)]
struct LineCursor {
    /// What it follows. `None` in a variation that has no move to be an alternative to.
    tip: Option<usize>,
    /// Whether `tip` is a move of this very line.
    has_moves: bool,
}

/// The main line, or a variation under a heading.
struct HeadedLine {
    parent: usize,
    first_ply: usize,
    entries: Vec<usize>,
}

struct TreeBuilder<'a, 'b> {
    text: &'a str,
    draft: &'b mut Draft<'a>,
    line: LineCursor,
    /// The lines that open variations have left.
    outer: Vec<LineCursor>,
    /// A comment at the head of a variation, kept for its first move.
    preface: String,
    headed: Vec<HeadedLine>,
    is_ended: bool,
    is_unfinished: bool,
}

/// The moves outside brackets. Within them a list is played, and the rest is quoted.
fn outer_moves<'a, 'b>(tokens: &'b mut [TextToken<'a>]) -> Vec<&'b mut NamedMove<'a>> {
    let (mut moves, mut depth) = (Vec::with_capacity(tokens.len()), 0usize);
    for token in tokens {
        match &mut token.kind {
            TokenKind::OpenVariation => depth += 1,
            TokenKind::CloseVariation => depth = depth.saturating_sub(1),
            TokenKind::Move(mv) => {
                if depth == 0 {
                    moves.push(mv);
                } else if mv.is_listed() {
                    mv.fate = MoveFate::Played;
                }
            }
            _ => {}
        }
    }
    moves
}

fn is_quoted(token: &TextToken) -> bool {
    matches!(token.kind, TokenKind::Move(NamedMove { fate: MoveFate::Quoted, .. }))
}

fn is_played(token: &TextToken) -> bool {
    matches!(token.kind, TokenKind::Move(_)) && !is_quoted(token)
}

/// How many of the tokens are talk that begins here and keeps to its line.
fn talk_length(tokens: &[TextToken]) -> usize {
    let is_talk = |(at, token): &(usize, &TextToken)| match token.kind {
        _ if *at > 0 && token.begins_line => false,
        TokenKind::Words | TokenKind::Filler | TokenKind::Link { has_moves: false, .. } => true,
        TokenKind::Number(_) => !tokens.get(at + 1).is_some_and(is_played),
        TokenKind::Mark(_) => *at > 0 && is_quoted(&tokens[at - 1]),
        _ => is_quoted(token),
    };
    tokens.iter().enumerate().take_while(is_talk).count()
}

/// Those words with the punctuation that belongs to them.
fn with_punctuation(text: &str, Range { start, end }: Range<usize>) -> &str {
    let start = text[..start].trim_end_matches(['“', '「', '【', '《', '（', '[']).len();
    let is_closing = |c: char| "。，、；：！？…”」】》.,;:!?'\"".contains(c);
    &text[start..text.len() - text[end..].trim_start_matches(is_closing).len()]
}

impl<'a> TreeBuilder<'a, '_> {
    fn comment(&mut self, text: &str) {
        match self.line.tip {
            Some(tip) if self.line.has_moves || self.outer.is_empty() && self.headed.len() == 1 => {
                self.draft.comment(tip, text)
            }
            _ if text.is_empty() => {}
            _ => self.preface.extend([text.trim(), "\n"]),
        }
    }

    /// Talk within the game is a comment. Around it, only talk of moves is: the rest is headings
    /// and advertising.
    fn talk(&mut self, talk: &[TextToken], next: Option<&TextToken>) {
        let has = |test: fn(&TokenKind) -> bool| talk.iter().any(|token| test(&token.kind));
        let span = talk[0].span.start..talk.iter().map(|token| token.span.end).max().unwrap_or(0);
        let words = with_punctuation(self.text, span.start.min(span.end)..span.end);
        let names_move =
            has(|kind| matches!(kind, TokenKind::Move(mv) if mv.spelling.is_readable()));
        let is_speaker = words.ends_with([':', '：']) && next.is_some_and(|next| !next.begins_line);
        let is_within = self.draft.move_count() > 0
            && !self.is_ended
            && has(|kind| matches!(kind, TokenKind::Words | TokenKind::Move(_)))
            && !has(|kind| matches!(kind, TokenKind::Link { .. }));
        if names_move || is_within && !is_speaker {
            self.comment(words);
        }
    }

    fn add_move(&mut self, mv: &NamedMove<'a>) -> Result<(), ReadError> {
        let Some(mut tip) = self.line.tip else { return Ok(()) };
        let source = match mv.fate {
            MoveFate::Refused(fault) => MoveSource::Faulty(mv.text, fault),
            _ => MoveSource::Text(mv.text, mv.spelling),
        };
        if mv.fate == MoveFate::AfterMissing {
            tip = self.draft.add(tip, MoveSource::MISSING)?;
        }
        let entry = self.draft.add(tip, source)?;
        if !self.preface.is_empty() {
            self.draft.comment(entry, &std::mem::take(&mut self.preface));
        }
        self.line = LineCursor { tip: Some(entry), has_moves: true };
        if let (true, Some(line)) = (self.outer.is_empty(), self.headed.last_mut()) {
            line.entries.push(entry);
        }
        Ok(())
    }

    fn add_line(&mut self, tokens: &[TextToken<'a>]) -> Result<(), ReadError> {
        let (mut at, is_main) = (0, self.headed.len() == 1);
        let last_played = tokens.iter().rposition(is_played).unwrap_or(0);
        while let Some(token) = tokens.get(at) {
            let talk = talk_length(&tokens[at..]);
            if talk > 0 {
                self.talk(&tokens[at..at + talk], tokens.get(at + talk));
                at += talk;
                continue;
            }
            match token.kind {
                TokenKind::Move(ref mv) => self.add_move(mv)?,
                TokenKind::Mark(mark) if self.line.has_moves && !token.begins_line => {
                    let tip = self.line.tip.map(|tip| &mut self.draft.entries[tip]);
                    tip.into_iter().for_each(|entry| entry.mark = Some(mark));
                }
                // dpxq.com gives the position under a variation's heading.
                TokenKind::Comment(text, _)
                    if !is_main && at == 1 && text.matches('/').count() == 9 => {}
                TokenKind::Comment(text, is_closed) => {
                    self.draft.problems.extend((!is_closed).then_some(Problem::Unclosed));
                    self.comment(text);
                }
                TokenKind::Remark(text) => self.comment(text),
                TokenKind::OpenVariation => {
                    if self.outer.len() == MAX_MOVES {
                        return Err(ReadError::TooManyMoves);
                    }
                    self.outer.push(self.line);
                    let replaced = self.line.tip.filter(|_| self.line.has_moves);
                    let tip = replaced.map(|entry| self.draft.entries[entry].parent);
                    self.line = LineCursor { tip, has_moves: false };
                }
                // Without an opening bracket it is part of a move number, as in `1)`.
                TokenKind::CloseVariation => {
                    self.line = self.outer.pop().unwrap_or(self.line);
                    let preface = std::mem::take(&mut self.preface);
                    self.comment(&preface);
                }
                // Before the moves, a result is part of a heading. Among them it is a remark.
                TokenKind::End(outcome)
                    if is_main
                        && self.outer.is_empty()
                        && (at >= last_played || !self.line.has_moves) =>
                {
                    self.draft.outcome = self.draft.outcome.or(outcome);
                    self.is_unfinished |= outcome.is_none();
                    self.is_ended = self.line.has_moves;
                }
                TokenKind::End(Some(_)) if !self.text[token.span.clone()].is_ascii() => {
                    self.comment(&self.text[token.span.clone()]);
                }
                _ => {}
            }
            at += 1;
        }
        if !std::mem::take(&mut self.outer).is_empty() {
            self.draft.problems.push(Problem::Unclosed);
        }
        Ok(())
    }

    /// The move at that ply of a headed line, or of one that it leaves.
    fn entry_at(&self, mut line: usize, ply: usize) -> Option<usize> {
        for _ in 0..MAX_CLIMB {
            let HeadedLine { parent, first_ply, entries } = &self.headed[line];
            match ply.checked_sub(*first_ply) {
                Some(index) => return entries.get(index).copied(),
                None => line = *parent,
            }
        }
        None
    }

    /// Takes the result from the words after the last move, as in `至此红胜。`
    fn find_closing_result(&mut self) {
        let Some(&last) = self.headed[0].entries.last().filter(|_| !self.is_unfinished) else {
            return;
        };
        let lines = self.draft.entries[last].comment.lines().rev();
        let is_stated = |line: &&str| {
            !wording::is_hedged(wording::last_sentence(
                line.trim_end_matches(['。', '.', '！', '!']),
            ))
        };
        let closing = lines.filter(is_stated).find_map(outcome::closing);
        self.draft.outcome = self.draft.outcome.or(closing);
    }
}

/// Adds the moves and comments to a draft. It gives the ply that the main line's numbers begin at.
/// `start` is the side that the text gives the first move to, if it gives a position or a side.
pub(super) fn build<'a>(
    text: &'a str,
    tokens: &mut Vec<TextToken<'a>>,
    draft: &mut Draft<'a>,
    start: Option<Side>,
) -> Result<usize, ReadError> {
    numbering::order_columns(tokens);
    let mut tree = TreeBuilder {
        text,
        draft,
        line: LineCursor { tip: Some(ROOT), has_moves: false },
        outer: Vec::new(),
        preface: String::new(),
        headed: Vec::new(),
        is_ended: false,
        is_unfinished: false,
    };
    let (mut names, mut counts_plies) = (HashMap::new(), None);
    for section in tokens.chunk_by_mut(|_, next| !matches!(next.kind, TokenKind::Heading(..))) {
        let mut moves = outer_moves(section);
        let counts_plies = *counts_plies.get_or_insert_with(|| numbering::counts_plies(&moves));
        let first_ply = rounds::choose(&mut moves, counts_plies, start).unwrap_or(FIRST_PLY);
        let mut parent = 0;
        if let (TokenKind::Heading(name, leaves), false) =
            (&section[0].kind, tree.headed.is_empty())
        {
            parent = names.get(leaves).copied().unwrap_or(0);
            names.insert(*name, tree.headed.len());
            let tip =
                tree.entry_at(parent, first_ply).map(|entry| tree.draft.entries[entry].parent);
            tree.draft.problems.extend(tip.is_none().then_some(Problem::OrphanVariation));
            (tree.line, tree.is_ended) = (LineCursor { tip, has_moves: false }, false);
        }
        tree.headed.push(HeadedLine { parent, first_ply, entries: Vec::new() });
        tree.add_line(section)?;
    }
    if tree.headed.is_empty() {
        return Ok(FIRST_PLY);
    }
    tree.find_closing_result();
    Ok(tree.headed[0].first_ply)
}
