//! What the alert says. The library's errors have English of their own, for programs.

use super::games::small_board;
use super::{code, number, say};
use crate::game::{IllegalTurn, RulesError, SetupError};
use crate::model::saved::{BackupError, StorageProblem, backup};
use crate::model::{Model, Problem, Refusal};
use crate::notation::{Link, LinkError, MoveError};

pub fn alert(model: &Model) -> Option<String> {
    let storage = model.saved.storage_problem().map(|problem| match problem {
        StorageProblem::Full => say!("storage.full"),
        StorageProblem::Blocked => say!("storage.blocked"),
    });
    let engine = model.is_engine_stuck().then(|| say!("engine.stuck"));
    model
        .problem
        .iter()
        .map(problem)
        .chain(engine)
        .chain(storage)
        .reduce(|all, next| all + " " + &next)
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Link(error) | Problem::NotABot(Some(error)) => {
            format!("{} {}", say!("link.refused"), link(error))
        }
        Problem::NoSuchPuzzle(index) => say!("learn.noSuchPuzzle", number = number(index + 1)),
        Problem::MoveList(error) => format!("{} {}", say!("analysis.refused"), link(error)),
        Problem::NotABot(None) => say!("watch.notABot"),
        Problem::Unreadable(error) => typed(error),
        Problem::Refused(cause) => refusal(*cause),
        Problem::TypedEarly => say!("typed.early"),
        Problem::StandIn => say!("engine.failed"),
        Problem::PartNotLoaded | Problem::NoPuzzles => say!("boot.part"),
        Problem::SetAside => say!("storage.setAside"),
        Problem::NewerData => say!("storage.newer"),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotYourTurn => say!("illegal.wait"),
        Refusal::FriendsTurn => say!("illegal.friendsTurn"),
        Refusal::Illegal(cause) => illegal(cause),
    }
}

fn illegal(cause: IllegalTurn) -> String {
    match cause {
        IllegalTurn::GameOver => say!("illegal.over"),
        IllegalTurn::OffBoard(square) => say!("illegal.offBoard", square = square),
        IllegalTurn::Taken(square) => say!("illegal.taken", square = square),
        IllegalTurn::NotTricky(square) => say!("illegal.notTricky", square = square),
        IllegalTurn::WrongBoard(board) => say!("illegal.wrongBoard", board = small_board(board)),
        IllegalTurn::ClosedBoard(_) => say!("illegal.closedBoard"),
        IllegalTurn::OutOfReach(square)
        | IllegalTurn::StrikeAfterEnd(square)
        | IllegalTurn::NotAtRisk(square) => {
            say!("illegal.strike", square = square)
        }
    }
}

pub fn setup(error: SetupError) -> String {
    match error {
        SetupError::OffBoard(square) => say!("illegal.offBoard", square = square),
        SetupError::Crowded(square) => say!("setup.crowded", square = square),
        SetupError::TooManyMarks(mark) => say!("setup.tooMany", mark = mark),
        SetupError::BothHaveLines => say!("setup.bothLines"),
    }
}

fn typed(error: &MoveError) -> String {
    match error {
        MoveError::Empty => say!("typed.empty"),
        MoveError::TooLong => say!("typed.tooLong"),
        MoveError::Unreadable(text) => say!("typed.unreadable", text = text),
        MoveError::OffBoard(text, size) => {
            say!("typed.offBoard", text = text, size = number((*size).into()))
        }
    }
}

fn link(error: &LinkError) -> String {
    let at = |turn: &usize, cause: String| say!("link.turn", turn = number(*turn), told = cause);
    let setting = |key, value| code(&format!("{key}={value}"));
    match error {
        LinkError::TooLong => say!("link.tooLong", limit = number(Link::MAX_CHARACTERS)),
        LinkError::TooManyTurns => say!("notice.tooLong", limit = number(Link::MAX_TURNS)),
        LinkError::NewerVersion(_) => say!("link.newer"),
        LinkError::Value { key, value, expected } => {
            let choices = expected.split(" or ").flat_map(|list| list.split(", ")).map(code);
            say!(
                "link.value",
                setting = setting(key, value),
                choices = Vec::from_iter(choices).join(", ")
            )
        }
        LinkError::Rules { key, value, cause } => match cause {
            RulesError::Size => say!("link.size", setting = setting(key, value)),
            RulesError::Line => say!("link.line", setting = setting(key, value)),
            RulesError::Chance => say!("link.chance", setting = setting(key, value)),
            RulesError::Board => say!("link.board", setting = setting(key, value)),
        },
        LinkError::NotASquare(turn, text) => at(turn, say!("link.notASquare", text = text)),
        LinkError::OffEveryBoard(turn, text) => at(turn, say!("illegal.offBoard", square = text)),
        LinkError::Illegal(turn, cause) => at(turn, illegal(*cause)),
        LinkError::OutOfTurn(turn) => at(turn, say!("link.outOfTurn")),
        LinkError::Overline(turn) => at(turn, say!("link.overline")),
        LinkError::Bracket(turn) => at(turn, say!("link.bracket")),
        LinkError::SetUpInPlay(turn) => at(turn, say!("link.setUpInPlay")),
        LinkError::TwoGames => say!("link.twoGames"),
        LinkError::Setup(error) => setup(*error),
        LinkError::CutShort => say!("link.cutShort"),
        LinkError::Damaged => say!("link.damaged"),
    }
}

pub fn backup(error: BackupError) -> String {
    let cause = match error {
        BackupError::TooLarge => {
            say!("backup.tooLarge", limit = number(backup::MAX_BYTES / 1_000_000))
        }
        BackupError::Unopened => say!("backup.unopened"),
        BackupError::Foreign => say!("backup.foreign"),
        BackupError::Newer => say!("backup.newer"),
        BackupError::Damaged(line) => say!("backup.damaged", line = number(line)),
        BackupError::Garbled(line) => say!("backup.garbled", line = number(line)),
        BackupError::CutShort => say!("backup.cutShort"),
        BackupError::Wrapped => say!("backup.wrapped"),
    };
    format!("{cause} {}", say!("backup.unchanged"))
}
