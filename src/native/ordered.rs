//! Parallel work whose output comes in order, in constant memory.
//!
//! No thread collects the output. Each writes its own chunk while that is still in its core's cache.

use std::io::{self, Write};
use std::sync::mpsc;

/// Writes chunks `0..chunks` to `out`. Each of `jobs` threads fills every `jobs`th chunk, and
/// writes it when the output, which they hand round in a ring, reaches it.
pub fn write_in_order<W: Write + Send>(
    out: W,
    chunks: u64,
    jobs: usize,
    fill: impl Fn(u64, &mut Vec<u8>) + Sync,
) -> io::Result<()> {
    let jobs = chunks.clamp(1, jobs as u64) as usize;
    let (mut senders, receivers): (Vec<_>, Vec<_>) =
        (0..jobs).map(|_| mpsc::channel::<W>()).unzip();
    // A send fails only if the next thread has nothing left to write.
    let _ = senders[0].send(out);
    senders.rotate_left(1);
    let work = |first: usize, turn: mpsc::Receiver<W>, next: mpsc::Sender<W>| {
        let mut buffer = Vec::new();
        for chunk in (first as u64..chunks).step_by(jobs) {
            buffer.clear();
            fill(chunk, &mut buffer);
            // A thread that fails drops its sender, which stops the others in turn.
            let Ok(mut out) = turn.recv() else { break };
            out.write_all(&buffer)?;
            out.flush()?;
            let _ = next.send(out);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let ring = receivers.into_iter().zip(senders).enumerate();
        let work = &work;
        let spawn = |(first, (turn, next))| {
            std::thread::Builder::new().spawn_scoped(scope, move || work(first, turn, next))
        };
        let threads = ring.map(spawn).collect::<io::Result<Vec<_>>>()?;
        threads.into_iter().try_for_each(|thread| {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}
