//! Replacing a file whole or not at all.

use std::ffi::OsString;
use std::fs::{self, File, Metadata, OpenOptions};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use tempfile::Builder;

use crate::output;
use crate::quoting::file_name;
#[cfg(unix)]
use crate::signals::unless_signalled;

#[cfg(not(unix))]
fn unless_signalled<T>(work: impl FnOnce(&mut Option<Box<dyn Fn()>>) -> T) -> T {
    work(&mut None)
}

/// Replaces a file's content in one step.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut replacement = Replacement::new(path)?;
    replacement.file.write_all(content)?;
    replacement.commit()
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}

/// What a file held when we looked. It is a hash, since a time of change may be coarse, or be set back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot(Option<u64>);

impl Snapshot {
    pub fn of(path: &Path) -> Self {
        let hash = |file: Metadata| {
            let mut hasher = DefaultHasher::new();
            hasher.write_u64(file.len());
            // A file that we may only write to goes by its length.
            if let Ok(mut content) = File::open(path).map(BufReader::new) {
                while let Ok(block @ [_, ..]) = content.fill_buf() {
                    let length = block.len();
                    hasher.write(block);
                    content.consume(length);
                }
            }
            hasher.finish()
        };
        Self(fs::metadata(path).ok().filter(|file| file.is_file() && file.len() > 0).map(hash))
    }

    /// A missing or empty file and a device have nothing to lose.
    pub const fn has_content(self) -> bool {
        self.0.is_some()
    }

    /// Whether the file now holds something else, which replacing it would lose.
    pub fn is_stale(self, path: &Path) -> bool {
        let now = Self::of(path);
        now.has_content() && now != self
    }
}

/// A file's next content. Dropped without [`commit`](Self::commit), it leaves the file as it was.
///
/// The file keeps its owner and permissions, and a symbolic link keeps pointing at it. A device, a pipe
/// and a stream such as `/dev/stdout` have no content to protect, and are written to directly.
#[derive(Debug)]
pub struct Replacement {
    /// Where to write the new content.
    pub file: File,
    draft: Option<Draft>,
}

#[derive(Debug)]
struct Draft {
    path: PathBuf,
    target: PathBuf,
    old: Snapshot,
    /// If not, the finished draft is copied into the file, as a rename would change whose it is.
    has_owner: bool,
    is_kept: bool,
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.is_kept {
            let _ = fs::remove_file(&self.path);
        }
    }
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
        #[cfg(unix)]
        crate::signals::watch()?;
        let (file, path) = unless_signalled(|cleanup| {
            // Made by us, the draft gets a new file's usual permissions.
            let create = |draft: &Path| File::create_new(draft);
            let (file, path) =
                Builder::new().prefix(".lautapelit-").make_in(folder_of(&target), create)?.keep()?;
            let draft = path.clone();
            *cleanup = Some(Box::new(move || drop(fs::remove_file(&draft))));
            io::Result::Ok((file, path))
        })?;
        let has_owner = old.as_ref().is_none_or(|old| give_owner(&file, old));
        let draft = Draft { path, old: Snapshot::of(&target), target, has_owner, is_kept: false };
        if let Some(old) = &old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, draft: Some(draft) })
    }

    /// Whether the file holds something that the new content would take the place of.
    pub fn drops_content(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.old.has_content())
    }

    /// Moves the draft to a free name beside the file, such as `games.new.pdn`. It then stays unless it is
    /// committed, however the program ends.
    pub fn keep(&mut self) {
        let Some(draft) = self.draft.as_mut().filter(|draft| !draft.is_kept) else { return };
        let kept = unless_signalled(|cleanup| {
            let free = kept_names(&draft.target).find(|path| File::create_new(path).is_ok());
            let kept =
                free.filter(|path| fs::rename(&draft.path, path).is_ok()).unwrap_or(draft.path.clone());
            let message = format!("\nstopped: the finished games are in {}", file_name(&kept));
            *cleanup = Some(Box::new(move || output::tell(&message)));
            kept
        });
        (draft.path, draft.is_kept) = (kept, true);
    }

    pub fn kept(&self) -> Option<&Path> {
        self.draft.as_ref().filter(|draft| draft.is_kept).map(|draft| &*draft.path)
    }

    /// Commits, unless another program has changed the file since this was made. It then gives the path of our content.
    pub fn commit_or_keep(mut self) -> io::Result<Option<PathBuf>> {
        let Some(draft) = &self.draft else { return Ok(None) };
        // The slow part comes before the check, so that a change has little time to slip in after it.
        self.file.sync_all()?;
        if draft.old.is_stale(&draft.target) {
            self.keep();
            return Ok(self.kept().map(Path::to_owned));
        }
        self.commit().map(|()| None)
    }

    fn commit(self) -> io::Result<()> {
        let Some(mut draft) = self.draft else { return Ok(()) };
        self.file.sync_all()?;
        drop(self.file);
        let folder = File::open(folder_of(&draft.target));
        unless_signalled(move |cleanup| {
            *cleanup = None;
            if draft.has_owner { fs::rename(&draft.path, &draft.target) } else { draft.copy_in() }
        })?;
        // Makes the rename outlast a power cut. Some systems cannot, and the file is whole either way.
        let _ = folder.and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Draft {
    /// If the copy fails halfway, the draft is kept and named.
    fn copy_in(&mut self) -> io::Result<()> {
        let (mut source, mut file) =
            (File::open(&self.path)?, OpenOptions::new().write(true).open(&self.target)?);
        let copied = io::copy(&mut source, &mut file).and_then(|length| file.set_len(length));
        let copied = copied.and_then(|()| file.sync_all());
        self.is_kept = copied.is_err();
        copied.map_err(|error| {
            io::Error::other(format!("{error}; the new content is in {}", self.path.display()))
        })
    }
}

/// The names that a draft of a file is kept by: `games.new.pdn`, `games.new-2.pdn` and so on.
pub fn kept_names(file: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let target = links(file).last().unwrap_or_default();
    (1..1000).map(move |number| {
        let mut ending = OsString::from(if number == 1 { "new".into() } else { format!("new-{number}") });
        ending.extend(target.extension().into_iter().flat_map(|own| [".".as_ref(), own]));
        target.with_extension(ending)
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_replacement_leaves_no_trace() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("games.pdn");
        write(&path, b"old")?;
        Replacement::new(&path)?.file.write_all(b"new")?;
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
        replacement.file.write_all(b"new")?;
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
