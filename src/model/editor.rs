//! Setting up a position by hand.

use chuhe_rules::{Move, Piece, Position, Setup, Side, Square};

use crate::board::{Intent, Mark, Scene};

/// What a tap on the board puts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A piece from the tray.
    Piece(Piece),
    /// Nothing: it clears the point.
    Eraser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hand {
    Empty,
    Tool(Tool),
    /// The piece on that point, after a tap.
    Selected(Square),
    /// The piece on that point, under the finger.
    Dragged(Square),
}

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Touches the board.
    Board(Intent),
    /// Takes a tool from the tray, or puts it back.
    Tray(Tool),
    /// Says whose move it is.
    Turn(Side),
    /// Leaves only the generals.
    Clear,
    /// Sets up the usual start.
    Reset,
    /// Exchanges left and right.
    Mirror,
    /// Brings back what `Clear` or `Reset` has just replaced.
    Undo,
}

/// Any pieces on any points, and what the player has in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    setup: Setup,
    hand: Hand,
    /// The player's own position, from before `Clear` or `Reset` until the next change.
    replaced: Option<Setup>,
}

/// The generals alone, on different files, so that the board is a possible one.
fn cleared() -> Setup {
    let start = Position::default().setup();
    let mut board = [None; 90];
    board[Square::D0.index()] = start.board[Square::E0.index()];
    board[Square::E9.index()] = start.board[Square::E9.index()];
    Setup { board, ..start }
}

impl Editor {
    /// Begins with those pieces. What is set up has no past, so the counters start afresh.
    pub fn new(setup: Setup) -> Editor {
        let setup = Setup { quiet_plies: 0, move_number: 1, ..setup };
        Editor { setup, hand: Hand::Empty, replaced: None }
    }

    /// The pieces as they stand.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The tool in hand.
    pub fn tool(&self) -> Option<Tool> {
        if let Hand::Tool(tool) = self.hand { Some(tool) } else { None }
    }

    /// How many of a piece a full set has that are not on the board.
    pub fn spare(&self, piece: Piece) -> usize {
        let used = self.setup.board.iter().filter(|&&found| found == Some(piece)).count();
        (piece.role.full_count() as usize).saturating_sub(used)
    }

    /// Whether there is a position to bring back.
    pub fn can_undo(&self) -> bool {
        self.replaced.is_some()
    }

    /// Follows an event.
    pub fn update(&mut self, event: Event) {
        let before = self.setup.clone();
        self.follow(event);
        if !matches!(event, Event::Clear | Event::Reset) {
            self.replaced.take_if(|_| self.setup != before);
        } else if before != cleared() && before != Position::default().setup() {
            self.replaced = Some(before);
        }
    }

    fn follow(&mut self, event: Event) {
        let hand = std::mem::replace(&mut self.hand, Hand::Empty);
        match (event, hand) {
            (Event::Board(intent), _) => self.touch(intent, hand),
            (Event::Tray(Tool::Eraser), Hand::Selected(from)) => *self.point(from) = None,
            (Event::Tray(tool), Hand::Tool(held)) if tool == held => {}
            (Event::Tray(tool), _) => self.hand = Hand::Tool(tool),
            (Event::Turn(side), _) => self.setup.turn = side,
            (Event::Clear, _) => self.setup = cleared(),
            (Event::Reset, _) => self.setup = Position::default().setup(),
            (Event::Mirror, _) => self.setup = self.setup.mirrored(),
            (Event::Undo, _) => {
                if let Some(setup) = self.replaced.take() {
                    self.setup = setup;
                }
            }
        }
    }

    fn point(&mut self, square: Square) -> &mut Option<Piece> {
        &mut self.setup.board[square.index()]
    }

    fn touch(&mut self, intent: Intent, hand: Hand) {
        match (intent, hand) {
            (Intent::Lift(from), _) => self.hand = Hand::Dragged(from),
            (Intent::Cancel, Hand::Dragged(from)) => *self.point(from) = None,
            (Intent::Cancel, _) => {}
            (Intent::Drop(Move { from, to }), _)
            | (Intent::Tap(to), Hand::Selected(from) | Hand::Dragged(from)) => {
                *self.point(to) = self.point(from).take();
            }
            (Intent::Tap(square), Hand::Tool(Tool::Piece(piece))) => {
                let point = self.point(square);
                *point = Some(piece).filter(|_| *point != Some(piece));
                // The last of its kind empties the hand, so the next tap can move a piece.
                self.hand = if self.spare(piece) > 0 { hand } else { Hand::Empty };
            }
            (Intent::Tap(square), Hand::Tool(Tool::Eraser)) => {
                *self.point(square) = None;
                self.hand = hand;
            }
            (Intent::Tap(square), Hand::Empty) => {
                self.hand = self.point(square).map_or(hand, |_| Hand::Selected(square));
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
        scene.marks.extend(self.setup.stray_soldiers().map(|square| (square, Mark::Culprit)));
        scene.movable = self.setup.pieces().map(|(square, _)| square).collect();
        if let Hand::Selected(square) | Hand::Dragged(square) = self.hand {
            scene.selected = Some(square);
        }
        scene
    }
}
