//! Copies and unpacks, within limits. Nothing lands outside its folder, and no link is followed.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::{files_at, is_executable, is_litter, name_of};

const MB: u64 = 1_000_000;
pub const MOST_NESTED: usize = 3;

/// How much more may be written.
#[derive(Clone)]
pub struct Allowance {
    limit: (u64, usize),
    bytes: u64,
    files: usize,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) && path.is_file()
}

impl Allowance {
    pub const SUBMISSION: Self = Self { limit: (100 * MB, 5000), bytes: 0, files: 0 };
    pub const CLASS: Self = Self { limit: (2000 * MB, 100_000), bytes: 0, files: 0 };

    /// Copies a file or a folder to `to`, where each zip becomes a folder of the same name. Returns
    /// a note on each file that is named as a zip and is none.
    pub fn gather(&mut self, from: &Path, to: &Path, depth: usize) -> Result<Vec<String>> {
        let mut notes = Vec::new();
        for entry in files_at(from) {
            let path = entry?.into_path();
            let target = if path == from { to.into() } else { to.join(path.strip_prefix(from)?) };
            if !is_zip(&path) {
                let size = fs::metadata(&path)?.len();
                self.spend(size)?;
                write(File::open(&path)?, size, &target, is_executable(&path))?;
            } else if ZipArchive::new(File::open(&path)?).is_err() {
                notes.push(format!("{} is not a zip that can be read.", name_of(&target)));
            } else {
                ensure!(depth < MOST_NESTED, "it has zips more than {MOST_NESTED} deep");
                let unpacked = referee::scratch::folder()?;
                // The files count once they are in place, so this copy is measured apart.
                self.clone().unpack(&path, unpacked.path())?;
                notes.extend(self.gather(unpacked.path(), &target, depth + 1)?);
            }
        }
        Ok(notes)
    }

    /// Nothing is written unless all of it is within the limits.
    pub fn unpack(&mut self, zip: &Path, to: &Path) -> Result<()> {
        let name = name_of(zip);
        let mut archive = ZipArchive::new(File::open(zip)?)
            .with_context(|| format!("{name} is not a zip that can be read"))?;
        let (mut folders, mut files) = (BTreeSet::new(), Vec::new());
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            // Some zips from Windows part their folders with a backslash.
            let path = entry.name()?.replace('\\', "/");
            // Some zips have an entry for their own top.
            if path == "/" {
                continue;
            }
            let is_inside = Path::new(&path)
                .components()
                .all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
            ensure!(is_inside, "{name} has a file that would land outside its folder: {path}");
            let parts = || path.split('/').filter(|&part| part != ".");
            if path.ends_with('/') || entry.is_symlink() || parts().any(is_litter) {
                // A student whose folder has nothing else in it still has a row.
                let folder = parts().next().filter(|it| path.contains('/') && !is_litter(it));
                if folder.is_some_and(|it| folders.insert(PathBuf::from(it))) {
                    self.spend(0)?;
                }
            } else {
                self.spend(entry.size())?;
                files.push((index, to.join(path)));
            }
        }
        folders.iter().try_for_each(|folder| fs::create_dir_all(to.join(folder)))?;
        for (index, path) in files {
            let entry =
                archive.by_index(index).with_context(|| format!("{name} cannot be unpacked"))?;
            let (size, mode) = (entry.size(), entry.unix_mode().unwrap_or(0));
            write(entry, size, &path, mode & 0o100 != 0)?;
        }
        Ok(())
    }

    fn spend(&mut self, size: u64) -> Result<()> {
        (self.bytes, self.files) = (self.bytes.saturating_add(size), self.files + 1);
        let (bytes, files) = self.limit;
        ensure!(self.bytes <= bytes, "it is over the limit of {} MB", bytes / MB);
        ensure!(self.files <= files, "it has over {files} files");
        Ok(())
    }
}

/// A zip may lie about a file's size, so no more than `size` is read.
fn write(from: impl Read, size: u64, to: &Path, is_runnable: bool) -> Result<()> {
    fs::create_dir_all(to.parent().context("a file has a folder")?)?;
    let written = io::copy(&mut from.take(size + 1), &mut File::create(to)?)?;
    ensure!(written <= size, "a file in it is larger than it says");
    if is_runnable {
        make_runnable(to)?;
    }
    Ok(())
}

#[cfg(unix)]
pub fn make_runnable(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(path, fs::Permissions::from_mode(0o755))
}

#[cfg(not(unix))]
pub fn make_runnable(_: &Path) -> io::Result<()> {
    Ok(())
}
