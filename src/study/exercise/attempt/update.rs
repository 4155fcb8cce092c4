//! Moves, hints and taking back.

use chuhe_game::board::{GameView, Sound};
use chuhe_rules::Move;

use super::{
    Attempt, AttemptHint, AttemptPhase, AttemptReport, EngineQuestion, Grade, GuideQuestion,
    MoveFault,
};
use crate::exercise::{Exercise, ExerciseEvent, Goal, REPLY_PAUSE};

impl Attempt {
    pub(super) fn apply(&mut self, event: ExerciseEvent) {
        match (event, self.phase.clone()) {
            (ExerciseEvent::Start, _) => self.start(),
            (ExerciseEvent::Explorer(explorer), _) => self.explorer = explorer,
            (ExerciseEvent::View(plies), _) => self.view = GameView::at(plies, &self.game),
            (ExerciseEvent::Board(intent), AttemptPhase::Turn) => {
                if let Some(mv) = self.view.touch(&self.game, true, intent) {
                    self.try_move(self.with_reveal(mv));
                }
            }
            (ExerciseEvent::Hint, AttemptPhase::Turn) => self.give_hint(),
            (ExerciseEvent::Retry, AttemptPhase::Wrong(ply, _)) => {
                (self.game, self.view) = (self.game.truncated(ply), GameView::default());
                self.phase = AttemptPhase::Turn;
            }
            (ExerciseEvent::Retry, AttemptPhase::Stalled(question)) => self.ask(question),
            (ExerciseEvent::Retry, AttemptPhase::Unguided(question)) => self.consult(question),
            (ExerciseEvent::Guide(guide), _) => self.take_guide(guide),
            (ExerciseEvent::Resume(ticket), AttemptPhase::Replying(mv))
                if self.commands.awaits(ticket) =>
            {
                self.reply(mv)
            }
            (ExerciseEvent::Answer(ticket, line), AttemptPhase::Asking(question))
                if self.commands.awaits(ticket) =>
            {
                match line {
                    Some(line) => self.take_answer(question, line),
                    None => self.phase = AttemptPhase::Stalled(question),
                }
            }
            _ => {}
        }
    }

    pub(super) fn start(&mut self) {
        (self.game, self.goal) = (self.task.game.clone(), self.task.goal);
        self.plan.clone_from(&self.task.solution);
        (self.view, self.hint) = (GameView::default(), None);
        self.phase = AttemptPhase::Turn;
        self.send_for_guide();
        if self.goal == Goal::Unknown {
            self.ask(EngineQuestion::Survey);
        }
    }

    /// Plays a move, with its sound.
    pub(super) fn play(&mut self, mv: Move) {
        self.view.stop_looking_back();
        if let Ok(ply) = self.game.play(mv) {
            self.commands.sound(Sound::of(&ply));
        }
    }

    fn try_move(&mut self, mv: Move) {
        let is_planned = self.plan.first() == Some(&mv);
        let is_usual = self.explorer.is_usual(self.game.position(), mv);
        self.hint = None;
        if let Goal::Visit(targets) = self.goal {
            return self.visit(targets, mv);
        }
        self.play(mv);
        let verdict = self.game.verdict();
        match self.goal {
            _ if verdict.as_ref().is_some_and(|it| it.winner == Some(self.side())) => self.solve(),
            _ if is_planned && self.plan.len() > 1 => self.answer_with(self.plan[1..].to_vec()),
            Goal::Best | Goal::Only(_) | Goal::Follow if is_planned => self.solve(),
            _ if self.is_held_by_rule() => self.solve(),
            _ if verdict.is_some() => self.fail(1, MoveFault::GameOver),
            Goal::Ending(_) => self.consult(GuideQuestion::Verdict),
            Goal::Best if is_usual && !self.repeats_mistake() => self.solve(),
            Goal::Follow => self.stray(),
            Goal::Best if self.is_lesson => self.stray(),
            Goal::MateInTime => self.judge_other_mate(),
            _ => self.ask(EngineQuestion::Defence(Vec::new())),
        }
    }

    /// Accepts the player's move. The line begins with the reply, which comes after a pause.
    pub(super) fn answer_with(&mut self, mut line: Vec<Move>) {
        self.phase = AttemptPhase::Replying(line.remove(0));
        self.plan = line;
        self.commands.pause(REPLY_PAUSE);
    }

    fn reply(&mut self, mv: Move) {
        self.play(mv);
        self.phase = AttemptPhase::Turn;
        match self.game.verdict() {
            Some(verdict) if verdict.winner == Some(self.side()) => self.solve(),
            Some(_) if self.is_held_by_rule() => self.solve(),
            // A record's own line may go on where our rules would end the game.
            Some(_) if self.plan.is_empty() || self.goal == Goal::Mate => {
                self.plan.clear();
                self.fail(2, MoveFault::GameOver);
            }
            _ if self.plan.is_empty() && self.goal == Goal::Follow => self.solve(),
            _ => {}
        }
    }

    pub(super) fn give_hint(&mut self) {
        self.view.stop_looking_back();
        if self.plan.is_empty() && matches!(self.goal, Goal::Visit(_)) {
            self.start();
        }
        let mv = match (self.plan.first(), self.goal) {
            (Some(&mv), _) => mv.bare(),
            (None, Goal::Ending(_)) => return self.consult(GuideQuestion::Hint),
            (None, _) => return self.ask(EngineQuestion::Advice),
        };
        let idea = self.task.idea.filter(|_| !self.was_helped);
        self.was_helped = true;
        self.hint = Some(match (self.hint, idea) {
            (None, Some(theme)) => AttemptHint::Idea(theme),
            (None | Some(AttemptHint::Idea(_)), _) => AttemptHint::Piece(mv),
            _ => {
                self.record(Grade::Missed);
                AttemptHint::Move(mv)
            }
        });
    }

    pub(super) fn solve(&mut self) {
        self.phase = AttemptPhase::Solved;
        self.commands.sound(Sound::Win);
        self.record(if self.was_helped { Grade::Helped } else { Grade::Solved });
        self.commands.report(AttemptReport::Solved);
    }

    /// The wrong move is so many plies from the end.
    pub(super) fn fail(&mut self, plies_ago: usize, fault: MoveFault) {
        self.phase = AttemptPhase::Wrong(self.game.plies().len() - plies_ago, fault);
        self.record(Grade::Missed);
    }

    fn record(&mut self, grade: Grade) {
        if self.grade.is_none() {
            self.grade = Some(grade);
            self.commands.report(AttemptReport::Graded(grade));
        }
    }
}
