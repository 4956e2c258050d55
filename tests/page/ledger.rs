//! Several people on several devices, against a ledger of who made each move. The ledger has its
//! own board and its own scores, and asks the page only for a handle to each game, and whether it offers
//! "Finish".

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use tricky_tic_tac_toe::game::Mark;
use tricky_tic_tac_toe::model::play::Action::{ByLink, FinishDraw, NewGame, PlayAgain, Undo};
use tricky_tic_tac_toe::model::{Action, Channel, Dialog, Model, Offer, remote, saved};
use tricky_tic_tac_toe::notation::GameId;
use tricky_tic_tac_toe::remote::Intent;
use tricky_tic_tac_toe::words::players::PlayerNames;
use tricky_tic_tac_toe::words::status::headline;

use crate::remote::relay::Manner;
use crate::remote::world::{SECOND, World};
use crate::tab::typed;

const SQUARES: [&str; 9] = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
/// Each has a device, and may also play at the others'.
const PEOPLE: [&str; 3] = ["Ann", "Bob", "Cat"];

/// The first player's wins, the draws, and the second player's wins.
type Score = [u32; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    /// The second player is the machine that takes the first free square.
    Machine,
    Here {
        device: usize,
        first_to: Option<u32>,
    },
    Link,
    Relay,
}

/// Two players, called 0 and 1, and their latest game.
#[derive(Clone, Debug)]
struct Table {
    way: Way,
    people: [usize; 2],
    score: Score,
    has_x: usize,
    starter: usize,
    /// Who made the move on each square.
    board: [Option<usize>; 9],
    resigner: Option<usize>,
    is_helped: bool,
    is_shared: bool,
    /// Whether a player has left its room.
    is_closed: bool,
    handle: GameId,
    /// Every link that has been sent, with who it was for.
    links: Vec<(usize, String)>,
}

impl Table {
    fn new(way: Way, people: [usize; 2]) -> Self {
        let (score, board, handle, links) = Default::default();
        Self {
            way,
            people,
            score,
            has_x: 0,
            starter: 0,
            board,
            resigner: None,
            is_helped: false,
            is_shared: false,
            is_closed: false,
            handle,
            links,
        }
    }

    fn clear(&mut self, starter: usize) {
        (self.starter, self.board, self.resigner) = (starter, [None; 9], None);
        (self.is_helped, self.is_shared) = (false, false);
    }

    fn free(&self) -> Vec<usize> {
        (0..9).filter(|&square| self.board[square].is_none()).collect()
    }

    fn mover(&self) -> usize {
        (self.starter + 9 - self.free().len()) % 2
    }

    fn winner(&self) -> Option<usize> {
        let has_line = |&player: &usize| {
            LINES.iter().any(|line| line.iter().all(|&it| self.board[it] == Some(player)))
        };
        [0, 1].into_iter().find(has_line).or(self.resigner.map(|loser| 1 - loser))
    }

    fn is_over(&self) -> bool {
        self.winner().is_some() || self.free().is_empty()
    }

    fn mark(&self, player: usize) -> Mark {
        if player == self.has_x { Mark::X } else { Mark::O }
    }

    fn match_winner(&self) -> Option<usize> {
        let Way::Here { first_to: Some(wins), .. } = self.way else { return None };
        [0, 1].into_iter().find(|player| self.score[2 * player] >= wins)
    }

    fn device(&self, player: usize) -> usize {
        match self.way {
            Way::Here { device, .. } => device,
            Way::Machine => self.people[0],
            Way::Link | Way::Relay => self.people[player],
        }
    }
}

/// What the ledger has for one device.
#[derive(Default)]
struct Device {
    window: usize,
    other_tab: Option<usize>,
    /// What each person is called on it.
    names: [String; 3],
    /// By the two people, the lower number first.
    pairs: BTreeMap<[usize; 2], Score>,
    against_machine: Score,
    unaided_wins: u32,
    old_backup: Option<String>,
}

struct Run {
    world: World,
    devices: Vec<Device>,
    tables: Vec<Table>,
    seen: BTreeMap<&'static str, usize>,
}

