//! Tabs that play each other, through the real protocol and a relay that keeps everything.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tricky_tic_tac_toe::model::play::Action::{PlayAgain, Undo};
use tricky_tic_tac_toe::model::{Action, Dice, Offer, Preference, Problem, Sheet, remote};
use tricky_tic_tac_toe::remote::{Client, Input, Output, ROOM_DAYS};

use crate::tab::{Tab, open};

const HOST: usize = 0;
const GUEST: usize = 1;

#[derive(Default)]
struct Friends {
    tabs: Vec<Tab>,
    workers: Vec<Client>,
    /// The newest event of each author.
    events: BTreeMap<String, Value>,
}

impl Friends {
    /// Ann has made an invitation, and it is on her screen.
    fn inviting(rules: &str) -> (Self, String) {
        let mut friends = Self::default();
        friends.add(rules, "Ann").run(Action::Remote(remote::Action::Invite));
        let Some(Sheet::Invitation(link)) = friends.settle().tabs[HOST].model.sheet.clone() else {
            panic!("the invitation is not shown")
        };
        (friends, link)
    }

    fn seated(rules: &str) -> (Self, String) {
        let (mut friends, link) = Self::inviting(rules);
        friends.join(&link, "Bob");
        (friends, link)
    }

    fn add(&mut self, address: &str, name: &str) -> &mut Tab {
        let mut dice = Dice::seed_from_u64(self.tabs.len() as u64);
        self.workers.push(Client::new(move || dice.random()));
        self.tabs.push_mut(open(address)).run(Action::Prefer(Preference::OwnName(name.into())))
    }

    fn join(&mut self, link: &str, name: &str) {
        let guest = self.add(link, name);
        assert_eq!(guest.model.sheet, Some(Sheet::Join(link.into())));
        assert_eq!(guest.commands, [], "nothing connects before the guest agrees");
        guest.run(Action::Remote(remote::Action::Join(link.into())).chosen());
        self.settle();
    }

    fn run(&mut self, tab: usize, action: Action) -> &mut Self {
        self.tabs[tab].run(action);
        self.settle()
    }

    fn play(&mut self, first: usize, squares: &str) -> &mut Self {
        for (turn, square) in squares.split(' ').enumerate() {
            self.tabs[(first + turn) % 2].play(square);
            self.settle();
        }
        self
    }

    /// Every device connects afresh, a few times over, so that each hears the others' answers.
    fn settle(&mut self) -> &mut Self {
        for tab in (0..self.tabs.len()).cycle().take(4 * self.tabs.len()) {
            let heard = |message: Value| Input::Heard(0, message.to_string());
            let mut inputs = Vec::from_iter(self.tabs[tab].commands.drain(..).map(Input::Page));
            inputs.push(Input::Opened(0));
            inputs
                .extend(self.events.values().map(|event| heard(json!(["EVENT", "rooms", event]))));
            inputs.push(heard(json!(["EOSE", "rooms"])));
            for output in
                inputs.into_iter().flat_map(|it| self.workers[tab].hear(it, 1_800_000_000))
            {
                match output {
                    Output::Page(update) => {
                        self.tabs[tab].hear(Action::Remote(remote::Action::Updated(Some(update))));
                    }
                    Output::Relay(_, text) => {
                        let event = serde_json::from_str::<Value>(&text).unwrap()[1].take();
                        if let Some(author) = event["pubkey"].as_str() {
                            self.events.insert(author.into(), event);
                        }
                    }
                }
            }
        }
        self
    }
}

#[test]
fn an_invitation_shows_until_the_guest_is_seated() {
    let (mut friends, link) = Friends::inviting("");
    assert_eq!(friends.tabs[HOST].model.offer(), Some(Offer::SendInvitation));
    friends.join(&link, "Bob");
    assert!(
        friends.tabs.iter().all(|tab| tab.model.sheet.is_none() && tab.model.offer().is_none())
    );
    assert_eq!(
        Vec::from_iter(friends.tabs.iter().map(Tab::status)),
        ["Your turn, X.", "Ann’s turn."]
    );
    assert!(
        friends.tabs[HOST].model.remote.is_awaited()
            && !friends.tabs[GUEST].model.remote.is_awaited()
    );
}

