//! The bookmark inside a PNG.

use std::io::Cursor;

use super::limits::MAX_BYTES;
use crate::Error;
use crate::document::bookmark::{Bookmark, KEYWORD};

pub fn read_bookmark(bytes: &[u8]) -> Result<Bookmark, Error> {
    // Only the chunks before the pixels are read, so the picture's size costs nothing.
    let limits = png::Limits {
        bytes: 2 * MAX_BYTES,
    };
    let reader = png::Decoder::new_with_limits(Cursor::new(bytes), limits)
        .read_info()
        .map_err(|cause| Error::new(format!("this PNG is damaged: {cause}")))?;
    let chunks = &reader.info().utf8_text;
    let Some(mut chunk) = chunks
        .iter()
        .find(|chunk| chunk.keyword == KEYWORD)
        .cloned()
    else {
        return Err(Error::new(
            "this PNG has no scene inside: sweeplab did not write it, or another program has saved it since",
        ));
    };
    let Ok(json) = chunk
        .decompress_text_with_limit(MAX_BYTES)
        .and_then(|()| chunk.get_text())
    else {
        return Err(Error::new(
            "the scene inside this PNG is damaged, or is past the limit of 256 MB once unpacked",
        ));
    };
    Bookmark::from_json(&json).map_err(|error| error.within("the scene inside"))
}
