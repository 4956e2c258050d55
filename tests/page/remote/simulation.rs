//! Seeded games in which everything goes wrong that can.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tricky_tic_tac_toe::game::Square;
use tricky_tic_tac_toe::machine::pick;
use tricky_tic_tac_toe::model::play::Action::{PlayAgain, Undo};
use tricky_tic_tac_toe::model::{Action, Model, Offer, Past, remote};
use tricky_tic_tac_toe::notation::Invitation;
use tricky_tic_tac_toe::remote::log::Act;
use tricky_tic_tac_toe::remote::{Delivery, Intent, Moment, Phase, Request};

use super::relay::Manner;
use super::world::{GUEST, HOST, HOUR, SECOND, World};

const RULES: [&str; 5] =
    ["", "tricky=50", "game=misere", "game=vanishing&tricky=30", "size=4&line=3&tricky=90"];
const MANNERS: [Manner; 14] = [
    Manner::Strict,
    Manner::Lax,
    Manner::Garbling,
    Manner::Garbling,
    Manner::Limiting(10 * SECOND),
    Manner::Refusing("error: disk full"),
    Manner::Refusing("blocked: members only"),
    Manner::Refusing("invalid: bad event"),
    Manner::Closing("rate-limited: too many subscriptions"),
    Manner::Closing("auth-required: log in"),
    Manner::NoEose,
    Manner::NoOk,
    Manner::Silent,
    Manner::Down,
];

/// What a player did at one step, in one tab or in two.
#[derive(Debug, Default)]
struct Taps {
    squares: Vec<Square>,
    /// Whether they also did something that can take a move's place.
    may_be_overtaken: bool,
}

struct Run {
    world: World,
    link: String,
    /// The windows of the host, and of the guest.
    windows: [Vec<usize>; 2],
    /// For each of them, by round and step.
    taps: [BTreeMap<(usize, usize), Taps>; 2],
    /// How often each kind of thing has happened.
    seen: BTreeMap<&'static str, usize>,
}

impl Run {
    fn new(seed: u64) -> Self {
        let (mut world, link) = World::seated_at(
            &vec![Manner::Strict; 1 + seed as usize % 3],
            RULES[seed as usize % RULES.len()],
        );
        world.dice = rand::SeedableRng::seed_from_u64(seed);
        let (taps, seen) = Default::default();
        Self { world, link, windows: [vec![HOST], vec![GUEST]], taps, seen }
    }

    fn misfortune(&mut self) {
        let world = &mut self.world;
        let player = world.dice.random_range(0..2);
        let window = *self.windows[player].choose(&mut world.dice).unwrap();
        let (device, relay) =
            (world.windows[window].device, world.dice.random_range(0..world.relays.len()));
        match world.dice.random_range(0..16) {
            0..=3 => world.relays[relay].manner = *MANNERS.choose(&mut world.dice).unwrap(),
            4 | 5 => world.relays[relay].manner = Manner::Strict,
            6 => _ = world.cut_sockets(relay, false),
            7 => world.cut_sockets(relay, true).relays[relay].stored.clear(),
            8 => _ = world.close_subscriptions(relay, "error: shutting down"),
            9 => world.devices[device].skew = world.dice.random_range(-14..=14) * HOUR as i64,
            10 | 11 => _ = world.reload(window),
            12 => _ = world.crash_worker(window),
            13 | 14 if self.windows[player].len() == 1 => {
                self.windows[player].push(world.open_tab(device, &self.link))
            }
            15 if world.dice.random_bool(0.3) => self.stay_away_until_all_has_expired(),
            _ => {}
        }
    }

    fn stay_away_until_all_has_expired(&mut self) {
        self.windows.concat().into_iter().for_each(|window| _ = self.world.close(window));
        self.world.wait(31 * 24 * HOUR);
        self.windows.concat().into_iter().for_each(|window| _ = self.world.reload(window));
        self.note("expiries");
    }

    /// The player does something, and may do something else in their other tab at the same instant.
    fn act(&mut self, player: usize, is_fickle: bool) {
        for window in self.windows[player].clone() {
            if self.windows[player].len() == 1 || self.world.dice.random_bool(0.7) {
                self.act_in(window, player, is_fickle);
            }
        }
    }

