//! All that outlives the tab. docs/formats.md has the formats.
//!
//! Every game, result and preference is an entry under a key of its own, and any two
//! copies of an entry have a winner. So tabs, backups and old saves merge in any order.

pub mod backup;
mod data;
mod entry;
mod line;
pub mod version_1;
mod write_queue;

pub use backup::BackupError;
pub use data::{FINISHED_GAMES, SavedData, UNFINISHED_GAMES};
pub use entry::{Entry, Item, Matchup, Tally};
pub use write_queue::{Change, StorageProblem, Store, WriteQueue};
