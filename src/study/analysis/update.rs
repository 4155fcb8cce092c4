//! What the player can do on the analysis board.

use chuhe_game::board::{Intent, Selection, Sound};
use chuhe_game::outcome::CAUSE_TAG;
use chuhe_records::{Header, Mark, NodeId, Record};
use chuhe_rules::{GameResult, Move};
use chuhe_uci::Info;

use super::{Analysis, AnalysisTransients, Panel, Preview, SaveNotice};
use crate::openings::Explorer;
use crate::ticket::Ticket;

/// Something that happens on the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisEvent {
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
    /// Turns the board round.
    Flip,
    /// Opens a panel, and closes those whose place it takes. A review that has failed is tried again.
    OpenPanel {
        /// Which.
        panel: Panel,
        /// Whether the screen is a phone's, with room for only one.
        is_narrow: bool,
    },
    /// Closes a panel.
    ClosePanel(Panel),
    /// A search of the review's has ended with that line, or with none if the engine failed.
    Answer(Ticket, Option<Info>),
    /// What masters play has been fetched. It may come at any time, even after the last answer.
    Explorer(Explorer),
}

/// What the page is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisCommand {
    /// The record has changed.
    Save,
    /// A move was made.
    Sound(Sound),
    /// The review has been opened. One that is stored can be given to [`Analysis::set_review`].
    FindReview,
    /// The review is done, or has changed since it was.
    SaveReview,
}

impl Analysis {
    /// Follows an event.
    pub fn update(&mut self, event: AnalysisEvent) -> Vec<AnalysisCommand> {
        let (node, edits) = (self.node, self.edits);
        let AnalysisTransients { selection, preview, is_autoplaying: was_autoplaying, deleted } =
            match event {
                // These go on beside whatever the player is doing.
                AnalysisEvent::Flip
                | AnalysisEvent::OpenPanel { .. }
                | AnalysisEvent::ClosePanel(_)
                | AnalysisEvent::Answer(..)
                | AnalysisEvent::Explorer(_) => AnalysisTransients::default(),
                _ => self.interrupt(),
            };
        let mut commands = Vec::new();
        match event {
            AnalysisEvent::Preview(preview) => self.transients.preview = Some(preview),
            AnalysisEvent::Board(_) if preview.is_some() => {}
            AnalysisEvent::Back if preview.is_some() => {
                self.transients.preview = preview.and_then(Preview::back)
            }
            AnalysisEvent::Next if preview.is_some() => {
                self.transients.preview = preview.map(Preview::forward)
            }
            AnalysisEvent::Play(moves) if preview.is_some() => {
                self.transients.preview = preview.map(|it| it.turn_into(moves))
            }
            AnalysisEvent::Board(intent) => self.touch(selection, intent),
            AnalysisEvent::Go(node) => self.node = node,
            AnalysisEvent::MainLine(plies) => {
                let nodes = self.record.line_after(NodeId::ROOT).take(plies);
                self.node = nodes.last().unwrap_or(NodeId::ROOT);
            }
            AnalysisEvent::First => self.node = NodeId::ROOT,
            AnalysisEvent::Back => self.node = self.record.parent(node).unwrap_or(node),
            AnalysisEvent::Next => self.node = self.record.next(node).unwrap_or(node),
            AnalysisEvent::Last => self.node = self.line_end(NodeId::ROOT),
            AnalysisEvent::Autoplay(on) => {
                if on && !self.has_next() {
                    self.node = NodeId::ROOT;
                }
                self.transients.is_autoplaying = on && self.has_next();
            }
            AnalysisEvent::Tick => {
                self.node = self.record.next(node).filter(|_| was_autoplaying).unwrap_or(node);
                self.transients.is_autoplaying = was_autoplaying && self.has_next();
            }
            AnalysisEvent::Play(moves) => self.play(&moves),
            AnalysisEvent::Promote => self.edit().promote(node),
            AnalysisEvent::MakeMainLine => self.edit().make_main_line(node),
            AnalysisEvent::DeleteMove => self.delete(Some(node)),
            AnalysisEvent::DeleteVariation => self.delete(self.record.variation_start(node)),
            AnalysisEvent::Restore => {
                if let Some(before) = deleted {
                    (*self.edit(), self.node) = *before;
                }
            }
            AnalysisEvent::Comment(text) => self.edit().set_comment(node, &text),
            AnalysisEvent::Mark(mark) => self.edit().set_mark(node, mark),
            AnalysisEvent::Mirror => {
                self.edit().mirror();
                self.game = self.game_to(self.node);
            }
            AnalysisEvent::Header(header, value) => self.edit().headers.set(header, &value),
            AnalysisEvent::Outcome(outcome) => {
                self.edit().outcome = outcome;
                self.record.headers.set_tag(CAUSE_TAG, "");
            }
            AnalysisEvent::Flip => self.bottom = !self.bottom,
            AnalysisEvent::OpenPanel { panel, is_narrow } => {
                commands.extend(self.open_panel(panel, is_narrow))
            }
            AnalysisEvent::ClosePanel(panel) => self.close_panel(panel),
            AnalysisEvent::Answer(ticket, line) => commands.extend(
                self.reviewer.take_answer(ticket, line).map(|_| AnalysisCommand::SaveReview),
            ),
            AnalysisEvent::Explorer(explorer) => {
                commands.extend(self.reviewer.trust(explorer).map(|_| AnalysisCommand::SaveReview))
            }
        }
        if self.node != node {
            commands.extend(self.follow(node).map(AnalysisCommand::Sound));
        }
        if self.edits != edits {
            self.review_main_line();
            commands.push(AnalysisCommand::Save);
        }
        commands
    }

    /// Ends what stands only until the player's next action, and gives it for that action to use.
    fn interrupt(&mut self) -> AnalysisTransients {
        self.save_notice.take_if(|notice| *notice == SaveNotice::Added);
        std::mem::take(&mut self.transients)
    }

    fn edit(&mut self) -> &mut Record {
        self.edits += 1;
        &mut self.record
    }

    fn touch(&mut self, mut selection: Selection, intent: Intent) {
        let Ok(game) = &self.game else { return };
        match selection.apply(game.position(), intent) {
            Some(mv) => self.play(&[mv]),
            None => self.transients.selection = selection,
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
        self.transients.deleted = Some(Box::new((self.record.clone(), self.node)));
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
            self.game = self.game_to(self.node);
        }
        None
    }
}
