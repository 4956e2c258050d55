//! What each sentence of advice claims.

use tricky_tic_tac_toe::game::{Mark, Position, Record, Square, Turn, Variant};

use super::claim::Claim;
use super::truth::*;

/// These say nothing about a position.
pub const LABELS: &str = "quiz.ask quiz.reveal review.looking review.secondTry review.previous \
    review.next review.slider review.again review.mistake review.blunder puzzle.title puzzle.question \
    puzzle.best puzzle.stormy puzzle.hint puzzle.again puzzle.next lightning.switch lightning.about \
    lightning.chance lightning.where lightning.any lightning.marks lightning.onAny lightning.onMarks \
    link.turn played.you played.machine played.named played.vanished played.board \
    analysis.title analysis.how analysis.findBetter analysis.nextMistake analysis.best analysis.why \
    analysis.looking analysis.scale analysis.rough analysis.lightning analysis.roll analysis.moves \
    analysis.copy analysis.field analysis.refused analysis.setUp analysis.cancel analysis.done \
    analysis.advice analysis.botLike analysis.botBest \
    hint.numbers puzzle.skip idea.tempo.title idea.fork.title idea.guard.title";

/// Two values this close are the same.
pub const EPSILON: f64 = 1e-6;
const MISTAKE: f64 = 0.04;
const BLUNDER: f64 = 0.5;

/// What a sentence is about: a move in a position, at some turn of a game.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub truth: &'a Truth,
    pub record: &'a Record,
    pub turn: usize,
    pub position: &'a Position,
    pub square: Square,
}

