use chuhe_masters::{GameArchive, MastersAnswer, MastersOrder, MastersQuestion};

use crate::{SAMPLE, ask, corpus, load, pack, search};

fn sample() -> GameArchive {
    load(&pack(&[("masters.pgn", SAMPLE)]).0)
}

#[test]
fn games_are_found_by_what_players_type() {
    let mut archive = sample();
    let cases: &[(&[&str], &[u32])] = &[
        (&["", "q= - "], &[2009, 1998, 1982, 1960, 0]),
        (
            &[
                "q=胡荣华",
                "q=胡榮華",
                "q=Hu Ronghua",
                "q=hu rong hua",
                "q=Hồ Vinh Hoa",
                "q=ho vinh hoa",
                "q=ronghua",
            ],
            &[1998, 1982, 1960],
        ),
        (
            &[
                "q=胡荣华 杨官璘",
                "q=胡荣华对杨官麟",
                "q=Yang Guanlin vs. Hu Ronghua",
                "q=屏风马",
                "opening=C00",
            ],
            &[1982, 1960],
        ),
        (
            &[
                "q=胡荣华胜杨官璘",
                "q=杨官璘 负 胡荣华",
                "q=胡荣华 1-0",
                "q=胡荣华1960",
                "q=1960年10月",
                "q=胡荣华&result=won",
                "q=１９６０",
            ],
            &[1960],
        ),
        (&["q=胡荣华&side=black", "q=和棋", "q=draw", "q=½-½", "q=五羊杯&year=1982"], &[1982]),
        (
            &[
                "q=飛相局",
                "q=Elephant Opening",
                "q=phi tuong cuoc",
                "q=a10",
                "q=黑胜",
                "q=胡荣华&result=lost",
            ],
            &[1998],
        ),
        (&["q=胡荣华杯", "q=Lü Qin", "q=lu qin", "q=lvqin", "q=Lã Khâm", "q=2009-5"], &[2009]),
        (&["q=五羊", "q=five rams cup", "q=Ngũ Dương Bôi", "q=1980-1999"], &[1998, 1982]),
        (&["q=ann lee", "q=STONE", "q=<club>"], &[0]),
        (&["q=王天一", "q=胡荣华 吕钦", "year=soon", "opening=Z99", "q=1961"], &[]),
    ];
    for (queries, years) in cases {
        for query in *queries {
            let found = search(&mut archive, query);
            assert_eq!(
                found.rows.iter().map(|row| row.year).collect::<Vec<_>>(),
                *years,
                "{query}"
            );
            assert_eq!(found.count, Some(years.len()));
        }
    }
}

#[test]
fn a_menu_offers_what_the_other_choices_leave() {
    let found = search(&mut sample(), "q=胡荣华&year=1998&opening=B00");
    assert_eq!(found.count, Some(0));
    assert_eq!(Vec::from_iter(found.years.iter().map(|it| &it.key)), ["1982", "1960"]);
    assert_eq!(Vec::from_iter(found.openings.iter().map(|it| &it.key)), ["A10", "A27"]);
}

#[test]
fn names_are_read_in_each_language() {
    let mut archive = sample();
    for (language, name) in
        ["Hu Ronghua", "胡荣华", "胡榮華", "Hồ Vinh Hoa"].into_iter().enumerate()
    {
        let answer = archive.obey(MastersOrder::Ask(MastersQuestion::Game(1), language), &[]);
        assert!(
            matches!(&answer, MastersAnswer::Game(row) if row.players[0] == name),
            "{answer:?}"
        );
    }
}

#[test]
fn a_player_has_results_favourite_openings_and_opponents() {
    let mut archive = sample();
    let MastersAnswer::Player(hu) = ask(&mut archive, MastersQuestion::Player("胡榮華".into()))
    else {
        panic!()
    };
    assert_eq!((hu.player.games, hu.years), (3, Some((1960, 1998))));
    assert_eq!(hu.sides.each_ref().map(|side| side.tally), [[1, 0, 1], [0, 1, 0]]);
    let favourites = hu
        .sides
        .each_ref()
        .map(|it| Vec::from_iter(it.openings.iter().map(|it| &it.opening.key[..])));
    assert_eq!(favourites, [vec!["A10", "B00"], vec!["C00"]]);
    assert_eq!((&hu.opponents[0].name[..], hu.opponents[0].games), ("Yang Guanlin", 2));
    assert_eq!(ask(&mut archive, MastersQuestion::Player(String::new())), MastersAnswer::Unknown);
}

#[test]
fn an_opening_has_its_figures_a_line_on_one_wing_and_variations() {
    let answer = ask(&mut sample(), MastersQuestion::Opening("B00".into()));
    let MastersAnswer::Opening(central, variations) = answer else { panic!() };
    assert_eq!((central.tally, &central.main_line[..]), ([2, 1, 0], "h2e2"));
    let same_direction = variations.iter().find(|it| it.opening.key == "D00").unwrap();
    assert_eq!((&same_direction.main_line[..], &same_direction.family[..]), ("h2e2,h7e7", "B00"));
}

#[test]
fn every_game_has_its_day() {
    let mut archive = sample();
    let mut daily = Vec::from_iter((20_000..20_005).map(|day| {
        match ask(&mut archive, MastersQuestion::Front(day)) {
            MastersAnswer::Front(front) => front.game.place,
            other => panic!("{other:?}"),
        }
    }));
    daily.sort_unstable();
    assert_eq!(daily, [0, 1, 2, 3, 4]);
}

#[test]
fn the_corpus_is_found_as_its_text_has_it() {
    let Some(text) = corpus::read("collections/masters.pgn") else { return };
    // Its first games, since the build reads them all.
    let text = &text[..text.match_indices("\n\n[").nth(2500).unwrap().0];
    let mut archive = load(&pack(&[("masters.pgn", text)]).0);
    let count = |needle: &str| Some(text.matches(needle).count());
    assert_eq!(search(&mut archive, "").count, Some(2501));
    assert_eq!(search(&mut archive, "q=Hu Ronghua&side=red").count, count("[Red \"胡荣华\"]"));
    assert_eq!(search(&mut archive, "q=1960").count, count("[Date \"1960"));
    let central = "fen=rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b";
    assert_eq!(
        search(&mut archive, central).count,
        count("\nh2e2").zip(count("\nb2e2")).map(|(a, b)| a + b)
    );
}
