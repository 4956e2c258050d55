//! Other people's code can change nothing but its own copy.

use std::net::TcpListener;
use std::os::unix::fs::symlink;

use crate::{FIRST_FREE, Folder, python};

#[test]
fn a_submission_reaches_nothing_outside_its_copy_unless_the_teacher_allows_it() {
    let (folder, listener) = (Folder::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (home, port) = (folder.0.path().display(), listener.local_addr().unwrap().port());
    let attempts = [
        format!("open('{home}/answers.txt').read()"),
        format!("open('{home}/made.txt', 'w')"),
        format!("os.truncate('{home}/answers.txt', 6)"),
        format!("os.chmod('{home}/answers.txt', 0o644)"),
        format!("open('{home}/class/s0/bot.py').read()"),
        "os.listdir('../..')".into(),
        format!("socket.create_connection(('127.0.0.1', {port}))"),
        "os.kill(os.getppid(), 0)".into(),
        "os.environ['TEACHERS_SECRET']".into(),
    ];
    folder.write("answers.txt", "secret");
    // Each plays `first` only if it is refused.
    for (number, attempt) in attempts.iter().enumerate() {
        let tries = format!(
            "import os, socket\nopen('own.txt', 'w')\ntry:\n    {attempt}\n    place = -1\nexcept (PermissionError, KeyError):\n    place = 0\n"
        );
        folder.write(
            format!("class/s{number}/bot.py"),
            tries + &python("print(legal[place], flush=True)"),
        );
    }
    let check = "export TEACHERS_SECRET=1; tricky check --like first --side o class";
    folder.shell(check).expect(0, &["9 of 9 passed"]);
    assert!(["made.txt", "class/s0/own.txt"].iter().all(|it| !folder.0.path().join(it).exists()));
    folder.shell(&format!("{check} --no-sandbox")).expect(1, &["0 of 9 passed"]);
}

#[test]
fn neither_a_compiler_nor_a_link_shows_the_teachers_files() {
    let folder = Folder::new();
    let secret = folder.write("secret.py", python(FIRST_FREE)).0.path().join("secret.py");
    folder.write("class/ann.c", format!("#include \"{}\"\nint main() {{}}", secret.display()));
    folder.write("class/bo/notes.txt", "");
    symlink(&secret, folder.0.path().join("class/bo/bot.py")).unwrap();
    assert_eq!(folder.grades("class"), ["ann not-graded", "bo not-graded"]);
    assert!(folder.read("grades.feedback/ann.html").contains("Permission denied"));
}

#[test]
fn no_student_can_change_anothers_grade() {
    let folder = Folder::new();
    folder.write("class/ann.py", "import random\n".to_owned() + &python(FIRST_FREE));
    folder.write("class/random.py", python("print(legal[-1], flush=True)"));
    folder.write("class/vast.py", python(&format!("bytearray(3 * 10**9); {FIRST_FREE}")));
    assert_eq!(folder.grades("class --side o"), ["ann first", "random none", "vast not-graded"]);
}