/// What people do.
impl Run {
    fn new(seed: u64) -> Self {
        let mut run = Self {
            world: World::new(&[Manner::Strict], seed),
            devices: Vec::new(),
            tables: Vec::new(),
            seen: BTreeMap::new(),
        };
        run.devices = (0..PEOPLE.len()).map(|owner| run.new_device(owner)).collect();
        run
    }

    fn new_device(&mut self, owner: usize) -> Device {
        let window = self.world.arrive(PEOPLE[owner], "");
        Device { window, names: PEOPLE.map(String::from), ..Device::default() }
    }

    fn model(&self, device: usize) -> &Model {
        &self.world.tab(self.devices[device].window).model
    }

    /// Presses it, and says yes if the page asks whether to leave the game on the board.
    fn press(&mut self, device: usize, action: Action) {
        self.world.run(self.devices[device].window, action);
        if let Some(Dialog::ConfirmSwitch(switch)) = self.model(device).dialog {
            self.press(device, Action::Switch(switch).chosen());
        }
    }

    fn open(&mut self, device: usize, link: &str) {
        self.press(device, Action::Arrive(link.into(), None));
    }

    fn tap(&mut self, device: usize, square: usize) {
        self.world.tap(self.devices[device].window, SQUARES[square]).wait(SECOND);
    }

    /// With "Copy link", or as the address stands.
    fn link(&mut self, device: usize) -> String {
        if self.chance(0.3) {
            return self.model(device).route().to_string();
        }
        self.press(device, Action::SendLink(Channel::Clipboard));
        self.press(device, Action::Sent(Channel::Clipboard));
        self.world.tab(self.devices[device].window).sent.clone()
    }

    fn send(&mut self, table: &mut Table, from: usize) {
        let link = self.link(table.device(from));
        self.open(table.device(1 - from), &link);
        table.links.push((1 - from, link));
    }

    fn chance(&mut self, share: f64) -> bool {
        self.world.dice.random_bool(share)
    }

