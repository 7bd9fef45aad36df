//! Refusing work that this machine cannot hold.

use std::path::Path;

use lautapelit_core::Material;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use crate::error::{Result, TableError};

/// `needs` are in bytes, for classes that are worked on one after another.
pub fn check_memory(needs: impl Iterator<Item = (Material, u64)>) -> Result<()> {
    let Some((material, needed)) = needs.max_by_key(|&(_, needed)| needed) else { return Ok(()) };
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_memory(MemoryRefreshKind::everything()));
    // What a container uses includes its file cache, which would be given up.
    let in_container =
        system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    match system.available_memory().min(in_container) {
        // Zero means that the system does not tell.
        free if free != 0 && free < needed => Err(TableError::Memory { material, needed, free }),
        _ => Ok(()),
    }
}

pub fn check_disk(folder: &Path, needed: u64) -> Result<()> {
    match fs4::available_space(folder).map_err(TableError::io(folder))? {
        free if free < needed => Err(TableError::Disk { folder: folder.to_owned(), needed, free }),
        _ => Ok(()),
    }
}
