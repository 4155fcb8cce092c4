//! What happens in a game that is not on the screen.

use chuhe_game::outcome::Cause;
use chuhe_remote::{GameNews, ListedState, Offer, RemoteAction};
use chuhe_rules::Side;

use super::network::{GUEST, HOST, Network, ended};

fn look(network: &mut Network, id: &str) {
    network.with_page(HOST, |page, now| page.show(id, now));
}

fn rows(network: &Network) -> Vec<ListedState> {
    network.games(HOST).list().iter().map(|game| game.listed_state()).collect()
}

#[test]
fn an_offer_an_ending_and_a_rematch_each_keep_their_row_until_they_are_seen() {
    let mut network = Network::game("h2e2");
    let id = network.held(HOST).id().to_owned();
    let won = ended(Some(Side::Red), Cause::Resignation).unwrap();
    for (action, news, after) in [
        (
            RemoteAction::Offer(Offer::Draw),
            GameNews::Asked(Offer::Draw),
            &[ListedState::TheirMove][..],
        ),
        (RemoteAction::Resign, GameNews::Ended(won), &[]),
        (RemoteAction::Offer(Offer::Rematch), GameNews::Asked(Offer::Rematch), &[]),
    ] {
        look(&mut network, "a local game");
        network.tell(GUEST, action);
        network.open(HOST);
        network.run(10_000);
        assert_eq!(rows(&network), [ListedState::News(news)]);
        assert_eq!(network.games(HOST).get(&id).unwrap().tidings().unwrap().news, news);
        assert!(network.games(HOST).waiting().has_news_elsewhere);
        look(&mut network, &id);
        look(&mut network, "a local game");
        assert_eq!(rows(&network), after);
    }
}

#[test]
fn an_unseen_ending_outlasts_the_hour_and_one_in_a_hidden_tab_is_unseen_too() {
    let mut network = Network::game("h2e2");
    network.with_page(HOST, |page, _| page.games_mut().in_view = false);
    network.tell(GUEST, RemoteAction::CallOff);
    assert!(network.games(HOST).waiting().has_news_here);
    look(&mut network, "a local game");
    network.skip(86_400_000);
    assert_eq!(rows(&network), [ListedState::News(GameNews::CalledOff)]);
    assert_eq!(network.held(GUEST).tidings(), None);
}
