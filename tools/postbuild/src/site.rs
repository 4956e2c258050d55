//! A flat folder of files, held in memory while it is edited.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{fs, io};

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

    pub fn bytes(&self, name: &str) -> &[u8] {
        &self.0[name]
    }

    pub fn text(&self, name: &str) -> Result<&str, Box<dyn Error>> {
        Ok(str::from_utf8(self.0.get(name).ok_or(format!("the build has no {name}"))?)?)
    }

    /// Replaces every `old` in a file, which must have one.
    pub fn replace(&mut self, name: &str, old: &str, new: &str) -> Result<(), Box<dyn Error>> {
        let text = Some(self.text(name)?).filter(|text| text.contains(old));
        let text = text.ok_or(format!("the build's {name} has no {old} in it"))?;
        self.add(name, text.replace(old, new));
        Ok(())
    }

    pub fn add(&mut self, name: &str, content: String) {
        self.0.insert(name.into(), content.into());
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(content) = self.0.remove(old) {
            self.0.insert(new.into(), content);
        }
    }
}
