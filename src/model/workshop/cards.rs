//! The bench where a bot is made of cards, checked at each change, and played against.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::bout::pause_after;
use super::{Bout, Context, Effect};
use crate::bots::check;
use crate::game::{ByMark, Mark, Position, Record, Rules, Square};
use crate::machine::cards::{Card, Cards};
use crate::machine::judge::Grade;
use crate::machine::question::{Answer, Question, Task};
use crate::machine::{Level, Odds, Player, pick};
use crate::model::values::scene::Scene;
use crate::model::values::{Milestone, Piece, Sound};

#[derive(Debug, Serialize, Deserialize)]
pub struct CardBench {
    pub cards: Cards,
    /// Whether it is the person's own bot, and not one from a link.
    is_own: bool,
    /// The card that was last touched, which the buttons move.
    pub held: Option<Card>,
    pub bout: Bout,
    showing: Showing,
    #[serde(skip)]
    pub verdict: Option<Verdict>,
}

/// What is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Showing {
    /// The bot has yet to be checked.
    Nothing,
    Loss,
    /// The person's game against it.
    Game,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Unbeaten,
    Beaten(Box<Loss>),
    /// Lightning can beat anyone. These are the bot's odds as each side against perfect play, once
    /// they have been worked out.
    Odds(ByMark<Option<Odds>>),
}

/// The shortest game that the bot can lose.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub game: Record,
    pub bot: Mark,
    /// The turn that threw the game away, counted from 0.
    pub turn: usize,
    /// The card that made that move. With none, no card applied.
    pub card: Option<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Takes hold of a card. One that the bot lacks is added at the end.
    Take(Card),
    /// Puts the card that is held at this place in the order, counted from 0.
    MoveTo(usize),
    Remove,
    /// Makes this bot the person's own, in place of the one that they have.
    Keep,
    SetRules(Rules),
    Replay,
    /// Starts a game in which the bot has this side.
    NewGame(Mark),
    Tap(Square),
}

impl CardBench {
    pub(super) fn new(cards: Cards, rules: Rules) -> Self {
        let bout = Bout::new(rules, Mark::O);
        Self { cards, is_own: true, held: None, bout, showing: Showing::Nothing, verdict: None }
    }

    pub fn rules(&self) -> Rules {
        self.bout.record.rules()
    }

    pub fn loss(&self) -> Option<&Loss> {
        if let Some(Verdict::Beaten(loss)) = &self.verdict { Some(loss) } else { None }
    }

    pub fn is_replay(&self) -> bool {
        self.showing == Showing::Loss
    }

    /// The card that made the bot's latest move on the board, if one did.
    pub fn card_in_use(&self) -> Option<Card> {
        let before_turns = self.bout.record.positions().take(self.bout.record.played().len());
        self.cards.card_for(&before_turns.filter(|it| it.to_move() == self.bout.machine).last()?)
    }

    pub fn scene(&self) -> Scene {
        let (scene, played) = (self.bout.scene(), self.bout.record.played());
        match self.loss().and_then(|loss| played.get(loss.turn)) {
            Some(slip) if self.is_replay() => scene.graded(slip.square, Grade::Blunder),
            _ => scene,
        }
    }

    pub(super) fn question(&self) -> Option<Question> {
        let side = self.side_without_odds()?;
        let player =
            |it| if it == side { Player::Cards(self.cards) } else { Level::Perfect.into() };
        let task = Task::Odds(ByMark::from_fn(player));
        Some(Question { position: Position::new(self.rules()), task })
    }

    pub(super) fn take_answer(&mut self, answer: &Answer) {
        if let (Some(side), Some(Verdict::Odds(odds))) =
            (self.side_without_odds(), &mut self.verdict)
        {
            odds[side] =
                answer.odds.map(|of_x| if side == Mark::X { of_x } else { of_x.reversed() });
        }
    }

    pub(super) fn pause(&self) -> Option<u32> {
        let goes_on = match self.showing {
            Showing::Nothing => false,
            Showing::Loss => self.bout.position().outcome().is_none(),
            Showing::Game => self.bout.is_machines_turn(),
        };
        goes_on.then(|| pause_after(&self.bout.record))
    }

