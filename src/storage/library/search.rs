//! Finding games in a list by player, event, date, result, opening and variant.

use chuhe_game::capture_tag::CAPTURES_TAG;
use chuhe_game::outcome::CAUSE_TAG;
use chuhe_records::Summary;
use chuhe_records::searchable::fold;
use chuhe_rules::{GameResult, Variant};
use chuhe_study::openings::OpeningGroup;

use super::Entry;

/// What finds the games of jieqi, in any language.
const JIEQI_NAMES: &str = "jieqi 揭棋 cờ úp";

/// A game's headers and any words added to them, in the form that is searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Haystack(String);

/// What the player looks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameFilter {
    /// Words that must all be in a game's [`Haystack`].
    pub words: String,
    /// The result, or the lack of one, unless any will do.
    pub result: Option<Option<GameResult>>,
    /// An opening's code, which holds in every language.
    pub opening: Option<String>,
    /// The folder to look in, unless it is the whole library.
    pub folder: Option<String>,
}

impl Haystack {
    pub(crate) fn of(Summary { headers, variant, .. }: &Summary) -> Haystack {
        let mut haystack = Haystack(String::new());
        for (_, value) in
            headers.iter().filter(|&(name, _)| name != CAUSE_TAG && name != CAPTURES_TAG)
        {
            haystack.add(value);
        }
        if *variant == Variant::Jieqi {
            haystack.add(JIEQI_NAMES);
        }
        haystack
    }

    /// Lets the game be found by these words too.
    pub fn add(&mut self, words: &str) {
        fold(words, &mut self.0);
    }
}

impl GameFilter {
    /// The chosen opening's place among a list's. It has none once its last game is deleted.
    pub fn opening_among(&self, openings: &[OpeningGroup]) -> Option<usize> {
        openings.iter().position(|group| self.opening.as_ref() == Some(&group.code))
    }

    /// The places of the entries that match, given the openings that those entries have.
    pub fn find(&self, entries: &[Entry], openings: &[OpeningGroup]) -> Vec<usize> {
        let mut words = String::new();
        fold(&self.words, &mut words);
        let opening = self.opening_among(openings).map(|chosen| &openings[chosen]);
        let matches = |place: &usize| {
            let entry = &entries[*place];
            self.result.is_none_or(|result| result == entry.summary.outcome)
                && (self.folder.is_none() || self.folder == entry.folder)
                && opening.is_none_or(|opening| opening.games.binary_search(place).is_ok())
                && words.split(' ').all(|word| entry.haystack.0.contains(word))
        };
        (0..entries.len()).filter(matches).collect()
    }
}
