//! A player who has the link and their own key, and writes whatever they like.

use k256::schnorr::SigningKey;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tricky_tic_tac_toe::game::Mark;
use tricky_tic_tac_toe::model::Dice;
use tricky_tic_tac_toe::model::play::Action::{PlayAgain, Undo};
use tricky_tic_tac_toe::notation::Invitation;
use tricky_tic_tac_toe::remote::dice::{Revealed, draw};
use tricky_tic_tac_toe::remote::event::{Event, public_key};
use tricky_tic_tac_toe::remote::log::{Act, FormerGuest, Log};
use tricky_tic_tac_toe::remote::{Intent, Phase, Request, Role};

use super::relay::Manner;
use super::world::World;

const DICE: [u8; 32] = [7; 32];
/// The only window.
const HONEST: usize = 0;

struct Cheat {
    world: World,
    room: Invitation,
    log: Log,
    clock: u64,
}

fn key(byte: u8) -> SigningKey {
    SigningKey::from_bytes(&[byte; 32]).unwrap()
}

fn play(square: &str) -> Act {
    Act::Play(square.parse().unwrap())
}

impl Cheat {
    fn new(world: World, room: Invitation) -> Self {
        Self { world, room, log: Log::new("Cheat", 0, Revealed::from_secret(DICE, 0)), clock: 0 }
    }

    /// The host has played b2, and the cheat has been honest so far.
    fn guest(rules: &str) -> Self {
        let mut world = World::new(&[Manner::Strict], 5);
        world.arrive("Ann", "");
        let room: Invitation = world.invite(HONEST, rules).parse().unwrap();
        world.play(HONEST, "b2");
        let mut cheat = Self::new(world, room);
        assert_eq!(cheat.honest_shares(), 0, "a share must wait for the guest's commitment");
        assert!(cheat.tries(|_| {}));
        cheat
    }

    /// The guest has played b2 as X, and the cheat has been honest so far.
    fn host(rules: &str) -> Self {
        let link: tricky_tic_tac_toe::notation::Link = rules.parse().unwrap();
        let room = Invitation::new(*link.record.start(), Mark::X, [3; 32], &public_key(&key(1)));
        let mut world = World::new(&[Manner::Strict], 5);
        world.join("Bob", &room.to_string());
        let mut cheat = Self::new(world, room);
        assert!(cheat.tries(|_| {}));
        let guest = cheat.honest_message().0.pubkey;
        assert!(cheat.tries(|log| log.guest = Some(guest)));
        cheat.world.play(HONEST, "b2");
        cheat
    }

    fn honest_message(&self) -> (Event, Log) {
        let mut events = self.world.room(HONEST).saved.events.iter();
        let event = events.find(|it| it.pubkey != public_key(&key(1))).unwrap();
        (event.clone(), event.open(&self.room).unwrap())
    }

    fn honest_shares(&self) -> usize {
        self.honest_message().1.entries.revealed.count
    }

    fn signed(&mut self, log: &Log, author: u8) -> Event {
        self.clock += 1;
        Event::seal(log, &self.room, &key(author), self.clock, [9; 32])
    }

    /// Whether the honest player's game, or what they have saved, changes on hearing this.
    fn is_heard(&mut self, text: String) -> bool {
        let before = self.world.room(HONEST).clone();
        *self.world.inject(HONEST, text).room(HONEST) != before
    }

    fn tries(&mut self, change: impl FnOnce(&mut Log)) -> bool {
        let mut log = self.log.clone();
        change(&mut log);
        let event = self.signed(&log, 1);
        let is_taken = self.is_heard(json!(["EVENT", "rooms", event]).to_string());
        if is_taken {
            self.log = log;
        }
        is_taken
    }

    fn tries_acts(&mut self, acts: &[Act]) -> bool {
        self.tries(|log| log.entries.acts = acts.into())
    }

    fn adds(&mut self, acts: &[Act]) -> bool {
        self.tries(|log| log.entries.acts.extend(acts))
    }

