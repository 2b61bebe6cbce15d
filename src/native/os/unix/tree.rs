//! Finding the descendants of a process.
//!
//! Linux lists each thread's children, so no other process of the machine is looked at. macOS does
//! not, nor does a kernel that was built without those lists, and there all processes are scanned.

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getpgid};
use std::fs;
use std::path::Path;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

pub fn descendants(root: Pid) -> Vec<Pid> {
    if Path::new("/proc/thread-self/children").exists() {
        return walk(root, listed_children);
    }
    scanned_descendants(root)
}

pub fn kill_descendants(root: Pid, spared: &[u32]) {
    for pid in descendants(root) {
        if !spared.contains(&pid.as_raw().cast_unsigned()) {
            // This fails only if the process has gone already.
            let _ = kill(pid, Signal::SIGKILL);
        }
    }
}

fn walk(root: Pid, children: impl Fn(Pid) -> Vec<Pid>) -> Vec<Pid> {
    let mut found = Vec::new();
    let mut open = children(root);
    while let Some(pid) = open.pop() {
        if pid != root && !found.contains(&pid) {
            found.push(pid);
            open.extend(children(pid));
        }
    }
    found
}

fn listed_children(pid: Pid) -> Vec<Pid> {
    let mut children = Vec::new();
    for thread in fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().flat_map(str::parse).map(Pid::from_raw));
    }
    children
}

/// A process counts as a child of its group's leader too, since that still leads to an orphan.
fn scanned_descendants(root: Pid) -> Vec<Pid> {
    let Ok(mut table) = System::new() else { return Vec::new() };
    let wanted = ProcessRefreshKind::nothing().without_tasks();
    table.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let convert = |pid: sysinfo::Pid| Pid::from_raw(pid.as_u32().cast_signed());
    let mut links = Vec::new();
    for process in table.processes().values() {
        let pid = convert(process.pid());
        links.extend(process.parent().map(|parent| (convert(parent), pid)));
        links.extend(getpgid(Some(pid)).map(|leader| (leader, pid)));
    }
    walk(root, |pid| links.iter().filter(|link| link.0 == pid).map(|link| link.1).collect())
}

#[cfg(test)]
#[test]
fn the_scan_finds_a_child_and_a_grandchild() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let mut shell = Command::new("sh");
    shell.args(["-c", "(sleep 60 & echo; wait) & wait"]).stdout(Stdio::piped());
    let mut shell = shell.spawn().unwrap();
    BufReader::new(shell.stdout.take().unwrap()).lines().next();
    let root = Pid::from_raw(shell.id().cast_signed());
    let scanned = scanned_descendants(root);
    assert_eq!(scanned.len(), 2);
    assert_eq!(scanned, descendants(root));
    kill_descendants(root, &[]);
    shell.wait().unwrap();
}
