//! Notations and game records, of xiangqi and of jieqi.
//!
//! A [`Notation`] writes and reads one move. A [`Record`] is a game or a study: headers, a start
//! and a tree of moves, with a compact text form for keeping it.
//!
//! [`read`] and [`write`] turn files into records and back. They bring encoding tables with them,
//! and nothing else in the crate refers to them: a program that calls neither links neither.

mod dhtmlxq_fields;
mod labels;
mod notation;
mod piece_order;
mod position_stack;
pub mod read;
mod record;
mod scanner;
pub mod searchable;
pub mod write;
mod xqf_layout;

pub use labels::label_of;
pub use notation::{Fault, Notation};
pub use record::{
    CompactError, Drawing, EditError, Header, Headers, Ink, MAX_MOVES, Mark, NodeId, Problem,
    Record, Summary, WrittenMove,
};