    fn act_in(&mut self, window: usize, player: usize, is_fickle: bool) {
        let world = &mut self.world;
        let (Moment { round, step, .. }, before) =
            (world.state(window).moment, world.moves(window));
        let (model, say) =
            (&world.tab(window).model, |intent| Action::Remote(remote::Action::Say(intent)));
        let (offer, squares) = (model.offer(), model.game().position().legal_moves());
        let is_over = model.game().outcome().is_some();
        let action = match (offer, world.dice.random_range(0..40)) {
            (Some(Offer::NewerGame(room)), _) => Action::Remote(remote::Action::Open(room)),
            (Some(Offer::TakeSeat), _) => say(Intent::Join),
            _ if is_over && !is_fickle => return,
            _ if is_over => Action::Play(PlayAgain),
            (Some(Offer::Answer(..)), 0..20) => say(Intent::Decline),
            (Some(Offer::Answer(..)), 20..35) => say(Intent::Accept),
            (_, 0 | 1) if is_fickle => Action::Play(Undo),
            (_, 2) if is_fickle => say(Intent::Ask(Request::Draw)),
            (_, 3) if is_fickle => say(Intent::Resign),
            _ => {
                let square = pick(squares, &mut world.dice).unwrap();
                let is_asking = matches!(world.phase(window), Phase::WeAsk(_));
                if world.tap(window, &square.to_string()).moves(window) != before {
                    let taps = self.taps[player].entry((round, step)).or_default();
                    // The friend may have granted the request already.
                    taps.may_be_overtaken |= is_asking;
                    taps.squares.push(square);
                    if taps.squares.len() > 1 {
                        self.note("collisions");
                    }
                }
                return;
            }
        };
        world.start(window, action);
        self.taps[player].entry((round, step)).or_default().may_be_overtaken |=
            self.windows[player].len() > 1;
    }

    /// One relay mends, and everyone comes back.
    fn calm(&mut self) {
        // One that has taken a date hours ahead would have to be waited for, if it now checked dates.
        let is_ahead = self.world.relays[0].holds_future_event(self.world.now);
        self.world.relays[0].manner = if is_ahead { Manner::Lax } else { Manner::Strict };
        self.windows.concat().into_iter().for_each(|window| _ = self.world.reload(window));
        self.world.wait(12 * SECOND);
    }

    fn change_phones(&mut self) {
        self.calm();
        self.windows[GUEST].iter().for_each(|&window| _ = self.world.close(window));
        self.world.say(HOST, Intent::GiveSeatAgain);
        self.windows[GUEST] = vec![self.world.join("Bob", &self.link)];
        self.world.wait(12 * SECOND);
        self.note("new phones");
    }

    fn play_to_the_end(&mut self) {
        for _ in 0..400 {
            if self.world.state(HOST).game.outcome().is_some() {
                self.world.wait(12 * SECOND);
                // A rematch that both had asked for may have begun.
                if self.world.state(HOST).game.outcome().is_some() {
                    return;
                }
            }
            [HOST, GUEST].into_iter().for_each(|player| self.act(player, false));
            self.world.wait(SECOND);
        }
        let world = &self.world;
        let standing = |it| (world.phase(it), world.moves(it), world.note(it));
        panic!("stalled: {:#?}", Vec::from_iter(self.windows.concat().into_iter().map(standing)));
    }

    fn check_that_all_agree(&mut self) {
        let (world, host) = (&self.world, self.world.state(HOST));
        for (player, tally) in [(HOST, host.tally), (GUEST, host.tally.reversed())] {
            for model in self.windows[player].iter().map(|&window| &world.tab(window).model) {
                let game = model.game();
                assert_eq!(
                    (game.id, &game.record, game.ending),
                    (host.game.id, &host.game.link.record, host.game.ending)
                );
                assert_eq!((model.tally(), model.saved.data().game(game.id)), (tally, Some(game)));
                assert!(
                    model.delivery() != Some(Delivery::Disputed)
                        && model.room().unwrap().saved.is_delivered
                );
                for &id in &host.earlier {
                    let saved = |model: &Model| {
                        model.saved.data().game(id).map(|it| (it.record.clone(), it.ending))
                    };
                    assert!(saved(model).is_some());
                    assert_eq!(saved(model), saved(&world.tab(HOST).model));
                }
            }
        }
    }

