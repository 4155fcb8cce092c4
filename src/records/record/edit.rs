//! The changes that an analysis board makes to a record.

use chuhe_rules::{Illegal, Move, SetupError};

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
    fn node_mut(&mut self, node: NodeId) -> &mut RecordNode {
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

    /// Plays a move after `node`. It becomes the last variation there, unless it is there already.
    pub fn add_move(&mut self, node: NodeId, mv: Move) -> Result<NodeId, EditError> {
        self.add_line(node, &[mv])
    }

    /// Plays moves one after another, and gives the last node. Moves before an error stay.
    pub fn add_line(&mut self, mut node: NodeId, moves: &[Move]) -> Result<NodeId, EditError> {
        let mut position = self.position(node)?;
        for &mv in moves {
            position.check_move(mv)?;
            position.play_unchecked(mv);
            let known = self.children(node).find(|&child| self.mv(child) == Some(mv));
            node = match known {
                Some(child) => child,
                None if self.nodes.len() > MAX_MOVES && self.move_count() >= MAX_MOVES => {
                    return Err(EditError::Full);
                }
                None => self.attach(node, self.children(node).last(), mv),
            };
        }
        Ok(node)
    }

    /// Takes the node from among its parent's children, if it is there, and gives that parent.
    fn unlink(&mut self, node: NodeId) -> Option<NodeId> {
        let parent = self.parent(node)?;
        let elder = self.children(parent).take_while(|&child| child != node).last();
        (*self.link(parent, elder))?;
        *self.link(parent, elder) = self.node_mut(node).next_sibling.take();
        Some(parent)
    }

    /// Removes a move and all that follows it. The root cannot be removed.
    pub fn delete(&mut self, node: NodeId) {
        self.unlink(node);
    }

    fn put_first(&mut self, node: NodeId) {
        if let Some(parent) = self.unlink(node) {
            self.node_mut(node).next_sibling = self.link(parent, None).replace(node);
        }
    }

    /// The first move of the innermost variation that holds the node. `None` on the main line.
    pub fn variation_start(&self, node: NodeId) -> Option<NodeId> {
        self.ancestry(node)
            .find(|&node| self.parent(node).is_some_and(|parent| self.next(parent) != Some(node)))
    }

    /// Lets the innermost variation that holds the node take the place of the line that it left.
    pub fn promote(&mut self, node: NodeId) {
        if let Some(start) = self.variation_start(node) {
            self.put_first(start);
        }
    }

    /// Leads the main line through the node.
    pub fn make_main_line(&mut self, node: NodeId) {
        for node in self.ancestry(node).collect::<Vec<_>>() {
            self.put_first(node);
        }
    }

    /// Replaces a comment. Blanks around it are dropped, and its lines end in `\n`.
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
        self.node_mut(node).comment = tidy.trim().into();
    }

    /// Marks a move, or clears its mark. The root takes none.
    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        self.node_mut(node).mark = mark.filter(|_| node != NodeId::ROOT);
    }

    /// Exchanges left and right. The problems go, since they speak of the board as it was.
    pub fn mirror(&mut self) {
        self.start = self.start.mirrored();
        self.problems.clear();
        for node in &mut self.nodes {
            node.mv = node.mv.map(Move::mirrored);
        }
    }
}
