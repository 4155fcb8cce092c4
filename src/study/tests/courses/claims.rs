//! What the courses of tactics and of mates say about their positions.

use chuhe_engine::Engine;
use chuhe_game::material::points;
use chuhe_game::settings::Language;
use chuhe_rules::{Game, Move};
use chuhe_study::exercise::{AttemptNotice, Task};
use chuhe_study::lessons::LessonStep;
use chuhe_study::review::{Advantage, Harm};
use chuhe_uci::{Limits, Score};
use serde::Deserialize;

use super::patterns::is_mate_named;
use super::{course, file};
use crate::corpus;
use crate::setup::{game, moves};
use crate::solver::Solver;

const NODES: u64 = 40_000;
/// Half a horse. Lines that are nearer than this count as alike, and the others as clearly apart.
const CLEARLY: i32 = 200;

/// The fields of a step that only tests read.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StepClaims {
    mate: String,
    tactic: String,
    wins: Option<char>,
    careless: String,
    loses: Option<char>,
}

#[derive(Deserialize)]
struct LessonClaims {
    steps: Vec<StepClaims>,
}

/// Each step of a course, with its address and its claims.
fn claimed(id: &str, language: Language) -> Vec<(String, LessonStep, StepClaims)> {
    let claims: Vec<LessonClaims> = serde_json::from_str(&file(id, "steps")).unwrap();
    let mut steps = Vec::new();
    for (lesson, claims) in course(id, language).0.iter().zip(claims) {
        assert!((3..=6).contains(&lesson.steps.len()), "{}", lesson.id);
        for (index, claims) in claims.steps.into_iter().enumerate() {
            steps.push((lesson.step_address(index), lesson.steps[index].clone(), claims));
        }
    }
    steps
}

fn after(game: &Game, line: &[Move]) -> Game {
    let mut game = game.clone();
    for &mv in line {
        game.play(mv).unwrap();
    }
    game
}

/// The lead, after a line, of the side that begins it. Beyond a chariot, one win is like another.
fn lead_after(engine: &mut Engine, game: &Game, line: &[Move]) -> i32 {
    let limits = Limits { nodes: Some(NODES), ..Limits::default() };
    let lead = points(engine.search(&after(game, line), &limits)[0].score).clamp(-900, 900);
    if line.len().is_multiple_of(2) { lead } else { -lead }
}

/// The tactic and the letter of the piece, as a review would tell them.
fn told(harm: Harm) -> Option<(String, char)> {
    let (Harm::Allows(gain) | Harm::Misses(gain)) = harm else { return None };
    let Advantage::Material { taken, tactic, .. } = gain else { return None };
    Some((format!("{tactic:?}").split('(').next()?.into(), taken.letter()))
}

/// What a line wins for the side that begins it, against a move that takes nothing.
fn won_by(game: &Game, line: &[Move]) -> Option<(String, char)> {
    let position = game.position();
    let idle = position.legal_moves().into_iter().find(|mv| position.piece_at(mv.to).is_none())?;
    told(Harm::of(&after(game, &[idle]), (CLEARLY, 0), line, &[]))
}

/// Whether the rules prove that a move mates within that many plies, as they do for a player's own way.
fn is_proved(task: &Task, key: Move, plies: usize) -> bool {
    let solution = vec![Move::new(key.to, key.from); plies];
    let notice = Solver::new(Task { solution, ..task.clone() }).play(key);
    matches!(notice, AttemptNotice::GoOn | AttemptNotice::Solved)
}

#[test]
fn each_mate_has_its_name_and_is_forced_in_just_so_many_moves_by_one_first_move() {
    let mut engine = Engine::default();
    for (address, LessonStep { task, .. }, claims) in claimed("mates", Language::English) {
        assert!(is_mate_named(&after(&task.game, &task.solution), &claims.mate), "{address}");
        let (key, plies) = (task.solution[0], task.solution.len());
        assert!(is_proved(&task, key, plies), "{address}");
        assert!(plies == 1 || !is_proved(&task, key, plies - 2), "{address}");
        let mut search_moves = task.game.allowed_moves().to_vec();
        search_moves.retain(|&mv| mv != key);
        let limits = Limits { nodes: Some(NODES), search_moves, ..Limits::default() };
        let other = engine.search(&task.game, &limits).remove(0).score;
        assert!(points(other) < points(Score::Mate(plies.div_ceil(2) as i32)), "{address}");
    }
}

