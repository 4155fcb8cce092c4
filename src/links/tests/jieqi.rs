//! Games of jieqi in links.

use chuhe_links::game_link::{self, LinkError};
use chuhe_links::{Query, pasted_address};
use chuhe_records::Record;
use chuhe_rules::{Game, Illegal, Variant};

fn open(query: &str) -> Result<Record, LinkError> {
    game_link::read_record(&Query(query.into()))
}

fn game(fen: &str, moves: &str) -> Game {
    game_link::read(fen, moves).unwrap()
}

fn dealt(moves: &str) -> Game {
    game(&Variant::Jieqi.start().to_string(), moves)
}

fn shared(game: &Game) -> String {
    let address = game_link::record_address(&Record::from(game), game, &[]).unwrap();
    address.split_once('?').unwrap().1.into()
}

#[test]
fn a_link_names_the_variant_and_has_a_fen_only_for_a_position_of_its_own() {
    let played = dealt("e3e4R b7b0cN e4e6p");
    assert_eq!(game_link::query(&played).0, "variant=jieqi&moves=e3e4R,b7b0cN,e4e6p");
    assert_eq!(shared(&played), "n=3&up=4&variant=jieqi&moves=e3e4R,b7b0cN,e4e6p");
    let set_up = game("3k5/9/9/9/9/9/X8/9/9/4K4 w R1P1", "a3a4P");
    for game in [played, dealt(""), set_up.truncated(0), set_up] {
        assert_eq!(open(&shared(&game)), Ok(Record::from(&game)));
        assert_eq!(open(&game_link::query(&game).0), Ok(Record::from(&game)));
    }
}

#[test]
fn the_variant_makes_a_face_up_position_jieqi_and_a_fen_needs_no_variant() {
    let roaming = "fen=3k5/9/9/9/4A4/9/9/9/9/4K4+w";
    assert!(matches!(open(roaming), Err(LinkError::Position(_))));
    assert_eq!(open(&format!("variant=jieqi&{roaming}&moves=e5f6")).unwrap().move_count(), 1);
    assert_eq!(open("fen=3k5/9/9/9/9/9/X8/9/9/4K4_w_R1").unwrap().variant(), Variant::Jieqi);
    let edited = game_link::read_setup(&Query("variant=jieqi".into()));
    assert_eq!(edited, Ok(Variant::Jieqi.start().setup()));
}

#[test]
fn a_cut_anywhere_is_noticed_even_in_the_last_letters() {
    let set_up = game("3k5/9/9/9/9/9/X8/9/9/4K4 w R1P1", "");
    for game in [dealt("e3e4R b7b0cN e4e6p"), dealt("e3e4R b7b0cN"), set_up] {
        let query = shared(&game);
        // A link that has lost only the last `=` has lost nothing.
        for length in "n=".len()..query.trim_end_matches('=').len() {
            assert_eq!(open(&query[..length]), Err(LinkError::Cut), "{}", &query[..length]);
        }
    }
}

#[test]
fn a_bad_link_says_why() {
    let why = |query| match open(query) {
        Err(LinkError::Illegal(_, _, why)) => why,
        other => panic!("{other:?}"),
    };
    assert_eq!(why("variant=jieqi&moves=h2e2"), Illegal::Unrevealed);
    assert_eq!(why("moves=h2e2N"), Illegal::NotFaceDown);
    assert!(matches!(open("variant=banqi"), Err(LinkError::Rules(it)) if it.name == "variant"));
}

#[test]
fn a_pasted_link_keeps_its_pool_and_its_reveals() {
    for link in [
        "#/analysis?variant=jieqi&moves=e3e4R b7b0cN",
        "#/analysis?fen=3k5/9/9/9/9/9/X8/9/9/4K4 w R1P1 0 1",
        "#/analysis?variant=jieqi&fen=3k5/9/9/9/9/9/X8/9/9/4K4 w R1",
    ] {
        assert_eq!(
            pasted_address(&format!("看 https://a.example/{link} 好棋")).as_deref(),
            Some(link)
        );
    }
}
