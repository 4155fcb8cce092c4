//! CCBridge's CBF: a record in XML.

use super::draft::{Draft, FlaggedTree, MoveSource, from_top};
use super::xml::{self, XmlPart};
use super::{ReadError, outcome};
use crate::notation::Spelling;
use crate::{Header, Problem};

const HEADERS: [(&str, Header); 20] = [
    ("Name", Header::Title),
    ("Contest", Header::Event),
    ("Site", Header::Site),
    ("Date", Header::Date),
    ("Round", Header::Round),
    ("Group", Header::Group),
    ("Table", Header::Table),
    ("Red", Header::Red),
    ("RedTeam", Header::RedTeam),
    ("RedRating", Header::RedRating),
    ("RedTime", Header::RedTime),
    ("Black", Header::Black),
    ("BlackTeam", Header::BlackTeam),
    ("BlackRating", Header::BlackRating),
    ("BlackTime", Header::BlackTime),
    ("TimeRule", Header::TimeControl),
    ("ECCO", Header::Ecco),
    ("Referee", Header::Arbiter),
    ("Commentator", Header::Annotator),
    ("Creator", Header::Author),
];

/// `77-47`: a column and a row, twice.
fn source(value: &str) -> MoveSource<'static> {
    let point = |column: u8, row: u8| from_top(column.wrapping_sub(b'0'), row.wrapping_sub(b'0'));
    match *value.trim().as_bytes() {
        [a, b, b'-', c, d] => MoveSource::Points(point(a, b), point(c, d)),
        _ => MoveSource::Text("?", Spelling::default()),
    }
}

pub(super) fn read(text: &str) -> Result<Draft<'static>, ReadError> {
    let mut draft = Draft::new();
    let mut tree = FlaggedTree::new();
    let (mut innermost, mut depth, mut has_fen) = (None, 0usize, false);
    for part in xml::parts(text) {
        let text = match part {
            XmlPart::Open(element) => {
                innermost = Some(element);
                depth += 1;
                continue;
            }
            XmlPart::Close(text) => text,
        };
        depth = depth.saturating_sub(1);
        if depth == 0 {
            return Ok(draft);
        }
        let Some(element) = innermost.take() else { continue };
        match element.name().0 {
            "Move" if !tree.is_whole() => {
                let attribute = |name| xml::attribute(&element, name).unwrap_or_default();
                let (is_end, branches) = (attribute("end") == "1", attribute("branch") == "1");
                let entry = tree.add(&mut draft, source(&attribute("value")), !is_end, branches)?;
                draft.comment(entry, &text);
            }
            "FEN" if !has_fen => {
                draft.set_fen(&text);
                has_fen = true;
            }
            "RecordResult" => draft.outcome = text.trim().parse().ok().and_then(outcome::from_code),
            name => {
                if let Some(&(_, header)) = HEADERS.iter().find(|(known, _)| *known == name) {
                    draft.headers.set(header, &text);
                }
            }
        }
    }
    if !has_fen && draft.move_count() == 0 {
        return Err(ReadError::Damaged("CBF"));
    }
    draft.problems.push(Problem::CutShort);
    Ok(draft)
}
