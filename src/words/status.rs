//! What the status says.

use super::players::{PlayerNames, Voice, opponent_name};
use super::{aloud, games, number, problems, remote, say, skill};
use crate::game::{Events, IllegalTurn, Outcome, Rules};
use crate::machine::Level;
use crate::model::{Arrivals, LADDER, Model, Notice, Offer, Past, Refusal, Standing};
use crate::notation::{Ending, Link, Opponent, Seat};
use crate::remote::{Delivery, Phase};

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub text: String,
    /// Tells it from the same words about another turn, or in answer to another request.
    pub occasion: usize,
    /// Whether it is only for a screen reader, as the board shows it or there is no room.
    pub is_only_spoken: bool,
    /// Whether the reader needs the board's coordinates.
    pub names_a_square: bool,
}

impl Sentence {
    pub fn plain(text: String) -> Self {
        Self { text, occasion: 0, is_only_spoken: false, names_a_square: false }
    }
}

/// Whose turn it is, or the result.
pub fn headline(model: &Model, names: &PlayerNames) -> String {
    let game = model.game();
    let mark = game.position().to_move();
    if let Some(winner) = model.match_winner() {
        return say!("match.won", name = names.name(winner));
    }
    if let Some(outcome) = game.shown_outcome() {
        return names.result(outcome);
    }
    if let Some(hold_up) = remote::hold_up(model) {
        return hold_up;
    }
    match (names.voice(mark), names.own_side) {
        (_, Some(own)) if own == mark => say!("turn.swappingYours", mark = own),
        (_, Some(own)) => say!("turn.swappingTheirs", mark = own),
        (Voice::You, _) => say!("turn.you", mark = mark),
        (Voice::Machine, _) => say!("turn.machine", mark = mark),
        (Voice::Named, _) => say!("turn.named", name = names.name(mark)),
    }
}

/// What has happened since the person's last move.
pub fn news(model: &Model, names: &PlayerNames) -> Vec<Sentence> {
    let game = model.game();
    let remark = |text| Sentence { occasion: game.cursor(), ..Sentence::plain(text) };
    if let Some(answer) = answer(model) {
        return vec![answer];
    }
    if let Some(said) = model.notice {
        let names_a_square =
            matches!(said, Notice::Refused(Refusal::Illegal(IllegalTurn::Taken(_))));
        return vec![Sentence { names_a_square, ..remark(notice(said, model)) }];
    }
    let mut news = Vec::new();
    for (turn, events) in game.recent() {
        let told = happenings(events, names);
        let last = told.len() - 1;
        for (index, text) in told.into_iter().enumerate() {
            // There is room for one line a turn. The move itself needs none.
            let is_only_spoken = index == 0 || index < last || game.shown_outcome().is_some();
            news.push(Sentence { text, occasion: turn, is_only_spoken, names_a_square: true });
        }
    }
    if let Some(said) = remote::news(model, names) {
        news.iter_mut().for_each(|sentence| sentence.is_only_spoken = true);
        news.push(remark(said));
    }
    if game.is_by_link() && game.standing == Standing::SecondTry {
        news.push(remark(say!("notice.secondTry")));
    }
    news.extend(
        on_the_end(model, names).into_iter().map(|it| Sentence { occasion: game.cursor(), ..it }),
    );
    if game.is_unplayed() && game.rules().tricky().is_some() {
        news.push(remark(say!("lightning.about")));
    }
    if game.seat_to_move() == Some(Seat::Here)
        && let Some(board) = game.position().board_to_play()
    {
        let text = say!("illegal.wrongBoard", board = games::small_board(board));
        news.push(Sentence { is_only_spoken: true, ..remark(text) });
    }
    if model.shows_hints() && game.seat_to_move() == Some(Seat::Here) {
        let threats = aloud::threats(game.position());
        news.extend(threats.map(|text| Sentence { is_only_spoken: true, ..remark(text) }));
    }
    if game.is_unplayed() && game.rules().with_tricky(None) != Rules::default() {
        news.insert(0, remark(games::goal(game.rules())));
    }
    news
}

/// The move, and then whatever else the turn did.
pub fn happenings(events: Events, names: &PlayerNames) -> Vec<String> {
    let square = events.placed;
    let mut told = vec![match names.voice(events.mover) {
        Voice::You => say!("played.you", square = square),
        Voice::Machine => say!("played.machine", square = square),
        Voice::Named => say!("played.named", name = names.name(events.mover), square = square),
    }];
    let mark = events.mover;
    told.extend(
        events.vanished.map(|square| say!("played.vanished", mark = mark, square = square)),
    );
    told.extend(
        events
            .board_won
            .map(|it| say!("played.board", mark = mark, board = games::small_board(it))),
    );
    told.extend(events.struck.map(|square| match events.cleared {
        Some(mark) => say!("lightning.hit", mark = mark, square = square),
        None => say!("lightning.miss", square = square),
    }));
    told
}

/// The answer to a word in the move field. Asking again has it read out again.
pub fn answer(model: &Model) -> Option<Sentence> {
    let said @ Notice::Answer(_, time) = model.notice? else { return None };
    Some(Sentence {
        occasion: time as usize,
        names_a_square: true,
        ..Sentence::plain(notice(said, model))
    })
}

