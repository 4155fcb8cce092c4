//! Remembers the latest labels. A loop is judged many times over, and each label costs a search.

use std::cell::RefCell;
use std::collections::VecDeque;

use super::label::{LabelFinding, LabelQuestion};
use crate::Move;

const REMEMBERED: usize = 1024;

/// A label depends on nothing but its question, so all games share them.
struct RememberedLabel {
    key: QuestionKey,
    finding: Option<LabelFinding>,
}

type QuestionKey = (u64, Move, Option<Move>);

thread_local! {
    static LABELS: RefCell<VecDeque<RememberedLabel>> = const { RefCell::new(VecDeque::new()) };
}

fn key(question: &LabelQuestion) -> QuestionKey {
    (question.position.key(), question.mv, question.previous)
}

fn recall(question: &LabelQuestion) -> Option<Option<LabelFinding>> {
    let key = key(question);
    LABELS.with_borrow(|labels| Some(labels.iter().find(|it| it.key == key)?.finding.clone()))
}

/// What that move is, or `None` if the search ran out.
pub fn finding(question: &LabelQuestion) -> Option<LabelFinding> {
    recall(question).unwrap_or_else(|| {
        let finding = question.answer();
        LABELS.with_borrow_mut(|labels| {
            labels.truncate(REMEMBERED - 1);
            labels.push_front(RememberedLabel { key: key(question), finding: finding.clone() });
        });
        finding
    })
}

/// Labels the move unless it is remembered, and says whether it had to.
pub fn prepare(question: &LabelQuestion) -> bool {
    let is_new = recall(question).is_none();
    if is_new {
        finding(question);
    }
    is_new
}
