//! The analysis board and the review under a record's rule set.

use chuhe_game::board::{Objection, RefusedMove};
use chuhe_game::outcome::Cause;
use chuhe_links::game_link;
use chuhe_records::Record;
use chuhe_rules::{Game, RuleSet, Run, RunKind, Side};
use chuhe_study::analysis::{Analysis, AnalysisEvent, AnalysisNotice, Panel, RecordEdit};
use chuhe_study::review::{Review, ReviewLine};
use chuhe_study::undo::UndoStep;
use chuhe_uci::Command;

use crate::analysis::play;
use crate::setup::{ended, mv};

const CHECKING_ROUND: &str = "a8a9 e9e8 a9a8 e8e9 ";

fn checks(rules: RuleSet, moves: &str) -> Game {
    game_link::read("4k4/R8/9/9/9/9/9/9/9/3K5 w", moves).unwrap().under(rules)
}

fn at_end(game: &Game) -> Analysis {
    let mut analysis = Analysis::new(Record::from(game));
    analysis.update(AnalysisEvent::Last);
    analysis
}

#[test]
fn the_board_refuses_a_seventh_check_and_points_one_out_that_a_record_has() {
    let run = Run { side: Side::Red, kind: RunKind::Checks, count: 6, limit: 6 };
    let mut analysis = at_end(&checks(RuleSet::Tiantian, &CHECKING_ROUND.repeat(3)));
    assert_eq!(analysis.notice(), AnalysisNotice::Nearing(run));
    assert!(!play(&mut analysis, "a8a9"));
    let refused = RefusedMove { mv: mv("a8a9"), why: Objection::Overrun(run) };
    assert_eq!(analysis.notice(), AnalysisNotice::Refused(refused));

    let analysis = at_end(&checks(RuleSet::Tiantian, &(CHECKING_ROUND.repeat(3) + "a8a9")));
    assert_eq!((analysis.notice(), analysis.outcome()), (AnalysisNotice::Overrun(run), None));
}

#[test]
fn a_loop_can_be_compared_before_its_rule_set_speaks() {
    let mut analysis = at_end(&checks(RuleSet::Tiantian, CHECKING_ROUND));
    assert_eq!((analysis.notice(), analysis.has_loop()), (AnalysisNotice::Repeated, true));
    analysis.update(AnalysisEvent::Back);
    assert_eq!((analysis.notice(), analysis.has_loop()), (AnalysisNotice::Turn, false));
}

#[test]
fn another_rule_set_judges_and_reviews_afresh_and_can_be_undone() {
    let mut analysis = at_end(&checks(RuleSet::Wxf, &CHECKING_ROUND.repeat(2)));
    let lost = ended(Some(Side::Black), Cause::PerpetualCheck);
    assert_eq!(analysis.outcome(), lost);
    analysis.update(AnalysisEvent::OpenPanel { panel: Panel::Review, is_narrow: false });
    let lines = vec![ReviewLine::new(0, Vec::new()); 9];
    analysis.set_review(Some(Review::from_lines(analysis.main_line().unwrap(), lines, Vec::new())));
    assert_eq!(analysis.reviewer().question(0), None);

    analysis.update(AnalysisEvent::Edit(RecordEdit::Rules(RuleSet::Tiantian)));
    let review = analysis.reviewer().review().unwrap();
    assert_eq!((analysis.outcome(), review.line(0)), (None, None));
    assert_eq!(review.mirrored().game().rules(), RuleSet::Tiantian);
    assert!(
        matches!(&review.question(review.wanted_searches()[0])[0], Command::Position(game) if game.rules() == RuleSet::Tiantian)
    );

    analysis.update(AnalysisEvent::Retrace(UndoStep::Undo));
    assert_eq!(analysis.outcome(), lost);
    analysis.lock_as_played();
    assert!(!analysis.allows(&RecordEdit::Rules(RuleSet::Cxa)));
}
