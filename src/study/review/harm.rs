//! What a bad move does, as far as the engine's lines prove it.

use chuhe_game::board::{Arrow, Tone};
use chuhe_game::material::{mate_in, piece_value};
use chuhe_rules::{Bitboard, Game, Move, Position, Reason, Role, Side, Square};

use super::advantage::{self, Advantage, AdvantageFinder, AdvantageSighting};
use super::captures::PIECE;
use super::grab::Grab;
use super::story::GamePhase;
use super::trial::TrialLine;
use super::{DECIDED, LINE_PLIES};
use crate::chances::{Severity, chances};

/// A mate this short is pointed out even where the game is decided either way.
const SHORT_MATE: i32 = 3;
/// An ending is won with chances above the first, and no longer with those below the second.
const WON: f64 = 80.0;
const NOT_WON: f64 = 68.0;
/// Material is counted after so many plies too, since the end of a long line is mostly guesswork.
const NEAR_PLIES: usize = 8;
/// A piece that only the near count shows is named if the lead falls by this much.
const NEARLY_A_PIECE: i32 = 300;

/// The plainest true thing to say of a slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Harm {
    /// The game is lost at once, by a forbidden repetition.
    Forfeits,
    /// The opponent mates in so many moves.
    AllowsMate(u32),
    /// The player could have mated in so many.
    MissesMate(u32),
    /// The opponent gets that in the refutation, and not in the better line.
    Allows(Advantage),
    /// The player gets that in the better line, and not in the refutation.
    Misses(Advantage),
    /// The opponent's reply wins that, whatever the face-down pieces are.
    Drops(Grab),
    /// The better move does.
    Overlooks(Grab),
    /// An ending that was won is so no longer.
    LetsWinGo,
    /// The better move brings a chariot out of its corner, and this one is no chariot's.
    Undeveloped,
    /// The lines show nothing that can be named.
    Weakens,
}

/// A harm, and what shows it on the board after the slip.
pub(super) struct Diagnosis {
    pub harm: Harm,
    pub arrows: Vec<Arrow>,
    pub rings: Bitboard,
}

fn allowed_mate(before: i32, after: i32) -> Option<i32> {
    mate_in(-after).filter(|_| mate_in(-before).is_none())
}

fn missed_mate(before: i32, after: i32) -> Option<i32> {
    mate_in(before).filter(|_| mate_in(after).is_none())
}

/// Whether a move that takes the lead from `before` to `after` allows or misses a short mate.
pub(super) fn is_short_mate(before: i32, after: i32) -> bool {
    allowed_mate(before, after).or(missed_mate(before, after)).is_some_and(|it| it <= SHORT_MATE)
}

impl Harm {
    /// What a game's last move does, given the mover's lead before and after it, and both lines.
    pub fn of(game: &Game, leads: (i32, i32), better: &[Move], refutation: &[Move]) -> Harm {
        Diagnosis::of(game, leads, better, refutation).harm
    }

    /// Whether it is the better line that shows it, and not the refutation.
    pub fn is_omission(&self) -> bool {
        matches!(
            self,
            Harm::MissesMate(_)
                | Harm::Misses(_)
                | Harm::Overlooks(_)
                | Harm::LetsWinGo
                | Harm::Undeveloped
        )
    }

    /// Whether it is too small to account for a mistake by itself.
    pub fn is_slight(&self) -> bool {
        match self {
            Harm::Allows(gain) | Harm::Misses(gain) => gain.is_slight(),
            _ => matches!(self, Harm::Undeveloped | Harm::Weakens),
        }
    }

