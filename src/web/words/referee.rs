//! Results, and the referee's warnings and reasons.

use chuhe_game::outcome::{Cause, Outcome};
use chuhe_game::ruling::{chases_face_down, one_round};
use chuhe_rules::{
    Conduct, Game, MoveLabel, Piece, Position, Repetition, Role, RuleSet, Run, RunKind, Side,
    Variant,
};

use super::{jieqi, role, side};
use crate::text::Text;

/// Who won.
pub fn headline(outcome: Outcome) -> String {
    super::result(Some(outcome.result))
}

/// Why a game of that variant ended, as a sentence.
pub fn cause_in(variant: Variant, outcome: Outcome) -> String {
    if let Some(own) = jieqi::cause(outcome).filter(|_| variant == Variant::Jieqi) {
        return own.get();
    }
    let loser = outcome.winner().map(|winner| side(!winner)).unwrap_or_default();
    match outcome.cause {
        Cause::Checkmate => Text::CauseCheckmate,
        Cause::Stalemate => Text::CauseStalemate,
        Cause::PerpetualCheck => Text::CausePerpetualCheck,
        Cause::PerpetualChase => Text::CausePerpetualChase,
        Cause::PerpetualAttack => Text::CausePerpetualAttack,
        Cause::EarlyRepetition => Text::CauseEarlyRepetition,
        Cause::AllRefused => Text::CauseAllRefused,
        Cause::MutualChecks => Text::CauseMutualChecks,
        Cause::MutualChases => Text::CauseMutualChases,
        Cause::GameLimit => Text::CauseGameLimit,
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

/// Who won, and why.
pub fn outcome_in(variant: Variant, outcome: Outcome) -> String {
    Text::ResultLine.with(&[&headline(outcome), &cause_in(variant, outcome)])
}

/// The same as the referee has it, or nothing while the game goes on.
pub fn game_over(game: &Game) -> String {
    game.verdict().map(|it| outcome_in(game.variant(), (&it).into())).unwrap_or_default()
}

/// What one side is doing wrong, if anything, in the loop of which that is a position.
pub fn offence(position: &Position, repetition: &Repetition, of: Side) -> String {
    let (text, victim) = match repetition.conduct[of] {
        Conduct::Allowed => return String::new(),
        Conduct::Check => (Text::LoopChecking, Role::General),
        Conduct::Chase(_) if chases_face_down(position, repetition, of) => {
            return Text::LoopChasing.with(&[&side(of), &jieqi::face_down()]);
        }
        Conduct::Chase(victim) => (Text::LoopChasing, victim),
        Conduct::PinnedChariotChase => (Text::LoopChasingPinned, Role::Chariot),
        Conduct::Attack => (Text::LoopAttacking, Role::General),
        Conduct::JointChase => (Text::LoopChasingJointly, Role::General),
        Conduct::EarlyRepetition => (Text::LoopEarly, Role::General),
    };
    text.with(&[&side(of), &role(Piece::new(!of, victim))])
}

/// What the Chinese rules call a move of a loop. One whose search ran out has no label.
pub fn label(label: Option<MoveLabel>) -> String {
    match label {
        Some(MoveLabel::Check) => Text::LabelCheck,
        Some(MoveLabel::MateThreat) => Text::LabelMateThreat,
        Some(MoveLabel::Chase) => Text::LabelChase,
        Some(MoveLabel::JointChase) => Text::LabelJointChase,
        Some(MoveLabel::Idle) => Text::LabelIdle,
        None => Text::LabelUnclear,
    }
    .get()
}

/// Whether the loop was judged by such labels.
pub fn has_labels(repetition: &Repetition) -> bool {
    repetition.moves.iter().any(|step| step.label.is_some())
}

/// A warning that gives each move's label, unless the status line has no room for them.
fn labelled_warning(repetition: &Repetition) -> Option<String> {
    /// Three lines beside a button on a small phone, in Latin letters. A Chinese character takes two.
    const ROOM: usize = 92;
    let mut text = String::new();
    for of in Side::ALL {
        let labels = repetition.labels(of).take(one_round(repetition).len() / 2);
        let labels: Vec<_> = labels.map(label).collect();
        text += &Text::LoopLabelled.with(&[&side(of), &labels.join(&Text::LoopComma.get())]);
    }
    text += &repetition.loser().map_or_else(|| Text::LoopThenDraw.get(), |_| prospect(repetition));
    let width: usize = text.chars().map(|c| if c < '\u{3000}' { 1 } else { 2 }).sum();
    (width <= ROOM).then_some(text)
}

/// What comes of a loop that is played once more.
pub fn prospect(repetition: &Repetition) -> String {
    match repetition.loser() {
        Some(loser) => Text::LoopWillLose.with(&[&side(loser)]),
        None if repetition.conduct[Side::Red] == Conduct::Allowed => Text::LoopWillDraw.get(),
        None => Text::LoopWillDrawMutual.get(),
    }
}

/// Before a loop is ruled on: what is happening, and who must change.
pub fn warning(position: &Position, repetition: &Repetition) -> String {
    let by_labels = has_labels(repetition) && Cause::from(repetition) != Cause::EarlyRepetition;
    by_labels.then(|| labelled_warning(repetition)).flatten().unwrap_or_else(|| {
        let offence = repetition.loser().map(|loser| offence(position, repetition, loser));
        offence.unwrap_or_default() + &prospect(repetition)
    })
}

/// Why a move that waits for confirmation would lose.
pub fn forfeit(repetition: &Repetition) -> String {
    match Cause::from(repetition) {
        Cause::PerpetualCheck => Text::LoopForfeitCheck,
        Cause::PerpetualChase => Text::LoopForfeitChase,
        _ => Text::LoopForfeit,
    }
    .get()
}

/// So many moves of that run's kind.
fn run_of(run: Run, number: &str) -> String {
    let (text, victim) = match run.kind {
        RunKind::Checks => (Text::RunChecks, Role::General),
        RunKind::Chases(victim) => (Text::RunChases, victim),
        RunKind::ChecksAndChases => (Text::RunMixed, Role::General),
    };
    text.with(&[number, &role(Piece::new(!run.side, victim))])
}

/// How near a run is to its limit.
pub fn run_count(run: Run) -> String {
    let count = Text::RunOf.with(&[&run.count.to_string(), &run.limit.to_string()]);
    Text::RunCount.with(&[&side(run.side), &run_of(run, &count)])
}

/// The limit that a move would pass.
pub fn overrun(run: Run) -> String {
    Text::RunLimit.with(&[&run_of(run, &run.limit.to_string())])
}

/// Why a draw can be claimed.
pub fn draw_claim(rules: RuleSet) -> String {
    Text::NoticeDrawClaim.with_number(rules.claim_draw_plies().map_or(0, usize::from) / 2)
}
