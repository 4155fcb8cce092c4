//! Finding games in a list by player, event, date, result and opening.

use chuhe_game::outcome::CAUSE_TAG;
use chuhe_records::Headers;
use chuhe_rules::GameResult;
use chuhe_study::openings::OpeningGroup;

use super::Entry;

/// Vietnamese is often typed without its accents. Each group begins with the plain vowel or d.
const ACCENTS: &str = "aàáảãạăằắẳẵặâầấẩẫậÀÁẢÃẠĂẰẮẲẴẶÂẦẤẨẪẬ eèéẻẽẹêềếểễệÈÉẺẼẸÊỀẾỂỄỆ iìíỉĩịÌÍỈĨỊ \
    oòóỏõọôồốổỗộơờớởỡợÒÓỎÕỌÔỒỐỔỖỘƠỜỚỞỠỢ uùúủũụưừứửữựÙÚỦŨỤƯỪỨỬỮỰ yỳýỷỹỵỲÝỶỸỴ dđĐ";

/// Two lines: traditional characters in order, and their simplified forms. Each takes three bytes.
const SIMPLIFIED: &str = include_str!("simplified.txt");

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
}

fn simplified(c: char) -> Option<char> {
    let (traditional, simple) = SIMPLIFIED.split_at(SIMPLIFIED.len() / 2);
    let wanted: [u8; 3] = c.encode_utf8(&mut [0; 4]).as_bytes().try_into().ok()?;
    let place = traditional.as_bytes().as_chunks().0.binary_search(&wanted).ok()?;
    simple[3 * place..].chars().next()
}

/// Drops case, width, accents and the choice of Chinese script, and spells `2001年05月` and `2001.5`
/// alike. A number is fenced in, so that `2001-1` does not find `2001-12`.
fn fold(text: &str, out: &mut String) {
    let mut in_number = false;
    for c in text.chars().chain([' ']) {
        let c = match c {
            '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
            '\u{300}'..='\u{36f}' => continue,
            'À'..='ỹ' => {
                let group = ACCENTS.split(' ').find(|group| group.contains(c));
                group.and_then(|group| group.chars().next()).unwrap_or(c)
            }
            '\u{3000}' => ' ',
            _ => simplified(c).unwrap_or(c),
        };
        let was_in_number = std::mem::replace(&mut in_number, c.is_ascii_digit());
        if in_number != was_in_number && !out.ends_with('#') {
            out.push('#');
        }
        let is_leading_zero = c == '0' && out.ends_with('#');
        let is_date_sign = was_in_number && ".-/年月日".contains(c);
        if !is_leading_zero && !is_date_sign {
            out.push(c.to_ascii_lowercase());
        }
    }
}

impl Haystack {
    pub(crate) fn of(headers: &Headers) -> Haystack {
        let mut haystack = Haystack(String::new());
        for (_, value) in headers.iter().filter(|&(name, _)| name != CAUSE_TAG) {
            haystack.add(value);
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
                && opening.is_none_or(|opening| opening.games.binary_search(place).is_ok())
                && words.split(' ').all(|word| entry.haystack.0.contains(word))
        };
        (0..entries.len()).filter(matches).collect()
    }
}
