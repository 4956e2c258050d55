//! A student's bugs.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use referee::protocols::Program;
use tricky_tic_tac_toe::bots::check_like;
use tricky_tic_tac_toe::game::{Record, Rules};
use tricky_tic_tac_toe::machine::Level;

use crate::{FIRST_FREE, Folder, python};

/// Each bot answers its first request well, so that no test waits out the time for starting.
fn after_one_answer(answer: &str) -> String {
    format!("print(input().split()[2][:2], flush=True)\n{}", python(answer))
}

#[test]
fn each_bug_gets_its_own_message_with_the_request_and_the_answer() {
    let bugs: [(&str, &[&str]); 14] = [
        ("print(legal[0])", &["flush", "Answer:  b1"]),
        ("print('Your move: ', end='', flush=True)", &["never ended the line", "Your move:"]),
        ("print('thinking'); print(legal[0], flush=True)", &["debug text", "Answer:  thinking"]),
        ("os.write(1, (legal[0] + '\\ndone\\n').encode())", &["more than one line", "done"]),
        ("print(0, 1, flush=True)", &["not from 0", "Answer:  0 1"]),
        ("print(1, 1, flush=True)", &["a1 is already taken", "Did it mean b2?"]),
        ("print('a1', flush=True)", &["a1 is already taken", "third field"]),
        ("print(1 / 0)", &["exit status: 1", "ZeroDivisionError"]),
        ("os.close(1); time.sleep(99)", &["closed its standard output"]),
        ("break", &["answer in a loop"]),
        ("pass", &["one line for each line"]),
        ("time.sleep(99)", &["too slow", "--time", "endless loop"]),
        ("while True: os.write(1, b'b2\\n' * 999)", &["flooded"]),
        ("while True: os.write(1, b'\\x1b[2J' * 999)", &["flooded", "\\u{1b}[2J"]),
    ];
    std::thread::scope(|scope| {
        for (answer, phrases) in bugs {
            scope.spawn(move || {
                let folder = Folder::new();
                let ran =
                    folder.write("bot.py", after_one_answer(answer)).run("check bot.py --time 3");
                ran.expect(1, phrases)
                    .expect(1, &["Request: o x../.../... b1,c1,a2,b2,c2,a3,b3,c3 v=1&"]);
            });
        }
    });
}

#[test]
fn any_form_of_a_square_and_any_line_ending_will_do_and_standard_error_is_the_bots_own() {
    for answer in [
        "print(' ' + legal[0].upper() + ' ', end='\\r\\n\\n', flush=True)",
        "print(legal[0][1], 'abc'.index(legal[0][0]) + 1, sep=', ', end='\\r', flush=True)",
        "print(board.replace('/', '').index('.') + 1, flush=True)",
        "print('noise ' * 99, file=sys.stderr); print(legal[0], flush=True)",
    ] {
        Folder::new()
            .write("bot.py", python(answer))
            .run("check --like first bot.py")
            .expect(0, &[]);
    }
}

#[test]
fn a_bug_forfeits_one_game_and_the_bot_is_started_again_only_then() {
    let folder = Folder::new();
    let crash_once = format!("assert len(open('starts').read()) > 1; {FIRST_FREE}");
    folder.write("bot.py", format!("open('starts', 'a').write('.')\n{}", python(&crash_once)));
    let played = folder.run("match bot.py first --games 20 --json").expect(0, &[]).json();
    let bot =
        played["players"].as_array().unwrap().iter().find(|it| it["name"] == "bot.py").unwrap();
    assert_eq!((&bot["forfeits"], folder.read("starts").as_str()), (&1.into(), ".."));
}

#[test]
fn a_bot_that_keeps_hanging_is_retired_and_the_rest_play_on() {
    let folder = Folder::new();
    folder.write("hangs.py", "import time\ntime.sleep(999)");
    let ran = folder
        .run("tournament hangs.py no-such-bot first random --games 100 --time 0.1 --csv games.csv");
    ran.expect(0, &["hangs.py forfeited", "endless loop", "“no-such-bot” was not found"]);
    let games = folder.read("games.csv");
    assert_eq!((games.lines().count(), games.matches("endless loop").count()), (601, 3));
    assert!(games.contains("not asked again"));
}

