//! Turns a drawing into pixels, or into a PNG, which every chat app takes.

use gloo_file::Blob;
use js_sys::{Array, Function, Promise, Uint8Array, encode_uri_component};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, FileReader, HtmlCanvasElement, HtmlImageElement};

use super::optional;

/// An SVG document on a canvas of its own size.
async fn draw(svg: &str) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let image: HtmlImageElement = document().create_element("img").ok()?.unchecked_into();
    image.set_src(&format!("data:image/svg+xml,{}", String::from(encode_uri_component(svg))));
    JsFuture::from(image.decode()).await.ok()?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
    Some((canvas, context))
}

/// A picture's `data:` URL, to show it by. Like the file, it stays with the browser, since
/// WebAssembly would never give back the megabytes that its copies take.
pub async fn data_url(file: &Blob) -> Option<JsValue> {
    let reader = FileReader::new().ok()?;
    let read = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_data_url(file.as_ref()).ok()?;
    JsFuture::from(read).await.ok()?;
    reader.result().ok().filter(JsValue::is_string)
}

/// An SVG document as a PNG.
pub async fn png(svg: &str) -> Option<Blob> {
    let (canvas, _) = draw(svg).await?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            reject.call1(&JsValue::NULL, &error).ok();
        }
    });
    let file: web_sys::Blob = JsFuture::from(encoded).await.ok()?.dyn_into().ok()?;
    Some(file.into())
}

/// An SVG document's width and height, and its pixels as RGBA.
pub async fn pixels(svg: &str) -> Option<((u16, u16), Uint8Array)> {
    let (canvas, context) = draw(svg).await?;
    let (width, height) = (canvas.width(), canvas.height());
    let area = Array::from_iter([0, 0, width, height].map(JsValue::from));
    let image = optional(&context, "getImageData")?
        .unchecked_into::<Function>()
        .apply(&context, &area)
        .ok()?;
    Some(((width as u16, height as u16), Uint8Array::new(&optional(&image, "data")?)))
}
