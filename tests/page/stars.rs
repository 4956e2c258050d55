//! Stars, and the offers that follow from them.

use std::collections::HashSet;

use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Rules, Variant};
use tricky_tic_tac_toe::machine::{Level, Plan, Solution};
use tricky_tic_tac_toe::model::play::Action::{NewGame, PlayAgain, Redo, SetRules, Undo};
use tricky_tic_tac_toe::model::{Action, Feat, Offer, Preference};
use tricky_tic_tac_toe::words::goal::next_goal;
use tricky_tic_tac_toe::words::status;

use crate::tab::{Browser, Tab, open};

/// It beats the machine that takes the first free square.
const WIN: &str = "b2 c1 a3";

fn stars(tab: &Tab) -> u32 {
    tab.model.stars().unwrap().count()
}

fn goal(tab: &Tab) -> String {
    next_goal(&tab.model).unwrap()
}

fn hints(are_on: bool) -> Action {
    Action::Prefer(Preference::Hints(are_on))
}

fn beat<'a>(tab: &'a mut Tab, level: &str) -> &'a mut Tab {
    tab.paste(&format!("vs={level}&moves=a1.a2.b1.b2")).play("c1")
}

/// How the games can end that `side` plays against the machine.
fn outcomes(level: Level, rules: Rules, side: Mark) -> HashSet<Outcome> {
    let (mut seen, mut open) = (HashSet::new(), vec![Position::new(rules)]);
    while let Some(position) = open.pop() {
        if !seen.insert(position) || position.outcome().is_some() {
            continue;
        }
        let moves = match level.plan(&position) {
            _ if position.to_move() == side => position.legal_moves(),
            Plan::Pick(squares) => squares,
            _ => Solution::of(rules).unwrap().best_moves(&position),
        };
        open.extend(moves.iter().map(|square| crate::oracle::truth::after(&position, square)));
    }
    seen.iter().filter_map(Position::outcome).collect()
}

