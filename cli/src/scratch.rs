//! Temporary folders. They are all in one, so that Ctrl+C can remove them.

use std::io;

use parking_lot::Mutex;
use tempfile::TempDir;

static ROOT: Mutex<Option<TempDir>> = Mutex::new(None);

/// It is removed when it is dropped.
pub fn folder() -> io::Result<TempDir> {
    let mut root = ROOT.lock();
    let root = match &*root {
        Some(root) => root,
        None => root.insert(TempDir::with_prefix_in("tricky-", std::env::temp_dir())?),
    };
    TempDir::new_in(root)
}

pub fn remove_all() {
    ROOT.lock().take();
}
