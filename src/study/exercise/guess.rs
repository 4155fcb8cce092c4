//! Guess the move: a game played through from one side, with points for each guess.

use chuhe_game::board::{Arrow, GameView, RefusedMove, Scene, Sound, Tone};
use chuhe_game::material::points;
use chuhe_rules::{Game, Move, Side};
use chuhe_uci::{Info, Limits};

use super::commands::CommandQueue;
use super::{Exercise, ExerciseCommand, ExerciseEvent, GuessMerit, GuessTally};
use crate::chances::{chances, review_limits};
use crate::openings::Explorer;

/// More than a review spends on a position, since a guess takes only two searches.
const NODES: u64 = 150_000;
/// How long the player has to read a score before the other side moves, in milliseconds.
const REPLY_PAUSE: u32 = 800;

/// A guess that has been scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredGuess {
    /// How many plies were played before it.
    pub ply: usize,
    /// The guess; `None` if the player asked to be shown.
    pub guess: Option<Move>,
    /// How good it was.
    pub merit: GuessMerit,
}

/// What the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessNotice {
    /// Nothing has been guessed yet.
    Begin,
    /// The move is not legal.
    Refused(RefusedMove),
    /// The engine is at work.
    Thinking,
    /// The engine could not be run, so the guess was taken back.
    EngineFailed,
    /// How the last guess went.
    Scored(ScoredGuess),
}

/// A game, and how far the player has guessed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guessing {
    whole: Game,
    /// As much of it as is on the board.
    game: Game,
    tally: GuessTally,
    view: GameView,
    notice: GuessNotice,
    /// The guess that the engine is judging, and its score once that is known.
    pending: Option<(Move, Option<i32>)>,
    explorer: Explorer,
    commands: CommandQueue<GuessTally>,
}

impl Guessing {
    /// A round that waits for [`ExerciseEvent::Start`].
    pub fn new(whole: Game, tally: GuessTally) -> Guessing {
        let tally = GuessTally { plies: tally.plies.min(whole.plies().len()), ..tally };
        Guessing {
            game: whole.truncated(tally.plies),
            whole,
            tally,
            view: GameView::default(),
            notice: GuessNotice::Begin,
            pending: None,
            explorer: Explorer::default(),
            commands: CommandQueue::new(),
        }
    }

    /// The score so far.
    pub fn tally(&self) -> GuessTally {
        self.tally
    }

    /// Where the player begins who changes sides: here, or at the start once the game is over.
    pub fn other_side(&self) -> GuessTally {
        GuessTally::new(!self.tally.side, if self.is_over() { 0 } else { self.tally.plies })
    }

    /// Whether the game has been played through.
    pub fn is_over(&self) -> bool {
        self.tally.plies == self.whole.plies().len()
    }

    /// What to tell the player.
    pub fn notice(&self) -> GuessNotice {
        self.view.selection.refusal.map_or(self.notice, GuessNotice::Refused)
    }

    /// The game's own next move. There is one until the game is over.
    fn played(&self) -> Move {
        self.whole.plies()[self.tally.plies].mv
    }

    fn ask(&mut self, pending: (Move, Option<i32>), about: Move) {
        (self.pending, self.notice) = (Some(pending), GuessNotice::Thinking);
        // Without a depth, the engine would not think long about an only move.
        let (nodes, depth) = (Some(NODES), Some(64));
        let limits = Limits { search_moves: vec![about], nodes, depth, ..review_limits() };
        self.commands.search(self.game.clone(), limits);
    }

    /// The first search is of the guess, and the second of the game's move.
    fn take_answer(&mut self, guess: Move, guess_lead: Option<i32>, line: Option<Info>) {
        match (line.map(|line| points(line.score)), guess_lead) {
            (Some(lead), None) => self.ask((guess, Some(lead)), self.played()),
            (Some(theirs), Some(ours)) => {
                let loss = chances(theirs) - chances(ours);
                let is_usual = self.explorer.is_usual(self.game.position(), guess);
                self.score(
                    Some(guess),
                    GuessMerit::of(if is_usual { loss.min(0.0) } else { loss }),
                );
            }
            (None, _) => (self.pending, self.notice) = (None, GuessNotice::EngineFailed),
        }
    }

    fn score(&mut self, guess: Option<Move>, merit: GuessMerit) {
        self.notice = GuessNotice::Scored(ScoredGuess { ply: self.tally.plies, guess, merit });
        self.pending = None;
        self.tally.guesses += 1;
        self.tally.points += merit.points();
        self.advance();
    }

    /// Plays the game's next move.
    fn advance(&mut self) {
        self.commands.sound(Sound::of(&self.whole.plies()[self.tally.plies]));
        self.tally.plies += 1;
        (self.game, self.view) = (self.whole.truncated(self.tally.plies), GameView::default());
        self.commands.report(self.tally);
        self.pause_for_other_side();
    }

    fn pause_for_other_side(&mut self) {
        if self.awaits_other_side() {
            self.commands.pause(REPLY_PAUSE);
        }
    }

    fn awaits_other_side(&self) -> bool {
        !self.is_over() && self.game.position().turn() != self.tally.side
    }
}

impl Exercise for Guessing {
    /// The tally, whenever a move of the game has been made.
    type Report = GuessTally;

    fn update(&mut self, event: ExerciseEvent) -> Vec<ExerciseCommand<GuessTally>> {
        match (event, self.pending) {
            (ExerciseEvent::Start, _) => self.pause_for_other_side(),
            (ExerciseEvent::Explorer(explorer), _) => self.explorer = explorer,
            (ExerciseEvent::View(plies), _) => self.view = GameView::at(plies, &self.game),
            (ExerciseEvent::Hint, _) if self.awaits_move() => self.score(None, GuessMerit::Poor),
            (ExerciseEvent::Board(intent), _) => {
                match self.view.touch(&self.game, self.awaits_move(), intent) {
                    Some(guess) if guess == self.played() => {
                        self.score(Some(guess), GuessMerit::Same)
                    }
                    Some(guess) => self.ask((guess, None), guess),
                    None => {}
                }
            }
            (ExerciseEvent::Resume(ticket), _)
                if self.commands.awaits(ticket) && self.awaits_other_side() =>
            {
                self.advance()
            }
            (ExerciseEvent::Answer(ticket, line), Some((guess, lead)))
                if self.commands.awaits(ticket) =>
            {
                self.view.stop_looking_back();
                self.take_answer(guess, lead, line);
            }
            _ => {}
        }
        self.commands.take()
    }

    fn side(&self) -> Side {
        self.tally.side
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn shown_plies(&self) -> usize {
        self.view.shown_plies(&self.game)
    }

    fn awaits_move(&self) -> bool {
        !self.is_over() && self.pending.is_none() && !self.awaits_other_side()
    }

    fn scene(&self) -> Scene {
        let mut scene = self.view.scene(&self.game, self.awaits_move());
        let pending = self.pending.filter(|_| !self.view.is_looking_back());
        scene.arrows.extend(pending.map(|(mv, _)| Arrow { mv, tone: Tone::Aside }));
        scene
    }
}
