//! How much memory a job may take.

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

pub(crate) const MIB: u64 = 1 << 20;

/// Asked first, because an allocation may succeed and the process be killed when it is used.
pub(crate) fn free_mib() -> Option<u64> {
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()),
    );
    let machine = Some(system.available_memory()).filter(|&bytes| bytes > 0)?;
    let group =
        system.cgroup_limits().map_or(machine, |limits| limits.total_memory.saturating_sub(limits.rss));
    Some(machine.min(group) / MIB)
}
