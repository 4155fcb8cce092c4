//! The courses. Each is a folder in which `steps.json` has what is played, and a file for each
//! language has the words. `docs/courses.md` describes them.

mod course;
mod data;
mod step;
mod syllabus;

pub use course::{Course, Lesson};
pub use step::LessonStep;
pub use syllabus::{CourseOutline, FIRST_COURSE, LessonOutline, Syllabus};
