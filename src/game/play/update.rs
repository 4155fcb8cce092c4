//! How play answers events.

use super::computer::EngineState;
use super::presence::{Presence, clock_start};
use super::{
    EngineAnswer, PendingMove, Play, PlayCommand, PlayEvent, PlayHint, PlayNotice, SearchPurpose,
};
use crate::board::{GameView, Intent, Sound};
use crate::settings::Settings;
use crate::{Match, Millis, Seat, Step};

impl Play {
    /// Applies an event.
    pub fn update(
        &mut self,
        event: PlayEvent,
        settings: &Settings,
        now: Millis,
    ) -> Vec<PlayCommand> {
        let before = self.current.clone();
        let (closes, departs) = (event == PlayEvent::Close, self.is_departure(&event));
        if departs {
            self.presence = Presence::Away;
        }
        self.check_flag(now);
        self.handle(event, settings, now);
        let has_restarted = clock_start(&self.current) != clock_start(&before);
        // The computer's first move may start the clock after the player has gone.
        if departs || (has_restarted && self.presence == Presence::Away) {
            self.stop_for_absence(now);
        } else if has_restarted {
            self.own_start = clock_start(&self.current);
        }

        let has_gone_on = self.current.game() != before.game()
            || self.current.outcome() != before.outcome()
            || self.current.landed() != before.landed();
        if has_gone_on {
            (self.view, self.pending) = (GameView::default(), None);
            self.engine = EngineState { running: self.engine.running, ..EngineState::default() };
            self.call_coach(&before, settings);
        }

        let mut commands = Vec::new();
        if self.current != before && self.current.is_refereed_here() {
            commands.push(PlayCommand::Save);
        }
        if has_gone_on {
            commands.push(PlayCommand::Sound(self.sound_since(before.game().plies().len())));
        }
        commands.extend(self.to_submit.take().map(PlayCommand::Submit));
        commands.extend(if closes {
            Some(PlayCommand::StopSearch)
        } else {
            self.steer_engine(settings, now)
        });
        commands
    }

    /// Every step goes this way. The page offers none that the match would refuse, but a second tap
    /// or a late timer may bring one, and then nothing happens.
    pub(super) fn take(&mut self, step: Step, now: Millis) {
        if !self.current.is_refereed_here() {
            self.to_submit = Some(step).filter(|step| !matches!(step, Step::Pause | Step::Resume));
            return;
        }
        let step = match step {
            Step::Move(mv) => Step::Move(self.current.drawn(mv, &mut self.dice)),
            other => other,
        };
        if self.current.apply(step, now).is_ok() {
            self.current.is_unattended = false;
            self.current.show_captures(&mut self.dice);
        }
    }

    /// A clock that stands still stays so: whoever takes a move back has not said that play goes on.
    fn undo(&mut self, now: Millis) {
        let Some(step) = self.current.undo_step() else { return };
        let before = self.current.clone();
        self.take(step, now);
        if self.current.is_refereed_here() {
            self.current.undone = before.undone.saturating_add(self.current.lacks(&before));
            self.current.assisted = true;
            self.remark = self.has_shuffled_back(&before).then_some(PlayNotice::ShuffledBack);
        }
        if self.current.allows_pause() && !before.is_clock_running() {
            self.take(Step::Pause, now);
        }
    }

    fn handle(&mut self, event: PlayEvent, settings: &Settings, now: Millis) {
        if event != PlayEvent::Tick {
            self.remark = None;
        }
        match event {
            PlayEvent::Follow(latest) => self.follow(*latest),
            PlayEvent::Flip => self.current.bottom = !self.current.bottom,
            PlayEvent::Rename(side, name) => {
                self.current.seats[side].name = Seat::person(&name).name
            }
            PlayEvent::View(plies) => {
                (self.view, self.pending) = (GameView::at(plies, self.current.game()), None);
            }
            PlayEvent::Board(intent) => self.touch(intent, settings, now),
            PlayEvent::Undo => self.undo(now),
            PlayEvent::Open => self.arrive(now),
            _ if self.current.outcome().is_some() => {}
            PlayEvent::Hide | PlayEvent::Leave | PlayEvent::Close | PlayEvent::Tick => {}
            PlayEvent::Confirm => {
                self.overrule_coach(now);
                if let Some(pending) = self.pending.take() {
                    self.take(Step::Move(pending.mv), now);
                }
            }
            PlayEvent::Resign(side) => self.take(Step::Resign(side), now),
            PlayEvent::Draw if self.current.is_against_computer() => {
                self.overrule_coach(now);
                self.ask(SearchPurpose::DrawOffer);
            }
            PlayEvent::Draw => self.take(Step::AgreeDraw, now),
            PlayEvent::ClaimDraw => {
                if let Some(side) = self.draw_claimant() {
                    self.take(Step::ClaimDraw(side), now);
                }
            }
            PlayEvent::Pause => {
                self.view.selection.refusal = None;
                self.take(Step::Pause, now);
            }
            PlayEvent::Resume => self.take(Step::Resume, now),
            PlayEvent::Hint => self.hint(),
            PlayEvent::Consulted(key) => {
                let game = self.current.game();
                self.current.assisted |= !game.plies().is_empty() && game.position().key() == key;
            }
            PlayEvent::Answer(ticket, answer) if self.engine.running == Some(ticket) => {
                self.hear(ticket.purpose, answer, now);
            }
            PlayEvent::Answer(..) => {}
            PlayEvent::EngineFailed => self.fail_engine(now),
            PlayEvent::RetryEngine => {
                self.engine.failed = false;
                if !self.current.awaits_player() {
                    self.take(Step::Resume, now);
                }
            }
        }
    }

