//! The Ming and Qing manuals among zfdang's records.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use chuhe_records::{Header, Headers, Record};

use super::read_folder;
use crate::collections::source::stem;

const CLASSICS: &str = "古谱篇";
/// Each manual's title and folder. The other folders are second copies, or modern, or of unknown age.
const MANUALS: [(&str, &str); 13] = [
    ("反梅花谱", "00《反梅花谱》巴吉人"),
    ("梅花谱", "01《梅花谱》王再越"),
    ("适情雅趣", "02《适情雅趣》550局全本"),
    ("橘中秘", "03《橘中秘》朱晋桢"),
    ("自出洞来无敌手", "04《自出洞来无敌手》"),
    ("百局象棋谱", "05《百局象棋谱》三乐居士"),
    ("烂柯神机", "07《烂柯神机》"),
    ("心武残编", "10《心武残编》薛丙"),
    ("梅花泉", "梅花泉"),
    ("渊深海阔", "渊深海阔"),
    ("竹香斋象戏谱", "竹香斋象戏谱 张乔栋"),
    ("蕉窗逸品", "蕉窗逸品"),
    ("金鹏十八变", "金鹏十八变"),
];

/// The moves and the result alone: all the words in these files are their modern editors'.
fn bare(mut record: Record) -> Record {
    for node in record.walk().collect::<Vec<_>>() {
        record.set_comment(node, "");
        record.set_mark(node, None);
    }
    (record.headers, record.problems) = (Headers::default(), Vec::new());
    record
}

/// Each manual that is there, with its records. A chapter is a folder, and a title a file's name.
pub fn read(records: &Path) -> Result<Vec<(&'static str, Vec<Record>)>> {
    let mut books = Vec::new();
    for (title, folder) in MANUALS {
        let folder = records.join(CLASSICS).join(folder);
        let mut found = read_folder(&folder, |record, path| {
            let mut record =
                Some(bare(record)).filter(|it| it.move_count() > 0 || !it.has_usual_start())?;
            let content = record.to_compact();
            record.headers.set(Header::Event, title);
            record.headers.set(Header::Title, &stem(path));
            let chapter = path.parent().filter(|&parent| parent != folder).map(stem);
            record.headers.set(Header::Round, &chapter.unwrap_or_default());
            Some((content, record))
        })?;
        let mut seen = HashSet::new();
        found.retain(|(content, _)| seen.insert(content.clone()));
        if !found.is_empty() {
            books.push((title, found.into_iter().map(|(_, record)| record).collect()));
        }
    }
    Ok(books)
}