#[test]
fn each_language_says_how_long_a_mate_is() {
    for (language, words) in [
        (Language::English, ["in one.", "in two.", "in three.", "in four."]),
        (Language::Simplified, ["一步杀。", "两步杀。", "三步杀。", "四步杀。"]),
        (Language::Traditional, ["一步殺。", "兩步殺。", "三步殺。", "四步殺。"]),
        (Language::Vietnamese, ["một nước.", "hai nước.", "ba nước.", "bốn nước."]),
    ] {
        for (address, step, _) in claimed("mates", language) {
            assert!(step.prompt.ends_with(words[step.task.solution.len() / 2]), "{address}");
        }
    }
}

#[test]
fn thirty_mates_each_end_in_a_position_from_the_game_that_they_name() {
    let lessons = course("mates", Language::Simplified).0;
    assert_eq!(lessons.len(), 30);
    assert!(lessons.iter().all(|lesson| !lesson.steps.last().unwrap().source.is_empty()));
    let Some(games) = corpus::read("collections/masters.pgn") else { return };
    let games = Vec::from_iter(games.split("\n\n"));
    for step in lessons.iter().flat_map(|it| &it.steps).filter(|it| !it.source.is_empty()) {
        let (players, year) = step.source.split_once('，').unwrap();
        let (red, black) = players.split_once(" 对 ").unwrap();
        let tags = [format!("[Red \"{red}\"]\n[Black \"{black}\"]"), format!("[Date \"{year}")];
        let reaches = |text: &str| {
            let played = game(text.trim().rsplit_once(' ').unwrap().0);
            played.plies().iter().any(|ply| ply.key == step.task.game.position().key())
        };
        let is_it = |game: &[&str]| tags.iter().all(|it| game[0].contains(it)) && reaches(game[1]);
        assert!(games.chunks(2).any(is_it), "{}", step.source);
    }
}

#[test]
fn each_tactic_wins_its_piece_against_the_best_defence() {
    let mut engine = Engine::default();
    for (address, LessonStep { task, .. }, claims) in claimed("tactics", Language::English) {
        assert_ne!(claims.wins.is_some(), claims.loses.is_some(), "{address}");
        let Some(piece) = claims.wins else { continue };
        assert_eq!(won_by(&task.game, &task.solution), Some((claims.tactic, piece)), "{address}");
        let [best, forced, shown] = [0, 1, task.solution.len()]
            .map(|plies| lead_after(&mut engine, &task.game, &task.solution[..plies]));
        assert!(best.max(shown) - forced < CLEARLY, "{address}: {best} {forced} {shown}");
    }
}

#[test]
fn each_defence_holds_where_a_careless_move_loses_the_piece() {
    let mut engine = Engine::default();
    for (address, LessonStep { task, .. }, claims) in claimed("tactics", Language::English) {
        let (Some(piece), game) = (claims.loses, &task.game) else { continue };
        let careless = moves(&claims.careless);
        let lost = match game.plies().first() {
            // The other side's blow has fallen already.
            Some(blow) => won_by(&game.truncated(0), &[&[blow.mv], &careless[..]].concat()),
            None => {
                let (slip, refutation) = careless.split_at(1);
                told(Harm::of(&after(game, slip), (0, -CLEARLY), &task.solution, refutation))
            }
        };
        assert_eq!(lost, Some((claims.tactic, piece)), "{address}");
        let [best, held, lost] = [&[], &task.solution[..], &careless[..1]]
            .map(|line| lead_after(&mut engine, game, line));
        assert!(best - held < CLEARLY && held - lost > CLEARLY, "{address}: {best} {held} {lost}");
    }
}