#[test]
fn a_mark_shows_at_once_and_both_devices_get_the_same_strike() {
    let (mut friends, _) = Friends::seated("tricky=90");
    assert_eq!(
        friends.tabs[GUEST].play("b2").status(),
        "Wait a moment: it is not your turn. Ann’s turn."
    );
    assert_eq!(friends.tabs[HOST].play("b2").moves(), "b2");
    let [host, guest] = [HOST, GUEST].map(|tab| friends.settle().tabs[tab].moves());
    assert!(host == guest && host.starts_with("b2-"), "{host} and {guest}");
}

#[test]
fn an_undo_waits_for_the_friend() {
    let (mut friends, _) = Friends::seated("");
    friends.play(HOST, "b2");
    for (agrees, moves) in [(false, "b2"), (true, "")] {
        assert_eq!(friends.run(HOST, Action::Play(Undo)).tabs[HOST].moves(), "b2");
        assert_eq!(friends.tabs[GUEST].model.offer(), Some(Offer::AllowUndo));
        friends.run(GUEST, Action::Remote(remote::Action::Answer(agrees)));
        assert!(friends.tabs.iter().all(|tab| tab.moves() == moves));
    }
}

#[test]
fn a_rematch_replaces_the_game_on_both_boards_and_the_old_one_keeps_its_names() {
    let (mut friends, _) = Friends::seated("");
    friends.play(HOST, "a1 a2 b1 b2 c1").run(GUEST, Action::Play(PlayAgain));
    assert_eq!(friends.tabs[HOST].model.offer(), Some(Offer::Rematch));
    friends.run(HOST, Action::Play(PlayAgain)).play(GUEST, "b2");
    for (tab, tally) in friends.tabs.iter().zip([[1, 0, 0], [0, 0, 1]]) {
        assert_eq!((tab.tally(), tab.kept()), (tally, vec!["b2".into(), "a1.a2.b1.b2.c1".into()]));
        let games = tab.model.saved.data().games();
        assert_eq!(Vec::from_iter(games.iter().map(|(_, it)| it.names.x.as_str())), ["Bob", "Ann"]);
    }
}

#[test]
fn a_third_person_watches() {
    let (mut friends, link) = Friends::seated("");
    friends.join(&link, "Cat");
    let watcher = &mut friends.play(HOST, "a1 a2 b1 b2").tabs[2];
    assert!(watcher.play("c1").status().starts_with("Wait a moment"));
    assert!(friends.play(HOST, "c1").tabs[2].status().ends_with("Ann wins!"));
}

#[test]
fn a_move_in_another_room_leaves_the_board_alone() {
    let (mut friends, link) = Friends::seated("");
    friends.tabs[GUEST].paste("vs=friend&moves=c3");
    let guest = &mut friends.play(HOST, "b2").tabs[GUEST];
    assert!(guest.moves() == "c3" && guest.model.remote.is_awaited());
    assert_eq!((guest.paste(&link).moves(), &guest.model.sheet), ("b2".into(), &None));
}

#[test]
fn an_idle_room_connects_only_when_its_game_is_opened() {
    let (mut friends, link) = Friends::seated("");
    let host = friends.play(HOST, "b2").tabs[HOST].paste("vs=friend&moves=c3");
    assert_eq!(host.reload().commands.len(), 1);
    host.browser.0.clock.update(|now| now + ROOM_DAYS * 24 * 60 * 60 * 1000);
    assert_eq!(host.reload().commands.len(), 0);
    assert_eq!(host.paste(&link).commands.len(), 1);
}

#[test]
fn a_failed_worker_or_a_cut_invitation_is_named() {
    let (mut friends, link) = Friends::inviting("");
    let host = friends.tabs[HOST].hear(Action::Remote(remote::Action::Updated(None)));
    assert_eq!(host.model.problem, Some(Problem::PartNotLoaded));
    assert!(open(&link[..link.len() - 1]).alert().ends_with("cut short."));
}
