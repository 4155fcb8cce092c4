//! The games that are reviewed.

use std::fs;

use anyhow::Result;
use chuhe_links::game_link;
use chuhe_rules::Game;
use chuhe_uci::Character;

use super::ReviewsArgs;
use crate::arena::PlayerSpec;
use crate::games;

/// The weaker opponents' games go through these pairs of levels, and stop after so many plies.
const PAIRS: [[usize; 2]; 6] = [[2, 2], [3, 2], [3, 3], [3, 4], [4, 4], [5, 4]];
const MOST_PLIES: usize = 160;
/// None of them searches as many.
const MOST_NODES: u64 = 10_000;

/// Who played a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayedBy {
    WeakerOpponents,
    Masters,
}

impl PlayedBy {
    /// The rows of a table of figures, with the players that each counts.
    pub const ROWS: [(&str, &[PlayedBy]); 3] = [
        ("Weaker opponents", &[PlayedBy::WeakerOpponents]),
        ("Masters", &[PlayedBy::Masters]),
        ("All", &[PlayedBy::WeakerOpponents, PlayedBy::Masters]),
    ];
}

fn weak_game(number: usize) -> Result<Game> {
    let mut players = Vec::new();
    for level in PAIRS[number % PAIRS.len()] {
        let manner = Character::LEVELS[level - 1].into();
        let mut player = PlayerSpec::in_manner(manner, MOST_NODES, false).start()?;
        player.new_game((2 * number + players.len()) as u32)?;
        players.push(player);
    }
    let mut game = Game::default();
    while game.verdict().is_none() && game.plies().len() < MOST_PLIES {
        game.play(players[game.position().turn() as usize].choose(&game)?.0)?;
    }
    Ok(game)
}

/// They are kept, so that the second engine's answers outlast a change to ours.
fn weak_games(args: &ReviewsArgs) -> Result<Vec<Game>> {
    let path = args.keep.join("games.txt");
    let kept = fs::read_to_string(&path).unwrap_or_default();
    let mut games = Vec::from_iter(kept.lines().map_while(|it| game_link::read("", it).ok()));
    for number in games.len()..args.weak {
        games.push(weak_game(number)?);
    }
    let line = |game: &Game| games::written(game.moves());
    fs::write(path, Vec::from_iter(games.iter().map(line)).join("\n"))?;
    Ok(games)
}

/// The two kinds of game, evenly mixed. A longer run begins with the games of a shorter.
pub fn games(args: &ReviewsArgs) -> Result<Vec<(PlayedBy, Game)>> {
    let (table, weak) = (games::read(&args.games)?, weak_games(args)?);
    let all = args.weak + args.masters;
    let game = |place: usize| match place * args.masters / all {
        masters if masters == (place + 1) * args.masters / all => {
            (PlayedBy::WeakerOpponents, weak[place - masters].clone())
        }
        // A prime step spreads them over the table.
        masters => (
            PlayedBy::Masters,
            Game::default().followed_by(&table[masters * 577 % table.len()].moves),
        ),
    };
    Ok((0..all).map(game).collect())
}
