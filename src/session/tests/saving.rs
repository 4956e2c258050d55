use super::*;
use crate::session::save::{self, SaveError};

const FIXTURE: &str = include_str!("../../../tests/fixtures/save-v1.txt");
/// X wins by playing c1.
const ALMOST_WON: &str = "vs=friend&moves=a1.a2.b1.b2";

/// A tab whose dice differ from every other tab's.
struct Tab(Session, Xoshiro256PlusPlus);

impl Tab {
    fn new(seed: u64, link: &str) -> Self {
        let mut tab = Self(Session::default(), dice(seed));
        tab.open(link);
        tab
    }

    fn run(&mut self, action: Action) -> &mut Self {
        self.0.apply(action, &mut self.1);
        self
    }

    fn open(&mut self, link: &str) -> &mut Self {
        self.run(Action::OpenLink(link.into()))
    }

    fn play(&mut self, name: &str) -> &mut Self {
        self.run(Action::Play(square(name)))
    }

    fn reload(&mut self) -> &mut Self {
        let link = self.0.link().to_string();
        let text = save::write(&self.0.settings, &self.0.shelf);
        self.0 = Session::from_save(save::read(&text).unwrap());
        self.open(&link)
    }

    fn tally(&self) -> Tally {
        self.0.shelf.scores.tally(&self.0.game)
    }

    fn past(&self) -> Vec<String> {
        self.0.shelf.past(&self.0.game).into_iter().map(|game| moves(&game.at_end())).collect()
    }
}

#[test]
fn a_version_1_save_opens_whole() {
    let session = Session::from_save(save::read(FIXTURE).unwrap());
    assert_eq!(moves(&session.game), "b2.a1-b2");
    assert_eq!(moves(&session.game.at_end()), "b2.a1-b2.c3.b1");
    assert_eq!(session.shelf.scores.tally(&session.game), [3, 1, 2]);
    assert_eq!(session.settings.rules, Rules::new(5, 4).unwrap());
    assert_eq!((session.settings.hints, session.settings.last_tricky.chance()), (true, 75));
    assert_eq!(save::write(&session.settings, &session.shelf), FIXTURE);
}

#[test]
fn a_save_cut_short_anywhere_is_unreadable() {
    for length in 0..FIXTURE.len() {
        assert_eq!(save::read(&FIXTURE[..length]), Err(SaveError::Unreadable), "{length}");
    }
    assert_eq!(save::read("version 2\nanything"), Err(SaveError::NewerVersion));
}

#[test]
fn a_game_scores_once_however_it_is_undone_or_reloaded() {
    let mut tab = Tab::new(1, ALMOST_WON);
    assert_eq!(tab.play("c1").tally(), [1, 0, 0]);
    tab.reload().run(Action::Undo).run(Action::Redo).run(Action::Undo).reload().play("c1");
    tab.run(Action::Undo).play("c3").reload().play("c2");
    assert_eq!(tab.0.game.outcome().map(|outcome| outcome.value_for(mover_of(1))), Some(1.0));
    assert_eq!(tab.tally(), [1, 0, 0]);
    assert_eq!(tab.past(), ["a1.a2.b1.b2.c1"], "a second try keeps the finished game");
}

#[test]
fn the_same_moves_played_again_are_another_game() {
    let mut tab = Tab::new(1, "vs=friend");
    for _ in 0..60 {
        tab.play("a1").play("a2").play("b1").play("b2").play("c1").run(Action::NewGame);
    }
    assert_eq!((tab.tally(), tab.past().len()), ([60, 0, 0], 50));
}

#[test]
fn a_link_opened_finished_does_not_score() {
    let mut tab = Tab::new(1, ALMOST_WON);
    tab.open("vs=friend&moves=a1.a2.b1.b2.c1").reload().run(Action::Undo).play("c1");
    assert_eq!(tab.tally(), [0, 0, 0]);
}

#[test]
fn each_opponent_and_rule_set_has_its_own_score() {
    let mut tab = Tab::new(1, ALMOST_WON);
    tab.play("c1").open("vs=first&side=o&moves=a1.a2.b1.b2.c3").play("c2");
    assert_eq!(tab.tally(), [1, 0, 0]);
    assert_eq!(tab.open("vs=first&tricky=50").tally(), [0, 0, 0]);
    assert_eq!(tab.open("vs=first").run(Action::ResetScore).tally(), [0, 0, 0]);
    assert_eq!(tab.open("vs=friend").tally(), [1, 0, 0]);
}

#[test]
fn a_link_shelves_an_unfinished_game_unless_it_carries_it_on() {
    let mut tab = Tab::new(1, "vs=friend&moves=b2");
    assert!(tab.open("vs=friend&moves=b2.a1").past().is_empty());
    assert_eq!(tab.open("vs=friend&moves=c3").past(), ["b2.a1"]);
    assert_eq!(tab.0.notice, Some(Notice::GameShelved));
}

#[test]
fn two_tabs_that_save_at_once_keep_both_results() {
    let (mut first, mut second) = (Tab::new(1, ALMOST_WON), Tab::new(2, ALMOST_WON));
    first.play("c1");
    second.play("c3").play("c2");
    assert!(first.0.adopt(second.0.shelf.clone()), "the first tab mends the save");
    assert!(!second.0.adopt(first.0.shelf.clone()), "and the second has nothing to add");
    assert_eq!((first.tally(), second.tally()), ([1, 0, 1], [1, 0, 1]));
}

#[test]
fn two_tabs_that_play_on_from_one_game_keep_both() {
    let mut first = Tab::new(1, ALMOST_WON);
    let mut second = Tab(first.0.clone(), dice(2));
    second.0.adopt(first.play("c1").0.shelf.clone());
    second.play("c3").play("c2");
    assert_eq!((second.tally(), second.past()), ([1, 0, 1], vec!["a1.a2.b1.b2.c1".into()]));
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_damaged_save_is_refused_or_opens_stably(
        start in 0..FIXTURE.len(),
        length in 0..20usize,
        noise in "([0-9]{1,11}|[ \n.&=-]|[a-l][0-9]|game|score|end|\\PC){0,3}",
    ) {
        let mut text = FIXTURE.to_owned();
        text.replace_range(start..FIXTURE.len().min(start + length), &noise);
        if let Ok(opened) = save::read(&text) {
            prop_assert_eq!(save::read(&save::write(&opened.settings, &opened.shelf)), Ok(opened));
        }
    }
}
