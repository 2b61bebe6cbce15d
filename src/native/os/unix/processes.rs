//! Starting processes so that none of them, nor of their children, outlives us.
//!
//! A solution may fork, leave its process group, or be orphaned, and we may be killed ourselves. So a
//! small shell leads each group and kills it when our end of its pipe closes, and on Linux we adopt
//! the orphans. The shell also sets the limits, which from Rust would need unsafe code.

use super::largest_stack;
use crate::native::os::{Channels, CommandLine, Started, Usage};
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::{Pid, getpgid};
use std::collections::HashSet;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Leads the group, and kills it when its input closes: also if we are killed ourselves.
const KEEPER: &str = "read -r _; kill -s KILL 0";

/// How often, and how far apart, we try to kill processes that keep forking.
const KILL_ROUNDS: usize = 200;
const KILL_PAUSE: Duration = Duration::from_millis(2);

/// The processes that we started and still look after. Any other child of ours is an orphan.
static OURS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn ours() -> MutexGuard<'static, Vec<u32>> {
    OURS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A process group for one program at a time. Dropping it kills all that is left of them.
pub struct Group {
    keeper: Child,
    program: Option<u32>,
    table: System,
}

impl Group {
    pub fn new() -> io::Result<Self> {
        // Orphans that left their group then become our children, where we can find them.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        let table = System::new().map_err(io::Error::other)?;
        let mut ours = ours();
        let mut keeper = Command::new("/bin/sh");
        let keeper = keeper
            .args(["-c", KEEPER])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        ours.push(keeper.id());
        Ok(Self { keeper, program: None, table })
    }

    /// Where a program with [`Channels::Apart`] finds its two pipes.
    pub fn channel_paths(&self) -> [String; 2] {
        ["/dev/fd/3".into(), "/dev/fd/4".into()]
    }

    /// Starts a program in `folder`, with a stack of `stack` bytes if the system allows so much.
    pub fn spawn(
        &mut self,
        line: &CommandLine,
        folder: &Path,
        channels: Channels,
        stack: u64,
    ) -> io::Result<Started> {
        let redirections = match channels {
            Channels::Standard => "",
            Channels::Apart => "3<&0 4>&1 0</dev/null 1>&2",
        };
        let kilobytes = stack.min(largest_stack()) / 1024;
        let script = format!("ulimit -c 0; ulimit -s {kilobytes}; exec \"$@\" {redirections}");
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &script, "sh"]).args(&line.words).current_dir(folder);
        line.set_environment(&mut command, stack);
        let (input, output, errors) = (io::pipe()?, io::pipe()?, io::pipe()?);
        command.process_group(self.keeper.id() as i32);
        let mut ours = ours();
        let mut child = command.stdin(input.0).stdout(output.1).stderr(errors.1).spawn()?;
        ours.retain(|&pid| Some(pid) != self.program);
        ours.push(*self.program.insert(child.id()));
        Ok(Started {
            input: Box::new(input.1),
            output: Box::new(output.0),
            errors: Box::new(errors.0),
            wait: Box::new(move || child.wait()),
        })
    }

    /// The living processes of the group and their descendants, without the keeper.
    pub fn usage(&mut self) -> Vec<Usage> {
        self.refresh();
        self.living(self.members())
    }

    pub fn kill_all(&mut self) {
        self.kill_all_but(&[]);
    }

    /// Kills what the `residents` have left running, and returns whether they were spared.
    pub fn sweep(&mut self, residents: &[u32]) -> bool {
        self.kill_all_but(residents);
        true
    }

    /// Kills its processes but the `spared`, and every orphan that belongs to no other group.
    fn kill_all_but(&mut self, spared: &[u32]) {
        // The dying may have started more, and their children become orphans only once they are dead.
        for _ in 0..KILL_ROUNDS {
            let ours = ours();
            self.refresh();
            let is_orphan =
                |pid: &u32| self.parent(*pid) == Some(std::process::id()) && !ours.contains(pid);
            let is_in_other_group = |pid: u32| {
                group_of(pid)
                    .is_some_and(|group| group != self.keeper.id() && ours.contains(&group))
            };
            let orphans: Vec<u32> =
                self.pids().filter(|pid| is_orphan(pid) && !is_in_other_group(*pid)).collect();
            let mut doomed = self.members();
            doomed.extend(&orphans);
            doomed.retain(|pid| !spared.contains(pid));
            let living = self.living(doomed);
            // Either call fails only if the process is gone already.
            for pid in living.iter().filter_map(|usage| system_pid(usage.pid)) {
                let _ = kill(pid, Signal::SIGKILL);
            }
            for pid in orphans.into_iter().filter_map(system_pid) {
                let _ = waitpid(pid, Some(WaitPidFlag::WNOHANG));
            }
            drop(ours);
            if living.is_empty() {
                return;
            }
            std::thread::sleep(KILL_PAUSE);
        }
    }

    fn refresh(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.table.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    }

    fn pids(&self) -> impl Iterator<Item = u32> {
        self.table.processes().keys().map(|pid| pid.as_u32())
    }

    fn parent(&self, pid: u32) -> Option<u32> {
        Some(self.table.process(sysinfo::Pid::from_u32(pid))?.parent()?.as_u32())
    }

    fn members(&self) -> HashSet<u32> {
        let keeper = self.keeper.id();
        let is_program =
            |pid| Some(pid) == self.program && self.parent(pid) == Some(std::process::id());
        let mut members: HashSet<u32> = self
            .pids()
            .filter(|&pid| pid != keeper && (group_of(pid) == Some(keeper) || is_program(pid)))
            .collect();
        loop {
            let is_new_child = |pid: &u32| {
                !members.contains(pid)
                    && self.parent(*pid).is_some_and(|parent| members.contains(&parent))
            };
            let children: Vec<u32> = self.pids().filter(is_new_child).collect();
            if children.is_empty() {
                return members;
            }
            members.extend(children);
        }
    }

    fn living(&self, pids: HashSet<u32>) -> Vec<Usage> {
        let processes =
            pids.iter().filter_map(|&it| self.table.process(sysinfo::Pid::from_u32(it)));
        processes.filter(|it| it.status() != ProcessStatus::Zombie).map(Usage::of).collect()
    }
}

/// The code that a program chose to end with, unless the system stopped it.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code()
}

fn system_pid(pid: u32) -> Option<Pid> {
    pid.try_into().ok().map(Pid::from_raw)
}

fn group_of(pid: u32) -> Option<u32> {
    getpgid(Some(system_pid(pid)?)).ok()?.as_raw().try_into().ok()
}

impl Drop for Group {
    fn drop(&mut self) {
        // Descendants that left the group can be traced only while their parents live.
        self.kill_all();
        // Waiting closes the keeper's input, so it kills the group: also any that forked too fast for us.
        let _ = self.keeper.wait();
        ours().retain(|&pid| pid != self.keeper.id() && Some(pid) != self.program);
    }
}
