//! What the page and the worker tell each other. Names come in the language that was asked for.

use chuhe_links::Query;
use serde::{Deserialize, Serialize};

/// A search has at most this many characters; the rest is not looked at.
pub const MAX_SEARCH_CHARS: usize = 200;

/// A message to the worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MastersOrder {
    /// The attached bytes are the index.
    TakeIndex,
    /// They are that part of the moves.
    TakePart(usize),
    /// A question, with the place of the player's language in a list of names.
    Ask(MastersQuestion, usize),
}

/// Something that a page shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MastersQuestion {
    /// The games that match.
    Search(GameSearch),
    /// The game at that place in the pack.
    Game(usize),
    /// What is offered before any search, on that day since 1970.
    Front(u32),
    /// The player of that name, in any spelling.
    Player(String),
    /// Every opening.
    Openings,
    /// The opening of that code.
    Opening(String),
}

/// The worker's one reply to each [`MastersOrder`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MastersAnswer {
    /// The worker has started, or has taken a file.
    Ready,
    /// It cannot read the file.
    Damaged,
    /// There is no such game, player or opening.
    Unknown,
    /// To [`MastersQuestion::Search`].
    Found(FoundGames),
    /// To [`MastersQuestion::Game`].
    Game(GameRow),
    /// To [`MastersQuestion::Front`].
    Front(MastersFront),
    /// To [`MastersQuestion::Player`].
    Player(PlayerFigures),
    /// To [`MastersQuestion::Openings`].
    Openings(Vec<OpeningFigures>),
    /// To [`MastersQuestion::Opening`]: the opening, then those that grow directly out of it.
    Opening(OpeningFigures, Vec<OpeningFigures>),
}

/// What to look for. An empty text asks for nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameSearch {
    /// Players, events, dates, results and openings, as they were typed.
    pub words: String,
    /// A position that the games reach, or its mirror image.
    pub fen: String,
    /// An opening's code.
    pub opening: String,
    /// `red` or `black`: the side of the first player named.
    pub side: String,
    /// A year.
    pub year: String,
    /// `1-0`, `1/2-1/2` or `0-1`; or `won` or `lost`, of the first player named.
    pub result: String,
    /// Whether won games between the best-known players come first, rather than the newest.
    pub is_best_first: bool,
    /// The most rows to give.
    pub rows: usize,
}

impl GameSearch {
    fn parameters(&mut self) -> [(&'static str, &mut String); 6] {
        [
            ("q", &mut self.words),
            ("fen", &mut self.fen),
            ("opening", &mut self.opening),
            ("side", &mut self.side),
            ("year", &mut self.year),
            ("result", &mut self.result),
        ]
    }

    /// The search that an address names.
    pub fn read(query: &Query) -> GameSearch {
        let mut search = GameSearch::default();
        for (name, value) in search.parameters() {
            *value = query.get(name).unwrap_or_default();
        }
        search
    }

    /// Its address.
    pub fn address(mut self) -> String {
        let given = self.parameters().into_iter().filter(|(_, value)| !value.is_empty());
        let pairs: Vec<_> = given.map(|(name, value)| Query::of(name, value).0).collect();
        Query(pairs.join("&")).address("masters").trim_end_matches('?').into()
    }

    /// Whether it asks for nothing.
    pub fn is_blank(mut self) -> bool {
        self.parameters().iter().all(|(_, value)| value.trim().is_empty())
    }
}

/// A game in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRow {
    /// Its place in the pack.
    pub place: usize,
    /// Red and Black. A name that is unknown is empty, as are the event and the opening.
    pub players: [String; 2],
    /// The result's place in `GameResult::ALL`, or else 3.
    pub result: usize,
    /// The year, or 0.
    pub year: u32,
    /// The event.
    pub event: String,
    /// The opening's name.
    pub opening: String,
    /// Whether the player who was asked about has Black.
    pub is_from_black: bool,
    /// Its address on the analysis board and a FEN to picture it by, once its moves have come.
    pub opened: Option<(String, String)>,
}

/// So many games of something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountedName {
    /// An opening's code, a year, or a player's name.
    pub key: String,
    /// What to call it.
    pub name: String,
    /// How many games it has.
    pub games: u32,
}

/// What a search finds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FoundGames {
    /// How many games match, unless that depends on moves that have yet to come.
    pub count: Option<usize>,
    /// The first of them.
    pub rows: Vec<GameRow>,
    /// The players that the words name, or may be the beginning of.
    pub players: Vec<CountedName>,
    /// Whether the words name a player, so that there is a side to ask for.
    pub names_player: bool,
    /// The openings that the search could be narrowed to.
    pub openings: Vec<CountedName>,
    /// The years likewise, the latest first.
    pub years: Vec<CountedName>,
    /// The keys of those to be credited.
    pub sources: Vec<String>,
}

/// What is offered before any search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MastersFront {
    /// The game of the day.
    pub game: GameRow,
    /// Those with the most games.
    pub players: Vec<CountedName>,
}

/// A player's games with one side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SideFigures {
    /// Red's wins, the draws and Black's wins.
    pub tally: [u32; 3],
    /// The favourite openings.
    pub openings: Vec<OpeningFigures>,
}

/// A player's page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerFigures {
    /// The name, and how many games they have.
    pub player: CountedName,
    /// The name in the other languages.
    pub other_names: Vec<String>,
    /// The first year and the last, if any game is dated.
    pub years: Option<(u32, u32)>,
    /// With Red and with Black.
    pub sides: [SideFigures; 2],
    /// Those most often met.
    pub opponents: Vec<CountedName>,
}

/// How some games with an opening ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpeningFigures {
    /// The code, the name, and the number of games.
    pub opening: CountedName,
    /// Red's wins, the draws and Black's wins.
    pub tally: [u32; 3],
    /// What is most played in it, in ICCS with commas.
    pub main_line: String,
    /// The code of the opening that a first move gives, which it belongs to.
    pub family: String,
}
