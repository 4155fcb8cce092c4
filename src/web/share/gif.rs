//! Makes a GIF of a line: the page draws each part once, and a worker makes the frames of them.

use std::rc::Rc;

use chuhe_storage::jobs::{Animation, AnimationFrame, Job, JobReport, PlacedCel};
use chuhe_study::film::{FilmFrame, FilmPart};
use gloo_file::Blob;
use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::export::{ExportPicture, Exported, show_picture};
use crate::board::FilmLook;
use crate::browser::jobs;
use crate::browser::picture::pixels;
use crate::text::Text;

/// Each different arrow is a picture of its own, and this bounds them all.
const MOST_BYTES: u32 = 64_000_000;

/// The animation, and the pixels of its cels. Those never enter the page's own memory, which cannot shrink.
async fn draw(frames: &[FilmFrame], look: &FilmLook) -> Result<(Animation, Uint8Array), Text> {
    let (size, backdrop) = pixels(&look.backdrop()).await.ok_or(Text::ExportNoPicture)?;
    let (mut length, mut pictures) = (backdrop.length(), vec![(0, backdrop)]);
    let mut animation = Animation { sizes: vec![size], frames: Vec::new() };
    let mut drawn: Vec<FilmPart> = Vec::new();
    for frame in frames {
        let mut cels = Vec::new();
        for &(part, at) in &frame.parts {
            let index = drawn.iter().position(|&it| it == part).unwrap_or(drawn.len());
            if index == drawn.len() {
                let (size, cel) = pixels(&look.cel(part)).await.ok_or(Text::ExportNoPicture)?;
                drawn.push(part);
                animation.sizes.push(size);
                let start = length;
                length += cel.length();
                pictures.push((start, cel));
            }
            if length > MOST_BYTES {
                return Err(Text::ExportGifTooRich);
            }
            let (x, y) = look.corner(part, at);
            cels.push(PlacedCel(index + 1, x, y));
        }
        animation.frames.push(AnimationFrame { cels, duration: frame.duration });
    }
    let all = Uint8Array::new_with_length(length);
    pictures.iter().for_each(|(start, picture)| all.set(picture, *start));
    Ok((animation, all))
}

/// Starts making it. The work ends with the present effect.
pub(super) fn make(frames: Vec<FilmFrame>, look: FilmLook, made: RwSignal<Exported>) {
    let is_wanted = StoredValue::new(());
    let hear = move |report: JobReport, bytes: JsValue| match report {
        JobReport::Failed(failure, detail, _) => made.set(Exported::of_failure(failure, &detail)),
        JobReport::Done if bytes.is_object() => {
            let file = Blob::new_with_options(Uint8Array::new(&bytes).buffer(), Some("image/gif"));
            spawn_local(show_picture(ExportPicture::Gif, Some(file), is_wanted, made));
        }
        _ => {}
    };
    let job = StoredValue::new_local(None);
    spawn_local(async move {
        match draw(&frames, &look).await {
            _ if job.is_disposed() => {}
            Err(why) => made.set(Exported::Failed(why.get())),
            Ok((animation, pixels)) => {
                job.set_value(jobs::start(&Job::Animate(animation), &pixels, Rc::new(hear)));
            }
        }
    });
}
