//! The named mates that only the course teaches. Most are told by their moves, not their last position.

use chuhe_rules::{Bitboard, Game, Piece, Ply, Role, Side, Square};
use chuhe_study::mates::{Mate, NamedMate};
use strum::VariantArray;

/// A game that ends in mate, and has only the moves of the combination.
struct MatingAttack<'a> {
    game: &'a Game,
    winner: Side,
    makers: Vec<Square>,
}

fn takes(ply: &Ply, role: Role) -> bool {
    ply.captured().is_some_and(|piece| piece.role == role)
}

impl MatingAttack<'_> {
    /// The winner's plies with a piece of that kind, and their places.
    fn moves_of(&self, role: Role) -> impl Iterator<Item = (usize, &Ply)> {
        let piece = Piece::new(self.winner, role);
        self.game.plies().iter().enumerate().filter(move |(_, ply)| ply.piece == piece)
    }

    /// A point as Red would name it.
    fn seen(&self, square: Square) -> Square {
        square.relative_to(self.winner)
    }

    fn is_last(&self, at: usize) -> bool {
        at + 1 == self.game.plies().len()
    }

    /// The pieces of that kind that give check after the ply at that place.
    fn checkers(&self, at: usize, role: Role) -> Bitboard {
        let after = self.game.truncated(at + 1);
        after.position().checkers(!self.winner) & after.position().role(role)
    }

    /// Where the winner's pieces of that kind began, if they move or help to make the mate.
    fn actors(&self, role: Role) -> Vec<Square> {
        let acts = |at: &Square| {
            self.makers.contains(at) || self.moves_of(role).any(|(_, ply)| ply.mv.from == *at)
        };
        self.game.start().pieces(self.winner, role).filter(acts).collect()
    }

    fn takes_central_advisor(&self, ply: &Ply) -> bool {
        takes(ply, Role::Advisor) && self.seen(ply.mv.to) == Square::E8
    }

    /// Whether that kind of guard takes the piece that has made the ply at that place.
    fn is_taken_by(&self, at: usize, guard: Role) -> bool {
        let plies = self.game.plies();
        plies.get(at + 1).is_some_and(|it| it.piece.role == guard && it.mv.to == plies[at].mv.to)
    }

    fn is(&self, name: &str) -> bool {
        let start = self.game.start();
        match name {
            // 小刀剜心: a soldier breaks in by taking the central advisor.
            "SoldierThroatCut" => self
                .moves_of(Role::Soldier)
                .any(|(at, ply)| self.takes_central_advisor(ply) && !self.is_last(at)),
            // 白马现蹄: a chariot lures an advisor away, and a horse checks from the palace's corner.
            "WhiteHorse" => self.moves_of(Role::Horse).any(|(at, ply)| {
                matches!(self.seen(ply.mv.to), Square::D7 | Square::F7)
                    && self.moves_of(Role::Chariot).any(|(lure, _)| lure + 2 == at)
                    && self.is_taken_by(at - 2, Role::Advisor)
            }),
            // 双杯献酒: an elephant takes one cannon, and the other mates on the same point.
            "TwoCups" => self.moves_of(Role::Cannon).any(|(at, first)| {
                let repeats = |(end, ply): (_, &Ply)| self.is_last(end) && ply.mv.to == first.mv.to;
                self.is_taken_by(at, Role::Elephant) && self.moves_of(Role::Cannon).any(repeats)
            }),
            // 双车胁士: both chariots stand on the central advisor's rank, and one takes it.
            "ChariotsSqueeze" => self.moves_of(Role::Chariot).any(|(at, ply)| {
                let chariots =
                    self.game.truncated(at).position().pieces(self.winner, Role::Chariot);
                self.takes_central_advisor(ply)
                    && (chariots & Bitboard::rank_of(ply.mv.to)).len() == 2
            }),
            // 三车闹士: a soldier in the palace attacks the advisors like a third chariot.
            "ThreeChariots" => {
                self.actors(Role::Chariot).len() == 2
                    && self.moves_of(Role::Soldier).any(|(_, ply)| takes(ply, Role::Advisor))
            }
            // 老兵搜山: a soldier mates along the back rank.
            "OldSoldier" => self
                .moves_of(Role::Soldier)
                .any(|(at, ply)| self.is_last(at) && self.seen(ply.mv.from).rank() == 9),
            // 送佛归殿: a soldier drives the general home, step by step.
            "Escort" => self.moves_of(Role::Soldier).any(|(at, ply)| {
                let (plies, file) = (&self.game.plies()[at..], ply.mv.from.file());
                let keeps_to_file = |it: &Ply| it.mv.from.file() == file && it.mv.to.file() == file;
                plies.len() == 3 && plies.iter().all(keeps_to_file) && plies[2].mv.from == ply.mv.to
            }),
            // 空头炮: a cannon faces the general along an empty file, and another piece makes use of it.
            "HollowCannon" => {
                let general = start.general(!self.winner);
                let cannons = start.pieces(self.winner, Role::Cannon) & Bitboard::file_of(general);
                cannons.into_iter().any(|cannon| {
                    let between = Bitboard::between(cannon, general);
                    between.len() > 1
                        && !between.meets(start.occupied())
                        && self.makers.contains(&cannon)
                })
            }
            // 三子归边: a chariot, a horse and a cannon attack from one wing.
            "ThreeOnAWing" => [0..4, 5..9].iter().any(|wing| {
                let is_there = |at: &Square| wing.contains(&at.file()) && self.seen(*at).rank() > 4;
                let roles = [Role::Chariot, Role::Horse, Role::Cannon];
                roles.iter().all(|&role| self.actors(role).iter().any(is_there))
            }),
            // 借炮使马: a horse travels by uncovering a cannon's check.
            "HorseRidesCannon" => {
                let uncovers = |(at, ply): (usize, &Ply)| {
                    let general = self.game.truncated(at).position().general(!self.winner);
                    let mut cannons = self.checkers(at, Role::Cannon);
                    cannons.any(|cannon| Bitboard::between(cannon, general).contains(ply.mv.from))
                };
                self.moves_of(Role::Horse).count() > 1 && self.moves_of(Role::Horse).any(uncovers)
            }
            _ => panic!("no mate is called {name}"),
        }
    }
}

/// Whether a game's moves make the mate of that name: one of the above, or a [`NamedMate`].
pub fn is_mate_named(game: &Game, name: &str) -> bool {
    let Some(mate) = Mate::ending(game) else { return false };
    match NamedMate::VARIANTS.iter().find(|it| format!("{it:?}") == name) {
        Some(&named) => mate.is(named),
        None => {
            MatingAttack { game, winner: !game.position().turn(), makers: mate.makers() }.is(name)
        }
    }
}
