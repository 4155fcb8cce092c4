//! Chooses the moves of a line from all that a text names. Move numbers say how many belong in
//! each place, and where they cannot be satisfied the line stops.

use chuhe_rules::Side;

use super::numbering::{NumberedPly, numbered_plies};
use super::token::{MoveFate, MoveGap, NamedMove};
use crate::Fault;
use crate::notation::side_by_numerals;

/// The ply of Red's first move.
pub(super) const FIRST_PLY: usize = 2;

fn play(moves: &mut [&mut NamedMove], test: impl Fn(&NamedMove) -> bool) {
    moves.iter_mut().filter(|mv| test(mv)).for_each(|mv| mv.fate = MoveFate::Played);
}

/// Whether the words only stand where a move is due, and do not even look like one.
fn is_stand_in(mv: &NamedMove) -> bool {
    !mv.is_listed() && !mv.spelling.is_readable()
}

/// Plays exactly `count` of the moves, if it is clear which.
fn fill(moves: &mut [&mut NamedMove], count: usize) -> bool {
    let tests: [fn(&NamedMove) -> bool; 3] = [
        |mv| mv.is_listed() && mv.spelling.is_readable(),
        |mv| mv.is_listed(),
        |mv| mv.is_stated(),
    ];
    let first =
        moves.first().filter(|first| first.number.is_some() && first.is_listed()).map(|it| **it);
    let fits = |test: &fn(&NamedMove) -> bool| {
        first.as_ref().is_none_or(test) && moves.iter().filter(|mv| test(mv)).count() == count
    };
    tests.into_iter().find(fits).map(|test| play(moves, test)).is_some()
}

/// Plays a numbered move and those up to the next, of which there should be `count`. It says
/// whether there are too few.
fn play_round(moves: &mut [&mut NamedMove], count: usize) -> bool {
    if fill(moves, count) {
        return false;
    }
    moves[0].fate = MoveFate::Played;
    let side = moves[0].customary_side();
    let mut listed: Vec<_> = moves[1..].iter_mut().filter(|mv| mv.is_listed()).collect();
    let is_reply = |mv: &NamedMove| mv.customary_side() != side;
    if count == 2
        && listed.iter().filter(|mv| is_reply(mv)).count() == 1
        && listed.iter().all(|mv| mv.gap > MoveGap::Blank)
    {
        listed.retain(|mv| is_reply(mv));
    }
    let is_short = listed.len() < count - 1;
    let at = listed.len().min(count - 1);
    let (own, surplus) = listed.split_at_mut(at);
    // Moves below a whole line of the sheet are a note. Any others leave in doubt which is meant.
    let is_on_one_line = own.iter().all(|mv| mv.gap == MoveGap::Blank);
    let is_joined = own.iter().all(|mv| mv.gap < MoveGap::Words);
    own.iter_mut().for_each(|mv| mv.fate = MoveFate::Played);
    if let Some(next) = surplus.first_mut() {
        let is_note = next.gap > MoveGap::Blank
            && (is_on_one_line || is_joined && (next.gap == MoveGap::Words || !next.ends_line));
        if !is_note {
            next.fate = MoveFate::Refused(Fault::Misnumbered);
        }
    }
    is_short
}

/// Plays the last numbered move, and those that go on from it. `is_told` is whether the line has
/// had moves that stand in sentences.
fn play_last_round(moves: &mut [&mut NamedMove], mut room: usize, is_told: bool) {
    if is_stand_in(moves[0]) && fill(moves, 2) {
        return;
    }
    moves[0].fate = MoveFate::Played;
    let mut last = 0;
    room -= 1;
    for at in 1..moves.len() {
        let (mv, side) = (*moves[at], side_by_numerals(moves[last].text));
        let goes_on = if room > 0 {
            let is_same_side = side.is_some() && side == side_by_numerals(mv.text);
            (mv.is_listed() || is_told && mv.is_stated())
                && !(is_same_side && mv.gap == MoveGap::Words)
        } else {
            last + 1 == at
                && mv.is_listed()
                && (mv.gap == MoveGap::Blank || mv.gap < MoveGap::Words && mv.ends_line)
        };
        if goes_on {
            (moves[at].fate, last, room) = (MoveFate::Played, at, room.saturating_sub(1));
        }
    }
}

fn play_rounds(moves: &mut [&mut NamedMove], numbered: &[NumberedPly], counts_plies: bool) {
    let mut is_told = false;
    for (at, &NumberedPly { index, ply }) in numbered.iter().enumerate() {
        let Some(next) = numbered.get(at + 1) else {
            let room = if counts_plies { 1 } else { 2 - ply % 2 };
            play_last_round(&mut moves[index..], room, is_told);
            return check_turns(moves, index);
        };
        let round = &mut moves[index..next.index];
        let has_reply = round.get(1).is_some_and(|mv| mv.is_listed() && mv.gap == MoveGap::Blank);
        let fate = if next.ply <= ply || next.ply == ply + 1 && has_reply {
            play(round, |mv| mv.is_listed());
            MoveFate::Refused(Fault::Misnumbered)
        } else if play_round(round, next.ply - ply) {
            check_turns(&mut moves[..next.index], index);
            MoveFate::AfterMissing
        } else {
            is_told |= round.iter().any(|mv| mv.fate == MoveFate::Played && !mv.is_listed());
            continue;
        };
        // The rest is played in vain, rather than made into a comment.
        play(&mut moves[next.index..], |mv| mv.is_listed());
        moves[next.index].fate = fate;
        return;
    }
}

