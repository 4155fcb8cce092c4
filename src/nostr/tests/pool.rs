//! The pool's dealings with one relay, whose every answer the test gives.

use std::cmp::Reverse;

use chuhe_nostr::{
    Feed, IncomingEvent, Keypair, NostrEvent, Post, Reach, RelayHealth, RelayPool, SocketCommand,
    SocketEvent, hash,
};
use serde_json::{Value, json};

const URL: &str = "wss://one.test";
const KIND: u32 = 30_001;
const START: u64 = 1_798_000_000_000;

fn key(number: u8) -> Keypair {
    Keypair::from_secret(&[number; 32]).unwrap()
}

fn post(text: &str) -> Option<Post> {
    let digest = hash(text.as_bytes());
    Some(Post { key: key(1), content: text.into(), digest, repairs_since: None })
}

fn feed(kind: u32, tag: &str) -> Feed {
    let mut feed = Feed::new(kind, tag.into(), 10);
    feed.relays = vec![URL.into()];
    feed
}

struct Client {
    pool: RelayPool,
    feeds: Vec<Feed>,
    now: u64,
}

impl Client {
    fn new(feeds: Vec<Feed>) -> Client {
        Client { pool: RelayPool::default(), feeds, now: START }
    }

    /// One feed with that post, whose subscription has been sent.
    fn reading(post: Option<Post>) -> Client {
        let mut client = Client::new(vec![feed(KIND, "news")]);
        client.feeds[0].set_post(post);
        client.connect();
        client
    }

    /// The same once the relay has said that it holds nothing.
    fn ready(post: Option<Post>) -> Client {
        let mut client = Client::reading(post);
        client.receive(json!(["EOSE", "1"]));
        client
    }

    /// Opens the socket, and gives the first frame.
    fn connect(&mut self) -> Value {
        assert_eq!(self.after(0), [SocketCommand::Open(URL.into())]);
        self.pool.handle(URL, SocketEvent::Opened, self.now);
        self.sent(0).remove(0)
    }

    fn after(&mut self, milliseconds: u64) -> Vec<SocketCommand> {
        self.now += milliseconds;
        self.pool.drive(&mut self.feeds, self.now)
    }

    fn sent(&mut self, milliseconds: u64) -> Vec<Value> {
        let frame = |command| match command {
            SocketCommand::Send(_, text) => serde_json::from_str(&text).unwrap(),
            other => panic!("{other:?}"),
        };
        self.after(milliseconds).into_iter().map(frame).collect()
    }

    /// The event that is published after just that long, and no sooner.
    fn published_after(&mut self, milliseconds: u64) -> Value {
        if milliseconds > 0 {
            assert_eq!(self.after(milliseconds - 1), []);
        }
        let [frame] = &self.sent(milliseconds.min(1))[..] else { panic!("nothing was published") };
        assert_eq!(frame[0], "EVENT");
        frame[1].clone()
    }

    fn receive(&mut self, frame: Value) -> Option<IncomingEvent> {
        self.pool.handle(URL, SocketEvent::Received(frame.to_string()), self.now)
    }

    /// The relay shows an event, and the client finds it sound.
    fn shown(&mut self, author: u8, text: &str, date: u64) {
        let event = NostrEvent::sign(&key(author), KIND, "news", text, date).unwrap();
        let incoming = self.receive(json!(["EVENT", "1", event])).unwrap();
        self.pool.note_held(incoming, hash(text.as_bytes()));
    }

    fn keep(&mut self, event: &Value) {
        self.receive(json!(["OK", event["id"], true, ""]));
        self.receive(json!(["EVENT", "1", event]));
    }

    /// The request that is made after just that long, and no sooner.
    fn asked_after(&mut self, milliseconds: u64) -> Value {
        assert_eq!(self.after(milliseconds - 1), []);
        let [frame] = &self.sent(1)[..] else { panic!("nothing was asked") };
        assert_eq!(frame[0], "REQ");
        frame.clone()
    }

