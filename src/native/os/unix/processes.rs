//! Starting processes so that none of them, nor of their children, outlives us.
//!
//! Each program runs below a [`keeper`], which ends it and all that it has started. A shell between
//! the two sets the stack and moves the pipes, which from Rust would need unsafe code.

use super::{keeper, largest_stack, tree};
use crate::native::os::{Channels, CommandLine, INPUT, OUTPUT, Started, Usage};
use nix::unistd::Pid;
use signal_hook::consts::SIGCHLD;
use std::io;
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, Once, PoisonError};
use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Held to make pipes and sockets, and to start a process. macOS marks them close-on-exec only after making
/// them, so a process that another thread starts just then would keep them open.
static OPENING: Mutex<()> = Mutex::new(());

/// One program at a time, with all that it starts. Dropping it kills what is left of them.
pub struct Group {
    keeper: Option<Keeper>,
    table: System,
}

struct Keeper {
    process: Child,
    deputy: Child,
    /// While its program runs, whoever waits for that has this too.
    socket: Arc<UnixStream>,
    /// Its command in full. Starting a keeper costs more than many a program, so it is used again for the same.
    command: String,
}

impl Keeper {
    fn start(mut command: Command) -> io::Result<Self> {
        let in_full = format!("{command:?}");
        let (socket, theirs) = UnixStream::pair()?;
        let (groups, their_groups) = io::pipe()?;
        let deputy =
            keeper::deputy().stdin(groups).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        command.stdin(OwnedFd::from(theirs)).stdout(their_groups).stderr(Stdio::null());
        Ok(Self { process: command.spawn()?, deputy, socket: socket.into(), command: in_full })
    }

    /// Until it is waited for, the number cannot become another process's.
    fn pid(&self) -> Pid {
        Pid::from_raw(self.process.id().cast_signed())
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        // Each call fails only if it has gone already.
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.process.wait();
        let _ = self.deputy.wait();
    }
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
        let redirections = match channels {
            Channels::Standard => String::new(),
            Channels::Apart => "3<&0 4>&1 0</dev/null 1>&2".into(),
            Channels::Files => format!("3<&0 4>&1 0<{INPUT} 1>>{OUTPUT}"),
        };
        let kilobytes = stack.min(largest_stack()) / 1024;
        let script = format!("ulimit -S -s {kilobytes}; exec \"$@\" {redirections}");
        let mut command = keeper::command()?;
        command.args([&script, "sh"]).args(&line.words).current_dir(folder);
        line.set_environment(&mut command, stack);

        let can_run_it = |keeper: &mut Keeper| {
            let is_idle = Arc::strong_count(&keeper.socket) == 1
                && matches!(keeper.process.try_wait(), Ok(None));
            is_idle && keeper.command == format!("{command:?}")
        };
        let kept = self.keeper.take_if(can_run_it);
        self.kill_all();
        let _alone = OPENING.lock().unwrap_or_else(PoisonError::into_inner);
        let keeper = self.keeper.insert(kept.map_or_else(|| Keeper::start(command), Ok)?);

        let (their_input, input) = io::pipe()?;
        let (output, their_output) = io::pipe()?;
        let (errors, their_errors) = io::pipe()?;
        let theirs = [their_input.as_fd(), their_output.as_fd(), their_errors.as_fd()];
        keeper::start_run(&keeper.socket, theirs)?;
        let socket = keeper.socket.clone();
        Ok(Started {
            input: Box::new(input),
            output: Box::new(output),
            errors: Box::new(errors),
            wait: Box::new(move || keeper::end_of_run(&socket)),
        })
    }

    /// The program and its descendants, as far as they live.
    pub fn usage(&mut self) -> Vec<Usage> {
        let members =
            self.keeper.as_ref().map(|it| tree::descendants(it.pid())).unwrap_or_default();
        let convert = |pid: &Pid| sysinfo::Pid::from_u32(pid.as_raw().cast_unsigned());
        let pids: Vec<_> = members.iter().map(convert).collect();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.table.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), true, wanted);
        let processes = pids.iter().filter_map(|&pid| self.table.process(pid));
        processes.filter(|it| it.status() != ProcessStatus::Zombie).map(Usage::of).collect()
    }

    pub fn kill_all(&mut self) {
        self.keeper = None;
    }

    /// Kills what the `residents` have left running, and returns whether they were spared.
    pub fn sweep(&mut self, residents: &[u32]) -> bool {
        if let Some(keeper) = &self.keeper {
            tree::kill_descendants(keeper.pid(), residents);
        }
        true
    }
}

/// The code that a program chose to end with, unless the system stopped it.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code()
}
