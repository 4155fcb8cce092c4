//! What is told of a player and of an opening, and the game of the day.

use std::cmp::Reverse;

use chuhe_rules::Side;

use crate::archive::GameHeaders;
use crate::{CountedName, GameArchive, MastersFront, OpeningFigures, PlayerFigures, SideFigures};

const LISTED_PLAYERS: usize = 8;
const LISTED_OPPONENTS: usize = 8;
const FAVOURITE_OPENINGS: usize = 4;
/// The game of the day is one of so many, the most worth seeing.
const DAILY_GAMES: usize = 1000;
/// A prime above that, so that each has its day before any comes again.
const DAILY_STRIDE: u64 = 7919;

/// Red's wins, the draws, Black's wins, and the games with no result.
type EndingCounts = [u32; 4];

impl GameArchive {
    fn most_counted(&self, games: &[u32], limit: usize) -> Vec<CountedName> {
        let mut players: Vec<_> = (1..games.len()).filter(|&player| games[player] > 0).collect();
        players.sort_by_key(|&player| Reverse(games[player]));
        players.iter().take(limit).map(|&it| self.counted_player(it, games[it])).collect()
    }

    pub(crate) fn front(&self, day: u32) -> Option<MastersFront> {
        let mut best: Vec<usize> = (0..self.games.len()).collect();
        best.sort_by_cached_key(|&place| self.merit(place));
        let pick =
            (u64::from(day) * DAILY_STRIDE).checked_rem(best.len().min(DAILY_GAMES) as u64)?;
        Some(MastersFront {
            game: self.row(best[pick as usize], None, &[]),
            players: self.most_counted(&self.appearances, LISTED_PLAYERS),
        })
    }

    /// The figures of each opening that `openings` gives for any game, the most played first.
    fn count_openings<Openings: IntoIterator<Item = usize>>(
        &self,
        openings: impl Fn(&GameHeaders) -> Openings,
    ) -> Vec<OpeningFigures> {
        let mut counts = vec![(EndingCounts::default(), 0); self.index.openings.len()];
        for game in &self.games {
            for opening in openings(game) {
                let (endings, family) = &mut counts[opening];
                endings[game.result.min(3)] += 1;
                *family = self.openings_of(game).next().unwrap_or(opening);
            }
        }
        let figures =
            |(at, ([red, draws, black, open], family)): (usize, (EndingCounts, usize))| {
                OpeningFigures {
                    opening: self.counted_opening(at, red + draws + black + open),
                    tally: [red, draws, black],
                    main_line: self.index.openings[at].main_line.clone(),
                    family: self.index.openings[family].code.clone(),
                }
            };
        let mut all: Vec<_> = counts.into_iter().enumerate().map(figures).collect();
        all.retain(|it| it.opening.games > 0);
        all.sort_by_key(|it| Reverse(it.opening.games));
        all
    }

    pub(crate) fn all_openings(&self) -> Vec<OpeningFigures> {
        self.count_openings(|game| self.openings_of(game).collect::<Vec<_>>())
    }

    /// An opening, and those that come next after it in some game's lineage.
    pub(crate) fn opening_figures(
        &self,
        code: &str,
    ) -> Option<(OpeningFigures, Vec<OpeningFigures>)> {
        let code_of = |opening: u16| self.index.openings[usize::from(opening)].code.as_str();
        let steps = self.index.lineages.iter().flat_map(|lineage| lineage.windows(2));
        let next: Vec<_> =
            steps.filter(|step| code_of(step[0]) == code).map(|step| code_of(step[1])).collect();
        let mut all = self.all_openings();
        let own = all.remove(all.iter().position(|it| it.opening.key == code)?);
        all.retain(|it| next.contains(&it.opening.key.as_str()));
        Some((own, all))
    }

    fn side_figures(&self, player: usize, side: Side) -> SideFigures {
        let is_theirs = |game: &GameHeaders| game.players[side] == player;
        let mut tally = [0; 3];
        for game in self.games.iter().filter(|game| is_theirs(game) && game.outcome().is_some()) {
            tally[game.result] += 1;
        }
        // Red chooses the first move. Black's choice shows only in the name that the reply gives.
        let chosen = |game: &GameHeaders| match side {
            Side::Red => self.openings_of(game).next(),
            Side::Black => self.openings_of(game).take(3).last(),
        };
        let mut openings = self.count_openings(|game| chosen(game).filter(|_| is_theirs(game)));
        openings.truncate(FAVOURITE_OPENINGS);
        // They are counted again with all their variations, as a search for them would.
        let whole = self.count_openings(|game| {
            Vec::from_iter(self.openings_of(game).filter(|_| is_theirs(game)))
        });
        let is_favourite =
            |it: &OpeningFigures| openings.iter().any(|own| own.opening.key == it.opening.key);
        SideFigures { tally, openings: whole.into_iter().filter(is_favourite).collect() }
    }

    pub(crate) fn player_figures(&self, name: &str) -> Option<PlayerFigures> {
        let namesakes = self.vocabulary.players_named(name);
        let is_exact = |&&player: &&usize| self.index.players[player].iter().any(|it| it == name);
        let player = *namesakes.iter().find(is_exact).or(namesakes.first())?;
        let (mut met, mut years) = (vec![0; self.appearances.len()], Vec::new());
        for game in &self.games {
            if let Some(side) = game.side_of(&[player]) {
                met[game.players[!side]] += 1;
                years.extend(Some(game.year()).filter(|&year| year > 0));
            }
        }
        let counted = self.counted_player(player, self.appearances[player]);
        let mut other_names = self.index.players[player].clone();
        other_names.dedup();
        other_names.retain(|other| *other != counted.name);
        Some(PlayerFigures {
            player: counted,
            other_names,
            years: years.iter().min().copied().zip(years.iter().max().copied()),
            sides: Side::ALL.map(|side| self.side_figures(player, side)),
            opponents: self.most_counted(&met, LISTED_OPPONENTS),
        })
    }
}
