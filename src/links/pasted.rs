//! Finds a link to this app in pasted text, such as a whole chat message.

use chuhe_rules::{Move, is_pool_field};

use crate::Route;
use crate::game_link::{has_all_moves, lacks_side};
use crate::query::Query;

/// Whether a word after a blank is still part of the link, which was typed with its blanks or has
/// been wrapped.
fn continues(link: &str, word: &str) -> bool {
    let head = word.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or(word);
    let is_fen_field = matches!(head, "w" | "r" | "b" | "-") || head.parse::<u16>().is_ok();
    // A move after a FEN of xiangqi is for the reader of records.
    let is_pool = is_pool_field(head)
        && (head.parse::<Move>().is_err() && head.len() > 2 || link.contains("=jieqi"));
    match last_parameter(link) {
        "moves" => head.parse::<Move>().is_ok() && !has_all_moves(&query_of(link)),
        "fen" => is_fen_field || is_pool,
        "" => false,
        _ => word.contains('&') && word.contains('='),
    }
}

fn query_of(link: &str) -> Query {
    Query(link.split_once('?').map_or("", |it| it.1).into())
}

fn last_parameter(link: &str) -> &str {
    link.rsplit(['?', '&']).next().and_then(|last| last.split_once('=')).map_or("", |it| it.0)
}

/// A link without the words, quotes and brackets that run into its end.
fn trimmed(link: &str) -> &str {
    let link = link.split(['"', '<', '>', '[', ']']).next().unwrap_or(link);
    let last = link.rfind(['?', '&']).unwrap_or(0);
    let is_name =
        !matches!(last_parameter(link), "moves" | "fen" | "result" | "rules" | "variant" | "");
    let is_chat = |c: char| {
        if is_name { "，。！？）”」".contains(c) } else { !c.is_ascii() && c != '，' }
    };
    let end = link[last..].find(is_chat).map_or(link.len(), |end| last + end);
    link[..end].trim_end_matches(['，', ';', ':', '\'', '?', '~'])
}

/// The address in a pasted link to this app, wherever that copy of it is hosted. Among other words,
/// only a link that carries a game or a set counts, and only if it is the one link of a message.
pub fn pasted_address(text: &str) -> Option<String> {
    /// Room for the longest link, and for a few words beside it.
    const LONGEST: usize = 100_000;
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST)?;
    let mut starts = text.match_indices('#').map(|(at, _)| at);
    let is_route = |&at: &usize| text[at..].starts_with("#/") || text[at..].starts_with("#%2F");
    let (start, second) = (starts.find(is_route)?, starts.find(is_route));
    let mut words = text[start..].split_whitespace();
    let mut link = words.next()?.to_owned();
    let mut is_alone = !text[..start].contains(char::is_whitespace);
    for word in words {
        if !continues(&link, word) {
            is_alone = false;
            break;
        }
        link.extend([" ", word]);
    }
    let link = trimmed(&link);
    let is_wanted = match Route::parse(link) {
        Route::Unknown => false,
        Route::Remote(..) | Route::Set(_) => true,
        Route::Analysis(query) | Route::Review(query) | Route::Editor(query) if !is_alone => {
            // The words may say whose move it is, and the reader of records understands them.
            !lacks_side(&query)
                && ["n", "fen", "moves"].iter().any(|name| query.get(name).is_some())
        }
        _ => is_alone,
    };
    // A record may name a link in a tag or in a comment.
    let is_in_record = text.contains("\"]") || text.contains("[DhtmlXQ") || text.contains('{');
    (is_wanted && second.is_none() && !is_in_record).then(|| link.to_owned())
}
