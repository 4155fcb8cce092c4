//! The pupil's stored work on a set.

use chuhe_storage::store::Store;
use chuhe_study::sets::{Homework, SetWork};

use crate::app::App;

/// What this profile has done in the set of that id.
pub fn work_on(app: App, id: u32) -> SetWork {
    app.read(Store::single_or_default::<Homework>).of(id)
}

/// Changes that.
pub fn change_work(app: App, id: u32, change: impl FnOnce(&mut SetWork)) {
    app.write(|store| store.change_single(|homework: &mut Homework| change(homework.of_mut(id))));
}
