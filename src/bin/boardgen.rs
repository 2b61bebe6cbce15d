//! `gen` under the name of its package.

fn main() -> std::process::ExitCode {
    boardgen::cli::main()
}
