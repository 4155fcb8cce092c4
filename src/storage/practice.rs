//! A profile's daily practice, and what of it is due.

use chuhe_study::calendar::Calendar;
use chuhe_study::due::{DueItem, due_items};
use chuhe_study::practice::Practice;

use crate::store::Store;

/// The practice that a reload would find.
pub fn saved_practice(store: &Store) -> Practice {
    store.saved().single_or_default()
}

/// Changes the practice, and gives what the change does. Nothing is written unless it differs.
pub fn change_practice<T>(store: &Store, change: impl FnOnce(&mut Practice) -> T) -> T {
    let before: Practice = store.single_or_default();
    let mut after = before.clone();
    let result = change(&mut after);
    if after != before {
        store.change_single(|practice| *practice = after);
    }
    result
}

/// What is due today, in the order in which it is asked.
pub fn due(store: &Store, calendar: Calendar) -> Vec<DueItem> {
    due_items(&store.single_or_default(), &store.single_or_default(), calendar)
}
