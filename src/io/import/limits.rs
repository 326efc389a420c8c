//! The limits that keep a hostile or mistaken file from overflowing the stack or filling the
//! memory.

use crate::Error;

/// The largest file.
pub const MAX_BYTES: usize = 256 * 1024 * 1024;
/// How deep brackets or XML elements may nest.
pub const MAX_DEPTH: usize = 100;
/// The most points in a file, all shapes together.
pub const MAX_POINTS: usize = 5_000_000;

pub fn too_deep() -> Error {
    Error::new(format!(
        "this is nested past the limit of {MAX_DEPTH} levels"
    ))
}

pub fn too_many_points() -> Error {
    Error::new(
        "this is past the limit of 5,000,000 points in a file, and 1,000,000 vertices in a polygon",
    )
}

/// Refuses a text with too many brackets open or too many items, before any parser sees it.
pub fn check_text(text: &str) -> Result<(), Error> {
    let mut depth: usize = 0;
    let mut separators = 0;
    for byte in text.bytes() {
        match byte {
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' => depth = depth.saturating_sub(1),
            b',' | b'\n' => separators += 1,
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
    }
    // A point with a height, on a line of its own, takes four separators.
    if separators > 4 * MAX_POINTS {
        return Err(too_many_points());
    }
    Ok(())
}
