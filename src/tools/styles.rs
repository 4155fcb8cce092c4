//! Measures how a style shows. Each character plays a twin of the same skill that has no style, and
//! the same things are counted for another such twin in its place.

use anyhow::{Context, Result};
use chuhe_engine::{Engine, Manner, book};
use chuhe_rules::{Game, Ply, Position, Role, Side};
use chuhe_uci::{Character, FavouriteOpening, Limits, Setting};

use crate::arena::{or_all, read_character};

/// Later on, who is winning shows more than anybody's taste.
const PLIES: usize = 60;

#[derive(clap::Args)]
pub struct StylesArgs {
    /// The characters to measure, by name or level; all of them if none is given
    #[arg(value_parser = read_character)]
    characters: Vec<Character>,
    /// Pairs of games, from the usual start and with the book
    #[arg(long, default_value_t = 100)]
    pairs: u32,
}

/// One player's habits, summed over its games.
#[derive(Default)]
struct StyleCounts {
    /// Games as Red that it began with the character's opening.
    openings: u32,
    moves: u32,
    /// Its chariots, horses and cannons across the river, after each of its moves.
    advanced: u32,
    /// Captures of such a piece that were at once answered in kind. Either side's count, since
    /// whoever likes exchanges offers them too.
    exchanges: u32,
    guards_lost: u32,
}

fn is_main(role: Role) -> bool {
    matches!(role, Role::Chariot | Role::Horse | Role::Cannon)
}

impl StyleCounts {
    fn count(&mut self, game: &Game, side: Side, opening: FavouriteOpening) {
        let (plies, mut position) = (game.plies(), Position::default());
        let takes = |ply: &Ply, is: fn(Role) -> bool| ply.captured().is_some_and(|it| is(it.role));
        self.openings +=
            u32::from(side == Side::Red && book::makes_opening(opening, side, plies[0].mv));
        for (number, ply) in plies.iter().enumerate() {
            position.play_unchecked(ply.mv);
            let is_answer = number > 0 && takes(&plies[number - 1], is_main);
            let is_answered = plies.get(number + 1).is_some_and(|next| takes(next, is_main));
            self.exchanges += u32::from(takes(ply, is_main) && is_answered && !is_answer);
            if ply.piece.side != side {
                let is_guard = |role| matches!(role, Role::Advisor | Role::Elephant);
                self.guards_lost += u32::from(takes(ply, is_guard));
                continue;
            }
            let across = position.side(side).filter(|at| at.is_across_river(side));
            let pieces = across.filter_map(|at| position.piece_at(at));
            self.advanced += pieces.filter(|piece| is_main(piece.role)).count() as u32;
            self.moves += 1;
        }
    }
}

pub fn run(args: &StylesArgs) -> Result<()> {
    println!("Each figure is the character's, then its twin's, in the first {PLIES} plies.");
    println!("character\ttaste\topening\tplayed %\tpieces across\texchanges\tguards lost");
    for &character in or_all(&args.characters) {
        let Some(style) = character.style() else { continue };
        let mut habits: [StyleCounts; 2] = Default::default();
        for (counts, own) in habits.iter_mut().zip([Some(style), None]) {
            let mut players = [own, None].map(|style| {
                let mut engine = Engine::with_hash(1);
                engine.use_manner(Manner { style, ..character.into() });
                engine.set(Setting::OwnBook(true));
                engine
            });
            for seed in 0..2 * args.pairs {
                let side = Side::ALL[seed as usize % 2];
                counts.count(&play(&mut players, side, seed)?, side, style.opening);
            }
        }
        let both = |digits: usize, figure: &dyn Fn(&StyleCounts) -> f64| {
            format!("{:.digits$} {:.digits$}", figure(&habits[0]), figure(&habits[1]))
        };
        let pairs = f64::from(args.pairs);
        let figures = [
            both(0, &|it| 100.0 * f64::from(it.openings) / pairs),
            both(2, &|it| f64::from(it.advanced) / f64::from(it.moves)),
            both(2, &|it| f64::from(it.exchanges) / (2.0 * pairs)),
            both(2, &|it| f64::from(it.guards_lost) / (2.0 * pairs)),
        ];
        println!(
            "{}\t{:?}\t{:?}\t{}",
            character.name(),
            style.taste,
            style.opening,
            figures.join("\t")
        );
    }
    Ok(())
}

/// The beginning of a game in which the first player has that side.
fn play(players: &mut [Engine; 2], first_side: Side, seed: u32) -> Result<Game> {
    for engine in players.iter_mut() {
        engine.new_game();
        engine.set(Setting::Seed(seed));
    }
    let mut game = Game::default();
    while game.plies().len() < PLIES && game.verdict().is_none() {
        let engine = &mut players[usize::from(game.position().turn() != first_side)];
        let mv = engine.choose(&game, &Limits::default()).context("no move")?;
        game.play(mv)?;
    }
    Ok(game)
}
