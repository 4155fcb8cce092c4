//! DhtmlXQ's names for the headers, for its reader and its writer.

use crate::Header;

pub(crate) const FIELDS: [(&str, Header); 21] = [
    ("title", Header::Title),
    ("event", Header::Event),
    ("place", Header::Site),
    ("date", Header::Date),
    ("round", Header::Round),
    ("group", Header::Group),
    ("table", Header::Table),
    ("red", Header::Red),
    ("redteam", Header::RedTeam),
    ("redrating", Header::RedRating),
    ("redtime", Header::RedTime),
    ("black", Header::Black),
    ("blackteam", Header::BlackTeam),
    ("blackrating", Header::BlackRating),
    ("blacktime", Header::BlackTime),
    ("timerule", Header::TimeControl),
    ("open", Header::Opening),
    ("judge", Header::Arbiter),
    ("remark", Header::Annotator),
    ("author", Header::Author),
    ("rules", Header::Rules),
];
