//! One bot, one grade: each bot, in each language, in every wrapping that reaches a teacher.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use tricky_tic_tac_toe::bots::Dice;

use crate::plain::{Board, Step, boards, free};
use crate::{Folder, zip};

/// A starter, the line with which it chooses, and lines that look the move up in `TABLE` instead.
/// The table has a digit for each board: which of the legal squares to take, or 9 for any.
struct Language {
    file: &'static str,
    starter: &'static str,
    choice: &'static str,
    lookup: &'static str,
}

const LANGUAGES: [Language; 6] = [
    Language {
        file: "my_bot.py",
        starter: include_str!("../../starters/my_bot.py"),
        choice: "return legal[-1]",
        lookup: r#"n = int("TABLE"[int("".join(board).translate({46: 48, 120: 49, 111: 50}), 3)])
    return __import__("random").choice(legal) if n == 9 else legal[n]"#,
    },
    Language {
        file: "my_bot.js",
        starter: include_str!("../../starters/my_bot.js"),
        choice: "return turn",
        lookup: r#"const { board, legal } = turn, n = +"TABLE"[[...board.join("")].reduce((n, c) => 3 * n + ".xo".indexOf(c), 0)];
  return legal[n == 9 ? Math.floor(Math.random() * legal.length) : n];"#,
    },
    Language {
        file: "MyBot.java",
        starter: include_str!("../../starters/MyBot.java"),
        choice: "return legal",
        lookup: r#"int n = 0; for (char c : String.join("", board).toCharArray()) n = 3 * n + ".xo".indexOf(c);
        n = "TABLE".charAt(n) - '0'; return legal[n == 9 ? (int) (Math.random() * legal.length) : n];"#,
    },
    Language {
        file: "my_bot.c",
        starter: include_str!("../../starters/my_bot.c"),
        choice: "return legal",
        lookup: r#"int rand(void), n = 0; for (int i = 0; i < 9; i++) n = 3 * n + (board[i / 3][i % 3] == 'x') + 2 * (board[i / 3][i % 3] == 'o');
    n = "TABLE"[n] - '0'; return legal[n == 9 ? rand() % count : n];"#,
    },
    Language {
        file: "my_bot.cpp",
        starter: include_str!("../../starters/my_bot.cpp"),
        choice: "return legal",
        lookup: r#"int n = 0; for (auto &row : board) for (char c : row) n = 3 * n + (c == 'x') + 2 * (c == 'o');
    n = "TABLE"[n] - '0'; return legal[n == 9 ? rand() % legal.size() : n];"#,
    },
    Language {
        file: "my_bot.rs",
        starter: include_str!("../../starters/my_bot.rs"),
        choice: "legal[legal.len()",
        lookup: r#"let n = b"TABLE"[_board.concat().into_iter().fold(0, |n, c| 3 * n + ".xo".find(c).unwrap())] as usize - 48;
    legal[if n == 9 { std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) as usize % legal.len() } else { n }].into()"#,
    },
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Quirk {
    Zipped,
    InSrc,
    InPackage,
    HandedInAgain,
    SecondDownload,
    MacLitter,
    StaleClass,
    ByteOrderMark,
    Windows1252,
}
use Quirk::*;

type Files = Vec<(String, Vec<u8>)>;

/// Each bot's table, and the step that it earns as O.
fn bots() -> Vec<(String, String)> {
    let table = |choose: &dyn Fn(Board) -> Option<usize>| {
        let mut digits = vec![b'0'; 3_usize.pow(9)];
        for board in boards() {
            let number =
                board.iter().fold(0, |n, it| 3 * n + b".xo".iter().position(|c| c == it).unwrap());
            let place =
                choose(board).and_then(|square| free(board).iter().position(|&it| it == square));
            digits[number] += place.unwrap_or(9) as u8;
        }
        String::from_utf8(digits).unwrap()
    };
    let correct =
        |step: Step| table(&|board| (step != Step::Random).then(|| step.answers(board)[0]));
    // It would never lose, but that it leaves one line open.
    let flawed = table(&|board| {
        Some(if board == *b"xx..o...." { 8 } else { Step::Unbeaten.answers(board)[0] })
    });
    let correct = [Step::Unbeaten, Step::Random, Step::First, Step::Builder]
        .map(|it| (correct(it), it.name()));
    [(flawed, "none".into())].into_iter().chain(correct).collect()
}

