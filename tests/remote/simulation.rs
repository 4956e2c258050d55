use rand::RngExt;
use tricky_tic_tac_toe::game::Mark;
use tricky_tic_tac_toe::machine::pick;
use tricky_tic_tac_toe::remote::{Command, Delivery, Input, Phase, Role, RoomState};

use crate::network::{GUEST, HOST, Network};

fn act_at_random(network: &mut Network, device: usize) {
    let state = network.state(device).clone();
    let square = pick(network.game(device).position().legal_moves(), &mut network.dice);
    let command = match square {
        _ if state.phase == Phase::UndoAsked => Command::Answer(state.id, network.dice.random()),
        Some(square) if network.dice.random_bool(0.93) => Command::Play(state.id, square),
        _ => Command::Ask(state.id),
    };
    network.command(device, command);
}

#[test]
fn everyone_agrees_though_messages_are_dropped_repeated_and_reordered() {
    let mut rematches = 0;
    for seed in 0..12 {
        let rules =
            ["tricky=50", "game=vanishing&tricky=30", "game=misere", "size=4&line=3&tricky=90"]
                [seed as usize % 4];
        let mut network = Network::hosting(rules, seed);
        network.join().join();
        for _ in 0..900 {
            let device = network.dice.random_range(0..3);
            match network.dice.random_range(0..100) {
                0 => network.reload(device),
                1 => network.stored.clear(),
                2..=4 => network.tell(device, Input::Opened(0)),
                5..=30 => act_at_random(&mut network, device),
                fate => {
                    let at = network.dice.random_range(0..network.in_flight.len().max(1));
                    let copies = if fate < 35 {
                        0
                    } else if fate < 45 {
                        2
                    } else {
                        1
                    };
                    let packet = network.in_flight.remove(at);
                    packet.iter().cycle().take(copies).for_each(|packet| network.deliver(packet));
                }
            }
        }
        for device in [0, 1, 2, 0, 1, 2] {
            network.reload(device);
            network.settle();
        }
        let guest = if network.state(1).role == Role::Watcher { 2 } else { 1 };
        let [host, guest, watcher] = [HOST, guest, 3 - guest].map(|device| network.state(device));
        assert_eq!((watcher.role, guest.role), (Role::Watcher, Role::Guest), "seed {seed}");
        for other in [guest, watcher] {
            let last = |state: &RoomState| (state.game.id, state.game.link.record.clone());
            assert_eq!((last(host), other.delivery), (last(other), Delivery::Sent), "seed {seed}");
        }
        let [wins, draws, losses] = host.tally;
        assert_eq!(guest.tally, [losses, draws, wins], "seed {seed}");
        rematches += usize::from(host.previous.is_some());
    }
    assert!(rematches >= 3, "{rematches}");
}

#[test]
fn the_players_need_never_be_online_together() {
    let mut network = Network::hosting("tricky=50", 1);
    network.play(HOST, "b2").settle();
    let mut host = network.devices.remove(0);
    let invitation = host.update.as_ref().unwrap().state.invitation.clone();
    network.add(Command::Join { invitation, name: String::new() });
    // They take turns at being the only device there is.
    for _ in 0..16 {
        network.reload(0);
        let square = network.settle().game(0).position().legal_moves().first();
        if let Some(square) = square {
            network.play(0, &square.to_string()).settle();
        }
        std::mem::swap(&mut network.devices[0], &mut host);
    }
    assert!(network.game(0).record.turns().len() >= 5, "{}", network.moves(0));
}

#[test]
fn undo_needs_the_other_players_consent_and_a_rematch_swaps_sides() {
    let mut network = Network::hosting("", 1);
    let room = network.join().settle().play(HOST, "a1").settle().state(HOST).id;
    for (agrees, moves) in [(false, "a1"), (true, "")] {
        network.command(HOST, Command::Ask(room)).settle();
        let phases = [HOST, GUEST].map(|device| network.state(device).phase);
        assert_eq!(phases, [Phase::AwaitingAnswer, Phase::UndoAsked]);
        assert_eq!(network.command(HOST, Command::Answer(room, true)).settle().moves(HOST), "a1");
        assert_eq!(
            network.command(GUEST, Command::Answer(room, agrees)).settle().moves(HOST),
            moves
        );
    }
    for (turn, square) in ["a1", "a2", "b1", "b2", "c1"].into_iter().enumerate() {
        network.play(turn % 2, square).settle();
    }
    assert_eq!(network.command(GUEST, Command::Ask(room)).settle().moves(HOST), "a1.a2.b1.b2.c1");
    network.command(HOST, Command::Ask(room)).settle();
    assert_eq!((network.game(HOST).players.side, network.moves(HOST)), (Mark::O, String::new()));
    assert_eq!([HOST, GUEST].map(|device| network.state(device).tally), [[1, 0, 0], [0, 0, 1]]);
}

#[test]
fn relays_see_only_ciphertext() {
    let mut network = Network::hosting("tricky=50", 1);
    network.join().settle().play(HOST, "b2").settle();
    let code = network.state(HOST).invitation.split("invite=").nth(1).unwrap().to_owned();
    for event in network.stored.values() {
        use base64::prelude::{BASE64_STANDARD, Engine};
        let content = BASE64_STANDARD.decode(event["content"].as_str().unwrap()).unwrap();
        let seen = format!("{event}{}", String::from_utf8_lossy(&content));
        assert!(
            ["Host", "Guest", "\"b2\"", "acts", &code[..16]]
                .iter()
                .all(|secret| !seen.contains(secret))
        );
    }
    assert_eq!(network.stored.len(), 2);
}
