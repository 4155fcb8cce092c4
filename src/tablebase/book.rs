//! The part of a large table that a player meets who keeps near the quickest win.
//!
//! A book is a zlib stream of *pages*: positions with Red to move, in the order in which they are
//! first led to. A page is its distance, and then a byte for each legal move, so it needs no key.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

use chuhe_rules::{Move, MoveList, Position};
use miniz_oxide::{deflate, inflate};

use crate::{Tablebase, WinAnswer, WinGuide};

/// A move's byte where it wins and has no reply in the book. The others add the reply's place.
const UNFOLLOWED: u8 = 0;
const RESISTS: u8 = 1;
const ESCAPES: u8 = 128;
const MOST_BYTES: usize = 1 << 24;

/// In an order that does not hang on the move generator's.
fn listed_moves(position: &Position) -> MoveList {
    let mut moves = position.legal_moves();
    moves.sort_unstable_by_key(|mv| (mv.from, mv.to));
    moves
}

fn place_of(mv: Move, position: &Position) -> Option<usize> {
    listed_moves(position).iter().position(|&listed| listed == mv)
}

/// The pages that are still to be written or read.
struct PageQueue {
    waiting: VecDeque<Position>,
    seen: BTreeSet<u64>,
}

impl PageQueue {
    fn new(start: &Position) -> PageQueue {
        PageQueue { waiting: [start.clone()].into(), seen: [start.key()].into() }
    }

    fn lead_to(&mut self, page: Position) {
        if self.seen.insert(page.key()) {
            self.waiting.push_back(page);
        }
    }
}

/// Black's replies that lose last, each with the page that it leads to.
fn longest_defences(table: &Tablebase, position: &Position) -> Vec<(Move, Position)> {
    let moves = table.moves_to_win(position);
    let replies = listed_moves(position).into_iter().map(|reply| (reply, position.after(reply)));
    replies.filter(|(_, page)| table.moves_to_win(page) == moves).collect()
}

/// About so many pages: those that are reached by wasting the fewest moves, and soonest. The
/// quickest win from each is among them, so that nobody is left without a way on.
fn choose_pages(table: &Tablebase, start: &Position, count: usize) -> BTreeSet<u64> {
    let (mut chosen, mut offered) = (BTreeSet::new(), BTreeSet::new());
    // Each offer is a move, by the position that it leaves.
    let (mut offers, mut positions) = (BinaryHeap::new(), Vec::new());
    let (mut next, mut wasted, mut depth) = (Some(start.clone()), 0, 0);
    loop {
        while let Some(page) = next.take().filter(|page| chosen.insert(page.key())) {
            let moves = table.winning_moves(&page);
            let left = |mv| u32::from(table.moves_left_after(&page, mv).unwrap_or_default());
            depth += 1;
            for &mv in moves.iter().skip(1) {
                let (position, wasted) = (page.after(mv), wasted + left(mv) - left(moves[0]));
                if offered.insert((position.key(), wasted)) {
                    offers.push(Reverse((wasted, depth, positions.len())));
                    positions.push(position);
                }
            }
            next = moves.first().and_then(|&mv| new_page(table, &page.after(mv), &chosen));
        }
        let Some(Reverse(offer)) = offers.pop().filter(|_| chosen.len() < count) else {
            return chosen;
        };
        (wasted, depth) = (offer.0, offer.1);
        next = new_page(table, &positions[offer.2], &chosen);
    }
}

/// The page that Black's longest defence leads to, unless one as long leads to a chosen page.
fn new_page(table: &Tablebase, position: &Position, chosen: &BTreeSet<u64>) -> Option<Position> {
    let defences = longest_defences(table, position);
    let is_new = defences.iter().all(|(_, page)| !chosen.contains(&page.key()));
    defences.into_iter().next().filter(|_| is_new).map(|(_, page)| page)
}

/// An exact verdict on every move of some thousands of positions, which follow from one start.
pub struct WinBook {
    /// By a position's key, where its page begins.
    pages: BTreeMap<u64, usize>,
    bytes: Vec<u8>,
}

impl WinBook {
    /// The file of a book with about so many pages. Nothing if the table has no win from there.
    pub fn write(table: &Tablebase, start: &Position, pages: usize) -> Option<Vec<u8>> {
        let chosen = choose_pages(table, start, pages);
        let (mut queue, mut bytes) = (PageQueue::new(start), Vec::new());
        while let Some(page) = queue.waiting.pop_front() {
            bytes.push(table.moves_to_win(&page)?);
            for mv in listed_moves(&page) {
                let position = page.after(mv);
                let place = |reply| Some(place_of(reply, &position)? as u8);
                if let WinAnswer::Escapes(reply) = table.answer(&page, mv) {
                    bytes.push(ESCAPES + place(reply)?);
                    continue;
                }
                let mut defences = longest_defences(table, &position).into_iter();
                match defences.find(|(_, next)| chosen.contains(&next.key())) {
                    Some((reply, next)) => {
                        bytes.push(RESISTS + place(reply)?);
                        queue.lead_to(next);
                    }
                    None => bytes.push(UNFOLLOWED),
                }
            }
        }
        Some(deflate::compress_to_vec_zlib(&bytes, 10))
    }

    /// Opens the file that was written for that start, unless it is damaged or another's.
    pub fn read(start: &Position, file: &[u8]) -> Option<WinBook> {
        let bytes = inflate::decompress_to_vec_zlib_with_limit(file, MOST_BYTES).ok()?;
        let (mut queue, mut pages, mut at) = (PageQueue::new(start), BTreeMap::new(), 0);
        while let Some(page) = queue.waiting.pop_front() {
            let moves = listed_moves(&page);
            for (&mv, &code) in moves.iter().zip(bytes.get(at + 1..at + 1 + moves.len())?) {
                if (RESISTS..ESCAPES).contains(&code) {
                    let mut next = page.after(mv);
                    next.play_unchecked(*listed_moves(&next).get(usize::from(code - RESISTS))?);
                    queue.lead_to(next);
                }
            }
            pages.insert(page.key(), at);
            at += 1 + moves.len();
        }
        (at == bytes.len()).then_some(WinBook { pages, bytes })
    }
}

impl WinGuide for WinBook {
    fn moves_to_win(&self, position: &Position) -> Option<u8> {
        self.pages.get(&position.key()).map(|&at| self.bytes[at])
    }

    fn moves_left_after(&self, position: &Position, mv: Move) -> Option<u8> {
        match self.answer(position, mv) {
            WinAnswer::Beaten => Some(0),
            WinAnswer::Resists(reply) => self.moves_to_win(&position.after(mv).after(reply)),
            WinAnswer::Escapes(_) | WinAnswer::Perpetual | WinAnswer::Detour => None,
        }
    }

    fn answer(&self, position: &Position, mv: Move) -> WinAnswer {
        let replies = listed_moves(&position.after(mv));
        let reply = |place: u8| replies.get(usize::from(place)).copied();
        let page = self.pages.get(&position.key()).zip(place_of(mv, position));
        match page.map_or(UNFOLLOWED, |(at, place)| self.bytes[at + 1 + place]) {
            _ if replies.is_empty() => Some(WinAnswer::Beaten),
            UNFOLLOWED => None,
            code @ ESCAPES.. => reply(code - ESCAPES).map(WinAnswer::Escapes),
            code => reply(code - RESISTS).map(WinAnswer::Resists),
        }
        .unwrap_or(WinAnswer::Detour)
    }
}
