//! Turns a drawing into a PNG, which every chat app takes.

use js_sys::encode_uri_component;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// An SVG document as a PNG of its own size: a `data:` URL to show, and the file's bytes.
pub async fn png(svg: &str) -> Option<(String, Vec<u8>)> {
    let image: HtmlImageElement = document().create_element("img").ok()?.unchecked_into();
    image.set_src(&format!("data:image/svg+xml,{}", String::from(encode_uri_component(svg))));
    JsFuture::from(image.decode()).await.ok()?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
    let url = canvas.to_data_url().ok()?;
    let bytes =
        window().atob(url.split_once(',')?.1).ok()?.chars().map(|byte| byte as u8).collect();
    Some((url, bytes))
}
