//! A named pipe to a driver, which opens it like a file.
//!
//! A child inherits only its three standard streams in a way that every runtime understands, and
//! those are the solution's.

use miow::pipe::{NamedPipe, NamedPipeBuilder};
use std::io::{self, Read, Write};
use std::sync::Weak;
use std::time::Duration;
use windows::Win32::Foundation::ERROR_PIPE_LISTENING;

/// In bytes. A game's largest case fits. A larger one waits until the driver reads it.
const BUFFER: u32 = 1 << 16;
const PAUSE: Duration = Duration::from_millis(1);

pub struct Pipe {
    pipe: NamedPipe,
    /// Lives as long as the driver.
    driver: Weak<()>,
}

impl Pipe {
    pub fn new(path: &str, driver: Weak<()>) -> io::Result<Self> {
        let pipe = NamedPipeBuilder::new(path)
            .first(true)
            .max_instances(1)
            .accept_remote(false)
            .in_buffer_size(BUFFER)
            .out_buffer_size(BUFFER)
            .create()?;
        Ok(Self { pipe, driver })
    }

    /// Tries until the driver has opened its end. Waiting for that would never end if it died first.
    fn once_open(
        &mut self,
        mut transfer: impl FnMut(&mut NamedPipe) -> io::Result<usize>,
    ) -> io::Result<usize> {
        let is_unopened =
            |error: &io::Error| error.raw_os_error() == Some(ERROR_PIPE_LISTENING.0 as i32);
        loop {
            let is_alive = self.driver.strong_count() > 0;
            match transfer(&mut self.pipe) {
                Err(error) if is_alive && is_unopened(&error) => std::thread::sleep(PAUSE),
                result => return result,
            }
        }
    }
}

impl Read for Pipe {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.once_open(|pipe| pipe.read(bytes))
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.once_open(|pipe| pipe.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
