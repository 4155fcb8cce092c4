//! Writes the pack of books: a file for each, with its chapters in order and its titles in every language.

mod heading;
mod translation;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use chuhe_records::{Header, Record};
use chuhe_study::books::{Book, BookPage, Chapter};
use heading::PageHeading;
use translation::Translator;

/// What is left of a record when its names are taken off.
fn content(record: &Record) -> String {
    let mut bare = record.clone();
    [Header::Title, Header::Event, Header::Round].iter().for_each(|&it| bare.headers.set(it, ""));
    bare.problems.clear();
    bare.to_compact()
}

/// The records by chapter, without copies. Chapters that the table of titles knows are in its order.
fn chapters(
    records: Vec<Record>,
    translator: &Translator,
) -> Vec<(String, Vec<(PageHeading, Record)>)> {
    let (mut chapters, mut seen) = (Vec::<(String, Vec<_>)>::new(), HashSet::new());
    for mut record in records {
        let heading = PageHeading::of(&record);
        if !seen.insert((heading.name.clone(), content(&record))) {
            continue;
        }
        record.outcome = record.outcome.or(heading.result);
        let chapter = heading::chapter(record.headers.get(Header::Round).unwrap_or_default());
        let place = chapters.iter().position(|(name, _)| *name == chapter).unwrap_or_else(|| {
            chapters.push((chapter, Vec::new()));
            chapters.len() - 1
        });
        chapters[place].1.push((heading, record));
    }
    chapters.sort_by_key(|(name, _)| translator.rank(name));
    for (_, pages) in &mut chapters {
        pages.sort_by_key(|(heading, _)| heading.number.unwrap_or(u32::MAX));
    }
    chapters
}

/// Letters and digits for an address, from the title's pinyin.
fn slug(title: &str, translator: &Translator) -> String {
    let plain = translator.plain_letters(title);
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    Some(words.collect::<Vec<_>>().join("-")).filter(|it| !it.is_empty()).unwrap_or("book".into())
}

fn book(name: &str, records: Vec<Record>, translator: &Translator) -> Book {
    let (mut listed, mut pages) = (Vec::new(), Vec::new());
    for (chapter, records) in chapters(records, translator) {
        let first = pages.len();
        for (heading, record) in records {
            let mut title = translator.translate(&heading.name);
            for text in &mut title.0 {
                *text = match heading.number {
                    _ if text.is_empty() => {
                        heading.number.map_or(pages.len() + 1, |it| it as usize).to_string()
                    }
                    Some(number) => format!("{number}. {text}"),
                    None => continue,
                };
            }
            pages.push(BookPage { title, record: content(&record) });
        }
        listed.push(Chapter { title: translator.translate(&chapter), pages: first..pages.len() });
    }
    Book { id: slug(name, translator), title: translator.translate(name), chapters: listed, pages }
}

/// Writes each book, given as its name and its records, into the pack's folder.
pub fn write(mut books: Vec<(String, Vec<Record>)>, pack: &Path) -> Result<()> {
    let (translator, mut ids) = (Translator::new(), HashSet::new());
    fs::create_dir_all(pack).with_context(|| pack.display().to_string())?;
    books.sort_by_key(|(name, _)| translator.rank(name));
    for (place, (name, records)) in books.into_iter().enumerate() {
        let mut book = book(&name, records, &translator);
        while !ids.insert(book.id.clone()) {
            book.id += "-2";
        }
        // The shelf is in the order of the files' names.
        let path = pack.join(format!("{place:04}.json"));
        fs::write(&path, serde_json::to_vec(&book)?).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

#[test]
fn a_book_has_its_chapters_and_pages_in_order_and_no_copies() {
    let text = r#"[Round "下卷"] [Title "第2局 马"] 1. h0g2 *
        [Round "上卷"] [Title "第10局 七星聚会"] 1. h2e2 (1. b2e2) *
        [Round "上卷"] [Title "第9局 炮"] 1. h2d2 *
        [Round "上卷"] [Title "复件 七星聚会"] 1. h2e2 (1. b2e2) *
        [Round "Extra"] [Red "Lan"] [Black "Mai"] 1. c3c4 {Ours} *"#;
    let records = chuhe_records::read::all(text.as_bytes()).unwrap();
    let book = book("梅花泉", records, &Translator::new());
    assert_eq!(Book::read(&serde_json::to_vec(&book).unwrap()).as_ref(), Some(&book));
    let english = chuhe_game::settings::Language::English;
    let chapters: Vec<_> =
        book.chapters.iter().map(|it| (it.title.get(english), it.pages.clone())).collect();
    assert_eq!(chapters, [("First volume", 0..2), ("Last volume", 2..3), ("Extra", 3..4)]);
    let titles: Vec<_> = book.pages.iter().map(|page| page.title.get(english)).collect();
    assert_eq!(titles, ["9. Cannon", "10. The Seven Stars Gather", "2. Horse", "Lan – Mai"]);
    assert_eq!(
        (book.id.as_str(), book.record(1, english).unwrap().move_count()),
        ("mei-hua-quan", 2)
    );
}
