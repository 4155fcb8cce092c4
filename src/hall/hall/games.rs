//! The remote games that come of a search: setting them up, and telling a room how they go.

use chuhe_game::{Match, Millis};
use chuhe_links::LinkKind;
use chuhe_nostr::PublicKey;
use chuhe_remote::{Introduction, RemoteGame, RemoteGames, RemoteLink};
use chuhe_rules::{GameResult, Side};

use super::search::{HOST_WAIT, HallNotice, SearchStep};
use super::{Hall, HallCommand};
use crate::card::CardWord;
use crate::names::{Alias, tidy_name};
use crate::notes::{HallId, MetGame};
use crate::room::{Attestation, MAX_GAMES, Member, Points, RoomGame, key_prefix};
use crate::wire::HallKeys;

/// For how long a room shows a game of which it hears no more: one of minutes, and one of days.
const SHOWN_FOR: [Millis; 2] = [3 * 3_600_000, 90 * 86_400_000];

/// What has become of a game that is not among the remote games in memory.
pub enum AbsentGame {
    /// Another tab has set it up, and this one is about to hear of it.
    Unread,
    /// It is over, and this is what the library has of it.
    Over(Option<Box<Match>>),
}

impl Hall {
    /// Whether [`Hall::set_up_game`] has anything to do.
    pub fn wants_game(&self) -> bool {
        self.search.as_ref().is_some_and(|search| {
            let is_agreed =
                matches!(search.step, SearchStep::Hosting { .. } | SearchStep::Joining { .. });
            is_agreed && search.game.is_none()
        })
    }

    /// Hosts or joins the game that has been agreed. `word` puts an alias into the player's language.
    pub fn set_up_game(&mut self, games: &mut RemoteGames, word: fn(Alias) -> String, now: Millis) {
        if self.wants_game() && self.try_set_up(games, word, now).is_none() {
            let search = self.search.as_ref();
            let name = search.and_then(|it| Some(self.venue(&it.hall)?.name_of(it.counterpart()?)));
            self.fail(name.map(HallNotice::Gone), now);
        }
    }

    fn try_set_up(
        &mut self,
        games: &mut RemoteGames,
        word: fn(Alias) -> String,
        now: Millis,
    ) -> Option<()> {
        let (seeds, [coin]) = ([self.draw(), self.draw()], self.draw());
        let search = self.search.as_ref()?;
        let (venue, opponent) = (self.venue(&search.hall)?, search.counterpart()?);
        let aliases = [venue.keys.own(), opponent].map(|key| word(Alias::of(&key)));
        let introduction = Introduction {
            relays: venue.cards.relays.clone(),
            aliases: venue.keys.is_public().then_some(aliases),
        };
        let (id, seat) = if let SearchStep::Joining { link, .. } = &search.step {
            let (kind, code) = LinkKind::find(link).filter(|(kind, _)| *kind == LinkKind::Join)?;
            let link = RemoteLink::read(kind, code).ok()?;
            // A host could otherwise name a game of this device's, and have it discarded.
            let is_new =
                games.get(link.game_id()).is_none() && self.notes.game(link.game_id()).is_none();
            let link = Some(link).filter(|_| is_new)?;
            let id = games.join_introduced(link, introduction, seeds[0], now).ok()?;
            if !search.terms.describe(games.get(&id)?.to_match().terms()) {
                games.remove(&id);
                return None;
            }
            (id, None)
        } else {
            let terms = search.terms.for_side(Side::ALL[usize::from(coin % 2)]);
            let id = games.host_introduced(&terms, introduction, seeds, now).ok()?;
            let invitation =
                venue.keys.seal_invitation(&opponent, &games.get(&id)?.link(LinkKind::Join))?;
            (id, Some(CardWord::Seat { offer: search.offer, guest: opponent, invitation }))
        };
        self.note_game(games.get(&id)?, search.hall.clone(), opponent, now);
        self.search.as_mut()?.game = Some(id);
        seat.into_iter().for_each(|seat| self.say(seat, now));
        Some(())
    }

    fn note_game(&mut self, game: &RemoteGame, hall: HallId, opponent: PublicKey, since: Millis) {
        let (id, rematch) = (game.id().to_owned(), game.rematch_id());
        self.change_notes().add_game(MetGame {
            id,
            rematch,
            hall,
            opponent,
            since,
            is_over: false,
        });
    }

