const HOUR: i64 = 60 * 60;
/// Enough to find a clock that is years out.
const MOST_GUESSES: u32 = 32;

/// A guess at a relay's clock. A relay says only that a date is too late or too early.
#[derive(Default)]
pub struct Clock {
    /// In seconds, from the device's clock.
    offset: i64,
    last_step: i64,
    has_overshot: bool,
    /// Since the relay last took an event.
    guesses: u32,
}

impl Clock {
    pub fn date(&self, devices_date: u64) -> u64 {
        devices_date.saturating_add_signed(self.offset)
    }

    /// Guesses again, later if `direction` is 1 and earlier if it is -1, and says whether that is
    /// worth trying. Steps double until they overshoot, and then halve.
    pub fn correct(&mut self, direction: i64) -> bool {
        if self.guesses == MOST_GUESSES {
            *self = Self::default();
            return false;
        }
        let size = self.last_step.abs();
        self.has_overshot |= self.last_step.signum() == -direction;
        self.last_step = direction * if self.has_overshot { size / 2 } else { HOUR.max(size * 2) };
        self.offset += self.last_step;
        self.guesses += 1;
        true
    }

    pub fn confirm(&mut self) {
        *self = Self { offset: self.offset, ..Self::default() };
    }
}
