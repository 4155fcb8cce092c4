//! Sets of exercises: the sheet in which a coach makes one, and its pages under `#/set/`.

mod cards;
mod exercise;
mod hand_out;
mod list;
mod qr;
mod results;
mod work;

use chuhe_study::sets::{SetLinkError, SetPage};
use leptos::prelude::*;

pub use hand_out::hand_out;

use crate::app::App;
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::problem_page;

/// The page that follows `#/set/`.
pub fn page(path: &str) -> AnyView {
    match SetPage::read(path) {
        Ok((set, SetPage::Onward)) => {
            let work = work::work_on(App::get(), set.id());
            navigation::replace(&SetPage::next(&set, &work, 0).address(&set));
            ().into_any()
        }
        Ok((set, SetPage::Exercise(place))) => exercise::page(set, place),
        Ok((set, SetPage::List)) => list::page(set),
        Ok((set, SetPage::Results(results))) => results::page(&set, &results),
        Err(SetLinkError::Damaged) => problem_page(Text::LinkTitle, Text::SetDamaged.get()),
        Err(SetLinkError::Newer) => problem_page(Text::LinkTitle, Text::SetNewer.get()),
    }
}
