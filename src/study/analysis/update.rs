//! What the player can do on the analysis board.

use chuhe_game::board::{Intent, Selection, Sound};
use chuhe_records::NodeId;
use chuhe_rules::{Move, Role};

use super::{Analysis, AnalysisTransients, Panel, Preview, RecordEdit, SaveNotice};
use crate::review::ReviewEvent;
use crate::undo::UndoStep;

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
    /// Answers the [question](Analysis::question) on a face-down piece. A captured one may stay unknown.
    TurnUp(Option<Role>),
    /// Asks that question again of the move shown, for a variation.
    ChooseAgain,
    /// Shows a line and leaves the record as it is. Back and Next then walk that line.
    Preview(Preview),
    /// The same, and plays through it.
    Demonstrate(Preview),
    /// Changes the record, if [`Analysis::allows`] that.
    Edit(RecordEdit),
    /// Undoes a change, or makes it again.
    Retrace(UndoStep),
    /// Enters a text field. What is typed next is undone apart from what was typed before.
    BeginTyping,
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
    /// The review hears of something.
    Review(ReviewEvent),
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
        let AnalysisTransients {
            selection,
            preview,
            question,
            is_autoplaying: was_autoplaying,
            typing,
            ..
        } = match event {
            // These go on beside whatever the player is doing.
            AnalysisEvent::Flip
            | AnalysisEvent::OpenPanel { .. }
            | AnalysisEvent::ClosePanel(_)
            | AnalysisEvent::Review(_) => AnalysisTransients::default(),
            _ => self.interrupt(),
        };
        let (mut commands, mut has_changed) = (Vec::new(), false);
        match event {
            AnalysisEvent::TurnUp(role) => {
                has_changed = question.is_some_and(|question| self.take_answer(question, role))
            }
            AnalysisEvent::Board(_)
            | AnalysisEvent::Back
            | AnalysisEvent::Edit(RecordEdit::Draw(_))
                if question.is_some() =>
            {
                self.node = question.map_or(node, |question| question.origin)
            }
            AnalysisEvent::ChooseAgain => self.choose_again(),
            AnalysisEvent::Preview(preview) => self.transients.preview = Some(preview),
            AnalysisEvent::Demonstrate(preview) => self.demonstrate(Some(preview), true),
            AnalysisEvent::Autoplay(on) if preview.is_some() && was_autoplaying => {
                self.demonstrate(preview, on)
            }
            AnalysisEvent::Tick if preview.is_some() => {
                let shown = preview.map(|it| if was_autoplaying { it.forward() } else { it });
                self.demonstrate(shown, was_autoplaying);
            }
            AnalysisEvent::Board(_) | AnalysisEvent::Edit(RecordEdit::Draw(_))
                if preview.is_some() => {}
            AnalysisEvent::Back if preview.is_some() => {
                self.transients.preview = preview.and_then(Preview::back)
            }
            AnalysisEvent::Next if preview.is_some() => {
                self.transients.preview = preview.map(Preview::forward)
            }
            AnalysisEvent::Play(moves) if preview.is_some() => {
                self.transients.preview =
                    preview.zip(self.game().ok()).map(|(it, game)| it.turn_into(game, moves))
            }
            AnalysisEvent::Board(intent) => has_changed = self.touch(selection, intent),
            AnalysisEvent::Go(node) => self.node = self.record.original(node),
            AnalysisEvent::MainLine(plies) => {
                let nodes = self.record.line_after(NodeId::ROOT).take(plies);
                self.node = nodes.last().unwrap_or(NodeId::ROOT);
            }
            AnalysisEvent::First => self.node = NodeId::ROOT,
            AnalysisEvent::Back => self.node = self.record.previous(node).unwrap_or(node),
            AnalysisEvent::Next => self.node = self.record.next(node).unwrap_or(node),
            AnalysisEvent::Last => self.node = self.record.line_end(NodeId::ROOT),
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
            AnalysisEvent::Play(moves) => has_changed = self.play_bare(&moves),
            AnalysisEvent::Edit(edit) => has_changed = self.edit(edit, typing),
            AnalysisEvent::Retrace(step) => has_changed = self.retrace(step),
            AnalysisEvent::BeginTyping => {}
            AnalysisEvent::Flip => self.bottom = !self.bottom,
            AnalysisEvent::OpenPanel { panel, is_narrow } => {
                commands.extend(self.open_panel(panel, is_narrow))
            }
            AnalysisEvent::ClosePanel(panel) => self.close_panel(panel),
            AnalysisEvent::Review(event) => {
                commands.extend(self.reviewer.update(event).then_some(AnalysisCommand::SaveReview))
            }
        }
        if self.node != node {
            commands.extend(self.follow(node, self.edits != edits).map(AnalysisCommand::Sound));
        }
        if self.edits != edits {
            self.game = self.game_to(self.node);
            self.review_main_line();
        } else if self.node != node {
            self.change_notice = None;
        }
        commands.extend(has_changed.then_some(AnalysisCommand::Save));
        commands
    }

    fn demonstrate(&mut self, preview: Option<Preview>, goes_on: bool) {
        self.transients.preview = preview;
        self.transients.is_autoplaying = goes_on && self.has_next();
    }

    /// Ends what stands only until the player's next action, and gives it for that action to use.
    fn interrupt(&mut self) -> AnalysisTransients {
        self.save_notice.take_if(|notice| *notice == SaveNotice::Added);
        std::mem::take(&mut self.transients)
    }

    /// Gives whether that has changed the record.
    fn touch(&mut self, mut selection: Selection, intent: Intent) -> bool {
        let Ok(game) = &self.game else { return false };
        let Some(mv) = selection.apply(game, intent) else {
            self.transients.selection = selection;
            return false;
        };
        self.play_bare(&[mv])
    }

    /// Brings the game from the place `before` to the present one. A step forward has a sound.
    /// After an undo, the record may not have that place.
    fn follow(&mut self, before: NodeId, is_edited: bool) -> Option<Sound> {
        let game = self.game.as_mut().ok()?;
        if self.record.previous(self.node) == Some(before) {
            let ply = game.play(self.record.mv(self.node)?).ok()?;
            return Some(Sound::of(&ply));
        } else if !is_edited && self.record.previous(before) == Some(self.node) {
            game.undo();
        } else {
            self.game = self.game_to(self.node);
        }
        None
    }
}
