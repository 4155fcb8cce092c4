//! The rules against real data: published perft counts, master games and ruled repetitions.

use chuhe_rules::{Game, Position, RuleSet, Side, loop_loser, perft};

use crate::board::{assert_reflections_agree, game, judgement};

#[path = "../../../tests/corpus.rs"]
pub mod files;

#[test]
fn perft_matches_the_published_counts_to_depth_four() {
    let Some(table) = files::read("perft.tsv") else { return };
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 13);
    for row in rows {
        let position: Position = row[0].parse().unwrap();
        for depth in 1..=4 {
            assert_eq!(perft(&position, depth).to_string(), row[usize::from(depth)], "{}", row[0]);
        }
    }
}

#[test]
fn every_master_game_replays() {
    let Some(table) = files::read("games.tsv") else { return };
    assert_eq!(table.lines().count(), 29_176);
    for row in table.lines() {
        let mut game = Game::default();
        for mv in row.split_whitespace().skip(1) {
            assert!(game.play(mv.parse().unwrap()).is_ok(), "{mv} in {row}");
        }
    }
}

struct RuledLoop {
    id: String,
    game: Game,
    loser: Option<Side>,
}

fn repetition_cases() -> Option<Vec<RuledLoop>> {
    let table = files::read("repetition.tsv")?;
    let read = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let loser = match fields[3] {
            "red_loses" => Some(Side::Red),
            "black_loses" => Some(Side::Black),
            "draw" => None,
            other => panic!("unknown result {other}"),
        };
        RuledLoop { id: fields[0].to_owned(), game: game(fields[1], fields[2]), loser }
    };
    let cases: Vec<RuledLoop> = table.lines().skip(1).map(read).collect();
    assert_eq!(cases.len(), 201);
    Some(cases)
}

/// `docs/rules.md` says why these seven differ.
#[test]
fn the_referee_agrees_on_109_of_110_wxf_diagrams_and_194_of_201_cases() {
    let Some(cases) = repetition_cases() else { return };
    assert_eq!(cases.iter().filter(|case| case.id.starts_with("wxf-")).count(), 110);
    let differing = cases.iter().filter(|case| judgement(&case.game).loser() != case.loser);
    assert_eq!(
        Vec::from_iter(differing.map(|case| case.id.as_str())),
        ["wxf-061", "orange-376", "orange-550", "pika-25", "pika-26", "pika-28", "pika-36"]
    );
}

#[test]
fn no_case_is_ruled_on_before_its_last_move() {
    for RuledLoop { id, game, .. } in repetition_cases().unwrap_or_default() {
        for plies in 0..game.plies().len() {
            assert_eq!(game.truncated(plies).verdict(), None, "{id} after {plies} plies");
        }
    }
}

#[test]
fn mirroring_a_case_or_exchanging_its_colours_mirrors_the_verdict() {
    for case in repetition_cases().unwrap_or_default() {
        assert_reflections_agree(&case.game);
    }
}

#[test]
fn the_quick_judgement_agrees_on_every_case() {
    for RuledLoop { id, game, .. } in repetition_cases().unwrap_or_default() {
        let judged = judgement(&game);
        let span = Vec::from_iter(game.moves().skip(judged.first_ply));
        assert_eq!(loop_loser(RuleSet::Wxf, game.position(), &span), judged.loser(), "{id}");
    }
}

#[test]
fn every_loser_was_told_that_its_last_move_forfeits() {
    for RuledLoop { id, game, .. } in repetition_cases().unwrap_or_default() {
        let Some(loser) = judgement(&game).loser() else { continue };
        let last = game.plies().iter().rposition(|ply| ply.piece.side == loser).unwrap();
        let forfeits = game.truncated(last).forfeiting_moves();
        assert!(forfeits.iter().any(|(mv, _)| *mv == game.plies()[last].mv), "{id}");
    }
}
