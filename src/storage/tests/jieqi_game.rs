//! A stored game of jieqi. A fixture is never edited.

use chuhe_game::{CaptureView, Match};
use chuhe_rules::Side;
use chuhe_storage::store::{Document, Unreadable};
use serde_json::Value;

use crate::device::Device;
use crate::setup::line;

fn stored() -> String {
    let store = Device::holding(include_str!("fixtures/jieqi-3.json")).tab();
    store.text(Match::KIND, "hidden").unwrap()
}

#[test]
fn it_opens_with_its_secret_kept_and_is_written_back_the_same() {
    let game = Match::from_text(&stored()).unwrap();
    assert_eq!((line(&game).as_str(), game.capture_view()), ("b2b9R h7h0c", CaptureView::Capturer));
    assert_eq!(game.game_seen_by(Side::Red).plies()[0].mv.to_string(), "b2b9Rn");
    let [stored, written] = [stored(), game.to_text()].map(|it| it.parse::<Value>().unwrap());
    assert_eq!(written, stored);
}

#[test]
fn one_whose_reveals_cannot_be_is_damaged() {
    for moves in ["6v", "!R6v", "6v!", "6v!K", "6v!r", "6v!R~Z", "$7!N~n"] {
        let text = stored().replace("6v!R~nj*!c", moves);
        assert_eq!(Match::from_text(&text), Err(Unreadable::Damaged), "{moves}");
    }
}
