//! What the view asks that no one part can answer.

use crate::game::{Mark, Record, Rules, Tally};
use crate::machine::question::Answer;
use crate::machine::{Engine, Level, Plan};
use crate::model::progress::Progress;
use crate::model::{
    Company, FarAway, Game, Handiwork, Meeting, Model, Past, Preferences, Scoreboard, Screen,
    Standing, Stars,
};
use crate::notation::{GameId, Opponent, Players};

impl Model {
    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.play.game()
    }

    /// The game on the board, or else a saved one.
    pub(super) fn known_game(&self, id: GameId) -> Option<&Game> {
        if self.game().id == id { Some(self.game()) } else { self.saved.data().game(id) }
    }

    /// The moves on whichever board is in view.
    pub fn shown_record(&self) -> Option<&Record> {
        match &self.screen {
            Screen::Play => Some(&self.game().record),
            screen => screen.record(),
        }
    }

    pub fn preferences(&self) -> &Preferences {
        self.saved.data().preferences()
    }

    pub fn progress(&self) -> &Progress {
        self.saved.data().progress()
    }

    pub fn handiwork(&self) -> &Handiwork {
        self.saved.data().handiwork()
    }

    /// The score on the board, for its game's viewer.
    pub fn tally(&self) -> Tally {
        self.saved.data().score(self.game())
    }

    /// The boards behind that score, if it can be reset. That of a match or a room in use cannot.
    pub fn scoreboards(&self) -> Option<Vec<Scoreboard>> {
        let (game, series) = (self.game(), self.game().series);
        let usual = |company| Vec::from(Scoreboard::usual(company, game.rules()));
        match series.meeting {
            Meeting::ByLink(FarAway { friend, .. }) => {
                let of_room = Scoreboard::Room { id: series.id, friend, rules: game.rules() };
                Some([usual(series.company()), vec![of_room]].concat())
            }
            Meeting::SameDevice { first_to: None, .. } => Some(usual(series.company())),
            _ => Some(usual(Company::Machine(game.machine()?.without_strength()))),
        }
    }

    /// Once the game on the board is over, the winner of its match.
    pub fn match_winner(&self) -> Option<Mark> {
        self.game().outcome().and(self.saved.data().match_winner(self.game()))
    }

    /// Whether the game on the board has a move that the friend has yet to be sent.
    pub fn is_unsent(&self) -> bool {
        self.saved.data().is_unsent(self.game().id)
    }

    /// The stars won against the machine on the board, if one is playing.
    pub fn stars(&self) -> Option<Stars> {
        self.stars_against(self.game().machine()?)
    }

    /// Under the rules on the board. The rival has a strength in their place.
    pub fn stars_against(&self, level: Level) -> Option<Stars> {
        let gives_stars = !matches!(level, Level::Rival(_));
        gives_stars.then(|| self.saved.data().stars(level, self.game().rules()))
    }

    /// Whether a first game under these rules shows no stars, where the Tricky switch would show some.
    pub fn has_left_stars_behind(&self) -> bool {
        let has_some = |level| self.saved.data().stars(level, self.switched_rules()).count() > 0;
        self.game().is_unplayed()
            && self.tally().games() == 0
            && self.game().machine().is_some_and(has_some)
    }

    /// Whether the board shows the end of a game that has just brought a star.
    pub fn shows_new_star(&self) -> bool {
        let game = self.game();
        self.has_new_star
            && game.shown_outcome().is_some()
            && game.standing == Standing::Counts
            && self.saved.data().is_scored(game.id)
    }

    pub fn shows_hints(&self) -> bool {
        self.play.shows_hints(self.preferences())
    }

    /// Whether hints have a second step, which only exact values do.
    pub fn has_numbers(&self) -> bool {
        self.shows_hints() && Engine::of(self.game().rules()).is_exact()
    }

    pub fn shows_numbers(&self) -> bool {
        self.has_numbers() && self.preferences().numbers
    }

    pub fn hints(&self) -> Option<&Answer> {
        self.play.hints(self.preferences())
    }

    pub fn needs_explaining(&self) -> bool {
        self.preferences().needs_explaining(self.game().rules().variant())
    }

    /// The rules on the board, with the Tricky switch turned the other way.
    pub fn switched_rules(&self) -> Rules {
        self.preferences().switched(self.game().rules())
    }

    /// Who is really playing: while a level's engine is out of reach, it is the planner.
    pub fn players(&self) -> Players {
        let (game, planner) = (self.game(), Opponent::Machine(Level::Planner));
        match game.players().opponent {
            Opponent::Machine(level)
                if self.engine.has_stood_in()
                    && matches!(level.plan(game.record.start()), Plan::Search(_)) =>
            {
                Players::new(planner, game.players().side)
            }
            _ => game.players(),
        }
    }
}
