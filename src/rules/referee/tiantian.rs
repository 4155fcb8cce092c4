//! Tiantian-style rules: runs of checks and chases are counted, and the move that would pass a
//! limit is refused. Nobody loses by repeating.

use arrayvec::ArrayVec;

use crate::{
    Bitboard, BySide, Conduct, Game, LoopMove, LoopRuling, Move, MoveList, Position, Reason,
    Repetition, Role, RuleSet, Side, Square, Verdict,
};

/// The limits are this, twice this and three times this.
const SHORTEST_LIMIT: u8 = 6;
/// One more than the longest limit: earlier moves change nothing.
const LONGEST_RUN: usize = 3 * SHORTEST_LIMIT as usize + 1;
const DRAWING_OCCURRENCE: usize = 5;
/// Under Tiantian's rules, a game is drawn after so many plies.
pub const TIANTIAN_GAME_PLIES: usize = 400;

/// One side's unbroken series of like attacks, up to its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// Whose it is.
    pub side: Side,
    /// What each move did.
    pub kind: RunKind,
    /// How many moves it has.
    pub count: u8,
    /// How many it may have, with the pieces that have taken part so far.
    pub limit: u8,
}

/// What every move of a run does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// It checks.
    Checks,
    /// It chases one and the same piece, of this role.
    Chases(Role),
    /// It checks or chases, and the run has both.
    ChecksAndChases,
}

/// A check or a chase. Pieces are known by where they stand at the end of the game.
struct Pressure {
    attackers: Bitboard,
    /// Empty for a check, which counts as nothing else.
    victims: Bitboard,
}

/// The checks and chases with which `side` has ended `moves`. Both come latest first, and no move
/// may be a capture.
fn pressure(end: &Position, moves: &[Move], side: Side) -> Vec<Pressure> {
    let (mut position, mut places, mut found) = (end.clone(), Square::ALL, Vec::new());
    for &mv in moves.iter().take(2 * LONGEST_RUN) {
        let after = position.clone();
        position.retract(mv);
        if position.turn() == side {
            let (mut attackers, mut victims) = (after.checkers(!side), Bitboard::EMPTY);
            if attackers.is_empty() {
                for victim in after.side(!side) {
                    let threats =
                        |board: &Position| board.threats_against(victim, RuleSet::Tiantian);
                    // Unlike under the WXF rules, a second attacker chases anew.
                    let new = threats(&after) & !threats(&position).after(mv);
                    if !new.is_empty() {
                        (attackers, victims) = (attackers | new, victims | Bitboard::of(victim));
                    }
                }
            }
            if attackers.is_empty() {
                break;
            }
            let [attackers, victims] =
                [attackers, victims].map(|pieces| pieces.map(|at| places[at.index()]).collect());
            found.push(Pressure { attackers, victims });
        }
        places[mv.from.index()] = places[mv.to.index()];
    }
    found
}

/// The runs of `side` that go on to the end of `moves`, the plainest first.
fn runs(end: &Position, moves: &[Move], side: Side) -> ArrayVec<Run, 2> {
    let pressure = pressure(end, moves, side);
    let pieces = |moves: &[Pressure]| {
        moves.iter().fold(Bitboard::EMPTY, |all, it| all | it.attackers).len() as u8
    };
    let run = |kind, count: usize, sixes: u8| Run {
        side,
        kind,
        count: count as u8,
        limit: sixes * SHORTEST_LIMIT,
    };
    let is_check = |it: &&Pressure| it.victims.is_empty();
    let checks = pressure.iter().take_while(is_check).count();
    let (mut victims, mut chases) = (end.side(!side), 0);
    while let Some(it) = pressure.get(chases).filter(|it| it.victims.meets(victims)) {
        (victims, chases) = (victims & it.victims, chases + 1);
    }
    let mut runs = ArrayVec::new();
    if checks > 0 {
        runs.push(run(RunKind::Checks, checks, pieces(&pressure[..checks]).min(3)));
    } else if let Some((role, _)) = end.dearest(victims).filter(|_| chases > 0) {
        runs.push(run(RunKind::Chases(role), chases, 1));
    }
    if (1..pressure.len()).contains(&pressure.iter().filter(is_check).count()) {
        runs.push(run(RunKind::ChecksAndChases, pressure.len(), 1 + pieces(&pressure).min(2)));
    }
    runs
}

fn has_run(
    end: &Position,
    moves: &[Move],
    side: Side,
    kind: fn(RunKind) -> bool,
    count: u8,
) -> bool {
    runs(end, moves, side).iter().any(|run| kind(run.kind) && run.count >= count)
}

/// The run that the last of `moves` has taken past its limit, as it stood at that limit.
fn broken_run(end: &Position, moves: &[Move]) -> Option<Run> {
    let run = runs(end, moves, !end.turn()).into_iter().find(|run| run.count > run.limit)?;
    // Of one who checks and one who chases, it is the checker who is stopped.
    let answers_checks =
        !end.in_check() && has_run(end, moves, end.turn(), |kind| kind == RunKind::Checks, 2);
    (!answers_checks && end.count_legal_moves() > 0).then_some(Run { count: run.limit, ..run })
}

/// Whether Tiantian's rules refuse the move that led to `end`. `moves` are those since the last
/// capture, latest first. It is [`Game::refusal`] for a search, which has no [`Game`].
pub fn passes_a_limit(end: &Position, moves: &[Move]) -> bool {
    broken_run(end, moves).is_some()
}

