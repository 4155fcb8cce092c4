//! What a player has chosen to train.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use chuhe_rules::Side;

use crate::calendar::Calendar;

/// Where some lines come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrillSource {
    /// The opening that the lesson of that id teaches.
    System(String),
    /// One side's moves in the stored record or game of that id.
    Stored(Side, String),
}

impl fmt::Display for DrillSource {
    /// Its name in an address, and in [`TrainerChoices`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            DrillSource::System(id) => write!(f, "system/{id}"),
            DrillSource::Stored(side, id) => write!(f, "{}/{id}", side.name()),
        }
    }
}

impl DrillSource {
    /// Reads what [`fmt::Display`] writes.
    pub fn read(name: &str) -> Option<DrillSource> {
        Some(match name.split_once('/')? {
            ("system", id) => DrillSource::System(id.into()),
            (side, id) => DrillSource::Stored(Side::from_name(side)?, id.into()),
        })
    }

    /// The address that drills it.
    pub fn address(&self) -> String {
        format!("#/trainer/{self}")
    }
}

/// By each source's name, the second when it was last taken up or dropped, and whether it was taken
/// up. A dropped one stays here, so that an older backup does not bring it back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrainerChoices(pub BTreeMap<String, (u64, bool)>);

impl TrainerChoices {
    /// Takes a source up, or drops it. Either way the answers to its moves stay.
    pub fn set(&mut self, source: &DrillSource, is_chosen: bool, calendar: Calendar) {
        let choice = self.0.entry(source.to_string()).or_default();
        if choice.1 != is_chosen {
            // The order must hold even if the clock has been set back.
            *choice = (choice.0.saturating_add(1).max(calendar.now / 1000), is_chosen);
        }
    }

    /// Those that are being trained, the last that was taken up first.
    pub fn chosen(&self) -> Vec<DrillSource> {
        let mut chosen: Vec<_> = self.0.iter().filter(|(_, choice)| choice.1).collect();
        chosen.sort_by_key(|(_, choice)| Reverse(choice.0));
        chosen.into_iter().filter_map(|(name, _)| DrillSource::read(name)).collect()
    }

    /// The later choice for each source.
    #[must_use]
    pub fn merged(&self, other: &TrainerChoices) -> TrainerChoices {
        let mut all = self.clone();
        for (name, &theirs) in &other.0 {
            let choice = all.0.entry(name.clone()).or_default();
            *choice = theirs.max(*choice);
        }
        all
    }
}
