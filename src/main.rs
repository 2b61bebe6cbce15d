//! The `gen` command.

fn main() -> std::process::ExitCode {
    boardgen::cli::main()
}
