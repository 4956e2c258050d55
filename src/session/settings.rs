use tricky_tic_tac_toe::game::{Rules, Tricky};

/// The person's choices. Their rules may be waiting for the next game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub rules: Rules,
    /// What the Tricky switch turns back on.
    pub last_tricky: Tricky,
    pub hints: bool,
}

impl Settings {
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
        self.last_tricky = rules.tricky().unwrap_or(self.last_tricky);
    }
}