/// `None` for a sentence with no check. Where brute force does not reach, a value passes.
pub fn check(key: &str) -> Option<fn(&Claim, Subject) -> bool> {
    Some(match key {
        "hint.wins" => |c, s| {
            s.is_worth(s.square, 1.0)
                && s.truth.turns(s.position, s.square).map(|it| it.div_ceil(2))
                    == Some(c.get("moves"))
        },
        "hint.loses" => |_, s| s.is_worth(s.square, -1.0),
        "hint.draw" => |_, s| s.is_worth(s.square, 0.0),
        "hint.win" => |c, s| s.worth(s.square) <= Some(c.get::<f64>("odds") + EPSILON),
        "hint.lose" => |c, s| s.worth(s.square) >= Some(-c.get::<f64>("odds") - EPSILON),
        "hint.sideWins" => {
            |c, s| s.for_side(c.get("mark"), s.square) <= Some(c.get::<f64>("odds") + EPSILON)
        }
        "hint.drawOdds" => |c, s| {
            s.worth(s.square).is_some_and(|it| it.abs() + c.get::<f64>("odds") <= 1.0 + EPSILON)
        },

        "why.wins" => |c, s| wins(s.position, s.spoken(c)),
        "why.ends" => |c, s| after(s.position, s.spoken(c)).outcome().is_some(),
        "why.blocks" => |c, s| wins(&passed(s.position), s.spoken(c)),
        "why.forks" => |c, s| s.is_calm() && traps(s.position, s.spoken(c)),
        "why.trap" => |c, s| traps(s.position, s.spoken(c)),
        "why.unless" => |_, s| !s.is_calm(),
        "why.guards" => |c, s| {
            traps(&passed(s.position), c.get("other"))
                && !traps(&after(s.position, s.spoken(c)), c.get("other"))
                && c.get::<Square>("other") != s.square
                && !s.outlasts_the_block(c.get("other"))
        },
        "why.takesTrap" => |c, s| s.is_rival(c) && traps(&passed(s.position), s.spoken(c)),
        "why.trapStays" => |c, s| s.is_rival(c) && s.outlasts_the_block(c.get("square")),
        "why.threatens" => |c, s| wins(&passed(&after(s.position, s.spoken(c))), c.get("other")),
        "why.board" => |c, s| board_won(s.position, s.spoken(c)) == Some(c.get("board")),
        "why.sends" => |c, s| {
            s.is_rival(c)
                && s.next().legal_moves().iter().all(|it| board_won(&s.next(), it).is_none())
        },
        "why.leaves" => |c, s| {
            let safe = s.next().legal_moves().iter().filter(|&it| winner(&s.next(), it).is_none());
            s.is_rival(c) && safe.count() == c.get::<usize>("count")
        },
        "why.open" => {
            |c, s| lines_without(s.position, s.spoken(c), s.rival()) == c.get::<usize>("count")
        }
        "why.spoils" => {
            |c, s| s.is_rival(c) && lines_without(s.position, s.spoken(c), s.position.to_move()) > 0
        }
        "why.spare" => |c, s| {
            [Mark::X, Mark::O].iter().all(|&side| lines_without(s.position, s.spoken(c), side) == 0)
        },
        "why.safer" => {
            |c, s| s.worth(s.spoken(c)) >= s.worth(c.get("other")).map(|it| it - EPSILON)
        }
        "why.lost" | "puzzle.lost" | "puzzle.noAnswer" => |_, s| is_lost(s.truth, s.position),

        "estimate.proven" => |c, s| s.is_worth(s.square, if s.is_rival(c) { -1.0 } else { 1.0 }),
        "estimate.provenDraw" => |_, s| s.is_worth(s.square, 0.0),
        // An estimate may be wrong, but not about the next two turns.
        "estimate.even" | "estimate.ahead" | "estimate.wellAhead" => |_, s| {
            !(wins(s.position, s.square) || s.is_calm() && loses_at_once(s.position, s.square))
        },

        "mistake.missedWin" => |_, s| can_win(s.position) && !wins(s.position, s.square),
        "mistake.madeLine" => |_, s| {
            s.position.rules().variant() == Variant::Misere && !s.next().winning_lines().is_empty()
        },
        "mistake.ended" => |c, s| winner(s.position, s.square) == Some(c.get("mark")),
        "mistake.allowedWin" => {
            |c, s| s.is_calm() && s.is_rival(c) && wins(&s.next(), c.get("square"))
        }
        "mistake.riskedWin" => |c, s| s.is_rival(c) && wins(&s.next(), c.get("square")),
        "mistake.allowedFork" => {
            |c, s| s.is_calm() && s.is_rival(c) && traps(&s.next(), c.get("square"))
        }
        "mistake.riskedFork" => |c, s| s.is_rival(c) && traps(&s.next(), c.get("square")),
        "mistake.gaveBoard" => {
            |c, s| s.is_rival(c) && board_won(&s.next(), c.get("square")).is_some()
        }
        "mistake.ignored" => |c, s| {
            let is_threat = |it: &Position| wins(it, c.get("square")) || traps(it, c.get("square"));
            s.is_rival(c) && is_threat(&passed(s.position)) && is_threat(&s.next())
        },
        "mistake.threwAway" => |c, s| {
            s.is_worth(c.get("better"), 1.0)
                && s.worth(c.get("played")).is_none_or(|it| it < 1.0 - EPSILON)
        },
        "mistake.better" => |c, s| s.beats(c.get("better"), s.square),

        "quiz.found" | "quiz.foundAnother" => |c, s| s.is_mistake(c.get("square")) != Some(true),
        "quiz.better" => |c, s| {
            let mut others = s.position.legal_moves().iter();
            s.beats(c.get("square"), s.square) && others.any(|it| s.beats(it, c.get("square")))
        },
        "quiz.missed" => |c, s| {
            let is_better = s.is_solved()
                && s.worth(c.get("square")) > s.worth(s.square).map(|it| it + EPSILON);
            !is_better && s.is_mistake(c.get("square")) != Some(false)
        },
        "puzzle.solved" => |_, s| s.is_mistake(s.square) != Some(true),
        "puzzle.missed" => {
            |_, s| s.is_mistake(s.square) != Some(false) || s.passes_over_a_quick_win()
        }
        "puzzle.slower" => |c, s| s.is_worth(s.spoken(c), 1.0) && s.passes_over_a_quick_win(),
        "puzzle.wins" => |c, s| s.is_worth(s.spoken(c), 1.0),
        "puzzle.loses" => |c, s| s.is_worth(s.spoken(c), -1.0) && s.next().outcome().is_none(),
        "puzzle.holds" => |c, s| s.is_worth(s.spoken(c), 0.0),
        "puzzle.odds" => |c, s| s.is_worth(s.spoken(c), c.get::<f64>("win") - c.get::<f64>("lose")),

        "review.soFar" => |c, s| {
            s.record.position().outcome().is_none()
                && c.get::<usize>("turn") == s.record.turns().len()
        },
        "review.estimates" => |_, s| !s.is_solved(),
        "review.startsLost" => |c, s| {
            s.record
                .positions()
                .take(2)
                .any(|it| it.to_move() == c.get("mark") && is_lost(s.truth, &it))
        },
        "review.lostBy" => |c, s| {
            let position = s.record.positions().nth(c.get::<usize>("turn") - 1).unwrap();
            position.to_move() == c.get("mark") && is_lost(s.truth, &position)
        },
        "review.worst" => |c, s| {
            let worst = c.get::<usize>("turn") - 1;
            s.costs().is_none_or(|costs| {
                let turns = s.judged_turns();
                let mut mistakes = (0..turns.len()).filter(|&turn| turns[turn].1 == Some(true));
                turns[worst].1 != Some(false)
                    && mistakes.all(|turn| costs[turn] <= costs[worst] + EPSILON)
            })
        },
        "review.clean" => |_, s| !s.is_solved() || s.is_clean(Mark::X) && s.is_clean(Mark::O),
        "review.cleanFor" => |c, s| !s.is_solved() || s.is_clean(c.get("mark")),
        "review.idea" => |c, s| {
            let (position, next, mut squares) =
                (s.position, s.next(), s.position.legal_moves().iter());
            let has_fork = |it: &Position| it.legal_moves().iter().any(|at| traps(it, at));
            let wastes_a_move = |square| {
                let next = after(position, square);
                let is_idle =
                    |block| wins(&passed(&next), block) && !can_win(&passed(&after(&next, block)));
                next.legal_moves().iter().any(is_idle)
            };
            match &*c.get::<String>("title") {
                "idea.fork.title" => has_fork(position) && !traps(position, s.square),
                "idea.guard.title" => {
                    has_fork(&next) && squares.any(|it| !has_fork(&after(position, it)))
                }
                _ => !wastes_a_move(s.square) && squares.any(wastes_a_move),
            }
        },
        "review.evenLuck" => |_, s| s.luck(Mark::X).is_none_or(|luck| luck.abs() < 0.1),
        "review.luck" => {
            |c, s| s.has_struck() && s.luck(c.get("mark")).is_none_or(|luck| luck > 0.0)
        }

        "review.neverStruck" => |_, s| !s.has_struck(),
        "lightning.hit" => {
            |c, s| s.cleared()[s.turn..].contains(&Some((c.get("mark"), c.get("square"))))
        }
        "lightning.miss" => |c, s| {
            s.record.turns()[s.turn].strike == Some(c.get("square"))
                && s.cleared()[s.turn].is_none()
        },
        _ => return None,
    })
}

