//! What the player can do on the analysis board.

use chuhe_records::{Header, Mark, NodeId, Record};
use chuhe_rules::GameResult;
use chuhe_rules::{Game, Move};

use super::{Analysis, Preview};
use crate::board::{Intent, Selection};
use crate::play::Sound;
use crate::saved::CAUSE_TAG;

/// Something that the player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Touches the board.
    Board(Intent),
    /// Goes to a place in the record.
    Go(NodeId),
    /// Goes so many plies along the main line.
    MainLine(usize),
    /// Goes to the start.
    First,
    /// Steps back.
    Back,
    /// Steps on.
    Next,
    /// Goes to the end of the main line.
    Last,
    /// Starts or stops playing through the moves.
    Autoplay(bool),
    /// It is time for autoplay's next move.
    Tick,
    /// Adds a line, and shows its first move. During a preview it is added to that.
    Play(Vec<Move>),
    /// Shows a line and leaves the record as it is. Back and Next then walk that line.
    Preview(Preview),
    /// Lifts this variation one level.
    Promote,
    /// Leads the main line through this move.
    MakeMainLine,
    /// Deletes this move and all that follows it.
    DeleteMove,
    /// Deletes the variation that holds this move.
    DeleteVariation,
    /// Takes the deletion back.
    Restore,
    /// Replaces the comment here.
    Comment(String),
    /// Replaces this move's mark.
    Mark(Option<Mark>),
    /// Exchanges left and right.
    Mirror,
    /// Replaces a header.
    Header(Header, String),
    /// Replaces the result.
    Outcome(Option<GameResult>),
}

/// What the page is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The record has changed.
    Save,
    /// A move was made.
    Sound(Sound),
}

impl Analysis {
    /// Follows an event.
    pub fn update(&mut self, event: Event) -> Vec<Command> {
        let (node, edits) = (self.node, self.edits);
        let deleted = self.deleted.take();
        let selection = std::mem::take(&mut self.selection);
        let was_autoplaying = std::mem::take(&mut self.is_autoplaying);
        let preview = self.preview.take();
        match event {
            Event::Preview(preview) => self.preview = Some(preview),
            Event::Board(_) if preview.is_some() => {}
            Event::Back if preview.is_some() => self.preview = preview.and_then(Preview::back),
            Event::Next if preview.is_some() => self.preview = preview.map(Preview::forward),
            Event::Play(moves) if preview.is_some() => {
                self.preview = preview.map(|it| it.turn_into(moves))
            }
            Event::Board(intent) => self.touch(selection, intent),
            Event::Go(node) => self.node = node,
            Event::MainLine(plies) => self.node = self.main_node(plies),
            Event::First => self.node = NodeId::ROOT,
            Event::Back => self.node = self.record.parent(node).unwrap_or(node),
            Event::Next => self.node = self.record.next(node).unwrap_or(node),
            Event::Last => self.node = self.main_node(usize::MAX),
            Event::Autoplay(on) => {
                if on && !self.has_next() {
                    self.node = NodeId::ROOT;
                }
                self.is_autoplaying = on && self.has_next();
            }
            Event::Tick => {
                self.node = self.record.next(node).filter(|_| was_autoplaying).unwrap_or(node);
                self.is_autoplaying = was_autoplaying && self.has_next();
            }
            Event::Play(moves) => self.play(&moves),
            Event::Promote => self.edit().promote(node),
            Event::MakeMainLine => self.edit().make_main_line(node),
            Event::DeleteMove => self.delete(Some(node)),
            Event::DeleteVariation => self.delete(self.record.variation_start(node)),
            Event::Restore => {
                if let Some(before) = deleted {
                    (*self.edit(), self.node) = *before;
                }
            }
            Event::Comment(text) => self.edit().set_comment(node, &text),
            Event::Mark(mark) => self.edit().set_mark(node, mark),
            Event::Mirror => {
                self.edit().mirror();
                self.replay();
            }
            Event::Header(header, value) => self.edit().headers.set(header, &value),
            Event::Outcome(outcome) => {
                self.edit().outcome = outcome;
                self.record.headers.set_tag(CAUSE_TAG, "");
            }
        }
        let mut commands = Vec::new();
        if self.node != node {
            commands.extend(self.follow(node).map(Command::Sound));
        }
        commands.extend((self.edits != edits).then_some(Command::Save));
        commands
    }

    fn main_node(&self, plies: usize) -> NodeId {
        self.record.line_after(NodeId::ROOT).take(plies).last().unwrap_or(NodeId::ROOT)
    }

    fn edit(&mut self) -> &mut Record {
        self.edits += 1;
        &mut self.record
    }

    fn touch(&mut self, mut selection: Selection, intent: Intent) {
        let Ok(game) = &self.game else { return };
        match selection.apply(game.position(), intent) {
            Some(mv) => self.play(&[mv]),
            None => self.selection = selection,
        }
    }

    /// Following moves that the record has is no edit.
    fn play(&mut self, moves: &[Move]) {
        let child = |record: &Record, node: NodeId, mv: &Move| {
            record.children(node).find(|&child| record.mv(child) == Some(*mv))
        };
        if moves.iter().try_fold(self.node, |node, mv| child(&self.record, node, mv)).is_none() {
            let node = self.node;
            // A full tree takes no more, and the board then stays where it is.
            self.edit().add_line(node, moves).ok();
        }
        let first = moves.first().and_then(|mv| child(&self.record, self.node, mv));
        self.node = first.unwrap_or(self.node);
    }

    fn delete(&mut self, doomed: Option<NodeId>) {
        let Some((doomed, parent)) =
            doomed.and_then(|node| Some((node, self.record.parent(node)?)))
        else {
            return;
        };
        self.deleted = Some(Box::new((self.record.clone(), self.node)));
        self.edit().delete(doomed);
        self.node = parent;
    }

    /// Brings the game from the place `before` to the present one. A step forward has a sound.
    fn follow(&mut self, before: NodeId) -> Option<Sound> {
        let game = self.game.as_mut().ok()?;
        if self.record.parent(self.node) == Some(before) {
            let ply = game.play(self.record.mv(self.node)?).ok()?;
            return Some(Sound::of(&ply));
        } else if self.record.parent(before) == Some(self.node) {
            game.undo();
        } else {
            self.replay();
        }
        None
    }

    fn replay(&mut self) {
        self.game = self.record.start().validate().map(Game::new);
        if let Ok(game) = &mut self.game {
            for mv in self.record.moves_to(self.node) {
                game.play(mv).ok();
            }
        }
    }
}
