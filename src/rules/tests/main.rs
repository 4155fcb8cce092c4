//! The rules through their public interface, a module to a topic.

mod board;
mod chases;
mod chinese;
mod chinese_cases;
mod corpus;
mod endings;
mod evidence;
mod fen;
mod illegal;
mod jieqi;
mod move_limit;
mod naive;
mod pieces;
mod properties;
mod repetition;
mod threats;
mod tiantian;
mod warnings;
