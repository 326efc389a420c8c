//! The `sweeplab` program.

fn main() -> impl std::process::Termination {
    sweeplab::main()
}
