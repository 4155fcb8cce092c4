//! Finding one's way in a record's tree of moves.

use std::iter::successors;

use chuhe_rules::Move;

use super::{Drawing, Record};

/// A place in one record's tree: the start, or a move. Edits never invalidate it, but it means
/// nothing to another record, not even to one read back from this one's compact form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// The start, before any move.
    pub const ROOT: NodeId = NodeId(0);
}

/// An annotator's opinion of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Mark {
    /// `!`
    #[strum(serialize = "!")]
    Good,
    /// `?`
    #[strum(serialize = "?")]
    Mistake,
    /// `!!`
    #[strum(serialize = "!!")]
    Brilliant,
    /// `??`
    #[strum(serialize = "??")]
    Blunder,
    /// `!?`
    #[strum(serialize = "!?")]
    Interesting,
    /// `?!`
    #[strum(serialize = "?!")]
    Dubious,
}

impl Mark {
    /// Every mark, in the order of PGN's `$1` to `$6`.
    pub const ALL: [Mark; 6] = [
        Mark::Good,
        Mark::Mistake,
        Mark::Brilliant,
        Mark::Blunder,
        Mark::Interesting,
        Mark::Dubious,
    ];

    /// How it is written after a move.
    pub fn symbol(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct RecordNode {
    pub mv: Option<Move>,
    pub mark: Option<Mark>,
    pub parent: Option<NodeId>,
    pub first_child: Option<NodeId>,
    pub next_sibling: Option<NodeId>,
    pub comment: Box<str>,
    pub drawings: Box<[Drawing]>,
}

impl Record {
    pub(super) fn node(&self, node: NodeId) -> &RecordNode {
        &self.nodes[node.0 as usize]
    }

    /// The node's move. The root has none.
    pub fn mv(&self, node: NodeId) -> Option<Move> {
        self.node(node).mv
    }

    /// The mark on the node's move.
    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        self.node(node).mark
    }

    /// The comment after the node's move, or the opening comment at the root. It may be empty.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.node(node).comment
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The main continuation.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).first_child
    }

    /// The next move that is given in place of this one.
    pub fn alternative(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next_sibling
    }

    /// Every continuation, the main one first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(node), |&child| self.alternative(child))
    }

    /// The main continuations after the node, to the end of its line.
    pub fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(node), |&node| self.next(node))
    }

    /// The last move of the node's line.
    pub fn line_end(&self, node: NodeId) -> NodeId {
        self.line_after(node).last().unwrap_or(node)
    }

    /// Where those moves lead from the node, if the record has them all.
    pub fn find_line(&self, node: NodeId, moves: &[Move]) -> Option<NodeId> {
        moves
            .iter()
            .try_fold(node, |node, &mv| self.choices(node).find(|&it| self.mv(it) == Some(mv)))
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = Move> {
        self.line_after(NodeId::ROOT).filter_map(|node| self.mv(node))
    }

    /// The node, its parent, and so on to the root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The moves from the start up to and including the node's.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let mut moves: Vec<Move> = self.ancestry(node).filter_map(|node| self.mv(node)).collect();
        moves.reverse();
        moves
    }

    /// Every node from the root on. All that follows a move comes before its alternative.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| {
            self.next(node).or_else(|| self.ancestry(node).find_map(|node| self.alternative(node)))
        })
    }

    /// How many moves there are, variations included.
    pub fn move_count(&self) -> usize {
        self.walk().count() - 1
    }

    /// Whether it has every line, comment, mark, drawing and header of the other, and any result.
    pub fn covers(&self, part: &Record) -> bool {
        let has_heading = self.start() == part.start()
            && part.headers.iter().all(|(name, value)| self.headers.tag(name) == Some(value))
            && (part.outcome.is_none() || part.outcome == self.outcome);
        let mut pairs = Vec::from_iter(has_heading.then_some((NodeId::ROOT, NodeId::ROOT)));
        while let Some((ours, theirs)) = pairs.pop() {
            let lacks_mark = part.mark(theirs).is_some_and(|mark| self.mark(ours) != Some(mark));
            let lacks_drawing =
                part.drawings(theirs).iter().any(|it| !self.drawings(ours).contains(it));
            if lacks_mark || lacks_drawing || !self.comment(ours).contains(part.comment(theirs)) {
                return false;
            }
            // A file may give one move twice, each time with other notes.
            let mut unmatched: Vec<NodeId> = self.choices(ours).collect();
            for choice in part.choices(theirs) {
                let twin = unmatched.iter().position(|&it| self.mv(it) == part.mv(choice));
                let Some(twin) = twin else { return false };
                pairs.push((unmatched.remove(twin), choice));
            }
        }
        has_heading
    }
}
