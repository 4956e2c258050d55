//! A zip's limits.

use crate::{FIRST_FREE, Folder, python, zip};

#[test]
fn a_zip_past_a_limit_costs_only_its_own_student_and_nothing_lands_outside() {
    let (folder, bot) = (Folder::new(), python(FIRST_FREE));
    let nested =
        |depth| (1..depth).fold(zip([("bot.py", &bot)]), |inner, _| zip([("inner.zip", inner)]));
    let outside = folder.0.path().join("outside.py").display().to_string();
    let with_litter =
        (0..5001).map(|it| (format!("venv/{it}"), "")).chain([("bot.py".into(), &*bot)]);
    let cases = [
        (nested(3), ""),
        (zip(with_litter), ""),
        (zip([("/", ""), ("work\\bot.py", &bot)]), ""),
        (nested(4), "more than 3 deep"),
        (zip([("big", vec![0; 100_000_001])]), "100 MB"),
        (zip((0..5001).map(|it| (it.to_string(), ""))), "over 5000 files"),
        (zip([(&outside, &bot)]), "outside its folder"),
        (zip([("a/../../../../../../..".to_owned() + &outside, &bot)]), "outside its folder"),
    ];
    for (number, (archive, _)) in cases.iter().enumerate() {
        folder.write(format!("class/s{number}.zip"), archive);
    }
    folder.grades("class --side o");
    let sheet = folder.sheet("grades.csv");
    assert_eq!((sheet.len(), folder.read("outside.py")), (cases.len(), String::new()));
    for (row, (_, cause)) in sheet.iter().zip(cases) {
        assert!(
            row["cause"].contains(cause) && (row["best"] == "first") == cause.is_empty(),
            "{row:?}"
        );
    }
}

#[test]
fn a_student_whose_folder_has_only_litter_still_has_a_row() {
    let export = zip([
        ("Ann Doe_1_assignsubmission_file/bot.py", python(FIRST_FREE)),
        ("Bo Roe_2_assignsubmission_file/.DS_Store", String::new()),
        ("Cy Poe_3_assignsubmission_onlinetext/onlinetext.html", String::new()),
    ]);
    let grades = Folder::new().write("export.zip", export).grades("export.zip --side o");
    assert_eq!(grades, ["Ann Doe first", "Bo Roe not-graded", "Cy Poe not-graded"]);
}
