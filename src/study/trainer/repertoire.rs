//! The lines that one side is to know, and which of them to ask next.

use std::collections::BTreeMap;
use std::iter::successors;

use chuhe_records::{Mark, NodeId, Record};
use chuhe_rules::{Game, Move, Position, Side, Variant};

use super::drill::{Drill, DrillMove};
use crate::calendar::Calendar;
use crate::repetition::RecallLog;

/// No more new moves than this are shown before they are asked.
const MOST_NEW: usize = 8;

/// What a drill is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillAim {
    /// Moves that are due.
    Review,
    /// Moves that have never been shown.
    Learn,
    /// A whole line, of which nothing need be due.
    Rehearse,
}

/// How many of the player's moves there are. One that several lines reach counts once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RepertoireCounts {
    /// Those that have never been shown.
    pub new: usize,
    /// Those that are to be asked today.
    pub due: usize,
    /// Those that were answered, and are not due yet.
    pub known: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct RepertoireNode {
    mv: Move,
    /// The key of the position that it is played in.
    key: u64,
    parent: Option<usize>,
    depth: usize,
    /// What a [`RecallLog`] calls it, if it is the player's.
    item: Option<String>,
    comment: String,
}

/// A tree of lines, in which one side's moves are to be known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repertoire {
    start: Position,
    side: Side,
    /// All that follows a move comes before its alternative.
    nodes: Vec<RepertoireNode>,
}

fn is_faulted(mark: Option<Mark>) -> bool {
    matches!(mark, Some(Mark::Dubious | Mark::Mistake | Mark::Blunder))
}

impl Repertoire {
    /// A record's lines, without those that begin with a move of that side that is marked as bad.
    /// There is none if that leaves the side no move, nor in jieqi.
    pub fn of_record(record: &Record, side: Side) -> Option<Repertoire> {
        let start = record.start().validate().ok().filter(|it| it.variant() == Variant::Xiangqi)?;
        let mut nodes: Vec<RepertoireNode> = Vec::new();
        let mut open = vec![(NodeId::ROOT, None, start.clone())];
        while let Some((node, mut parent, mut position)) = open.pop() {
            if let Some(mv) = record.mv(node) {
                let (key, is_own) = (position.key(), position.turn() == side);
                if is_own && is_faulted(record.mark(node)) {
                    continue;
                }
                // By position, so that what one opening or record has taught counts in all.
                let item = is_own.then(|| format!("opening/{:08x}{mv}", key >> 32));
                let depth = parent.map_or(0, |parent: usize| nodes[parent].depth + 1);
                let comment = record.comment(node).into();
                nodes.push(RepertoireNode { mv, key, parent, depth, item, comment });
                parent = Some(nodes.len() - 1);
                position.play_unchecked(mv);
            }
            let choices: Vec<_> = record.choices(node).collect();
            open.extend(choices.into_iter().rev().map(|next| (next, parent, position.clone())));
        }
        nodes.iter().any(|node| node.item.is_some()).then_some(Repertoire { start, side, nodes })
    }

    /// The same for lines in ICCS from the usual start, unless one is not legal.
    pub fn of_lines(lines: &[String], side: Side) -> Option<Repertoire> {
        let mut record = Record::default();
        for line in lines {
            let moves = line.split_whitespace().map(|mv| mv.parse().ok());
            record.add_line(NodeId::ROOT, &moves.collect::<Option<Vec<Move>>>()?).ok()?;
        }
        Repertoire::of_record(&record, side)
    }

    /// The player's side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// What each move needs. One that is known, or is the other side's, needs nothing.
    fn needs(&self, recalls: &RecallLog, calendar: Calendar) -> Vec<Option<DrillAim>> {
        let need = |node: &RepertoireNode| match recalls.schedule(node.item.as_ref()?, calendar) {
            None => Some(DrillAim::Learn),
            Some(schedule) => schedule.is_due(calendar).then_some(DrillAim::Review),
        };
        self.nodes.iter().map(need).collect()
    }

