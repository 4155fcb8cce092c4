//! How a game answers events.

use chuhe_rules::{Move, Side};

use super::computer::Engine;
use super::{Hint, Notice, Play, Proposal, Purpose, Reply, Search, Seat, Table, Ticket};
use crate::Millis;
use crate::board::{Intent, Selection};
use crate::outcome::{Cause, Outcome};
use crate::remote::Act;
use crate::settings::Settings;

/// Something that happens to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game has come on screen, new or from storage.
    Open,
    /// Another game is about to take its place.
    Close,
    /// The player touched the board.
    Board(Intent),
    /// Play the proposed move.
    Confirm,
    /// Take back a move; against the computer, back to the player's own.
    Undo,
    /// That side gives up.
    Resign(Side),
    /// At one device both have agreed; against the computer it is an offer.
    Draw,
    /// Claim a draw by the move limit.
    ClaimDraw,
    /// Stop the clock.
    Pause,
    /// Start it again.
    Resume,
    /// Time has passed, and a flag may have fallen.
    Tick,
    /// Show the game as it stood after that many plies.
    View(usize),
    /// Turn the board round.
    Flip,
    /// Change a player's name.
    Rename(Side, String),
    /// Ask for a hint, or for its next step.
    Hint,
    /// The engine has looked at the position of that key on the analysis board.
    Consulted(u64),
    /// The engine has answered.
    Answer(Ticket, Reply),
    /// The engine cannot be started.
    EngineFailed,
    /// Try to start it again.
    RetryEngine,
    /// The remote game now stands so.
    Remote(Box<Table>),
}

/// Something for the page to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Store the table.
    Save,
    /// Make that sound.
    Sound(Sound),
    /// Start this search, dropping any other.
    Search(Box<Search>),
    /// Drop the search.
    StopSearch,
    /// Do this in the remote game, which stores itself.
    Remote(Act),
}

/// What can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A piece is put down.
    Move,
    /// A piece is taken.
    Capture,
    /// Check.
    Check,
    /// The game is over.
    End,
}

impl Sound {
    /// What a move sounds like.
    pub(crate) fn of(ply: &chuhe_rules::Ply) -> Sound {
        match ply.captured() {
            _ if ply.check => Sound::Check,
            Some(_) => Sound::Capture,
            None => Sound::Move,
        }
    }
}

impl Play {
    /// Applies an event.
    pub fn update(&mut self, event: Event, settings: &Settings, now: Millis) -> Vec<Command> {
        if let Some(act) = self.remote_act(&event) {
            return vec![Command::Remote(act)];
        }
        let before = self.table.clone();
        if event == Event::Open || self.table.flag_has_fallen(now) {
            self.spare_computers_clock(now);
        }
        if self.table.flag_has_fallen(now) {
            self.end(Some(!self.table.turn()), Cause::Timeout, now);
        }
        let closes = event == Event::Close;
        self.apply(event, settings, now);

        let mut commands = Vec::new();
        if self.table.game != before.game || self.table.outcome != before.outcome {
            self.table.updated = now;
            (self.selection, self.proposal, self.viewing) = (Selection::default(), None, None);
            self.engine = Engine { running: self.engine.running, ..Engine::default() };
            commands.push(Command::Sound(self.sound_since(before.game.plies().len())));
        }
        if self.table != before && !self.table.is_remote() {
            commands.push(Command::Save);
        }
        commands.extend(self.act.take().map(Command::Remote));
        commands.extend(if closes {
            Some(Command::StopSearch)
        } else {
            self.steer_engine(settings, now)
        });
        commands
    }

    fn apply(&mut self, event: Event, settings: &Settings, now: Millis) {
        if event != Event::Tick {
            self.remark = None;
        }
        match event {
            Event::Remote(table) => self.follow(*table),
            Event::Pause | Event::Resume | Event::Close if self.table.is_remote() => {}
            Event::Flip => self.table.bottom = !self.table.bottom,
            Event::Rename(side, name) => self.table.seats[side].name = Seat::person(&name).name,
            Event::View(plies) => {
                self.viewing = Some(plies).filter(|&plies| plies < self.table.game.plies().len());
                (self.selection, self.proposal) = (Selection::default(), None);
            }
            Event::Board(_) if self.viewing.is_some() => self.viewing = None,
            Event::Undo => self.undo(now),
            _ if self.table.outcome.is_some() => {}
            Event::Open | Event::Tick => {}
            Event::Board(intent) => self.touch(intent, settings, now),
            Event::Confirm => {
                if let Some(proposal) = self.proposal.take() {
                    self.play(proposal.mv, now);
                }
            }
            Event::Resign(side) => self.end(Some(!side), Cause::Resignation, now),
            Event::Draw if self.table.own_side().is_some() => self.ask(Purpose::DrawOffer),
            Event::Draw => self.end(None, Cause::Agreement, now),
            Event::ClaimDraw if self.may_claim_draw() => self.end(None, Cause::MoveLimit, now),
            Event::ClaimDraw => {}
            Event::Pause | Event::Close => {
                self.selection.refusal = None;
                self.table.clock.iter_mut().for_each(|clock| clock.pause(now))
            }
            Event::Resume => self.table.clock.iter_mut().for_each(|clock| clock.resume(now)),
            Event::Hint => self.hint(),
            Event::Consulted(key) => {
                let game = &self.table.game;
                self.table.assisted |= !game.plies().is_empty() && game.position().key() == key;
            }
            Event::Answer(ticket, reply) if self.engine.running == Some(ticket) => {
                self.hear(ticket.purpose, reply, now);
            }
            Event::Answer(..) => {}
            Event::EngineFailed => self.fail_engine(now),
            Event::RetryEngine => {
                self.engine.failed = false;
                self.apply(Event::Resume, settings, now);
            }
        }
    }

