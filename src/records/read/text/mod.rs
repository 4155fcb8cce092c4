//! PGN, WXF files, FEN collections and free text. They shade into each other, so one reader takes
//! them all.
//!
//! The [`tokenizer`] splits each line, and [`talk`] tells how its words present its moves. [`game`]
//! gathers the tokens of one game. Then [`numbering`] and [`rounds`] choose the moves that were
//! played, and [`tree`] makes the others into comments.

mod diagram;
mod fen;
mod game;
mod header;
mod link;
mod number;
mod numbering;
mod punctuation;
mod rounds;
mod talk;
mod token;
mod tokenizer;
mod tree;
mod wording;

use super::{ReadError, RecordSink};
use crate::scanner::Scanner;
use game::GameText;
pub(crate) use header::labelled_value;
use talk::TalkReader;
use tokenizer::Tokenizer;

pub(super) fn starts_with_tag(text: &str) -> bool {
    header::tag(&mut Scanner(text)).is_some()
}

pub(super) fn read(text: &str, sink: &mut RecordSink) -> Result<(), ReadError> {
    let (mut tokens, mut talk) = (Tokenizer::new(text), TalkReader::new(text));
    let mut game = GameText::new(text);
    while tokens.read_line(game.context()) {
        talk.weigh(&mut tokens.line, game.context().has_moves);
        for token in tokens.line.drain(..) {
            // A position that the last game hands on may be a whole record by itself.
            while game.is_over_at(&token) {
                if let Some(draft) = game.finish(true)? {
                    sink.put(draft, token.span.start, text.len())?;
                }
            }
            game.take(token)?;
        }
    }
    loop {
        if let Some(draft) = game.finish(false)? {
            sink.put(draft, text.len(), text.len())?;
        }
        if !game.context().expects_moves {
            return Ok(());
        }
    }
}