#[test]
fn on_3_by_3_each_feat_is_the_best_that_can_be_done() {
    let mut wrong = Vec::new();
    for rules in [Variant::Standard, Variant::Misere, Variant::Vanishing].map(Rules::of) {
        for &level in Level::ALL.iter().filter(|level| level.plays(rules)) {
            let [as_x, as_o] = [Mark::X, Mark::O].map(|side| outcomes(level, rules, side));
            let can_draw = as_x.contains(&Outcome::Draw) && as_o.contains(&Outcome::Draw);
            let best = match (
                as_x.contains(&Outcome::Won(Mark::X)),
                as_o.contains(&Outcome::Won(Mark::O)),
            ) {
                (true, true) => Some(Feat::Win),
                (true, false) => Some(Feat::WinAsX),
                (false, false) if can_draw => Some(Feat::Draw),
                _ => None,
            };
            if best != Some(Feat::against(level, rules)) {
                wrong.push(format!("{level} in {:?}: {as_x:?} {as_o:?}", rules.variant()));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_first_win_brings_a_star_and_then_every_second_one() {
    let mut tab = open("vs=first");
    assert_eq!((stars(&tab), goal(&tab).as_str()), (0, "One win to the next star."));
    let after_each = [(); 7].map(|()| {
        tab.act(NewGame).play(WIN);
        assert_eq!(tab.status().contains("You earned a star!"), tab.model.shows_new_star());
        (stars(&tab), tab.model.shows_new_star(), goal(&tab))
    });
    let (one, two, all) =
        ("One win to the next star.", "Two wins to the next star.", "You have all three stars!");
    assert_eq!(
        after_each,
        [
            (1, true, two),
            (1, false, one),
            (2, true, two),
            (2, false, one),
            (3, true, all),
            (3, false, all),
            (3, false, all)
        ]
        .map(|(stars, is_new, goal)| (stars, is_new, goal.to_owned()))
    );
}

#[test]
fn a_draw_is_the_feat_only_where_the_machine_cannot_be_beaten() {
    let draw = |vs: &str| {
        open(&format!("vs={vs}&moves=a1.b2.c3.b1.b3.a3.c1.c2"))
            .play("a2")
            .model
            .stars()
            .unwrap()
            .count()
    };
    assert_eq!(["perfect", "peacemaker", "expert", "random"].map(draw), [1, 1, 0, 0]);
    assert_eq!(goal(&open("vs=perfect")), "One draw to the next star.");
    assert_eq!(goal(&open("vs=perfect&tricky=50")), "One win to the next star.");
    assert_eq!(goal(&open("vs=perfect&game=vanishing&side=o")), "For a star, play X and win.");
}

#[test]
fn help_of_any_kind_costs_the_star_but_not_the_win_even_after_a_reload() {
    let helps: [fn(&mut Tab); 5] = [
        |tab| _ = tab.run(Action::Type("b2 a1 c1".into())).run(Action::Close),
        |tab| _ = tab.act(Undo).act(Redo),
        |tab| _ = tab.act(Undo).play("b2"),
        |tab| _ = tab.run(hints(true)).run(hints(false)),
        |tab| _ = tab.run(Action::Review(tab.model.game().id)).run(Action::Close),
    ];
    for help in helps {
        let mut tab = open("vs=first");
        help(tab.play("b2"));
        tab.settle().reopen().play("c1 a3");
        assert_eq!((tab.tally(), stars(&tab)), ([1, 0, 0], 0));
        assert_eq!(goal(&tab), "Stars are won with no help.");
        assert_eq!(stars(tab.act(PlayAgain).play(WIN)), 1);
    }
    assert_eq!(stars(open("vs=first&hints=on").play(WIN)), 0);
}

#[test]
fn hints_put_away_before_the_first_move_and_a_review_after_the_last_cost_nothing() {
    let mut tab = open("vs=first");
    tab.run(hints(true)).run(hints(false)).play(WIN);
    assert_eq!(
        stars(tab.run(Action::Review(tab.model.game().id)).run(Action::Close).act(Undo).reopen()),
        1
    );
}

#[test]
fn a_head_start_from_a_link_brings_no_star() {
    for link in ["vs=perfect&moves=a1.a2.b1.b2", "vs=random&from=xa1.xb1"] {
        let mut tab = open(link);
        assert_eq!((tab.play("c1").tally(), stars(&tab)), ([1, 0, 0], 0), "{link}");
    }
}

#[test]
fn a_win_with_hints_left_on_offers_to_put_them_away() {
    let mut tab = open("vs=first");
    assert_eq!(tab.run(hints(true)).play(WIN).model.offer(), Some(Offer::HintsOff));
    assert_eq!(stars(tab.run(hints(false)).act(PlayAgain).play(WIN)), 1);
}

#[test]
fn a_second_try_brings_no_star() {
    let mut tab = open("vs=first");
    tab.play(WIN).act(Undo).play("a3");
    assert!(!tab.model.shows_new_star());
    assert_eq!((tab.tally(), stars(&tab)), ([1, 0, 0], 1));
}

#[test]
fn stars_belong_to_one_machine_and_one_game_and_go_with_the_score() {
    let mut tab = open("vs=first");
    tab.play(WIN);
    for other in ["vs=random", "vs=first&tricky=50", "vs=first&game=misere", "vs=first&size=4"] {
        assert_eq!(stars(tab.paste(other)), 0, "{other}");
    }
    assert_eq!(stars(tab.paste("vs=first&side=o")), 1);
    assert_eq!(stars(tab.reset_score()), 0);
}

#[test]
fn stars_merge_across_tabs_and_backups_and_help_outlasts_the_list_of_games() {
    let (mut here, mut there) = (open("vs=first"), open("vs=first&hints=on"));
    // So many results are folded into one entry.
    (0..60).for_each(|_| _ = there.run(hints(true)).act(NewGame).play(WIN));
    there.run(hints(false)).act(NewGame).play(WIN);
    assert_eq!(stars(there.reopen()), 1);

    let mut other_tab = here.browser.open("vs=first");
    here.play(WIN);
    other_tab.play(WIN);
    assert_eq!(stars(here.catch_up()), 1);
    here.import(&there.export()).import(&there.export());
    assert_eq!((here.tally(), stars(&here)), ([63, 0, 0], 2));
}

#[test]
fn the_page_offers_lightning_and_with_the_second_star_a_harder_opponent() {
    let mut tab = open("");
    let offers = [(); 3].map(|()| beat(&mut tab, "random").model.offer());
    assert_eq!(
        offers,
        [Offer::TryLightning, Offer::TryLightning, Offer::TryMachine(Level::Blocker)].map(Some)
    );
    beat(&mut tab, "blocker");
    assert_eq!(beat(&mut tab, "random").model.offer(), Some(Offer::TryLightning));
    // With every star won here, the next goal is elsewhere.
    assert_eq!(beat(&mut tab, "random").model.offer(), Some(Offer::TryMachine(Level::Blocker)));
}

#[test]
fn someone_who_cannot_win_is_offered_the_easier_opponent_until_it_has_given_a_star() {
    let mut tab = open("");
    let lose =
        |tab: &mut Tab| tab.act(NewGame).paste("moves=a1.b2.c3.b1.c1").settle().model.offer();
    let offers = [(); 3].map(|()| lose(&mut tab));
    assert_eq!(
        offers,
        [Offer::TryLightning, Offer::TryLightning, Offer::TryMachine(Level::Random)].map(Some)
    );
    assert_eq!(lose(beat(&mut tab, "random")), Some(Offer::TryLightning));
}

#[test]
fn an_offer_has_a_sentence_of_its_own_and_stars_are_seen_to_be_safe() {
    let mut tab = open("vs=first");
    let told = |tab: &Tab| status::offer(tab.model.offer().unwrap(), &tab.model);
    assert_eq!(told(tab.play(WIN)), ("Ready for a twist?".into(), "Try lightning".into()));
    assert!(tab.act(SetRules(tab.model.switched_rules())).model.has_left_stars_behind());
    assert!(!tab.play("b2").model.has_left_stars_behind());
}

#[test]
fn after_perfects_third_star_the_offer_is_a_step_up() {
    let browser = Browser::default();
    let finish = |score: &str, rules: &str| {
        browser.put(
            "tricky-tic-tac-toe",
            &format!("version 1\nscore {score} v=1&vs=perfect&{rules}\nend\n"),
        );
        browser.open(&format!("vs=perfect&{rules}&moves=a1.b2.c3.b1.c1.b3")).model.offer()
    };
    assert_eq!(finish("0 5 0", "tricky=0"), Some(Offer::TryLightning));
    assert_eq!(finish("5 0 0", "tricky=50"), Some(Offer::TryRival(Rules::new(7, 4).unwrap())));
}
