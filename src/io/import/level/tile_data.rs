//! A Tiled layer's cells, from base64 that may be compressed.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::tiled::{Data, Layer};
use crate::words::{excerpt, grouped};

/// The most cells in all of a map's layers, empty ones included.
pub const MAX_CELLS: usize = 32_000_000;

/// The cells of a layer or a chunk, row by row. `room` is how many more the map may have.
pub fn cells(block: &Layer, compression: &str, room: &mut usize) -> Result<Vec<u32>, String> {
    let Some(data) = &block.data else {
        return Ok(Vec::new());
    };
    let count = block.width.saturating_mul(block.height);
    *room = room
        .checked_sub(count)
        .ok_or("the map is past the limit of 32,000,000 cells")?;
    let cells = match data {
        Data::Cells(cells) => cells.clone(),
        Data::Base64(text) => {
            let packed = BASE64_STANDARD
                .decode(text.split_whitespace().collect::<String>())
                .map_err(|_| "its data is not sound base64")?;
            let bytes = unpack(packed, compression, 4 * count)?;
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&cell| u32::from_le_bytes(cell))
                .collect()
        }
    };
    if cells.len() == count {
        Ok(cells)
    } else {
        Err(format!(
            "its size needs {} cells, but its data has another number",
            grouped(count)
        ))
    }
}

/// It stops soon after `expected` bytes, however many more there are.
fn unpack(packed: Vec<u8>, compression: &str, expected: usize) -> Result<Vec<u8>, String> {
    let damaged = || format!("its {compression} data is damaged");
    let source: Box<dyn Read> = match compression {
        "" => return Ok(packed),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|_| damaged())?)
        }
        other => {
            return Err(format!(
                "it has the unknown compression \"{}\"",
                excerpt(other)
            ));
        }
    };
    let mut bytes = Vec::new();
    source
        .take(expected as u64 + 4)
        .read_to_end(&mut bytes)
        .map_err(|_| damaged())?;
    Ok(bytes)
}
