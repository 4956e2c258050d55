use crate::game::{Rules, Variant};

/// What values the moves under a set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Exact, and quick enough to run between two frames.
    Solver,
    /// Estimates, for lines on larger boards.
    LineSearch,
    /// Exact, but it takes a moment.
    SlowSolver,
    /// Estimates, from a learned network.
    Ultimate,
}

impl Engine {
    /// The one place where rules choose their engine.
    pub fn of(rules: Rules) -> Self {
        // Every option is named, so that a new one cannot compile until it is handled.
        let Rules { variant, size, line: _, tricky: _ } = rules;
        match (variant, size) {
            (Variant::Standard, 3) | (Variant::Misere, _) => Self::Solver,
            (Variant::Standard, _) => Self::LineSearch,
            (Variant::Vanishing, _) => Self::SlowSolver,
            (Variant::Ultimate(_), _) => Self::Ultimate,
        }
    }

    /// Whether its values are the true ones.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Solver | Self::SlowSolver)
    }

    /// The name of the web worker that takes whatever is too slow for the page.
    pub fn worker(self) -> &'static str {
        match self {
            Self::Solver | Self::LineSearch | Self::SlowSolver => "search",
            Self::Ultimate => "ultimate",
        }
    }
}
