//! What C and C++ share: their compilers' flags, and a driver that starts a process for each case.

use super::Source;
use super::build::{BuildFolder, executable};
use super::tool::{Probe, first_version};
use crate::messages::message;
use crate::native::os::{CommandLine, LINK_FLAGS};
use anyhow::anyhow;

pub const PROBE: Probe =
    Probe { arguments: &["--version"], read: first_version, oldest: [8, 0], unset: &[] };

pub const DRIVER: [(&str, &str); 5] = [
    (".gen/driver.c", include_str!("../drivers/c/driver.c")),
    (".gen/report.h", include_str!("../drivers/c/report.h")),
    (".gen/on_unix.h", include_str!("../drivers/c/on_unix.h")),
    (".gen/on_windows.h", include_str!("../drivers/c/on_windows.h")),
    (".gen/exceptions.h", include_str!("../drivers/c/exceptions.h")),
];

/// The judge's optimisation, the lines of the source, and the user's own `main` out of the way.
pub const FLAGS: [&str; 5] = ["-O2", "-gdwarf-4", "-g1", "-w", "-Dmain=boardgen_own_main"];

/// Flags that keep the lines of different crashes apart, and an endless loop endless.
const FOR_GCC: &[&str] = &["-fno-crossjumping", "-fno-tree-tail-merge", "-fno-finite-loops"];
const FOR_CLANG: &[&str] = &["-mllvm", "-enable-tail-merge=false", "-fno-finite-loops"];

/// The driver has the sanitizer's handler, so its library is not needed.
const BOUNDS_CHECKS: &[&str] = &[
    "-DBOARDGEN_CHECKS",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_ENABLE_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-fsanitize=bounds",
    "-fno-sanitize-recover=bounds",
];

/// The flags for the bounds checks, if they are wanted.
pub fn checks(source: &Source<'_>) -> &'static [&'static str] {
    if source.options.has_bounds_checks { BOUNDS_CHECKS } else { &[] }
}

/// The flags that make a report more exact, if this compiler has them.
pub fn extras(
    folder: &mut BuildFolder,
    compiler: &CommandLine,
    is_clang: bool,
    language: &str,
) -> anyhow::Result<&'static [&'static str]> {
    let extras = if is_clang { FOR_CLANG } else { FOR_GCC };
    let probe = compiler.clone().args(["-E", "-x", language, "-"]).args(extras);
    Ok(if folder.run(&probe)?.is_ok() { extras } else { &[] })
}

/// Makes the program from `own.o` and the driver, which is compiled as the `compiler`'s flags say.
pub fn link(
    source: &Source<'_>,
    folder: &mut BuildFolder,
    compiler: CommandLine,
) -> anyhow::Result<()> {
    let files = ["-w", ".gen/driver.c", "-x", "none", "own.o", "-o", &executable()];
    let link = compiler.args(checks(source).first()).args(files).args(LINK_FLAGS);
    let failure = |printed| anyhow!(message!("does-not-link", file = source.file_name, printed));
    folder.run(&link)?.map_err(failure)
}
