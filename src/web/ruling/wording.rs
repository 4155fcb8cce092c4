//! The words of the evidence.

use chuhe_game::board::{Face, LoopShow};
use chuhe_records::Notation;
use chuhe_rules::{
    Conduct, GameResult, LoopMove, LoopRuling, Move, MoveLabel, Position, Repetition, Role, Side,
    Threat,
};

use crate::text::Text;
use crate::words;

/// What one side is doing wrong, by its usual name if all of its moves are of one kind.
fn offence(position: &Position, repetition: &Repetition, of: Side) -> String {
    let is_all = |label| {
        repetition.conduct[of] == Conduct::Attack
            && repetition.labels(of).all(|it| it == Some(label))
    };
    if is_all(MoveLabel::MateThreat) {
        Text::LoopAllMateThreats.with(&[&words::side(of)])
    } else if is_all(MoveLabel::Chase) {
        Text::LoopAllChases.with(&[&words::side(of)])
    } else {
        words::offence(position, repetition, of)
    }
}

/// What both sides did in the loop of which that is a position.
pub fn conduct(position: &Position, repetition: &Repetition) -> String {
    let first = repetition.loser().unwrap_or(Side::Red);
    let both = offence(position, repetition, first) + &offence(position, repetition, !first);
    let is_in_doubt = repetition.moves.iter().any(|step| step.label.is_none());
    match repetition.loser() {
        _ if both.is_empty() && !words::has_labels(repetition) => Text::LoopHarmless.get(),
        _ if both.is_empty() && is_in_doubt => Text::LoopDoubt.get(),
        _ if both.is_empty() => Text::LoopIdle.get(),
        None => both + &Text::LoopEqual.get(),
        Some(loser) if repetition.conduct[loser] == Conduct::EarlyRepetition => {
            offence(position, repetition, loser)
        }
        Some(loser) if repetition.conduct[!loser] == Conduct::Allowed => both,
        Some(loser) => both + &Text::LoopGraver.with(&[&words::side(loser)]),
    }
}

/// One check or chase, to follow the move that made it.
fn attack(position: &Position, threat: Threat) -> String {
    let name =
        |square| Face::at(&position.setup(), square).map(words::face_role).unwrap_or_default();
    let checks = position.role(Role::General).contains(threat.victim);
    (if checks { Text::LoopChecks } else { Text::LoopChases })
        .with(&[&name(threat.attacker), &name(threat.victim)])
}

/// What a move of a loop does, to follow that move.
fn effect(before: &Position, step: &LoopMove) -> String {
    match step.label {
        None => {
            step.offences.first().map(|&it| attack(&before.after(step.mv), it)).unwrap_or_default()
        }
        Some(MoveLabel::Check) => Text::LoopDoesCheck.get(),
        Some(MoveLabel::MateThreat) => Text::LoopDoesMateThreat.get(),
        Some(MoveLabel::Chase) => Text::LoopDoesChase.get(),
        Some(MoveLabel::JointChase) => Text::LoopDoesJointChase.get(),
        Some(MoveLabel::Idle) => Text::LoopDoesNothing.get(),
    }
}

/// The move that is shown, and its part in the loop or in a threat.
pub fn caption(show: &LoopShow, notation: Notation) -> String {
    let write = |position: &Position, mv: Move| {
        Text::LoopMove.with(&[&words::side(position.turn()), &notation.write(position, mv)])
    };
    let (before, step) = &show.moves()[show.place()];
    match show.threat_move() {
        Some((position, mv)) => Text::LoopThreat.with(&[&write(&position, mv)]),
        None => write(before, step.mv) + &effect(before, step),
    }
}

/// How a loop that is kept up ends, in a few words.
pub fn ruling(ruling: Option<&LoopRuling>) -> String {
    let draw = || words::result(Some(GameResult::Draw));
    match ruling {
        Some(LoopRuling::Judged(repetition)) => repetition
            .loser()
            .map_or_else(draw, |loser| Text::CompareLoses.with(&[&words::side(loser)])),
        Some(LoopRuling::Refused(run)) => Text::CompareRefused.with(&[&words::side(run.side)]),
        Some(LoopRuling::Drawn) => draw(),
        None => Text::CompareNoLoop.get(),
    }
}
