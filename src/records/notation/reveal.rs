//! Reading what a move of jieqi turned over and took: `h2e2N`, `炮二平五翻马`, `P2-5(M)`.

use chuhe_rules::{Move, Piece, Position, Reveal, Role, Variant};

use super::{Fault, Spelling, chinese};
use crate::scanner::Scanner;

/// Pikafish's letters for all pieces but the generals.
const LETTERS: &str = "RNBACPrnbacp";

/// Takes Pikafish's letters after two points. A letter before a digit begins the next move.
pub(super) fn letters(text: &mut Scanner) -> Reveal {
    let mut letter = || {
        text.attempt(|text| {
            let piece = text.take(|c| Piece::from_letter(c).filter(|_| LETTERS.contains(c)))?;
            (!text.sees(|c| c.is_ascii_digit() || c == '+' || c == '-')).then_some(piece)
        })
    };
    Reveal::new(letter(), letter())
}

/// The move with those letters. Xiangqi has none.
pub(super) fn with_letters(position: &Position, mv: Move, reveal: Reveal) -> Result<Move, Fault> {
    match position.variant() {
        Variant::Xiangqi if reveal != Reveal::NONE => Err(Fault::Unreadable),
        _ => Ok(position.read_reveal(Move { reveal, ..mv })),
    }
}

/// The role that a name means in WXF, and in Vietnamese. `P` is a soldier, and a cannon.
type RoleName = [Option<Role>; 2];

/// The pieces that a move names after itself, in Chinese or in brackets.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct NamedReveal {
    pub mover: Option<RoleName>,
    captured: Option<RoleName>,
}

fn latin_name(c: char) -> Option<RoleName> {
    let role = |letters: &str| Some(Role::ALL[letters.find(c)? + 1]);
    let name = [role("AEHRCP").or_else(|| role("ABN")), role("STMXPB").or_else(|| role("SV"))];
    (name != [None; 2]).then_some(name)
}

/// `(C)`, `(CxH)` or `(xH)`.
fn in_brackets(text: &mut Scanner) -> Option<NamedReveal> {
    text.eat("(").then_some(())?;
    let mover = text.take(latin_name);
    let captured = text.attempt(|text| {
        text.take(|c| (c == 'x').then_some(()))?;
        text.take(latin_name)
    });
    (mover.or(captured).is_some() && text.eat(")")).then_some(NamedReveal { mover, captured })
}

/// `翻炮`, `翻炮吃马` or `吃马`.
fn in_chinese(text: &mut Scanner, is_jieqi: bool) -> Option<NamedReveal> {
    let mut after = |words: &[&str]| {
        text.attempt(|text| {
            words.iter().find(|word| text.blanks().eat(word))?;
            text.take(chinese::role).map(|role| [Some(role); 2])
        })
    };
    let (mover, captured) = (after(&["翻开", "翻開", "翻出", "翻"]), after(&["吃"]));
    // In talk of xiangqi, 吃马 is commentary and 翻车了 is a mishap.
    let is_whole = |mut rest: Scanner| {
        !rest.sees(char::is_alphabetic) || Spelling::scan(&mut rest, false).is_some()
    };
    (is_jieqi || mover.is_some() && is_whole(*text)).then_some(NamedReveal { mover, captured })
}

impl NamedReveal {
    /// Takes what follows a move. Only one that `is_latin` has brackets. `is_jieqi` is whether the
    /// game is known to be that already.
    pub fn scan(text: &mut Scanner, is_latin: bool, is_jieqi: bool) -> NamedReveal {
        // Every move of every text comes by here.
        if !{ *text }.blanks().sees(|c| "(翻吃".contains(c)) {
            return NamedReveal::default();
        }
        let found = if is_latin { text.attempt(in_brackets) } else { None };
        found.or_else(|| text.attempt(|text| in_chinese(text, is_jieqi))).unwrap_or_default()
    }

    /// The move with these pieces, once it is checked that it names what it must and may.
    pub fn apply(self, position: &Position, mv: Move, is_vietnamese: bool) -> Result<Move, Fault> {
        if position.variant() == Variant::Xiangqi {
            return Ok(mv);
        }
        let piece = |name: Option<RoleName>, side| {
            let role = name.map(|name| name[usize::from(is_vietnamese)].ok_or(Fault::Unreadable));
            Ok::<_, Fault>(role.transpose()?.map(|role| Piece::new(side, role)))
        };
        let mover = piece(self.mover, position.turn())?;
        // Writers also name a piece that was face up when it was taken.
        let is_in_sight = |&it: &Piece| {
            !position.face_down().contains(mv.to) && position.piece_at(mv.to) == Some(it)
        };
        let captured = piece(self.captured, !position.turn())?.filter(|it| !is_in_sight(it));
        let mv = mv.revealing(mover.or(mv.reveal.mover()), captured.or(mv.reveal.captured()));
        position.check_reveal(mv)?;
        Ok(mv)
    }
}
