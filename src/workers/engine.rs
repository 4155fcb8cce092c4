//! The Web Worker that plays xiangqi. Its feature decides what the engine is built with.

mod uci_worker;

fn main() {
    uci_worker::serve();
}
