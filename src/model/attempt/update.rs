//! Moves, hints and taking back.

use chuhe_rules::{Bitboard, Game, Move};

use super::{Attempt, Command, Event, Fault, Goal, Hint, Phase, Question};
use crate::board::Selection;
use crate::play::Sound;
use crate::puzzles::Grade;

impl Attempt {
    /// Applies an event.
    pub fn update(&mut self, event: Event) -> Vec<Command> {
        match (event, self.phase.clone()) {
            (Event::Start, _) => self.start(),
            (Event::View(plies), _) => {
                self.viewed = Some(plies).filter(|&plies| plies < self.game.plies().len());
            }
            (Event::Board(_), Phase::Turn) if self.viewed.is_some() => self.viewed = None,
            (Event::Board(intent), Phase::Turn) => {
                if let Some(mv) = self.selection.apply(self.game.position(), intent) {
                    self.try_move(mv);
                }
            }
            (Event::Hint, Phase::Turn) => self.give_hint(),
            (Event::Retry, Phase::Wrong(ply, _)) => {
                (self.game, self.viewed) = (self.game.truncated(ply), None);
                self.phase = Phase::Turn;
            }
            (Event::Retry, Phase::Stalled(question)) => self.ask(question),
            (Event::Resume(ticket), Phase::Replying(mv)) if ticket == self.ticket => self.reply(mv),
            (Event::Answer(ticket, line), Phase::Asking(question)) if ticket == self.ticket => {
                match line {
                    Some(line) => self.hear(question, line),
                    None => self.phase = Phase::Stalled(question),
                }
            }
            _ => {}
        }
        std::mem::take(&mut self.commands)
    }

    pub(super) fn start(&mut self) {
        (self.game, self.goal) = (self.task.game.clone(), self.task.goal);
        self.plan.clone_from(&self.task.solution);
        (self.selection, self.viewed, self.hint) = (Selection::default(), None, None);
        self.phase = Phase::Turn;
        if self.goal == Goal::Unknown {
            self.ask(Question::Survey);
        }
    }

    /// Plays a move where it can be heard.
    pub(super) fn make(&mut self, mv: Move) {
        self.viewed = None;
        self.commands.extend(self.game.play(mv).ok().map(|ply| Command::Sound(Sound::of(&ply))));
    }

    fn try_move(&mut self, mv: Move) {
        let is_planned = self.plan.first() == Some(&mv);
        let is_usual = self.explorer.is_usual(self.game.position(), mv);
        self.hint = None;
        self.make(mv);
        let verdict = self.game.verdict();
        match self.goal {
            Goal::Visit(targets) => self.visit(targets & !Bitboard::of(mv.to), is_planned),
            _ if verdict.as_ref().is_some_and(|it| it.winner == Some(self.solver())) => {
                self.solve()
            }
            _ if is_planned && self.plan.len() > 1 => self.answer_with(self.plan[1..].to_vec()),
            Goal::Best | Goal::Follow if is_planned => self.solve(),
            _ if verdict.is_some() => self.fail(1, Fault::GameOver),
            Goal::Best if is_usual && !self.repeats_mistake() => self.solve(),
            Goal::Follow => self.fail(1, Fault::Astray),
            _ => self.ask(Question::Defence(Vec::new())),
        }
    }

    fn visit(&mut self, left: Bitboard, is_planned: bool) {
        let mut position = self.game.position().clone();
        // A side in check cannot stand still.
        if position.in_check() && !left.is_empty() {
            return self.fail(1, Fault::Astray);
        }
        self.goal = Goal::Visit(left);
        self.plan.drain(..if is_planned { 1 } else { self.plan.len() });
        if left.is_empty() {
            return self.solve();
        }
        position.pass();
        self.game = Game::new(position);
    }

    /// Accepts the player's move. The line begins with the reply, which comes after a pause.
    pub(super) fn answer_with(&mut self, mut line: Vec<Move>) {
        self.phase = Phase::Replying(line.remove(0));
        self.plan = line;
        self.ticket += 1;
        self.commands.push(Command::Pause(self.ticket));
    }

    fn reply(&mut self, mv: Move) {
        self.make(mv);
        self.phase = Phase::Turn;
        match self.game.verdict() {
            Some(verdict) if verdict.winner == Some(self.solver()) => self.solve(),
            // A record's own line may go on where our rules would end the game.
            Some(_) if self.plan.is_empty() || self.goal == Goal::Mate => {
                self.plan.clear();
                self.fail(2, Fault::GameOver);
            }
            _ if self.plan.is_empty() && self.goal == Goal::Follow => self.solve(),
            _ => {}
        }
    }

    pub(super) fn give_hint(&mut self) {
        self.viewed = None;
        if self.plan.is_empty() && matches!(self.goal, Goal::Visit(_)) {
            self.start();
        }
        let Some(&mv) = self.plan.first() else { return self.ask(Question::Advice) };
        let idea = self.task.idea.filter(|_| !self.was_helped);
        self.was_helped = true;
        self.hint = Some(match (self.hint, idea) {
            (None, Some(theme)) => Hint::Idea(theme),
            (None | Some(Hint::Idea(_)), _) => Hint::Piece(mv),
            _ => {
                self.record(Grade::Missed);
                Hint::Move(mv)
            }
        });
    }

    pub(super) fn solve(&mut self) {
        self.phase = Phase::Solved;
        self.commands.retain(|command| !matches!(command, Command::Sound(_)));
        self.commands.push(Command::Sound(Sound::End));
        self.record(if self.was_helped { Grade::Helped } else { Grade::Solved });
    }

    /// The wrong move is so many plies from the end.
    pub(super) fn fail(&mut self, plies_ago: usize, fault: Fault) {
        self.phase = Phase::Wrong(self.game.plies().len() - plies_ago, fault);
        self.record(Grade::Missed);
    }

    fn record(&mut self, grade: Grade) {
        if self.grade.is_none() {
            self.grade = Some(grade);
            self.commands.push(Command::Record(grade));
        }
    }
}
