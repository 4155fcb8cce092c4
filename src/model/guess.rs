//! Guess the move: a game played through from one side, with points for each guess.

use std::fmt;

use chuhe_rules::{Game, Move, Side};
use chuhe_uci::{self as uci, Info, Limits};

use crate::board::{Arrow, Intent, Mark, Refusal, Scene, Selection, Tone};
use crate::openings::Explorer;
use crate::play::Sound;
use crate::review::{self, EQUAL_CHANCES, Severity, chances};
use crate::worth::points;

/// More than a review spends on a position, since a guess takes only two searches.
const NODES: u64 = 150_000;
const SIDE_NAMES: [&str; 2] = ["red", "black"];

/// What the page is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Send these to the engine, and give its answer that ticket.
    Search(u32, Vec<uci::Command>),
    /// Let the player see the board for a moment, then resume with that ticket.
    Pause(u32),
    /// A move of the game has been made, with that sound, and the tally has changed.
    Moved(Sound),
}

/// How a guess compares with the game's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It is that move.
    Same,
    /// It is clearly better.
    Better,
    /// It is as good.
    Equal,
    /// It is worse, but no mistake.
    Playable,
    /// It is a mistake.
    Poor,
}

impl Merit {
    const MOST: usize = 3;

    /// The points that it earns.
    pub fn points(self) -> usize {
        [Merit::MOST, Merit::MOST, 2, 1, 0][self as usize]
    }

    fn of(loss: f64) -> Merit {
        match Severity::of(loss) {
            _ if Severity::of(-loss).is_some() => Merit::Better,
            _ if loss <= EQUAL_CHANCES => Merit::Equal,
            None | Some(Severity::Inaccuracy) => Merit::Playable,
            Some(_) => Merit::Poor,
        }
    }
}

/// All that it takes to go on after a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Whose moves are guessed.
    pub side: Side,
    /// How many plies of the game are on the board.
    pub plies: usize,
    /// How many guesses have been scored.
    pub guesses: usize,
    /// What they have earned.
    pub points: usize,
}

impl Tally {
    /// Before the first guess.
    pub fn new(side: Side, plies: usize) -> Tally {
        Tally { side, plies, guesses: 0, points: 0 }
    }

    /// The most that the guesses could have earned.
    pub fn most(self) -> usize {
        Merit::MOST * self.guesses
    }

    /// Reads what [`fmt::Display`] writes. Numbers that are left out are 0.
    pub fn read(text: &str) -> Option<Tally> {
        let mut parts = text.split('/');
        let side = parts.next()?;
        let side = Side::ALL.into_iter().find(|&it| SIDE_NAMES[it as usize] == side)?;
        let mut number =
            || parts.next().map_or(Some(0), |it| it.parse::<u16>().ok().map(usize::from));
        let tally = Tally { side, plies: number()?, guesses: number()?, points: number()? };
        (tally.points <= tally.most()).then_some(tally)
    }
}

impl fmt::Display for Tally {
    /// As an address holds it: `red/12/6/14`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}/{}/{}/{}",
            SIDE_NAMES[self.side as usize], self.plies, self.guesses, self.points
        )
    }
}

/// A guess that has been scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scored {
    /// How many plies were played before it.
    pub ply: usize,
    /// The guess; `None` if the player asked to be shown.
    pub guess: Option<Move>,
    /// How good it was.
    pub merit: Merit,
}

/// What happens to a round of guessing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// It begins.
    Start,
    /// The player has touched the board.
    Board(Intent),
    /// The player gives this move up.
    Show,
    /// The pause with that ticket is over.
    Resume(u32),
    /// The last line of the search with that ticket, unless the engine failed.
    Answer(u32, Option<Info>),
}

/// What the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Nothing has been guessed yet.
    Begin,
    /// The move is not legal.
    Refused(Refusal),
    /// The engine is at work.
    Thinking,
    /// The engine could not be run, so the guess was taken back.
    EngineFailed,
    /// How the last guess went.
    Scored(Scored),
}

/// A game, and how far the player has guessed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guessing {
    whole: Game,
    tally: Tally,
    selection: Selection,
    notice: Notice,
    /// The guess that the engine is judging, and its score once that is known.
    pending: Option<(Move, Option<i32>)>,
    /// What masters play, which a short search may underrate.
    explorer: Explorer,
    /// Counts pauses and searches, so that only the last one is heard.
    ticket: u32,
}