    fn reveals(&mut self, revealed: Revealed) -> bool {
        self.tries(|log| log.entries.revealed = revealed)
    }

    /// It frees the guest's seat, and says that the guest had said this.
    fn unseats(&mut self, former: FormerGuest) -> bool {
        self.tries(|log| (log.epoch, log.guest, log.former_guests) = (1, None, vec![former]))
    }
}

#[test]
fn it_cannot_move_twice_break_the_rules_or_change_the_past() {
    let mut cheat = Cheat::guest("");
    for acts in
        [&[play("a1"), play("a2")][..], &[play("b2")], &[play("k9")], &[Act::Undo], &[Act::No]]
    {
        assert!(!cheat.tries_acts(acts), "{acts:?}");
    }
    assert!(cheat.world.note(HONEST).starts_with("The devices disagree"));
    assert!(cheat.tries_acts(&[play("a1")]));
    assert_eq!(cheat.world.note(HONEST), "Connected.");
    assert!(!cheat.tries_acts(&[play("c3")]) && !cheat.tries_acts(&[]));
    cheat.world.play(HONEST, "c3");
    assert!(cheat.adds(&[play("c1")]));
    assert!(
        !cheat.tries(|log| log.entries.asks.push(3)),
        "a request cannot be slipped in before its own move"
    );
    assert!(!cheat.tries(|log| log.entries.offers.push(3)));
    assert_eq!(cheat.world.moves(HONEST), "b2.a1.c3.c1");
}

#[test]
fn an_old_request_cannot_catch_an_answer_that_was_given_to_another() {
    for (answer, is_offer) in
        [(Intent::Accept, false), (Intent::Decline, false), (Intent::Decline, true)]
    {
        let mut cheat = Cheat::guest("");
        assert!(cheat.adds(&[play("a1")]));
        cheat.world.play(HONEST, "c3");
        assert!(cheat.adds(&[play("c1")]) && cheat.tries(|log| log.entries.asks.push(4)));
        let moves = cheat.world.say(HONEST, answer).moves(HONEST);
        // The answer would then come before c1, and c1 after it.
        assert!(!cheat.tries(|log| {
            if is_offer { &mut log.entries.offers } else { &mut log.entries.asks }.push(3)
        }));
        assert_eq!(cheat.world.moves(HONEST), moves);
    }
}

#[test]
fn it_cannot_take_a_draw_that_was_not_offered_or_unsay_an_ending() {
    let mut cheat = Cheat::guest("");
    assert!(!cheat.adds(&[Act::Draw]));
    cheat.world.act(HONEST, Undo);
    assert!(!cheat.adds(&[Act::Draw]) && cheat.adds(&[Act::No]));
    cheat.world.say(HONEST, Intent::Ask(Request::Draw));
    assert!(!cheat.adds(&[Act::Undo]) && cheat.adds(&[play("a1")]));
    assert!(!cheat.adds(&[Act::Draw]), "the offer went with its move");

    for acts in [[Act::Again(0)], [Act::Resign(1)]] {
        assert!(!cheat.adds(&acts), "{acts:?}");
    }
    assert!(cheat.adds(&[Act::Resign(0)]));
    assert!(!cheat.tries_acts(&[Act::No, play("a1")]) && !cheat.adds(&[play("c3")]));
    assert!(!cheat.adds(&[Act::Leave, Act::Again(0)]));
    assert_eq!(
        (cheat.world.moves(HONEST), cheat.world.tab(HONEST).tally()),
        ("b2.a1".into(), [1, 0, 0])
    );
}

#[test]
fn a_late_resignation_alters_no_turn_and_no_result() {
    let mut cheat = Cheat::guest("");
    for (theirs, ours) in [("a1", "b1"), ("a2", "b3")] {
        assert!(cheat.adds(&[play(theirs)]));
        cheat.world.play(HONEST, ours);
    }
    cheat.world.act(HONEST, PlayAgain);
    assert!(cheat.tries(|log| log.entries.asks.push(5)) && cheat.adds(&[play("c3")]));
    assert!(!cheat.adds(&[Act::Resign(0)]));
    assert_eq!(cheat.world.tab(HONEST).kept(), ["c3", "b2.a1.b1.a2.b3"]);
}