fn is_lost(truth: &Truth, position: &Position) -> bool {
    let is_lost = |square| {
        truth
            .worth(position, square)
            .map_or(position.rules().tricky().is_none(), |it| it < EPSILON - 1.0)
    };
    position.legal_moves().iter().all(is_lost)
}

impl Subject<'_> {
    pub fn worth(self, square: Square) -> Option<f64> {
        self.truth.worth(self.position, square)
    }

    pub fn is_solved(self) -> bool {
        self.position.rules().size() == 3
    }

    /// Whether brute force has the worth of every move.
    pub fn is_known(self) -> bool {
        self.is_solved() || self.is_calm() && self.truth.value(self.position).is_some()
    }

    pub fn is_calm(self) -> bool {
        self.position.rules().tricky().is_none()
    }

    /// Under lightning, no value may be claimed that brute force cannot find.
    pub fn is_worth(self, square: Square, value: f64) -> bool {
        self.worth(square).map_or(self.is_calm(), |worth| (worth - value).abs() < EPSILON)
    }

    /// `None` if it is too close to call. Where values are estimates, only the rules can tell.
    pub fn is_mistake(self, square: Square) -> Option<bool> {
        if !self.is_known() {
            let can_avoid =
                || self.position.legal_moves().iter().any(|it| !loses_at_once(self.position, it));
            let throws_it_away =
                loses_at_once(self.position, square) && !self.is_calm() && can_avoid();
            return (wins(self.position, square) || throws_it_away).then_some(throws_it_away);
        }
        let (best, worth) = (self.truth.value(self.position)?, self.worth(square)?);
        let gives_up_last_chance = worth < EPSILON - 1.0 && best >= EPSILON - 1.0;
        let cost = best - worth;
        ((cost - MISTAKE).abs() > EPSILON).then_some(cost > MISTAKE || gives_up_last_chance)
    }

    /// `None` if it is too close to call, or out of reach.
    pub fn is_blunder(self) -> Option<bool> {
        let cost = self.truth.value(self.position)? - self.worth(self.square)?;
        (self.is_solved() && (cost - BLUNDER).abs() > EPSILON).then_some(cost > BLUNDER)
    }

    /// The sentence must be about the move in question.
    fn spoken(self, claim: &Claim) -> Square {
        assert_eq!(claim.get::<Square>("square"), self.square, "{claim:?}");
        self.square
    }

    /// Whether the move forces a block that threatens nothing, after which the other side still has this trap.
    fn outlasts_the_block(self, trap: Square) -> bool {
        let (next, is_in_a_row) =
            (self.next(), self.position.rules().variant() == Variant::Standard);
        let mut blocks =
            next.legal_moves().iter().filter(|&it| is_in_a_row && wins(&passed(&next), it));
        blocks.any(|block| {
            let again = passed(&after(&next, block));
            !can_win(&again) && again.legal_moves().contains(trap) && traps(&again, trap)
        })
    }

    fn next(self) -> Position {
        after(self.position, self.square)
    }

    /// In a searched game, where another move would have won within two.
    fn passes_over_a_quick_win(self) -> bool {
        let moves_to_win =
            |it| [wins, traps].iter().position(|test| test(self.position, it)).unwrap_or(2);
        !self.is_solved()
            && self
                .position
                .legal_moves()
                .iter()
                .any(|it| moves_to_win(it) < moves_to_win(self.square))
    }

    fn rival(self) -> Mark {
        self.position.to_move().other()
    }

    fn is_rival(self, claim: &Claim) -> bool {
        claim.get::<Mark>("mark") == self.rival()
    }

    fn beats(self, square: Square, other: Square) -> bool {
        match self.worth(square).zip(self.worth(other)) {
            Some((worth, other)) => worth > other || !self.is_solved() && worth == other,
            None => true,
        }
    }

    fn for_side(self, side: Mark, square: Square) -> Option<f64> {
        self.worth(square).map(|worth| if side == self.rival() { -worth } else { worth })
    }

    fn value_for(self, side: Mark, position: &Position) -> Option<f64> {
        self.truth
            .value(position)
            .map(|value| if side == position.to_move() { value } else { -value })
    }

    /// For each turn, who played it and whether it was a mistake.
    fn judged_turns(self) -> Vec<(Mark, Option<bool>)> {
        let judged = |(position, turn): (Position, &Turn)| {
            (position.to_move(), Subject { position: &position, ..self }.is_mistake(turn.square))
        };
        self.record.positions().zip(self.record.turns()).map(judged).collect()
    }

    fn is_clean(self, side: Mark) -> bool {
        !self.judged_turns().contains(&(side, Some(true)))
    }

    /// What each turn gave away.
    fn costs(self) -> Option<Vec<f64>> {
        let cost = |(position, turn): (Position, &Turn)| {
            Some(self.truth.value(&position)? - self.truth.worth(&position, turn.square)?)
        };
        self.is_solved()
            .then(|| self.record.positions().zip(self.record.turns()).map(cost).collect())?
    }

    /// How much less `side` gave away than the other did.
    fn skill(self, side: Mark) -> Option<f64> {
        let signed = |(cost, position): (f64, Position)| {
            if position.to_move() == side { -cost } else { cost }
        };
        Some(self.costs()?.into_iter().zip(self.record.positions()).map(signed).sum())
    }

    fn luck(self, side: Mark) -> Option<f64> {
        let skill = self.skill(side)?;
        Some(
            self.value_for(side, self.record.position())?
                - self.value_for(side, self.record.start())?
                - skill,
        )
    }

    fn has_struck(self) -> bool {
        self.record.turns().iter().any(|turn| turn.strike.is_some())
    }

    /// For each turn, the mark that lightning took, and from where.
    fn cleared(self) -> Vec<Option<(Mark, Square)>> {
        let turns = self.record.positions().zip(self.record.turns());
        turns
            .map(|(before, turn)| {
                after(&before, turn.square).mark_at(turn.strike?).zip(turn.strike)
            })
            .collect()
    }
}
