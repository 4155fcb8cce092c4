//! Setting up a position by hand.

mod face_down;

use chuhe_game::board::{Face, Highlight, Intent, Scene};
use chuhe_game::outcome::Outcome;
use chuhe_rules::{Game, Move, Piece, Position, Setup, SetupError, Side, Square, Variant};

use crate::undo::{UndoHistory, UndoStep};

/// What a tap on the board puts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorTool {
    /// A piece from the tray, or in jieqi the back of one.
    Put(Face),
    /// Nothing: it clears the point.
    Eraser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EditorHand {
    Empty,
    Tool(EditorTool),
    /// The piece on that point, after a tap.
    Selected(Square),
    /// The piece on that point, under the finger.
    Dragged(Square),
}

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorEvent {
    /// Touches the board.
    Board(Intent),
    /// Takes a tool from the tray, or puts it back.
    Tray(EditorTool),
    /// Says whose move it is.
    Turn(Side),
    /// Says which game it is a position of.
    Variant(Variant),
    /// Counts one such piece of a pool as captured, or else brings them all back.
    Pool(Piece),
    /// Leaves only the generals.
    Clear,
    /// Sets up the usual start.
    Reset,
    /// Exchanges left and right.
    Mirror,
    /// Undoes a change, or makes it again.
    Retrace(UndoStep),
}

/// The one thing that the status line says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorNotice {
    /// The position is impossible.
    Impossible(SetupError),
    /// A soldier stands where no game could have brought it.
    UnreachableSoldier,
    /// A face-down piece was not put where none of its side starts.
    StrayFaceDown,
    /// The game would be over.
    Ended(Outcome),
    /// How to use the editor.
    Hint,
}

/// Any pieces on any points, and what the player has in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    setup: Setup,
    hand: EditorHand,
    /// Whether the last touch tried to put a face-down piece where none can lie.
    has_strayed: bool,
    history: UndoHistory<Setup>,
}

impl Default for Editor {
    /// The usual start.
    fn default() -> Editor {
        Editor::new(Position::default().setup())
    }
}

/// The generals alone, on different files, so that the board is a possible one.
fn cleared(variant: Variant) -> Setup {
    let start = Position::default().setup();
    let mut board = [None; 90];
    board[Square::D0.index()] = start.board[Square::E0.index()];
    board[Square::E9.index()] = start.board[Square::E9.index()];
    face_down::converted(&Setup { board, ..start }, variant)
}

impl Editor {
    /// Begins with those pieces. What is set up has no past, so the counters start afresh.
    pub fn new(setup: Setup) -> Editor {
        Editor {
            setup: setup.afresh(),
            hand: EditorHand::Empty,
            has_strayed: false,
            history: UndoHistory::default(),
        }
    }

    /// Turns to those pieces. If they are what it has, the player is back, and can still undo.
    pub fn open(&mut self, setup: Setup) {
        let next = Editor::new(setup);
        if next.setup != self.setup {
            *self = next;
        }
        self.hand = EditorHand::Empty;
    }

    /// Whether there is a change to undo, or to redo.
    pub fn can(&self, step: UndoStep) -> bool {
        self.history.can(step)
    }

    /// The pieces as they stand.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The tool in hand.
    pub fn tool(&self) -> Option<EditorTool> {
        if let EditorHand::Tool(tool) = self.hand { Some(tool) } else { None }
    }

    /// How many of a piece a full set has that are not face up on the board.
    pub fn spare(&self, piece: Piece) -> u32 {
        piece.role.full_count().saturating_sub(self.setup.count_face_up(piece))
    }

    /// A game that starts from the position, or why none can.
    pub fn game(&self) -> Result<Game, SetupError> {
        self.setup.validate().map(Game::new)
    }

