//! The `gen` command. All of it is in the library, where the tests can reach it.

fn main() -> std::process::ExitCode {
    boardgen::cli::main()
}
