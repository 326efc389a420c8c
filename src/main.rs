//! The `sweeplab` program.

fn main() -> std::process::ExitCode {
    sweeplab::main()
}
