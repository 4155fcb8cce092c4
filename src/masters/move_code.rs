//! A move in one byte: which of the mover's pieces goes, and how. Reading it generates no moves,
//! so a search can play through millions.

use std::sync::LazyLock;

use chuhe_rules::{Move, Position, Role, Square};

#[derive(Clone, Copy)]
enum CodedReach {
    Step(i8, i8),
    File(u8),
    Rank(u8),
}

/// A role, which of the mover's pieces of that role in the order of the points, and where it goes.
type MoveCode = (Role, u8, CodedReach);

fn destinations(role: Role) -> Vec<CodedReach> {
    let (long, short) = match role {
        Role::Chariot | Role::Cannon => {
            return (0..9).map(CodedReach::File).chain((0..10).map(CodedReach::Rank)).collect();
        }
        Role::General | Role::Soldier => (1, 0),
        Role::Advisor => (1, 1),
        Role::Elephant => (2, 2),
        Role::Horse => (2, 1),
    };
    let steps = (-2_i8..=2).flat_map(|files| (-2_i8..=2).map(move |ranks| (files, ranks)));
    steps
        .filter(|(files, ranks)| {
            [(long, short), (short, long)].contains(&(files.abs(), ranks.abs()))
        })
        .map(|(files, ranks)| CodedReach::Step(files, ranks))
        .collect()
}

static CODES: LazyLock<Vec<MoveCode>> = LazyLock::new(|| {
    let pieces = Role::ALL.map(|role| (0..role.full_count() as u8).map(move |nth| (role, nth)));
    let codes = |(role, nth)| destinations(role).into_iter().map(move |to| (role, nth, to));
    pieces.into_iter().flatten().flat_map(codes).collect()
});

/// The byte after a game's last move, which is no move's.
pub const END: u8 = u8::MAX;

/// The move that a byte stands for, which need not be legal.
#[inline]
pub fn decode(position: &Position, code: u8) -> Option<Move> {
    let &(role, nth, destination) = CODES.get(usize::from(code))?;
    let from = position.pieces(position.turn(), role).nth(nth.into())?;
    let to = match destination {
        CodedReach::Step(files, ranks) => from.offset(files, ranks),
        CodedReach::File(file) => Square::new(file, from.rank()),
        CodedReach::Rank(rank) => Square::new(from.file(), rank),
    };
    Some(Move::new(from, to?))
}

/// The byte of a move. Every legal move has one.
pub fn encode(position: &Position, mv: Move) -> Option<u8> {
    let role = position.piece_at(mv.from)?.role;
    let first = CODES.partition_point(|code| (code.0 as u8) < role as u8);
    (first as u8..CODES.len() as u8).find(|&code| decode(position, code) == Some(mv))
}
