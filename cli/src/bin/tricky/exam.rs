//! Runs the library's checks on a bot, or samples a game that is too large for them.

use anyhow::{Result, bail, ensure};
use referee::arena::{Entrant, Played, play_all};
use referee::bug::Bug;
use referee::patience;
use tricky_tic_tac_toe::bots::{CheckError, check_as, check_like_as};
use tricky_tic_tac_toe::game::{Mark, Record, Rules};
use tricky_tic_tac_toe::machine::{Level, Solution};

use crate::contest::fixtures;
use crate::finding::Finding;
use crate::options::Site;
use crate::output::game_name;

/// A game that is too large to exhaust is sampled against these.
pub const SPARRING: [Level; 4] = [Level::Random, Level::Blocker, Level::Planner, Level::Expert];
pub const USUAL_GAMES: u32 = 10;

/// What is asked of a bot.
pub struct Exam<'a> {
    pub start: &'a Record,
    pub sides: &'a [Mark],
    /// With none, it must never lose.
    pub like: Option<Level>,
    /// In a sample, against each level.
    pub games: u32,
    pub site: &'a Site,
}

/// Whether a bot can be asked to be like this level.
pub fn ensure_comparable(level: Level, rules: Rules) -> Result<()> {
    ensure!(level.plays(rules), "that level does not play {}", game_name(rules));
    ensure!(
        Solution::of(rules).is_some()
            || !matches!(
                level,
                Level::Expert | Level::Peacemaker | Level::Perfect | Level::Rival(_)
            ),
        "that level searches in {}, so there is no list of its answers to compare with",
        game_name(rules)
    );
    Ok(())
}

impl Exam<'_> {
    /// It is an error if this machine is at fault.
    pub fn sit(&self, entrant: &Entrant) -> Result<Finding> {
        let finding = Finding::new(&entrant.name);
        if self.like.is_none() && Solution::of(self.start.rules()).is_none() {
            let games = self.spar(entrant);
            return match games.iter().find_map(|it| Some((it, it.forfeit.as_ref()?))) {
                Some((_, fault)) if Bug::is_ours(fault) => bail!("{fault}"),
                Some((played, fault)) => Ok(finding.of_fault(&played.game, fault, self)),
                None => Ok(finding.of_sample(&games, self)),
            };
        }
        let may_go_on = patience::from_now();
        let report = match self.like {
            Some(level) => {
                check_like_as(&mut *entrant.seat(), self.sides, level, self.start, may_go_on)
            }
            None => check_as(&mut *entrant.seat(), self.sides, self.start, may_go_on),
        };
        Ok(match (report, self.like) {
            (Err(CheckError::Failed(game, fault)), _) if !Bug::is_ours(&fault) => {
                finding.of_fault(&game, &fault, self)
            }
            (Err(error), _) => bail!("{error}"),
            (Ok(report), Some(level)) => finding.of_likeness(&report, level, self),
            (Ok(report), None) if report.odds.is_some() => finding.of_odds(&report, self),
            (Ok(report), None) => finding.of_games(&report, self),
        })
    }

    /// A bot's games against the levels, as entrant 0.
    fn spar(&self, entrant: &Entrant) -> Vec<Played> {
        let entrants =
            Vec::from_iter([entrant.clone()].into_iter().chain(SPARRING.map(Entrant::from)));
        let against = |rival| {
            let games = fixtures(self.start, 0, [0, rival], 0);
            games
                .filter(|it| self.sides.iter().any(|&side| it.players[side] == 0))
                .take(self.games as usize)
        };
        play_all(&entrants, (1..entrants.len()).flat_map(against), || ()).collect()
    }
}
