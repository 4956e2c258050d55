//! Agreement with two public datasets, credited in docs/testing.md.

use std::collections::HashSet;
use std::path::Path;

use tricky_tic_tac_toe::game::{Mark, Outcome, Rules};
use tricky_tic_tac_toe::machine::Solution;

use crate::support::*;

/// A file's rows, less the header.
fn rows(file: &str) -> Vec<String> {
    let folder = std::env::var_os("TTT_DATA_DIR").expect("TTT_DATA_DIR names the datasets' folder");
    let text = std::fs::read_to_string(Path::new(&folder).join(file)).expect(file);
    text.lines().skip(1).map(str::to_owned).collect()
}

#[test]
#[ignore = "it needs the dataset in TTT_DATA_DIR"]
fn final_boards_agree_with_the_uci_endgames() {
    let rows = rows("uci-endgames.csv");
    let mut listed = HashSet::new();
    for row in &rows {
        let (cells, x_won) = row.rsplit_once(',').unwrap();
        let position = drawn(Rules::default(), &cells.replace(',', ""), Mark::X);
        assert_eq!(position.outcome() == Some(Outcome::Won(Mark::X)), x_won == "true", "{row}");
        listed.insert((position.marks(Mark::X), position.marks(Mark::O)));
    }
    let finished = reachable(Rules::default()).into_iter().filter(|p| p.outcome().is_some());
    assert_eq!(listed, finished.map(|p| (p.marks(Mark::X), p.marks(Mark::O))).collect());
    assert_eq!(rows.len(), 958);
}

#[test]
#[ignore = "it needs the dataset in TTT_DATA_DIR"]
fn every_move_agrees_with_the_cloudwalk_positions() {
    let rows = rows("cloudwalk-positions.tsv");
    let solution = Solution::of(Rules::default()).unwrap();
    for row in &rows {
        let fields: Vec<_> = row.split('\t').collect();
        let to_move = if fields[1] == "X" { Mark::X } else { Mark::O };
        let position = drawn(Rules::default(), fields[0], to_move);
        let marks = 9 - position.legal_moves().len();
        let ours: Vec<_> = solution
            .moves(&position)
            .iter()
            .map(|value| {
                let number = value.square.row() * 3 + value.square.column() + 1;
                let final_marks = marks + usize::from(value.turns_left.unwrap());
                format!("{number}:{}:{final_marks}", value.odds.value() as i8)
            })
            .collect();
        assert_eq!(ours.join(" "), fields.get(2).copied().unwrap_or_default(), "{row}");
    }
    assert_eq!(rows.len(), 5478);
}
