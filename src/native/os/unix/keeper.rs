//! The process that stands between gen and each program that it starts.
//!
//! A keeper is gen's own executable under another name. It runs one program, and on Linux it adopts
//! that program's orphans. So all that descends from a solution lies below its keeper, and nothing
//! else does. gen itself could not tell an orphan from a child that it has inherited, such as `tee`.
//!
//! gen talks to it over a socket. For each three pipes that it is sent, it runs the program once, kills what
//! is left, and replies with the exit status. When the socket closes, because gen wants that or has gone, it
//! kills the program and ends. It is also small, which matters because a program's peak memory starts at that
//! of the process that started it.
//!
//! A signal to stop makes it close the socket itself, so gen gets no status to blame the program for. Against
//! SIGKILL, it tells a [`deputy`] which process group is running.

use super::tree;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SigSet, Signal, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, getpid};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use std::ffi::OsString;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitCode, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

/// A keeper gets this as its program's name.
const NAME: &str = "boardgen-keeper";

/// How often, and how far apart, we try to kill processes that keep forking.
const KILL_ROUNDS: usize = 2000;
const KILL_PAUSE: Duration = Duration::from_micros(500);

/// What a shell exits with when it cannot start a program.
const NOT_STARTED: i32 = 126;

/// The room in a message for a program's input, output and errors.
const ROOM: usize = rustix::cmsg_space!(ScmRights(3));

/// Starts a keeper, whose input must be the socket. Its program is the shell script and the arguments that
/// are added to this.
pub fn command() -> io::Result<Command> {
    let program = if cfg!(test) {
        // The unit tests borrow the gen that has been built beside them.
        std::env::current_exe()?.with_file_name("../gen")
    } else if cfg!(target_os = "linux") {
        // This name still works after the file has been replaced by a newer one.
        "/proc/self/exe".into()
    } else {
        std::env::current_exe()?
    };
    let mut command = Command::new(program);
    // In a group of its own, it outlives a signal to gen's group and can tidy up.
    command.arg0(NAME).process_group(0);
    Ok(command)
}

/// A shell that must read a keeper's output. If that ends during a run, it kills the program's group.
/// It needs no help from gen, which may have been killed too.
pub fn deputy() -> Command {
    let script = r#"while read -r it; do group=$it; done; [ "$group" ] && kill -s KILL -- -$group"#;
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script]).env_clear().process_group(0);
    command
}

/// Has the keeper run its program with this input, output and errors.
pub fn start_run(socket: &UnixStream, pipes: [BorrowedFd<'_>; 3]) -> io::Result<()> {
    let mut room = [MaybeUninit::uninit(); ROOM];
    let mut message = SendAncillaryBuffer::new(&mut room);
    message.push(SendAncillaryMessage::ScmRights(&pipes));
    // A broken pipe must not pass for that of our own output, which is no failure.
    sendmsg(socket, &[IoSlice::new(b"!")], &mut message, SendFlags::empty())
        .map_err(io::Error::other)?;
    Ok(())
}

/// Fails if the keeper was stopped.
pub fn end_of_run(mut socket: &UnixStream) -> io::Result<ExitStatus> {
    let mut status = [0; 4];
    socket.read_exact(&mut status)?;
    Ok(ExitStatus::from_raw(i32::from_ne_bytes(status)))
}

/// Does a keeper's work, if this process was started as one.
pub fn run_if_keeper() -> Option<ExitCode> {
    let mut arguments = std::env::args_os();
    if arguments.next()? != NAME {
        return None;
    }
    Some(keep(&arguments.collect::<Vec<_>>()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn keep(script: &[OsString]) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    forbid_core_dumps()?;
    SigSet::empty().thread_set_mask()?;
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let is_stopped = close_on_signal(socket.try_clone()?)?;
    let (order, orders) = mpsc::channel();
    small_thread().spawn(move || {
        while receive_pipes().is_some_and(|pipes| order.send(pipes).is_ok()) {}
        drop(order);
        // A program may be starting just now, so this goes on until the keeper ends.
        loop {
            tree::kill_descendants(getpid(), &[]);
            std::thread::sleep(KILL_PAUSE);
        }
    })?;
    for pipes in orders {
        let status = run(script, pipes).unwrap_or(NOT_STARTED << 8);
        // The program may have got the same signal, and died before the socket was closed.
        if is_stopped.load(Ordering::SeqCst) {
            break;
        }
        socket.write_all(&status.to_ne_bytes())?;
    }
    Ok(())
}

fn small_thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(256 << 10)
}

/// The flag is set as soon as a signal to stop comes.
fn close_on_signal(socket: UnixStream) -> io::Result<Arc<AtomicBool>> {
    let stops = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
    let mut signals = Signals::new(stops)?;
    let is_stopped = Arc::<AtomicBool>::default();
    for signal in stops {
        signal_hook::flag::register(signal, is_stopped.clone())?;
    }
    small_thread().spawn(move || {
        signals.forever().next();
        socket.shutdown(Shutdown::Both)
    })?;
    Ok(is_stopped)
}

/// `None` once the socket has closed.
fn receive_pipes() -> Option<[OwnedFd; 3]> {
    let mut room = [MaybeUninit::uninit(); ROOM];
    let mut message = RecvAncillaryBuffer::new(&mut room);
    recvmsg(io::stdin(), &mut [IoSliceMut::new(&mut [0])], &mut message, RecvFlags::empty())
        .ok()?;
    let RecvAncillaryMessage::ScmRights(pipes) = message.drain().next()? else { return None };
    // Unlike the pipes that came, their copies do not stay open in the program.
    pipes.flat_map(|pipe| pipe.try_clone()).collect::<Vec<_>>().try_into().ok()
}

/// Runs the script. Once nothing is left of it, returns its status as the system writes that.
fn run(script: &[OsString], [input, output, errors]: [OwnedFd; 3]) -> io::Result<i32> {
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").args(script).process_group(0).stdin(input).stdout(output).stderr(errors);
    let program = Pid::from_raw(shell.spawn()?.id().cast_signed());
    tell_deputy(&program.to_string());
    // Our own ends of the pipes would keep them open.
    drop(shell);
    let status = loop {
        match waitpid(None, None)? {
            WaitStatus::Exited(pid, code) if pid == program => break code << 8,
            WaitStatus::Signaled(pid, signal, _) if pid == program => break signal as i32,
            _orphan => {}
        }
    };
    // Where orphans cannot be adopted, only their group leads to them.
    let _ = killpg(program, Signal::SIGKILL);
    tell_deputy("");
    kill_orphans();
    Ok(status)
}

fn tell_deputy(group: &str) {
    // The program can run without a deputy.
    let _ = rustix::io::write(rustix::stdio::stdout(), format!("{group}\n").as_bytes());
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
