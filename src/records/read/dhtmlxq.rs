//! dpxq.com's DhtmlXQ: bracketed fields, alone or within a web page.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::draft::{Draft, MoveSource, ROOT, RawPoint, excerpt, from_top, square};
use super::{ReadError, RecordSink, outcome};
use crate::dhtmlxq_fields::FIELDS;
use crate::notation::Spelling;
use crate::{Header, MAX_MOVES, Problem, piece_order};

/// How many lines back a variation may reach for the move that it replaces. Real ones reach one
/// or two; the bound keeps the time linear.
const MAX_CLIMB: usize = 64;

/// Undoes `||` for a line break and `\uXXXX` for a UTF-16 unit.
fn unescape(value: &str) -> String {
    let value = value.replace("||", "\n");
    let mut pieces = value.split("\\u");
    let mut units: Vec<u16> = pieces.next().unwrap_or_default().encode_utf16().collect();
    for piece in pieces {
        let hex = piece.get(..4).filter(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match hex.and_then(|hex| u16::from_str_radix(hex, 16).ok()) {
            Some(unit) => units.extend([unit].into_iter().chain(piece[4..].encode_utf16())),
            None => units.extend("\\u".encode_utf16().chain(piece.encode_utf16())),
        }
    }
    String::from_utf16_lossy(&units)
}

/// The points in a run of digits, which forums and mail may have wrapped. `None` is a flaw.
fn points(digits: &str) -> impl Iterator<Item = Option<RawPoint>> {
    let mut digits = digits.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_digit(10));
    std::iter::from_fn(move || {
        let (column, row) = (digits.next()?, digits.next().flatten());
        Some(column.zip(row).map(|(column, row)| from_top(column as u8, row as u8)))
    })
}

/// Adds a run of moves after `parent`, and gives their entries.
fn add_line(draft: &mut Draft, mut parent: usize, digits: &str) -> Result<Range<usize>, ReadError> {
    let first = draft.entries.len();
    let mut points = points(digits);
    while let Some(from) = points.next() {
        let Some((from, to)) = from.zip(points.next().flatten()) else {
            draft.add(parent, MoveSource::Text("?", Spelling::default()))?;
            break;
        };
        parent = draft.add(parent, MoveSource::Points(from, to))?;
    }
    Ok(first..draft.entries.len())
}

/// A line that is in the draft.
struct DhtmlLine {
    parent: usize,
    /// How many plies come before its first move.
    shared: usize,
    entries: Range<usize>,
}

/// The entry at a ply of a line. Plies count from the start of the game.
fn entry_at(lines: &HashMap<usize, DhtmlLine>, mut number: usize, ply: usize) -> Option<usize> {
    if ply == 0 {
        return Some(ROOT);
    }
    for _ in 0..MAX_CLIMB {
        let line = lines.get(&number)?;
        if ply > line.shared {
            return line.entries.clone().nth(ply - line.shared - 1);
        }
        number = line.parent;
    }
    None
}

/// The numbers of a name such as `move_0_5_1`, after its prefix.
fn numbers<const N: usize>(name: &str, prefix: &str) -> Option<[usize; N]> {
    let mut parts = name.strip_prefix(prefix)?.split('_');
    let numbers: Option<Vec<usize>> = parts.by_ref().take(N).map(|n| n.parse().ok()).collect();
    numbers.filter(|_| parts.next().is_none())?.try_into().ok()
}