    /// The relay answers a request with those events. Gives what is sent after the `CLOSE`.
    fn answer(&mut self, request: &Value, events: &[Value]) -> Vec<Value> {
        events.iter().for_each(|event| drop(self.receive(json!(["EVENT", request[1], event]))));
        self.receive(json!(["EOSE", request[1]]));
        let mut frames = self.sent(0);
        assert_eq!(frames.remove(0), json!(["CLOSE", request[1]]));
        frames
    }

    fn refuse(&mut self, event: &Value, reason: &str) {
        self.receive(json!(["OK", event["id"], false, reason]));
    }
}

#[test]
fn all_feeds_share_one_socket_and_one_subscription() {
    let mut client = Client::new(vec![feed(KIND, "a"), feed(KIND + 1, "b"), feed(KIND, "c")]);
    client.feeds[0].authors = vec![[0xab; 32]];
    assert_eq!(
        client.connect(),
        json!([
            "REQ", "1",
            {"kinds": [KIND], "#d": ["a", "c"], "authors": ["ab".repeat(32)]},
            {"kinds": [KIND], "#d": ["a", "c"], "limit": 20},
            {"kinds": [KIND + 1], "#d": ["b"], "limit": 10},
        ])
    );
}

#[test]
fn the_subscription_follows_the_feeds_and_the_socket_closes_with_the_last() {
    let mut client = Client::ready(None);
    assert_eq!(client.after(3_600_000), []);
    client.feeds.push(feed(KIND, "more"));
    let frames = client.sent(0);
    assert_eq!(
        (&frames[0], &frames[1][2]["#d"]),
        (&json!(["CLOSE", "1"]), &json!(["news", "more"]))
    );
    client.feeds.clear();
    assert_eq!(client.after(0), [SocketCommand::Close(URL.into())]);
    assert_eq!((client.pool.is_busy(), client.pool.health(URL)), (false, RelayHealth::Unused));
}

#[test]
fn a_post_is_published_once_and_only_after_the_stored_events() {
    let mut client = Client::reading(post("hello"));
    assert_eq!((client.after(1000), client.pool.reach(&[URL.into()])), (vec![], Reach::Trying));
    client.receive(json!(["EOSE", "1"]));
    assert_eq!(client.pool.reach(&[URL.into()]), Reach::Since(Reverse(client.now)));
    let event = client.published_after(0);
    assert!(serde_json::from_value::<NostrEvent>(event.clone()).unwrap().is_signed());
    assert!(
        client.pool.is_posting(&client.feeds[0]) && !client.pool.holds_post_of(&client.feeds[0])
    );
    client.receive(json!(["OK", event["id"], true, ""]));
    assert!(!client.pool.holds_post_of(&client.feeds[0]));

    let echo = client.receive(json!(["EVENT", "1", event])).unwrap();
    assert!(echo.is_live && client.pool.holds_post_at(URL, &client.feeds[0]));
    assert_eq!(client.after(60_000), []);
    assert_eq!(client.feeds[0].known_digest(&echo.id), Some(hash(b"hello")));
}

#[test]
fn a_repair_waits_five_seconds_and_is_dropped_if_anybody_has_published_the_same() {
    let repair = || post("hello").map(|post| Post { repairs_since: Some(START), ..post });
    assert_eq!(Client::ready(repair()).published_after(5_000)["content"], "hello");

    let mut client = Client::ready(repair());
    client.shown(2, "hello", START / 1000);
    assert_eq!(client.after(60_000), []);
}

#[test]
fn an_event_is_dated_after_the_last_that_the_relay_holds_from_its_key() {
    let mut client = Client::ready(post("new"));
    client.shown(1, "old", START / 1000 + 500);
    client.shown(2, "another's", START / 1000 + 800);
    assert_eq!(client.published_after(0)["created_at"], START / 1000 + 501);
}

