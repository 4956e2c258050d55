//! A clock that stands still while this process does, as after Ctrl+Z. That time is no bot's.

use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

const TICK: Duration = Duration::from_millis(50);
/// Of a longer gap between two readings, the rest was spent asleep.
const LONGEST_GAP: Duration = Duration::from_millis(250);

/// The last reading, and the time awake until then.
static AWAKE: LazyLock<Mutex<(Instant, Duration)>> = LazyLock::new(|| {
    thread::spawn(|| {
        loop {
            thread::sleep(TICK);
            Moment::now();
        }
    });
    Mutex::new((Instant::now(), Duration::ZERO))
});

#[derive(Clone, Copy)]
pub struct Moment(Duration);

impl Moment {
    pub fn now() -> Self {
        let (last, awake) = &mut *AWAKE.lock();
        let before = std::mem::replace(last, Instant::now());
        *awake += (*last - before).min(LONGEST_GAP);
        Self(*awake)
    }

    pub fn elapsed(self) -> Duration {
        Self::now().0 - self.0
    }
}
