//! A flat folder of files, held in memory while it is edited.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{fs, io};

use bstr::ByteSlice;
use sha2::{Digest, Sha256};

pub struct Site(BTreeMap<String, Vec<u8>>);

impl Site {
    /// Moves the folder's files into memory.
    pub fn take_from(folder: &Path) -> io::Result<Self> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
            fs::remove_file(entry.path())?;
        }
        Ok(Self(files))
    }

    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        self.0.iter().try_for_each(|(name, content)| fs::write(folder.join(name), content))
    }

    pub fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    /// A short name that changes whenever any file does.
    pub fn fingerprint(&self) -> String {
        let hash = self.0.values().fold(Sha256::new(), Digest::chain_update).finalize();
        hash[..6].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    pub fn text(&self, name: &str) -> Result<&str, Box<dyn Error>> {
        Ok(str::from_utf8(self.0.get(name).ok_or(format!("the build has no {name}"))?)?)
    }

    /// Replaces every `old` in a file, which must have one.
    pub fn replace(&mut self, name: &str, old: &str, new: &str) -> Result<(), Box<dyn Error>> {
        let content = self.0.get_mut(name).filter(|content| content.contains_str(old));
        let content = content.ok_or(format!("the build has no {name} with {old} in it"))?;
        *content = content.replace(old, new);
        Ok(())
    }

    /// Renames a file, and each mention of it in the text files.
    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(content) = self.0.remove(old) {
            self.0.insert(new.into(), content);
        }
        for content in self.0.values_mut().filter(|content| content.is_utf8()) {
            *content = content.replace(old, new);
        }
    }
}
