//! The result of a game at this device, and the games that may follow it.

use chuhe_links::Query;
use chuhe_storage::achievement::Achievement;
use chuhe_uci::Character;
use leptos::prelude::*;

use super::panel::ResultPanel;
use crate::app::App;
use crate::browser::{coin, now};
use crate::play::Session;
use crate::text::Text;
use crate::ui::Button;
use crate::words;

fn play_again(app: App, session: Session) {
    let next = session.play.read_untracked().current().again(coin(), now());
    if next.alternates() {
        let names = next.seats.0.clone().map(|seat| seat.name);
        app.configure(&|settings| settings.choices.names = names.clone());
    }
    session.begin(next);
}

fn challenge(app: App, session: Session, opponent: Character) {
    let next = session.play.read_untracked().current().again_with(opponent, coin(), now());
    app.configure(&|settings| settings.choices.character = opponent);
    session.begin(next);
}

fn onward(next_opponent: Option<Character>) -> AnyView {
    let (app, session) = (App::get(), Session::get());
    let again = move || play_again(app, session);
    let Some(next) = next_opponent else {
        return Button::primary(Text::ResultAgain).on(again);
    };
    let label = Text::ResultChallenge.with(&[&words::character(next)]);
    let next = Button::new("button primary", None, label).on(move || challenge(app, session, next));
    vec![Button::plain(Text::ResultAgain).on(again), next].into_any()
}

/// The panel of a game at this device.
pub fn local_panel() -> AnyView {
    let session = Session::get();
    let play = session.play.read();
    let exchange = || view! { <p class="caption">{Text::ResultExchange.get()}</p> };
    let notes = play.current().alternates().then(exchange).into_any();
    let achievement = App::get().read(|store| Achievement::of(store, play.current()));
    ResultPanel {
        game: Query::of("game", &session.id.read()),
        notes,
        onward: onward(achievement.next_opponent),
    }
    .view(achievement)
}
