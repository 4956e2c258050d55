/// How many positions pass between looks at the limit.
const INTERVAL: u64 = 512;

/// Counts the positions searched, and asks now and then whether to go on.
pub struct Budget<'a> {
    pub positions: u64,
    /// Once it is set, scores mean nothing and must not be kept.
    pub is_spent: bool,
    may_go_on: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(may_go_on: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { positions: 0, is_spent: false, may_go_on }
    }

    pub fn count(&mut self) {
        self.positions += 1;
        if self.positions.is_multiple_of(INTERVAL) && !(self.may_go_on)(self.positions) {
            self.is_spent = true;
        }
    }
}
