//! A game gets the same review, however its searches are shared out and whatever happens meanwhile.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use chuhe_engine::{Engine, UciSession, UciStatus};
use chuhe_rules::{Game, Side};
use chuhe_study::review::{Review, ReviewEvent, ReviewState, Reviewer};
use chuhe_uci::{Command, Info, Limits, Reply};

use crate::jieqi::reasons::careless_game;
use crate::setup::{game, masters};

/// Usual moves, and then quiet errors on both sides.
const CLUB_GAME: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 b0c2 b7b3 a0a1 b3c3 c0a2 a9b9 \
    e3e4 h7h3 e4e5 c9e7 e5d5 g7f5 a1f1 f5d4 g2e1 b9b3";
/// Each search is given this many times fewer nodes, so that the tests are quick.
const HASTE: u64 = 25;

/// An engine that is spoken to as the page does.
struct Worker {
    session: UciSession,
    last_line: Rc<RefCell<Option<Info>>>,
}

impl Worker {
    /// So many milliseconds pass between two looks at its clock.
    fn new(slowness: u64) -> Worker {
        let (now, last_line) = (Cell::new(0), Rc::new(RefCell::new(None)));
        let heard = last_line.clone();
        let hear = move |line: &str| {
            if let Ok(Reply::Info(info)) = line.parse() {
                heard.replace(Some(info));
            }
        };
        let session = UciSession::new(move || now.replace(now.get() + slowness), hear);
        Worker { session, last_line }
    }

    fn ask(&mut self, commands: impl IntoIterator<Item = Command>) -> Option<Info> {
        for mut command in commands {
            if let Command::Go(limits) = &mut command {
                limits.nodes = limits.nodes.map(|nodes| nodes / HASTE);
            }
            self.session.receive(&command.to_string());
        }
        while self.session.work() == UciStatus::Busy {}
        self.last_line.take()
    }
}

/// How a review comes about.
#[derive(Clone, Copy, Debug)]
struct Circumstances {
    workers: usize,
    slowness: u64,
    is_explorer_late: bool,
    /// Whether another page takes the review over after each answer.
    is_handed_over: bool,
}

const CALM: Circumstances =
    Circumstances { workers: 1, slowness: 0, is_explorer_late: false, is_handed_over: false };

fn reviewed(game: &Game, how: Circumstances) -> Review {
    let mut workers = Vec::from_iter((0..how.workers).map(|_| Worker::new(how.slowness)));
    let mut reviewer = Reviewer::of(Review::new(game.clone()));
    reviewer.update(ReviewEvent::Workers(how.workers));
    if !how.is_explorer_late {
        reviewer.update(ReviewEvent::Explorer(masters()));
    }
    // The squares take the workers out of turn.
    for number in (0..).map(|turn: usize| turn * turn / 7 % how.workers) {
        if reviewer.state() != ReviewState::Searching {
            break;
        }
        let Some((ticket, commands)) = reviewer.question(number) else { continue };
        reviewer.update(ReviewEvent::Answer(ticket, workers[number].ask(commands)));
        if how.is_handed_over {
            reviewer.update(ReviewEvent::Begun(Box::new(reviewer.review().unwrap().clone())));
        }
    }
    reviewer.update(ReviewEvent::Explorer(masters()));
    assert_eq!(reviewer.state(), ReviewState::Done);
    reviewer.review().unwrap().clone()
}

fn assert_always_the_same(game: &Game) {
    let explorer = masters();
    let found = |how| {
        let review = reviewed(game, how);
        let plies = 0..=game.plies().len();
        let lines = plies.map(|ply| [review.line(ply).cloned(), review.advice(ply).cloned()]);
        let accuracies = Side::ALL.map(|side| review.accuracy(side));
        (review.findings(&explorer), accuracies, Vec::from_iter(lines))
    };
    let expected = found(CALM);
    assert!(expected.0.slips.len() >= 2);
    for how in [
        Circumstances { workers: 3, is_explorer_late: true, ..CALM },
        Circumstances { workers: 2, is_handed_over: true, slowness: 5000, ..CALM },
    ] {
        assert_eq!(found(how), expected, "{how:?}");
    }
}

#[test]
fn a_game_of_xiangqi_always_gets_the_same_review() {
    assert_always_the_same(&game(CLUB_GAME));
}

#[test]
fn a_game_of_jieqi_always_gets_the_same_review() {
    assert_always_the_same(&careless_game(3, 14));
}

#[test]
fn an_engine_that_forgets_searches_as_a_new_one_however_many_searches_it_has_made() {
    let (game, limits) = (game(CLUB_GAME), Limits::depth(9));
    let mut used = Engine::default();
    // The table counts its searches in a byte.
    (0..255).for_each(|_| _ = used.search(&game, &Limits::depth(1)));
    used.new_game();
    assert_eq!(used.search(&game, &limits), Engine::default().search(&game, &limits));
}
