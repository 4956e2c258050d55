//! A guest who has the link and their own key, and writes whatever they like.

use k256::schnorr::SigningKey;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tricky_tic_tac_toe::model::Dice;
use tricky_tic_tac_toe::remote::dice::{Revealed, draw};
use tricky_tic_tac_toe::remote::event::Event;
use tricky_tic_tac_toe::remote::invitation::Invitation;
use tricky_tic_tac_toe::remote::view::View;
use tricky_tic_tac_toe::remote::{Command, Input, Phase};

use crate::network::{HOST, Network};

const DICE: [u8; 32] = [7; 32];

struct Cheat {
    network: Network,
    room: Invitation,
    view: View,
    clock: u64,
}

impl Cheat {
    /// The host has played b2, and the cheat has been honest so far.
    fn seated(rules: &str) -> Self {
        let mut network = Network::hosting(rules, 5);
        let room =
            Invitation::read(&network.play(HOST, "b2").settle().state(HOST).invitation).unwrap();
        let mut cheat = Self {
            network,
            room,
            view: View::new("Cheat", Revealed::from_secret(DICE, 0)),
            clock: 0,
        };
        assert_eq!(
            cheat.hosts_view().revealed.count,
            0,
            "a share must wait for the guest's commitment"
        );
        assert!(cheat.tries(|_| {}));
        cheat
    }

    fn hosts_view(&self) -> View {
        let events = self
            .network
            .stored
            .values()
            .map(|it| serde_json::from_value::<Event>(it.clone()).unwrap());
        events
            .filter(|it| self.room.is_from(&it.pubkey))
            .find_map(|it| it.open(&self.room))
            .unwrap()
    }

    fn signed(&mut self, view: &View, key: u8) -> Event {
        self.clock += 1;
        Event::seal(
            view,
            &self.room,
            &SigningKey::from_bytes(&[key; 32]).unwrap(),
            self.clock,
            [9; 32],
        )
    }

    /// Whether the host's game, or what it has saved, changes on hearing this.
    fn is_heard(&mut self, text: String) -> bool {
        let before = self.network.devices[HOST].update.clone();
        self.network.tell(HOST, Input::Heard(0, text));
        self.network.settle().devices[HOST].update != before
    }

    fn tries(&mut self, change: impl FnOnce(&mut View)) -> bool {
        let mut view = self.view.clone();
        change(&mut view);
        let event = self.signed(&view, 1);
        let is_taken = self.is_heard(json!(["EVENT", "rooms", event]).to_string());
        if is_taken {
            self.view = view;
        }
        is_taken
    }

    fn tries_acts(&mut self, acts: &[&str]) -> bool {
        self.tries(|view| view.acts = acts.iter().map(|&act| act.into()).collect())
    }
}

#[test]
fn it_cannot_move_twice_break_the_rules_or_change_the_past() {
    let mut cheat = Cheat::seated("");
    for acts in [&["a1", "a2"][..], &["b2"], &["z9"], &["undo"], &["<b>"]] {
        assert!(!cheat.tries_acts(acts), "{acts:?}");
    }
    assert!(cheat.tries_acts(&["a1"]));
    assert!(!cheat.tries_acts(&["c3"]) && !cheat.tries_acts(&[]));
    cheat.network.play(HOST, "c3").settle();
    assert!(cheat.tries_acts(&["a1", "c1"]));
    assert!(
        !cheat.tries(|view| view.asks.push(3)),
        "a request cannot be slipped in before its own move"
    );
    assert_eq!(cheat.network.moves(HOST), "b2.a1.c3.c1");
}

#[test]
fn it_cannot_foresee_or_choose_its_strike() {
    let mut cheat = Cheat::seated("tricky=90");
    assert!(!cheat.tries(|view| view.revealed = Revealed::from_secret([8; 32], 1)));
    assert!(cheat.tries(|view| view.revealed = Revealed::from_secret(DICE, 1)));
    assert_eq!(cheat.hosts_view().revealed.count, 1, "the next share waits for the next move");
    assert!(cheat.tries_acts(&["a1"]) && cheat.network.state(HOST).phase == Phase::Rolling);
    // It now has both shares, and dislikes the strike. No other share or move will do.
    assert_eq!(cheat.hosts_view().revealed.count, 2);
    assert!(!cheat.tries(|view| view.revealed = Revealed { count: 2, share: [1; 32] }));
    assert!(
        !cheat.tries_acts(&["c3"])
            && !cheat.tries(|view| view.revealed = Revealed::from_secret(DICE, 0))
    );
    assert!(cheat.tries(|view| view.revealed = Revealed::from_secret(DICE, 2)));
    assert!(cheat.network.state(HOST).phase != Phase::Rolling);
}

#[test]
fn a_forged_stale_repeated_or_oversize_message_changes_nothing() {
    let mut cheat = Cheat::seated("");
    let (stale, moved) =
        (cheat.view.clone(), View { acts: vec!["a1".into()], ..cheat.view.clone() });
    let [stale, stranger, honest] =
        [(&stale, 1), (&moved, 2), (&moved, 1)].map(|(view, key)| json!(cheat.signed(view, key)));
    let mut forged = stranger.clone();
    forged["pubkey"] = honest["pubkey"].clone();
    let mut unsigned = honest.clone();
    unsigned["sig"] = stranger["sig"].clone();
    let message = |event| json!(["EVENT", "rooms", event]).to_string();
    for text in [
        message(&stranger),
        message(&forged),
        message(&unsigned),
        message(&honest) + &" ".repeat(70_000),
        "[".into(),
    ] {
        assert!(!cheat.is_heard(text));
    }
    assert!(cheat.is_heard(message(&honest)));
    assert!(!cheat.is_heard(message(&honest)) && !cheat.is_heard(message(&stale)));
    cheat.view = moved;
    assert!(
        !cheat.tries(|view| view.name = "x".repeat(17))
            && !cheat.tries(|view| view.name = "a\nb".into())
    );
    assert!(
        !cheat.tries(|view| view.revealed.count = usize::MAX)
            && !cheat.tries(|view| view.version = 2)
    );
}

#[test]
fn rolls_are_uniform_even_if_one_side_always_brings_the_same_dice() {
    const BINS: usize = 18;
    let (mut dice, mut counts) = (Dice::seed_from_u64(1), [0.0; BINS]);
    let fixed = Revealed::from_secret(DICE, 18).shares();
    for _ in 0..1000 {
        let honest = Revealed { count: 18, share: dice.random() }.shares();
        (1..=18).for_each(|roll| {
            counts[(draw([&honest[roll], &fixed[roll]]) * BINS as f64) as usize] += 1.0
        });
    }
    // With 17 degrees of freedom, fair dice pass this 999 times in 1,000.
    assert!(
        counts.iter().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum::<f64>() < 40.8,
        "{counts:?}"
    );
}

#[test]
fn a_version_1_room_opens_whole() {
    let mut network = Network::hosting("", 1);
    let saved = serde_json::from_str(include_str!("../fixtures/room-v1.json")).unwrap();
    network.command(HOST, Command::Load(saved));
    assert_eq!(network.moves(HOST), "b2-b1.a1-a3");
}