    /// The next turn of the replay, or the bot's move.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        if self.is_replay() {
            self.bout.record.seek(self.bout.record.played().len() + 1);
        } else if let Some(square) = pick(self.cards.squares(self.bout.position()), cx.dice) {
            self.bout.play(square, cx);
        }
    }

    /// Whoever has no bot yet takes on the one that they open. Back may lead to one that is theirs
    /// no longer.
    pub(super) fn show(&mut self, own: Cards) {
        self.is_own &= own == self.cards || own.is_empty();
        self.judge();
    }

    /// The verdict is not saved, so it is worked out again after a reload.
    fn judge(&mut self) {
        if self.verdict.is_none() {
            self.verdict = Some(verdict_on(self.cards, self.rules()));
        }
        if self.showing == Showing::Nothing {
            self.replay();
        }
    }

    pub(super) fn update(&mut self, action: Action, cx: &mut Context) {
        let mut others = Vec::from_iter(self.cards.iter().filter(|&it| Some(it) != self.held));
        match (action, self.held) {
            (Action::Take(card), _) => {
                self.held = Some(card);
                self.change(self.cards.iter().chain([card]).collect(), cx);
            }
            (Action::MoveTo(place), Some(held)) => {
                others.insert(place.min(others.len()), held);
                self.change(others.into_iter().collect(), cx);
            }
            (Action::Remove, Some(_)) => {
                self.held = None;
                self.change(others.into_iter().collect(), cx);
            }
            (Action::MoveTo(_) | Action::Remove, None) => {}
            (Action::Keep, _) => {
                self.is_own = true;
                cx.effects.push(Effect::Save(Piece::Cards(self.cards)));
            }
            (Action::SetRules(rules), _) => {
                self.start_over(self.cards, rules);
                // A bot that was made under lightning is only now proved.
                if self.cards == cx.handiwork.cards && !self.cards.is_empty() {
                    self.award_milestones(cx);
                }
            }
            (Action::Replay, _) => self.replay(),
            (Action::NewGame(bot), _) => self.start_game(bot),
            // Whoever taps the board wants to play.
            (Action::Tap(_), _) if self.is_replay() => self.start_game(Mark::O),
            (Action::Tap(square), _) => self.bout.tap(square, cx),
        }
    }

    /// The person's own bot is saved as it changes. Another, from a link, never takes its place
    /// unless they say so.
    fn change(&mut self, cards: Cards, cx: &mut Context) {
        if cards == self.cards {
            return;
        }
        if self.is_own {
            cx.effects.push(Effect::Save(Piece::Cards(cards)));
        }
        self.start_over(cards, self.rules());
        self.award_milestones(cx);
    }

    fn start_over(&mut self, cards: Cards, rules: Rules) {
        (self.cards, self.bout) = (cards, Bout::new(rules, Mark::O));
        (self.showing, self.verdict) = (Showing::Nothing, None);
        self.judge();
    }

    fn award_milestones(&self, cx: &mut Context) {
        let is_unbeaten = self.verdict == Some(Verdict::Unbeaten);
        let mut reached = Milestone::VARIANTS.to_vec();
        reached.retain(|it| {
            it.is_reached_by(self.cards, is_unbeaten) && !cx.handiwork.milestones.contains(it)
        });
        if !reached.is_empty() {
            cx.effects.push(Effect::Sound(Sound::Win));
        }
        cx.effects.extend(reached.into_iter().map(Piece::Milestone).map(Effect::Save));
    }

    /// With no loss to show, the board is ready for the person.
    fn replay(&mut self) {
        let Some(loss) = self.loss() else { return self.start_game(Mark::O) };
        self.bout = Bout { record: loss.game.clone(), machine: loss.bot };
        self.bout.record.seek(0);
        self.showing = Showing::Loss;
    }

    fn start_game(&mut self, bot: Mark) {
        (self.bout, self.showing) = (Bout::new(self.rules(), bot), Showing::Game);
    }

    fn side_without_odds(&self) -> Option<Mark> {
        let Some(Verdict::Odds(odds)) = &self.verdict else { return None };
        Mark::BOTH.into_iter().find(|&side| odds[side].is_none())
    }
}

/// The odds under lightning take too long for the page, so they are left to the engine.
fn verdict_on(mut cards: Cards, rules: Rules) -> Verdict {
    if rules.tricky().is_some() {
        return Verdict::Odds(ByMark::default());
    }
    let report = check(&mut cards, &Record::new(rules), |_| false);
    let Some(mistake) = report.expect("cards make only legal moves on 3 by 3").mistake else {
        return Verdict::Unbeaten;
    };
    let before = *mistake.before().position();
    let (bot, card) = (before.to_move(), cards.card_for(&before));
    Verdict::Beaten(Loss { game: mistake.game, bot, turn: mistake.turn, card }.into())
}