    /// The mildest grade that goes with its words, given the mover's lead before the move.
    pub(super) fn least_severity(&self, before: i32) -> Severity {
        match self {
            Harm::Forfeits | Harm::AllowsMate(_) if chances(before) > DECIDED => Severity::Blunder,
            Harm::Forfeits | Harm::AllowsMate(_) | Harm::MissesMate(_) | Harm::LetsWinGo => {
                Severity::Mistake
            }
            Harm::Allows(Advantage::Material { taken, paid, .. })
            | Harm::Misses(Advantage::Material { taken, paid, .. }) => {
                let paid: i32 = paid.iter().map(|piece| piece_value(piece.role)).sum();
                match piece_value(taken.role) - paid {
                    net if net == piece_value(Role::Chariot) => Severity::Blunder,
                    PIECE.. => Severity::Mistake,
                    _ => Severity::Inaccuracy,
                }
            }
            _ => Severity::Inaccuracy,
        }
    }
}

/// The two ways on from the position before a slip.
struct LinePair {
    mover: Side,
    /// The slip and its refutation.
    played: TrialLine,
    better: TrialLine,
}

impl LinePair {
    fn new(start: &Position, played: &[Move], better: &[Move], plies: usize) -> LinePair {
        // Each ends on a move of the side that loses by it, which so has its chance to take back.
        let (played, better) =
            (TrialLine::new(start, played, plies + 1), TrialLine::new(start, better, plies));
        LinePair { mover: start.turn(), played, better }
    }

    /// The best piece that is lost or not won, with its worth.
    fn material(&self) -> Option<(i32, Diagnosis)> {
        let lost = advantage::material(&self.played, &self.better, !self.mover);
        let missed = advantage::material(&self.better, &self.played, self.mover);
        let missed = missed.map(|(worth, seen)| (worth, self.missed(seen)));
        let lost = lost.map(|(worth, seen)| (worth, Diagnosis::allowed(seen)));
        missed.into_iter().chain(lost).max_by_key(|(worth, _)| *worth)
    }

    fn allows(&self, find: AdvantageFinder) -> Option<Diagnosis> {
        let seen = find(&self.played, !self.mover)?;
        find(&self.better, !self.mover).is_none().then(|| Diagnosis::allowed(seen))
    }

    fn misses(&self, find: AdvantageFinder) -> Option<Diagnosis> {
        let seen = find(&self.better, self.mover)?;
        find(&self.played, self.mover).is_none().then(|| self.missed(seen))
    }

    fn missed(&self, AdvantageSighting { gain, arrows, rings }: AdvantageSighting) -> Diagnosis {
        let rings = rings & self.played.positions[1].occupied();
        Diagnosis::new(Harm::Misses(gain), arrows, rings)
    }

    fn undeveloped(&self) -> Option<Diagnosis> {
        let (played, better) = (self.played.plies.first()?, self.better.plies.first()?);
        let is_corner = matches!(better.mv.from.relative_to(self.mover), Square::A0 | Square::I0);
        (is_corner && better.piece.role == Role::Chariot && played.piece.role != Role::Chariot)
            .then(|| Diagnosis::new(Harm::Undeveloped, Vec::new(), Bitboard::of(better.mv.from)))
    }

    /// The first of those gains that is allowed, or else the first that is missed.
    fn differ_in(&self, finders: &[AdvantageFinder]) -> Option<Diagnosis> {
        let allowed = finders.iter().find_map(|&find| self.allows(find));
        allowed.or_else(|| finders.iter().find_map(|&find| self.misses(find)))
    }
}

impl Diagnosis {
    fn new(harm: Harm, moves: Vec<Move>, rings: Bitboard) -> Diagnosis {
        let tone = if harm.is_omission() { Tone::Move } else { Tone::Threat };
        Diagnosis { harm, arrows: moves.into_iter().map(|mv| Arrow { mv, tone }).collect(), rings }
    }

    fn allowed(AdvantageSighting { gain, arrows, rings }: AdvantageSighting) -> Diagnosis {
        Diagnosis::new(Harm::Allows(gain), arrows, rings)
    }

