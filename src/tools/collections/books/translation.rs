//! Puts Chinese titles into the other scripts and languages.
//!
//! A title that a table has is translated, and one that is made of the game's terms is put together
//! from those. Any other is spelt in pinyin for English, and read in Sino-Vietnamese, as Vietnamese
//! players name compositions.

use std::collections::HashMap;

use chuhe_study::books::LocalTitle;

/// Books and chapters in their order, and well-known compositions.
const TITLES: &str = include_str!("titles.tsv");
const PUZZLE_TITLES: &str = include_str!("../../../../public/puzzles/titles.tsv");
/// A `~` marks the side on which a term takes no comma.
const TERMS: &str = include_str!("terms.tsv");
/// Each character, and the words in which one reads otherwise.
const READINGS: &str = include_str!("readings.tsv");
const LONGEST_TERM: usize = 8;
const TONES: [&str; 5] = ["aāáǎà", "eēéěè", "iīíǐì", "oōóǒò", "uūúǔùüǖǘǚǜ"];

/// The other cells of each row, by its first.
type TitleTable = HashMap<&'static str, Vec<&'static str>>;

fn table(text: &'static str) -> TitleTable {
    let rows = text.lines().skip(1).filter_map(|row| row.split_once('\t'));
    rows.map(|(key, rest)| (key, rest.split('\t').collect())).collect()
}

fn is_han(c: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&c)
}

/// That column of the longest keys that make up the text, if the table has all of it.
fn spell(table: &TitleTable, text: &str, column: usize) -> Option<Vec<&'static str>> {
    if text.is_empty() {
        return Some(Vec::new());
    }
    let ends: Vec<_> =
        text.char_indices().map(|(at, c)| at + c.len_utf8()).take(LONGEST_TERM).collect();
    let (end, cells) =
        ends.into_iter().rev().find_map(|end| Some((end, table.get(&text[..end])?)))?;
    Some([vec![cells[column]], spell(table, &text[end..], column)?].concat())
}

fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map_or(String::new(), |first| first.to_uppercase().chain(chars).collect())
}

/// The text with each run of Chinese characters converted, unless one cannot be.
fn convert(text: &str, run: impl Fn(&str) -> Option<String>) -> Option<String> {
    let chars: Vec<char> = text.chars().collect();
    let parts = chars.chunk_by(|&a, &b| is_han(a) == is_han(b)).map(String::from_iter);
    parts.map(|part| if part.starts_with(is_han) { run(&part) } else { Some(part) }).collect()
}

/// Spaces and punctuation as the Latin script has them.
fn latin(text: &str) -> String {
    let mut text = text.replace(['（', '('], " (").replace('）', ")").replace('、', ", ");
    for (from, to) in [(" -", ":"), ("( ", "("), (" )", ")"), (" ,", ","), ("“ ", "“"), (" ”", "”")]
    {
        text = text.split_whitespace().collect::<Vec<_>>().join(" ").replace(from, to);
    }
    capitalised(&text)
}

pub struct Translator {
    titles: TitleTable,
    terms: TitleTable,
    readings: TitleTable,
}

impl Translator {
    pub fn new() -> Translator {
        let mut titles = table(PUZZLE_TITLES);
        titles.values_mut().for_each(|cells| *cells = vec![cells[0], cells[3]]);
        titles.extend(table(TITLES));
        Translator { titles, terms: table(TERMS), readings: table(READINGS) }
    }

    /// Where a book or a chapter stands among those that the table knows. Any other comes last.
    pub fn rank(&self, name: &str) -> usize {
        TITLES.lines().position(|row| row.split('\t').next() == Some(name)).unwrap_or(usize::MAX)
    }

    /// The text in lower case, with pinyin for its characters and without tones.
    pub fn plain_letters(&self, text: &str) -> String {
        let pinyin =
            convert(text, |run| Some(format!(" {} ", spell(&self.readings, run, 1)?.join(" "))));
        let plain = |c| {
            TONES.iter().find(|it| it.contains(c)).and_then(|it| it.chars().next()).unwrap_or(c)
        };
        pinyin.as_deref().unwrap_or(text).to_lowercase().chars().map(plain).collect()
    }

    /// In English, which is column 0, or in Vietnamese.
    fn translate_into(&self, title: &str, column: usize) -> Option<String> {
        if let Some(cells) = self.titles.get(title) {
            return Some(cells[column].into());
        }
        let by_terms = |run: &str| {
            let terms: Vec<_> =
                spell(&self.terms, run, column)?.into_iter().filter(|it| !it.is_empty()).collect();
            let joined =
                terms.join(", ").replace("~, ~", " ").replace("~, ", " ").replace(", ~", " ");
            Some(joined.replace('~', ""))
        };
        let words = |run: &str| {
            let known = self.titles.get(run).map(|cells| cells[column].into());
            let read = || Some(spell(&self.readings, run, column + 1)?.join(" "));
            Some(format!(" {} ", known.or_else(|| by_terms(run)).or_else(read)?))
        };
        convert(title, words).filter(|text| text != title).map(|text| latin(&text))
    }

    /// The title in every language. One with a character that the table lacks stays as it is.
    pub fn translate(&self, title: &str) -> LocalTitle {
        let traditional = convert(title, |run| Some(spell(&self.readings, run, 0)?.concat()));
        let all = [self.translate_into(title, 0), None, traditional, self.translate_into(title, 1)];
        LocalTitle(all.map(|it| it.unwrap_or_else(|| title.into())))
    }
}

#[test]
fn a_title_is_translated_put_together_or_read_out() {
    let translator = Translator::new();
    for [english, simplified, traditional, vietnamese] in [
        ["The Seven Stars Gather", "七星聚会", "七星聚會", "Thất tinh tụ hội"],
        ["Yuè lǐ chuān suō (2)", "月里穿梭(2)", "月裡穿梭(2)", "Nguyệt lý xuyên thoa (2)"],
        [
            "Chariot, soldier win against two advisors",
            "车兵胜双士",
            "車兵勝雙士",
            "Xe, tốt thắng hai sĩ",
        ],
        ["our club's (best) - 2024"; 4],
        ["龘龘"; 4],
    ] {
        assert_eq!(
            translator.translate(simplified).0,
            [english, simplified, traditional, vietnamese]
        );
    }
}
