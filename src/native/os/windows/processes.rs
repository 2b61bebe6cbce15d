//! Starting processes so that none of them, nor of their children, outlives us.
//!
//! A program joins a job object before its first instruction, and so does all that it starts. The system
//! ends them when the job's handle closes, which it also does if we are killed ourselves.

use super::pipe::Pipe;
use crate::native::os::{Channels, CommandLine, INPUT, OUTPUT, Started, Usage};
use process_wrap::std::{CommandWrap, CreationFlags, JobObject};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use win32job::{ExtendedLimitInfo, Job};
use windows::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

/// How often, and how far apart, we look whether killed processes have gone.
const KILL_ROUNDS: usize = 1000;
const KILL_PAUSE: Duration = Duration::from_millis(2);

/// The statuses of the exceptions that end a process, such as an access violation.
const EXCEPTIONS: std::ops::Range<u32> = 0xC000_0000..0xC001_0000;

static GROUPS: AtomicU64 = AtomicU64::new(0);

/// A job for one program at a time. Dropping it kills all that is left of them.
pub struct Group {
    job: Option<Job>,
    /// Tells its pipes from those of other groups.
    number: u64,
    table: System,
}

impl Group {
    pub fn new() -> io::Result<Self> {
        let table = System::new().map_err(io::Error::other)?;
        Ok(Self { job: None, number: GROUPS.fetch_add(1, Ordering::Relaxed), table })
    }

    /// Where a program with [`Channels::Apart`] finds its two pipes.
    pub fn channel_paths(&self) -> [String; 2] {
        let (pid, number) = (std::process::id(), self.number);
        ["requests", "replies"].map(|name| format!(r"\\.\pipe\boardgen-{pid}-{number}-{name}"))
    }

    /// Starts a program in `folder`. Only a driver can give itself a stack of `stack` bytes.
    pub fn spawn(
        &mut self,
        line: &CommandLine,
        folder: &Path,
        channels: Channels,
        stack: u64,
    ) -> io::Result<Started> {
        let mut command = Command::new(line.program());
        command.args(&line.words[1..]).current_dir(folder);
        line.set_environment(&mut command, stack);
        let (life, errors) = (Arc::new(()), io::pipe()?);
        let (requests, output): (_, Box<dyn Read + Send>) = match channels {
            Channels::Standard => {
                let output = io::pipe()?;
                // Unlike `io::pipe`, this one has room for a game's largest case.
                command.stdin(Stdio::piped()).stdout(output.1);
                (None, Box::new(output.0))
            }
            Channels::Apart | Channels::Files => {
                command.stdin(Stdio::null()).stdout(errors.1.try_clone()?);
                if let Channels::Files = channels {
                    let output =
                        File::options().append(true).create(true).open(folder.join(OUTPUT))?;
                    command.stdin(File::open(folder.join(INPUT))?).stdout(output);
                }
                let [requests, replies] =
                    self.channel_paths().map(|path| Pipe::new(&path, Arc::downgrade(&life)));
                (Some(requests?), Box::new(replies?))
            }
        };
        command.stderr(errors.1);

        let job = match &mut self.job {
            Some(job) => job,
            none => none.insert(Job::create_with_limit_info(
                ExtendedLimitInfo::new().limit_kill_on_job_close(),
            )?),
        };
        // `JobObject` starts the program suspended and resumes it, but its own job cannot be measured.
        // In a group of its own, the program does not see the console's Ctrl-C and crash of it.
        let mut command = CommandWrap::from(command);
        command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(JobObject);
        let mut child = command.spawn_with(|command| {
            let mut child = command.spawn()?;
            if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
                child.kill()?;
                return Err(error.into());
            }
            Ok(child)
        })?;
        let input: Box<dyn Write + Send> = match requests {
            Some(pipe) => Box::new(pipe),
            None => Box::new(child.stdin().take().ok_or(io::ErrorKind::BrokenPipe)?),
        };
        let wait = move || {
            let status = child.inner_mut().wait();
            drop(life);
            status
        };
        Ok(Started { input, output, errors: Box::new(errors.0), wait: Box::new(wait) })
    }

    /// The living processes of the job.
    pub fn usage(&mut self) -> Vec<Usage> {
        self.living(&self.members())
    }

    pub fn kill_all(&mut self) {
        let doomed = self.members();
        self.job = None;
        // Until they have gone, their folder cannot be removed.
        for _ in 0..KILL_ROUNDS {
            if self.living(&doomed).is_empty() {
                return;
            }
            std::thread::sleep(KILL_PAUSE);
        }
    }

    /// Kills what the `residents` have left running, and returns whether they were spared.
    /// A job ends only as a whole.
    pub fn sweep(&mut self, residents: &[u32]) -> bool {
        let is_tidy = self.members().iter().all(|pid| residents.contains(&pid.as_u32()));
        if !is_tidy {
            self.kill_all();
        }
        is_tidy
    }

    fn members(&self) -> Vec<Pid> {
        let pids = self.job.iter().flat_map(Job::query_process_id_list).flatten();
        pids.map(Pid::from).collect()
    }

    fn living(&mut self, pids: &[Pid]) -> Vec<Usage> {
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory();
        self.table.refresh_processes_specifics(ProcessesToUpdate::Some(pids), true, wanted);
        let processes = pids.iter().filter_map(|&pid| self.table.process(pid));
        processes.map(Usage::of).collect()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill_all();
    }
}

/// The code that a program chose to end with, unless the system stopped it.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code().filter(|&code| !EXCEPTIONS.contains(&code.cast_unsigned()))
}