/// It starts a child of its own, and neither will end when asked to.
const STUBBORN: &str = "trap '' TERM INT; sleep 999 & echo $! $$ > started; mv started ids; wait";

fn expect_gone(ids: &str) {
    for id in ids.split_whitespace() {
        let state = || Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        let is_gone = (0..500).any(|_| {
            sleep(Duration::from_millis(10));
            state().trim_ascii().first().is_none_or(|&it| it == b'Z')
        });
        assert!(is_gone, "{id} is still running");
    }
}

#[test]
fn every_process_is_ended_after_a_failure_and_on_a_signal() {
    for signal in [None, Some("-INT"), Some("-TERM")] {
        let folder = Folder::new();
        let time = if signal.is_some() { 999.0 } else { 0.1 };
        let mut referee = folder
            .write("bot.sh", STUBBORN)
            .command(&format!("check 'sh bot.sh' --time {time}"))
            .spawn()
            .unwrap();
        while folder.read("ids").is_empty() {
            assert_eq!(referee.try_wait().unwrap(), None);
            sleep(Duration::from_millis(10));
        }
        if let Some(signal) = signal {
            Command::new("sh")
                .args(["-c", &format!("kill {signal} {}", referee.id())])
                .status()
                .unwrap();
        }
        assert_eq!(referee.wait().unwrap().code(), Some(if signal.is_some() { 130 } else { 1 }));
        expect_gone(&folder.read("ids"));
    }
}

#[test]
fn an_answer_that_is_printed_twice_or_comes_late_is_blamed_on_that() {
    let folder = Folder::new();
    folder.write("twice.py", python(&format!("{FIRST_FREE}; time.sleep(0.01); {FIRST_FREE}")));
    folder.run("check twice.py").expect(1, &["Print each answer once"]);
    folder.write("late.py", after_one_answer(&format!("time.sleep(1.2); {FIRST_FREE}")));
    let ran = folder.run("check late.py --time 1");
    assert!(!ran.expect(1, &["too slow", "--time"]).said.contains("flush"));
}

#[test]
fn a_timeout_is_tried_again_before_it_is_a_grade() {
    let folder = Folder::new();
    let once = "if board == 'x../.../...' and not os.path.exists('once'): open('once', 'w'); time.sleep(9)";
    folder.write("bot.py", python(&format!("{once}\n    {FIRST_FREE}")));
    folder.run("check bot.py --like first --time 2").expect(0, &[]);
    assert!(folder.0.path().join("once").exists());
}

#[test]
fn the_time_that_the_referee_is_suspended_for_is_no_bots() {
    // In its second move the engine stops the referee, as Ctrl+Z would, for longer than its limit.
    let engine = "import os, signal, time\nfor move in range(99):\n    input()\n    \
        print([input() for _ in range(int(input()))][0]) if move != 1 else \
        [legal := [input() for _ in range(int(input()))], os.kill(os.getppid(), signal.SIGSTOP), \
        time.sleep(3), os.kill(os.getppid(), signal.SIGCONT), print(legal[0])]";
    let line = "match 'codingame:python3 engine.py' first --rules game=ultimate --games 1 --time 2";
    let ran = Folder::new().write("engine.py", engine).run(line);
    assert!(!ran.expect(0, &["against first"]).said.contains("forfeit"), "{}", ran.said);
}

#[test]
fn a_bot_that_pauses_at_each_move_runs_out_of_time_in_all() {
    let pauses = "while read -r _ _ legal _; do sleep 0.05; echo ${legal%%,*}; done";
    let mut bot = Program::new(vec!["sh", "-c", pauses].into(), Duration::from_secs(5))
        .within(Duration::from_millis(500));
    let failure = check_like(&mut bot, Level::First, &Record::new(Rules::default()), |_| false);
    assert!(failure.unwrap_err().to_string().contains("in all"));
}
