//! Settles a game's start, and who moves first, from all that its text says of them.

use chuhe_rules::{Setup, Side, Variant};

use super::{GameText, StatedStart};
use crate::notation::side_by_numerals;
use crate::read::draft::{Draft, DraftEntry, MoveSource, ROOT};
use crate::read::replay;
use crate::read::text::token::{TextToken, TokenKind};
use crate::read::text::{fen, wording};
use crate::{Header, Problem};

fn set_start(draft: &mut Draft, start: StatedStart) {
    match start {
        Ok(fen) => draft.set_fen(&fen),
        Err(error) => {
            draft.bad_start = Some(error);
            draft.give_up(Problem::BadStart("…".into()));
        }
    }
}

/// Whether moves from the usual start are those of jieqi.
fn turns_pieces_over(draft: &Draft) -> bool {
    let mut moves = draft.main_line().enumerate();
    let Some((ply, first)) = moves.find(|(_, it)| it.spelling().has_reveal()) else { return false };
    let lead = || {
        let [jieqi, xiangqi] =
            [&Variant::Jieqi.start().setup(), &draft.start].map(|it| replay::reach(draft, it));
        jieqi.cmp(&xiangqi)
    };
    match ply {
        // `(A)` may as well label a variation of xiangqi.
        ..2 => !first.text().ends_with([')', '）']) || lead().is_ge(),
        // One stray letter late in a game of xiangqi does not change the game.
        _ => lead().is_gt(),
    }
}

/// In xiangqi, what looked like a reveal after a move was a remark on it.
fn make_reveal_a_comment(entry: &mut DraftEntry) {
    if let MoveSource::Text(text, spelling) = entry.source
        && spelling.is_readable()
        && let Some(at) = text.find(['(', '（', '翻', '吃'])
    {
        let remark = text[at..].trim_matches(['(', '（', ')', '）']);
        entry.comment = format!("{remark}\n{}", entry.comment);
        entry.source = MoveSource::Text(text[..at].trim_end(), spelling);
    }
}

impl GameText<'_> {
    pub(super) fn state_start(&mut self, start: StatedStart) {
        if self.listed > 0 {
            self.late_start = Some(start);
            return;
        }
        self.has_start = true;
        self.is_side_open = start.as_ref().is_ok_and(|fen| !fen.contains(' '));
        set_start(&mut self.draft, start);
    }

    /// Whether the words before the moves, or beside a position, give Black the move.
    pub(super) fn says_black_moves(&self) -> bool {
        let is_move = |token: &TextToken| {
            token.named_move().is_some_and(|mv| mv.is_listed() || mv.is_stated())
        };
        let is_words = |token: &TextToken| {
            matches!(
                token.kind,
                TokenKind::Words
                    | TokenKind::Filler
                    | TokenKind::End(Some(_))
                    | TokenKind::Remark(_)
            )
        };
        let head = self.tokens.split(is_move).next();
        let tail = self.tokens.rsplit(is_move).next().filter(|_| self.late_start.is_some());
        let runs =
            head.into_iter().chain(tail).flat_map(|tokens| tokens.split(|token| !is_words(token)));
        let title = self.draft.headers.get(Header::Title).filter(|_| self.is_side_open);
        runs.filter_map(|run| self.text.get(run.first()?.span.start..run.last()?.span.end))
            .chain(title)
            .any(|words| words.lines().any(wording::says_black_moves))
    }

    /// Takes the position after the moves for their start if they fit it best. It is given back if
    /// it is the next game's. `is_followed` is whether another game's moves or headers come next.
    pub(super) fn settle_late_start(&mut self, is_followed: bool) -> Option<StatedStart> {
        let late = self.late_start.take()?;
        let Some(setup) = late.as_ref().ok().and_then(|fen| fen.parse::<Setup>().ok()) else {
            return Some(late);
        };
        if replay::passes_through(&self.draft, &setup) {
            return is_followed.then_some(late);
        }
        let [own, other] =
            [&self.draft.start, &setup].map(|start| replay::reach(&self.draft, start));
        if self.has_start || other < own || other == own && (is_followed || own == 0) {
            return Some(late);
        }
        (self.has_start, self.draft.start) = (true, setup);
        None
    }

    /// Takes a FEN in braces for the start, if the moves need it.
    pub(super) fn settle_quoted_start(&mut self) {
        if !self.has_start
            && let Ok(setup) = fen::tidied(&self.draft.entries[ROOT].comment).parse()
            && replay::reach(&self.draft, &setup) > replay::reach(&self.draft, &self.draft.start)
        {
            (self.has_start, self.draft.start) = (true, setup);
        }
    }

    /// A game with no start of its own is jieqi if it says so, or if its moves turn pieces over.
    pub(super) fn settle_variant(&mut self) {
        if !self.has_start && (self.says_jieqi || turns_pieces_over(&self.draft)) {
            self.draft.start = Variant::Jieqi.start().setup();
        } else if self.says_jieqi && self.draft.bad_start.is_none() {
            self.draft.start = self.draft.start.clone().into_jieqi();
        } else if self.draft.start.variant() == Variant::Xiangqi {
            self.draft.entries.iter_mut().for_each(make_reveal_a_comment);
        }
    }

    /// A line may fit either side, as all do from the usual start. Then the words, the numbers and
    /// the numerals tell who began.
    pub(super) fn settle_turn(&mut self, is_blacks: bool) {
        let sides =
            Vec::from_iter(self.draft.main_line().take(2).map(|mv| side_by_numerals(&mv.text())));
        let is_reds = matches!(sides[..], [Some(Side::Red), Some(Side::Black)]);
        if is_blacks && !is_reds || matches!(sides[..], [Some(Side::Black), Some(Side::Red)]) {
            self.draft.start.turn = Side::Black;
        }
        self.draft.is_turn_certain =
            self.draft.start.turn == Side::Red && (is_reds || sides == [Some(Side::Red)]);
    }
}