    /// Every move that a board took is in its player's last log, unless the game had ended by then.
    fn check_that_no_move_is_lost(&mut self) {
        let (room, invitation) = (self.world.room(HOST), self.link.parse::<Invitation>().unwrap());
        let logs = Vec::from_iter(room.saved.events.iter().map(|it| it.open(&invitation).unwrap()));
        let former = logs[HOST].former_guests.iter().flat_map(|it| it.entries.acts.clone());
        let acts = [
            logs[HOST].entries.acts.clone(),
            former.chain(logs[GUEST].entries.acts.clone()).collect(),
        ];
        for player in [HOST, GUEST] {
            let played = acts[player]
                .iter()
                .filter_map(|act| if let Act::Play(square) = act { Some(*square) } else { None });
            let taps = self.taps[player].iter().filter(|(_, it)| !it.squares.is_empty());
            let taps = Vec::from_iter(taps.map(|(&(round, step), it)| {
                let is_last = self.taps[player]
                    .range((round, step + 1)..(round + 1, 0))
                    .all(|(_, it)| it.squares.is_empty());
                let was_resigned = acts.concat().contains(&Act::Resign(round));
                // A move that follows from an answer goes if the other tab answered first.
                let before = step.checked_sub(1).and_then(|it| self.taps[player].get(&(round, it)));
                let may_be_overtaken = before.into_iter().chain([it]).any(|it| it.may_be_overtaken);
                (&it.squares[..], may_be_overtaken || (is_last && was_resigned))
            }));
            let played = Vec::from_iter(played);
            assert!(explains(&taps, &played), "{taps:?} became {played:?}");
        }
        for _ in logs.iter().flat_map(|log| &log.entries.instead) {
            self.note("withdrawals");
        }
        for act in acts.concat() {
            match act {
                Act::Undo => self.note("undos"),
                Act::Draw => self.note("agreed draws"),
                Act::Resign(_) => self.note("resignations"),
                Act::Again(_) => self.note("rematches of those"),
                _ => {}
            }
        }
    }

    fn check_leaving(&mut self) {
        let leaver = self.world.dice.random_range(0..2);
        let (ending, window) = (self.world.state(HOST).game.ending, self.windows[leaver][0]);
        self.world.leave(window).wait(20 * SECOND);
        for window in self.windows.concat() {
            assert!(
                self.world.phase(window).is_closed()
                    && self.world.state(window).game.ending == ending
            );
        }
        assert_eq!((self.world.phase(window), self.world.open_sockets()), (Phase::WeLeft, 0));
    }

    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }
}

/// Whether the moves are these taps in order: one square from each, but for some that may be left out.
fn explains(taps: &[(&[Square], bool)], played: &[Square]) -> bool {
    let Some(((squares, may_be_left_out), later)) = taps.split_first() else {
        return played.is_empty();
    };
    played
        .split_first()
        .is_some_and(|(first, rest)| squares.contains(first) && explains(later, rest))
        || (*may_be_left_out && explains(later, played))
}

fn simulate(seeds: std::ops::Range<u64>) {
    let mut seen = BTreeMap::<_, usize>::new();
    for seed in seeds {
        // It shows only if the test fails.
        println!("seed {seed}");
        let mut run = Run::new(seed);
        for beat in 0..40 {
            if run.world.dice.random_bool(0.4) {
                run.misfortune();
            }
            if beat == 20 && seed % 8 == 0 {
                run.change_phones();
            }
            let (player, pause) = (
                run.world.dice.random_range(0..2),
                *[0, 20, 300, 300, 3000].choose(&mut run.world.dice).unwrap(),
            );
            run.act(player, true);
            run.world.wait(pause);
        }
        run.calm();
        run.play_to_the_end();
        run.check_that_all_agree();
        run.check_that_no_move_is_lost();
        run.check_leaving();
        run.seen.into_iter().for_each(|(what, count)| *seen.entry(what).or_default() += count);
    }
    assert!(seen.len() == 8 && seen.values().all(|&count| count >= 20), "{seen:?}");
}

// In two halves, for two cores.

#[test]
fn the_first_500_seeds_end_alike_on_both_devices_with_no_move_lost() {
    simulate(0..500);
}

#[test]
fn the_next_500_seeds_end_alike_on_both_devices_with_no_move_lost() {
    simulate(500..1000);
}