/// With no numbers, a list is the game. With no list, the sentences tell it.
fn play_unnumbered(moves: &mut [&mut NamedMove], has_start: bool) {
    let listed = moves.iter().filter(|mv| mv.is_listed() && mv.spelling.is_readable()).count();
    let mut told = moves.iter().filter(|mv| !mv.is_listed() && mv.is_stated());
    // A sentence may well begin as a list does.
    let is_sentence = told.clone().count() >= listed && told.all(|mv| mv.is_on_sheet);
    if listed < 2 || is_sentence {
        play(moves, |mv| mv.is_listed() || mv.is_stated());
        // With no position to be about, `炮二平五怎么应？` is about the position after the move.
        if !has_start && moves.iter().all(|mv| mv.fate == MoveFate::Quoted) {
            let readable = moves.iter_mut().skip_while(|mv| !mv.spelling.is_readable()).enumerate();
            let run = readable.take_while(|(at, mv)| *at == 0 || mv.gap == MoveGap::Blank);
            run.for_each(|(_, mv)| mv.fate = MoveFate::Played);
        }
        return;
    }
    play(moves, |mv| mv.is_listed());
    // Below a long line of moves, one more with words after it begins the talk.
    if let Some(last) = moves.iter().rposition(|mv| mv.is_listed())
        && let [.., second, third, remark] = &mut moves[..=last]
        && [second.gap, third.gap] == [MoveGap::Blank; 2]
        && remark.gap > MoveGap::Blank
        && !remark.ends_line
        && remark.spelling.is_readable()
    {
        remark.fate = MoveFate::Quoted;
    }
    // Between two listed moves of one side, a sentence may have the other's.
    for at in 1..moves.len() - 1 {
        let sides = [at - 1, at, at + 1].map(|at| side_by_numerals(moves[at].text));
        let is_between = moves[at - 1].is_listed() && moves[at + 1].is_listed();
        if is_between && moves[at].is_stated() && sides[0] == sides[2] && sides[0] != sides[1] {
            moves[at].fate = MoveFate::Played;
        }
    }
}

/// Stops the line where the writer's custom shows one side moving twice, from the move at `from`.
fn check_turns(moves: &mut [&mut NamedMove], from: usize) {
    let before =
        moves[..from].iter().rev().filter(|mv| mv.fate != MoveFate::Quoted).take(2).count();
    let start = (0..from).rev().filter(|&at| moves[at].fate != MoveFate::Quoted).take(2).last();
    let played = moves[start.unwrap_or(from)..].iter_mut().filter(|mv| mv.fate != MoveFate::Quoted);
    let mut played: Vec<_> = played.map(|mv| (mv.customary_side(), mv)).collect();
    let count = |side| played.iter().filter(|it| it.0 == Some(side)).count();
    let has_both = 4 * count(Side::Red).min(count(Side::Black)) >= played.len();
    let is_twice = |&at: &usize| {
        let side = played[at].0;
        // One move in the other side's numerals is a slip, if the next is in order again. Past a
        // sheet's last round, such moves are rather choices for one side.
        let is_past_numbers = played[before].1.number.is_some() && at >= before + 2;
        let is_custom_broken = || match at {
            1 => has_both && before == 0,
            _ => {
                played[at - 2].0 == side.map(|it| !it)
                    && (is_past_numbers || played.get(at + 1).is_none_or(|next| next.0 != side))
            }
        };
        let is_reply = played[at - 1].1.number.is_some_and(|it| !it.is_blacks)
            && played[at].1.number.is_none();
        side.is_some() && side == played[at - 1].0 && !is_reply && is_custom_broken()
    };
    if let Some(at) = (before.max(1)..played.len()).find(is_twice) {
        played[at].1.fate = MoveFate::AfterMissing;
    }
}

/// Gives each move its fate, and gives the ply that the line's numbers begin at. `start` is the
/// side that the text gives the first move to, if it gives a position or a side.
pub(super) fn choose(
    moves: &mut [&mut NamedMove],
    counts_plies: bool,
    start: Option<Side>,
) -> Option<usize> {
    let mut numbered = numbered_plies(moves, counts_plies);
    let Some(&first) = numbered.first() else {
        play_unnumbered(moves, start.is_some());
        check_turns(moves, 0);
        return None;
    };
    // When Black begins, the first round may have that move alone.
    if let [first, second, ..] = &mut numbered[..]
        && second.ply == first.ply + 2
        && first.ply % 2 == 0
        && !counts_plies
    {
        let (mv, rest) = (&*moves[first.index], &moves[first.index + 1..second.index]);
        let is_blacks = start == Some(Side::Black)
            || mv.spelling.is_absolute()
            || mv.customary_side() == Some(Side::Black);
        first.ply +=
            usize::from(is_blacks && !rest.iter().any(|mv| mv.is_listed() || mv.is_stated()));
    }
    let has_head = first.ply > FIRST_PLY && fill(&mut moves[..first.index], first.ply - FIRST_PLY);
    play_rounds(moves, &numbered, counts_plies);
    Some(if has_head { FIRST_PLY } else { numbered[0].ply })
}