#[test]
fn a_date_that_is_refused_in_any_words_is_set_back_further_each_time() {
    for reason in [
        "invalid: created_at too late",
        "rejected: created_at is more than 900 seconds in the future",
        "blocked: event too much in the future",
    ] {
        let mut client = Client::ready(post("hello"));
        client.feeds[0].kept_for = Some(60);
        for (wait, setback) in [(0, 0), (250, 3_600), (500, 86_400), (1000, 400 * 86_400)] {
            let event = client.published_after(wait);
            assert_eq!(event["created_at"], client.now / 1000 - setback);
            assert_eq!(
                event["tags"][1],
                json!(["expiration", (client.now / 1000 + 60).to_string()])
            );
            client.refuse(&event, reason);
            assert_eq!(client.pool.health(URL), RelayHealth::Connected);
        }
    }
}

#[test]
fn after_a_rate_limit_events_are_spaced_out_for_a_minute() {
    let mut client = Client::ready(post("first"));
    let event = client.published_after(0);
    client.refuse(&event, "rate-limited: slow down");
    for (number, wait) in [15_000, 15_000, 15_000, 15_000, 0].into_iter().enumerate() {
        client.feeds[0].set_post(post(&number.to_string()));
        let event = client.published_after(wait);
        client.keep(&event);
    }
}

#[test]
fn a_rate_limit_is_waited_out_and_only_the_newest_post_is_sent() {
    let mut client = Client::ready(post("0"));
    for (number, wait) in [0, 15_000, 15_000, 15_000, 15_000, 60_000].into_iter().enumerate() {
        client.feeds[0].set_post(post(&number.to_string()));
        let event = client.published_after(wait);
        assert_eq!(event["content"], number.to_string());
        client.refuse(&event, "rate-limited: slow down");
        assert_eq!(client.pool.health(URL), RelayHealth::Connected);
    }
}

#[test]
fn a_ban_is_shown_and_rests_the_relay_for_ten_minutes_even_if_the_page_wakes() {
    for reason in ["blocked: members only", "banned: too many rate-limit violations"] {
        let mut client = Client::ready(post("hello"));
        client.published_after(0);
        client.receive(json!(["OK", "", false, reason]));
        client.pool.wake(client.now);
        client.sent(0);
        client.receive(json!(["EOSE", "2"]));
        assert_eq!(client.pool.health(URL), RelayHealth::Refusing(reason.into()));
        assert_eq!(client.pool.reach(&[URL.into()]), Reach::None);
        client.published_after(600_000);
    }
}

#[test]
fn a_relay_that_bans_readers_is_not_dialled_for_ten_minutes() {
    let mut client = Client::reading(None);
    client.receive(json!(["CLOSED", "1", "banned: go away"]));
    assert_eq!(client.after(0), [SocketCommand::Close(URL.into())]);
    client.pool.wake(client.now);
    assert_eq!(client.after(599_999), []);
    assert_eq!(client.after(1), [SocketCommand::Open(URL.into())]);
}

#[test]
fn a_watched_feeds_silent_socket_is_found_out_in_23_seconds_without_publishing() {
    let mut client = Client::ready(None);
    client.feeds[0].is_watched = true;
    let request = client.asked_after(15_000);
    assert!(client.answer(&request, &[]).is_empty());
    client.asked_after(15_000);
    assert_eq!((client.after(7_999), client.pool.health(URL)), (vec![], RelayHealth::Connected));
    assert_eq!(client.after(1), [SocketCommand::Close(URL.into())]);
    assert_eq!(client.pool.reach(&[URL.into()]), Reach::Trying);
    assert_eq!(client.after(500), [SocketCommand::Open(URL.into())]);
}

#[test]
fn a_check_does_not_hold_up_a_post_and_one_that_is_refused_is_not_repeated_at_once() {
    let mut client = Client::ready(None);
    client.feeds[0].is_watched = true;
    let request = client.asked_after(15_000);
    client.feeds[0].set_post(post("hello"));
    let event = client.published_after(0);
    client.keep(&event);
    client.receive(json!(["CLOSED", request[1], "rate-limited: too many requests"]));
    client.asked_after(15_000);
    assert_eq!(client.pool.health(URL), RelayHealth::Connected);
}