    fn any<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.world.dice).unwrap().clone()
    }

    fn note(&mut self, what: &'static str) {
        println!("{what}");
        *self.seen.entry(what).or_default() += 1;
    }

    fn sit_down(&mut self, has_relay: bool) -> Table {
        let mut people = [0, 1, 2];
        people.shuffle(&mut self.world.dice);
        let (device, first_to) = (self.any(&people), self.any(&[None, Some(2), Some(3)]));
        let far = if has_relay { Way::Relay } else { Way::Link };
        let way = self.any(&[Way::Machine, Way::Here { device, first_to }, Way::Link, far]);
        let mut table = Table::new(way, [people[0], people[1]]);
        let [first, second] = [0, 1].map(|player| table.device(player));
        self.open(first, "vs=first");
        match way {
            Way::Machine => {}
            Way::Here { .. } => self.meet(&table),
            Way::Link if self.chance(0.5) => self.press(first, Action::Play(ByLink(None))),
            Way::Link => self.open(first, "vs=friend"),
            Way::Relay => {
                let invitation = self.world.invite(self.devices[first].window, "");
                self.join(second, &invitation);
            }
        }
        self.take_turn(&mut table);
        // A device whose address was sent as it stood learns of that from the friend's answer.
        if way == Way::Link {
            self.take_turn(&mut table);
        }
        table
    }

    fn join(&mut self, device: usize, invitation: &str) {
        self.open(device, invitation);
        self.press(
            device,
            Action::Remote(remote::Action::Join(Box::new(invitation.parse().unwrap()))),
        );
    }

    /// Types both names, and starts.
    fn meet(&mut self, table: &Table) {
        let Way::Here { device, first_to } = table.way else { unreachable!() };
        let name = |player: usize| &self.devices[device].names[table.people[player]];
        let names = typed(name(table.has_x), name(1 - table.has_x));
        self.press(device, Action::Meet(names, first_to.map(|wins| wins as u8)));
    }

    fn take_turn(&mut self, table: &mut Table) {
        let (player, square) = (table.mover(), self.any(&table.free()));
        let device = table.device(player);
        if self.model(device).offer() == Some(Offer::FinishDraw) {
            self.note("finished draws");
            self.press(device, Action::Play(FinishDraw));
            while let Some(&square) = table.free().first() {
                table.board[square] = Some(table.mover());
            }
        } else {
            self.change_ones_mind(table, player);
            self.tap(device, square);
            table.board[square] = Some(player);
        }
        if table.way == Way::Machine && !table.is_over() {
            table.board[table.free()[0]] = Some(1);
        }
        table.handle = self.model(device).game().id;
        if table.way == Way::Link {
            self.send(table, player);
        }
        self.count(table);
    }

    /// Now and then a player makes another move first, which the friend may see, and undoes it.
    fn change_ones_mind(&mut self, table: &mut Table, player: usize) {
        let (mut tried, square) = (table.clone(), self.any(&table.free()));
        tried.board[square] = Some(player);
        if table.way == Way::Machine && !tried.is_over() {
            tried.board[tried.free()[0]] = Some(1);
        }
        // The first move of a game by link is made at one device, until it is sent.
        let may_undo = match table.way {
            Way::Machine | Way::Here { first_to: None, .. } => true,
            Way::Link => !table.links.is_empty(),
            Way::Here { .. } | Way::Relay => false,
        };
        if may_undo && !tried.is_over() && self.chance(0.15) {
            self.note("undos");
            self.tap(table.device(player), square);
            if table.way == Way::Link {
                self.send(table, player);
            }
            self.press(table.device(player), Action::Play(Undo));
            table.is_helped = true;
        }
    }

    fn count(&mut self, table: &mut Table) {
        if !table.is_over() {
            return;
        }
        let column = table.winner().map_or(1, |winner| 2 * winner);
        table.score[column] += 1;
        let (device, [a, b]) = (&mut self.devices[table.device(0)], table.people);
        match table.way {
            Way::Machine => {
                device.against_machine[column] += 1;
                device.unaided_wins += u32::from(column == 0 && !table.is_helped);
            }
            Way::Here { .. } => {
                device.pairs.entry([a.min(b), a.max(b)]).or_default()
                    [if a < b { column } else { 2 - column }] += 1;
            }
            Way::Link | Way::Relay => {}
        }
        self.note(if table.match_winner().is_some() { "matches" } else { "games" });
    }

    fn play_again(&mut self, table: &mut Table) {
        let player = self.any(&[0, 1]);
        let device = table.device(player);
        let is_in_match = matches!(table.way, Way::Here { first_to: Some(_), .. })
            && table.match_winner().is_none();
        match table.way {
            Way::Here { .. } if is_in_match && self.chance(0.4) => {
                self.note("swapped marks");
                table.has_x = 1 - table.has_x;
                self.meet(table);
            }
            Way::Here { .. } if is_in_match && self.chance(0.3) => {
                self.press(device, Action::Play(NewGame))
            }
            _ => self.press(device, Action::Play(PlayAgain)),
        }
        match table.way {
            Way::Machine => table.clear(0),
            Way::Here { .. } => {
                table.score = if is_in_match { table.score } else { [0; 3] };
                table.clear(1 - table.starter);
            }
            Way::Link => {
                table.clear(player);
                if self.chance(0.3) {
                    self.note("rematches sent with no move");
                    self.send(table, player);
                    self.check(table);
                }
            }
            Way::Relay => {
                self.press(table.device(1 - player), Action::Play(PlayAgain));
                table.has_x = 1 - table.has_x;
                table.clear(table.has_x);
            }
        }
        self.take_turn(table);
    }

    /// A friend is sent a game against the machine, plays it out, and sends it back.
    fn share(&mut self, table: &mut Table) {
        self.note("shared games");
        table.is_shared = true;
        let [owner, friend] = table.people;
        let link = self.link(owner);
        self.open(friend, &link);
        let mut theirs = Table { people: [friend, owner], is_helped: false, ..table.clone() };
        while !theirs.is_over() {
            self.take_turn(&mut theirs);
        }
        self.check(&theirs);
        let back = self.link(friend);
        self.open(owner, &back);
        assert!(
            !self.headline(owner).starts_with("You") && !self.model(owner).game().is_won_here()
        );
    }

    fn swap_links(&mut self, table: &mut Table, player: usize) {
        self.press(table.device(player), Action::SwapLinks);
        table.way = Way::Link;
        self.send(table, player);
    }

    /// With no backup. The friend gives back the seat at this table, and the others are lost.
    fn lose_everything(&mut self, table: &mut Table, player: usize) {
        self.note("seats given back");
        let device = table.device(player);
        let invitation = self.model(device).room().unwrap().saved.invitation.clone();
        for window in
            self.devices[device].other_tab.into_iter().chain([self.devices[device].window])
        {
            self.world.close(window);
        }
        self.devices[device] = self.new_device(device);
        self.tables.retain(|it| it.device(0) != device && it.device(1) != device);
        self.join(device, &invitation);
        self.swap_links(table, 1 - player);
    }

    fn meddle_with_device(&mut self) {
        let device = self.any(&[0, 1, 2]);
        let window = self.devices[device].window;
        let backup = saved::backup::write(self.model(device).saved.data(), saved::Seats::Included);
        let import = |text| Action::Saved(saved::Action::Import(Ok(text)));
        match self.world.dice.random_range(0..4) {
            0 => _ = self.world.reload(window).wait(SECOND),
            1 => {
                self.note("changes of tab");
                let other = self.devices[device].other_tab.replace(window);
                let on = self.world.windows[window].device;
                self.devices[device].window = other.unwrap_or_else(|| self.world.open_tab(on, ""));
                self.world.wait(SECOND);
            }
            2 => {
                self.note("new phones");
                for window in self.devices[device].other_tab.into_iter().chain([window]) {
                    self.world.close(window);
                }
                self.devices[device].window = self.world.arrive("", "");
                self.devices[device].other_tab = None;
                self.press(device, import(backup));
                self.press(device, Action::Remote(remote::Action::ConnectImported(None)).chosen());
            }
            _ => {
                if let Some(older) = self.devices[device].old_backup.replace(backup) {
                    self.note("old backups");
                    self.press(device, import(older));
                }
            }
        }
    }

    fn go_on(&mut self, table: &mut Table) {
        self.return_to(table);
        self.check(table);
        let player = self.any(&[0, 1]);
        let device = table.device(player);
        match (table.way, self.world.dice.random_range(0..12)) {
            (Way::Link, 0..3) => {
                self.note("old links");
                let (to, link) = self.any(&table.links);
                let opener = if self.chance(0.8) { to } else { 1 - to };
                self.open(table.device(opener), &link);
                self.return_to(table);
            }
            (Way::Here { .. }, 0) => {
                self.note("renamings");
                let name = format!("Name {}", self.world.now % 1_000_000);
                let person = self.model(device).game().person(table.mark(player)).unwrap();
                self.press(device, Action::Rename(person, name.as_str().into()));
                self.devices[device].names[table.people[player]] = name;
            }
            (Way::Link | Way::Relay, 11) => {
                let friend = self.model(device).game().person(table.mark(1 - player)).unwrap();
                self.press(
                    device,
                    Action::Rename(friend, self.devices[device].names[0].as_str().into()),
                );
            }
            _ if table.is_closed => {}
            _ if table.is_over() => self.play_again(table),
            (Way::Machine, 0 | 1) if !table.is_shared => {
                self.share(table);
                self.return_to(table);
            }
            (Way::Relay, 0 | 1) => {
                self.note("resignations");
                self.press(device, Action::Remote(remote::Action::Say(Intent::Resign)));
                table.resigner = Some(player);
                self.count(table);
            }
            (Way::Relay, 2) => {
                self.note("turns to links");
                self.swap_links(table, player);
            }
            (Way::Relay, 4) => {
                self.note("leavers");
                self.world.leave(self.devices[device].window);
                (table.resigner, table.is_closed) = (Some(player), true);
                self.count(table);
            }
            (Way::Relay, 3) => self.lose_everything(table, player),
            _ => {
                while !table.is_over() && self.chance(0.85) {
                    self.take_turn(table);
                }
            }
        }
    }

    /// Each player picks the table's game from their list.
    fn return_to(&mut self, table: &Table) {
        for player in [0, 1] {
            self.press(table.device(player), Action::Continue(table.handle));
        }
    }
}

