//! The moves of master games, counted by position. A position and its mirror image are one.
//!
//! The file is a tree as ASCII, which every host compresses. Each move is six numbers: its two
//! points, flags, and Red's wins, the draws and Black's wins. The moves after it come next, then its
//! alternatives. A position that several orders of moves reach has its moves in one place only.

use chuhe_rules::{Move, Position, Square};

/// Digits below this end a number. Each one above carries a factor, so a point is one character.
const LAST_DIGITS: u32 = 90;
const CARRY_DIGITS: u32 = 4;
const HAS_REPLIES: u32 = 1;
const HAS_ALTERNATIVE: u32 = 2;

/// Red's wins, the draws and Black's wins.
pub type ResultCounts = [u32; 3];

/// A move that masters played, and how those games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// The move.
    pub mv: Move,
    /// The results.
    pub tally: ResultCounts,
}

/// Every continuation, with the key of the position that it is played in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explorer(Vec<(u64, Continuation)>);

fn write_number(out: &mut String, number: u32) {
    let mut carried = number / LAST_DIGITS;
    while carried > 0 {
        carried -= 1;
        out.push(char::from(b'!' + (LAST_DIGITS + carried % CARRY_DIGITS) as u8));
        carried /= CARRY_DIGITS;
    }
    out.push(char::from(b'!' + (number % LAST_DIGITS) as u8));
}

fn read_number(bytes: &mut std::str::Bytes) -> Option<u32> {
    let (mut number, mut unit) = (0_u32, LAST_DIGITS);
    loop {
        let digit = u32::from(bytes.next()?.checked_sub(b'!')?);
        let Some(carry) = digit.checked_sub(LAST_DIGITS) else { return number.checked_add(digit) };
        number = number.checked_add(unit.checked_mul(carry + 1)?)?;
        unit = unit.checked_mul(CARRY_DIGITS)?;
    }
}

/// The results in hundredths, which add up to 100.
pub fn shares(tally: ResultCounts) -> [u32; 3] {
    let games = tally.map(u64::from).into_iter().sum::<u64>().max(1);
    let share = |count: u64| ((100 * count + games / 2) / games).min(100) as u32;
    let [red, draws, _] = tally.map(u64::from);
    let (red, not_black) = (share(red), share(red + draws));
    [red, not_black - red, 100 - not_black]
}

impl Continuation {
    /// In how many games it was played.
    pub fn games(&self) -> u32 {
        self.tally.into_iter().fold(0, u32::saturating_add)
    }

    /// The results in hundredths, which add up to 100.
    pub fn shares(&self) -> [u32; 3] {
        shares(self.tally)
    }

    /// Adds it to an explorer's file.
    pub fn write(&self, out: &mut String, has_replies: bool, has_alternative: bool) {
        let flags =
            u32::from(has_replies) * HAS_REPLIES + u32::from(has_alternative) * HAS_ALTERNATIVE;
        for number in [self.mv.from as u32, self.mv.to as u32, flags].into_iter().chain(self.tally)
        {
            write_number(out, number);
        }
    }
}

impl Explorer {
    /// Reads the file, unless it is damaged.
    pub fn read(text: &str) -> Option<Explorer> {
        let mut bytes = text.bytes();
        let mut number = || read_number(&mut bytes);
        let mut continuations = Vec::new();
        // The positions that have moves still to come.
        let mut open = vec![Position::default()];
        while let Some(mut position) = open.pop() {
            let from = *Square::ALL.get(number()? as usize)?;
            let mv = Move::new(from, *Square::ALL.get(number()? as usize)?);
            position.check_move(mv).ok()?;
            let (flags, tally) = (number()?, [number()?, number()?, number()?]);
            continuations.push((position.key(), Continuation { mv, tally }));
            if flags & HAS_ALTERNATIVE != 0 {
                open.push(position.clone());
            }
            if flags & HAS_REPLIES != 0 {
                position.play_unchecked(mv);
                open.push(position);
            }
        }
        Some(Explorer(continuations))
    }

    /// Whether masters often play that move: in ten games, and in one of twenty from there.
    pub fn is_usual(&self, position: &Position, mv: Move) -> bool {
        let played = self.continuations(position);
        let all: u32 = played.iter().map(Continuation::games).fold(0, u32::saturating_add);
        // In a symmetrical position, only one wing's moves are listed.
        let twin = position.twin(mv);
        played.iter().any(|it| [mv, twin].contains(&it.mv) && it.games() >= (all / 20).max(10))
    }

    /// What was played in a position, the most frequent first.
    pub fn continuations(&self, position: &Position) -> Vec<Continuation> {
        let (key, mirror) = (position.key(), position.mirror_key());
        let mut found = Vec::new();
        for &(filed, continuation) in &self.0 {
            if filed == key {
                found.push(continuation);
            } else if filed == mirror {
                found.push(Continuation { mv: continuation.mv.mirrored(), ..continuation });
            }
        }
        found
    }
}