#[test]
fn only_a_whole_answer_from_a_relay_that_keeps_the_feed_proves_hearing() {
    let mut client = Client::ready(post("hello"));
    let heard = |client: &Client| {
        (client.pool.heard_at(URL, &client.feeds[0]), client.pool.is_asking(URL, &client.feeds[0]))
    };
    assert_eq!(heard(&client), (None, false));
    let event = client.published_after(0);
    client.keep(&event);
    client.feeds[0].ask_after = START + 40_000;
    let request = client.asked_after(40_000);
    client.after(3_000);
    assert_eq!(heard(&client), (Some(START), true));
    client.answer(&request, &[event]);
    assert_eq!((heard(&client), client.after(60_000)), ((Some(START + 40_000), false), vec![]));
}

#[test]
fn an_optional_feed_is_asked_for_apart_and_its_refusal_harms_no_other() {
    let mut client = Client::new(vec![feed(KIND, "news"), feed(KIND + 1, "old")]);
    client.feeds[1].is_optional = true;
    client.feeds.iter_mut().for_each(|feed| feed.is_watched = true);
    assert_eq!(client.connect().as_array().unwrap().len(), 3);
    client.receive(json!(["EOSE", "1"]));
    let request = client.sent(0).remove(0);
    assert_eq!(request[2]["kinds"], json!([KIND + 1]));
    client.after(1_000);
    client.receive(json!(["CLOSED", request[1], "auth-required: owners only"]));
    let request = client.asked_after(14_000);
    assert_eq!((&request[2]["kinds"], &request[3]), (&json!([KIND]), &Value::Null));
    assert!(client.answer(&request, &[]).is_empty());
    assert_eq!(client.pool.health(URL), RelayHealth::Connected);
}

#[test]
fn a_post_that_a_check_does_not_find_is_sent_again() {
    let mut client = Client::ready(post("hello"));
    client.feeds[0].is_watched = true;
    let event = client.published_after(0);
    client.keep(&event);
    let request = client.asked_after(15_000);
    assert_eq!(client.answer(&request, &[])[0][1]["content"], "hello");
    assert!(!client.pool.holds_post_of(&client.feeds[0]));
}

#[test]
fn an_accepted_post_that_is_not_echoed_is_asked_for() {
    let mut client = Client::ready(post("hello"));
    let event = client.published_after(0);
    client.receive(json!(["OK", event["id"], false, "duplicate: have it"]));
    let request = client.asked_after(2_000);
    client.answer(&request, &[event]);
    assert!(client.pool.holds_post_of(&client.feeds[0]));
}

#[test]
fn a_relay_that_accepts_and_drops_is_shown_and_tried_less_and_less_often() {
    let mut client = Client::ready(post("hello"));
    for wait in [0, 1_000, 2_000, 4_000] {
        let event = client.published_after(wait);
        client.receive(json!(["OK", event["id"], true, ""]));
        let request = client.asked_after(2_000);
        assert!(client.answer(&request, &[]).is_empty());
        assert!(!client.pool.holds_post_of(&client.feeds[0]));
    }
    assert_eq!(client.pool.health(URL), RelayHealth::Dropping);
    let event = client.published_after(8_000);
    client.keep(&event);
    assert_eq!(client.pool.health(URL), RelayHealth::Connected);
}

