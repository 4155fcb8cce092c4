//! The games that a search finds, and how it could be narrowed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chuhe_links::game_link;
use chuhe_rules::{GameResult, Side};

use crate::archive::GameHeaders;
use crate::position_search::SoughtPosition;
use crate::terms::SearchTerm;
use crate::{CountedName, FoundGames, GameArchive, GameSearch};

const SUGGESTED_PLAYERS: usize = 4;

impl GameArchive {
    /// Whether a game has that, where `side` is that of the first player named.
    fn has(&self, game: &GameHeaders, side: Side, term: &SearchTerm) -> bool {
        match term {
            SearchTerm::Player(namesakes) => game.side_of(namesakes).is_some(),
            SearchTerm::Opening(opening) => self.openings_of(game).any(|it| it == *opening),
            SearchTerm::Result(result) => game.outcome() == *result,
            &SearchTerm::Won(has_won) => {
                game.outcome() == Some(GameResult::Win(if has_won { side } else { !side }))
            }
            SearchTerm::Dates(dates) => dates.contains(&game.date),
            SearchTerm::Word { players, events, openings } => {
                game.players.0.iter().any(|&player| players[player])
                    || events[game.event]
                    || self.openings_of(game).any(|opening| openings[opening])
            }
            SearchTerm::Joint => true,
        }
    }

    /// Those who are named, or else the best known whose names have every word.
    fn suggested_players(&self, terms: &[SearchTerm]) -> Vec<CountedName> {
        let named = |term: &SearchTerm| match term {
            SearchTerm::Player(namesakes) => namesakes.clone(),
            _ => Vec::new(),
        };
        let mut players: Vec<usize> = terms.iter().flat_map(named).collect();
        if players.is_empty() && !terms.is_empty() {
            let has = |player: usize, term: &SearchTerm| matches!(term, SearchTerm::Word { players, .. } if players[player]);
            let everyone = 1..self.appearances.len();
            players.extend(everyone.filter(|&player| terms.iter().all(|term| has(player, term))));
            players.sort_by_key(|&player| Reverse(self.appearances[player]));
        }
        players.dedup();
        let first = players.into_iter().take(SUGGESTED_PLAYERS);
        first.map(|player| self.counted_player(player, self.appearances[player])).collect()
    }

    /// There is no answer if the FEN is no position.
    pub(crate) fn search(&self, search: &GameSearch) -> Option<FoundGames> {
        let sought = match search.fen.as_str() {
            "" => None,
            fen => Some(SoughtPosition::new(game_link::read(fen, "").ok()?.position())),
        };
        let mut terms = self.vocabulary.terms(&search.words);
        let players = self.suggested_players(&terms);
        let subject = terms.iter().find_map(|term| match term {
            SearchTerm::Player(namesakes) => Some(namesakes.clone()),
            _ => None,
        });
        let subject = subject.unwrap_or_default();
        terms.extend(match search.result.as_str() {
            "" => None,
            word @ ("won" | "lost") => Some(SearchTerm::Won(word == "won")),
            score => Some(SearchTerm::Result(GameResult::from_score(score))),
        });
        let wanted_side = Side::from_name(&search.side);
        let wanted_year = (!search.year.is_empty()).then(|| search.year.parse().ok());
        let wanted_opening = (!search.opening.is_empty())
            .then(|| self.index.openings.iter().position(|it| it.code == search.opening));

        let (mut found, mut years) = (Vec::new(), BTreeMap::new());
        let mut openings = vec![0; self.index.openings.len()];
        for (place, game) in self.games.iter().enumerate() {
            let side = game.side_of(&subject);
            let is_wrong_side = side.zip(wanted_side).is_some_and(|(it, wanted)| it != wanted);
            let side = side.unwrap_or(Side::Red);
            if is_wrong_side || !terms.iter().all(|term| self.has(game, side, term)) {
                continue;
            }
            let arrival =
                sought.as_ref().map(|sought| sought.find_in(self.start(place), self.moves(place)?));
            if matches!(arrival, Some(None)) {
                continue;
            }
            // Each menu counts as if nothing were chosen in it.
            let has_year = wanted_year.is_none_or(|year| year == Some(game.year()));
            let has_opening = wanted_opening
                .is_none_or(|wanted| self.openings_of(game).any(|it| Some(it) == wanted));
            if has_year {
                self.openings_of(game).for_each(|opening| openings[opening] += 1);
            }
            if has_opening && game.year() > 0 {
                *years.entry(game.year()).or_default() += 1;
            }
            if has_year && has_opening {
                found.push((place, arrival.flatten()));
            }
        }
        if search.is_best_first {
            found.sort_by_cached_key(|&(place, _)| self.merit(place));
        }
        let rows = found.iter().take(search.rows);
        let openings = openings.into_iter().enumerate().filter(|&(_, games)| games > 0);
        let year = |(year, games): (u32, u32)| CountedName {
            key: year.to_string(),
            name: year.to_string(),
            games,
        };
        Some(FoundGames {
            count: (sought.is_none() || self.has_all_moves()).then_some(found.len()),
            rows: rows.map(|&(place, arrival)| self.row(place, arrival, &subject)).collect(),
            players,
            names_player: !subject.is_empty(),
            openings: openings.map(|(at, games)| self.counted_opening(at, games)).collect(),
            years: years.into_iter().rev().map(year).collect(),
            sources: self.index.sources.clone(),
        })
    }
}
