//! What each sentence of advice claims.

use tricky_tic_tac_toe::game::{Mark, Outcome, Position, Rules, Square, Variant};

use super::claim::Claim;
use super::larger::is_proven_loss;
use super::subject::{BLUNDER, EPSILON, Subject};
use super::threats::{Attack, Grid};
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
    analysis.order estimate.moves puzzle.byFours hint.numbers puzzle.skip idea.tempo.title idea.fork.title idea.guard.title";

/// The larger search agrees that a move is a mistake if it gives away this much.
pub const WORSE: f64 = 0.05;

type Check<T> = Option<fn(&Claim, Subject) -> T>;

/// The claims about the next turn or two, which the rules always settle.
pub fn by_rules(key: &str) -> Check<bool> {
    Some(match key {
        "why.wins" => |c, s| wins(s.position, s.spoken(c)),
        "why.ends" => |c, s| after(s.position, s.spoken(c)).outcome().is_some(),
        "why.blocks" => |c, s| wins(&passed(s.position), s.spoken(c)),
        "why.forks" => |c, s| s.is_calm() && traps(s.position, s.spoken(c)),
        "why.trap" => |c, s| traps(s.position, s.spoken(c)),
        "why.unless" => |_, s| !s.is_calm(),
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
        "why.guards" => |c, s| {
            let trap = c.get("other");
            trap != s.spoken(c) && traps(&passed(s.position), trap) && !s.leaves_trap(trap)
        },
        "why.takesTrap" => |c, s| s.is_rival(c) && traps(&passed(s.position), s.spoken(c)),
        "why.trapStays" => |c, s| {
            s.is_rival(c)
                && traps(&passed(s.position), c.get("square"))
                && s.leaves_trap(c.get("square"))
        },

        "why.mustBlock" => |c, s| s.is_rival(c) && wins(&passed(s.position), s.spoken(c)),
        "why.four" => |c, s| {
            s.makes(c, s.position, s.mover(), s.spoken(c))
                && wins(&passed(&s.next()), c.get("other"))
        },
        "why.makes" => |c, s| s.makes(c, s.position, s.mover(), s.spoken(c)),
        "why.takes" => |c, s| s.is_rival(c) && s.makes(c, s.position, s.rival(), s.spoken(c)),
        "why.prevents" => |c, s| {
            let can_make = |position| s.makes(c, position, s.rival(), c.get("other"));
            s.is_rival(c) && can_make(s.position) && !can_make(&after(s.position, s.spoken(c)))
        },
        "why.prepares" => |c, s| {
            let can_make = |position| s.makes(c, position, s.mover(), c.get("other"));
            !can_make(s.position) && can_make(&after(s.position, s.spoken(c)))
        },

        "why.threatensGame" => |c, s| {
            board_won(s.position, s.spoken(c)).is_some()
                && decides(&s.next(), s.mover(), c.get("board"))
        },
        "why.blocksGame" => |c, s| {
            s.is_rival(c)
                && board_won(s.position, s.spoken(c)) == Some(c.get("board"))
                && decides(s.position, s.rival(), c.get("board"))
        },
        "why.forbids" => |c, s| {
            let (next, reply) = (after(s.position, s.spoken(c)), c.get("other"));
            s.is_rival(c) && next.legal_moves().contains(reply) && loses_at_once(&next, reply)
        },
        "why.savesBoard" => |c, s| {
            s.is_rival(c) && board_won(&passed(s.position), s.spoken(c)) == Some(c.get("board"))
        },
        "why.threatensBoard" => |c, s| {
            let own = Square::new(s.spoken(c).row() / 3, s.square.column() / 3);
            board_won(&passed(&s.next()), c.get("other")) == own
        },
        "why.earnsFree" => |c, s| {
            let next = after(s.position, s.spoken(c));
            next.legal_moves().iter().all(|it| after(&next, it).board_to_play().is_none())
        },
        "why.deniesFree" => |c, s| s.is_rival(c) && s.next().board_to_play().is_some(),
        "mistake.gaveFree" => |c, s| s.is_rival(c) && s.next().board_to_play().is_none(),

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
        "review.soFar" => |c, s| {
            s.record.position().outcome().is_none()
                && c.get::<usize>("turn") == s.record.turns().len()
        },
        "review.estimates" => |_, s| !s.is_solved(),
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

/// The claims about values. Brute force or the threat search settles those that it can reach.
pub fn by_value(key: &str) -> Check<Option<bool>> {
    Some(match key {
        "hint.wins" => |c, s| {
            let moves = s.truth.turns(s.position, s.square)?.div_ceil(2);
            Some(s.is_worth(s.square, 1.0)? && moves == c.get::<u32>("moves"))
        },
        "hint.loses" => |_, s| s.is_worth(s.square, -1.0),
        "hint.draw" | "estimate.provenDraw" => |_, s| s.is_worth(s.square, 0.0),
        "hint.win" => |c, s| Some(s.worth(s.square)? <= c.get::<f64>("odds") + EPSILON),
        "hint.lose" => |c, s| Some(s.worth(s.square)? >= -c.get::<f64>("odds") - EPSILON),
        "hint.sideWins" => {
            |c, s| Some(s.for_side(c.get("mark"), s.square)? <= c.get::<f64>("odds") + EPSILON)
        }
        "hint.drawOdds" => {
            |c, s| Some(s.worth(s.square)?.abs() + c.get::<f64>("odds") <= 1.0 + EPSILON)
        }
        "why.safer" => |c, s| Some(s.worth(s.spoken(c))? >= s.worth(c.get("other"))? - EPSILON),
        "why.lost" | "puzzle.lost" | "puzzle.noAnswer" => |_, s| s.is_lost(s.position),

        "estimate.proven" => |c, s| s.is_worth(s.square, if s.is_rival(c) { -1.0 } else { 1.0 }),
        "estimate.within" | "estimate.byThreats" => |c, s| {
            let is_wrong_way = || s.is_worth(s.square, if s.is_rival(c) { -1.0 } else { 1.0 });
            s.is_won_by(c.get("mark"), c.get("moves")).or_else(|| is_wrong_way().filter(|it| !it))
        },
        "estimate.byFours" => |c, s| {
            let wins =
                Grid::of(s.position).wins_with(s.mover(), s.square, c.get("moves"), Attack::Fours);
            Some(!s.is_rival(c) && s.is_calm() && wins?)
        },
        // An estimate may be wrong, but not about the next two turns.
        "estimate.even" | "estimate.ahead" | "estimate.wellAhead" => |_, s| {
            let is_decided =
                wins(s.position, s.square) || s.is_calm() && loses_at_once(s.position, s.square);
            is_decided.then_some(false)
        },

        "mistake.threwAway" => {
            |c, s| Some(s.is_worth(c.get("better"), 1.0)? && !s.is_worth(c.get("played"), 1.0)?)
        }
        "mistake.better" => |c, s| s.beats(c.get("better"), s.square),
        "quiz.found" | "quiz.foundAnother" => |c, s| Some(!s.is_mistake(c.get("square"))?),
        "quiz.better" => |c, s| {
            let mut others = s.position.legal_moves().iter();
            let is_beaten = others.any(|it| s.beats(it, c.get("square")) == Some(true));
            (is_beaten || s.is_known()).then_some(s.beats(c.get("square"), s.square)? && is_beaten)
        },
        "quiz.missed" => |c, s| {
            let is_better = s.is_solved()
                && s.worth(c.get("square")) > s.worth(s.square).map(|it| it + EPSILON);
            Some(!is_better && s.is_mistake(c.get("square"))?)
        },
        "puzzle.solved" => |_, s| {
            if s.loses_needlessly(s.square) && !s.is_solved() {
                return Some(false);
            }
            Some(!s.is_mistake(s.square)?)
        },
        "puzzle.missed" => |_, s| {
            let is_slow = !s.is_solved() && s.is_calm() && passes_over_a_quick_win(s);
            if is_slow { Some(true) } else { s.is_mistake(s.square) }
        },
        "puzzle.hadWin" => |c, s| {
            let moves = c.get("moves");
            let wins = match s.position.rules().variant() {
                _ if moves <= 2 => Some(has_forced_win(s.position, moves)),
                Variant::Standard => {
                    Grid::of(s.position).wins(s.mover(), moves, Attack::Threats).filter(|&it| it)
                }
                _ => has_forced_win(s.position, 3).then_some(true),
            };
            Some(!s.is_rival(c) && wins?)
        },
        "puzzle.wins" => |c, s| s.is_worth(s.spoken(c), 1.0),
        "puzzle.loses" => {
            |c, s| Some(s.is_worth(s.spoken(c), -1.0)? && s.next().outcome().is_none())
        }
        "puzzle.holds" => |c, s| s.is_worth(s.spoken(c), 0.0),
        "puzzle.odds" => |c, s| s.is_worth(s.spoken(c), c.get::<f64>("win") - c.get::<f64>("lose")),

        "review.startsLost" => |c, s| {
            s.is_lost(&s.record.positions().take(2).find(|it| it.to_move() == c.get("mark"))?)
        },
        "review.lostBy" => |c, s| {
            let position = named_position(c, s);
            Some(position.to_move() == c.get("mark") && s.is_lost(&position)?)
        },
        "review.worst" => |c, s| {
            let (worst, costs, turns) = (c.get::<usize>("turn") - 1, s.costs()?, s.judged_turns());
            let mut mistakes = (0..turns.len()).filter(|&turn| turns[turn].1 == Some(true));
            Some(turns[worst].1? && mistakes.all(|turn| costs[turn] <= costs[worst] + EPSILON))
        },
        "review.clean" => |_, s| Some(s.is_clean(Mark::X)? && s.is_clean(Mark::O)?),
        "review.cleanFor" => |c, s| s.is_clean(c.get("mark")),
        "review.evenLuck" => |_, s| Some(s.luck(Mark::X)?.abs() < 0.1),
        "review.luck" => |c, s| Some(s.has_struck() && s.luck(c.get("mark"))? > 0.0),
        _ => return None,
    })
}

/// Where that has no opinion, the larger search may. It can only agree, or doubt.
pub fn by_search(key: &str) -> Check<Option<bool>> {
    Some(match key {
        "estimate.even" => |_, s| Some(s.estimate_for(s.mover())?.abs() < BLUNDER),
        "estimate.ahead" => |c, s| Some(s.estimate_for(c.get("mark"))? > 0.0),
        "estimate.wellAhead" => |c, s| Some(s.estimate_for(c.get("mark"))? > 0.25),
        "estimate.proven" | "estimate.within" | "estimate.byThreats" => {
            |c, s| Some(s.estimate_for(c.get("mark"))? > 0.99)
        }
        "why.lost" | "puzzle.lost" | "puzzle.noAnswer" => {
            |_, s| s.larger.best(s.position).map(is_proven_loss)
        }
        "review.lostBy" => |c, s| s.larger.best(&named_position(c, s)).map(is_proven_loss),
        "mistake.better" | "mistake.threwAway" => |c, s| {
            let better = s.larger.of_move(s.position, c.get("better"))?;
            Some(better.value > s.estimate_for(s.mover())?)
        },
        "quiz.found" | "quiz.foundAnother" => {
            |c, s| Some(s.larger.cost(s.position, c.get("square"))? < BLUNDER)
        }
        "quiz.better" | "quiz.missed" => {
            |c, s| Some(s.larger.cost(s.position, c.get("square"))? > WORSE)
        }
        "puzzle.solved" => |_, s| Some(s.larger.cost(s.position, s.square)? < BLUNDER),
        "puzzle.missed" => |_, s| Some(s.larger.cost(s.position, s.square)? > 0.0),
        "review.worst" => |c, s| Some(s.estimated_costs(None)?[c.get::<usize>("turn") - 1] > WORSE),
        "review.clean" => |_, s| Some(s.estimated_costs(None)?.iter().all(|&it| it < BLUNDER)),
        "review.cleanFor" => {
            |c, s| Some(s.estimated_costs(Some(c.get("mark")))?.iter().all(|&it| it < BLUNDER))
        }
        _ => return None,
    })
}

fn named_position(claim: &Claim, subject: Subject) -> Position {
    subject.record.positions().nth(claim.get::<usize>("turn") - 1).unwrap()
}

fn passes_over_a_quick_win(subject: Subject) -> bool {
    let Subject { position, square, .. } = subject;
    (1..=2).any(|moves| has_forced_win(position, moves) && !forces_a_win(position, square, moves))
}

/// In ultimate, whether this small board is open, and is all that a line of `side`'s lacks.
fn decides(position: &Position, side: Mark, board: Square) -> bool {
    let is_held = |it| it == board || position.board_outcome(it) == Some(Outcome::Won(side));
    let mut lines = Rules::default().lines().into_iter().filter(|line| line.contains(board));
    position.board_outcome(board).is_none() && lines.any(|line| line.iter().all(is_held))
}
