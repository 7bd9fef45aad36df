//! Replacing a file whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// Replaces a file's content in one step.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = Replacement::new(path)?;
    file.write_all(content)?;
    file.commit()
}

/// A file's next content. Dropped without [`commit`](Self::commit), it leaves the file as it was.
///
/// The file keeps its permissions, and a symbolic link keeps pointing at it. A device or pipe has no
/// content to protect, and is written to directly.
#[derive(Debug)]
pub struct Replacement {
    file: File,
    /// The draft, and the file that it is to become.
    rename: Option<(TempPath, PathBuf)>,
}

impl Replacement {
    pub fn new(path: &Path) -> io::Result<Self> {
        // Opening it refuses a read-only file and a folder, which a rename would not.
        let permissions = match OpenOptions::new().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self { file, rename: None }),
            Ok(file) => Some(file.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = behind_links(path);
        // Made by us, the draft gets a new file's usual permissions.
        let create = |draft: &Path| File::create_new(draft);
        let make_draft =
            || tempfile::Builder::new().prefix(".lautapelit-").make_in(folder_of(&target), create);
        #[cfg(unix)]
        let make_draft = || crate::signals::guard_draft(make_draft);
        let (file, draft) = make_draft()?.into_parts();
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        Ok(Self { file, rename: Some((draft, target)) })
    }

    pub fn commit(self) -> io::Result<()> {
        let Some((draft, target)) = self.rename else { return Ok(()) };
        self.file.sync_all()?;
        drop(self.file);
        #[cfg(unix)]
        crate::signals::end_if_signalled();
        draft.persist(&target)?;
        // Makes the rename outlast a power cut. Some systems cannot, and the file is whole either way.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// Where a chain of links ends, whether or not a file is there yet.
fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 64;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_replacement_leaves_no_trace() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("games.pdn");
        write(&path, b"old")?;
        Replacement::new(&path)?.write_all(b"new")?;
        assert_eq!(fs::read(&path)?, b"old");
        assert_eq!(fs::read_dir(folder.path())?.count(), 1);
        Ok(())
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive() -> io::Result<()> {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir()?;
        let (link, path) = (folder.path().join("link"), folder.path().join("games.pdn"));
        symlink("games.pdn", &link)?;
        write(&link, b"old")?;
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640))?;
        write(&link, b"new")?;
        assert!(link.is_symlink());
        assert_eq!(fs::read(&path)?, b"new");
        assert_eq!(fs::metadata(&path)?.permissions().mode() & 0o777, 0o640);
        Ok(())
    }
}