impl Guessing {
    /// A round that waits for [`Event::Start`].
    pub fn new(whole: Game, tally: Tally) -> Guessing {
        let tally = Tally { plies: tally.plies.min(whole.plies().len()), ..tally };
        let (selection, notice) = (Selection::default(), Notice::Begin);
        Guessing {
            whole,
            tally,
            selection,
            notice,
            pending: None,
            explorer: Explorer::default(),
            ticket: 0,
        }
    }

    /// From now on, a guess that masters often play is as good as the game's move.
    pub fn trust(&mut self, explorer: Explorer) {
        self.explorer = explorer;
    }

    /// The score so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The game so far.
    pub fn game(&self) -> Game {
        self.whole.truncated(self.tally.plies)
    }

    fn next_move(&self) -> Option<Move> {
        self.whole.plies().get(self.tally.plies).map(|ply| ply.mv)
    }

    /// Whether the game has been played through.
    pub fn is_over(&self) -> bool {
        self.next_move().is_none()
    }

    /// Whether the player is to guess.
    pub fn awaits_guess(&self) -> bool {
        !self.is_over()
            && self.pending.is_none()
            && self.game().position().turn() == self.tally.side
    }

    /// What to tell the player.
    pub fn notice(&self) -> Notice {
        self.selection.refusal.map_or(self.notice, Notice::Refused)
    }

    /// What the board shows.
    pub fn scene(&self) -> Scene {
        let game = self.game();
        let mut scene = Scene::of(&game);
        scene.arrows.extend(self.pending.map(|(mv, _)| Arrow { mv, tone: Tone::Aside }));
        if self.awaits_guess() {
            self.selection.show(game.position(), &mut scene, &|_| Some(Mark::Destination));
        }
        scene
    }

    /// Applies an event.
    pub fn update(&mut self, event: Event) -> Vec<Command> {
        let Some(played) = self.next_move() else { return Vec::new() };
        match (event, self.pending) {
            (Event::Start, _) => self.pause().into_iter().collect(),
            (Event::Resume(ticket), None) if ticket == self.ticket => self.advance(),
            (Event::Show, _) if self.awaits_guess() => self.score(None, Merit::Poor),
            (Event::Board(intent), _) if self.awaits_guess() => {
                match self.selection.apply(self.game().position(), intent) {
                    Some(guess) if guess == played => self.score(Some(guess), Merit::Same),
                    Some(guess) => self.ask((guess, None), guess),
                    None => Vec::new(),
                }
            }
            (Event::Answer(ticket, line), Some((guess, lead))) if ticket == self.ticket => {
                match (line.map(|line| points(line.score)), lead) {
                    (Some(lead), None) => self.ask((guess, Some(lead)), played),
                    (Some(theirs), Some(ours)) => {
                        let loss = chances(theirs) - chances(ours);
                        let is_usual = self.explorer.is_usual(self.game().position(), guess);
                        self.score(
                            Some(guess),
                            Merit::of(if is_usual { loss.min(0.0) } else { loss }),
                        )
                    }
                    (None, _) => {
                        (self.pending, self.notice) = (None, Notice::EngineFailed);
                        Vec::new()
                    }
                }
            }
            _ => Vec::new(),
        }
    }

    fn ask(&mut self, pending: (Move, Option<i32>), about: Move) -> Vec<Command> {
        (self.pending, self.notice) = (Some(pending), Notice::Thinking);
        self.ticket += 1;
        // Without a depth, the engine would not think long about an only move.
        let (nodes, depth) = (Some(NODES), Some(64));
        let limits = Limits { search_moves: vec![about], nodes, depth, ..review::limits() };
        let commands =
            vec![uci::Command::Position(Box::new(self.game())), uci::Command::Go(limits)];
        vec![Command::Search(self.ticket, commands)]
    }

    fn score(&mut self, guess: Option<Move>, merit: Merit) -> Vec<Command> {
        self.notice = Notice::Scored(Scored { ply: self.tally.plies, guess, merit });
        (self.pending, self.selection) = (None, Selection::default());
        self.tally.guesses += 1;
        self.tally.points += merit.points();
        self.advance()
    }

    /// Plays the game's next move.
    fn advance(&mut self) -> Vec<Command> {
        let sound = Command::Moved(Sound::of(&self.whole.plies()[self.tally.plies]));
        self.tally.plies += 1;
        [sound].into_iter().chain(self.pause()).collect()
    }

    /// The other side moves after a moment.
    fn pause(&mut self) -> Option<Command> {
        self.ticket += 1;
        (!self.is_over() && !self.awaits_guess()).then_some(Command::Pause(self.ticket))
    }
}
