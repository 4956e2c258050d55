use yew::prelude::*;

use super::button::choice;
use super::controls::{Slider, folded, group, slider};
use super::thumbnail::thumbnail;
use super::use_dispatch;
use crate::components::samples::{BOARDS, sample};
use crate::game::{AtRisk, Rules, Tiebreak, Tricky, Variant};
use crate::model::{Action, play};
use crate::words::{games, number, say};

#[derive(Properties, PartialEq)]
pub struct ModeSelectorProps {
    pub rules: Rules,
}

/// The games and boards, as pictures. Any choice starts a new game at once.
#[component]
pub fn ModeSelector(&ModeSelectorProps { rules }: &ModeSelectorProps) -> Html {
    let on_rules = use_dispatch().reform(set_rules);
    let card = |calm: Rules, detail| {
        let offered = calm.with_tricky(rules.tricky());
        choice(
            picture(calm),
            games::name(calm),
            detail,
            offered == rules,
            set_rules(offered).chosen(),
        )
    };
    let games = Variant::ALL.iter().map(|&variant| Rules::of(variant));
    let boards = BOARDS.into_iter().filter_map(|(size, line)| Rules::new(size, line).ok());
    html! {
        <>
            <div class="cards">{ for games.map(|game| card(game, Some(games::goal(game)))) }</div>
            if matches!(rules.variant(), Variant::Ultimate(_)) {
                { tiebreak(rules) }
            }
            { group("cards boards", say!("board.bigger"), boards.map(|board| card(board, None)).collect()) }
            if let Some(tricky) = rules.tricky() {
                { lightning(rules, tricky, &on_rules) }
            }
            { folded(say!("board.custom"), custom_board(rules, &on_rules)) }
        </>
    }
}

fn set_rules(rules: Rules) -> Action {
    Action::Play(play::Action::SetRules(rules))
}

pub fn picture(rules: Rules) -> Html {
    thumbnail(&sample(rules))
}

fn tiebreak(rules: Rules) -> Html {
    let choices = [Tiebreak::Draw, Tiebreak::Boards].map(|tiebreak| {
        let offered = Rules::of(Variant::Ultimate(tiebreak)).with_tricky(rules.tricky());
        let label = say!("tiebreak.{}"[tiebreak.name()]);
        choice(Html::default(), label, None, offered == rules, set_rules(offered))
    });
    group("segments", say!("tiebreak.title"), Html::from_iter(choices))
}

fn lightning(rules: Rules, tricky: Tricky, on_rules: &Callback<Rules>) -> Html {
    let with = move |chance, at_risk| rules.with_tricky(Tricky::new(chance, at_risk).ok());
    let target = |at_risk, label| {
        let action = set_rules(with(tricky.chance(), at_risk));
        choice(Html::default(), label, None, tricky.at_risk() == at_risk, action)
    };
    let chance = slider(Slider {
        label: say!("lightning.chance"),
        range: [Tricky::MIN_CHANCE, Tricky::MAX_CHANCE].map(usize::from),
        value: tricky.chance().into(),
        shown: games::chance(tricky),
        on_slide: on_rules.reform(move |chance| with(chance as u8, tricky.at_risk())),
    });
    let targets = [
        target(AtRisk::Any, say!("lightning.any")),
        target(AtRisk::Marked, say!("lightning.marks")),
    ];
    html! { <>{ chance }{ group("segments", say!("lightning.where"), Html::from_iter(targets)) }</> }
}

fn custom_board(rules: Rules, on_rules: &Callback<Rules>) -> Html {
    let (size, line) = (rules.size(), rules.line());
    let board = move |size: u8, line: u8| {
        Rules::new(size, line.min(size)).unwrap_or_default().with_tricky(rules.tricky())
    };
    let length = |label, most: u8, value: u8, on_slide| {
        let range = [Rules::MIN_SIZE, most].map(usize::from);
        slider(Slider { label, range, value: value.into(), shown: number(value.into()), on_slide })
    };
    html! {
        <>
            { length(say!("board.size"), Rules::MAX_SIZE, size, on_rules.reform(move |size| board(size as u8, line))) }
            { length(say!("board.line"), Rules::MAX_LINE.min(size), line, on_rules.reform(move |line| board(size, line as u8))) }
        </>
    }
}