/// What the page must show.
impl Run {
    fn headline(&self, device: usize) -> String {
        headline(self.model(device), &PlayerNames::on_board(self.model(device)))
    }

    fn check(&self, table: &Table) {
        for player in if table.way == Way::Machine { 0..1 } else { 0..2 } {
            let (device, model) =
                (&self.devices[table.device(player)], self.model(table.device(player)));
            let (game, said, [a, b]) =
                (model.game(), self.headline(table.device(player)), table.people);
            let about = format!("player {player} at {table:?}: {said}");
            let marks = SQUARES.map(|it| game.position().mark_at(it.parse().unwrap()));
            assert_eq!(marks, table.board.map(|it| it.map(|it| table.mark(it))), "{about}");

            let truth = match table.way {
                Way::Machine => device.against_machine,
                Way::Here { first_to: None, .. } => {
                    let score =
                        device.pairs.get(&[a.min(b), a.max(b)]).copied().unwrap_or_default();
                    if a < b { score } else { [score[2], score[1], score[0]] }
                }
                Way::Here { .. } | Way::Link | Way::Relay => table.score,
            };
            // Between friends the score is X's, and otherwise the person's own.
            let is_between_friends = matches!(table.way, Way::Here { .. } | Way::Link);
            let scored = if is_between_friends { table.has_x } else { player };
            let for_player = |it| if it == 0 { truth } else { [truth[2], truth[1], truth[0]] };
            assert_eq!(Score::from(model.tally()), for_player(scored), "{about}");
            if !matches!(table.way, Way::Here { .. }) {
                let listed = model.saved.data().total(game.series.company());
                assert_eq!(Score::from(listed), for_player(player), "{about}");
            }

            let has_won = table.winner() == Some(player);
            if let Way::Here { .. } = table.way {
                let name = &device.names[table.people[player]];
                assert_eq!(&PlayerNames::on_board(model).name(table.mark(player)), name, "{about}");
                let has_match = table.match_winner() == Some(player);
                assert_eq!(said == format!("{name} wins the match!"), has_match, "{about}");
                assert_eq!(said.starts_with(&format!("{name} wins")), has_won, "{about}");
            } else {
                assert_eq!(game.own_side(), Some(table.mark(player)), "{about}");
                assert_eq!((said == "You win!", game.is_won_here()), (has_won, has_won), "{about}");
            }
            if table.way == Way::Machine {
                let stars = [1, 3, 5].iter().filter(|&&wins| device.unaided_wins >= wins).count();
                assert_eq!(model.stars().unwrap().count() as usize, stars, "{about}");
            }
        }
    }
}

