//! One line of a repertoire, played on the board. It needs no engine.

use chuhe_game::board::{Arrow, GameView, RefusedMove, Scene, Sound, Tone};
use chuhe_rules::{Game, Move, Side};

use super::DrillAim;
use crate::exercise::{CommandQueue, Exercise, ExerciseCommand, ExerciseEvent, REPLY_PAUSE};

/// The room for a comment beside a message. A Chinese character takes that of two and a half.
const COMMENT_LETTERS: usize = 70;
const FIRST_WIDE_LETTER: char = '\u{2e80}';

/// A move of the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct DrillMove {
    pub mv: Move,
    /// What the answers to it are noted under, if it is the player's.
    pub item: Option<String>,
    pub is_new: bool,
    /// Every move that the repertoire has in that position.
    pub listed: Vec<Move>,
    pub comment: String,
}

/// How a move was answered. One that had to be shown is not right, so it is due at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrillAnswer {
    /// Its name in a [`RecallLog`](crate::repetition::RecallLog).
    pub item: String,
    /// Whether it was played from memory.
    pub is_right: bool,
}

/// What the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillNotice {
    /// The move is to be played from memory.
    Recall,
    /// The other side is about to reply.
    Right,
    /// The move is new, and is shown.
    New(Move),
    /// It is shown, since the player asked.
    Shown(Move),
    /// The first was played, and the line has the second.
    Wrong(Move, Move),
    /// That was played, which is right too, but belongs to another line.
    OtherLine(Move),
    /// The move is not legal.
    Refused(RefusedMove),
    /// The line is at its end, with so many moves missed.
    Finished(usize),
}

/// A line, and how far the player has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    game: Game,
    side: Side,
    /// Begins and ends with a move of the player's.
    line: Vec<DrillMove>,
    played: usize,
    aim: DrillAim,
    view: GameView,
    /// What came of the player's last try at the present move.
    slip: Option<DrillNotice>,
    is_missed: bool,
    misses: usize,
    commands: CommandQueue<DrillAnswer>,
}

impl Drill {
    pub(super) fn new(game: Game, line: Vec<DrillMove>, aim: DrillAim) -> Drill {
        Drill {
            side: game.position().turn(),
            game,
            line,
            played: 0,
            aim,
            view: GameView::default(),
            slip: None,
            is_missed: false,
            misses: 0,
            commands: CommandQueue::new(),
        }
    }

    /// What it is for.
    pub fn aim(&self) -> DrillAim {
        self.aim
    }

    /// How many of the player's moves have been played, and how many there are.
    pub fn headway(&self) -> (usize, usize) {
        (self.played.div_ceil(2), self.line.len().div_ceil(2))
    }

    /// As much as has room of the record's comment on the player's present move.
    pub fn comment(&self) -> String {
        let comment = self.line.get(self.played).map_or("", |next| &next.comment);
        let mut width = 0;
        let cut = comment.char_indices().find(|&(_, letter)| {
            width += if letter < FIRST_WIDE_LETTER { 2 } else { 5 };
            width > 2 * COMMENT_LETTERS
        });
        cut.map_or_else(|| comment.into(), |(end, _)| format!("{}…", &comment[..end]))
    }

    /// What to tell the player.
    pub fn notice(&self) -> DrillNotice {
        match (self.line.get(self.played), self.view.selection.refusal, self.slip) {
            (None, ..) => DrillNotice::Finished(self.misses),
            (Some(DrillMove { item: None, .. }), ..) => DrillNotice::Right,
            (_, Some(refusal), _) => DrillNotice::Refused(refusal),
            (.., Some(slip)) => slip,
            (Some(next), ..) if next.is_new => DrillNotice::New(next.mv),
            _ => DrillNotice::Recall,
        }
    }

    /// The player's move, if the board shows it.
    pub fn shown_move(&self) -> Option<Move> {
        self.line.get(self.played).filter(|next| next.is_new || self.is_missed).map(|next| next.mv)
    }

    fn report(&mut self, is_right: bool) {
        if let Some(item) = self.line[self.played].item.clone() {
            self.commands.report(DrillAnswer { item, is_right });
        }
    }

    /// A miss is reported at once, so that a reload does not undo it.
    fn miss(&mut self, slip: DrillNotice) {
        self.slip = Some(slip);
        if self.shown_move().is_none() {
            self.report(false);
            (self.is_missed, self.misses) = (true, self.misses + 1);
        }
    }

    fn advance(&mut self) {
        self.view = GameView::default();
        if let Ok(ply) = self.game.play(self.line[self.played].mv) {
            self.commands.sound(Sound::of(&ply));
        }
        (self.played, self.slip, self.is_missed) = (self.played + 1, None, false);
    }

    fn try_move(&mut self, mv: Move) {
        let (next, position) = (&self.line[self.played], self.game.position());
        let is_twin = position.twin(mv) == next.mv;
        if mv == next.mv {
            if !self.is_missed {
                self.report(!next.is_new);
            }
            self.advance();
            match self.played < self.line.len() {
                true => self.commands.pause(REPLY_PAUSE),
                false => self.commands.sound(Sound::Win),
            }
        } else if self.shown_move().is_none() && (is_twin || next.listed.contains(&mv)) {
            self.slip = Some(DrillNotice::OtherLine(mv));
        } else {
            self.miss(DrillNotice::Wrong(mv, next.mv));
        }
    }
}

impl Exercise for Drill {
    type Report = DrillAnswer;

    fn update(&mut self, event: ExerciseEvent) -> Vec<ExerciseCommand<DrillAnswer>> {
        match event {
            ExerciseEvent::View(plies) => self.view = GameView::at(plies, &self.game),
            ExerciseEvent::Board(intent) => {
                if let Some(mv) = self.view.touch(&self.game, self.awaits_move(), intent) {
                    self.try_move(mv);
                }
            }
            ExerciseEvent::Hint if self.awaits_move() => {
                self.view = GameView::default();
                self.miss(DrillNotice::Shown(self.line[self.played].mv));
            }
            ExerciseEvent::Resume(ticket)
                if self.commands.awaits(ticket) && self.notice() == DrillNotice::Right =>
            {
                self.advance()
            }
            _ => {}
        }
        self.commands.take()
    }

    fn side(&self) -> Side {
        self.side
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn shown_plies(&self) -> usize {
        self.view.shown_plies(&self.game)
    }

    fn awaits_move(&self) -> bool {
        self.line.get(self.played).is_some_and(|next| next.item.is_some())
    }

    fn scene(&self) -> Scene {
        let mut scene = self.view.scene(&self.game, self.awaits_move());
        let shown = self.shown_move().filter(|_| !self.view.is_looking_back());
        scene.arrows.extend(shown.map(|mv| Arrow { mv, tone: Tone::Move }));
        scene
    }
}
