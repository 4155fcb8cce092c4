//! Chuhe's page: Leptos components over the model, and thin adapters to the browser.

mod app;
mod board;
mod browser;
mod desk;
mod lazy;
mod opener;
mod openings;
mod pages;
mod parts;
mod remote;
mod route;
mod session;
mod sheets;
mod shell;
mod staging;
mod text;
mod words;

fn main() {
    leptos::mount::mount_to_body(shell::shell);
}
