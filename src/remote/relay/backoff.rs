const FIRST_MS: u64 = 1000;

/// A wait that doubles with each failure, up to `LONGEST_MS`.
#[derive(Clone, Copy, Default)]
pub struct Backoff<const LONGEST_MS: u64> {
    last_wait: u64,
    pub until: u64,
}

impl<const LONGEST_MS: u64> Backoff<LONGEST_MS> {
    pub fn fail(&mut self, now: u64) {
        self.last_wait = (2 * self.last_wait).clamp(FIRST_MS, LONGEST_MS);
        self.until = now + self.last_wait;
    }

    pub fn succeed(&mut self) {
        *self = Self::default();
    }

    pub fn has_failed(self) -> bool {
        self.last_wait > 0
    }

    pub fn is_over(self, now: u64) -> bool {
        self.until <= now
    }
}