/// There is room for one line above the dots. The rest is only spoken.
fn on_the_end(model: &Model, names: &PlayerNames) -> Vec<Sentence> {
    let (game, choices) = (model.game(), model.choices().unwrap_or_default());
    let Some(outcome) = game.shown_outcome() else { return Vec::new() };
    let is_flawless = !choices.is_empty() && choices.iter().all(|it| !it.grade.is_mistake());
    let loser = if let Outcome::Won(winner) = outcome { Some(winner.other()) } else { None };
    let has_machine_won = loser.is_some_and(|side| names.voice(side.other()) == Voice::Machine);
    let is_given_up = matches!(game.ending, Some(Ending::Resigned(_)));
    let needs_cheering = !game.is_won_here() && !game.is_watched() && !is_given_up;
    let own_line = loser.filter(|&side| game.position().has_losing_line(side));
    let remarks = [
        model.shows_new_star().then(|| say!("star.new")),
        own_line.map(|side| match names.voice(side) {
            Voice::You => say!("result.yourLine"),
            Voice::Machine => say!("result.machinesLine"),
            Voice::Named => say!("result.namedLine", name = names.name(side)),
        }),
        (is_flawless && needs_cheering).then(|| say!("skill.wellPlayed")),
        (!choices.is_empty()).then(|| skill::good_moves(&choices)),
        (has_machine_won && !is_flawless).then(|| say!("result.goodTry")),
    ];
    let line = |(nth, text)| Sentence { is_only_spoken: nth > 0, ..Sentence::plain(text) };
    remarks.into_iter().flatten().enumerate().map(line).collect()
}

/// A reason, which may be empty, and the button's label.
pub fn offer(offer: Offer, model: &Model) -> (String, String) {
    match offer {
        Offer::GoBack(id) if model.saved.data().game(id).is_some_and(|it| it.is_in_match()) => {
            (say!("match.kept"), say!("offer.goBack"))
        }
        Offer::GoBack(_) => (say!("offer.kept"), say!("offer.goBack")),
        Offer::SendMove => (String::new(), say!("offer.send")),
        Offer::FinishDraw => (say!("offer.noLine"), say!("offer.finish")),
        Offer::AgreeDraw => (say!("offer.deadlock"), say!("offer.draw")),
        Offer::TryLightning => (say!("offer.twist"), say!("offer.lightning")),
        Offer::Answer(_, request) => (remote::request(request), remote::agreement(request)),
        Offer::TakeSeat => (say!("remote.seatFree"), say!("invite.join")),
        Offer::Connect(_) => (say!("imported.one"), say!("imported.connect")),
        Offer::NewerGame(_) => (say!("remote.newerGame"), say!("past.continue")),
        Offer::SendInvitation(_) => (say!("remote.alone"), say!("remote.resend")),
        Offer::SwapLinks if model.delivery() == Some(Delivery::Refused) => {
            (say!("remote.refused"), say!("remote.swap"))
        }
        Offer::SwapLinks => (say!("remote.noRelay"), say!("remote.swap")),
        Offer::BringGames => (say!("install.empty"), say!("install.bring")),
        Offer::HintsOff => (say!("star.unaided"), say!("offer.hintsOff")),
        Offer::TryMachine(level) => {
            let rung = |level| LADDER.iter().position(|&it| Some(it) == level);
            let is_up = rung(Some(level)) > rung(model.game().machine());
            (if is_up { say!("offer.more") } else { String::new() }, try_machine(level, model))
        }
        Offer::TryRival(_) => (say!("offer.larger"), try_machine(Level::Rival(None), model)),
    }
}

fn try_machine(level: Level, model: &Model) -> String {
    say!("offer.machine", name = opponent_name(Opponent::Machine(level), model.game().rules()))
}

fn notice(notice: Notice, model: &Model) -> String {
    let game = model.game();
    match notice {
        Notice::Refused(Refusal::NotYourTurn)
            if let Some(Phase::WeAsk(asked)) = model.room_state().map(|it| it.phase) =>
        {
            remote::own_request(asked)
        }
        Notice::Refused(cause) => problems::refusal(cause),
        Notice::MoveChanged => say!("notice.moveChanged"),
        Notice::OldLink => say!("notice.oldLink"),
        Notice::StrikeFirst => say!("remote.strikeFirst"),
        Notice::AnswerFirst => say!("remote.answerFirst"),
        Notice::Undone => say!("notice.undone"),
        Notice::LinkCopied if game.shown_outcome().is_some() => say!("notice.copiedResult"),
        Notice::LinkCopied if game.is_between_friends() || game.is_remote() => {
            say!("notice.copiedMove")
        }
        Notice::LinkCopied => say!("notice.copiedPosition"),
        Notice::TooLongToSend => say!("notice.tooLong", limit = number(Link::MAX_TURNS)),
        Notice::CodeCopied => say!("notice.copiedCode"),
        Notice::Imported(arrivals) => imported(arrivals),
        Notice::Answer(query, _) => aloud::answer(query, model),
    }
}

fn imported(arrivals: Arrivals) -> String {
    let mut told = vec![match arrivals.games {
        0 if arrivals == Arrivals::default() => say!("notice.importedAgain"),
        0 => say!("notice.importedSome"),
        games => say!("notice.imported", count = games),
    }];
    told.extend(arrivals.has_scores.then(|| say!("notice.importedScores")));
    told.extend(arrivals.has_puzzles.then(|| say!("notice.importedPuzzles")));
    told.join(" ")
}