    /// How the player stands with all of these together.
    pub fn count<'a>(
        repertoires: impl IntoIterator<Item = &'a Repertoire>,
        recalls: &RecallLog,
        calendar: Calendar,
    ) -> RepertoireCounts {
        let mut items = BTreeMap::new();
        for repertoire in repertoires {
            let needs = repertoire.nodes.iter().zip(repertoire.needs(recalls, calendar));
            items.extend(needs.filter_map(|(node, need)| Some((node.item.as_ref()?, need))));
        }
        let count = |wanted| items.values().filter(|&&need| need == wanted).count();
        let (new, due) = (count(Some(DrillAim::Learn)), count(Some(DrillAim::Review)));
        RepertoireCounts { new, due, known: count(None) }
    }

    /// The next line with moves that are due. It goes by the one that was answered longest ago, so
    /// a move that has just been missed waits for the others.
    pub fn review(&self, recalls: &RecallLog, calendar: Calendar) -> Option<Drill> {
        let needs = self.needs(recalls, calendar);
        let answered = |&at: &usize| recalls.0.get(self.nodes[at].item.as_ref()?)?.last();
        let due = (0..needs.len()).filter(|&at| needs[at] == Some(DrillAim::Review));
        Some(self.drill_through(due.min_by_key(answered)?, DrillAim::Review, &needs))
    }

    /// That, or else the line with the earliest new move, or else a whole line picked by `random`.
    pub fn next_drill(&self, recalls: &RecallLog, calendar: Calendar, random: u64) -> Drill {
        self.review(recalls, calendar).unwrap_or_else(|| {
            let needs = self.needs(recalls, calendar);
            let new = (0..needs.len()).filter(|&at| needs[at] == Some(DrillAim::Learn));
            match new.min_by_key(|&at| self.nodes[at].depth) {
                Some(first) => self.drill_through(first, DrillAim::Learn, &needs),
                None => self.rehearsal(random, &needs),
            }
        })
    }

    fn line_to(&self, last: usize) -> Vec<usize> {
        let mut line: Vec<_> = successors(Some(last), |&at| self.nodes[at].parent).collect();
        line.reverse();
        line
    }

    fn followers(&self, at: usize) -> impl Iterator<Item = usize> {
        let depth = self.nodes[at].depth;
        (at + 1..self.nodes.len()).take_while(move |&next| self.nodes[next].depth > depth)
    }

    /// The line through a move, from its first move with that need to its last.
    fn drill_through(&self, at: usize, aim: DrillAim, needs: &[Option<DrillAim>]) -> Drill {
        let is_wanted = |&at: &usize| needs[at] == Some(aim);
        let wanted = successors(Some(at), |&at| self.followers(at).find(is_wanted));
        let most = if aim == DrillAim::Learn { MOST_NEW } else { usize::MAX };
        let line = self.line_to(wanted.take(most).last().unwrap_or(at));
        let begin = line.iter().position(is_wanted).unwrap_or_default();
        self.drill(&line, begin, aim, needs)
    }

    fn rehearsal(&self, random: u64, needs: &[Option<DrillAim>]) -> Drill {
        let is_own = |&at: &usize| self.nodes[at].item.is_some();
        let is_last = |&at: &usize| !self.followers(at).any(|next| is_own(&next));
        let ends: Vec<_> = (0..self.nodes.len()).filter(is_own).filter(is_last).collect();
        let line = self.line_to(ends[(random % ends.len() as u64) as usize]);
        self.drill(&line, usize::from(!is_own(&line[0])), DrillAim::Rehearse, needs)
    }

    fn drill(
        &self,
        line: &[usize],
        begin: usize,
        aim: DrillAim,
        needs: &[Option<DrillAim>],
    ) -> Drill {
        let played: Vec<_> = line[..begin].iter().map(|&at| self.nodes[at].mv).collect();
        let to_play = |&at: &usize| {
            let RepertoireNode { mv, key, item, comment, .. } = self.nodes[at].clone();
            let listed = self.nodes.iter().filter(|it| it.key == key).map(|it| it.mv).collect();
            DrillMove { mv, item, is_new: needs[at] == Some(DrillAim::Learn), listed, comment }
        };
        let game = Game::new(self.start.clone()).followed_by(&played);
        Drill::new(game, line[begin..].iter().map(to_play).collect(), aim)
    }
}
