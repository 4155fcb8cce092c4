//! The names of mates.

use chuhe_links::game_link;
use chuhe_rules::{Game, Square};
use chuhe_study::mates::Mate;
use chuhe_study::mates::NamedMate::{self, *};
use strum::VariantArray;

/// Red gives each. Where no moves follow, the position is the mate.
const MATES: &[(NamedMate, &str, &str)] = &[
    (Stalemate, "3k5/R8/9/9/9/9/9/9/9/4K4", ""),
    (HorseCannon, "9/C1N1k4/9/9/9/9/9/9/9/3K5", ""),
    (HorseCannon, "4k4/9/4N4/9/9/4C4/9/9/9/3K5", ""),
    (ChariotAndCannons, "CC2k4/2R6/9/9/9/9/9/9/9/5K3", ""),
    (DoubleCannon, "3aka3/9/9/4C4/4C4/9/9/9/9/3K5", ""),
    (DoubleCannon, "CC2k4/8R/9/9/9/9/9/9/9/5K3", ""),
    (Smothered, "2Cak4/4a4/9/9/9/9/9/9/9/3K5", ""),
    (HeavenEarth, "C1bakR3/4a4/4b4/9/4C4/9/9/9/9/5K3", ""),
    (IronBolt, "2bakR3/4a4/4b4/9/4C4/9/9/9/9/5K3", ""),
    (DoubleHorse, "3k5/9/2N2N3/9/9/9/9/9/9/5K3", ""),
    (SpringHorse, "3k5/2R6/2N6/9/9/9/9/9/9/5K3", "c8e8"),
    (OctagonHorse, "5k3/9/3N5/9/5R3/9/9/9/9/3K5", ""),
    (TroughHorse, "3k1a3/2N6/3R5/9/9/9/9/9/9/4K4", ""),
    (CornerHorse, "3aka3/4n4/3N5/9/9/9/9/9/9/4K4", ""),
    (AnglerHorse, "4k2R1/9/2N6/9/9/9/9/9/9/3K5", ""),
    (FlankTiger, "9/9/R2k5/2N6/9/9/9/9/9/5K3", ""),
    (TwoGhosts, "3Pk4/5P3/9/9/9/9/9/9/9/3K5", ""),
    (SoldierOnThrone, "3k5/1N2P4/9/9/9/9/9/9/9/5K3", ""),
    (ThroatCut, "3ak4/R3a4/9/9/9/8R/9/9/9/4K4", "a8e8,e9f9,i4f4"),
    (DoubleChariot, "R3k4/1R7/9/9/9/9/9/9/9/3K5", ""),
    (Stifled, "C1bk5/1P1c5/4b4/9/9/9/9/9/9/5K3", ""),
    (FacingGenerals, "3k5/9/9/9/9/3R5/9/9/9/4K4", ""),
    (DoubleCheck, "3ckc3/9/9/9/4R4/4C4/9/9/9/4K4", ""),
];

fn game(rows: &str, moves: &str, is_mirrored: bool, is_blacks: bool) -> Game {
    let (mut rows, mut moves) = (rows.to_owned(), moves.to_owned());
    if is_mirrored {
        let mirror = |row: &str| row.chars().rev().collect::<String>();
        rows = rows.split('/').map(mirror).collect::<Vec<_>>().join("/");
        moves = reflect(&moves, b'a', b'i');
    }
    if is_blacks {
        let recolour = |c: char| if c.is_ascii_alphabetic() { char::from(c as u8 ^ 32) } else { c };
        rows = rows.rsplit('/').collect::<Vec<_>>().join("/").chars().map(recolour).collect();
        moves = reflect(&moves, b'0', b'9');
    }
    let turn = if moves.is_empty() == is_blacks { "w" } else { "b" };
    game_link::read(&format!("{rows} {turn}"), &moves).unwrap()
}

fn reflect(moves: &str, first: u8, last: u8) -> String {
    let reflect = |c| if (first..=last).contains(&c) { first + (last - c) } else { c };
    moves.bytes().map(reflect).map(char::from).collect()
}

fn name(rows: &str, moves: &str) -> Option<NamedMate> {
    Mate::ending(&game(rows, moves, false, false)).unwrap().name()
}

#[test]
fn every_named_mate_is_told_on_both_wings_and_for_both_sides() {
    for &(name, rows, moves) in MATES {
        for (is_mirrored, is_blacks) in [(false, false), (true, false), (false, true), (true, true)]
        {
            let game = game(rows, moves, is_mirrored, is_blacks);
            let told = Mate::ending(&game).map(|mate| mate.name());
            assert_eq!(told, Some(Some(name)), "{}", game.position());
        }
    }
    assert!(NamedMate::VARIANTS.iter().all(|name| MATES.iter().any(|mate| mate.0 == *name)));
}

#[test]
fn a_check_that_can_be_met_is_no_mate() {
    assert!(Mate::ending(&game("R3k4/9/9/9/9/9/9/9/9/3K5", "", false, false)).is_none());
}

#[test]
fn a_horse_that_only_stands_on_a_famous_point_names_nothing() {
    // Black's cannon is on the horse's leg.
    assert_eq!(name("R3k4/1R3cN2/9/9/9/9/9/9/9/3K5", ""), Some(DoubleChariot));
    assert_eq!(name("R3k4/3P5/9/9/9/9/9/9/9/3K5", ""), None);
}

#[test]
fn an_advisor_taken_before_the_last_run_of_checks_names_nothing() {
    let (rows, moves) = ("3ak4/R3a4/9/p8/9/8R/9/9/9/4K4", "a8e8,e9f9,i4h4,a6a5,h4f4");
    assert_ne!(name(rows, moves), Some(ThroatCut));
}

#[test]
fn the_makers_of_a_mate_are_the_pieces_that_it_takes() {
    let makers = |rows| Mate::ending(&game(rows, "", false, false)).unwrap().makers();
    assert_eq!(makers("9/C1N1k4/9/P8/9/9/9/9/9/R2K5"), [Square::A8, Square::C8]);
    assert_eq!(makers("3k5/9/9/9/9/3R5/9/9/9/4K4"), [Square::E0, Square::D4]);
}

#[test]
fn every_puzzles_mate_has_the_same_name_on_the_other_wing_and_for_the_other_side() {
    let mut named = 0;
    for line in crate::puzzle_pack::set().generated().step_by(3).map(|(_, it)| it.to_string()) {
        let [fen, moves, ..] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        let Some(rows) = fen.strip_suffix(" w") else { continue };
        let names =
            [(false, false), (true, false), (false, true)].map(|(is_mirrored, is_blacks)| {
                let game = game(rows, &moves.replace(' ', ","), is_mirrored, is_blacks);
                Mate::ending(&game).and_then(|mate| mate.name())
            });
        assert_eq!(names, [names[0]; 3], "{line}");
        named += usize::from(names[0].is_some());
    }
    assert!(named > 500, "{named}");
}

#[test]
fn a_face_down_piece_is_no_advisor_in_the_name_of_a_mate() {
    let name = |fen: &str| Mate::ending(&Game::new(fen.parse().unwrap())).unwrap().name();
    assert_eq!(name("1C1akx3/2p1a4/9/9/9/9/9/9/9/5K3 b r1"), Some(Smothered));
    assert_eq!(name("1C1xkx3/2p1a4/9/9/9/9/9/9/9/5K3 b r1p1"), Some(Stifled));
}
