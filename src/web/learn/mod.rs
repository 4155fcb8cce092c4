//! The Learn tab with its puzzles and lessons, and the exercises that are made from a record.

mod attempt;
mod card;
mod collection;
mod course;
mod courses;
mod data;
mod due;
mod front;
mod guess;
mod layout;
mod lesson;
mod lists;
mod puzzle;
mod puzzle_pack;
mod retry;
mod runner;
mod rush;
mod saving;
mod solve;
mod stages;
mod today;
mod wording;

pub use attempt::AttemptPage;
pub use collection::practise;
pub use course::course_page;
pub use due::due_page;
pub use front::page;
pub use guess::guess_page;
pub use layout::ExerciseLayout;
pub use lesson::lesson_page;
pub use puzzle::puzzles_page;
pub use retry::retry_page;
pub use runner::ExerciseRunner;
pub use rush::rush_page;
pub use saving::warning_banner;
pub use stages::stages_page;
