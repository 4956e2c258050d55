//! Short sounds, made with Web Audio.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::OscillatorType::{self, Sawtooth, Sine, Square, Triangle};
use web_sys::js_sys::Promise;
use web_sys::{AudioContext, AudioContextState};

use super::host;
use crate::game::Mark;
use crate::model::Sound;

/// A wave that slides from one pitch to another, in Hz, as it dies away. Times are in seconds.
struct Note {
    wave: OscillatorType,
    pitch: [f32; 2],
    start: f64,
    length: f64,
    volume: f32,
}

#[derive(Default)]
pub struct Speaker {
    context: Rc<RefCell<Option<AudioContext>>>,
}

impl Speaker {
    pub fn play(&self, sound: Sound) {
        // A browser would hold the sound back, and play it late with the first tap.
        if !host::has_been_used() {
            return;
        }
        // The system may close it, as when a call comes in.
        self.context.borrow_mut().take_if(|it| it.state() == AudioContextState::Closed);
        let context = self.context.clone();
        // Opening the sound device waits until the mark is on screen.
        let delay = if context.borrow().is_some() { 0 } else { 40 };
        Timeout::new(delay, move || spawn_local(open_and_play(context, sound))).forget();
    }
}

#[wasm_bindgen]
extern "C" {
    /// It throws on a page that is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "mediaDevices"], js_name = enumerateDevices)]
    fn list_devices() -> Result<Promise, JsValue>;
}

async fn open_and_play(context: Rc<RefCell<Option<AudioContext>>>, sound: Sound) {
    // The first `AudioContext` freezes the page while Chromium starts its sound service.
    // Asking for the devices starts that in the background. The list is never read.
    let is_open = context.borrow().is_some();
    if !is_open && let Ok(listing) = list_devices() {
        let _ = JsFuture::from(listing).await;
    }
    let mut context = context.borrow_mut();
    if context.is_none() {
        *context = AudioContext::new().ok();
    }
    // A browser with no sound to offer still plays the game.
    if let Some(context) = &*context {
        let _ = context.resume();
        let _ = notes(sound).iter().try_for_each(|note| note.play(context));
    }
}

fn notes(sound: Sound) -> Vec<Note> {
    let note = |wave, pitch, start, length, volume| Note { wave, pitch, start, length, volume };
    let tune = |pitches: &[f32], beat: f64| {
        let timed = (0..).map(|count| 0.25 + beat * f64::from(count)).zip(pitches);
        timed.map(|(start, &pitch)| note(Triangle, [pitch; 2], start, 0.35, 0.2)).collect()
    };
    match sound {
        Sound::Mark(Mark::X) => vec![note(Sine, [660.0, 520.0], 0.0, 0.1, 0.25)],
        Sound::Mark(Mark::O) => vec![note(Sine, [392.0, 494.0], 0.0, 0.12, 0.25)],
        // A crack, timed to the bolt, and two low waves that beat like thunder.
        Sound::Strike => vec![
            note(Sawtooth, [2400.0, 90.0], 0.3, 0.16, 0.12),
            note(Square, [71.0, 38.0], 0.34, 0.6, 0.1),
            note(Sawtooth, [88.0, 45.0], 0.34, 0.7, 0.12),
        ],
        Sound::Win => tune(&[523.0, 659.0, 784.0, 1047.0], 0.1),
        Sound::Loss => tune(&[440.0, 349.0, 392.0], 0.17),
        Sound::Draw => tune(&[494.0, 494.0], 0.16),
    }
}

impl Note {
    fn play(&self, context: &AudioContext) -> Result<(), JsValue> {
        let start = context.current_time() + self.start;
        let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.set_type(self.wave);
        for (setting, [from, to]) in
            [(oscillator.frequency(), self.pitch), (gain.gain(), [self.volume, 0.001])]
        {
            setting.set_value_at_time(from, start)?;
            setting.exponential_ramp_to_value_at_time(to, start + self.length)?;
        }
        oscillator
            .connect_with_audio_node(&gain)?
            .connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(start + self.length)
    }
}
