//! What the words of a search mean. A whole name of a player, an opening or a result stands for
//! just that. A date is a date. Any other word is looked for in every name and event.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use chuhe_records::searchable::fold;
use chuhe_rules::{GameResult, Side};

use crate::MAX_SEARCH_CHARS;
use crate::pack::GameIndex;

const RED_WINS: Option<GameResult> = Some(GameResult::Win(Side::Red));
const BLACK_WINS: Option<GameResult> = Some(GameResult::Win(Side::Black));

/// Something that a game must have.
#[derive(Clone)]
pub enum SearchTerm {
    /// Any of these namesakes.
    Player(Vec<usize>),
    Opening(usize),
    Result(Option<GameResult>),
    /// Whether the first player named won or lost. Without one, that is Red.
    Won(bool),
    Dates(RangeInclusive<u32>),
    /// Whether each player, event and opening has the word.
    Word {
        players: Vec<bool>,
        events: Vec<bool>,
        openings: Vec<bool>,
    },
    /// A word that only joins others.
    Joint,
}

const PHRASES: [(&str, SearchTerm); 6] = [
    ("红胜,红方胜,黑负,red wins,red won,đỏ thắng", SearchTerm::Result(RED_WINS)),
    ("黑胜,黑方胜,红负,black wins,black won,đen thắng", SearchTerm::Result(BLACK_WINS)),
    ("和,和棋,和局,先和,draw,drawn,drew,hòa", SearchTerm::Result(Some(GameResult::Draw))),
    ("胜,先胜,beat,beats,won,wins,thắng", SearchTerm::Won(true)),
    ("负,先负,lost,lost to,thua", SearchTerm::Won(false)),
    ("对,对阵,vs,v,versus,against,đối,gặp", SearchTerm::Joint),
];

/// Text as it is compared: folded, and without spaces or punctuation. A number keeps its fences.
fn key(text: &str) -> String {
    let mut folded = String::new();
    fold(text, &mut folded);
    folded.retain(|c| c.is_alphanumeric() || c == '#');
    folded
}

fn keys(names: &[String]) -> Vec<String> {
    names.iter().map(|name| key(name)).collect()
}

/// A year, a month, a day or a span of years.
fn dates(key: &str) -> Option<RangeInclusive<u32>> {
    let numbers = key.strip_prefix('#')?.strip_suffix('#')?.split('#').map(|it| it.parse().ok());
    let date = |year: u32, month: u32, day: u32| year * 10_000 + month * 100 + day;
    match numbers.collect::<Option<Vec<u32>>>()?[..] {
        [year @ 1000..=2999] => Some(date(year, 0, 0)..=date(year, 12, 31)),
        [first @ 1000..=2999, last @ 1000..=2999] => Some(date(first, 0, 0)..=date(last, 12, 31)),
        [year @ 1000..=2999, month @ 1..=12] => Some(date(year, month, 0)..=date(year, month, 31)),
        [year @ 1000..=2999, month @ 1..=12, day @ 1..=31] => {
            Some(date(year, month, day)..=date(year, month, day))
        }
        _ => None,
    }
}

/// The names that a collection has.
#[derive(Default)]
pub struct Vocabulary {
    phrases: HashMap<String, SearchTerm>,
    /// The keys of each one's names, with spaces between.
    players: Vec<String>,
    events: Vec<String>,
    openings: Vec<String>,
}

impl Vocabulary {
    pub fn new(index: &GameIndex) -> Vocabulary {
        let mut all = Vocabulary {
            players: vec![String::new(); index.players.len()],
            events: index.events.iter().map(|names| keys(names).join(" ")).collect(),
            ..Vocabulary::default()
        };
        for (phrases, term) in PHRASES {
            all.phrases.extend(phrases.split(',').map(|phrase| (key(phrase), term.clone())));
        }
        for (place, opening) in index.openings.iter().enumerate() {
            let keys = [keys(&opening.names), vec![key(&opening.code)]].concat();
            all.openings.push(keys.join(" "));
            all.phrases.extend(keys.into_iter().map(|key| (key, SearchTerm::Opening(place))));
        }
        for (player, names) in index.players.iter().enumerate().skip(1) {
            for name in names {
                all.add_name(name, player);
                // Keyboards for pinyin have v for ü.
                all.add_name(&name.replace('ü', "v"), player);
            }
        }
        for (name, player) in &index.spellings {
            all.add_name(name, *player as usize);
        }
        all
    }

    fn add_name(&mut self, name: &str, player: usize) {
        let key = key(name);
        self.players[player] += &format!("{key} ");
        match self.phrases.get_mut(&key) {
            Some(SearchTerm::Player(namesakes)) if namesakes.contains(&player) => {}
            Some(SearchTerm::Player(namesakes)) => namesakes.push(player),
            _ => drop(self.phrases.insert(key, SearchTerm::Player(vec![player]))),
        }
    }

    /// Those who have that name.
    pub fn players_named(&self, name: &str) -> &[usize] {
        match self.phrases.get(&key(name)) {
            Some(SearchTerm::Player(namesakes)) => namesakes,
            _ => &[],
        }
    }

    fn whole(&self, key: &str) -> Option<SearchTerm> {
        dates(key).map(SearchTerm::Dates).or_else(|| self.phrases.get(key).cloned())
    }

    /// The word as a part of names, and whether any has it.
    fn word(&self, key: &str) -> (SearchTerm, bool) {
        let [players, events, openings] = [&self.players, &self.events, &self.openings]
            .map(|names| names.iter().map(|name| name.contains(key)).collect::<Vec<_>>());
        let is_found = [&players, &events, &openings].iter().any(|found| found.contains(&true));
        (SearchTerm::Word { players, events, openings }, is_found)
    }

    /// Chinese has no spaces, so a word that is in no name may be several, as 胡荣华胜杨官璘.
    fn add_word(&self, mut word: &str, terms: &mut Vec<SearchTerm>) {
        while !word.is_empty() {
            let (term, is_found) =
                self.whole(word).map_or_else(|| self.word(word), |it| (it, true));
            let ends = word.char_indices().rev().map(|(end, _)| end).filter(|&end| end > 0);
            let mut heads = ends.filter_map(|end| Some((self.whole(&word[..end])?, end)));
            match heads.next().filter(|_| !is_found && !word.is_ascii()) {
                Some((head, end)) => {
                    terms.push(head);
                    word = &word[end..];
                }
                None => return terms.push(term),
            }
        }
    }

    pub fn terms(&self, text: &str) -> Vec<SearchTerm> {
        let text: String = text.chars().take(MAX_SEARCH_CHARS).collect();
        let (mut terms, mut words) = (Vec::new(), Vec::new());
        for word in text.split(|c: char| c.is_whitespace() || ",，、".contains(c)) {
            match GameResult::from_score(&word.replace('½', "1/2").replace([':', '–'], "-")) {
                Some(result) => terms.push(SearchTerm::Result(Some(result))),
                None => words.extend(Some(key(word)).filter(|key| !key.is_empty())),
            }
        }
        let mut rest = &words[..];
        while let [first, ..] = rest {
            let phrase = |count: usize| Some((self.phrases.get(&rest[..count].concat())?, count));
            let longest = (2..=rest.len()).rev().find_map(phrase);
            match longest {
                Some((term, _)) => terms.push(term.clone()),
                None => self.add_word(first, &mut terms),
            }
            rest = &rest[longest.map_or(1, |(_, count)| count)..];
        }
        terms
    }
}
