//! The game on the board.

mod by_link;
mod links;
mod matches;
mod moves;
mod on_board;
mod received;
mod reconcile;
mod start_game;

pub use on_board::OnBoard;

use serde::{Deserialize, Serialize};

use crate::game::{Rules, Square};
use crate::machine::question::{Answer, Question, Task};
use crate::model::values::{
    Dice, Game, Lineup, Name, Notice, Past, Pending, PersonId, Preference, Preferences, Problem,
    Series, Sound, Ticket,
};
use crate::notation::{GameId, Link, Players, Seat};
use crate::remote::Intent;

/// How long the machine waits before it moves, so that the last turn can be seen.
const PAUSE_MS: u32 = 300;
/// Long enough to see the mark land, the strike, and the mark go.
const PAUSE_AFTER_STRIKE_MS: u32 = 950;
/// The tab in which the person moved gets this long to play the machine's reply.
const OTHER_TABS_TURN_MS: u32 = 3000;

/// An endless game gets this long before a draw is offered.
const TURNS_BEFORE_A_DRAW: usize = 12;

#[derive(Debug, Default)]
pub struct Play {
    game: Game,
    origin: Origin,
    /// The unsettled game that this one replaced.
    way_back: Option<GameId>,
    /// The last square that a person played, and when.
    last_tap: Option<(Square, u64)>,
    /// The machine thinks during its pause, and moves when both are over.
    pause: Pending<()>,
    answer: Option<(Question, Answer)>,
    effects: Vec<Effect>,
}

/// How the game came to the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Origin {
    #[default]
    Here,
    /// A link may ask for hints, in its own game alone.
    Link { hints: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Tap(Square),
    Type(String),
    Undo,
    Redo,
    /// Fills the board, once no line can be made.
    FinishDraw,
    /// Ends a game that could go on for ever.
    AgreeDraw,
    /// The person has had help from elsewhere: the analysis board, or a weaker machine standing in.
    NoteHelp,

    NewGame,
    /// A new game that is in no match.
    Clear,
    /// A new game in which, between friends at one device, the other one starts. A match goes on.
    PlayAgain,
    /// A game or a match between two people here. If they are in that match, it goes on.
    SameDevice(Lineup),
    /// A game by link: the next in a series, or the first with a new friend.
    ByLink(Option<Series>),
    SetPlayers(Players),
    SetRules(Rules),
    /// Puts a saved game back on the board.
    Resume(GameId),
    /// Starts a second try from a game, at its cursor.
    TryAgain(Box<Game>),

    OpenLink(Box<Link>),
    /// The game's link is on its way to someone.
    Share,
    /// Stops swapping links, so that both sides are played here.
    PlayBothSides,
    /// A remote game goes on by link.
    SwapLinks,
    /// The person has set the hints, which overrules a link.
    HintsChosen,

    /// Comes back to a game that was left, as it now stands.
    Return(Box<OnBoard>),
    Open(Box<Game>),
    /// Another tab has moved this game on.
    FollowTab(Box<Game>),
    /// The room has moved this game on.
    FollowRoom(Box<Game>),
    Answered(Box<(Question, Answer)>),
    Paused(Ticket),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(Box<Game>),
    Delete(GameId),
    /// Whether this game has a move that the friend has yet to be sent.
    Unsent(GameId, bool),
    Name(PersonId, Name),
    Prefer(Preference),
    /// The board shows something else now.
    Changed,
    /// It is another game.
    Replaced,
    /// Answered by `Action::Paused`, after so many ms.
    Pause(u32, Ticket),
    Sound(Sound),
    Notify(Notice),
    Alert(Problem),
    /// The typed move has been taken.
    ClearField,
    /// A remote game needs an invitation before it can start.
    OfferInvitation,
    /// In a remote game, the room decides these.
    Say(Intent),
    AskRematch,
}

/// What it may know of the rest of the model.
pub struct Context<'a> {
    /// In ms since 1970.
    pub now: u64,
    pub dice: &'a mut Dice,
    pub preferences: &'a Preferences,
    pub past: &'a dyn Past,
    /// In a remote game, whether its room would take a move from this device.
    pub is_room_ready: bool,
}

impl Play {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game to offer a way back to. A link with hints has come to teach, so it offers none.
    pub fn way_back(&self) -> Option<GameId> {
        if self.has_linked_hints() { None } else { self.way_back }
    }

    pub fn shows_hints(&self, preferences: &Preferences) -> bool {
        (self.has_linked_hints() || preferences.hints) && !self.game.forbids_help()
    }

