//! Which page an address names.

use crate::query::decode;
use crate::remote_link::leading_code;
use crate::{LinkKind, Query};

/// A page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The game in progress.
    Play,
    /// Starts a game, and gives way to [`Route::Play`].
    New(Query),
    /// The analysis board.
    Analysis(Query),
    /// Opens the analysis board with its review, and gives way to [`Route::Analysis`].
    Review(Query),
    /// What follows `#/retry/`, and the record as the analysis board names it.
    Retry(String, Query),
    /// The same for `#/guess/`.
    Guess(String, Query),
    /// The position editor.
    Editor(Query),
    /// An invitation, a seat or a move of a remote game, with its code.
    Remote(LinkKind, String),
    /// The public hall, or the room whose id follows `#/hall/`.
    Hall(String),
    /// A room's link, with its code.
    Room(String),
    /// The stored games.
    Library,
    /// Those in the folder that the query names.
    Folder(Query),
    /// The games of the file that is open.
    File,
    /// What follows `#/books/`, if anything.
    Books(String, Query),
    /// What follows `#/masters/`, if anything.
    Masters(String, Query),
    /// What follows `#/account/`, if anything.
    Account(String, Query),
    /// The front page of the lessons and puzzles.
    Learn,
    /// The course of that id.
    Course(String),
    /// What follows `#/lessons/`: an id, and perhaps the number of a step.
    Lesson(String),
    /// What follows `#/puzzles/`.
    Puzzles(String, Query),
    /// What follows `#/due/`: something that was missed and has come back.
    Due(String, Query),
    /// What follows `#/stages/`, if anything.
    Stages(String, Query),
    /// What follows `#/rush/`, if anything.
    Rush(String),
    /// What follows `#/trainer/`, if anything.
    Trainer(String),
    /// What follows `#/set/`: a coach's exercises, or a pupil's results.
    Set(String),
    /// The rules, illustrated.
    Rules,
    /// The credits.
    About,
    /// No page of ours.
    Unknown,
}

/// One of the app's three parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// The game in progress.
    Play,
    /// Lessons and puzzles.
    Learn,
    /// Stored games, and the boards that study them.
    Library,
}

impl Route {
    /// The page that an address names, from its `#` on.
    pub fn parse(address: &str) -> Route {
        // Chat apps escape a link once too often, or add parameters and fragments of their own.
        let is_escaped =
            address.starts_with("#%2F") || (address.contains("%3F") && !address.contains('?'));
        let decoded = decode(address).filter(|_| is_escaped);
        let address = decoded.as_deref().unwrap_or(address).replace("&amp;", "&");
        let mut parts = address.trim_start_matches('#').split(['?', '#']);
        let path = parts.next().unwrap_or_default();
        let query = Query(parts.next().unwrap_or_default().to_owned());
        let trimmed = path.trim_matches('/');
        match trimmed.split_once('/').unwrap_or((trimmed, "")) {
            ("", _) => Route::Play,
            ("new", "") => Route::New(query),
            ("analysis", "") => Route::Analysis(query),
            ("review", "") => Route::Review(query),
            ("editor", "") => Route::Editor(query),
            ("library", "") => Route::Library,
            ("library", "folder") => Route::Folder(query),
            ("library", "file") => Route::File,
            ("learn", "") => Route::Learn,
            ("rules", "") => Route::Rules,
            ("about", "") => Route::About,
            ("hall", room) => Route::Hall(room.into()),
            ("room", rest) => Route::Room(leading_code(rest).into()),
            ("masters", rest) => Route::Masters(rest.into(), query),
            ("account", rest) => Route::Account(rest.into(), query),
            ("books", rest) => Route::Books(rest.into(), query),
            ("courses", id) => Route::Course(id.into()),
            ("lessons", rest) => Route::Lesson(rest.into()),
            ("puzzles", rest) => Route::Puzzles(rest.into(), query),
            ("due", rest) => Route::Due(rest.into(), query),
            ("stages", rest) => Route::Stages(rest.into(), query),
            ("trainer", rest) => Route::Trainer(rest.into()),
            ("rush", rest) => Route::Rush(rest.into()),
            ("set", rest) => Route::Set(rest.into()),
            ("retry", rest) => Route::Retry(rest.into(), query),
            ("guess", rest) => Route::Guess(rest.into(), query),
            _ => LinkKind::find(path)
                .map_or(Route::Unknown, |(kind, code)| Route::Remote(kind, code.to_owned())),
        }
    }

    /// The tab that the page belongs to, if any.
    pub fn tab(&self) -> Option<Tab> {
        match self {
            Route::Play | Route::New(_) | Route::Remote(..) | Route::Hall(_) | Route::Room(_) => {
                Some(Tab::Play)
            }
            Route::Learn
            | Route::Course(_)
            | Route::Lesson(_)
            | Route::Puzzles(..)
            | Route::Due(..)
            | Route::Stages(..)
            | Route::Rush(_)
            | Route::Trainer(_)
            | Route::Set(_)
            | Route::Rules => Some(Tab::Learn),
            Route::Library
            | Route::Folder(_)
            | Route::File
            | Route::Masters(..)
            | Route::Analysis(_)
            | Route::Review(_)
            | Route::Retry(..)
            | Route::Guess(..)
            | Route::Books(..)
            | Route::Editor(_) => Some(Tab::Library),
            Route::Account(..) | Route::About | Route::Unknown => None,
        }
    }
}
