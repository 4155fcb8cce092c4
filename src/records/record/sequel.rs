//! Sequels: variations that go on after the end of a line.
//!
//! A move that followed the last one would lengthen the line, in our tree as in every file format.
//! So a sequel hangs from an *echo*: a variation that gives the last move again. Annotators write it
//! the same way, and every format keeps it. The board steps over echoes, and never rests on one.

use std::iter::successors;

use super::{NodeId, Record};

impl Record {
    /// The move that the node is an echo of, or else the node itself. A repeated move that has notes
    /// of its own is an ordinary variation.
    pub fn original(&self, node: NodeId) -> NodeId {
        let is_bare = !self.is_annotated(node) && self.mark(node).is_none();
        let parent = self.parent(node).filter(|_| is_bare && self.next(node).is_some());
        let first =
            parent.and_then(|it| self.children(it).find(|&it| self.mv(it) == self.mv(node)));
        first.unwrap_or(node)
    }

    pub(super) fn is_echo(&self, node: NodeId) -> bool {
        self.original(node) != node
    }

    pub(super) fn echoes(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.alternative(node), |&other| self.alternative(other))
            .filter(move |&other| self.mv(other) == self.mv(node) && self.original(other) == node)
    }

    /// The place one move back.
    pub fn previous(&self, node: NodeId) -> Option<NodeId> {
        self.parent(node).map(|parent| self.original(parent))
    }

    /// The node, the place one move back, and so on to the root.
    pub fn way_back(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.previous(node))
    }

    /// Every move that a player can choose after the node: the main one first, and sequels last.
    pub fn choices(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let parents = std::iter::once(node).chain(self.echoes(node));
        parents.flat_map(|parent| self.children(parent)).filter(|&child| !self.is_echo(child))
    }
}
