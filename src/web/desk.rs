//! The record on the analysis board: its one signal, and the dispatcher that saves it.
//!
//! It outlives the page, so that neither a look at the library nor a change of language loses it.

use chuhe_model::analysis::{Analysis, Command, Event};
use chuhe_model::review::{Review, Slip};
use chuhe_model::saved::{Copies, RecordKeeper};
use chuhe_model::store::Trouble;
use chuhe_records::Record;
use chuhe_rules::Side;
use leptos::prelude::*;

use crate::app::App;
use crate::browser::{after_paint, now, random};
use crate::route::{self, Query};

/// What came of saving, as far as the player should hear of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    /// The record has just entered the library.
    Added,
    /// It cannot be stored. This stands until it can.
    Refused(Trouble),
}

/// A record being studied.
pub struct Study {
    pub analysis: Analysis,
    pub keeper: RecordKeeper,
    pub saving: Option<Saving>,
    /// The side at the bottom of the screen.
    pub bottom: Side,
    /// Its place in the opened file, if it came from there.
    pub place: Option<usize>,
    /// What names it in an address.
    pub query: Query,
}

/// A handle on the study.
#[derive(Clone, Copy)]
pub struct Desk {
    pub study: RwSignal<Study>,
    /// Fires when a touch has changed the board. `study` tells its other readers after the paint.
    pub touched: Trigger,
    pub shows_engine: RwSignal<bool>,
    pub shows_explorer: RwSignal<bool>,
    pub shows_review: RwSignal<bool>,
    /// The review of the main line, as far as it has got.
    pub review: RwSignal<Option<Review>>,
    /// What it has found, once it is done.
    pub slips: Memo<Vec<Slip>>,
    /// The opened file's games that have entered the library.
    pub copies: StoredValue<Copies>,
    app: App,
}

impl Study {
    /// A record at its start.
    pub fn new(record: Record, keeper: RecordKeeper, query: Query) -> Study {
        let analysis = Analysis::new(record);
        Study { analysis, keeper, saving: None, bottom: Side::Red, place: None, query }
    }

    /// Whether there is no result, refusal or word about saving to show.
    fn is_plain(&self) -> bool {
        let Study { analysis, saving, .. } = self;
        analysis.outcome().is_none() && analysis.refusal().is_none() && saving.is_none()
    }
}

impl Desk {
    /// The handle, from within a component.
    pub fn get() -> Desk {
        App::get().lasting(|| {
            let blank = Study::new(Record::default(), RecordKeeper::default(), Query::default());
            let review = RwSignal::new(None::<Review>);
            let done = move |_: Option<&_>| {
                review.read().as_ref().filter(|it| it.is_done()).map_or(Vec::new(), Review::slips)
            };
            Desk {
                study: RwSignal::new(blank),
                touched: Trigger::new(),
                shows_engine: RwSignal::new(false),
                shows_explorer: RwSignal::new(false),
                shows_review: RwSignal::new(false),
                review,
                slips: Memo::new(done),
                copies: StoredValue::default(),
                app: App::get(),
            }
        })
    }

    /// Puts a study on the desk, with its review if it has one. One that is there already keeps its
    /// place, and any changes that could not be stored.
    pub fn lay(self, new: Study) {
        let mut study = self.study.write();
        let is_same = study.analysis.record() == new.analysis.record();
        if study.query != new.query || !is_same && !matches!(study.saving, Some(Saving::Refused(_)))
        {
            let review = self.app.read(|store| Review::stored(store, new.keeper.id()?));
            *study = new;
            self.shows_review.set(review.is_some());
            self.review.set(review);
        } else if is_same {
            study.keeper = new.keeper;
        }
    }

    /// Hands an event to the analysis, and does what it asks.
    pub fn dispatch(self, event: Event) {
        self.update(event);
        self.study.notify();
    }

    /// The same for a touch. The panels wait for the board's paint, unless a message comes or goes.
    pub fn touch(self, event: Event) {
        let was_plain = self.study.read_untracked().is_plain();
        self.update(event);
        if was_plain && self.study.read_untracked().is_plain() {
            self.touched.notify();
            after_paint(move || self.study.notify());
        } else {
            self.study.notify();
        }
    }

    fn update(self, event: Event) {
        let mut study = self.study.write_untracked();
        let commands = study.analysis.update(event);
        study.saving.take_if(|saving| *saving == Saving::Added);
        drop(study);
        for command in commands {
            match command {
                Command::Save => self.store(),
                Command::Sound(heard) => self.app.sound(heard),
            }
        }
    }

    /// Stores the record, and lets the address bar name it, so that a reload finds it.
    pub fn save(self) {
        self.store();
        self.study.notify();
    }

    fn store(self) {
        let study = &mut *self.study.write_untracked();
        let (was_stored, compact) =
            (study.keeper.is_stored(), study.analysis.record().to_compact());
        match self.app.write(|store| study.keeper.save(store, compact, now(), random())) {
            Ok(id) => {
                study.saving = (!was_stored).then_some(Saving::Added);
                self.name(study, &id);
            }
            Err(trouble) => study.saving = Some(Saving::Refused(trouble)),
        }
    }

    /// Lets a record from a link or a file stand for its twin in the library, review and all.
    pub fn find_twin(self) {
        let study = &mut *self.study.write();
        if !study.keeper.is_stored()
            && let compact = study.analysis.record().to_compact()
            && let Some(twin) = self.app.read(|store| RecordKeeper::of_twin(store, &compact))
        {
            let id = twin.id().unwrap_or_default();
            self.review.set(self.app.read(|store| Review::stored(store, id)));
            self.name(study, id);
            study.keeper = twin;
        }
    }

    /// Puts the record in the library without a word, unless it is there or is a game that goes on.
    pub fn shelve(self) {
        let study = self.study.read_untracked();
        if !study.keeper.is_stored() && study.query.get("game").is_none() {
            drop(study);
            self.save();
            self.study.write().saving.take_if(|saving| *saving == Saving::Added);
        }
    }

    fn name(self, study: &mut Study, id: &str) {
        if let Some(place) = study.place {
            self.copies.write_value().set(place, id);
        }
        study.query = Query(format!("record={id}"));
        route::rename(self.app, &study.query.address("analysis"));
    }
}
