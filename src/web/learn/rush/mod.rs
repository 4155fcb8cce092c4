//! `#/rush`: the timed run, its result, and the puzzles that it missed.

mod result;
mod run;

use chuhe_storage::store::Store;
use chuhe_study::practice::Practice;
use chuhe_study::rush::RushRun;
use leptos::prelude::*;

use super::data;
use crate::app::App;
use crate::browser::{navigation, now, random};
use crate::text::Text;

const RESULT: &str = "#/rush/result";

/// The personal best, or what a rush is until there is one.
pub fn best_or_time(best: usize) -> String {
    if best == 0 { Text::RushTime.get() } else { Text::RushBest.with_number(best) }
}

pub fn rush_page(path: &str) -> AnyView {
    let book = App::get().read(Store::single_or_default::<Practice>).rush;
    let page = match (path, book.running(now()).cloned(), book.last.clone()) {
        ("", Some(run), _) => Some(run::page(run, false)),
        ("", None, last) => {
            let has_last = last.is_some();
            let start = move |set| Some(run::page(RushRun::new(set, random(), &book), has_last));
            Some(data::with_puzzles("", start))
        }
        ("result", None, Some(last)) => Some(result::page(&last)),
        (number, None, Some(last)) => result::missed_page(&last, number),
        // Nothing can be looked at while a run goes on, nor before the first.
        _ => None,
    };
    page.unwrap_or_else(|| {
        navigation::replace("#/rush");
        ().into_any()
    })
}