    /// The board stays turned as the player left it, unless they have changed seats.
    fn follow(&mut self, mut latest: Match) {
        if latest.own_side() == self.current.own_side() {
            latest.bottom = self.current.bottom;
        }
        self.current = latest;
    }

    fn touch(&mut self, intent: Intent, settings: &Settings, now: Millis) {
        let (game, pending) = (self.current.game(), self.pending.take());
        let Some(mv) = self.view.touch(game, self.current.awaits_player(), intent) else { return };
        self.view.selection.from = Some(mv.from);
        if !self.current.head_start_allows(mv) {
            self.remark = Some(PlayNotice::HeadStartBroken);
            return;
        }
        let forfeit = game.forfeiting_among(&|asked| asked == mv).pop().map(|(_, judged)| judged);
        // A second tap on the point confirms, except where a double tap would throw the game away.
        let confirmed = !settings.confirm_moves || pending.is_some_and(|pending| pending.mv == mv);
        if confirmed && forfeit.is_none() {
            self.take(Step::Move(mv), now);
        } else {
            self.pending = Some(PendingMove { mv, forfeit });
        }
    }

    fn ask(&mut self, purpose: SearchPurpose) {
        (self.engine.asked, self.engine.failed) = (Some(purpose), false);
    }

    fn hint(&mut self) {
        if !self.current.allows_hint() {
            return;
        }
        self.view.stop_looking_back();
        self.view.selection.refusal = None;
        match self.engine.hint {
            Some(PlayHint::Piece(mv) | PlayHint::Move(mv)) => {
                self.engine.hint = Some(PlayHint::Move(mv));
            }
            None => self.ask(SearchPurpose::Hint),
        }
    }

    fn hear(&mut self, purpose: SearchPurpose, answer: EngineAnswer, now: Millis) {
        self.engine.asked = None;
        let game = self.current.game();
        match purpose {
            _ if !game.position().is_legal(answer.best) || game.refusal(answer.best).is_some() => {
                self.fail_engine(now);
            }
            SearchPurpose::Move if self.computer_claims_draw(answer.score) => {
                self.take(Step::ClaimDraw(self.current.turn()), now);
            }
            SearchPurpose::Move => {
                let resigns = self.computer_resigns(answer.score);
                let side = self.current.turn();
                self.take(if resigns { Step::Resign(side) } else { Step::Move(answer.best) }, now);
            }
            SearchPurpose::Coach => self.hear_coach(answer),
            SearchPurpose::Hint => {
                self.engine.hint = Some(PlayHint::Piece(answer.best));
                self.current.assisted = true;
            }
            SearchPurpose::DrawOffer if self.computer_takes_draw(answer.score) => {
                self.take(Step::AgreeDraw, now);
            }
            SearchPurpose::DrawOffer => self.remark = Some(PlayNotice::DrawDeclined),
        }
    }

    fn fail_engine(&mut self, now: Millis) {
        self.engine.failed = true;
        if !self.current.awaits_player() {
            self.forgive_move(now);
            self.take(Step::Pause, now);
        }
    }

    fn sound_since(&self, plies_before: usize) -> Sound {
        match (self.current.outcome(), self.current.game().plies().get(plies_before)) {
            (Some(outcome), _) => Sound::of_result(outcome.winner(), self.current.own_side()),
            (None, ply) => ply.map_or(Sound::Move, Sound::of),
        }
    }
}
