//! Records, to files that other programs open.

mod dhtmlxq;
mod moves;
mod text;
mod xqf;

use chuhe_rules::Variant;

use crate::{Notation, Record};

/// A kind of file that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// PGN with its moves in that notation.
    Pgn(Notation),
    /// Labelled headers and numbered moves, to paste into a message.
    Text(Notation),
    /// Each record's start, one to a line.
    Fen,
    /// The bracketed text of dpxq.com and the forums.
    DhtmlXq,
    /// XQStudio's binary format, in its plain version. It holds one record.
    Xqf,
}

/// Why records do not fit a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    /// An XQF file holds exactly one record.
    #[error("an XQF file holds exactly one record")]
    NotOneRecord,
    /// XQF has no room for more of a piece than a side starts with.
    #[error("XQF cannot hold more pieces than a game starts with")]
    TooManyPieces,
    /// XQF and DhtmlXQ have no face-down pieces.
    #[error("XQF and DhtmlXQ cannot hold jieqi")]
    Jieqi,
}

impl Format {
    /// One file of all the records. It is UTF-8 text in every format but XQF.
    ///
    /// ```
    /// use chuhe_records::write::Format;
    /// use chuhe_records::{NodeId, Notation, Record};
    ///
    /// let mut record = Record::default();
    /// record.add_line(NodeId::ROOT, &["h2e2".parse()?])?;
    /// let pgn = String::from_utf8(Format::Pgn(Notation::Wxf).write(&[record])?)?;
    /// assert!(pgn.contains("1. C2=5"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(self, records: &[Record]) -> Result<Vec<u8>, WriteError> {
        let has_jieqi = records.iter().any(|record| record.variant() == Variant::Jieqi);
        if has_jieqi && matches!(self, Format::DhtmlXq | Format::Xqf) {
            return Err(WriteError::Jieqi);
        }
        let mut out = String::new();
        for record in records {
            if !out.is_empty() && self != Format::Fen {
                out.push('\n');
            }
            match self {
                Format::Pgn(notation) => text::pgn(&mut out, record, notation),
                Format::Text(notation) => text::plain(&mut out, record, notation),
                Format::Fen => out += &format!("{}\n", record.start()),
                Format::DhtmlXq => dhtmlxq::write(&mut out, record),
                Format::Xqf => break,
            }
        }
        match (self, records) {
            (Format::Xqf, [record]) => xqf::write(record),
            (Format::Xqf, _) => Err(WriteError::NotOneRecord),
            // A comment that quotes DhtmlXQ would make the whole text pass for that.
            (Format::Text(_), _) => Ok(out.replace("[/DhtmlXQ_", "［/DhtmlXQ_").into_bytes()),
            _ => Ok(out.into_bytes()),
        }
    }
}
