//! Players, event and date, from headers in which teams, rounds and pairings are mixed up with them.

use std::collections::{HashMap, HashSet};

use chuhe_records::searchable::simplified;
use chuhe_records::{Header, Headers};

use crate::collections::source;

/// A Chinese name has so many characters.
const NAME_LENGTHS: [usize; 3] = [4, 3, 2];
/// The dataset writes these in names, and Unihan does not count them as traditional forms.
const VARIANTS: [(char, char); 3] = [('巖', '岩'), ('勳', '勋'), ('羨', '羡')];
/// A word that stands before a name in so many headers is a team.
const TEAM_HEADERS: usize = 3;

#[derive(Debug, PartialEq)]
pub struct GameHeading {
    pub players: Option<[String; 2]>,
    pub event: Option<String>,
    pub date: u32,
}

fn text(headers: &Headers, header: Header) -> String {
    let variant = |c| VARIANTS.iter().find(|pair| pair.0 == c).map(|pair| pair.1);
    let characters = headers.get(header).unwrap_or_default().chars();
    characters.map(|c| simplified(c).or(variant(c)).unwrap_or(c)).collect()
}

fn is_chinese(c: char) -> bool {
    ('一'..='鿿').contains(&c)
}

/// The last so many characters.
fn tail(text: &str, length: usize) -> Option<&str> {
    Some(&text[text.char_indices().rev().nth(length - 1)?.0..])
}

/// The names and the teams that some headers give apart, by which to part them in the others.
pub struct NameBook {
    names: HashSet<String>,
    teams: HashSet<String>,
}

impl NameBook {
    pub fn new<'a>(all: impl Iterator<Item = &'a Headers>) -> NameBook {
        let (mut names, mut teams) = (HashMap::new(), HashMap::new());
        for field in all.flat_map(|it| [text(it, Header::Red), text(it, Header::Black)]) {
            let words: Vec<&str> = field.split_whitespace().collect();
            let is_name = |word: &str, longest| {
                (2..=longest).contains(&word.chars().count()) && word.chars().all(is_chinese)
            };
            match words[..] {
                [name] if is_name(name, 3) => *names.entry(name.to_owned()).or_insert(0) += 1,
                [team, name] if is_name(name, 4) => {
                    *teams.entry(team.to_owned()).or_insert(0) += 1;
                    *names.entry(name.to_owned()).or_insert(0) += 1;
                }
                _ => {}
            }
        }
        // Where two play in consultation, the first stands in a team's place.
        let is_team = |(word, count): &(String, usize)| {
            *count >= TEAM_HEADERS.max(names.get(word).copied().unwrap_or(0))
        };
        let teams = teams.into_iter().filter(is_team);
        let teams: HashSet<String> = teams.map(|(team, _)| team).collect();
        NameBook { names: names.into_keys().filter(|name| !teams.contains(name)).collect(), teams }
    }

    fn name_ending<'a>(&self, text: &'a str) -> Option<&'a str> {
        NAME_LENGTHS
            .iter()
            .filter_map(|&length| tail(text, length))
            .find(|&it| self.names.contains(it))
    }

    /// The player of a header such as 上海胡荣华.
    fn player(&self, field: &str) -> Option<String> {
        if !field.chars().any(is_chinese) {
            return Some(field.to_owned()).filter(|name| !name.is_empty());
        }
        let field: String = field.split_whitespace().collect();
        let tails = NAME_LENGTHS.iter().filter_map(|&length| tail(&field, length));
        let after_team = |name: &&str| self.teams.contains(&field[..field.len() - name.len()]);
        let name = tails.clone().filter(after_team).find(|&name| self.names.contains(name));
        let name = name.or(self.name_ending(&field)).or(tails.rev().find(after_team));
        let whole = tail(&field, 3).filter(|_| field.chars().count() > 4).unwrap_or(&field);
        Some(name.unwrap_or(whole).to_owned()).filter(|name| !self.teams.contains(name))
    }

    /// The two players of a title such as 安徽蒋志梁（红先负）湖北柳大华.
    fn pairing(&self, title: &str) -> Option<[String; 2]> {
        let title: String = title.chars().filter(|&c| is_chinese(c)).collect();
        title.match_indices(['胜', '负', '和']).find_map(|(at, verb)| {
            let (before, after) = (&title[..at], &title[at + verb.len()..]);
            let before =
                before.strip_suffix("红先").or(before.strip_suffix('先')).unwrap_or(before);
            let red = self.name_ending(before)?;
            let black = after.char_indices().find_map(|(start, _)| {
                let heads = NAME_LENGTHS
                    .iter()
                    .map(|&length| after[start..].chars().take(length).collect());
                heads.into_iter().find(|name: &String| self.names.contains(name))
            })?;
            Some([red.to_owned(), black])
        })
    }

    /// The first word that names an event, without the round or the pairing that may follow.
    fn event(&self, title: &str) -> Option<String> {
        let word = title
            .split_whitespace()
            .find(|it| it.contains(['赛', '杯']) || it.contains("运动会") || it.contains("大会"))?;
        let last = word.rfind('赛').or(word.rfind('会')).or(word.rfind('杯'))?;
        let end = last + '赛'.len_utf8();
        let quote = word[end..].chars().next().filter(|c| "”\"》)）".contains(*c));
        let event = word[..end + quote.map_or(0, char::len_utf8)].replace(';', "年");
        self.pairing(&event).is_none().then_some(event)
    }

    pub fn heading(&self, headers: &Headers) -> GameHeading {
        let titles = [text(headers, Header::Event), text(headers, Header::Title)];
        let [red, black] =
            [Header::Red, Header::Black].map(|side| self.player(&text(headers, side)));
        // A header may be cut short, where the title has the whole name.
        let pairing = titles.iter().find_map(|title| self.pairing(title)).filter(|pair| {
            let mends = |field: &Option<String>, name: &String| {
                field.as_ref().is_none_or(|it| name.starts_with(it) || !self.names.contains(it))
            };
            mends(&red, &pair[0]) && mends(&black, &pair[1])
        });
        let dates = [text(headers, Header::Date), titles.join(" ")].map(|it| source::date(&it));
        GameHeading {
            players: pairing.or(red.zip(black).map(<[String; 2]>::from)),
            event: titles.iter().find_map(|title| self.event(title)),
            // A number after a title's year is seldom a month.
            date: if dates[0] > 0 { dates[0] } else { dates[1] / 10_000 * 10_000 },
        }
    }
}

#[test]
fn a_player_who_sometimes_has_a_partner_is_no_team() {
    let game = |red: &str, black: &str| {
        let mut headers = Headers::default();
        headers.set(Header::Red, red);
        headers.set(Header::Black, black);
        headers
    };
    let mut all = vec![game("河北 李來群", "火車頭 崔巖"); 4];
    all.extend(vec![game("李來群 胡明", "李來群"); 3]);
    let heading = NameBook::new(all.iter()).heading(&game("河北李來群", "火車頭崔  巖"));
    assert_eq!(heading.players, Some(["李来群".into(), "崔岩".into()]));
}
