//! A progress bar on standard error, shown only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {msg}")
        .expect("the template is well formed");
    let bar = ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear);
    // The clock shows that gen is alive while one case takes seconds.
    if !bar.is_hidden() {
        bar.enable_steady_tick(std::time::Duration::from_millis(250));
    }
    bar
}

/// For work whose length is not known.
pub fn clock(what: String) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{elapsed} {msg}").expect("the template is well formed");
    bar(0).with_style(style).with_message(what)
}

/// For printing so many cases. Where they are few or go to the terminal, it would only be in the way.
pub fn of_output(count: u64, fewest: u64) -> ProgressBar {
    let is_wanted = count >= fewest && !std::io::IsTerminal::is_terminal(&std::io::stdout());
    if is_wanted { bar(count) } else { ProgressBar::hidden() }
}
