//! What the core knows of every course, which is enough to list them and to choose the next lesson.

use chuhe_game::familiarity::Familiarity;
use chuhe_rules::{Setup, Side, Variant};
use strum::VariantArray;

use super::data::{CourseWords, LessonPlan, LessonWords};
use crate::due::DueItem;
use crate::puzzles::{DAILY_DIFFICULTY, LearningProgress};

/// The id of the course that is in the core. Every other is a pack.
pub const FIRST_COURSE: &str = "basics";
/// The order of the courses. One that is not named here comes last.
const ORDER: [&str; 6] = [FIRST_COURSE, "tactics", "mates", "openings", "endings", "jieqi"];

/// A lesson as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonOutline {
    /// What addresses and progress call it.
    pub id: String,
    /// The heading of the chapter that begins here, or else empty.
    pub chapter: String,
    /// Its name.
    pub title: String,
    /// Whom it is for.
    pub level: Familiarity,
    /// What the trainer drills, if it teaches an opening.
    pub lines: Vec<String>,
    picture: (Setup, Side),
    length: usize,
}

impl LessonOutline {
    fn read(plan: LessonPlan, words: LessonWords) -> Option<LessonOutline> {
        Some(LessonOutline {
            picture: plan.steps.first()?.picture()?,
            level: *Familiarity::VARIANTS.get(usize::from(plan.level).checked_sub(1)?)?,
            length: plan.length.unwrap_or(plan.steps.len()),
            id: plan.id,
            lines: plan.lines,
            chapter: words.chapter,
            title: words.title,
        })
    }

    /// The address that begins it, or resumes it.
    pub fn address(&self) -> String {
        format!("#/lessons/{}", self.id)
    }

    /// Its board, and the side at the bottom.
    pub fn picture(&self) -> (Setup, Side) {
        self.picture.clone()
    }
}

/// A course as its page shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseOutline {
    /// What its address calls it.
    pub id: String,
    /// The name of the pack that has its steps, unless the core has them.
    pub pack: Option<String>,
    /// Its name.
    pub title: String,
    /// A sentence on what it teaches.
    pub about: String,
    /// Never empty.
    pub lessons: Vec<LessonOutline>,
}

/// The level of a player: what they said of themselves, until their puzzle rating says more.
fn level_of(progress: &LearningProgress) -> Familiarity {
    let rating = progress.rating();
    let mut levels = Familiarity::VARIANTS.iter().copied();
    let earned = levels.rfind(|it| !rating.is_provisional && rating.points >= it.puzzle_rating());
    earned.max(progress.familiarity).unwrap_or(Familiarity::New)
}

/// The one of those to take next. One that is begun comes first, and the lesson that a first visit
/// offers; then those of the player's level, the harder ones, and last those that they were spared.
fn next_among<'a, T>(
    lessons: impl Iterator<Item = (T, &'a LessonOutline)>,
    progress: &LearningProgress,
) -> Option<(T, &'a LessonOutline)> {
    let level = level_of(progress);
    let first = progress.lessons.is_empty().then(|| level.first_lesson());
    lessons.filter(|(_, it)| !progress.has_finished(&it.id)).min_by_key(|(_, it)| {
        (!progress.has_begun(&it.id), first != Some(&it.id), it.level < level, it.level)
    })
}

impl CourseOutline {
    /// The address of its page.
    pub fn address(&self) -> String {
        format!("#/courses/{}", self.id)
    }

    /// The address of the game that it ends with. Only jieqi's has one: it teaches another game.
    pub fn first_game(&self) -> Option<&'static str> {
        let is_jieqi = self.lessons[0].picture.0.variant() == Variant::Jieqi;
        is_jieqi.then_some("#/new?variant=jieqi&opponent=computer&level=1")
    }

    /// The lessons of each chapter. The first of them has its heading.
    pub fn chapters(&self) -> impl Iterator<Item = &[LessonOutline]> {
        self.lessons.chunk_by(|_, next| next.chapter.is_empty())
    }

    /// What follows that lesson in its chapter. A chapter's end is a good moment to stop, and play.
    pub fn next_in_chapter(&self, id: &str) -> Option<&LessonOutline> {
        let next = self.lessons.iter().skip_while(|lesson| lesson.id != id).nth(1);
        next.filter(|next| next.chapter.is_empty())
    }

    /// How many of its lessons the player has finished.
    pub fn finished(&self, progress: &LearningProgress) -> usize {
        self.lessons.iter().filter(|lesson| progress.has_finished(&lesson.id)).count()
    }

    /// The one of its lessons that the player should take next, until all are finished.
    pub fn next_lesson(&self, progress: &LearningProgress) -> Option<&LessonOutline> {
        Some(next_among(self.lessons.iter().map(|lesson| ((), lesson)), progress)?.1)
    }
}

/// Every course, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Syllabus(pub Vec<CourseOutline>);

impl Syllabus {
    /// Reads the index, unless it is damaged. For each course that has its id and its two files, of
    /// which the build keeps only the titles and each lesson's length and first step.
    pub fn read(index: &str) -> Option<Syllabus> {
        let course = |(id, plans, mut words): (String, Vec<LessonPlan>, CourseWords)| {
            Some(CourseOutline {
                lessons: words.with_plans(plans, LessonOutline::read)?,
                pack: (id != FIRST_COURSE).then(|| format!("course-{id}")),
                id,
                title: words.title,
                about: words.about,
            })
        };
        let courses = serde_json::from_str::<Vec<_>>(index).ok()?.into_iter().map(course);
        let mut courses: Vec<_> = courses.collect::<Option<_>>()?;
        courses.sort_by_key(|course| ORDER.iter().take_while(|&&id| id != course.id).count());
        Some(Syllabus(courses))
    }

    /// The course of that id.
    pub fn course(&self, id: &str) -> Option<&CourseOutline> {
        self.0.iter().find(|course| course.id == id)
    }

    fn lessons(&self) -> impl Iterator<Item = (&CourseOutline, &LessonOutline)> {
        self.0.iter().flat_map(|course| course.lessons.iter().map(move |lesson| (course, lesson)))
    }

    /// The lesson of that id, with its course.
    pub fn lesson(&self, id: &str) -> Option<(&CourseOutline, &LessonOutline)> {
        self.lessons().find(|(_, lesson)| lesson.id == id)
    }

    /// Whether that can still be asked. What a player once missed may be a step that has since been removed.
    pub fn can_ask(&self, item: &DueItem) -> bool {
        let DueItem::LessonStep(id, number) = item else { return true };
        self.lesson(id).is_some_and(|(_, lesson)| (1..=lesson.length).contains(number))
    }

    /// The lesson that the player should take next, with its course, until all are finished.
    pub fn next_lesson(
        &self,
        progress: &LearningProgress,
    ) -> Option<(&CourseOutline, &LessonOutline)> {
        next_among(self.lessons(), progress)
    }

    /// Whether the player came new to the game, and has the first course still to finish or is
    /// rated below every puzzle of the day.
    pub fn is_beginner(&self, progress: &LearningProgress) -> bool {
        progress.familiarity == Some(Familiarity::New)
            && (self.next_lesson(progress).is_some_and(|(course, _)| course.id == FIRST_COURSE)
                || progress.rating().points < *DAILY_DIFFICULTY.start())
    }
}