/// Who would be stopped first if `round`, which leads from `start` back to it, were kept up.
pub(super) fn first_to_be_refused(start: &Position, round: &[Move]) -> Option<Side> {
    // Two rounds, since like pieces may change places in one.
    let moves: Vec<Move> = round.iter().rev().cycle().take(2 * round.len()).copied().collect();
    let [red, black] = Side::ALL.map(|side| {
        let is_endless = |run: &Run| usize::from(run.count) >= round.len().min(LONGEST_RUN);
        runs(start, &moves, side).into_iter().find(is_endless)
    });
    let (Some(red), Some(black)) = (red, black) else { return red.or(black).map(|run| run.side) };
    match (red.kind, black.kind) {
        (RunKind::Checks, RunKind::Checks) => None,
        (RunKind::Checks, RunKind::Chases(_)) => Some(Side::Red),
        (RunKind::Chases(_), RunKind::Checks) => Some(Side::Black),
        _ if red.limit == black.limit => None,
        _ => Some(if red.limit < black.limit { Side::Red } else { Side::Black }),
    }
}

/// The endings that only these rules have.
pub(super) fn verdict(game: &Game) -> Option<Verdict> {
    let (position, moves) = (game.position(), game.recent_moves());
    let mutual =
        |kind| Side::ALL.iter().all(|&side| has_run(position, &moves, side, kind, SHORTEST_LIMIT));
    let (winner, reason) = if mutual(|kind| kind == RunKind::Checks) {
        (None, Reason::MutualChecks)
    } else if mutual(|kind| matches!(kind, RunKind::Chases(_))) {
        (None, Reason::MutualChases)
    } else if game.plies().len() >= TIANTIAN_GAME_PLIES {
        (None, Reason::GameLimit)
    } else {
        let mut refusals = position.legal_moves().into_iter().map(|mv| game.refusal(mv));
        let first = refusals.next()??;
        refusals
            .all(|run| run.is_some())
            .then_some((Some(!first.side), Reason::AllRefused(first)))?
    };
    Some(Verdict { winner, reason })
}

/// The loop, if the position is that many occurrences short of a draw. Only those count that have
/// had no check or chase between them.
pub(super) fn idle_repetition(game: &Game, short_by: usize) -> Option<Repetition> {
    if (game.history().present().count as usize) < DRAWING_OCCURRENCE - short_by {
        return None;
    }
    let (mut position, mut occurrences) = (game.position().clone(), Vec::new());
    for (mv, ply) in game.quiet_moves().zip((0..game.plies().len()).rev()) {
        if !pressure(&position, &[mv], !position.turn()).is_empty() {
            break;
        }
        position.retract(mv);
        occurrences.extend((position.key() == game.position().key()).then_some(ply));
    }
    let count = (occurrences.len() + 1).min(DRAWING_OCCURRENCE);
    (count + short_by == DRAWING_OCCURRENCE).then(|| Repetition {
        first_ply: occurrences[1],
        first_mover: game.position().turn(),
        conduct: BySide([Conduct::Allowed; 2]),
        moves: game.moves().skip(occurrences[1]).map(LoopMove::idle).collect(),
        is_closed: true,
    })
}

/// Repeats `round` until a move is refused or the game is drawn.
pub(super) fn play_on(game: &Game, round: &[Move]) -> LoopRuling {
    // From a fresh start, so that only the loop is judged and not the length of the game.
    let mut setup = game.position().setup();
    setup.quiet_plies = 0;
    let mut game = Game::new(Position::unchecked(&setup)).under(RuleSet::Tiantian);
    for &mv in round.iter().cycle() {
        if let Some(run) = game.refusal(mv) {
            return LoopRuling::Refused(run);
        } else if game.verdict().is_some() || game.play(mv).is_err() {
            break;
        }
    }
    LoopRuling::Drawn
}

impl Game {
    /// Under Tiantian's rules, that side's run with the fewest moves left, if it has one.
    pub fn run(&self, side: Side) -> Option<Run> {
        if self.rules() != RuleSet::Tiantian {
            return None;
        }
        let runs = runs(self.position(), &self.recent_moves(), side).into_iter();
        let runs = runs.map(|run| Run { count: run.count.min(run.limit), ..run });
        runs.min_by_key(|run| run.limit - run.count)
    }

    /// If the rules refuse that legal move: the run that it would take past its limit.
    pub fn refusal(&self, mv: Move) -> Option<Run> {
        let mut position = self.position().clone();
        let is_counted = self.rules() == RuleSet::Tiantian && position.is_legal(mv);
        if !is_counted || position.play_unchecked(mv).captured.is_some() {
            return None;
        }
        let mut moves = self.recent_moves();
        moves.insert(0, mv);
        broken_run(&position, &moves)
    }

    /// The legal moves that are not refused.
    pub fn allowed_moves(&self) -> MoveList {
        let mut moves = self.position().legal_moves();
        moves.retain(|&mut mv| self.refusal(mv).is_none());
        moves
    }

    /// The moves that a run could reach back over, latest first.
    fn recent_moves(&self) -> Vec<Move> {
        self.quiet_moves().take(2 * LONGEST_RUN).collect()
    }
}
