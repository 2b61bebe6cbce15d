//! Draining what a process prints, and keeping only its start and its end.
//!
//! A solution with a debug print in its inner loop may write gigabytes. It must never block on a full
//! pipe, and we must not keep it all.

use crate::messages::message;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How many bytes are kept of the end, and usually of the start.
pub const KEPT: usize = 2000;

#[derive(Default)]
struct Ends {
    room: usize,
    start: Vec<u8>,
    end: Vec<u8>,
    left_out: usize,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Ends>>);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut ends = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (start, rest) = bytes.split_at(bytes.len().min(ends.room - ends.start.len()));
        ends.start.extend_from_slice(start);
        ends.end.extend_from_slice(rest);
        let excess = ends.end.len().saturating_sub(KEPT);
        ends.end.drain(..excess);
        ends.left_out += excess;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Capture {
    ends: Shared,
    /// Disconnects when the pipe has no writer left.
    is_open: Receiver<()>,
}

impl Capture {
    /// Keeps up to `room` bytes of the start.
    pub fn of(mut pipe: impl Read + Send + 'static, room: usize) -> anyhow::Result<Self> {
        let ends = Shared(Arc::new(Mutex::new(Ends { room, ..Ends::default() })));
        let (open, is_open) = mpsc::channel();
        let mut sink = ends.clone();
        super::spawn(move || {
            // A pipe that cannot be read has no more to say.
            let _ = io::copy(&mut pipe, &mut sink);
            drop(open);
        })?;
        Ok(Self { ends, is_open })
    }

    /// Whether the pipe was drained to its end within this time.
    pub fn has_ended(&self, wait: Duration) -> bool {
        self.is_open.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn text(&self) -> String {
        let ends = self.ends.0.lock().unwrap_or_else(PoisonError::into_inner);
        let gap = if ends.left_out > 0 {
            format!("\n[{}]\n", message!("output-left-out", bytes = ends.left_out))
        } else {
            String::new()
        };
        String::from_utf8_lossy(&[&ends.start, gap.as_bytes(), &ends.end].concat())
            .replace("\r\n", "\n")
    }
}