    /// What the first move of `played` does while some pieces are face down. Only what is won and
    /// lost can be told then, since the lines are too short to show the rest.
    fn among_face_down(start: &Position, played: &[Move], better: &[Move]) -> Option<Diagnosis> {
        let pairs =
            [LINE_PLIES, NEAR_PLIES, 4, 2].map(|it| LinePair::new(start, played, better, it));
        let is_sure = |pair: &&LinePair| {
            !(pair.played.plies.is_empty() || pair.played.is_unsure || pair.better.is_unsure)
        };
        let won = pairs.iter().find(is_sure).and_then(LinePair::material);
        if let Some((PIECE.., diagnosis)) = won {
            return Some(diagnosis);
        }
        let (slip, better) = (played.first()?.bare(), *better.first()?);
        let allowed = played.get(1).and_then(|&reply| Grab::allowed(start, [slip, better, reply]));
        let missed = Grab::missed(start, [slip, better]);
        let found = missed.map(|it| (it, Harm::Overlooks(it))).into_iter();
        let found = found.chain(allowed.map(|it| (it, Harm::Drops(it))));
        let (grab, harm) = found.max_by_key(|(grab, _)| grab.gain)?;
        Some(Diagnosis::new(harm, vec![grab.mv], Bitboard::of(grab.mv.to)))
    }

    /// What a game's last move does, given the mover's lead before and after it.
    pub fn of(game: &Game, leads: (i32, i32), better: &[Move], refutation: &[Move]) -> Diagnosis {
        let ((before, after), side) = (leads, !game.position().turn());
        let plain = |harm| Diagnosis::new(harm, Vec::new(), Bitboard::EMPTY);
        let mate = |harm, line: &[Move], loser| {
            let blows = line.iter().copied().step_by(2).take(SHORT_MATE as usize).collect();
            Diagnosis::new(harm, blows, Bitboard::of(game.position().general(loser)))
        };
        if game.verdict().is_some_and(|verdict| {
            matches!(verdict.reason, Reason::Repetition(_)) && verdict.winner == Some(!side)
        }) {
            return plain(Harm::Forfeits);
        } else if let Some(moves) = allowed_mate(before, after) {
            return mate(Harm::AllowsMate(moves as u32), refutation, side);
        } else if let Some(moves) = missed_mate(before, after) {
            return mate(Harm::MissesMate(moves as u32), better, !side);
        }

        let mut earlier = game.clone();
        let slip = earlier.undo().map(|ply| ply.mv);
        let played = Vec::from_iter(slip.into_iter().chain(refutation.iter().copied()));
        if !earlier.position().face_down().is_empty() {
            let found = Diagnosis::among_face_down(earlier.position(), &played, better);
            return found.unwrap_or_else(|| plain(Harm::Weakens));
        }
        let [near, far] = [NEAR_PLIES, LINE_PLIES]
            .map(|plies| LinePair::new(earlier.position(), &played, better, plies));
        let piece = |lines: &LinePair| Some(lines.material().filter(|it| it.0 >= PIECE)?.1);
        let lesser = |least: i32| {
            let found = [&far, &near].into_iter().filter_map(LinePair::material);
            let mut found = found.filter(|(worth, _)| (least..PIECE).contains(worth));
            found.next().map(|(_, diagnosis)| diagnosis)
        };
        let is_ending = GamePhase::of(earlier.position()) == GamePhase::Ending;
        let was_won = is_ending && chances(before) > WON;
        piece(&far)
            .or_else(|| piece(&near).filter(|_| before - after >= NEARLY_A_PIECE))
            .or_else(|| near.differ_in(&[advantage::hollow_cannon]))
            .or_else(|| lesser(piece_value(Role::Advisor)))
            .or_else(|| (was_won && chances(after) < NOT_WON).then(|| plain(Harm::LetsWinGo)))
            .or_else(|| far.differ_in(&[advantage::checks]))
            .or_else(|| lesser(piece_value(Role::Soldier)))
            .or_else(|| {
                near.differ_in(&[advantage::crossing, advantage::invasion, advantage::tempo])
            })
            .or_else(|| near.undeveloped().filter(|_| !is_ending))
            .unwrap_or_else(|| plain(Harm::Weakens))
    }
}
