//! Starting processes so that none of them, nor of their children, outlives us.
//!
//! Each program runs below a [`keeper`], which ends it and all that it has started. A shell between
//! the two sets the stack and moves the pipes, which from Rust would need unsafe code.

use super::{keeper, largest_stack, tree};
use crate::native::os::{Channels, CommandLine, Started, Usage};
use nix::unistd::Pid;
use shared_child::SharedChild;
use shared_child::unix::SharedChildExt;
use signal_hook::consts::{SIGCHLD, SIGTERM};
use std::io;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::{Arc, Once};
use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// One program at a time, with all that it starts. Dropping it kills what is left of them.
pub struct Group {
    keeper: Option<Arc<SharedChild>>,
    table: System,
}

impl Group {
    pub fn new() -> io::Result<Self> {
        // If our parent ignored SIGCHLD, so do we, and then no child can be waited for. Any handler ends that.
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| drop(signal_hook::flag::register(SIGCHLD, Arc::default())));
        Ok(Self { keeper: None, table: System::new().map_err(io::Error::other)? })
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
        self.kill_all();
        let redirections = match channels {
            Channels::Standard => "",
            Channels::Apart => "3<&0 4>&1 0</dev/null 1>&2",
        };
        let kilobytes = stack.min(largest_stack()) / 1024;
        let script = format!("ulimit -S -s {kilobytes}; exec \"$@\" {redirections}");
        let mut command = keeper::command()?;
        command.args([&script, "sh"]).args(&line.words).current_dir(folder);
        line.set_environment(&mut command, stack);

        let (their_input, input) = io::pipe()?;
        let (output, their_output) = io::pipe()?;
        let (errors, their_errors) = io::pipe()?;
        command.stdin(their_input).stdout(their_output).stderr(their_errors);
        let keeper = Arc::new(SharedChild::spawn(&mut command)?);
        self.keeper = Some(keeper.clone());
        Ok(Started {
            input: Box::new(input),
            output: Box::new(output),
            errors: Box::new(errors),
            wait: Box::new(move || keeper.wait()),
        })
    }

    /// The program and its descendants, as far as they live.
    pub fn usage(&mut self) -> Vec<Usage> {
        let members = self.living_keeper().map(tree::descendants).unwrap_or_default();
        let convert = |pid: &Pid| sysinfo::Pid::from_u32(pid.as_raw().cast_unsigned());
        let pids: Vec<_> = members.iter().map(convert).collect();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.table.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), true, wanted);
        let processes = pids.iter().filter_map(|&pid| self.table.process(pid));
        processes.filter(|it| it.status() != ProcessStatus::Zombie).map(Usage::of).collect()
    }

    pub fn kill_all(&mut self) {
        if let Some(keeper) = self.keeper.take() {
            // Either call fails only if the keeper has gone already.
            let _ = keeper.send_signal(SIGTERM);
            let _ = keeper.wait();
        }
    }

    /// Kills what the `residents` have left running, and returns whether they were spared.
    pub fn sweep(&mut self, residents: &[u32]) -> bool {
        if let Some(keeper) = self.living_keeper() {
            tree::kill_descendants(keeper, residents);
        }
        true
    }

    /// Once a keeper has ended, its number may be another process's.
    fn living_keeper(&self) -> Option<Pid> {
        let keeper = self.keeper.as_ref()?;
        matches!(keeper.try_wait(), Ok(None)).then(|| Pid::from_raw(keeper.id().cast_signed()))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill_all();
    }
}

/// The code that a program chose to end with, unless the system stopped it.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code()
}
