//! 鹏飞's PFC: XML in which each move holds its continuations.

use chuhe_rules::Move;

use super::draft::{Draft, MoveSource, ROOT};
use super::xml::{self, XmlPart};
use super::{ReadError, outcome};
use crate::Problem;
use crate::notation::Spelling;

pub(super) fn is_pfc(text: &str) -> bool {
    matches!(xml::parts(text).next(), Some(XmlPart::Open(element)) if element.name().0 == "n")
}

fn source(value: &str) -> MoveSource<'static> {
    match value.trim().parse() {
        Ok(Move { from, to, .. }) => {
            MoveSource::Points((from.file(), from.rank()), (to.file(), to.rank()))
        }
        Err(_) => MoveSource::Text("?", Spelling::default()),
    }
}

pub(super) fn read(text: &str) -> Result<Draft<'static>, ReadError> {
    let mut draft = Draft::new();
    // For each open element, the entry that a move inside it follows.
    let mut open: Vec<usize> = Vec::new();
    for part in xml::parts(text) {
        let XmlPart::Open(element) = part else {
            open.pop();
            if open.is_empty() {
                return Ok(draft);
            }
            continue;
        };
        let attribute = |name| xml::attribute(&element, name).unwrap_or_default();
        let entry = match open.last() {
            Some(&parent) if element.name().0 != "n" => parent,
            Some(&parent) => draft.add(parent, source(&attribute("m")))?,
            None => {
                draft.set_fen(&attribute("m"));
                draft.outcome = outcome::from_field(&attribute("win"));
                ROOT
            }
        };
        draft.comment(entry, &attribute("c"));
        open.push(entry);
    }
    draft.problems.push(Problem::CutShort);
    Ok(draft)
}
