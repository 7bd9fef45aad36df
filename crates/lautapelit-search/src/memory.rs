//! How much memory a job may take.

use std::fs;
use std::path::Path;

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use crate::error::RunError;

pub(crate) const MIB: u64 = 1 << 20;

/// The MiB that this process can still fill, or `None` if the system does not tell.
///
/// Ask it before a large allocation, which may succeed and get the process killed when it is used. On Linux it heeds
/// the limits that a container, Slurm or systemd sets on the process's cgroup or on one of its parents.
pub fn free_mib() -> Option<u64> {
    let ram = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let machine = Some(System::new_with_specifics(ram).available_memory()).filter(|&bytes| bytes > 0);
    let free = machine.into_iter().chain(free_in_cgroups(Path::new("/proc/self"))).min()? / MIB;
    // Page tables, stacks and buffers count toward a limit too.
    Some(free.saturating_sub(16 + free / 64))
}

/// The bytes of a hash table of so many MiB, if it fits.
pub(crate) fn hash_table_bytes(mib: u64) -> Result<usize, RunError> {
    let available = free_mib().filter(|&free| free < mib);
    let bytes = usize::try_from(mib.saturating_mul(MIB)).ok().filter(|_| available.is_none());
    let bytes = bytes.filter(|&bytes| Vec::<u8>::new().try_reserve_exact(bytes).is_ok());
    bytes.ok_or(RunError::Memory { wanted: mib, available })
}

/// The least room under any limit on a process, in cgroups of version 1 or 2.
///
/// `sysinfo` reads a process's own cgroup only from 0.39, which needs a newer Rust than this crate does.
fn free_in_cgroups(process: &Path) -> Option<u64> {
    let (groups, mounts) = (read(process, "cgroup"), read(process, "mountinfo"));
    let has_memory = |controllers: &str| controllers.split(',').any(|name| name == "memory");
    let room_in_mount = |mount: &str| {
        let fields: Vec<_> = mount.split(' ').collect();
        let [_, _, _, root, mount_point, .., kind, _, options] = fields[..] else { return None };
        let group = groups.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
            let is_mounted = match kind {
                "cgroup" => has_memory(controllers) && has_memory(options),
                _ => kind == "cgroup2" && controllers.is_empty(),
            };
            // A container sees only a part of the tree.
            Path::new(group).strip_prefix(root).ok().filter(|_| is_mounted)
        })?;
        group.ancestors().filter_map(|group| room(&Path::new(mount_point).join(group))).min()
    };
    mounts.lines().filter_map(room_in_mount).min()
}

/// A group's limit, less what it holds. Cached files do not count, since they would be given up.
fn room(group: &Path) -> Option<u64> {
    let limits = ["memory.max", "memory.high", "memory.limit_in_bytes"];
    let limit = limits.iter().filter_map(|file| read(group, file).trim().parse::<u64>().ok()).min()?;
    let stat = read(group, "memory.stat");
    let get = |key| stat.lines().find_map(|line| line.strip_prefix(key)?.parse::<u64>().ok());
    let held = [["total_rss ", "anon "], ["total_shmem ", "shmem "]].map(|[v1, v2]| get(v1).or(get(v2)));
    Some(held.into_iter().flatten().fold(limit, u64::saturating_sub))
}

fn read(folder: &Path, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap_or_default()).into_owned()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// `@` in a file stands for the folder that they are all in.
    fn free_with(files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            fs::create_dir_all(root.path().join(name).parent().unwrap()).unwrap();
            fs::write(root.path().join(name), text.replace('@', root.path().to_str().unwrap())).unwrap();
        }
        free_in_cgroups(root.path())
    }

    #[test]
    fn version_2_gives_the_least_room_of_a_job_and_its_parents() {
        let files = [
            ("cgroup", "0::/slurm/job:7/step\n"),
            ("mountinfo", "1 0 8:1 / @ rw - ext4 /dev/a rw\n2 1 0:9 / @/v2 rw shared:4 - cgroup2 none rw\n"),
            ("v2/slurm/job:7/step/memory.max", "max\n"),
            ("v2/slurm/job:7/memory.max", "1000\n"),
            ("v2/slurm/job:7/memory.stat", "anon 100\nfile 800\nshmem 20\nanon_thp 50\n"),
            ("v2/other/memory.max", "1\n"),
        ];
        assert_eq!(free_with(&files[..3]), None);
        assert_eq!(free_with(&files), Some(880));
        let crowded = [("v2/slurm/memory.high", "5000\n"), ("v2/slurm/memory.stat", "anon 4700\n")];
        assert_eq!(free_with(&[&files[..], &crowded].concat()), Some(300));
    }

    #[test]
    fn version_1_is_found_in_a_container_that_sees_a_part_of_the_tree() {
        let files = [
            ("cgroup", "5:cpu,cpuacct:/box/other\n4:memory:/box/job/task\n0::/\n"),
            (
                "mountinfo",
                "1 0 0:1 /box @/cpu rw - cgroup x rw,cpu\n2 0 0:2 /box @/v1 rw - cgroup x rw,memory\n",
            ),
            ("v1/job/task/memory.limit_in_bytes", "9223372036854771712\n"),
            ("v1/job/memory.limit_in_bytes", "1000\n"),
            ("v1/job/memory.stat", "rss 1\nshmem 2\ntotal_cache 500\ntotal_rss 300\ntotal_shmem 50\n"),
            ("v1/other/memory.limit_in_bytes", "1\n"),
        ];
        assert_eq!(free_with(&files), Some(650));
    }
}
