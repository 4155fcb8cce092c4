//! The corpus's loops from the Chinese rulebook, and its cases of Tiantian's limits.

use chuhe_rules::{Game, MoveLabel, Position, RuleSet, Side};

use crate::board::{assert_reflections_agree, game, judgement, reflections};
use crate::corpus::files;

struct RuledCase {
    id: String,
    game: Game,
    loser: Option<Side>,
    /// The book's label of each ply of a round.
    labels: Vec<char>,
}

fn cases(name: &str, rules: RuleSet, count: usize) -> Vec<RuledCase> {
    let Some(table) = files::read("chinese.tsv") else { return Vec::new() };
    let rows =
        table.lines().map(|row| Vec::from_iter(row.split('\t'))).filter(|row| row[1] == name);
    let cases = Vec::from_iter(rows.map(|row| {
        RuledCase {
            id: row[0].to_owned(),
            game: game(row[2], row[3]).under(rules),
            loser: [("red_loses", Side::Red), ("black_loses", Side::Black)]
                .into_iter()
                .find_map(|(verdict, side)| (verdict == row[4]).then_some(side)),
            labels: row[5].chars().take_while(|&it| it != ':').collect(),
        }
    }));
    assert_eq!(cases.len(), count);
    cases
}

fn book() -> Vec<RuledCase> {
    cases("cxa2020", RuleSet::Cxa, 61)
}

#[test]
fn the_referee_gives_all_61_verdicts_in_every_reflection() {
    for RuledCase { id, game, loser, .. } in book() {
        assert_eq!(judgement(&game).loser(), loser, "{id}");
        assert_reflections_agree(&game);
    }
}

#[test]
fn it_gives_256_of_the_264_labels() {
    let (mut matching, mut all) = (0, 0);
    for RuledCase { game, labels, .. } in book() {
        let judged = judgement(&game);
        for (ply, found) in (judged.first_ply..).zip(&judged.moves).take(labels.len()) {
            let names = match found.label.unwrap() {
                MoveLabel::Check => "将",
                MoveLabel::MateThreat => "杀",
                MoveLabel::Chase | MoveLabel::JointChase => "捉联",
                MoveLabel::Idle => "闲兑献拦跟",
            };
            matching += usize::from(names.contains(labels[ply % labels.len()]));
            all += 1;
        }
    }
    assert!(all == 0 || (matching, all) == (256, 264), "{matching} of {all}");
}

#[test]
fn no_loop_is_ruled_on_early_and_every_loser_was_told() {
    for RuledCase { id, game, loser, .. } in book() {
        assert!(
            (0..game.plies().len()).all(|plies| game.truncated(plies).verdict().is_none()),
            "{id}"
        );
        if let Some(last) = game.plies().iter().rposition(|ply| Some(ply.piece.side) == loser) {
            let forfeits = game.truncated(last).forfeiting_moves();
            assert!(forfeits.iter().any(|(mv, _)| *mv == game.plies()[last].mv), "{id}");
        }
    }
}

#[test]
fn every_threat_can_be_played_out() {
    for RuledCase { id, game, .. } in book() {
        let judged = judgement(&game);
        for (plies, found) in (judged.first_ply + 1..).zip(&judged.moves) {
            let mut position: Position = game.truncated(plies).position().clone();
            position.pass();
            for &mv in &found.threat {
                assert!(position.is_legal(mv), "{id}: {:?}", found.threat);
                position.play_unchecked(mv);
            }
            let is_quiet = matches!(found.label, Some(MoveLabel::Check | MoveLabel::Idle));
            assert_eq!(found.threat.is_empty(), is_quiet, "{id}");
            let is_mate = !is_quiet && position.count_legal_moves() == 0;
            assert_eq!(is_mate, found.label == Some(MoveLabel::MateThreat), "{id}");
        }
    }
}

#[test]
fn all_13_of_tiantians_cases_end_at_their_last_move() {
    for RuledCase { id, game, loser, .. } in cases("tiantian", RuleSet::Tiantian, 13) {
        for game in reflections(&game).into_iter().chain([game.clone()]) {
            let last = game.plies().len() - 1;
            for (plies, mv) in game.moves().enumerate() {
                let before = game.truncated(plies);
                assert_eq!(before.verdict(), None, "{id}");
                assert_eq!(before.refusal(mv).is_some(), plies == last && loser.is_some(), "{id}");
            }
            assert!(
                loser.is_some() || game.verdict().is_some_and(|it| it.winner.is_none()),
                "{id}"
            );
        }
    }
}
