//! The changes that an analysis board makes to a record.

use chuhe_rules::{Illegal, Move, SetupError};

use super::drawing::take_commands;
use super::tree::RecordNode;
use super::{MAX_MOVES, Mark, NodeId, Record};

/// Why a move was not added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    /// The record's start is impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// The record holds [`MAX_MOVES`] already.
    #[error("a record holds at most {MAX_MOVES} moves")]
    Full,
}

impl Record {
    pub(super) fn node_mut(&mut self, node: NodeId) -> &mut RecordNode {
        &mut self.nodes[node.0 as usize]
    }

    /// The link that leads to the child of `parent` that comes after `elder`, or to the first.
    fn link(&mut self, parent: NodeId, elder: Option<NodeId>) -> &mut Option<NodeId> {
        match elder {
            Some(elder) => &mut self.node_mut(elder).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        }
    }

    /// Adds a move that is known to be legal. `elder` is the parent's last child so far.
    pub(crate) fn attach(&mut self, parent: NodeId, elder: Option<NodeId>, mv: Move) -> NodeId {
        let node = NodeId(self.nodes.len() as u32);
        self.nodes.push(RecordNode { mv: Some(mv), parent: Some(parent), ..RecordNode::default() });
        *self.link(parent, elder) = Some(node);
        node
    }

    /// Plays moves one after another, and gives the last node. Moves before an error stay. The first
    /// that the record lacks becomes the last variation there. In jieqi, a move that turns up
    /// another piece is another move.
    pub fn add_line(&mut self, node: NodeId, moves: &[Move]) -> Result<NodeId, EditError> {
        self.grow(node, moves, None)
    }

    /// The same, but the main line stays as it is: moves after its last one become a variation. A
    /// record with no moves has no variations, so there they are the main line.
    pub fn add_variation(&mut self, node: NodeId, moves: &[Move]) -> Result<NodeId, EditError> {
        self.grow(node, moves, self.line_after(NodeId::ROOT).last())
    }

    fn grow(
        &mut self,
        mut node: NodeId,
        moves: &[Move],
        fixed_end: Option<NodeId>,
    ) -> Result<NodeId, EditError> {
        let mut position = self.position(node)?;
        for &mv in moves {
            let mv = position.read_reveal(mv);
            position.check_move(mv)?;
            position.check_reveal(mv)?;
            position.play_unchecked(mv);
            if let Some(known) = self.find_line(node, &[mv]) {
                node = known;
                continue;
            }
            let is_sequel = fixed_end == Some(node);
            let most = MAX_MOVES - usize::from(is_sequel);
            if self.nodes.len() > most && self.move_count() >= most {
                return Err(EditError::Full);
            }
            let parent = if is_sequel { self.echo_of(node) } else { node };
            node = self.append(parent, mv);
        }
        Ok(node)
    }

    fn append(&mut self, parent: NodeId, mv: Move) -> NodeId {
        self.attach(parent, self.children(parent).last(), mv)
    }

    /// A move's echo, which is made if there is none. The caller must give it a child.
    fn echo_of(&mut self, node: NodeId) -> NodeId {
        let (known, place) = (self.echoes(node).next(), self.parent(node).zip(self.mv(node)));
        known.or_else(|| place.map(|(parent, mv)| self.append(parent, mv))).unwrap_or(node)
    }

    /// Takes the node from among its parent's children, if it is there, and gives that parent.
    fn unlink(&mut self, node: NodeId) -> Option<NodeId> {
        let parent = self.parent(node)?;
        let elder = self.children(parent).take_while(|&child| child != node).last();
        (*self.link(parent, elder))?;
        *self.link(parent, elder) = self.node_mut(node).next_sibling.take();
        Some(parent)
    }

    /// The same, and an echo goes with its last sequel.
    fn detach(&mut self, node: NodeId) {
        let echo = self.parent(node).filter(|&parent| self.is_echo(parent));
        self.unlink(node);
        if let Some(echo) = echo.filter(|&echo| self.next(echo).is_none()) {
            self.unlink(echo);
        }
    }

    /// Removes a move and all that follows it. The root cannot be removed.
    pub fn delete(&mut self, node: NodeId) {
        for echo in self.echoes(node).collect::<Vec<_>>() {
            self.unlink(echo);
        }
        self.detach(node);
    }

    fn insert_first(&mut self, parent: NodeId, node: NodeId) {
        self.node_mut(node).parent = Some(parent);
        self.node_mut(node).next_sibling = self.link(parent, None).replace(node);
    }

    fn put_first(&mut self, node: NodeId) {
        let is_linked = |parent| self.children(parent).any(|child| child == node);
        if let Some(previous) =
            self.previous(node).filter(|_| self.parent(node).is_some_and(is_linked))
        {
            self.detach(node);
            self.insert_first(previous, node);
        }
    }

    /// The first move of the innermost variation that holds the node. `None` on the main line.
    pub fn variation_start(&self, node: NodeId) -> Option<NodeId> {
        self.way_back(node)
            .find(|&node| self.previous(node).is_some_and(|before| self.next(before) != Some(node)))
    }

    /// Lets the innermost variation that holds the node take the place of the line that it left.
    pub fn promote(&mut self, node: NodeId) {
        if let Some(start) = self.variation_start(node) {
            self.put_first(start);
        }
    }

    /// Leads the main line through the node.
    pub fn make_main_line(&mut self, node: NodeId) {
        for node in self.way_back(node).collect::<Vec<_>>() {
            self.put_first(node);
        }
    }

    /// Makes those moves, of which there must be some, the whole main line. All else stays, as variations.
    pub fn set_main_line(&mut self, moves: &[Move]) -> Result<(), EditError> {
        let end = self.add_line(NodeId::ROOT, moves)?;
        self.make_main_line(end);
        for child in self.children(end).collect::<Vec<_>>().into_iter().rev() {
            let echo = self.echo_of(end);
            self.unlink(child);
            self.insert_first(echo, child);
        }
        Ok(())
    }

    /// Replaces a comment. Blanks around it are dropped, and its lines end in `\n`. Any
    /// `[%cal]` or `[%csl]` in it is taken out, and joins the node's drawings.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        let mut tidy = String::new();
        let mut chars = comment.trim().chars().filter(|&c| c != '\0').peekable();
        while let Some(c) = chars.next() {
            if c != '\r' {
                tidy.push(c);
            } else if chars.peek() != Some(&'\n') {
                tidy.push('\n');
            }
        }
        let (words, mut drawings) = take_commands(&tidy);
        self.node_mut(node).comment = words.trim().into();
        if !drawings.is_empty() {
            drawings.extend(self.drawings(node));
            self.set_drawings(node, drawings);
        }
    }

    /// Marks a move, or clears its mark. The root takes none.
    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        self.node_mut(node).mark = mark.filter(|_| node != NodeId::ROOT);
    }

    /// Exchanges left and right. The problems go, since they speak of the board as it was.
    pub fn mirror(&mut self) {
        self.start = self.start.mirrored();
        self.problems.clear();
        for node in (0..self.nodes.len() as u32).map(NodeId) {
            self.node_mut(node).mv = self.mv(node).map(Move::mirrored);
            self.mirror_drawings(node);
        }
    }
}
