//! The stamp inside a PNG.

use super::MAX_BYTES;
use crate::Error;
use crate::document::bookmark::{Bookmark, KEYWORD};

pub fn bookmark(bytes: &[u8]) -> Result<Bookmark, Error> {
    let damaged = |cause: png::DecodingError| Error::new(format!("this PNG is damaged: {cause}"));
    let unpacking = |_| {
        Error::new(
            "the scene inside this PNG is damaged, or is past the limit of 256 MB once unpacked",
        )
    };
    // Only the chunks before the pixels are read, so the picture's size costs nothing.
    let decoder = png::Decoder::new_with_limits(
        std::io::Cursor::new(bytes),
        png::Limits {
            bytes: 2 * MAX_BYTES,
        },
    );
    let reader = decoder.read_info().map_err(damaged)?;
    let chunk = reader
        .info()
        .utf8_text
        .iter()
        .find(|chunk| chunk.keyword == KEYWORD);
    let mut chunk = chunk.cloned().ok_or_else(|| {
        Error::new(
            "this PNG has no scene inside: sweeplab did not write it, or another program has saved it since",
        )
    })?;
    chunk
        .decompress_text_with_limit(MAX_BYTES)
        .map_err(unpacking)?;
    Bookmark::from_json(&chunk.get_text().map_err(unpacking)?)
        .map_err(|error| error.within("the scene inside"))
}
