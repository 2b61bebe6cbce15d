//! The process that stands between gen and each program that it starts.
//!
//! A keeper is gen's own executable under another name. It starts one program, and on Linux it adopts
//! that program's orphans. So all that descends from a solution lies below its keeper, and nothing
//! else does. gen itself could not tell an orphan from a child that it has inherited, such as `tee`.
//!
//! When the program ends, the keeper kills what is left and then ends in the same way. It kills the
//! program too if it gets SIGTERM, or if gen has gone. It is also small, which matters because a
//! program's peak memory starts at that of the process that started it.

use super::tree;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SigSet, Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, getpid, getppid};
use signal_hook::consts::{SIGCHLD, SIGTERM};
use signal_hook::iterator::Signals;
use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};
use std::time::Duration;

/// A keeper gets this as its program's name.
const NAME: &str = "boardgen-keeper";

const PARENT_INTERVAL: Duration = Duration::from_millis(100);

/// How often, and how far apart, we try to kill processes that keep forking.
const KILL_ROUNDS: usize = 2000;
const KILL_PAUSE: Duration = Duration::from_micros(500);

/// What a shell exits with when it cannot start a program.
const NOT_STARTED: u8 = 126;

/// Starts a keeper, which runs the shell script and the arguments that are added to this.
pub fn command() -> io::Result<Command> {
    // The program that runs the unit tests is no keeper.
    if cfg!(test) {
        let mut shell = Command::new("/bin/sh");
        shell.arg("-c");
        return Ok(shell);
    }
    // This name still works after the file has been replaced by a newer one.
    let program =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut command = Command::new(program);
    // In a group of its own, it outlives a signal to gen's group and can tidy up.
    command.arg0(NAME).arg(getpid().to_string()).process_group(0);
    Ok(command)
}

/// Does a keeper's work, if this process was started as one.
pub fn run_if_keeper() -> Option<ExitCode> {
    let mut arguments = std::env::args_os();
    if arguments.next()? != NAME {
        return None;
    }
    let parent = Pid::from_raw(arguments.next()?.to_str()?.parse().ok()?);
    Some(match keep(parent, arguments) {
        Ok(WaitStatus::Exited(_, code)) => ExitCode::from(code as u8),
        Ok(WaitStatus::Signaled(_, signal, _)) => {
            // The program's crash is no reason to dump the keeper, whatever the limit.
            #[cfg(target_os = "linux")]
            let _ = nix::sys::prctl::set_dumpable(false);
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
            ExitCode::from(128 + signal as u8)
        }
        Ok(_) => ExitCode::FAILURE,
        Err(_) => ExitCode::from(NOT_STARTED),
    })
}

/// Runs the script, and returns how it ended once nothing is left of it.
fn keep(parent: Pid, script: impl Iterator<Item = OsString>) -> io::Result<WaitStatus> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    forbid_core_dumps()?;
    SigSet::empty().thread_set_mask()?;
    let mut signals = Signals::new([SIGCHLD, SIGTERM])?;
    std::thread::Builder::new().stack_size(64 << 10).spawn(move || watch(parent))?;

    let program = Command::new("/bin/sh").arg("-c").args(script).process_group(0).spawn()?;
    let program = Pid::from_raw(program.id().cast_signed());
    let status = loop {
        match waitpid(None, Some(WaitPidFlag::WNOHANG))? {
            WaitStatus::StillAlive => {
                let must_stop = signals.wait().any(|signal| signal == SIGTERM);
                if must_stop {
                    tree::kill_descendants(getpid(), &[]);
                }
            }
            status if status.pid() == Some(program) => break status,
            _orphan => {}
        }
    };
    // Where orphans cannot be adopted, only their group leads to them.
    let _ = killpg(program, Signal::SIGKILL);
    kill_orphans();
    Ok(status)
}

/// The system can signal only the end of the thread that started us, so we have to ask.
fn watch(parent: Pid) {
    loop {
        if getppid() != parent {
            let _ = kill(getpid(), Signal::SIGTERM);
        }
        std::thread::sleep(PARENT_INTERVAL);
    }
}

/// The dying may have started more, so this goes on until no child is left.
fn kill_orphans() {
    for _ in 0..KILL_ROUNDS {
        loop {
            match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
                Ok(WaitStatus::StillAlive) => break,
                Ok(_ended) => {}
                Err(_no_child) => return,
            }
        }
        tree::kill_descendants(getpid(), &[]);
        std::thread::sleep(KILL_PAUSE);
    }
}

/// A dump makes every crash slow. Linux pipes one to its handler even under a limit of 0, but never
/// under a limit of 1 byte, which is also too small for a file.
fn forbid_core_dumps() -> io::Result<()> {
    let (_, hard) = getrlimit(Resource::RLIMIT_CORE)?;
    let bytes = if cfg!(target_os = "linux") { hard.min(1) } else { 0 };
    setrlimit(Resource::RLIMIT_CORE, bytes, bytes)?;
    Ok(())
}