fn files(language: &Language, table: &str, quirks: &[Quirk]) -> Files {
    let has = |quirk| quirks.contains(&quirk);
    let choice = language.starter.lines().map(str::trim).find(|it| it.starts_with(language.choice));
    let mut text =
        language.starter.replace(choice.unwrap(), &language.lookup.replace("TABLE", table));
    let (stem, ending) = language.file.split_once('.').unwrap();
    if has(InPackage) && ending == "java" {
        text.insert_str(0, "package edu.game;\n");
    }
    let comment: &[u8] = if ending == "py" { b"# Zo\xeb\r\n" } else { b"// Zo\xeb\r\n" };
    let text = [
        if has(ByteOrderMark) { "\u{feff}".as_bytes() } else { b"" },
        text.as_bytes(),
        if has(Windows1252) { comment } else { b"" },
    ];
    let folder = [(InSrc, "src/"), (InPackage, "edu/game/")]
        .map(|(it, name)| if has(it) { name } else { "" })
        .concat();
    let version = if has(HandedInAgain) { "-1" } else { "" };
    let mut files = vec![(format!("{folder}{stem}{version}.{ending}"), text.concat())];
    for (quirk, name) in [
        (SecondDownload, format!("{folder}{stem}{version} (1).{ending}")),
        (MacLitter, format!("__MACOSX/{folder}._{stem}.{ending}")),
        (StaleClass, format!("{folder}{stem}.class")),
    ] {
        if has(quirk) {
            files.push((name, language.starter.into()));
        }
    }
    files
}

#[test]
fn no_wrapping_changes_a_grade() {
    let (folder, mut dice) = (Folder::new(), Dice::seed_from_u64(27));
    let (mut canvas, mut moodle, mut expected) = (Files::new(), Files::new(), Vec::new());
    let mut quirks = [
        Zipped,
        InSrc,
        InPackage,
        HandedInAgain,
        SecondDownload,
        MacLitter,
        StaleClass,
        ByteOrderMark,
        Windows1252,
    ];
    let bots = bots();
    // The last two bots differ from the others only in their tables, so one language does for them.
    let (in_each, in_one) = bots.split_at(3);
    let pairs = in_each.iter().flat_map(|bot| LANGUAGES.iter().map(move |it| (bot, it)));
    let pairs = pairs.chain(in_one.iter().map(|bot| (bot, &LANGUAGES[3])));
    for (id, ((table, step), language)) in (100..).zip(pairs) {
        // Each bot is handed in three times in each language, which between them have every quirk.
        quirks.shuffle(&mut dice);
        let [for_canvas, for_moodle, for_folder] = [0, 3, 6].map(|first| {
            let (quirks, is_flat) = (&quirks[first..first + 3], first == 0);
            let files = files(language, table, quirks);
            let has_folders = files.iter().any(|(name, _)| name.contains('/'));
            let is_zipped = quirks.contains(&Zipped) || (is_flat && has_folders);
            if is_zipped { vec![("work.zip".into(), zip(files))] } else { files }
        });
        let late = if id % 2 == 0 { "_LATE" } else { "" };
        for (number, (name, content)) in (5000..).zip(for_canvas) {
            canvas.push((format!("s{id}{late}_{id}_{number}_{name}"), content));
        }
        for (name, content) in for_moodle {
            moodle.push((format!("s{id}_{id}_assignsubmission_file/{name}"), content));
        }
        moodle.push((
            format!("s{id}_{id}_assignsubmission_onlinetext/onlinetext.html"),
            b"Hi".into(),
        ));
        for (name, content) in for_folder {
            folder.write(format!("class/s{id}/{name}"), content);
        }
        folder.write(
            OsStr::from_bytes(&[format!("class/s{id}/").as_bytes(), b"r\xe9sum\xe9.txt"].concat()),
            "",
        );
        expected.push(format!("s{id} {step}"));
    }
    folder.write("canvas.zip", zip(canvas)).write("moodle.zip", zip(moodle));
    for class in ["canvas.zip", "moodle.zip", "class"] {
        assert_eq!(
            folder.grades(&format!("{class} --side o")),
            expected,
            "{}",
            folder.read("grades.csv")
        );
    }
}
