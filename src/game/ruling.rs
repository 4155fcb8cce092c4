//! What the referee has to say of a game's last position, short of the result.

use chuhe_rules::{Game, LoopMove, LoopRuling, Position, Reason, Repetition, RuleSet, Run, Side};

/// A run is counted aloud once it has no more than this many moves left.
const MOVES_OF_NOTICE: u8 = 2;

/// The loop that has ended the game, or that the players are warned of.
pub fn judged_loop(game: &Game) -> Option<Repetition> {
    match game.verdict().map(|verdict| verdict.reason) {
        Some(Reason::Repetition(repetition)) => Some(repetition),
        _ => game.warning(),
    }
}

/// The run of checks or chases that is near its limit. Of two it is the nearer, or else the next mover's.
pub fn nearing_run(game: &Game) -> Option<Run> {
    let (turn, left) = (game.position().turn(), |run: &Run| run.limit.saturating_sub(run.count));
    let runs = [turn, !turn].into_iter().filter_map(|side| game.run(side));
    runs.filter(|run| left(run) <= MOVES_OF_NOTICE).min_by_key(left)
}

/// A loop's moves, once only if they go round twice alike.
pub fn one_round(repetition: &Repetition) -> &[LoopMove] {
    let (once, again) = repetition.moves.split_at(repetition.moves.len() / 2);
    let is_twice =
        once.iter().map(|it| (it.mv, it.label)).eq(again.iter().map(|it| (it.mv, it.label)));
    if is_twice { once } else { &repetition.moves }
}

/// Whether the piece that this side chases lies face down. Such a piece cannot have moved, so any
/// position of the loop will do.
pub fn chases_face_down(position: &Position, repetition: &Repetition, chaser: Side) -> bool {
    let first = repetition.moves.get(usize::from(chaser != repetition.first_mover));
    let chase = first.and_then(|step| step.offences.first());
    chase.is_some_and(|threat| position.face_down().contains(threat.victim))
}

/// What each rule set makes of the loop at a game's end. One that has no fixed round is known only
/// to the Chinese rules.
pub fn compare(game: &Game) -> [(RuleSet, Option<LoopRuling>); 3] {
    RuleSet::ALL.map(|rules| {
        let judged = judged_loop(&game.clone().under(rules)).map(LoopRuling::Judged);
        (rules, judged.or_else(|| game.rule_on_loop(rules)))
    })
}

/// The loop at a game's end with no move blamed, to show beside a ruling that has no evidence.
pub fn bare_loop(game: &Game) -> Option<Repetition> {
    let LoopRuling::Judged(mut bare) = game.rule_on_loop(RuleSet::Wxf)? else { return None };
    bare.moves.iter_mut().for_each(|step| step.offences.clear());
    Some(bare)
}
