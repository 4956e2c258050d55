//! All that outlives the tab. docs/formats.md has the formats.
//!
//! Every game, result and preference is an entry under a key of its own, and any two
//! copies of an entry have a winner. So tabs, backups and old saves merge in any order.

pub mod backup;
mod entry;
mod keeper;
mod line;
mod shelf;
pub mod version_1;

pub use backup::BackupError;
pub use entry::{Entry, Item, Matchup, Tally};
pub use keeper::{Change, Keeper, StorageProblem, Store};
pub use shelf::{FINISHED_GAMES, Shelf, UNFINISHED_GAMES};