#[test]
fn it_cannot_foresee_or_choose_its_strike() {
    let mut cheat = Cheat::guest("tricky=90");
    assert!(!cheat.reveals(Revealed::from_secret([8; 32], 1)));
    assert!(cheat.reveals(Revealed::from_secret(DICE, 1)));
    assert_eq!(cheat.honest_shares(), 1, "the next share waits for the next move");
    assert!(cheat.adds(&[play("a1")]) && cheat.world.phase(HONEST) == Phase::Rolling);
    // It now has both shares, and dislikes the strike. No other share, move or epoch will do.
    assert_eq!(cheat.honest_shares(), 2);
    assert!(!cheat.reveals(Revealed { count: 2, share: [1; 32] }));
    assert!(!cheat.tries_acts(&[play("c3")]) && !cheat.reveals(Revealed::from_secret(DICE, 0)));
    assert!(!cheat.tries(|log| *log = Log::new("Cheat", 1, Revealed::from_secret([8; 32], 2))));
    assert!(cheat.reveals(Revealed::from_secret(DICE, 2)));
    assert!(cheat.world.phase(HONEST) != Phase::Rolling);
}

#[test]
fn a_host_cannot_change_a_turn_or_a_strike_by_giving_the_seat_again() {
    let mut cheat = Cheat::host("tricky=90");
    assert!(cheat.reveals(Revealed::from_secret(DICE, 1)));
    let (moves, entries) = (cheat.world.moves(HONEST), cheat.honest_message().1.entries);
    assert!(moves.starts_with("b2-"));
    let true_record = FormerGuest { entries: entries.clone(), rolls: 1 };
    let lies: [fn(&mut FormerGuest); 4] = [
        |it| it.entries.acts.clear(),
        |it| it.entries.acts = vec![play("a1")],
        |it| it.entries.revealed = Revealed { count: 0, share: it.entries.revealed.shares()[0] },
        |it| it.rolls = 0,
    ];
    for lie in lies {
        let mut record = true_record.clone();
        lie(&mut record);
        assert!(!cheat.unseats(record));
    }
    assert!(!cheat.tries(|log| log.guest = Some([2; 32])));
    assert!(cheat.unseats(true_record));
    assert_eq!((cheat.world.moves(HONEST), cheat.world.state(HONEST).role), (moves, Role::Watcher));
}

#[test]
fn a_host_cannot_put_words_in_the_guests_mouth_by_giving_the_seat_again() {
    let mut cheat = Cheat::host("vs=remote");
    let mut entries = cheat.honest_message().1.entries;
    entries.acts.push(Act::Resign(0));
    assert!(!cheat.unseats(FormerGuest { entries, rolls: 0 }));
}

#[test]
fn a_forged_stale_repeated_or_oversize_message_changes_nothing() {
    let mut cheat = Cheat::guest("");
    let (stale, mut moved) = (cheat.log.clone(), cheat.log.clone());
    moved.entries.acts.push(play("a1"));
    let [stale, stranger, honest] =
        [(&stale, 1), (&moved, 2), (&moved, 1)].map(|(log, key)| json!(cheat.signed(log, key)));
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
        "7".into(),
        r#"["EVENT"]"#.into(),
    ] {
        assert!(!cheat.is_heard(text));
    }
    assert!(cheat.is_heard(message(&honest)));
    assert!(!cheat.is_heard(message(&honest)) && !cheat.is_heard(message(&stale)));
    cheat.log = moved;
    assert!(
        !cheat.tries(|log| log.name = "x".repeat(17))
            && !cheat.tries(|log| log.name = "a\nb".into())
    );
    assert!(!cheat.tries(|log| log.entries.revealed.count = usize::MAX));
    assert!(!cheat.tries(|log| log.epoch = usize::MAX));
    assert!(!cheat.tries(|log| log.entries.asks = vec![9999; 3000]));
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
