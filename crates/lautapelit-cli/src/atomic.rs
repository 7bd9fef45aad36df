//! Replacing a file whole or not at all.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// Replaces a file's content in one step.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = Replacement::new(path)?;
    file.write_all(content)?;
    file.commit()
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    std::fs::canonicalize(a).is_ok_and(|a| std::fs::canonicalize(b).is_ok_and(|b| a == b))
}

/// A file's next content. Dropped without [`commit`](Self::commit), it leaves the file as it was.
///
/// The file keeps its owner and permissions, and a symbolic link keeps pointing at it. A device, a pipe
/// and a stream such as `/dev/stdout` have no content to protect, and are written to directly.
#[derive(Debug)]
pub struct Replacement {
    file: File,
    draft: Option<Draft>,
}

#[derive(Debug)]
struct Draft {
    path: TempPath,
    target: PathBuf,
    drops_content: bool,
    /// If not, the finished draft is copied into the file, as a rename would change whose it is.
    has_owner: bool,
}

impl Replacement {
    pub fn new(path: &Path) -> io::Result<Self> {
        #[cfg(unix)]
        if let Some(file) = open_stream(path) {
            return Ok(Self { file: file?, draft: None });
        }
        // Opening it refuses a read-only file and a folder, which a rename would not.
        let old = match OpenOptions::new().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self { file, draft: None }),
            Ok(file) => Some(file.metadata()?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = links(path).last().unwrap_or_default();
        // Made by us, the draft gets a new file's usual permissions.
        let create = |draft: &Path| File::create_new(draft);
        let make_draft =
            || tempfile::Builder::new().prefix(".lautapelit-").make_in(folder_of(&target), create);
        #[cfg(unix)]
        let make_draft = || crate::signals::guard_draft(make_draft);
        let (file, path) = make_draft()?.into_parts();
        let has_owner = old.as_ref().is_none_or(|old| give_owner(&file, old));
        if let Some(old) = &old {
            file.set_permissions(old.permissions())?;
        }
        let drops_content = old.is_some_and(|old| old.len() > 0);
        Ok(Self { file, draft: Some(Draft { path, target, drops_content, has_owner }) })
    }

    /// Whether the file holds something that the new content would take the place of.
    pub fn drops_content(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.drops_content)
    }

    pub fn commit(self) -> io::Result<()> {
        let Some(Draft { path, target, has_owner, .. }) = self.draft else { return Ok(()) };
        self.file.sync_all()?;
        drop(self.file);
        let finish = || if has_owner { Ok(path.persist(&target)?) } else { copy_into(path, &target) };
        #[cfg(unix)]
        let finish = || crate::signals::unless_signalled(finish);
        finish()?;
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

/// The path and each that its chain of links leads to, whether or not a file is there yet.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MOST_LINKS: usize = 64;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}

/// The stream that a path such as `/dev/stdout` or `/dev/fd/3` names. A file behind it is the shell's, not ours to replace.
#[cfg(unix)]
fn open_stream(path: &Path) -> Option<io::Result<File>> {
    use std::os::fd::AsFd;

    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let stream = links(path)
        .find(|link| fs::canonicalize(folder_of(link)).is_ok_and(|folder| folder == descriptors))?;
    Some(match stream.file_name()?.to_str()? {
        "1" => io::stdout().as_fd().try_clone_to_owned().map(File::from),
        "2" => io::stderr().as_fd().try_clone_to_owned().map(File::from),
        _ => OpenOptions::new().append(true).open(path),
    })
}

/// Says whether the draft now has the old file's owner and group.
#[cfg(unix)]
fn give_owner(draft: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    draft.metadata().is_ok_and(|new| (new.uid(), new.gid()) == (old.uid(), old.gid()))
        || fchown(draft, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
const fn give_owner(_: &File, _: &Metadata) -> bool {
    true
}

/// If the copy fails halfway, the draft is kept and named.
fn copy_into(draft: TempPath, target: &Path) -> io::Result<()> {
    let (mut source, mut file) = (File::open(&draft)?, OpenOptions::new().write(true).open(target)?);
    let copied = io::copy(&mut source, &mut file)
        .and_then(|length| file.set_len(length))
        .and_then(|()| file.sync_all());
    copied.or_else(|error| {
        Err(io::Error::other(format!("{error}; the new content is in {}", draft.keep()?.display())))
    })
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

    #[test]
    fn a_draft_that_is_copied_in_leaves_just_its_content() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("games.pdn");
        write(&path, b"old and long")?;
        let mut replacement = Replacement::new(&path)?;
        replacement.draft.as_mut().unwrap().has_owner = false;
        replacement.write_all(b"new")?;
        replacement.commit()?;
        assert_eq!((fs::read(&path)?, fs::read_dir(folder.path())?.count()), (b"new".into(), 1));
        Ok(())
    }

    #[cfg(unix)]
    #[test]
    fn links_owners_and_permissions_survive() -> io::Result<()> {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

        let folder = tempfile::tempdir()?;
        let (link, path) = (folder.path().join("link"), folder.path().join("games.pdn"));
        symlink("games.pdn", &link)?;
        write(&link, b"old")?;
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640))?;
        // Only root can give a file away. For anyone else the owner to keep is their own.
        let _ = chown(&path, Some(1234), Some(1235));
        let owner = || fs::metadata(&path).map(|file| (file.uid(), file.gid()));
        let old_owner = owner()?;
        write(&link, b"new")?;
        assert_eq!(owner()?, old_owner);
        assert!(link.is_symlink());
        assert_eq!(fs::read(&path)?, b"new");
        assert_eq!(fs::metadata(&path)?.permissions().mode() & 0o777, 0o640);
        Ok(())
    }
}
