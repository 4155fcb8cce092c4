//! Play under the Chinese and the Tiantian-style rules.

use chuhe_game::board::{Highlight, Intent, LoopShow, Objection, RefusedMove, Tone};
use chuhe_game::choices::{Choices, linked_start};
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_game::play::{PendingMove, PlayEvent, PlayNotice};
use chuhe_game::ruling::{compare, judged_loop};
use chuhe_game::{Match, Seat, Step, StepError, Terms, pgn};
use chuhe_links::{Query, game_link};
use chuhe_records::read;
use chuhe_rules::RuleSet::{Cxa, Tiantian, Wxf};
use chuhe_rules::{BySide, Game, LoopRuling, MoveLabel, Role, RuleSet, Run, RunKind, Side, Square};
use chuhe_uci::Character;
use proptest::prelude::*;

use crate::computer::{answer, search};
use crate::corpus;
use crate::setup::{TestPlay, ended, mv, seeded};

const CHECKS: &str = "4k4/R8/9/9/9/9/9/9/9/3K5 w";
const CHECKING_ROUND: &str = "a8a9 e9e8 a9a8 e8e9 ";
const CHASE: &str = "3k5/9/1c7/9/9/9/R8/9/9/4K4 w";
const CHASING_ROUND: &str = "a3b3 b7a7 b3a3 a7b7 ";
/// The cannon threatens to mate on the back rank, and the soldier steps in its way.
const THREATS: &str = "3ak4/4a4/9/9/9/1p7/9/9/1C7/5K3 w";
const THREATENING_ROUND: &str = "b1c1 b4c4 c1b1 c4b4 ";
const IDLE_ROUND: &str = "b0c2 b9c7 c2b0 c7b9 ";

fn terms(rules: RuleSet, fen: &str) -> Terms {
    Terms { rules, from: game_link::read(fen, "").ok(), ..Terms::default() }
}

fn game(rules: RuleSet, fen: &str, moves: &str) -> Game {
    game_link::read(fen, moves).unwrap().under(rules)
}

fn red_run(kind: RunKind, count: u8) -> Run {
    Run { side: Side::Red, kind, count, limit: 6 }
}

#[test]
fn checks_are_counted_as_the_limit_nears_and_the_seventh_is_marked_and_refused() {
    let mut game = TestPlay::new(terms(Tiantian, CHECKS));
    game.moves(&format!("{CHECKING_ROUND} a8a9 e9e8"));
    assert_eq!(game.play.notice(), None);
    for (count, moves) in [(4, "a9a8 e8e9"), (5, "a8a9 e9e8"), (6, "a9a8 e8e9")] {
        game.moves(moves);
        assert_eq!(game.play.notice(), Some(PlayNotice::Nearing(red_run(RunKind::Checks, count))));
    }
    game.tap(Square::A8);
    assert_eq!(game.highlighted(Highlight::Refused), [Square::E8, Square::A9]);
    assert!(!game.highlighted(Highlight::Destination).contains(&Square::A9));
    game.tap(Square::A9);
    let run = red_run(RunKind::Checks, 6);
    let refused = RefusedMove { mv: mv("a8a9"), why: Objection::Overrun(run) };
    assert_eq!(game.play.notice(), Some(PlayNotice::Refused(refused)));
    assert_eq!(
        game.current().clone().apply(Step::Move(refused.mv), 0),
        Err(StepError::Overrun(run))
    );
    game.tap(Square::B8);
    assert_eq!((game.current().game().plies().len(), game.current().outcome()), (13, None));
    assert_eq!(game.play.notice(), None);
}

#[test]
fn the_same_moves_end_as_each_rule_set_has_it() {
    let black = Some(Side::Black);
    for (rules, fen, moves, winner, name) in [
        (Wxf, THREATS, THREATENING_ROUND.repeat(2), None, "repetition"),
        (Cxa, THREATS, THREATENING_ROUND.repeat(2), black, "perpetual-attack"),
        (Tiantian, THREATS, THREATENING_ROUND.repeat(4), None, "repetition"),
        (Cxa, CHASE, CHASING_ROUND.repeat(2), black, "perpetual-chase"),
        (Cxa, CHECKS, CHECKING_ROUND.repeat(2), black, "perpetual-check"),
        (Cxa, "", IDLE_ROUND.repeat(2), black, "early-repetition"),
        (Tiantian, "3k5/9/9/9/p8/9/R7P/9/9/4K4 w - - 119 90", "a3b3".into(), None, "move-limit"),
    ] {
        let mut played = Match::new(terms(rules, fen), 0);
        for text in moves.split_whitespace() {
            played.apply(Step::Move(mv(text)), 0).unwrap_or_else(|why| panic!("{name}: {why}"));
        }
        let outcome = played.outcome().unwrap_or_else(|| panic!("{name}: no verdict"));
        assert_eq!((outcome.winner(), outcome.cause.into()), (winner, name));
    }
}