    fn touch(&mut self, intent: Intent, settings: &Settings, now: Millis) {
        if !self.table.awaits_player() {
            return;
        }
        let proposed = self.proposal.take();
        let Some(mv) = self.selection.apply(self.table.game.position(), intent) else { return };
        self.selection.from = Some(mv.from);
        if !self.table.head_start_allows(mv) {
            self.remark = Some(Notice::HeadStartBroken);
            return;
        }
        let forfeit = self.table.game.forfeiting_among(&|asked| asked == mv).pop();
        let forfeit = forfeit.map(|(_, judged)| judged);
        // A second tap on the point confirms, except where a double tap would throw the game away.
        let confirmed =
            !settings.confirm_moves || proposed.is_some_and(|proposed| proposed.mv == mv);
        if confirmed && forfeit.is_none() {
            self.play(mv, now);
        } else {
            self.proposal = Some(Proposal { mv, forfeit });
        }
    }

    fn play(&mut self, mv: Move, now: Millis) {
        if self.table.is_remote() {
            self.act = Some(Act::Move(mv));
            return;
        }
        let mover = self.table.turn();
        if self.table.take_extra_move(mv) || self.table.game.play(mv).is_err() {
            return;
        }
        if let Some(clock) = &mut self.table.clock {
            clock.press(mover, now);
        }
        if let Some(verdict) = self.table.game.verdict() {
            let Outcome { winner, cause } = Outcome::from(&verdict);
            self.end(winner, cause, now);
        }
    }

    fn end(&mut self, winner: Option<Side>, cause: Cause, now: Millis) {
        self.table.outcome = Some(Outcome { winner, cause });
        if let Some(clock) = &mut self.table.clock {
            clock.pause(now);
        }
    }

    fn undo(&mut self, now: Millis) {
        if !self.can_undo() {
            return;
        }
        self.table.assisted = true;
        // An ending that no move brought about is taken back by itself.
        if self.table.outcome.take().is_some() && self.table.game.verdict().is_none() {
            self.table.clock.iter_mut().for_each(|clock| clock.restart_move(now));
            return;
        }
        if self.table.game.plies().is_empty() {
            return self.table.undo_extra_move();
        }
        while let Some(ply) = self.table.game.undo() {
            self.table.clock.iter_mut().for_each(|clock| clock.take_back(ply.piece.side, now));
            if self.table.awaits_player() {
                break;
            }
        }
    }

    fn ask(&mut self, purpose: Purpose) {
        (self.engine.asked, self.engine.failed) = (Some(purpose), false);
    }

    fn hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        (self.viewing, self.selection.refusal) = (None, None);
        match self.engine.hint {
            Some(Hint::Piece(mv) | Hint::Move(mv)) => self.engine.hint = Some(Hint::Move(mv)),
            None => self.ask(Purpose::Hint),
        }
    }

    fn hear(&mut self, purpose: Purpose, reply: Reply, now: Millis) {
        self.engine.asked = None;
        match purpose {
            _ if !self.table.game.position().is_legal(reply.best) => self.fail_engine(now),
            Purpose::Move => self.play(reply.best, now),
            Purpose::Hint => {
                self.engine.hint = Some(Hint::Piece(reply.best));
                self.table.assisted = true;
            }
            Purpose::DrawOffer if self.computer_takes_draw(reply.score) => {
                self.end(None, Cause::Agreement, now);
            }
            Purpose::DrawOffer => self.remark = Some(Notice::DrawDeclined),
        }
    }

    fn fail_engine(&mut self, now: Millis) {
        self.engine.failed = true;
        if !self.table.awaits_player() {
            self.table.clock.iter_mut().for_each(|clock| clock.pause(now));
        }
    }

    /// The computer cannot think while the page is shut or asleep, so that time is not charged to it.
    fn spare_computers_clock(&mut self, now: Millis) {
        let computers_turn = self.table.seats[self.table.turn()].is_computer();
        if let Some(clock) =
            self.table.clock.as_mut().filter(|clock| computers_turn && clock.is_running())
        {
            clock.restart_move(now);
        }
    }

    fn sound_since(&self, plies_before: usize) -> Sound {
        match self.table.game.plies().get(plies_before) {
            _ if self.table.outcome.is_some() => Sound::End,
            ply => ply.map_or(Sound::Move, Sound::of),
        }
    }
}
