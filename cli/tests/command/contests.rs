use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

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
    ran.expect(0, &["first (2)", "50±69"]);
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
        folder.write(format!("class/{name}.py"), python(FIRST_FREE));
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

#[test]
fn equal_bots_have_equal_luck_and_error_bars_that_hold_their_true_score() {
    let (mut held, mut wins) = (0, [0; 6]);
    for seed in 0..200 {
        let line =
            format!("tournament {} --rules tricky=50 --seed {seed} --json", "first ".repeat(6));
        let players = run(&line).json()["players"].as_array().unwrap().clone();
        let holds = |it: &&serde_json::Value| {
            (it["score"].as_f64().unwrap() - 50.0).abs() <= it["margin"].as_f64().unwrap()
        };
        held += players.iter().filter(holds).count();
        let winner = players[0]["name"].as_str().unwrap().chars().find_map(|it| it.to_digit(10));
        wins[winner.unwrap_or(1) as usize - 1] += 1;
    }
    assert!((93 * 12..=98 * 12).contains(&held), "{held} of 1,200");
    assert!(wins.iter().all(|it| (17..=52).contains(it)), "{wins:?}");
}

#[test]
fn two_bots_that_never_move_legally_score_nothing_and_equal_scores_share_a_rank() {
    let folder = Folder::new();
    for name in ["a.py", "b.py"] {
        folder.write(name, python("print('z9', flush=True)"));
    }
    let ran = folder.run("tournament a.py b.py --standings table.csv --csv games.csv");
    assert_eq!(ran.said.lines().filter(|it| it.starts_with("   1  ")).count(), 2, "{}", ran.said);
    assert!(
        folder.sheet("table.csv").iter().all(|row| [&row["rank"], &row["score"]] == ["1", "0.0"])
    );
    assert!(folder.sheet("games.csv").iter().all(|row| row["result"] == "none"));
}

#[test]
fn a_large_class_needs_few_open_files_and_a_lack_of_them_is_never_a_forfeit() {
    let folder = Folder::new();
    for number in 0..100 {
        folder.write(
            format!("class/{number}.sh"),
            "#!/bin/sh\nwhile read -r _ _ legal _; do echo ${legal%%,*}; done",
        );
    }
    let line = "tricky tournament class --games 1 --standings table.csv";
    folder.shell(&format!("chmod +x class/*; ulimit -n 256; {line}")).expect(0, &[]);
    let table = folder.sheet("table.csv");
    assert!(table.len() == 100 && table.iter().all(|row| row["forfeits"] == "0"));
    folder.shell(&format!("ulimit -n 32; {line}")).expect(2, &["Too many open files"]);
}

#[test]
fn ctrl_c_keeps_the_finished_games_and_leaves_nothing_behind() {
    let folder = Folder::new();
    let counts = format!("open('asked', 'a').write('.'); {FIRST_FREE}");
    folder
        .write("bot.py", python(&counts))
        .write("other.py", python(FIRST_FREE))
        .write("temp/.keep", "");
    let line = "tournament 'python3 bot.py' other.py --games 100000000 --csv games.csv --standings table.csv";
    let temp = folder.0.path().join("temp");
    let referee = folder.command(line).env("TMPDIR", &temp).spawn().unwrap();
    while folder.read("asked").len() < 100 {
        sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", referee.id())]).status().unwrap();
    crate::Ran::of(referee.wait_with_output().unwrap()).expect(130, &["Rank", "Stopped"]);
    let games = folder.sheet("games.csv");
    assert!(games.len() > 10 && games.iter().all(|row| row["forfeit"].is_empty()));
    assert_eq!((folder.sheet("table.csv").len(), temp.read_dir().unwrap().count()), (2, 1));
}

#[test]
fn the_rival_is_known_by_its_strength_in_the_games_that_are_searched() {
    let played = run("match rival:10 RIVAL:1 --rules 'size=7&line=4' --seed 1 --json").json();
    assert!(
        played["wins"].as_u64() > Some(17) && played["players"][1]["name"] == "rival:1",
        "{played}"
    );
    run("match rival:10 first").expect(2, &["does not play"]);
    run("match rival:21 first --rules size=7").expect(2, &["from 1 to 20"]);
}
