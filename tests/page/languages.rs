//! Every catalogue against English, and English against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use strum::{VariantArray, VariantNames};
use tricky_tic_tac_toe::game::{Rules, Tiebreak, Variant};
use tricky_tic_tac_toe::machine::cards::Card;
use tricky_tic_tac_toe::machine::idea::Idea;
use tricky_tic_tac_toe::machine::minimax::Algorithm;
use tricky_tic_tac_toe::machine::reason::Shape;
use tricky_tic_tac_toe::model::progress::{Kind, Lesson};
use tricky_tic_tac_toe::model::{Milestone, Theme};
use tricky_tic_tac_toe::notation::Opponent;

use crate::catalogue::messages;

const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(path) } else { vec![path] }).collect()
}

/// Each message's placeholders. A plural's forms count as one message, and may spell the count out.
fn placeholders(language: &str) -> BTreeMap<String, BTreeSet<BTreeSet<String>>> {
    let mut found = BTreeMap::<_, BTreeSet<_>>::new();
    for (key, text) in messages(language) {
        assert!(
            !text.trim().is_empty() && text.matches("{{").count() == text.matches("}}").count(),
            "{language}: {key}"
        );
        let plural = key.rsplit_once('_').filter(|(_, form)| FORMS.contains(form));
        let names =
            text.split("{{").skip(1).map(|rest| rest.split("}}").next().unwrap().to_owned());
        let spelt_out =
            plural.filter(|(_, form)| FORMS[..3].contains(form)).map(|_| "count".to_owned());
        found
            .entry(plural.map_or(&*key, |(stem, _)| stem).to_owned())
            .or_default()
            .insert(names.chain(spelt_out).collect());
    }
    found
}

#[test]
fn every_catalogue_has_every_message_with_the_same_placeholders() {
    let (english, catalogues) = (placeholders("en"), files("locales"));
    for path in &catalogues {
        let language = path.file_stem().unwrap().to_str().unwrap();
        let translated = placeholders(language);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{language}: {key}");
        }
    }
    assert!(catalogues.len() >= 9);
}

/// Every `say!` among the tokens: its key, and the names of the values that it gives.
fn calls(tokens: TokenStream, found: &mut Vec<(String, BTreeSet<String>)>) {
    use TokenTree::{Group, Ident, Literal, Punct};
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let Group(group) = token else { continue };
        let inside = Vec::from_iter(group.stream());
        if matches!(&tokens[..index], [.., Ident(name), Punct(_)] if name == "say")
            && let Some(Literal(key)) = inside.first()
        {
            let names = inside.array_windows().filter_map(|three| match three {
                [Punct(comma), Ident(name), Punct(_)] if comma.as_char() == ',' => {
                    Some(name.to_string())
                }
                _ => None,
            });
            found.push((key.to_string().replace('"', ""), names.collect()));
        }
        calls(group.stream(), found);
    }
}

/// The keys that a key with gaps can become. They come from the types, so a new variant joins in.
fn family(key: &str) -> Vec<String> {
    fn names<T: ToString>(members: impl IntoIterator<Item = T>) -> Vec<String> {
        members.into_iter().map(|member| member.to_string()).collect()
    }
    let Some((start, end)) = key.split_once("{}") else { return vec![key.into()] };
    let members = match start {
        "game." => names(Variant::ALL),
        "tiebreak." => names(Tiebreak::VARIANTS),
        "place." => names(Rules::default().squares()),
        "opponent." | "about." => names(Opponent::all().chain([Opponent::Remote])),
        "menu." => names(Theme::VARIANTS.iter().map(Theme::as_ref)),
        "lesson." => names(Lesson::VARIANTS.iter().filter(|it| it.idea().is_none())),
        "shape." => names(Shape::VARIANTS),
        "idea." => names(Idea::VARIANTS),
        "card." => names(Card::VARIANTS),
        "milestone." => names(Milestone::VARIANTS),
        "algorithm." => names(Algorithm::VARIANTS),
        "grade." => names(Kind::Tricky.sets().map(|set| set.grade)),
        "basics." => names(Kind::Classic.sets().map(|set| set.grade)),
        _ if start.starts_with("lesson.") => names(1..=Lesson::STEPS),
        _ => panic!("say what can fill the gap in {key}"),
    };
    members.iter().flat_map(|member| family(&format!("{start}{member}{end}"))).collect()
}

#[test]
fn every_key_in_the_code_has_a_message_that_it_can_fill_and_every_message_is_used() {
    let read = |path: &PathBuf| std::fs::read_to_string(path).unwrap();
    let is_in = |kind| move |path: &&PathBuf| path.extension().is_some_and(|it| it == kind);
    let mut said = Vec::new();
    for path in files("src").iter().filter(is_in("rs")) {
        calls(read(path).parse().unwrap(), &mut said);
    }
    // The scripts speak only of loading the page.
    let scripts = String::from_iter(files("web").iter().filter(is_in("js")).map(read));
    let of_loading = scripts.split('"').filter(|text| text.starts_with("boot."));
    said.extend(of_loading.map(|key| (key.into(), BTreeSet::new())));

    let english = placeholders("en");
    let mut unused = BTreeSet::from_iter(english.keys());
    for (key, given) in
        said.iter().flat_map(|(key, given)| family(key).into_iter().map(move |it| (it, given)))
    {
        let forms = english.get(&key).unwrap_or_else(|| panic!("there is no message {key}"));
        assert!(forms.iter().all(|wanted| wanted == given), "{key} is given {given:?}");
        unused.remove(&key);
    }
    assert!(unused.is_empty(), "{unused:?}");
}
