//! Finds the numbered moves that carry a line, among those that commentary numbers too.

use chuhe_rules::Side;

use super::token::{MoveGap, MoveNumber, MoveStanding, NamedMove, TextToken, TokenKind};
use crate::notation::side_by_numerals;

/// How many moves are searched for another with the same number. It keeps the time linear.
const NEARBY: usize = 200;

/// A numbered move of the line.
#[derive(Clone, Copy)]
pub(super) struct NumberedPly {
    /// Its place among the moves.
    pub index: usize,
    /// Twice its round, and one more for the round's second move.
    pub ply: usize,
}

/// The number of a move that stands in a list.
fn firm_number(mv: &NamedMove) -> Option<MoveNumber> {
    mv.number.filter(|number| mv.is_listed() && !number.is_doubted)
}

/// Puts a score sheet whose columns are numbered downwards into the order of its numbers.
pub(super) fn order_columns(tokens: &mut Vec<TextToken>) {
    let round = |token: &TextToken| match token.kind {
        TokenKind::Number(number) => Some(number.value),
        _ => None,
    };
    // Each line's rounds, each with the place of its number.
    let (mut rounds, mut first_on_line, mut has_columns) = (Vec::new(), None, false);
    let mut above: Option<(u32, bool)> = None;
    for (at, pair) in tokens.windows(2).enumerate() {
        if pair[0].begins_line {
            first_on_line = None;
        }
        match (&pair[0].kind, &pair[1].kind) {
            (TokenKind::OpenVariation | TokenKind::Heading(..), _) => return,
            (_, TokenKind::Move(mv)) if mv.is_listed() => {
                let Some(value) = round(&pair[0]) else { continue };
                if let Some(first) = first_on_line {
                    let last = rounds.last().map_or(first, |&(last, _)| last);
                    above = Some((first, value - 1 > last));
                } else {
                    has_columns |= above.take() == Some((value - 1, true));
                    first_on_line = Some(value);
                }
                rounds.push((value, at));
            }
            _ => {}
        }
    }
    if !has_columns {
        return;
    }
    // What stands below the sheet stays last.
    let last = rounds.last().map_or(0, |&(_, at)| at);
    let end = tokens[last + 1..].iter().position(|token| token.begins_line).map(|at| last + 1 + at);
    let below = tokens.split_off(end.unwrap_or(tokens.len()));
    let mut cells: Vec<_> =
        rounds.iter().rev().map(|&(value, at)| (value, tokens.split_off(at))).collect();
    cells.reverse();
    cells.sort_by_key(|&(value, _)| value);
    tokens.extend(cells.into_iter().flat_map(|(_, cell)| cell).chain(below));
}

/// Whether every move has a number of its own, rather than every round.
pub(super) fn counts_plies(moves: &[&mut NamedMove]) -> bool {
    let listed = || moves.iter().filter(|mv| mv.is_listed()).skip_while(|mv| mv.number.is_none());
    let mut first_two = listed();
    let (Some(first), Some(second)) = (first_two.next(), first_two.next()) else { return false };
    let value = |mv: &NamedMove| mv.number.filter(|number| !number.is_blacks).map(|it| it.value);
    let sides = [first, second].map(|mv| mv.customary_side());
    let alternates = sides[0] != sides[1] || second.spelling.is_absolute();
    // Else these are Red's moves alone, or Black's are among the words.
    let is_whole = alternates
        || second.gap != MoveGap::Words && side_by_numerals(second.text) != Some(Side::Red);
    value(first).is_some_and(|first| value(second) == first.checked_add(1))
        && is_whole
        && listed().all(|mv| value(mv).is_some() || mv.gap == MoveGap::Words || !mv.ends_line)
        && listed().all(|mv| mv.number.is_some() || mv.gap != MoveGap::Blank)
}

/// Corrects a mistyped number between two that are right.
fn mend_slips(moves: &mut [&mut NamedMove]) {
    let mut listed: Vec<_> = moves.iter_mut().filter(|mv| mv.is_listed()).collect();
    for at in 2..listed.len().saturating_sub(2) {
        let value = |at: usize| listed[at].number.map(|number| number.value);
        if let [Some(before), None, Some(_), None, Some(after)] =
            [at - 2, at - 1, at, at + 1, at + 2].map(value)
            && before.checked_add(2) == Some(after)
        {
            listed[at].number.iter_mut().for_each(|number| number.value = before + 1);
        }
    }
}

