//! The two counting commands: `bench` for the search and `go perft` for the move generator.

use chuhe_rules::{Game, Move, Position, START_FEN, Variant, perft};
use chuhe_uci::Limits;

use crate::host::pause;
use crate::variants::is_jieqi;
use crate::{Engine, SearchHost};

const DEPTH: u32 = 12;
const POSITIONS: [&str; 6] = [
    START_FEN,
    "r1bakabr1/9/1cn3nc1/p3p1pRp/2p6/6P2/P1P1P3P/1CN1C1N2/9/R1BAKAB2 w",
    "2bakab2/9/2n1c1n2/p1p1p3p/1r4p2/2PN3R1/P3P1c1P/2C1B1N1C/4A4/2BAK4 b",
    "3akab2/9/4b1n2/p3N3p/2r6/6R2/P3c3P/4B3C/4A4/2BAK4 w",
    "2b1ka3/4a4/4b4/3N1P3/p7p/4c4/P1n6/3CB4/4A4/3AK1B2 w",
    "3ak4/4a4/4b4/9/2b6/4R4/9/9/4p4/3K5 w",
];
const JIEQI_POSITIONS: [&str; 3] = [
    "x1xxkxxxx/9/c6x1/2x6/a3r1n1p/R1P3A2/4X3X/1X2B1AX1/4P4/1C2KXX1X w R1C1P3N1B1a1c1p4n1b2",
    "3xkx1xx/9/2a1p2ap/9/9/2r1P4/1R4p2/1CP1n3r/4N4/4K1CB1 w b2p2",
    "9/5k1c1/2R1p4/7C1/p7p/4P4/X8/5r3/P3K4/2X4c1 w B1P1",
];

/// The nodes that an engine with no memories takes to search the fixed positions.
pub async fn count_search(engine: &mut Engine, variant: Variant, host: &dyn SearchHost) -> u64 {
    let fens = if is_jieqi(variant) { &JIEQI_POSITIONS[..] } else { &POSITIONS };
    let mut nodes = 0;
    for position in fens.iter().flat_map(|fen| fen.parse()) {
        nodes += engine.analyse(&Game::new(position), &Limits::depth(DEPTH), host).await[0].nodes;
    }
    nodes
}

/// [`perft`] that can pause; `None` if it is stopped.
pub async fn count_moves(position: &Position, depth: u8, host: &dyn SearchHost) -> Option<u64> {
    if host.wants_pause() {
        pause().await;
    }
    if host.wants_stop() {
        return None;
    }
    if depth <= 3 {
        return Some(perft(position, depth));
    }
    let mut total = 0;
    for mv in position.legal_moves() {
        total += Box::pin(count_after(position, mv, depth, host)).await?;
    }
    Some(total)
}

/// The same for the sequences that begin with that move. Before the last ply, a face-down piece counts
/// once for each kind that it may be.
pub async fn count_after(
    position: &Position,
    mv: Move,
    depth: u8,
    host: &dyn SearchHost,
) -> Option<u64> {
    if depth == 1 {
        return Some(1);
    }
    let mut total = 0;
    for (outcome, _) in position.outcomes(mv) {
        total += count_moves(&position.after(outcome), depth - 1, host).await?;
    }
    Some(total)
}
