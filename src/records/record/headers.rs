//! What a record says about its game, under PGN's names.

macro_rules! headers {
    ($($(#[$doc:meta])* $header:ident = $name:literal,)*) => {
        /// A header that several formats share.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Header {
            $($(#[$doc])* $header,)*
        }

        const NAMES: &[&str] = &[$($name,)*];
    };
}

headers! {
    /// The record's own name.
    Title = "Title",
    /// The tournament or the book.
    Event = "Event",
    /// Where it was played.
    Site = "Site",
    /// When, in any wording.
    Date = "Date",
    /// The round of the event.
    Round = "Round",
    /// The group within the event.
    Group = "Group",
    /// The table within the round.
    Table = "Table",
    /// Red's name.
    Red = "Red",
    /// Red's team.
    RedTeam = "RedTeam",
    /// Red's rating.
    RedRating = "RedElo",
    /// The time that Red took.
    RedTime = "RedTime",
    /// Black's name.
    Black = "Black",
    /// Black's team.
    BlackTeam = "BlackTeam",
    /// Black's rating.
    BlackRating = "BlackElo",
    /// The time that Black took.
    BlackTime = "BlackTime",
    /// The time allowed.
    TimeControl = "TimeControl",
    /// The opening's code.
    Ecco = "ECCO",
    /// The opening's name.
    Opening = "Opening",
    /// Who refereed.
    Arbiter = "Arbiter",
    /// Who wrote the comments.
    Annotator = "Annotator",
    /// Who made the record.
    Author = "Author",
}

impl Header {
    /// Its PGN tag.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

/// Tags that describe the file or the moves, which each writer works out afresh.
const DERIVED: [&str; 7] = ["FEN", "Format", "Game", "PlyCount", "Result", "SetUp", "Variant"];
/// Bounds the search for a name. Real records have a dozen or two.
const MAX_OTHER_TAGS: usize = 100;

/// Named values of one line each: the [`Header`]s in their order, then a file's other tags.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Headers(Vec<(String, String)>);

fn rank(name: &str) -> usize {
    NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).unwrap_or(NAMES.len())
}

impl Headers {
    /// The header's value, which is never empty.
    pub fn get(&self, header: Header) -> Option<&str> {
        self.tag(header.name())
    }

    /// The value of any tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    /// Sets a header, or removes it if the value is blank.
    pub fn set(&mut self, header: Header, value: &str) {
        self.set_tag(header.name(), value);
    }

    /// Sets any tag that PGN could write, other than those that follow from the record itself.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !is_name || DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name)) {
            return;
        }
        self.0.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        // Text from a web page has no-break spaces where one would type plain ones.
        let is_blank = |c: char| c.is_control() || matches!(c, '\u{a0}' | '\u{2028}' | '\u{2029}');
        let value: String = value.chars().map(|c| if is_blank(c) { ' ' } else { c }).collect();
        let place = rank(name);
        let index = self.0.partition_point(|(other, _)| rank(other) <= place);
        let first_other = self.0.partition_point(|(other, _)| rank(other) < NAMES.len());
        if !value.trim().is_empty() && index < first_other + MAX_OTHER_TAGS {
            let name = NAMES.get(place).copied().unwrap_or(name);
            self.0.insert(index, (name.into(), value.trim().into()));
        }
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}
