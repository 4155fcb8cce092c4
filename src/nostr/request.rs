//! What a relay is asked for: the lasting subscription, and requests that end with their answer.

use base16ct::lower as hex;

use crate::event::{EventAddress, json};
use crate::feed::Feed;
use crate::keys::PublicKey;

/// A relay that has not answered in this time is taken for dead. Sockets die silently on phones.
pub const PATIENCE: u64 = 8_000;
/// A check asks for no more than this from each feed's unnamed authors.
const CHECKED_EVENTS: usize = 16;
/// The most that common relays give for one filter.
const PAGE_EVENTS: usize = 500;
/// An answer this long may have been cut short by the relay's own limit.
const CROWD: usize = 50;
const MAX_PAGES: u32 = 40;

/// A feed, by its kind and its tag.
pub type FeedName = (u32, String);

/// A stretch of a crowded feed's stored events, which are read from the newest back.
#[derive(Clone)]
pub struct Page {
    feed: FeedName,
    since: u64,
    until: Option<u64>,
    number: u32,
}

impl Page {
    pub fn first(feed: &Feed, now: u64) -> Option<Page> {
        let since = (now / 1000).saturating_sub(feed.read_back?);
        Some(Page { feed: feed.name(), since, until: None, number: 1 })
    }
}

/// A request whose stored events have not all come.
pub struct Request {
    pub name: String,
    pub number: u32,
    pub asked_at: u64,
    pub deadline: u64,
    /// The feeds of which it asks for all that the named authors wrote.
    pub feeds: Vec<FeedName>,
    authors: Vec<(u32, PublicKey)>,
    page: Option<Page>,
    events: usize,
    oldest: u64,
}

impl Request {
    fn new(prefix: &str, number: u32, feeds: &[&Feed], now: u64) -> Request {
        let authors = feeds.iter().flat_map(|feed| feed.named().map(|key| (feed.kind, key)));
        Request {
            name: format!("{prefix}{number}"),
            number,
            asked_at: now,
            deadline: now + PATIENCE,
            feeds: feeds.iter().map(|feed| feed.name()).collect(),
            authors: authors.collect(),
            page: None,
            events: 0,
            oldest: u64::MAX,
        }
    }

    /// Asks for those feeds' events, now and as they come. Gives the frame too.
    pub fn subscription(number: u32, feeds: &[&Feed], now: u64) -> (Request, String) {
        Request::new("", number, feeds, now).with_filters(&filters(feeds, usize::MAX))
    }

    /// Asks again for what the relay holds of those feeds.
    pub fn check(number: u32, feeds: &[&Feed], now: u64) -> (Request, String) {
        Request::new("check", number, feeds, now).with_filters(&filters(feeds, CHECKED_EVENTS))
    }

    pub fn page(number: u32, page: Page, now: u64) -> (Request, String) {
        let Page { feed: (kind, tag), since, until, .. } = &page;
        let until = until.map(|until| format!(r#","until":{until}"#)).unwrap_or_default();
        let filter = selector(*kind, &[tag]);
        let filter = format!(r#"{{{filter},"since":{since}{until},"limit":{PAGE_EVENTS}}}"#);
        Request { page: Some(page), ..Request::new("check", number, &[], now) }
            .with_filters(&filter)
    }

    fn with_filters(self, filters: &str) -> (Request, String) {
        let frame = format!(r#"["REQ","{}",{filters}]"#, self.name);
        (self, frame)
    }

    /// An event has come in answer. A long answer on a slow line is no silence, but must end.
    pub fn note_event(&mut self, date: u64, now: u64) {
        (self.events, self.oldest) = (self.events + 1, self.oldest.min(date));
        if self.events <= 2 * PAGE_EVENTS {
            self.deadline = now + PATIENCE;
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.events >= CROWD
    }

    /// Whether a whole answer must have had any event at that address.
    pub fn names(&self, EventAddress { kind, tag, author }: &EventAddress) -> bool {
        self.authors.contains(&(*kind, *author))
            && self.feeds.iter().any(|feed| (feed.0, &feed.1) == (*kind, tag))
    }

    /// What is left to read after this page. Dates are whole seconds, so the last second is asked
    /// for again, unless it filled the page by itself.
    pub fn next_page(&self) -> Option<Page> {
        let page = self.page.clone().filter(|page| self.is_crowded() && page.number < MAX_PAGES)?;
        let until = page.until.map_or(self.oldest, |last| self.oldest.min(last.saturating_sub(1)));
        (until >= page.since).then(|| Page { until: Some(until), number: page.number + 1, ..page })
    }
}

fn selector(kind: u32, tags: &[&String]) -> String {
    format!(r##""kinds":[{kind}],"#d":{}"##, json(&tags))
}

/// Relays allow few filters, so all the feeds of a kind share two: one for their named authors, and
/// one for everybody, with at most that many events for each feed.
fn filters(feeds: &[&Feed], most: usize) -> String {
    let mut kinds: Vec<u32> = feeds.iter().map(|feed| feed.kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let mut filters = Vec::new();
    for kind in kinds {
        let feeds = || feeds.iter().filter(|feed| feed.kind == kind);
        let filter = selector(kind, &feeds().map(|feed| &feed.tag).collect::<Vec<_>>());
        let authors = feeds().flat_map(|feed| feed.named());
        let authors: Vec<_> = authors.map(|key| hex::encode_string(&key)).collect();
        let limit: usize = feeds().map(|feed| feed.limit.min(most)).sum();
        if !authors.is_empty() {
            filters.push(format!(r#"{{{filter},"authors":{}}}"#, json(&authors)));
        }
        filters.push(format!(r#"{{{filter},"limit":{limit}}}"#));
    }
    filters.join(",")
}
