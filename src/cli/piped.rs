//! Standard input, for the window. A game may go on writing its log there for hours.

use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::Error;
use crate::io::import::MAX_BYTES;
use crate::open;

/// After so much with no second frame, it is no log.
const SEARCH_BYTES: usize = 1024 * 1024;

pub enum Piped {
    /// A file that grows as the log comes in, and is removed when this is dropped.
    Log(NamedTempFile),
    /// All of it, or one byte past the limit.
    Other(Vec<u8>),
}

/// Waits until the input has ended, or has shown two frames.
pub fn read() -> Result<Piped, Error> {
    read_or_follow().map_err(|error| Error::io(error).within("standard input"))
}

fn read_or_follow() -> io::Result<Piped> {
    let mut input = io::stdin().lock().take(MAX_BYTES as u64 + 1);
    let mut start = Vec::new();
    while start.len() < SEARCH_BYTES && input.read_until(b'\n', &mut start)? > 0 {
        let line = start[..start.len() - 1]
            .rsplit(|&byte| byte == b'\n')
            .next();
        let could_be_a_frame = line.is_some_and(|line| line.contains(&b'{'));
        if could_be_a_frame && open::starts_a_log(Path::new(""), &start) {
            let mut file = NamedTempFile::with_suffix(".jsonl")?;
            file.write_all(&start)?;
            let mut rest = file.as_file().try_clone()?;
            std::thread::spawn(move || io::copy(&mut io::stdin(), &mut rest));
            return Ok(Piped::Log(file));
        }
    }
    input.read_to_end(&mut start)?;
    Ok(Piped::Other(start))
}