#[test]
fn a_crowded_feed_is_read_page_by_page_past_a_second_that_fills_one() {
    let today = START / 1000;
    let crowd = |date| vec![json!(NostrEvent::sign(&key(2), KIND, "news", "", date).unwrap()); 50];
    let mut client = Client::reading(None);
    client.feeds[0].read_back = Some(100);
    crowd(today).iter().for_each(|event| drop(client.receive(json!(["EVENT", "1", event]))));
    client.receive(json!(["EOSE", "1"]));
    let mut request = client.sent(0).remove(0);
    assert_eq!((&request[2]["since"], &request[2]["until"]), (&json!(today - 100), &Value::Null));
    for (date, until) in [(today, today), (today, today - 1), (today - 9, today - 9)] {
        request = client.answer(&request, &crowd(date)).remove(0);
        assert_eq!(request[2]["until"], until);
    }
    assert!(client.answer(&request, &crowd(today - 9)[..3]).is_empty());
}

#[test]
fn a_relay_that_is_silent_for_eight_seconds_is_closed_and_tried_less_and_less_often() {
    let mut client = Client::reading(None);
    for pause in [500, 1_000, 2_000, 4_000, 8_000, 16_000, 32_000, 60_000, 60_000] {
        assert_eq!(client.after(7_999), []);
        assert_eq!(client.after(1), [SocketCommand::Close(URL.into())]);
        assert_eq!(
            (client.after(pause - 1), client.pool.health(URL)),
            (vec![], RelayHealth::Unreachable)
        );
        assert_eq!(client.after(1), [SocketCommand::Open(URL.into())]);
    }
    client.pool.handle(URL, SocketEvent::Closed, client.now);
    client.pool.wake(client.now);
    assert_eq!(client.after(0), [SocketCommand::Open(URL.into())]);
}

#[test]
fn on_waking_a_relay_is_asked_again_and_given_what_it_has_forgotten() {
    let mut client = Client::ready(post("hello"));
    let event = client.published_after(0);
    client.receive(json!(["OK", event["id"], true, ""]));
    client.pool.wake(client.now);
    assert_eq!(client.sent(0)[1][0], "REQ");
    client.receive(json!(["EOSE", "2"]));
    assert_eq!(client.published_after(0), event);
}

#[test]
fn a_test_passes_only_when_its_post_comes_back() {
    for health in
        [RelayHealth::Passed, RelayHealth::Refusing("pow: 20".into()), RelayHealth::Dropping]
    {
        let (mut client, mut probe) = (Client::new(Vec::new()), feed(KIND, "probe"));
        probe.set_post(post("hello"));
        client.pool.test(URL, probe);
        client.connect();
        client.receive(json!(["EOSE", "1"]));
        let event = client.published_after(0);
        assert_eq!(client.pool.health(URL), RelayHealth::Connecting);
        match &health {
            RelayHealth::Passed => client.keep(&event),
            RelayHealth::Refusing(reason) => client.refuse(&event, reason),
            _ => {
                client.receive(json!(["OK", event["id"], true, ""]));
                let request = client.asked_after(2_000);
                client.answer(&request, &[]);
                let event = client.published_after(1_000);
                client.receive(json!(["OK", event["id"], true, ""]));
                let request = client.asked_after(2_000);
                client.receive(json!(["EOSE", request[1]]));
            }
        }
        assert_eq!(client.after(0), [SocketCommand::Close(URL.into())]);
        assert_eq!(client.pool.health(URL), health);
    }
}

#[test]
fn rubbish_and_events_that_are_too_long_or_have_the_wrong_id_are_dropped() {
    let mut client = Client::ready(None);
    let signed = |text: &str| json!(NostrEvent::sign(&key(2), KIND, "news", text, 1).unwrap());
    let mut altered = signed("hello");
    altered["content"] = json!("goodbye");
    for frame in [
        json!(["EVENT", "1", altered]),
        json!(["EVENT", "1", signed(&"x".repeat(40_000))]),
        json!(["EVENT"]),
        json!(["OK", 1, 2, 3]),
        json!({}),
    ] {
        assert!(client.receive(frame).is_none());
    }
    assert!(client.receive(json!(["EVENT", "1", signed("hello")])).is_some());
    assert_eq!(client.pool.health(URL), RelayHealth::Connected);
}
