//! The explorer's file and the names of openings, as they ship.

use chuhe_game::settings::Language;
use chuhe_records::Summary;
use chuhe_study::openings::{Continuation, Explorer, Opening, OpeningNames};
use proptest::prelude::*;
use strum::VariantArray;

use crate::corpus;
use crate::setup::{EXPLORER, game, masters, mv, record, seeded};

const NAMES: &str = include_str!("../../../public/openings/names.tsv");

fn opening_of<'a>(names: &'a OpeningNames, moves: &str) -> Option<&'a Opening> {
    names.of_moves(&Opening::deciding_moves(&game(moves)))
}

#[test]
fn mirror_images_and_other_orders_of_moves_share_their_figures() {
    let explorer = masters();
    let after = |moves| explorer.continuations(game(moves).position());
    let right = after("h2e2 h9g7 h0g2 i9h9 i0h0 b9c7");
    assert!(right.len() > 3 && right.is_sorted_by(|a, b| a.games() >= b.games()));
    assert_eq!(after("h2e2 b9c7 h0g2 h9g7 i0h0 i9h9"), right);
    let mirrored = right.iter().map(|each| Continuation { mv: each.mv.mirrored(), ..*each });
    assert_eq!(after("b2e2 b9c7 b0c2 a9b9 a0b0 h9g7"), Vec::from_iter(mirrored));
    assert_eq!(after("e0e1 e9e8"), []);
}

#[test]
fn the_figures_are_those_of_the_master_games() {
    let Some(games) = corpus::read("collections/masters.pgn") else { return };
    let tally = |openings: [&str; 2]| {
        ["1-0", "1/2-1/2", "0-1"].map(|result| {
            let begins = |moves: &str| openings.iter().any(|start| moves.starts_with(start));
            let games = games.split("[Result \"").filter(|game| game.starts_with(result));
            games.filter(|game| game.split("\n\n").nth(1).is_some_and(begins)).count() as u32
        })
    };
    let explorer = masters();
    let favourite = |moves| explorer.continuations(game(moves).position())[0];
    assert_eq!(favourite(""), Continuation { mv: mv("h2e2"), tally: tally(["h2e2", "b2e2"]) });
    assert_eq!(
        favourite("c3c4"),
        Continuation { mv: mv("b7c7"), tally: tally(["c3c4 b7c7", "g3g4 h7g7"]) }
    );
}

#[test]
fn a_file_cut_short_is_refused() {
    assert_eq!(Explorer::read(&EXPLORER[..EXPLORER.len() / 2]), None);
    assert_eq!(Explorer::read("<!doctype html>"), None);
}

#[test]
fn an_opening_is_named_on_either_wing_and_in_any_order() {
    let names = OpeningNames::read(NAMES, Language::Simplified).unwrap();
    let name = |moves| opening_of(&names, moves).map(|opening| opening.name.as_str());
    assert_eq!(name(""), None);
    assert_eq!(name("h2e2 h9g7 h0g2 b9c7"), Some("中炮对屏风马"));
    assert_eq!(name("b2e2 h9g7 b0c2 b9c7"), Some("中炮对屏风马"));
    assert_eq!(name("h2e2 b9c7 h0g2 h7f7 i0h0 h9g7"), Some("中炮对反宫马"));
    assert!(
        Language::VARIANTS.iter().all(|&language| OpeningNames::read(NAMES, language).is_some())
    );
}

#[test]
fn a_lists_games_are_grouped_under_their_opening_and_all_that_it_grew_from() {
    let mut games = Vec::new();
    let without_horse = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w";
    for text in [
        "1. b2e2 b9c7",
        "1. h2e2 {Usual} (1. c3c4) h9g7! 2. h0g2 (2. c3c4 h7e7) b9c7 3. b2d2",
        "1. c3c4 c9e7",
        "1. h2e2 h7e7 2. h0g2 h9g7 3. i0h0 i9i8",
        &format!("[FEN \"{without_horse}\"] 1. h2e2 h7e7"),
    ] {
        games.push(Summary::from_compact(&record(text).to_compact()).unwrap().first_moves);
    }
    let names = OpeningNames::read(NAMES, Language::Simplified).unwrap();
    assert_eq!(
        Vec::from_iter(games.iter().map(|moves| Some(names.of_moves(moves)?.name.as_str()))),
        [
            Some("中炮对进左马"),
            Some("五六炮对屏风马"),
            Some("仙人指路对飞象"),
            Some("顺炮直车对横车"),
            None
        ]
    );
    let groups = names.groups(games.iter().map(Vec::as_slice));
    assert_eq!(
        Vec::from_iter(groups.iter().map(|group| (group.name.as_str(), &group.games[..]))),
        [
            ("中炮局", &[0, 1, 3][..]),
            ("中炮对进左马", &[0, 1]),
            ("中炮对屏风马", &[1]),
            ("五六炮对屏风马", &[1]),
            ("顺炮", &[3]),
            ("顺炮直车对横车", &[3]),
            ("仙人指路局", &[2]),
            ("仙人指路对飞象", &[2]),
        ]
    );
}

#[test]
fn the_names_agree_with_the_encyclopaedia() {
    let Some(table) = corpus::read("ecco.tsv") else { return };
    let names = OpeningNames::read(NAMES, Language::Simplified).unwrap();
    let mut wrong = Vec::new();
    for row in table.lines().skip(1) {
        let [code, name, _, moves, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let ours = names.0.iter().find(|opening| opening.code == code);
        // Two of ours leave out the encyclopaedia's "against the rest" and "without the third soldier".
        let name = name.replace('７', "7").replace('３', "3");
        if ours.is_some_and(|ours| ours.name != name) && !["D00", "D30"].contains(&code) {
            wrong.push(format!("{code} is {name}"));
        }
        let found = opening_of(&names, moves).map_or("", |opening| &opening.code);
        // A variation that we do not name must at least fall in the right volume.
        let agrees = if ours.is_some() { found == code } else { found.get(..1) == code.get(..1) };
        if !moves.is_empty() && !agrees {
            wrong.push(format!("{code} is taken for {found}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_figures_read_back_and_their_shares_make_a_whole(tally in [1..1_000_000_u32, 0..300, 0..300]) {
        let (continuation, mut file) = (Continuation { mv: mv("i3i4"), tally }, String::new());
        continuation.write(&mut file, false, false);
        prop_assert_eq!(Explorer::read(&file).unwrap().continuations(game("").position()), [continuation]);
        prop_assert_eq!(continuation.shares().iter().sum::<u32>(), 100);
    }
}
