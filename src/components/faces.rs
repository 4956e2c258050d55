//! The machines' faces, on a 48 by 48 grid. All have their eyes and mouth in the same place,
//! so that one set of moods fits them all.

use yew::prelude::*;

use crate::machine::Level;
use crate::model::Mood;

/// A shape and its colour.
type Layer = (&'static str, &'static str);

const ROUND_HEAD: &str = "M24 10a18 17.5 0 0 0 0 35 18 17.5 0 0 0 0-35";
const NOSE: Layer = ("M21.5 29.5h5L24 32z", "#2b2a3a");
const WHITE: &str = "#fffaf0";

const CHICK: &[Layer] = &[
    ("M22 12q-7-4-5-8 4 0 6 4 0-6 4-6 2 3 0 7 3-3 6-2-1 4-7 5z", "#ffb52e"),
    (ROUND_HEAD, "#ffdf5e"),
    ("m20.5 29 3.5-2 3.5 2-3.5 3z", "#f98a2b"),
];
const DOG: &[Layer] = &[
    (ROUND_HEAD, "#e3b27b"),
    ("M24 27a9.5 8.5 0 0 0 0 17 9.5 8.5 0 0 0 0-17", WHITE),
    ("M15 10Q3 9 2 25q0 7 5 6t8-21m18 0q12-1 13 15 0 7-5 6t-8-21", "#96602f"),
    NOSE,
];
const FOX: &[Layer] = &[
    ("M6 22 7 3l13 9h8l13-9 1 19 4 8Q38 45 24 45T2 30z", "#f5873a"),
    ("M2 30q14-3 22 1 8-4 22-1Q38 45 24 45T2 30M10 9v7l5-3.5zm28 0v7l-5-3.5z", WHITE),
    NOSE,
];
const OWL: &[Layer] = &[
    ("M6 5q6 5 11 5h14q5 0 11-5v22q0 18-18 18T6 27z", "#a48be0"),
    ("M24 20a8.5 8.5 0 1 0 0 9 8.5 8.5 0 1 0 0-9", WHITE),
    ("m21.5 28.5 2.5-2 2.5 2-2.5 4z", "#ffb52e"),
];
const CROWNED_ROBOT: &[Layer] = &[
    ("M2 24h44v10H2z", "#7f8fb0"),
    ("M13 13h22q7 0 7 7v18q0 7-7 7H13q-7 0-7-7V20q0-7 7-7", "#aebfdc"),
    ("M14 18h20q4 0 4 4v15q0 4-4 4H14q-4 0-4-4V22q0-4 4-4", "#d9f7ff"),
    ("M14 13 12 3l7 4 5-5 5 5 7-4-2 10z", "#ffc93d"),
];
const BUG: &[Layer] = &[
    ("m16 14-4-8 3-1.5 5 8zm16 0 4-8-3-1.5-5 8z", "#9bd96b"),
    (
        "M13 2a3.5 3.5 0 0 0 0 7 3.5 3.5 0 0 0 0-7m22 0a3.5 3.5 0 0 0 0 7 3.5 3.5 0 0 0 0-7",
        "#f4706a",
    ),
    (ROUND_HEAD, "#9bd96b"),
];
const BEAR_IN_A_HARD_HAT: &[Layer] = &[
    ("M8 9a6 6 0 0 0 0 12 6 6 0 0 0 0-12m32 0a6 6 0 0 0 0 12 6 6 0 0 0 0-12", "#c38f5e"),
    (ROUND_HEAD, "#c38f5e"),
    ("M24 27.5a9 8 0 0 0 0 16 9 8 0 0 0 0-16", "#f3dcb8"),
    ("M11 14a13 11 0 0 1 26 0h3v3H8v-3z", "#ffc93d"),
    NOSE,
];
const SHEEP: &[Layer] = &[
    ("M10 21q-7 0-9 6 5 3 10 0m27-6q7 0 9 6-5 3-10 0", "#f2b8b0"),
    ("M24 11a15 17 0 0 0 0 34 15 17 0 0 0 0-34", "#f9dcc8"),
    (
        "M12 19a5 5 0 0 1-1-10 6 6 0 0 1 9-4 6 6 0 0 1 8 0 6 6 0 0 1 9 4 5 5 0 0 1-1 10 7 7 0 0 1-8-2 6 6 0 0 1-8 0 7 7 0 0 1-8 2",
        WHITE,
    ),
    ("M22 30h4l-2 1.5z", "#e2857c"),
];
const CAT_IN_A_HEADBAND: &[Layer] = &[
    ("M6 24 8 4l11 8h10l11-8 2 20q0 21-18 21T6 24", "#9fb0b8"),
    ("M7 14h34l.6 5H6.4zm34 2 6-4v9z", "#2f9e8f"),
    ("M24 28a8 7.5 0 0 0 0 15 8 7.5 0 0 0 0-15", WHITE),
    NOSE,
];

pub fn face(level: Level, mood: Mood) -> Html {
    let layers = match level {
        Level::Random => CHICK,
        Level::Blocker => DOG,
        Level::Planner => FOX,
        Level::Expert => OWL,
        Level::Perfect => CROWNED_ROBOT,
        Level::First => BUG,
        Level::Builder => BEAR_IN_A_HARD_HAT,
        Level::Peacemaker => SHEEP,
        Level::Rival(_) => CAT_IN_A_HEADBAND,
    };
    let (eyes, mouth) = match mood {
        Mood::Calm => ("M17.5 24v1.5m13-1.5v1.5", "M19.5 35.5q4.5 4 9 0"),
        Mood::Thinking => ("M19.5 22.5v1m13-1v1", "m22 37.5 6-1.5"),
        Mood::Cheering => {
            ("M14.5 25.5q3-4.5 6 0m7 0q3-4.5 6 0", "M18.5 34.5h11a5.5 5.5 0 0 1-11 0")
        }
        Mood::Sulking => ("m14.5 25.5 5.5-2m13.5 2-5.5-2", "M19.5 38.5q4.5-4.5 9 0"),
    };
    html! {
        <svg class={classes!("face", <&str>::from(mood))} viewBox="0 0 48 48" aria-hidden="true">
            { for layers.iter().map(|&(shape, colour)| html! { <path d={shape} fill={colour} /> }) }
            <path class="eyes" d={eyes} />
            <path class="mouth" d={mouth} />
        </svg>
    }
}