/// One record's fields, which come in any order.
#[derive(Default)]
struct DhtmlFields<'a> {
    binit: Option<&'a str>,
    fen: Option<&'a str>,
    movelist: Option<&'a str>,
    result: Option<&'a str>,
    headers: crate::Headers,
    /// By the line that they leave: their own number, their first ply, and their moves.
    variations: HashMap<usize, Vec<(usize, usize, &'a str)>>,
    variation_count: usize,
    comments: Vec<([usize; 2], &'a str)>,
}

impl<'a> DhtmlFields<'a> {
    fn set(&mut self, name: &str, value: &'a str) -> Result<(), ReadError> {
        if let Some([parent, ply, number]) = numbers(name, "move_") {
            self.variations.entry(parent).or_default().push((number, ply, value));
            self.variation_count += 1;
            return if self.variation_count > MAX_MOVES {
                Err(ReadError::TooManyMoves)
            } else {
                Ok(())
            };
        }
        let on_main_line = || numbers(name, "comment").map(|[ply]| [0, ply]);
        if let Some(place) = numbers(name, "comment").or_else(on_main_line) {
            self.comments.push((place, value));
        } else if let Some(&(_, header)) = FIELDS.iter().find(|(known, _)| *known == name) {
            self.headers.set(header, &unescape(value));
        }
        let player = |header| self.headers.get(header).is_none().then_some(header);
        let missing = match name {
            "redname" => player(Header::Red),
            "blackname" => player(Header::Black),
            _ => None,
        };
        match (name, missing) {
            ("binit", _) => self.binit = Some(value),
            ("fen", _) => self.fen = Some(value),
            ("movelist", _) => self.movelist = Some(value),
            ("result", _) => self.result = Some(value),
            (_, Some(header)) => self.headers.set(header, &unescape(value)),
            _ => {}
        }
        Ok(())
    }

    fn set_start(&self, draft: &mut Draft) {
        if let Some(fen) = self.fen {
            draft.set_fen(fen);
        } else if let Some(binit) = self.binit {
            match points(binit).take(33).collect::<Option<Vec<RawPoint>>>() {
                Some(points) if points.len() == 32 => {
                    draft.start = piece_order::setup(|index| square(points[index]));
                }
                _ => draft.give_up(Problem::BadStart(excerpt(binit))),
            }
        }
    }

    fn into_draft(mut self) -> Result<Draft<'static>, ReadError> {
        let mut draft = Draft::new();
        self.set_start(&mut draft);
        draft.headers = self.headers;
        draft.outcome = self.result.and_then(|result| outcome::from_field(&unescape(result)));

        let mut lines = HashMap::new();
        // Lines whose parent is in place. The lowest number goes next, which orders alternatives.
        let mut ready = BTreeMap::from([(0, (0, 1usize, self.movelist.unwrap_or_default()))]);
        let mut unplaced = self.variation_count + 1;
        while let Some((number, (parent, ply, digits))) = ready.pop_first() {
            let shared = ply.wrapping_sub(1);
            let fork = entry_at(&lines, parent, shared).filter(|_| !lines.contains_key(&number));
            let Some(fork) = fork else { continue };
            let entries = add_line(&mut draft, fork, digits)?;
            lines.insert(number, DhtmlLine { parent, shared, entries });
            unplaced -= 1;
            for (child, ply, digits) in self.variations.remove(&number).unwrap_or_default() {
                ready.insert(child, (number, ply, digits));
            }
        }
        if unplaced > 0 {
            draft.problems.push(Problem::OrphanVariation);
        }
        for ([line, ply], comment) in self.comments {
            if let Some(entry) = entry_at(&lines, line, ply) {
                draft.comment(entry, &unescape(comment));
            }
        }
        Ok(draft)
    }
}

/// A mention of a tag, as in a comment, is not enough.
pub(super) fn is_dhtmlxq(text: &str) -> bool {
    text.starts_with("[DhtmlXQ") || text.contains("[DhtmlXQ_") && text.contains("[/DhtmlXQ_")
}

pub(super) fn read(text: &str, sink: &mut RecordSink) -> Result<(), ReadError> {
    let mut fields: Option<DhtmlFields> = None;
    let (mut done, mut is_closed) = (0, true);
    for (index, piece) in text.split("[DhtmlXQ").enumerate() {
        done += piece.len();
        let Some((name, rest)) = piece.split_once(']').filter(|_| index > 0) else { continue };
        let name = name.strip_prefix('_');
        let is_repeated = fields.as_ref().is_some_and(|fields| match name {
            Some("binit") => fields.binit.is_some(),
            Some("movelist") => fields.movelist.is_some(),
            _ => false,
        });
        // A record begins at its opening tag or, where those were left out, at a repeated field.
        if let Some(fields) = fields.take_if(|_| name.is_none() || is_repeated) {
            sink.put(fields.into_draft()?, done, text.len())?;
        }
        // The closing tag's name is not to be trusted.
        let (value, _) = rest.split_once("[/DhtmlXQ").unwrap_or((rest, ""));
        is_closed = value.len() < rest.len();
        if let Some(name) = name.filter(|_| !value.trim().is_empty()) {
            fields.get_or_insert_default().set(name, value.trim())?;
        }
    }
    if let Some(fields) = fields {
        sink.put(fields.into_draft()?, done, text.len())?;
    }
    if is_closed { Ok(()) } else { sink.cut_short("DhtmlXQ") }
}

/// Whether the text is a `movelist` without its tags. A year is not: it takes two moves.
pub(super) fn is_bare_moves(text: &str) -> bool {
    text.len() >= 8 && text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace())
}

pub(super) fn read_bare_moves(text: &str) -> Result<Draft<'static>, ReadError> {
    DhtmlFields { movelist: Some(text), ..DhtmlFields::default() }.into_draft()
}
