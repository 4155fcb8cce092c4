//! Retrograde analysis: from the mates and stalemates backwards, one move in each round.

use std::mem::take;

use chuhe_rules::{BySide, Role, Side};

use crate::frame::Frame;
use crate::index::{EndingIndex, FrameNumber};
use crate::lanes::{self, Lanes};
use crate::rows::{DistanceRows, PERPETUAL};

/// Lanes of stored frames, in the frames' order.
type Frontier = Vec<(usize, Lanes)>;

pub struct RetrogradeSolver<'a> {
    index: &'a EndingIndex,
    /// By the side to move and by frame, the legal lanes that are not known to be won for Red.
    open: BySide<Vec<Lanes>>,
    /// By frame, the lanes that this round has reached. Most have none, so a bit marks the others.
    reached: Vec<Lanes>,
    marks: Vec<u64>,
}

impl<'a> RetrogradeSolver<'a> {
    pub fn new(index: &'a EndingIndex) -> RetrogradeSolver<'a> {
        let mut open = BySide::from_fn(|_| vec![0; index.frames]);
        for number in 0..index.frames {
            let frame = Frame::new(index, number).filter(|it| it.number.stored() == number);
            if let Some(frame) = frame {
                Side::ALL.into_iter().for_each(|side| open[side][number] = frame.legal_lanes(side));
            }
        }
        let (reached, marks) = (vec![0; index.frames], vec![0; index.frames.div_ceil(64)]);
        RetrogradeSolver { index, open, reached, marks }
    }

    /// `victims` are the roles that Red has.
    pub fn solve(mut self, victims: &[Role]) -> DistanceRows {
        let mut rows = DistanceRows::new(self.index.frames);
        self.spread(self.all(Side::Black), &mut rows, |round| round);
        loop {
            let mut loops = victims.iter().map(|&victim| self.held_by_harassing(victim));
            let Some(harassed) = loops.find(|found| !found.is_empty()) else { return rows };
            self.toggle(Side::Red, &harassed);
            let suspects = self.retract(Side::Black, &harassed);
            self.spread(suspects, &mut rows, |_| PERPETUAL);
        }
    }

    /// Closes those of the suspects that Black loses, then all that follows, round by round.
    fn spread(&mut self, mut suspects: Frontier, rows: &mut DistanceRows, label: fn(u8) -> u8) {
        for round in 0..PERPETUAL {
            self.keep_lost(&mut suspects);
            if suspects.is_empty() {
                break;
            }
            self.toggle(Side::Black, &suspects);
            suspects.iter().for_each(|&(number, lanes)| rows.set(number, lanes, label(round)));
            let won = self.retract(Side::Red, &take(&mut suspects));
            self.toggle(Side::Red, &won);
            suspects = self.retract(Side::Black, &won);
        }
    }

    /// The positions that Black holds only by attacking a piece of that role anew with every move,
    /// for ever. Any attack counts, even one that the rules allow, so what stays open is surely held.
    fn held_by_harassing(&mut self, victim: Role) -> Frontier {
        let mut harassed = self.all(Side::Red);
        self.narrow(&mut harassed, |frame, lanes| lanes & frame.harassed_lanes(victim));
        loop {
            // From which of them can Red leave Black only moves that lose, or lead to another?
            let mut forced = self.retract(Side::Black, &harassed);
            self.narrow(&mut forced, |frame, lanes| lanes & !frame.harassed_lanes(victim));
            self.toggle(Side::Red, &harassed);
            self.keep_lost(&mut forced);
            self.toggle(Side::Red, &harassed);
            let mut kept = self.retract(Side::Red, &forced);
            self.narrow(&mut kept, |frame, lanes| lanes & frame.harassed_lanes(victim));
            if kept == harassed {
                return kept;
            }
            harassed = kept;
        }
    }

    fn all(&self, mover: Side) -> Frontier {
        self.open[mover].iter().copied().enumerate().filter(|&(_, lanes)| lanes != 0).collect()
    }

    fn narrow(&self, frontier: &mut Frontier, keep: impl Fn(&Frame, Lanes) -> Lanes) {
        frontier.retain_mut(|(number, lanes)| {
            *lanes = Frame::new(self.index, *number).map_or(0, |frame| keep(&frame, *lanes));
            *lanes != 0
        });
    }

    /// The open positions from which that side has a move into the frontier.
    fn retract(&mut self, mover: Side, frontier: &Frontier) -> Frontier {
        let open = &self.open[mover];
        for &(number, lanes) in frontier {
            let Some(frame) = Frame::new(self.index, number) else { continue };
            frame.retract(mover, lanes, |last, lanes| {
                let stored = last.stored();
                let mut lanes = last.orient(lanes) & open[stored];
                if lanes != 0 {
                    // The frontier's mirror images are not stored, and would have come here too.
                    if last.is_symmetric() {
                        lanes |= lanes::mirrored(lanes);
                    }
                    self.reached[stored] |= lanes;
                    self.marks[stored / 64] |= 1 << (stored % 64);
                }
            });
        }
        let mut found = Frontier::new();
        for (word, marks) in self.marks.iter_mut().enumerate() {
            while *marks != 0 {
                let number = word * 64 + marks.trailing_zeros() as usize;
                found.push((number, take(&mut self.reached[number])));
                *marks &= *marks - 1;
            }
        }
        found
    }

    /// Keeps those positions, with Black to move, in which every move loses.
    fn keep_lost(&self, suspects: &mut Frontier) {
        let open = &self.open[Side::Red];
        let refuges = |next: FrameNumber| next.orient(open[next.stored()]);
        self.narrow(suspects, |frame, lanes| frame.cornered(lanes, refuges));
    }

    /// Closes positions that are open, or opens them again.
    fn toggle(&mut self, mover: Side, positions: &Frontier) {
        for &(number, lanes) in positions {
            self.open[mover][number] ^= lanes;
        }
    }
}
