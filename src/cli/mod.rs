//! The command line.

mod args;
mod check;
mod error;
mod export;
mod input;
mod lab_args;
mod log_report;
mod mark;
mod outputs;
#[cfg(feature = "gui")]
mod piped;
mod print;
mod program_report;
mod terminal;
mod window;
mod worksheet;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use args::{Cli, CliCommand};
use clap::Parser;
use error::{CliError, notify};
use terminal::Inert;

const FOUND_A_DIFFERENCE: u8 = 1;
const BAD_INPUT: u8 = 2;
/// What shells report for a program that Ctrl+C ends.
const INTERRUPTED: u8 = 130;

/// The whole of the `sweeplab` program.
#[must_use]
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // A usage error repeats the argument, which may be a file's name.
        Err(error) if error.use_stderr() => {
            write!(Inert(io::stderr()), "{error}").ok();
            return ExitCode::from(BAD_INPUT);
        }
        Err(help) => help.exit(),
    };
    let mut out = Inert(BufWriter::new(io::stdout().lock()));
    let result = run(&cli, &mut out);
    #[cfg(unix)]
    crate::io::signals::end_if_received();
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    match &error {
        // The reader has seen enough, as with `| head`.
        CliError::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        CliError::Difference => ExitCode::from(FOUND_A_DIFFERENCE),
        CliError::Cancelled => {
            notify(error);
            ExitCode::from(INTERRUPTED)
        }
        CliError::Input(_) | CliError::Output(_) => {
            notify(error);
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run(cli: &Cli, out: &mut impl Write) -> Result<(), CliError> {
    match &cli.command {
        None => window::open(cli)?,
        Some(CliCommand::Examples { json: true }) => print::examples_as_json(out)?,
        Some(CliCommand::Examples { json: false }) => print::examples(out)?,
        Some(CliCommand::Lectures { json }) => print::lectures(*json, out)?,
        Some(CliCommand::Solve(args)) => print::answer(args, out)?,
        Some(CliCommand::Trace(args)) => print::trace(args, out)?,
        Some(CliCommand::Link(args)) => print::link(args, out)?,
        Some(CliCommand::Completions { shell }) => print::completions(*shell, out)?,
        Some(CliCommand::Mover(args)) => print::mover(args, out)?,
        Some(CliCommand::Export(args)) => export::run(args)?,
        Some(CliCommand::Worksheet(args)) => worksheet::run(args, out)?,
        Some(CliCommand::Mark(args)) => mark::run(args, out)?,
        Some(CliCommand::Check(args)) => check::run(args, out)?,
    }
    Ok(out.flush()?)
}
