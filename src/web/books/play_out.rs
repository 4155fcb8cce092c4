//! A composition against the engine.

use chuhe_links::game_link;
use chuhe_rules::{Piece, Role, Side};
use chuhe_study::books::{Aim, Book, BookPlace, PlayOut, PlayOutNotice, Refutation};
use chuhe_study::exercise::{Exercise, ExerciseEvent};
use chuhe_study::viewpoint;
use leptos::prelude::*;

use super::{aim_in_words, change_bookmarks, place_bookmark};
use crate::app::App;
use crate::browser::navigation;
use crate::learn::{ExerciseLayout, ExerciseRunner};
use crate::text::{Text, language};
use crate::ui::{Button, Mood, StatusMessage};
use crate::words;

fn say(app: App, play: &PlayOut, aim: Aim) -> (Mood, String) {
    let (game, is_win) = (play.game(), matches!(aim, Aim::Win(_)));
    let write = |mv| app.notation().write(game.position(), mv);
    let by_aim = |win: Text, hold: Text| if is_win { win } else { hold };
    match play.notice() {
        _ if play.awaits_move() && play.shown_plies() < game.plies().len() => {
            (Mood::Note, Text::SeatLookingBack.get())
        }
        PlayOutNotice::Begin => (Mood::Note, aim_in_words(aim)),
        PlayOutNotice::Refused(refusal) => (Mood::Error, words::refusal(game.position(), refusal)),
        PlayOutNotice::Thinking => (Mood::Note, Text::SeatThinking.get()),
        PlayOutNotice::EngineFailed => {
            (Mood::Error, words::engine_failure(Text::ExerciseEngineFailed).get())
        }
        PlayOutNotice::InBook => (Mood::Note, Text::BookInBook.get()),
        PlayOutNotice::OutOfBook => (Mood::Note, by_aim(Text::BookFinish, Text::BookHoldOn).get()),
        PlayOutNotice::Slipping => {
            (Mood::Warning, by_aim(Text::BookWinSlipping, Text::BookDrawSlipping).get())
        }
        PlayOutNotice::Hint(mv) => (Mood::Note, Text::NoticeHintMove.with(&[&write(mv)])),
        PlayOutNotice::Mated(mv, moves) => {
            let text = if moves == 1 { Text::ExerciseMates } else { Text::ExerciseMated };
            (Mood::Warning, text.with(&[&words::side(!aim.side()), &write(mv), &moves.to_string()]))
        }
        PlayOutNotice::GameOver => (Mood::Warning, words::game_over(game)),
        PlayOutNotice::Done if game.verdict().is_some() => (Mood::Success, words::game_over(game)),
        PlayOutNotice::Done => (Mood::Success, Text::BookHeld.get()),
        PlayOutNotice::Refuted(refutation) => {
            let text = match refutation {
                Refutation::Reply(line, true) => Text::BookRefutedByMate.with(&[&write(line[0])]),
                Refutation::Reply(line, false) => {
                    by_aim(Text::BookWinRefuted, Text::BookDrawRefuted).with(&[&write(line[0])])
                }
                Refutation::AlreadyLost => Text::BookAlreadyLost.get(),
                Refutation::Rules => Text::BookRefutedByRules.with(&[&words::game_over(game)]),
            };
            (Mood::Note, text)
        }
    }
}

/// The game so far on the analysis board, followed by the engine's refutation if it has one.
fn analysis_address(play: &PlayOut) -> String {
    let mut game = play.game().clone();
    let plies = game.plies().len();
    if let PlayOutNotice::Refuted(Refutation::Reply(line, _)) = play.notice() {
        game = game.followed_by(&line);
    }
    viewpoint::address(
        &format!("{}&ply={plies}&from=puzzle", game_link::address(&game)),
        play.side(),
    )
}

pub fn page(book: &'static Book, page: usize, side: Option<Side>) -> Option<AnyView> {
    let (app, record) = (App::get(), book.record(page, language())?);
    let aim = match (Aim::of(&record)?, side) {
        (Aim::Hold(_), Some(side)) => Aim::Hold(side),
        (aim, _) => aim,
    };
    let failure = place_bookmark(app, book, page);
    let on_played = Callback::new(move |()| {
        change_bookmarks(app, failure, |marks| {
            marks.played.entry(book.id.clone()).or_default().extend([page])
        });
    });
    let runner = ExerciseRunner::start(PlayOut::new(record, aim)?, on_played);
    let (play, go) =
        (runner.state, move |place: BookPlace| navigation::replace(&place.address(book)));
    let notice = Memo::new(move |_| play.read().notice());
    let state = Memo::new(move |_| match notice.get() {
        PlayOutNotice::Done | PlayOutNotice::Refuted(_) => "solved",
        PlayOutNotice::Mated(..) | PlayOutNotice::GameOver => "failed",
        _ => "open",
    });
    let message = Memo::new(move |_| {
        let play = play.read();
        let (mut mood, mut text) = say(app, &play, aim);
        if let Some(failure) = failure.get().filter(|_| state.get() == "solved") {
            (mood, text) = (Mood::Error, text + " " + &failure);
        }
        let last_move =
            words::last_move(&play.game().truncated(play.shown_plies()), app.notation());
        StatusMessage { mood, text, last_move }
    });
    let retry = move || runner.dispatch(ExerciseEvent::Retry);
    let can_read_on = move || {
        matches!(notice.get(), PlayOutNotice::Refuted(Refutation::Reply(..)))
            && play.read().book_move().is_some()
    };
    let next = Some(page + 1).filter(|&next| next < book.pages.len());
    let answer = move || match state.get() {
        "solved" if can_read_on() => Button::primary(Text::BookFollow).on(retry),
        "solved" => Button::primary(Text::PuzzleNext)
            .on(move || go(next.map_or(BookPlace::Contents(None), BookPlace::Page))),
        "failed" => Button::primary(Text::Retry).on(retry),
        _ if notice.get() == PlayOutNotice::EngineFailed => Button::primary(Text::Retry).on(retry),
        _ => ().into_any(),
    };
    let has_begun = Memo::new(move |_| play.read().before_last_move().is_some());
    let restart = move || match aim {
        Aim::Hold(side) if !has_begun.get() => Button::action("arrow-up-down", Text::BookOtherSide)
            .on(move || go(BookPlace::PlayOut(page, Some(!side)))),
        _ => Button::action("rotate-ccw", Text::ExerciseRestart)
            .when(move || has_begun.get())
            .on(move || runner.dispatch(ExerciseEvent::Start)),
    };
    let actions = vec![
        Button::action("book-open", Text::BookBack).on(move || go(BookPlace::Page(page))),
        Button::action("lightbulb", Text::PlayHint)
            .when(move || play.read().awaits_move())
            .on(move || runner.dispatch(ExerciseEvent::Hint)),
        Button::action("undo-2", Text::PlayUndo)
            .when(move || {
                has_begun.get() && !can_read_on() && notice.get() != PlayOutNotice::EngineFailed
            })
            .on(retry),
        restart.into_any(),
        Button::action("search", Text::AnalysisTitle)
            .on(move || navigation::go(&analysis_address(&play.read_untracked()))),
    ];
    let layout = ExerciseLayout {
        emblem: Piece::new(aim.side(), Role::General),
        title: book.pages[page].title.get(language()).into(),
        subtitle: format!("{} · {}", aim_in_words(aim), book.title.get(language())),
        badge: ().into_any(),
        message,
        answer: answer.into_any(),
        actions,
        state,
    };
    Some(layout.view(runner))
}
