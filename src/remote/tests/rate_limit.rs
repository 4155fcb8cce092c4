//! Which clocks can be played where the only relay takes 8 events a minute from both players together.

use chuhe_game::Terms;
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_remote::RemoteAction;
use chuhe_rules::Variant;

use super::network::{GUEST, HOST, Network, plain};
use super::relays::quiet_move;

const GAMES: u64 = 4;
const PLIES: usize = 80;

/// How games went whose players never let their own flag fall, and claim as soon as they may.
#[derive(Debug, Default)]
struct Figures {
    /// Games that were lost because the relay held a move back.
    lost: u64,
    plies: u64,
    /// Milliseconds that were spent thinking, and waiting for the relay.
    thought: u64,
    waited: u64,
}

fn play(terms: &Terms, has_second_relay: bool, seed: u64, figures: &mut Figures) {
    let (mut network, control) = (Network::game_of(terms, ""), terms.control.unwrap());
    network.rng.seed(seed);
    network.relays[0].posts_per_minute = Some(8);
    if !has_second_relay {
        network.kill(1);
    }
    for ply in 0..PLIES {
        let (mover, waiter) = ([HOST, GUEST][ply % 2], [GUEST, HOST][ply % 2]);
        let shown = network.shown(mover);
        // A player spreads their time over the moves that are left, and uses each increment.
        let left = shown.reading(shown.turn(), network.now).unwrap().until_flag;
        let share = left / ((PLIES - ply) as u64 / 2 + 3) + u64::from(control.seconds) * 1000;
        let thought = network.rng.u64(share / 2..share * 3 / 2).min(left / 2);
        network.run(thought);
        let mv = quiet_move(&mut network);
        network.try_act(mover, RemoteAction::Move(mv)).unwrap();
        let made = network.now;
        network.run(50);
        while !network.held(waiter).awaits_player() {
            if network.try_act(waiter, RemoteAction::ClaimWin).is_ok() {
                figures.lost += 1;
                return;
            }
            network.run(500);
        }
        figures.plies += 1;
        figures.thought += thought;
        figures.waited += network.now - made;
    }
}

#[test]
fn one_rationed_relay_makes_fast_clocks_drag_and_a_second_relay_mends_that() {
    let xiangqi =
        [(1, 0, false), (3, 0, false), (3, 2, false), (5, 3, true), (10, 5, true), (15, 10, true)];
    check(Variant::Xiangqi, &xiangqi);
}

#[test]
fn the_answers_of_jieqi_count_against_the_ration() {
    check(Variant::Jieqi, &[(5, 3, true), (10, 5, true)]);
}

fn check(variant: Variant, clocks: &[(u32, u32, bool)]) {
    for &(minutes, seconds, is_playable) in clocks {
        let [alone, paired] = [false, true].map(|has_second_relay| {
            let (control, mut figures) =
                (TimeControl { minutes, pace: Pace::Increment, seconds }, Figures::default());
            let terms = Terms { control: Some(control), variant, ..plain() };
            let games = if has_second_relay { 1 } else { GAMES };
            (0..games).for_each(|seed| play(&terms, has_second_relay, seed, &mut figures));
            figures
        });
        let Figures { lost, plies, thought, waited } = alone;
        println!(
            "{minutes}+{seconds}: {} ms of thought and {} ms of waiting a move; {lost} of {GAMES} lost",
            thought / plies,
            waited / plies
        );
        assert_eq!(lost == 0 && waited < thought / 4, is_playable, "{minutes}+{seconds}");
        assert!(paired.lost == 0 && paired.waited / paired.plies < 100, "{paired:?}");
    }
}
