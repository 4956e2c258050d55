//! The benchmark's side of the Gomocup protocol, against an engine with loose manners.

#![cfg(unix)]

use std::process::Command;
use std::time::Duration;

use tricky_tic_tac_toe::game::{Record, Rules};

use crate::gomocup_engine::Engine;
use crate::support::square;

#[test]
fn blank_lines_lower_case_suggestions_and_cr_endings_are_understood() {
    let farewell = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("gomocup-farewell");
    let _ = std::fs::remove_file(&farewell);
    let script = r#"while read -r line; do case $line in
        START*) printf '\r\nmessage hello\rok\r' ;;
        DONE*) printf 'debug x\n\nSUGGEST 3,4\r' ;;
        PLAY*) printf '3, 4\r' ;;
        END*) touch "$0"; exit ;;
    esac; done"#;
    let mut command = Command::new("sh");
    command.args(["-c", script]).arg(&farewell);
    let mut engine = Engine::start(command, 11, Duration::ZERO);
    assert_eq!(engine.reply(&Record::new(Rules::new(11, 5).unwrap())), square("d5"));
    drop(engine);
    assert!(farewell.exists());
}