    /// How that game would end before its first move, if it would.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game().ok()?.verdict().as_ref().map(Outcome::from)
    }

    /// What the status line says.
    pub fn notice(&self) -> EditorNotice {
        match (self.setup.validate(), self.outcome()) {
            _ if self.has_strayed => EditorNotice::StrayFaceDown,
            (Err(error), _) => EditorNotice::Impossible(error),
            _ if !self.setup.misplaced_soldiers().is_empty() => EditorNotice::UnreachableSoldier,
            // A board that has just been cleared is a draw, but that is no news.
            (Ok(position), Some(ended)) if position.has_attackers() => EditorNotice::Ended(ended),
            _ => EditorNotice::Hint,
        }
    }

    /// Follows an event.
    pub fn update(&mut self, event: EditorEvent) {
        let before = self.setup.clone();
        self.has_strayed = false;
        self.follow(event);
        if matches!(event, EditorEvent::Board(_) | EditorEvent::Tray(_)) && self.setup != before {
            face_down::derive_pools(&mut self.setup, &before);
        }
        if self.setup != before && !matches!(event, EditorEvent::Retrace(_)) {
            self.history.push(before, size_of::<Setup>());
        }
    }

    fn follow(&mut self, event: EditorEvent) {
        let hand = std::mem::replace(&mut self.hand, EditorHand::Empty);
        match (event, hand) {
            (EditorEvent::Board(intent), _) => self.touch(intent, hand),
            (EditorEvent::Tray(EditorTool::Eraser), EditorHand::Selected(from)) => {
                self.put(from, None)
            }
            (EditorEvent::Tray(tool), EditorHand::Tool(held)) if tool == held => {}
            (EditorEvent::Tray(tool), _) => self.hand = EditorHand::Tool(tool),
            (EditorEvent::Turn(side), _) => self.setup.turn = side,
            (EditorEvent::Clear, _) => self.setup = cleared(self.setup.variant()),
            (EditorEvent::Reset, _) => self.setup = self.setup.variant().start().setup(),
            (EditorEvent::Variant(variant), _) => {
                self.setup = face_down::converted(&self.setup, variant)
            }
            (EditorEvent::Pool(piece), _) => face_down::thin_pool(&mut self.setup, piece),
            (EditorEvent::Mirror, _) => self.setup = self.setup.mirrored(),
            (EditorEvent::Retrace(step), _) => {
                self.history.take(step, |setup| std::mem::replace(&mut self.setup, setup))
            }
        }
    }

    fn put(&mut self, square: Square, piece: Option<Piece>) {
        face_down::put(&mut self.setup, square, piece);
    }

    /// The tool that would put there what a point has.
    fn tool_of(&self, square: Square) -> Option<EditorTool> {
        Face::at(&self.setup, square).map(EditorTool::Put)
    }

    /// Gives whether the tool can be used on that point.
    fn apply(&mut self, tool: EditorTool, square: Square) -> bool {
        match tool {
            EditorTool::Put(Face::Up(piece)) => self.put(square, Some(piece)),
            EditorTool::Put(Face::Down(side)) => {
                self.has_strayed = !face_down::lay(&mut self.setup, square, side)
            }
            EditorTool::Eraser => self.put(square, None),
        }
        !self.has_strayed
    }

    fn touch(&mut self, intent: Intent, hand: EditorHand) {
        match (intent, hand) {
            (Intent::Lift(from), _) => self.hand = EditorHand::Dragged(from),
            (Intent::Cancel, EditorHand::Dragged(from)) => self.put(from, None),
            (Intent::Cancel, _) => {}
            (Intent::Drop(Move { from, to, .. }), _)
            | (Intent::Tap(to), EditorHand::Selected(from) | EditorHand::Dragged(from)) => {
                if from != to && self.apply(self.tool_of(from).unwrap_or(EditorTool::Eraser), to) {
                    self.put(from, None);
                }
            }
            (Intent::Tap(square), EditorHand::Tool(tool)) => {
                let is_there = self.tool_of(square) == Some(tool);
                self.apply(if is_there { EditorTool::Eraser } else { tool }, square);
                // The last of its kind empties the hand, so the next tap can move a piece.
                let is_spent =
                    matches!(tool, EditorTool::Put(Face::Up(piece)) if self.spare(piece) == 0);
                self.hand = if is_spent { EditorHand::Empty } else { hand };
            }
            (Intent::Tap(square), EditorHand::Empty) => {
                self.hand = self.tool_of(square).map_or(hand, |_| EditorHand::Selected(square));
            }
        }
    }

    /// What the board shows, with the pieces marked that make the position impossible.
    pub fn scene(&self) -> Scene {
        let setup = self.setup.clone();
        let mut scene = match setup.validate() {
            Ok(position) => Scene::after(&position, None),
            Err(error) => Scene::impossible(setup, error),
        };
        scene
            .highlights
            .extend(self.setup.misplaced_soldiers().map(|square| (square, Highlight::Culprit)));
        scene.movable = self.setup.pieces().map(|(square, _)| square).collect();
        if let EditorHand::Selected(square) | EditorHand::Dragged(square) = self.hand {
            scene.selected = Some(square);
        }
        scene
    }
}