#[test]
fn a_match_refuses_or_draws_each_of_the_corpuss_tiantian_cases_at_its_last_move() {
    let Some(cases) = corpus::read("chinese.tsv") else { return };
    let mut endings = Vec::new();
    for case in cases.lines().map(|line| Vec::from_iter(line.split('\t'))) {
        let [id, "tiantian", fen, moves, verdict, ..] = case[..] else { continue };
        let (earlier, last) = moves.rsplit_once(' ').unwrap();
        let mut played = Match::new(terms(Tiantian, fen), 0);
        for text in earlier.split(' ') {
            assert_eq!(played.apply(Step::Move(mv(text)), 0), Ok(()), "{id}");
        }
        let is_refused =
            matches!(played.apply(Step::Move(mv(last)), 0), Err(StepError::Overrun(_)));
        assert_eq!(is_refused, verdict == "red_loses", "{id}");
        endings.push(played.outcome());
    }
    assert_eq!(endings[..11], [None; 11]);
    assert_eq!(endings[11..], [Cause::Repetition, Cause::MutualChecks].map(|it| ended(None, it)));
}

#[test]
fn under_the_chinese_rules_the_warning_has_labels_and_the_losing_move_waits() {
    let mut game = TestPlay::new(terms(Cxa, THREATS));
    game.moves(THREATENING_ROUND);
    let Some(PlayNotice::Warning(warning)) = game.play.notice() else { panic!("no warning") };
    let labels: Vec<_> = warning.moves.iter().filter_map(|step| step.label).collect();
    assert_eq!(labels, [MoveLabel::MateThreat, MoveLabel::Idle].repeat(4));
    game.moves("b1c1 b4c4 c1b1");
    assert!(matches!(
        game.play.notice(),
        Some(PlayNotice::Proposed(PendingMove { forfeit: Some(_), .. }))
    ));
}

#[test]
fn a_threat_is_played_out_and_the_loop_then_goes_on() {
    let game = game(Cxa, THREATS, &THREATENING_ROUND.repeat(2));
    let mut show = LoopShow::new(&game, &judged_loop(&game).unwrap());
    assert_eq!(show.moves().len(), 4);
    show.forward();
    assert_eq!((show.place(), show.threat_move()), (1, None));

    show.follow_threat(2);
    let (before, arrow) = (show.clone(), show.scene().arrows[0]);
    assert_eq!((arrow.mv, arrow.tone, show.has_more_threat()), (mv("b1b9"), Tone::Threat, true));
    show.forward();
    let mated = show.scene().setup.validate().unwrap();
    assert!(mated.in_check() && mated.count_legal_moves() == 0 && !show.has_more_threat());
    show.back();
    assert_eq!(show, before);
    show.forward();
    show.forward();
    assert_eq!((show.place(), show.threat_move()), (3, None));
}

#[test]
fn a_loop_has_the_same_three_rulings_whichever_rule_set_its_game_has() {
    let brief = |(_, ruling): (RuleSet, Option<LoopRuling>)| match ruling {
        Some(LoopRuling::Judged(judged)) => format!("{:?}", judged.loser()),
        Some(LoopRuling::Refused(run)) => format!("{:?}", run.kind),
        other => format!("{other:?}"),
    };
    let chases = format!("{:?}", RunKind::Chases(Role::Cannon));
    for rules in RuleSet::ALL {
        let rulings = |fen, moves| compare(&game(rules, fen, moves)).map(brief);
        assert_eq!(rulings(THREATS, THREATENING_ROUND), ["None", "Some(Red)", "Some(Drawn)"]);
        assert_eq!(rulings(CHASE, CHASING_ROUND), ["Some(Red)", "Some(Red)", &chases]);
    }
}

