//! Keeps a command from writing over what it reads, and tells of any other file that it replaces.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::notify;
use crate::Error;
use crate::words::grouped;

/// More replaced files than this are told as a count, with the first and the last.
const MAX_NAMED: usize = 8;

/// The files that a command will replace.
#[must_use]
pub struct Replaced(Vec<PathBuf>);

/// Refuses an output that is also an input, or another output.
pub fn check(outputs: &[PathBuf], inputs: &[&Path]) -> Result<Replaced, Error> {
    let inputs: Vec<PathBuf> = inputs.iter().filter_map(|input| file_read(input)).collect();
    let mut written = Vec::new();
    let mut replaced = Vec::new();
    for output in outputs {
        let file = real_path(output);
        let refuse = |cause: &str| Err(Error::new(cause).within(output.display()));
        if inputs.contains(&file) {
            return refuse(
                "this command reads that file, and would replace it; give the output another name",
            );
        }
        if written.contains(&file) {
            return refuse("two outputs would go to that file; give one of them another name");
        }
        if file.is_file() {
            replaced.push(output.clone());
        }
        written.push(file);
    }
    Ok(Replaced(replaced))
}

/// The ordinary file that an argument names, if any. Standard input may be one too.
fn file_read(argument: &Path) -> Option<PathBuf> {
    let path = if argument == "-" {
        Path::new("/dev/stdin")
    } else {
        argument
    };
    fs::canonicalize(path).ok().filter(|file| file.is_file())
}

/// One spelling for every path to a file, even if the file does not exist yet.
fn real_path(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let absolute = std::path::absolute(path).ok()?;
        Some(
            fs::canonicalize(absolute.parent()?)
                .ok()?
                .join(absolute.file_name()?),
        )
    };
    fs::canonicalize(path)
        .ok()
        .or_else(in_real_folder)
        .unwrap_or_else(|| path.to_owned())
}

impl Replaced {
    /// Names them on standard error. It is called once they have been replaced.
    pub fn announce(self) {
        let names: Vec<String> = self
            .0
            .iter()
            .map(|path| path.display().to_string())
            .collect();
        match &names[..] {
            [] => {}
            [first, .., last] if names.len() > MAX_NAMED => {
                notify(format_args!(
                    "replaced {} files, from {first} to {last}",
                    grouped(names.len())
                ));
            }
            _ => notify(format_args!("replaced {}", names.join(", "))),
        }
    }
}
