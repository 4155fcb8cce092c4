//! Results, and the referee's warnings and reasons.

use chuhe_game::outcome::{Cause, Outcome};
use chuhe_rules::{Conduct, Piece, Position, Repetition, Role, Side, Threat};

use super::{role, side};
use crate::text::Text;

/// Who won.
pub fn headline(outcome: Outcome) -> String {
    super::result(Some(outcome.result))
}

/// Why, as a sentence.
pub fn cause(outcome: Outcome) -> String {
    let loser = outcome.winner().map(|winner| side(!winner)).unwrap_or_default();
    match outcome.cause {
        Cause::Checkmate => Text::CauseCheckmate,
        Cause::Stalemate => Text::CauseStalemate,
        Cause::PerpetualCheck => Text::CausePerpetualCheck,
        Cause::PerpetualChase => Text::CausePerpetualChase,
        Cause::Repetition => Text::CauseRepetition,
        Cause::NoAttackers => Text::CauseNoAttackers,
        Cause::MoveLimit => Text::CauseMoveLimit,
        Cause::Resignation => Text::CauseResignation,
        Cause::Agreement => Text::CauseAgreement,
        Cause::Timeout => Text::CauseTimeout,
        Cause::Recorded => Text::CauseRecorded,
    }
    .with(&[&loser])
}

/// Who won and why.
pub fn outcome(outcome: Outcome) -> String {
    Text::ResultLine.with(&[&headline(outcome), &cause(outcome)])
}

/// What one side is doing wrong, if anything.
fn offence(repetition: &Repetition, of: Side) -> String {
    let (text, victim) = match repetition.conduct[of] {
        Conduct::Allowed | Conduct::JointChase | Conduct::Attack | Conduct::EarlyRepetition => {
            return String::new();
        }
        Conduct::Check => (Text::LoopChecking, Role::General),
        Conduct::Chase(victim) => (Text::LoopChasing, victim),
        Conduct::PinnedChariotChase => (Text::LoopChasingPinned, Role::Chariot),
    };
    text.with(&[&side(of), &role(Piece::new(!of, victim))])
}

/// What both sides did in a loop.
pub fn conduct(repetition: &Repetition) -> String {
    let first = repetition.loser().unwrap_or(Side::Red);
    let both = offence(repetition, first) + &offence(repetition, !first);
    match repetition.loser() {
        _ if both.is_empty() => Text::LoopHarmless.get(),
        None => both + &Text::LoopEqual.get(),
        Some(loser) if repetition.conduct[!loser] == Conduct::Allowed => both,
        Some(loser) => both + &Text::LoopGraver.with(&[&side(loser)]),
    }
}

/// At the second occurrence: what is happening, and who must change.
pub fn warning(repetition: &Repetition) -> String {
    match repetition.loser() {
        Some(loser) => offence(repetition, loser) + &Text::LoopWillLose.with(&[&side(loser)]),
        None if repetition.conduct[Side::Red] == Conduct::Allowed => Text::LoopWillDraw.get(),
        None => Text::LoopWillDrawMutual.get(),
    }
}

/// Why a move that waits for confirmation would lose.
pub fn forfeit(repetition: &Repetition) -> String {
    let checks =
        repetition.loser().is_some_and(|loser| repetition.conduct[loser] == Conduct::Check);
    (if checks { Text::LoopForfeitCheck } else { Text::LoopForfeitChase }).get()
}

/// One check or chase, to follow the move that made it.
pub fn threat(position: &Position, threat: Threat) -> String {
    let name = |square| position.piece_at(square).map(role).unwrap_or_default();
    let checks = position.role(Role::General).contains(threat.victim);
    (if checks { Text::LoopChecks } else { Text::LoopChases })
        .with(&[&name(threat.attacker), &name(threat.victim)])
}
