//! The pack's moves and the search by position, on random games. The tools' tests search by headers.

use chuhe_masters::pack::{self, GameIndex, PART_GAMES};
use chuhe_masters::{
    FoundGames, GameArchive, GameSearch, MastersAnswer, MastersOrder, MastersQuestion,
};
use chuhe_rules::{Move, Position};

/// Random moves, with a taste for captures so that games reach their endings.
fn random_game(rng: &mut fastrand::Rng, plies: usize) -> Vec<Move> {
    let (mut position, mut moves) = (Position::default(), Vec::new());
    while moves.len() < plies {
        let legal = position.legal_moves();
        let capture =
            legal.iter().find(|mv| position.piece_at(mv.to).is_some() && rng.u8(..4) == 0);
        let Some(&mv) = capture.or_else(|| rng.choice(&legal)) else { break };
        position.play_unchecked(mv);
        moves.push(mv);
    }
    moves
}

fn positions(moves: &[Move]) -> Vec<Position> {
    let mut all = vec![Position::default()];
    for &mv in moves {
        all.push(all[all.len() - 1].clone());
        all.last_mut().unwrap().play_unchecked(mv);
    }
    all
}

fn index(games: usize) -> GameIndex {
    GameIndex {
        games: vec![(0, 0, 0, 0, 1, 0); games],
        players: vec![vec![String::new()]],
        events: vec![vec![String::new()]],
        lineages: vec![Vec::new()],
        ..GameIndex::default()
    }
}

fn part(games: &[Vec<Move>]) -> Vec<u8> {
    pack::write_part(games.iter().map(|moves| (Position::default(), &moves[..]))).unwrap()
}

fn search(archive: &mut GameArchive, position: &Position, rows: usize) -> FoundGames {
    let search = GameSearch { fen: position.to_string(), rows, ..GameSearch::default() };
    match archive.obey(MastersOrder::Ask(MastersQuestion::Search(search), 0), &[]) {
        MastersAnswer::Found(found) => found,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_search_by_position_finds_what_playing_through_every_game_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut games: Vec<_> = (0..60).map(|_| random_game(&mut rng, 160)).collect();
    games.extend(
        games.clone().iter().take(20).map(|it| it.iter().map(|mv| mv.mirrored()).collect()),
    );
    let mut archive = GameArchive::default();
    archive.obey(MastersOrder::TakeIndex, &index(games.len()).write());
    assert_eq!(archive.obey(MastersOrder::TakePart(0), &part(&games)), MastersAnswer::Ready);
    let reached: Vec<_> = games.iter().map(|moves| positions(moves)).collect();
    for (game, at) in
        reached.iter().flat_map(|game| [(game, 1), (game, game.len() / 2), (game, game.len() - 1)])
    {
        let keys = [game[at].key(), game[at].mirror_key()];
        let first = |game: &Vec<Position>| game.iter().position(|it| keys.contains(&it.key()));
        let expected: Vec<_> = reached
            .iter()
            .enumerate()
            .filter_map(|(place, it)| Some((place, first(it)?)))
            .collect();
        let found = search(&mut archive, &game[at], games.len());
        assert_eq!((found.count, found.rows.len()), (Some(expected.len()), expected.len()));
        for (row, (place, plies)) in found.rows.into_iter().zip(expected) {
            let (address, moves) =
                (row.opened.unwrap().0, games[place].iter().map(Move::to_string));
            let opened = format!("moves={}&ply={plies}&", moves.collect::<Vec<_>>().join(","));
            assert!(address.contains(&opened), "{address}");
            assert_eq!(address.contains("mirror=1"), reached[place][plies].key() != keys[0]);
        }
    }
}

#[test]
fn games_are_found_as_their_moves_come_and_counted_when_all_have() {
    let games = vec![vec!["h2e2".parse().unwrap()]; PART_GAMES + 1];
    let (mut archive, after) = (GameArchive::default(), &positions(&games[0])[1]);
    archive.obey(MastersOrder::TakeIndex, &index(games.len()).write());
    archive.obey(MastersOrder::TakePart(1), &part(&games[PART_GAMES..]));
    let found = search(&mut archive, after, 5);
    assert_eq!((found.count, found.rows.len(), found.rows[0].place), (None, 1, PART_GAMES));
    archive.obey(MastersOrder::TakePart(0), &part(&games[..PART_GAMES]));
    assert_eq!(search(&mut archive, after, 5).count, Some(PART_GAMES + 1));
}

#[test]
fn a_file_that_is_not_the_packs_is_refused() {
    let mut archive = GameArchive::default();
    let stranger = GameIndex { games: vec![(7, 0, 0, 0, 0, 0)], ..index(0) };
    for file in [b"<html>".to_vec(), stranger.write()] {
        assert_eq!(archive.obey(MastersOrder::TakeIndex, &file), MastersAnswer::Damaged);
    }
    archive.obey(MastersOrder::TakeIndex, &index(2).write());
    let one_game = part(&[random_game(&mut fastrand::Rng::with_seed(1), 9)]);
    for (part, file) in [(0, &one_game), (1, &one_game), (0, &index(2).write())] {
        assert_eq!(archive.obey(MastersOrder::TakePart(part), file), MastersAnswer::Damaged);
    }
}
