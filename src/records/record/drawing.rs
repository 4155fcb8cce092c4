//! Arrows and rings, and the `[%cal]` and `[%csl]` commands that hold them within a comment.

use std::borrow::Cow;

use chuhe_rules::{Move, Square};

use super::{NodeId, Record};

const ARROWS: &str = "[%cal";
const RINGS: &str = "[%csl";

/// The colours that PGN knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ink {
    /// `G`
    #[default]
    Green,
    /// `R`
    Red,
    /// `B`
    Blue,
    /// `Y`
    Yellow,
}

impl Ink {
    /// Every colour.
    pub const ALL: [Ink; 4] = [Ink::Green, Ink::Red, Ink::Blue, Ink::Yellow];

    fn letter(self) -> char {
        ['G', 'R', 'B', 'Y'][self as usize]
    }
}

/// An arrow between two points, or a ring if they are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawing {
    /// The arrow's tail.
    pub from: Square,
    /// Its head.
    pub to: Square,
    /// Its colour.
    pub ink: Ink,
}

impl Drawing {
    /// Whether it is a ring.
    pub fn is_ring(self) -> bool {
        self.from == self.to
    }

    /// A position has at most one drawing of each place, and keeps them in this order.
    fn place(self) -> (bool, usize, usize) {
        (!self.is_ring(), self.from.index(), self.to.index())
    }

    /// Reads `Gh2e2`, or `Gh2`.
    fn read(text: &str) -> Option<Drawing> {
        let ink = Ink::ALL.into_iter().find(|ink| text.starts_with(ink.letter()))?;
        let Move { from, to, .. } = match text.as_bytes()[1..] {
            [file, rank] => Square::from_ascii(file, rank).map(|at| Move::new(at, at))?,
            _ => text[1..].parse().ok()?,
        };
        Some(Drawing { from, to, ink })
    }

    fn write(self) -> String {
        let head = if self.is_ring() { String::new() } else { self.to.to_string() };
        format!("{}{}{head}", self.ink.letter(), self.from)
    }
}

/// What one command draws, unless it is another command or any of it makes no sense.
fn read_command(command: &str) -> Option<Vec<Drawing>> {
    let list = command.strip_prefix(ARROWS).or(command.strip_prefix(RINGS))?;
    list.split(',').map(|item| Drawing::read(item.trim())).collect()
}

/// A comment's words without its commands, and what those draw.
pub(super) fn take_commands(comment: &str) -> (String, Vec<Drawing>) {
    let (mut words, mut drawings) = (String::new(), Vec::new());
    for piece in comment.split_inclusive(']') {
        words.push_str(piece);
        let Some(open) = words.strip_suffix(']') else { break };
        // Stopping at the last closing bracket too keeps this linear.
        if let Some(start) = open.rfind(['[', ']'])
            && let Some(found) = read_command(&open[start..])
        {
            drawings.extend(found);
            words.truncate(start);
        }
    }
    (words, drawings)
}

impl Record {
    /// What is drawn on the position after the node's move: the rings, then the arrows.
    pub fn drawings(&self, node: NodeId) -> &[Drawing] {
        &self.node(node).drawings
    }

    /// Replaces them. Of two in one place, the earlier is kept.
    pub fn set_drawings(&mut self, node: NodeId, mut drawings: Vec<Drawing>) {
        drawings.sort_by_key(|drawing| drawing.place());
        drawings.dedup_by_key(|drawing| drawing.place());
        self.node_mut(node).drawings = drawings.into();
    }

    /// Draws it over any of another colour, or rubs it out if it is there.
    pub fn toggle_drawing(&mut self, node: NodeId, drawing: Drawing) {
        let before = self.drawings(node);
        let added = Some(drawing).filter(|it| !before.contains(it));
        let others = before.iter().copied().filter(|&other| other != drawing);
        self.set_drawings(node, added.into_iter().chain(others).collect());
    }

    /// Whether the node has a comment or a drawing.
    pub fn is_annotated(&self, node: NodeId) -> bool {
        !self.comment(node).is_empty() || !self.drawings(node).is_empty()
    }

    /// The comment as files have it, with the drawings as commands before its words.
    pub(crate) fn annotation(&self, node: NodeId) -> Cow<'_, str> {
        let (drawings, words) = (self.drawings(node), self.comment(node));
        if drawings.is_empty() {
            return words.into();
        }
        let (rings, arrows) = drawings.split_at(drawings.partition_point(|it| it.is_ring()));
        let mut text = String::new();
        for (command, drawings) in [(RINGS, rings), (ARROWS, arrows)] {
            if !drawings.is_empty() {
                let items: Vec<_> = drawings.iter().map(|it| it.write()).collect();
                text.extend([command, " ", &items.join(","), "]"]);
            }
        }
        text.extend([if words.is_empty() { "" } else { " " }, words]);
        text.into()
    }

    pub(super) fn mirror_drawings(&mut self, node: NodeId) {
        let mirrored =
            |it: &Drawing| Drawing { from: it.from.mirrored(), to: it.to.mirrored(), ..*it };
        self.set_drawings(node, self.drawings(node).iter().map(mirrored).collect());
    }
}
