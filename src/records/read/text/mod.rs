//! PGN, WXF files, FEN collections and free text. They shade into each other, so one reader takes
//! them all: it picks out headers and moves, and passes over the rest.

mod game;
mod header;
mod token;

use super::{ReadError, RecordSink};
use crate::scanner::Scanner;
use game::DraftBuilder;
pub(crate) use header::labelled_value;
use token::Tokenizer;

pub(super) fn starts_with_tag(text: &str) -> bool {
    header::tag(&mut Scanner(text)).is_some()
}

pub(super) fn read(text: &str, sink: &mut RecordSink) -> Result<(), ReadError> {
    let mut tokens = Tokenizer::new(text);
    let mut game = DraftBuilder::new();
    while let Some(token) = tokens.next(game.context()) {
        if game.is_over_at(&token, tokens.began_line) {
            let next = game.successor();
            if let Some(draft) = std::mem::replace(&mut game, next).finish() {
                sink.put(draft, text.len() - tokens.bytes_left(), text.len())?;
            }
        }
        game.take(token)?;
    }
    game.finish().map_or(Ok(()), |draft| sink.put(draft, text.len(), text.len()))
}
