//! Records: what to call them, and what is wrong with them.

use chuhe_game::Millis;
use chuhe_game::handicap::Handicap;
use chuhe_game::settings::MoveStyle;
use chuhe_records::{Fault, Header, Headers, Problem, Record, WrittenMove, label_of};
use chuhe_rules::{GameResult, Illegal, Piece, Role, Side};
use chuhe_storage::jobs::JobFailure;
use chuhe_storage::saved_game::SavedGame;
use js_sys::Date;

use super::faults::illegal;
use super::{handicap, role, seat, side};
use crate::text::{Text, language};

/// The local day and time, as PGN writes them: `2026.12.25` and `20:31:07`.
pub fn day_and_time(moment: Millis) -> (String, String) {
    let offset = Date::new(&(moment as f64).into()).get_timezone_offset();
    let local = Date::new(&(moment as f64 - offset * 60_000.0).into());
    let text = if offset.is_nan() { String::new() } else { local.to_iso_string().into() };
    let day = text.chars().take(10).map(|c| if c == '-' { '.' } else { c }).collect();
    (day, text.chars().skip(11).take(8).collect())
}

/// The headers of a game that was played here.
pub fn describe(game: &SavedGame) -> Headers {
    let mut headers = Headers::default();
    let (seats, (day, time)) = (&game.seats, day_and_time(game.updated));
    headers.set(Header::Red, &seat(seats, Side::Red));
    headers.set(Header::Black, &seat(seats, Side::Black));
    headers.set(Header::Date, &day);
    headers.set_tag("Time", &time);
    if game.handicap != Handicap::None {
        headers.set(Header::Event, &handicap(game.handicap));
    }
    headers
}

/// A header's name in the player's language, where it has one.
pub fn header_label(name: &str) -> String {
    label_of(name, MoveStyle::Usual.notation(language())).unwrap_or(name).into()
}

/// What a record says of itself, the most telling first: its title, players, event and date.
pub fn facts(headers: &Headers) -> Vec<String> {
    let text = |header| headers.get(header).map(str::to_owned);
    let title = headers.get(Header::Title).unwrap_or_default();
    let players = match (text(Header::Red), text(Header::Black)) {
        (Some(red), Some(black)) if title.contains(&red) && title.contains(&black) => None,
        (Some(red), Some(black)) => Some(Text::LibraryVersus.with(&[&red, &black])),
        (red, black) => red.or(black),
    };
    let time = headers.tag("Time").and_then(|time| time.get(..5));
    let date = text(Header::Date).map(|date| date + time.map_or("", |_| " ") + time.unwrap_or(""));
    let mut facts = Vec::new();
    for fact in [text(Header::Title), players, text(Header::Event), date] {
        facts.extend(fact.filter(|fact| !facts.contains(fact)));
    }
    facts
}

/// What to call a record.
pub fn title(headers: &Headers) -> String {
    facts(headers).into_iter().next().unwrap_or_else(|| Text::RecordUntitled.get())
}

/// A result in a word or two.
pub fn result(result: Option<GameResult>) -> String {
    match result {
        Some(GameResult::Win(winner)) => Text::ResultWins.with(&[&side(winner)]),
        Some(GameResult::Draw) => Text::ResultDraw.get(),
        None => Text::RecordNoResult.get(),
    }
}

fn written(mv: &WrittenMove) -> String {
    let text = if mv.in_variation { Text::FlawMoveInVariation } else { Text::FlawMove };
    text.with(&[&side(mv.side), &mv.number.to_string(), &mv.text])
}

/// The board at a variation's bad move is not kept, so there the piece to blame goes by its point.
fn fault(fault: Fault, turn: Side, culprit: Option<Piece>) -> String {
    let why = match fault {
        Fault::Unreadable => return Text::FlawUnreadable.get(),
        Fault::NoSuchPiece => return Text::FlawNoSuchPiece.get(),
        Fault::OffBoard => return Text::FlawOffBoard.get(),
        Fault::Ambiguous => return Text::FlawAmbiguous.get(),
        Fault::Missing => return Text::FlawMissing.get(),
        Fault::Misnumbered => return Text::FlawMisnumbered.get(),
        Fault::Illegal(why) => why,
    };
    let by_point =
        || Text::FlawPiece.with(&[&why.culprit().map(|at| at.to_string()).unwrap_or_default()]);
    let name = match why {
        Illegal::WrongWay(of) | Illegal::LeavesPalace(of) => role(Piece::new(turn, of)),
        Illegal::CrossesRiver => role(Piece::new(turn, Role::Elephant)),
        Illegal::SidewaysTooSoon => role(Piece::new(turn, Role::Soldier)),
        _ => culprit.map_or_else(by_point, role),
    };
    illegal(why, turn, false, &name)
}

/// What was wrong with the file that a record came from.
pub fn problem(record: &Record, problem: &Problem) -> String {
    match problem {
        Problem::BadMove(mv, why) => {
            let culprit = record.culprit(problem).map(|(_, piece)| piece);
            Text::FlawBadMove.with(&[&written(mv), &fault(*why, mv.side, culprit)])
        }
        Problem::Guessed(mv) => Text::FlawGuessed.with(&[&written(mv)]),
        Problem::CutShort => Text::FlawCutShort.get(),
        Problem::Unclosed => Text::FlawUnclosed.get(),
        Problem::OrphanVariation => Text::FlawOrphanVariation.get(),
        Problem::BadStart(start) => Text::FlawBadStart.with(&[start]),
        Problem::OtherGame(name) => Text::FlawOtherGame.with(&[name]),
    }
}

/// Why a job failed, after the name of its file if it has one.
pub fn failure(failure: JobFailure, detail: &str, name: &str) -> String {
    let why = match failure {
        JobFailure::Worker => Text::ProblemOffline,
        JobFailure::Inaccessible => Text::OpenInaccessible,
        JobFailure::Empty => Text::OpenEmpty,
        JobFailure::TooLarge => Text::OpenTooLarge,
        JobFailure::Swells => Text::OpenSwells,
        JobFailure::TooManyMoves => Text::OpenTooManyMoves,
        JobFailure::TooManyRecords => Text::OpenTooManyRecords,
        JobFailure::UnknownFormat => Text::OpenUnknownFormat,
        JobFailure::NoRecord => Text::OpenNoRecord,
        JobFailure::Damaged => Text::OpenDamaged,
        JobFailure::Locked => Text::OpenLocked,
        JobFailure::CutShort => Text::OpenCutShort,
        JobFailure::Diagram => Text::OpenDiagram,
        JobFailure::TooLargeToWrite => Text::ExportTooLarge,
        JobFailure::FenRowCount => Text::FenRowCount,
        JobFailure::FenRowLength => Text::FenRowLength,
        JobFailure::FenLetter => Text::FenLetter,
        JobFailure::FenTurn => Text::FenTurn,
        JobFailure::FenCounters => Text::FenCounters,
        JobFailure::NotForXqf => Text::ExportNotForXqf,
        JobFailure::NotForJieqi => Text::ExportNotForJieqi,
        JobFailure::Backup => Text::OpenBackup,
    }
    .with(&[detail]);
    if name.is_empty() { why } else { Text::ResultNamed.with(&[name, &why]) }
}