#[test]
fn the_computer_claims_the_chinese_move_limit_unless_it_is_better() {
    for (rules, plies, score, claims) in
        [(Cxa, 120, 0, true), (Cxa, 120, 300, false), (Cxa, 119, 0, false), (Wxf, 100, 0, false)]
    {
        let fen = format!("3k5/9/9/9/p8/9/R7P/9/9/4K4 w - - {plies} 90");
        let seats = BySide([Seat::computer(Character::TeaSeller), Seat::default()]);
        let mut game = TestPlay::new(Terms { seats, ..terms(rules, &fen) });
        let asked = search(game.send(PlayEvent::Open));
        assert_eq!(asked.game.rules(), rules);
        answer(&mut game, &asked, "a3b3", score);
        let claimed = ended(None, Cause::MoveLimit).filter(|_| claims);
        assert_eq!((game.current().outcome(), game.played().is_empty()), (claimed, claims));
    }
}

#[test]
fn a_refused_move_from_the_engine_is_a_failure_and_no_silence() {
    let from = Some(game(Wxf, CHECKS, &CHECKING_ROUND.repeat(3)));
    let seats = BySide([Seat::computer(Character::TeaSeller), Seat::default()]);
    let mut game = TestPlay::new(Terms { seats, from, rules: Tiantian, ..Terms::default() });
    let asked = search(game.send(PlayEvent::Open));
    answer(&mut game, &asked, "a8a9", 0);
    assert_eq!(game.play.notice(), Some(PlayNotice::EngineFailed));
}

#[test]
fn a_link_names_its_rule_set_or_has_the_wxfs() {
    let asked =
        |text: &str| Choices::from_query(&Query(text.into()), Character::USUAL).map(|it| it.rules);
    assert_eq!(
        [asked(""), asked("rules=cxa"), asked("rules=tiantian.")],
        [Wxf, Cxa, Tiantian].map(Ok)
    );
    assert_eq!(asked("rules=asian").unwrap_err().name, "rules");
    let start = linked_start(&Query("rules=cxa&moves=h2e2".into()));
    assert_eq!(start, Ok(Some(game(Cxa, "", "h2e2"))));
}

#[test]
fn playing_on_offers_that_games_rule_set_and_leaves_the_players_own_remembered() {
    let (mut last, present) =
        (Choices { rules: Tiantian, ..Choices::default() }, Match::new(Terms::default(), 0));
    for (from, offered) in [
        (game(Wxf, CHECKS, ""), Tiantian),
        (game(Cxa, CHECKS, ""), Cxa),
        (game(Wxf, "", "h2e2"), Wxf),
    ] {
        let chosen = last.offered(&present, Some(&from));
        assert_eq!(chosen.start(Some(from), true, 0).game().rules(), offered);
        last.remember(&chosen, offered);
        assert_eq!(last.rules, Tiantian);
    }
    last.remember(&Choices { rules: Cxa, ..Choices::default() }, Tiantian);
    assert_eq!(last.rules, Cxa);
}

#[test]
fn the_rule_set_outlasts_a_head_start_an_undo_a_rematch_and_an_export() {
    for rules in RuleSet::ALL {
        let mut game =
            TestPlay::new(Terms { rules, handicap: Handicap::ThreeMoves, ..Terms::default() });
        game.moves("h2e2 h0g2");
        game.send(PlayEvent::Undo);
        let played = game.current();
        assert_eq!([played, &played.again(true, 0)].map(|it| it.game().rules()), [rules; 2]);
        let text = pgn::write(played, &BySide::default());
        assert_eq!(read::all(text.as_bytes()).unwrap()[0].headers.rules(), rules);
        assert_eq!(text.contains("[Rules"), rules != Wxf);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_board_marks_exactly_the_moves_that_the_match_refuses(choices in prop::collection::vec(any::<prop::sample::Index>(), 30)) {
        let mut game = TestPlay::new(terms(Tiantian, CHECKS));
        game.moves(&CHECKING_ROUND.repeat(2));
        for choice in choices {
            let played = game.current().clone();
            if played.outcome().is_some() {
                break;
            }
            let position = played.game().position();
            let takes = |mv| played.clone().apply(Step::Move(mv), 0).is_ok();
            for mv in position.legal_moves() {
                game.send(PlayEvent::Board(Intent::Lift(mv.from)));
                prop_assert_eq!(game.highlighted(Highlight::Refused).contains(&mv.to), !takes(mv));
            }
            // Checks come first, or the limit would never be met.
            let mut moves = played.game().allowed_moves().to_vec();
            if moves.iter().any(|&mv| position.gives_check(mv)) {
                moves.retain(|&mv| position.gives_check(mv));
            }
            game.moves(&choice.get(&moves).to_string());
        }
    }
}
