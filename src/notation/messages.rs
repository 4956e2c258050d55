//! What the page and an engine's worker say to each other.
//!
//! A question is `TASK LINK`. An answer is `POSITIONS DEPTH`, then `SQUARE,IS_BEST` for each
//! move, followed by `,VALUE,BASIS` where it was valued, and then `line,SQUARE,…` for each best
//! line, and `odds,VALUE,DRAW` if it has odds. Values travel as their bits, in hex.

use super::{Link, Players};
use crate::game::{ByMark, Record};
use crate::machine::Odds;
use crate::machine::question::{Answer, Basis, Question, Task, Worth};

pub fn write_question(Question { position, task }: &Question) -> String {
    let link = Link::new(Record::starting_at(*position), Players::default());
    match task {
        Task::Move(level) => format!("{level} {link}"),
        Task::Odds(ByMark { x, o }) => format!("{x},{o} {link}"),
        Task::Hints => format!("hints {link}"),
        Task::Candidates(effort) => format!("{effort} {link}"),
        Task::Judge(square) => format!("{square} {link}"),
    }
}

pub fn read_question(text: &str) -> Option<Question> {
    let (task, link) = text.split_once(' ')?;
    let task = match task.parse() {
        Ok(level) => Task::Move(level),
        Err(_) if task == "hints" => Task::Hints,
        Err(_) if let Some((x, o)) = task.split_once(',') => {
            Task::Odds(ByMark { x: x.parse().ok()?, o: o.parse().ok()? })
        }
        Err(_) => task.parse().map(Task::Candidates).or(task.parse().map(Task::Judge)).ok()?,
    };
    Some(Question { position: *link.parse::<Link>().ok()?.record.position(), task })
}

pub fn write_answer(answer: &Answer) -> String {
    let mut words = vec![answer.positions.to_string(), answer.depth.to_string()];
    for &Worth { square, value, basis } in &answer.worths {
        let basis = match basis {
            Basis::Estimate => "estimate".into(),
            Basis::Proven { turns_left } => format!("proven,{turns_left}"),
            Basis::Exact { draw, turns_left } => {
                format!("{:x},{}", draw.to_bits(), turns_left.unwrap_or(0))
            }
        };
        let is_best = answer.best.contains(square);
        words.push(format!("{square},{is_best},{:x},{basis}", value.to_bits()));
    }
    let unvalued = answer.best.filter(|square| answer.worth_of(square).is_none());
    words.extend(unvalued.iter().map(|square| format!("{square},true")));
    for line in &answer.lines {
        words.push(line.iter().fold("line".into(), |word, square| format!("{word},{square}")));
    }
    words.extend(
        answer.odds.map(|it| format!("odds,{:x},{:x}", it.value().to_bits(), it.draw().to_bits())),
    );
    words.join(" ")
}

pub fn read_answer(text: &str) -> Option<Answer> {
    let number = |hex| u64::from_str_radix(hex, 16).ok().map(f64::from_bits);
    let mut words = text.split(' ');
    let (positions, depth) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let mut answer = Answer { positions, depth, ..Answer::default() };
    for word in words {
        let parts: Vec<&str> = word.split(',').collect();
        if let ["line", squares @ ..] = &parts[..] {
            answer.lines.push(squares.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?);
            continue;
        }
        if let ["odds", value, draw] = parts[..] {
            answer.odds = Some(Odds::new(number(value)?, number(draw)?));
            continue;
        }
        let square = parts[0].parse().ok()?;
        if *parts.get(1)? == "true" {
            answer.best = answer.best.with(square);
        }
        let (value, basis) = match parts[2..] {
            [] => continue,
            [value, "estimate"] => (value, Basis::Estimate),
            [value, "proven", turns] => (value, Basis::Proven { turns_left: turns.parse().ok()? }),
            [value, draw, turns] => {
                let turns_left = Some(turns.parse().ok()?).filter(|&turns| turns > 0);
                (value, Basis::Exact { draw: number(draw)?, turns_left })
            }
            _ => return None,
        };
        answer.worths.push(Worth { square, value: number(value)?, basis });
    }
    Some(answer)
}
