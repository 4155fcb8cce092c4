//! The Web Worker that plays jieqi. Its feature decides what the engine is built with.

mod uci_worker;

fn main() {
    uci_worker::serve();
}