/// Whether a move whose number is in doubt is the line's. `is_told` is whether the last one that
/// was stood in a sentence.
fn is_credible(moves: &[&mut NamedMove], at: usize, number: MoveNumber, is_told: bool) -> bool {
    let mv = &*moves[at];
    let mut later = moves[at + 1..].iter().take(NEARBY).filter_map(|mv| firm_number(mv));
    let is_called_for = later.any(|later| later.value > number.value);
    let is_round = mv.ends_line && moves.get(at + 1).is_some_and(|next| next.gap == MoveGap::Blank);
    match mv.standing {
        MoveStanding::Listed => true,
        MoveStanding::Told => is_called_for || mv.is_on_sheet || is_told || is_round,
        MoveStanding::Hedged => is_called_for && mv.is_on_sheet,
    }
}

/// Whether the same number stands more firmly further on.
fn has_rival(later: &[&mut NamedMove], number: MoveNumber) -> bool {
    let mut numbers = later.iter().take(NEARBY).filter_map(|mv| firm_number(mv));
    numbers.any(|other| (other.value, other.is_blacks) == (number.value, number.is_blacks))
}

/// Gives a numbered move, and the unnumbered ones that run on from it, that standing.
fn set_standing(moves: &mut [&mut NamedMove], standing: MoveStanding) {
    let joined = if standing == MoveStanding::Listed { MoveGap::Blank } else { MoveGap::Line };
    let more = moves[1..].iter().take_while(|mv| mv.number.is_none() && mv.gap <= joined).count();
    for mv in &mut moves[..=more] {
        mv.standing = standing;
    }
}

/// The numbered moves of the line. Any other, with the moves that run on from it, is left hedged.
pub(super) fn numbered_plies(moves: &mut [&mut NamedMove], counts_plies: bool) -> Vec<NumberedPly> {
    mend_slips(moves);
    let mut found: Vec<NumberedPly> = Vec::new();
    // How many numbered moves a digression has had so far.
    let (mut strays, mut is_told) = (0, true);
    for index in 0..moves.len() {
        let NamedMove { number: Some(number), gap, text, standing, .. } = *moves[index] else {
            continue;
        };
        let last = found.last().copied();
        let is_round_full = last.is_some_and(|last| {
            let next = &moves[last.index + 1];
            last.ply % 2 == 1
                || next.number.is_none() && next.is_listed() && next.gap < MoveGap::Words
        });
        let round = 2 * number.value as usize;
        // Some programs repeat the number before Black's move, without dots.
        let is_repeated = last.is_some_and(|last| last.ply == round && !is_round_full);
        let ply = match counts_plies {
            true => number.value as usize + 1,
            false => round + usize::from(number.is_blacks || is_repeated),
        };
        let is_back = last.is_some_and(|last| {
            ply <= last.ply || !counts_plies && ply / 2 == last.ply / 2 && is_round_full
        });
        let is_next = last.is_none_or(|last| ply <= (last.ply | 1) + 1);
        let is_copy = is_back
            && found
                .iter()
                .rev()
                .take(NEARBY)
                .any(|it| it.ply == ply && moves[it.index].text == text);
        if gap >= MoveGap::Pause {
            strays = 0;
        }
        let is_taken = if strays > 1 || strays == 1 && gap == MoveGap::Blank {
            false
        } else if is_back {
            // Straight after the line it is a mistake, to be reported.
            strays == 0 && gap < MoveGap::Words && firm_number(moves[index]).is_some() && !is_copy
        } else if strays == 0 && firm_number(moves[index]).is_some() {
            true
        } else {
            (is_next || strays == 0 && standing == MoveStanding::Listed)
                && !has_rival(&moves[index + 1..], number)
                && is_credible(moves, index, number, is_told)
        };
        if !is_taken {
            strays += usize::from(!is_copy);
            set_standing(&mut moves[index..], MoveStanding::Hedged);
            continue;
        }
        (strays, is_told) = (0, standing != MoveStanding::Listed || number.is_doubted);
        if standing != MoveStanding::Listed && moves[index].spelling.is_readable() {
            set_standing(&mut moves[index..], MoveStanding::Listed);
        }
        found.push(NumberedPly { index, ply });
    }
    found
}
