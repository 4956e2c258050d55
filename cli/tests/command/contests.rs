use referee::score::Score;
use tricky_tic_tac_toe::game::{Mark, Tally};
use tricky_tic_tac_toe::notation::Link;

use crate::{FIRST_FREE, Folder, python, run};

pub fn rows(csv: &str) -> Vec<csv::StringRecord> {
    csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap).collect()
}

#[test]
fn in_every_game_the_links_replay_to_the_results_and_pairs_swap_sides() {
    for rules in [
        "",
        "tricky=50",
        "game=misere",
        "game=vanishing&tricky=10",
        "game=ultimate",
        "size=7&line=4",
    ] {
        let folder = Folder::new();
        let line = format!(
            "match blocker random --games 7 --opening 2 --rules '{rules}' --csv games.csv --json"
        );
        let (told, games) = (folder.run(&line).json(), rows(&folder.read("games.csv")));
        let records =
            Vec::from_iter(games.iter().map(|game| game[5].parse::<Link>().unwrap().record));
        let mut tally = Tally::default();
        for (number, (game, record)) in games.iter().zip(&records).enumerate() {
            let outcome = record.position().outcome().unwrap();
            assert_eq!((&game[number % 2], &game[2]), ("blocker", &*outcome.to_string()));
            assert_eq!(record.turns()[..2], records[number / 2 * 2].turns()[..2]);
            tally.count(outcome, [Mark::X, Mark::O][number % 2]);
        }
        assert_eq!(
            ["wins", "draws", "losses"].map(|it| told[it].as_u64().unwrap()),
            [tally.wins, tally.draws, tally.losses].map(u64::from)
        );
        assert_eq!(Score(tally).games(), 7);
        let players = told["players"].as_array().unwrap();
        let blocker = players.iter().find(|it| it["name"] == "blocker").unwrap();
        for key in ["wins", "draws", "losses"] {
            assert_eq!([&blocker[key], &blocker["against"]["random"][key]], [&told[key]; 2]);
        }
    }
}

#[test]
fn a_seed_repeats_everything() {
    let played = |seed| {
        run(&format!("match random planner --rules tricky=50 --opening 2 --links --seed {seed}"))
            .said
    };
    assert_eq!(played(1), played(1));
    assert_ne!(played(1).lines().nth(1), played(2).lines().nth(1));
}

#[test]
fn a_tournament_ranks_everyone_with_error_bars() {
    let folder = Folder::new();
    let ran = folder
        .run("tournament random perfect first first --games 200 --seed 1 --standings table.csv");
    ran.expect(0, &["first (2)", "50±7"]);
    let table = rows(&folder.read("table.csv"));
    assert_eq!((table.len(), &table[0][1], &table[0][6]), (4, "perfect", "0"));
    for (row, column) in (0..4).flat_map(|row| (0..row).map(move |column| (row, column))) {
        let score = |a: usize, b: usize| table[a][8 + b].parse::<f64>().unwrap();
        assert!((score(row, column) + score(column, row) - 100.0).abs() < 0.11);
    }
}

#[test]
fn error_bars_shrink_with_more_games_and_never_vanish() {
    let margin =
        |wins, draws, losses| format!("{:.1}", Score(Tally { wins, draws, losses }).margin());
    assert_eq!(
        [margin(50, 0, 50), margin(5000, 0, 5000), margin(20, 0, 0), margin(0, 20, 0)],
        ["9.8", "1.0", "13.9", "7.0"]
    );
}

#[test]
fn names_stay_text_in_a_spreadsheet_and_on_a_terminal() {
    let folder = Folder::new();
    for name in ["=1+1", "-2", "a,\"b\"\n\u{1b}[31m\u{202e}", "नमस्ते Zoë"] {
        folder.write(&format!("class/{name}.py"), &python(FIRST_FREE));
    }
    let ran = folder.run("tournament class --games 2 --csv games.csv --standings table.csv");
    assert!(
        !ran.expect(0, &["नमस्ते Zoë.py"]).said.contains(['\u{202e}'])
            && !ran.said.contains("forfeited")
    );
    let names = Vec::from_iter(rows(&folder.read("table.csv")).iter().map(|row| row[1].to_owned()));
    assert_eq!(names, ["'-2.py", "'=1+1.py", "a,\"b\"\\n\\u{1b}[31m\\u{202e}.py", "नमस्ते Zoë.py"]);
    assert!(
        rows(&folder.read("games.csv")).iter().flatten().all(|cell| !cell.starts_with(['=', '-']))
    );
}

#[test]
fn an_opening_never_hands_a_perfect_player_a_lost_game() {
    for turns in [2, 99] {
        run(&format!("match perfect perfect --opening {turns} --games 200"))
            .expect(0, &["drew 200"]);
    }
}
