//! Chuhe's page: Leptos components in a folder for each feature, over thin adapters to the browser.
//!
//! Imports run one way. `docs/architecture.md` gives the order.

mod account;
mod analysis;
mod app;
mod articles;
mod board;
mod books;
mod browser;
mod editor;
mod hall;
mod hint;
mod jieqi;
mod learn;
mod library;
mod library_parts;
mod masters;
mod new_game;
mod packs;
mod play;
mod print;
mod reactive;
mod remote;
mod result;
mod ruling;
mod sets;
mod settings;
mod share;
mod shell;
mod text;
mod ui;
mod words;

/// Smaller and quicker than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    console_error_panic_hook::set_once();
    shell::start();
}
