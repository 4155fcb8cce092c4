//! The page's entry point.

use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <h1>"楚河"</h1> });
}