fn simulate(seeds: std::ops::Range<u64>) {
    let mut seen = BTreeMap::<_, usize>::new();
    for seed in seeds {
        // It shows only if the test fails.
        println!("seed {seed}");
        let mut run = Run::new(seed);
        for _ in 0..20 {
            if run.chance(0.2) {
                run.meddle_with_device();
            }
            let table = if run.tables.len() < 2 || run.chance(0.1) {
                run.sit_down(seed % 4 == 0)
            } else {
                let mut table =
                    run.tables.swap_remove(run.world.dice.random_range(0..run.tables.len()));
                run.go_on(&mut table);
                table
            };
            run.check(&table);
            run.tables.push(table);
        }
        for table in std::mem::take(&mut run.tables) {
            run.return_to(&table);
            run.check(&table);
        }
        run.seen.into_iter().for_each(|(what, count)| *seen.entry(what).or_default() += count);
    }
    assert!(seen.len() == 16 && seen.values().all(|&count| count >= 20), "{seen:?}");
}

// In two halves, for two cores.

#[test]
fn in_the_first_1000_runs_every_device_agrees_with_the_ledger() {
    simulate(0..1000);
}

#[test]
fn in_the_next_1000_runs_every_device_agrees_with_the_ledger() {
    simulate(1000..2000);
}