    /// Notes how the games that were arranged here stand. Call it whenever they may have changed.
    /// `absent` looks in storage for one that is not among `games`.
    pub fn follow_games(
        &mut self,
        games: &RemoteGames,
        absent: impl Fn(&str) -> AbsentGame,
        now: Millis,
    ) {
        for met in self.notes.games.clone() {
            if let Some(rematch) =
                games.get(&met.rematch).filter(|it| self.notes.game(it.id()).is_none())
            {
                self.note_game(rematch, met.hall.clone(), met.opponent, now);
            }
            let is_arranged =
                self.search.as_ref().is_some_and(|it| it.game.as_ref() == Some(&met.id));
            match games.get(&met.id) {
                _ if met.is_over => {}
                Some(game) if game.is_over() => self.end_game(&met, Some(game.to_match()), now),
                Some(game) if game.has_met() => {
                    self.show_game(&met, game, now);
                    if is_arranged {
                        (self.search, self.notice) = (None, None);
                        self.commands.push(HallCommand::Begin(met.id));
                    }
                }
                // A reload has cut its arranging short. A rematch waits for as long as it must.
                Some(_) if now.abs_diff(met.since) > 2 * HOST_WAIT && !self.is_rematch(&met) => {
                    self.discard(met.id)
                }
                Some(_) => {}
                None => match absent(&met.id) {
                    AbsentGame::Unread => {}
                    AbsentGame::Over(played) => self.end_game(&met, played.map(|it| *it), now),
                },
            }
        }
    }

    fn is_rematch(&self, met: &MetGame) -> bool {
        self.notes.games.iter().any(|other| other.rematch == met.id)
    }

    /// Red tells the room that the game can be watched, and Black only their name. Until both are
    /// seated, the invitation would give a watcher the guest's seat.
    fn show_game(&mut self, met: &MetGame, game: &RemoteGame, now: Millis) {
        if met.hall == HallId::Public || !self.shown_games.insert(met.id.clone()) {
            return;
        }
        let is_days = game.to_match().clock.is_some_and(|clock| clock.control.days().is_some());
        let link = game.link(LinkKind::Join);
        let code = LinkKind::find(&link).filter(|_| game.side() == Some(Side::Red));
        self.change_record(&met.hall, now, |own| {
            if let Some((_, code)) = code.filter(|_| own.games.iter().all(|game| game.id != met.id))
            {
                let (id, until) = (met.id.clone(), met.since + SHOWN_FOR[usize::from(is_days)]);
                own.games.insert(
                    0,
                    RoomGame { id, code: code.to_owned(), opponent: met.opponent, until },
                );
                own.games.truncate(MAX_GAMES);
            }
        });
    }

    /// A game that was removed or called off has no result.
    fn end_game(&mut self, met: &MetGame, played: Option<Match>, now: Millis) {
        let games = self.change_notes().games.iter_mut();
        games.filter(|game| game.id == met.id).for_each(|game| game.is_over = true);
        let points = played.and_then(|played| {
            Some(match (played.result()?, played.own_side()?) {
                (GameResult::Draw, _) => Points::Draw,
                (GameResult::Win(winner), own) if winner == own => Points::Win,
                (GameResult::Win(_), _) => Points::Loss,
            })
        });
        self.change_record(&met.hall, now, |own| {
            let (date, game) = ((now / 1000) as u32, met.id.clone());
            own.games.retain(|game| game.id != met.id);
            let opponent = key_prefix(&met.opponent);
            own.results.extend(points.map(|points| Attestation { date, game, opponent, points }));
        });
    }

    /// Changes what the player has signed for a room, which is then told.
    fn change_record(&mut self, hall: &HallId, now: Millis, change: impl FnOnce(&mut Member)) {
        let Some(room) = self.notes.room(hall) else { return };
        let key = HallKeys::new(Some(room.secret), room.seed).own();
        let before = room.member(&key).cloned().unwrap_or(Member { key, ..Member::default() });
        let mut own = Member { name: tidy_name(&self.name), ..before.clone() };
        change(&mut own);
        if own != before
            && let Some(room) = self.change_notes().room_mut(hall)
        {
            room.has_news |= room.merge(Member { at: now.max(own.at.saturating_add(1)), ..own });
        }
    }
}