    /// What each move is worth to the person, once that is known and wanted.
    pub fn hints(&self, preferences: &Preferences) -> Option<&Answer> {
        let is_wanted = self.shows_hints(preferences) && self.game.machine_to_move().is_none();
        if is_wanted { self.answer(preferences) } else { None }
    }

    /// Whether a game with no end of its own has gone on, and neither side can force a win.
    pub fn is_deadlocked(&self, preferences: &Preferences) -> bool {
        let top = self.answer(preferences).and_then(Answer::top);
        self.may_be_deadlocked() && top.is_some_and(|top| top.is_sure_draw())
    }

    /// What the engine has yet to say.
    pub fn question(&self, preferences: &Preferences) -> Option<Question> {
        if self.answer(preferences).is_some() { None } else { self.needed(preferences) }
    }

    pub fn update(&mut self, action: Action, mut context: Context) -> Vec<Effect> {
        let context = &mut context;
        match action {
            Action::Tap(square) => self.tap(square, context),
            Action::Type(text) => self.play_typed(&text, context),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::AgreeDraw => self.agree_draw(context),
            Action::NoteHelp => self.note_help(),
            Action::FinishDraw => self.finish_draw(context),

            Action::NewGame => self.new_game(context),
            Action::Clear => self.clear(context),
            Action::PlayAgain => self.play_again(context),
            Action::SameDevice(lineup) => self.meet(lineup, context),
            Action::ByLink(series) => self.start_by_link(series, context),
            Action::SetPlayers(players) => self.set_players(players, context),
            Action::SetRules(rules) => self.set_rules(rules, context),
            Action::Resume(id) => self.resume(id, context),
            Action::TryAgain(game) => self.try_again(*game, context),

            Action::OpenLink(link) => self.open_link(*link, context),
            Action::Share => self.share(context),
            Action::PlayBothSides => self.play_both_sides(context),
            Action::SwapLinks => self.swap_links(context),
            Action::HintsChosen => self.drop_linked_hints(),

            Action::Return(board) => self.come_back(*board, context),
            Action::Open(game) => self.open(*game, context),
            Action::FollowTab(game) => {
                self.game = *game;
                self.changed(OTHER_TABS_TURN_MS);
            }
            Action::FollowRoom(game) => self.follow_room(*game),
            Action::Answered(answer) => self.answer = Some(*answer),
            Action::Paused(ticket) => _ = self.pause.finish(ticket),
        }
        if self.shows_hints(context.preferences) {
            self.note_help();
        }
        self.let_machine_move(context);
        std::mem::take(&mut self.effects)
    }

    /// Every change to the board ends here. If the machine is to move, it waits `pause_ms`.
    fn changed(&mut self, pause_ms: u32) {
        self.pause.cancel();
        if self.game.machine_to_move().is_some() {
            self.effects.push(Effect::Pause(pause_ms, self.pause.start(())));
        }
        self.effects.push(Effect::Changed);
    }

    fn save(&mut self) {
        self.effects.push(Effect::Save(self.game.clone().into()));
    }

    /// Until the person's first move, hints that were left on can be put away at no cost.
    fn note_help(&mut self) {
        let game = &self.game;
        let is_under_way = !game.is_blank() && game.outcome().is_none();
        if is_under_way && game.machine().is_some() && !game.is_helped {
            self.game.is_helped = true;
            self.save();
        }
    }

    fn has_linked_hints(&self) -> bool {
        self.origin == Origin::Link { hints: true }
    }

    /// A friend elsewhere has to be asked, and a link could not tell them.
    fn may_be_deadlocked(&self) -> bool {
        let is_all_here = !self.game.is_remote() && !self.game.is_by_link();
        is_all_here && self.game.rules().is_endless() && self.game.cursor() >= TURNS_BEFORE_A_DRAW
    }

    fn needed(&self, preferences: &Preferences) -> Option<Question> {
        let task = match self.game.seat_to_move()? {
            Seat::Machine(level) => Task::Move(level),
            Seat::Here if self.shows_hints(preferences) || self.may_be_deadlocked() => Task::Hints,
            Seat::Here | Seat::Elsewhere => return None,
        };
        Some(Question { position: *self.game.position(), task })
    }

    /// The last answer, if it is still to the point.
    fn answer(&self, preferences: &Preferences) -> Option<&Answer> {
        let (question, answer) = self.answer.as_ref()?;
        (Some(*question) == self.needed(preferences)).then_some(answer)
    }
}
