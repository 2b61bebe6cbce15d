//! The `gen` binary. All of it is in the library, where the tests can reach it.

//! The `gen` command.

fn main() -> std::process::ExitCode {
    boardgen::cli::main()
}
