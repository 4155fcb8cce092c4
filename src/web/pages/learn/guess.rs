//! `#/guess/SIDE/PLIES`: a record's main line, played through by guessing one side's moves.

use chuhe_model::board::Scene;
use chuhe_model::guess::{Command, Event, Guessing, Merit, Notice, Scored, Tally};
use chuhe_rules::{Game, Piece, Role};
use leptos::prelude::*;

use super::stage::{PAUSE, Stage};
use crate::app::App;
use crate::board::Board;
use crate::browser;
use crate::browser::engine::Engine;
use crate::openings::with_explorer;
use crate::pages::analysis::with_record;
use crate::parts::{Button, Message, Mood, move_list, problem_page, status_line};
use crate::route::{self, Query};
use crate::text::Text;
use crate::words;

/// A handle on the round that the page shows.
#[derive(Clone, Copy)]
struct Round {
    guessing: RwSignal<Guessing>,
    /// How many plies the board shows, while the player looks back.
    viewed: RwSignal<Option<usize>>,
    query: StoredValue<Query>,
    app: App,
    engine: Engine,
}

impl Round {
    fn address(self, tally: Tally) -> String {
        self.query.read_value().address(&format!("guess/{tally}"))
    }

    fn dispatch(self, event: Event) {
        // A pause may end after the page has gone.
        let Some(commands) = self.guessing.try_update(|it| it.update(event)) else { return };
        self.viewed.set(None);
        for command in commands {
            match command {
                Command::Search(ticket, commands) => {
                    let answer = move |line| self.dispatch(Event::Answer(ticket, line));
                    self.engine.ask(&commands, Box::new(answer));
                }
                Command::Pause(ticket) => {
                    browser::after(2 * PAUSE, move || self.dispatch(Event::Resume(ticket)));
                }
                Command::Moved(heard) => {
                    self.app.sound(heard);
                    // The address holds the tally, so that a reload goes on.
                    route::rename(self.app, &self.address(self.guessing.read_untracked().tally()));
                }
            }
        }
    }

    fn verdict(self, game: &Game, Scored { ply, guess, merit }: Scored) -> (Mood, String) {
        let before = game.truncated(ply);
        let write = |mv| self.app.notation().write(before.position(), mv);
        let mood = match merit {
            Merit::Same | Merit::Better | Merit::Equal => Mood::Success,
            Merit::Poor if guess.is_some() => Mood::Warning,
            _ => Mood::Note,
        };
        (mood, words::merit(merit, guess.map(write), &write(game.plies()[ply].mv)))
    }

    fn message(self) -> Message {
        let guessing = self.guessing.read();
        let (game, tally) = (guessing.game(), guessing.tally());
        let last_move = |game: &Game| words::last_move(game, self.app.notation());
        if let Some(plies) = self.viewed.get().filter(|_| !guessing.is_over()) {
            let (text, last_move) =
                (Text::SeatLookingBack.get(), last_move(&game.truncated(plies)));
            return Message { mood: Mood::Note, text, last_move };
        }
        let (mood, mut text) = match guessing.notice() {
            Notice::Begin if guessing.is_over() => (Mood::Note, String::new()),
            Notice::Begin => (Mood::Note, Text::GuessBegin.with(&[&words::side(tally.side)])),
            Notice::Refused(refusal) => (Mood::Error, words::refusal(game.position(), refusal)),
            Notice::Thinking => (Mood::Note, Text::SeatThinking.get()),
            Notice::EngineFailed => (Mood::Error, Text::ExerciseEngineFailed.get()),
            Notice::Scored(scored) => self.verdict(&game, scored),
        };
        if guessing.is_over() {
            text = text
                + " "
                + &Text::GuessOver.with(&[&tally.points.to_string(), &tally.most().to_string()]);
        }
        if matches!(guessing.notice(), Notice::Scored(_)) && guessing.awaits_guess() {
            text = text + " · " + &Text::SeatYourMove.get();
        }
        Message { mood, text, last_move: last_move(&game) }
    }

    fn view(self, subtitle: String) -> AnyView {
        let Round { guessing, viewed, .. } = self;
        let side = guessing.read_untracked().tally().side;
        let game = Memo::new(move |_| guessing.read().game());
        let shown = Memo::new(move |_| viewed.get().unwrap_or(game.read().plies().len()));
        let scene = Memo::new(move |_| match viewed.get() {
            Some(plies) => Scene::of(&game.read().truncated(plies)),
            None => guessing.read().scene(),
        });
        let outcome = Memo::new(move |_| game.read().verdict().as_ref().map(Into::into));
        let view = move |plies: usize| {
            viewed.set(Some(plies).filter(|&plies| plies < game.read_untracked().plies().len()));
        };
        let score = move || {
            let tally = guessing.read().tally();
            Text::GuessScore.with(&[&tally.points.to_string(), &tally.most().to_string()])
        };
        let back = move || route::replace(&self.query.read_value().address("analysis"));
        let done = move || guessing.read().is_over().then(|| Button::primary(Text::Done).on(back));
        let afresh = move |side, plies| route::replace(&self.address(Tally::new(side, plies)));
        Stage {
            emblem: Piece::new(side, Role::General),
            title: Text::GuessTitle.get(),
            subtitle,
            badge: view! { <span class="badge">{score}</span> }.into_any(),
            board: Board::new(scene, Signal::stored(side))
                .main(move |intent| self.dispatch(Event::Board(intent))),
            strip: vec![
                status_line(outcome, Memo::new(move |_| self.message()), done.into_any()),
                move_list(().into_any(), game, shown.into(), Callback::new(view)),
            ],
            actions: vec![
                Button::action("arrow-left", Text::ExerciseBack).on(back),
                Button::action("lightbulb", Text::GuessShow)
                    .when(move || guessing.read().awaits_guess())
                    .on(move || self.dispatch(Event::Show)),
                Button::action("rotate-ccw", Text::ExerciseRestart)
                    .when(move || guessing.read().tally().guesses > 0)
                    .on(move || afresh(side, 0)),
                Button::action("arrow-up-down", Text::GuessOtherSide).on(move || {
                    let guessing = guessing.read_untracked();
                    afresh(!side, if guessing.is_over() { 0 } else { guessing.tally().plies });
                }),
            ],
            state: Memo::new(move |_| if guessing.read().is_over() { "solved" } else { "open" }),
        }
        .view()
    }
}

pub fn page(path: &str, query: &Query) -> AnyView {
    let Some(tally) = Tally::read(path) else {
        return problem_page(Text::LinkTitle, Text::LinkUnknown.get());
    };
    with_record(query, &|desk| {
        let analysis = &desk.study.read().analysis;
        let Some(game) = analysis.main_line().filter(|game| !game.plies().is_empty()) else {
            return problem_page(Text::GuessTitle, Text::ReviewNoMoves.get());
        };
        let round = Round {
            guessing: RwSignal::new(Guessing::new(game, tally)),
            viewed: RwSignal::new(None),
            query: StoredValue::new(query.clone()),
            app: App::get(),
            engine: Engine::new(),
        };
        round.dispatch(Event::Start);
        with_explorer(move |explorer| {
            round.guessing.try_update_untracked(|guessing| guessing.trust(explorer));
        });
        round.view(words::facts(&analysis.record().headers).into_iter().next().unwrap_or_default())
    })
}
